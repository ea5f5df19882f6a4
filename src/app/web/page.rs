//! Hands the view's outline to the page, with the place of each part. `assets/web/page.js` is the other side.

use std::collections::HashMap;

use bevy::prelude::*;
use bevy_egui::egui::{self, Id};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use serde::Serialize;
use serde_json::{Value, json};

use super::lettering::{self, Lettering};
use super::messages::Heard;
use crate::app::Tier;
use crate::app::layout::Layout;
use crate::app::palette::{Palette, css};
use crate::app::playback::CurrentView;
use crate::app::widgets::{Places, button_id, square_id};
use crate::browser;
use crate::rules::Square;
use crate::session::view::{Emphasis, Part, Role};
use crate::session::{Action, Field};
use crate::words::{Words, msg};

pub fn plugin(app: &mut App) {
    app.init_resource::<Places>()
        .init_resource::<Targets>()
        .add_systems(EguiPrimaryContextPass, paint.after(Tier::Places));
}

/// What the page's elements stand for, by their keys.
#[derive(Resource, Default)]
pub struct Targets(pub HashMap<String, (Id, Target)>);

/// Something in the page that can be used. Each has what pressing it, or Enter in it, does.
pub enum Target {
    Button(Option<Action>),
    Field(Field, Option<Action>),
    Square(Square),
}

/// A [`Part`] as the page takes it.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
struct Element {
    role: &'static str,
    key: String,
    name: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    children: Vec<Element>,
    #[serde(rename = "box", skip_serializing_if = "Option::is_none")]
    rect: Option<[f32; 4]>,
    is_stop: bool,
    is_disabled: bool,
    is_chosen: bool,
    wants_focus: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<String>,
}

/// What makes elements of parts.
struct Writer<'a> {
    words: &'a Words,
    places: &'a Places,
    zoom: f32,
    targets: &'a mut Targets,
}

/// All that the page depends on, apart from the view and the places.
type State = (u64, Option<Id>, Vec<Lettering>);

fn paint(
    mut contexts: EguiContexts,
    (view, layout, places, heard): (Res<CurrentView>, Res<Layout>, Res<Places>, Res<Heard>),
    mut targets: ResMut<Targets>,
    mut before: Local<State>,
) -> Result {
    let context = contexts.ctx_mut()?;
    let state =
        (heard.count, context.memory(|it| it.focused()), lettering::take(context, layout.zoom));
    if !view.is_changed() && !places.is_changed() && *before == state {
        return Ok(());
    }
    targets.0.clear();
    let mut writer =
        Writer { words: &view.words, places: &places, zoom: layout.zoom, targets: &mut targets };
    let parts = Vec::from_iter(view.outline().iter().map(|part| writer.element(part)));
    let (palette, name) = (Palette::of(view.settings.theme), msg!("app-name"));
    let title =
        if view.name() == name { name } else { msg!("titled", title = view.name(), body = name) };
    let size = layout.zoom * if layout.is_compact { 15.5 } else { 18.0 };
    let page: Value = json!({
        "heard": state.0,
        "focus": state.1.map(key),
        "lettering": state.2,
        "parts": parts,
        "title": view.words.say(&title).lines().next(),
        "language": view.words.language().code(),
        "isPresenting": view.is_for_a_room(),
        "style": { "size": size, "ink": css(palette.text), "card": css(palette.card) },
    });
    browser::paint(&page.to_string());
    *before = state;
    Ok(())
}

fn key(id: Id) -> String {
    id.value().to_string()
}

/// In the page's pixels.
pub fn measures(rect: egui::Rect, zoom: f32) -> [f32; 4] {
    [rect.left(), rect.top(), rect.width(), rect.height()].map(|length| (length * zoom).round())
}

impl Writer<'_> {
    fn element(&mut self, part: &Part) -> Element {
        let name = self.words.say(&part.name);
        let mut element = Element { role: role_name(&part.role), ..default() };
        let (id, target) = match &part.role {
            Role::Button(button) => {
                (element.is_disabled, element.is_chosen) =
                    (!button.is_enabled, button.emphasis == Emphasis::Chosen);
                let action = button.is_enabled.then(|| button.action.clone());
                (button_id(&name, &button.action), Some(Target::Button(action)))
            }
            Role::Field(field) => {
                (element.text, element.wants_focus) = (Some(field.text.clone()), field.wants_focus);
                (Id::new(field.field), Some(Target::Field(field.field, field.submit.clone())))
            }
            &Role::Square { square, is_held } => {
                element.is_chosen = is_held;
                (square_id(square), Some(Target::Square(square)))
            }
            _ => (Id::new(&name), None),
        };
        if let Some(place) = self.places.0.get(&id) {
            let seen = place.rect.intersect(place.clip);
            (element.rect, element.is_stop) =
                (seen.is_positive().then(|| measures(seen, self.zoom)), place.is_stop);
        }
        element.key = if target.is_some() { key(id) } else { key(id.with(element.role)) };
        self.targets.0.extend(target.map(|target| (key(id), (id, target))));
        Element {
            name,
            children: part.children.iter().map(|it| self.element(it)).collect(),
            ..element
        }
    }
}

fn role_name(role: &Role) -> &'static str {
    match role {
        Role::Navigation => "navigation",
        Role::Title => "title",
        Role::Heading => "heading",
        Role::Text => "text",
        Role::Picture => "picture",
        Role::Button(_) => "button",
        Role::Field(field) if field.is_secret() => "secret",
        Role::Field(field) if field.field == crate::session::Field::WrittenMove => "notation",
        Role::Field(_) => "field",
        Role::Line => "line",
        Role::Board => "board",
        Role::Rank => "rank",
        Role::Square { .. } => "square",
        Role::Table => "table",
        Role::Row => "row",
        Role::ColumnHeader => "columnHeader",
        Role::RowHeader => "rowHeader",
        Role::Cell => "cell",
    }
}
