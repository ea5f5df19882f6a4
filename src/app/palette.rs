//! Colours. A test holds the text of every theme to WCAG AA.

use bevy::color::Color;
use bevy_egui::egui::{Color32, Id, Ui};

use crate::media::art;
use crate::progress::Theme;

const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

/// The board is light in every theme, so that what is drawn on it can stay the same.
pub mod board {
    use super::{Color32, LIGHT, art, rgb};

    pub const RIGHT: Color32 = LIGHT.action;
    pub const CLOSED: Color32 = rgb(0xf0a784);
    pub const FRAME: Color32 = rgb(art::FRAME);
    pub const HIGHLIGHT: Color32 = rgb(0xf4d35e);
}

/// The colours of one theme.
pub struct Palette {
    pub page: Color32,
    /// Also the ink on `action`.
    pub card: Color32,
    pub border: Color32,
    pub outline: Color32,
    pub text: Color32,
    pub quiet: Color32,
    pub neutral_tint: Color32,
    pub action: Color32,
    pub action_pressed: Color32,
    pub action_tint: Color32,
    /// Round a button that is chosen.
    pub chosen_outline: Color32,
    pub danger: Color32,
    pub danger_text: Color32,
    pub danger_tint: Color32,
    pub guide: Color32,
    pub guide_tint: Color32,
    pub star: Color32,
    pub amber: Color32,
    pub star_text: Color32,
    pub star_tint: Color32,
    pub light_square: Color32,
    pub dark_square: Color32,
    /// Behind a piece that is not on a board, since a black one is lost on a dark card.
    pub plate: Color32,
    /// Behind each part of the path, and each opponent.
    pub scenery: [Color32; 6],
}

const LIGHT: Palette = Palette {
    page: rgb(0xf7f3ea),
    card: rgb(0xffffff),
    border: rgb(0xe3dccd),
    outline: rgb(0xcfc6b3),
    text: rgb(0x26221f),
    quiet: rgb(0x5d564e),
    neutral_tint: rgb(0xefe9db),
    action: rgb(art::RIGHT),
    action_pressed: rgb(0x175341),
    action_tint: rgb(0xe3eee8),
    chosen_outline: rgb(0xe3eee8),
    danger: rgb(art::DANGER),
    danger_text: rgb(0x9a3412),
    danger_tint: rgb(0xfdeee3),
    guide: rgb(art::GUIDE),
    guide_tint: rgb(0xe6eef8),
    star: rgb(0xe0a526),
    amber: rgb(0xb87809),
    star_text: rgb(0x7a5200),
    star_tint: rgb(0xfcf2d6),
    light_square: rgb(0xefe3c8),
    dark_square: rgb(0x7f9f8a),
    plate: Color32::TRANSPARENT,
    scenery: [
        rgb(0xe5efdc),
        rgb(0xdfeaf3),
        rgb(0xfcf2d3),
        rgb(0xfcece2),
        rgb(0xf5e6ea),
        rgb(0xe5e4f5),
    ],
};

const DARK: Palette = Palette {
    page: rgb(0x191c1a),
    card: rgb(0x262a27),
    border: rgb(0x414743),
    outline: rgb(0x6b736e),
    text: rgb(0xf1ede4),
    quiet: rgb(0xbdb8ad),
    neutral_tint: rgb(0x32362f),
    action: rgb(0x6fd0a8),
    action_pressed: rgb(0x93e2c2),
    action_tint: rgb(0x234034),
    chosen_outline: rgb(0x6fd0a8),
    danger: rgb(0xff9466),
    danger_text: rgb(0xffb08c),
    danger_tint: rgb(0x42281b),
    guide: rgb(0x8ab9f1),
    guide_tint: rgb(0x1f3147),
    star: rgb(0xe0a526),
    amber: rgb(0xe0a526),
    star_text: rgb(0xf2cd72),
    star_tint: rgb(0x3d3216),
    light_square: rgb(0xdcd0b5),
    dark_square: rgb(0x76957f),
    plate: rgb(0xdcd0b5),
    scenery: [
        rgb(0x263324),
        rgb(0x22303c),
        rgb(0x38321d),
        rgb(0x3b2c24),
        rgb(0x39282e),
        rgb(0x2c2b40),
    ],
};

const HIGH_CONTRAST: Palette = Palette {
    page: rgb(0xffffff),
    border: rgb(0x8a8a8a),
    outline: rgb(0x000000),
    chosen_outline: rgb(0x000000),
    text: rgb(0x000000),
    quiet: rgb(0x1f1f1f),
    neutral_tint: rgb(0xebebeb),
    action: rgb(0x00452f),
    action_pressed: rgb(0x000000),
    action_tint: rgb(0xcfeadd),
    danger: rgb(0x9c2a00),
    danger_text: rgb(0x701d00),
    guide: rgb(0x003a80),
    star: rgb(0xb87809),
    amber: rgb(0x7a5200),
    star_text: rgb(0x523700),
    light_square: rgb(0xffffff),
    dark_square: rgb(0x8496a8),
    ..LIGHT
};

impl Palette {
    pub fn of(theme: Theme) -> &'static Self {
        match theme {
            Theme::Light => &LIGHT,
            Theme::Dark => &DARK,
            Theme::HighContrast => &HIGH_CONTRAST,
        }
    }
}

/// Gives a `Ui` the colours of the learner's theme.
pub trait Themed {
    fn palette(&self) -> &'static Palette;
}

/// `widgets::apply_style` leaves the theme where every widget can find it.
impl Themed for Ui {
    fn palette(&self) -> &'static Palette {
        Palette::of(self.data(|data| data.get_temp(Id::NULL)).unwrap_or_default())
    }
}

pub fn sprite_color(color: Color32) -> Color {
    Color::srgb_u8(color.r(), color.g(), color.b())
}

#[cfg(any(test, target_family = "wasm"))]
pub fn css(color: Color32) -> String {
    format!("#{:02x}{:02x}{:02x}", color.r(), color.g(), color.b())
}
