//! Fonts, and egui's own colours and sizes.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::EguiContext;
use bevy_egui::egui::style::{ScrollAnimation, ScrollStyle};
use bevy_egui::egui::{self, FontData, FontDefinitions, FontFamily, FontId};

use super::Widgets;
use crate::app::layout::Layout;
use crate::app::palette::{Palette, sprite_color};
use crate::app::playback::CurrentView;
use crate::progress::{Settings, Theme};
use crate::session::view::TextStyle;

pub const BOLD: &str = "bold";

impl Widgets<'_, '_> {
    pub fn font(&self, style: TextStyle) -> FontId {
        let size = match style {
            TextStyle::Poster if self.layout.is_for_a_room => 60.0,
            TextStyle::Prompt if self.layout.is_for_a_room => 31.0,
            TextStyle::Heading if self.layout.is_for_a_room => 26.0,
            TextStyle::Body if self.layout.is_for_a_room => 24.0,
            TextStyle::Poster => self.sized(60.0, 28.0),
            TextStyle::Title => self.sized(28.0, 22.0),
            TextStyle::Prompt => self.sized(23.0, 18.0),
            TextStyle::Heading => self.sized(20.0, 16.5),
            TextStyle::Body => self.sized(18.0, 15.5),
            TextStyle::Label => self.sized(17.0, 15.5),
            TextStyle::Answer => {
                (self.sized(17.0, 15.5) * self.layout.text_scale * 2.0).round() / 2.0
            }
            TextStyle::Tile => self.sized(16.0, 14.5),
            TextStyle::Small => self.sized(15.0, 13.5),
            TextStyle::Tiny => 11.0,
        };
        let regular = FontId::proportional(size);
        if matches!(style, TextStyle::Body | TextStyle::Small | TextStyle::Tiny) {
            regular
        } else {
            bold(regular)
        }
    }
}

pub fn bold(font: FontId) -> FontId {
    FontId { family: FontFamily::Name(BOLD.into()), ..font }
}

/// Runs before egui's pass, since fonts and zoom take effect only when a pass begins.
pub fn apply_style(
    mut context: Single<&mut EguiContext>,
    layout: Res<Layout>,
    view: Res<CurrentView>,
    mut page: ResMut<ClearColor>,
    mut applied: Local<Option<Settings>>,
) {
    let (ctx, settings) = (context.get_mut(), &view.settings);
    ctx.set_zoom_factor(layout.zoom);
    if applied.is_none() {
        ctx.set_fonts(fonts());
        ctx.options_mut(|options| options.zoom_with_keyboard = false);
    } else if applied.as_ref() == Some(settings) {
        return;
    }
    *applied = Some(settings.clone());
    let palette = Palette::of(settings.theme);
    page.0 = sprite_color(palette.page);
    ctx.data_mut(|data| data.insert_temp(egui::Id::NULL, settings.theme));
    ctx.set_theme(if settings.theme == Theme::Dark {
        egui::Theme::Dark
    } else {
        egui::Theme::Light
    });
    ctx.all_styles_mut(|style| {
        style.spacing.scroll = ScrollStyle { bar_width: 8.0, ..ScrollStyle::solid() };
        style.scroll_animation =
            if settings.reduced_motion { ScrollAnimation::none() } else { default() };
        style.visuals.weak_text_color = Some(palette.quiet);
        style.visuals.text_options.subpixel_binning = false;
        style.visuals.extreme_bg_color = palette.page;
        let widgets = &mut style.visuals.widgets;
        for state in [&mut widgets.inactive, &mut widgets.hovered, &mut widgets.active] {
            (state.bg_fill, state.corner_radius) = (palette.outline, 4.into());
        }
    });
}

fn fonts() -> FontDefinitions {
    let mut fonts = FontDefinitions::empty();
    for (name, bytes, family) in [
        ("regular", notosans::REGULAR_TTF, FontFamily::Proportional),
        ("regular", notosans::REGULAR_TTF, FontFamily::Monospace),
        (BOLD, notosans::BOLD_TTF, FontFamily::Name(BOLD.into())),
    ] {
        fonts.font_data.insert(name.to_owned(), Arc::new(FontData::from_static(bytes)));
        fonts.families.insert(family, vec![name.to_owned()]);
    }
    fonts
}
