//! Cards that can be pressed, in rows.

use bevy_egui::egui::{Color32, Pos2, Rect, Stroke, StrokeKind, Ui, Vec2, pos2, vec2};

use super::big_buttons;
use crate::app::art::Art;
use crate::app::palette::Themed;
use crate::app::widgets::{
    TARGET, Widgets, paint_art, paint_diagram, paint_icon, paint_meter, paint_picture, paint_stars,
};
use crate::board::Mood;
use crate::progress::SkillLevel;
use crate::rules::Piece;
use crate::session::view::{Icon, Picture, TextStyle, Tile, TileKind};

/// The least size of a kind of tile, and the room that its words get.
struct Measures {
    least: Vec2,
    title: TextStyle,
    title_rows: usize,
    detail_rows: usize,
}

fn measures(widgets: &Widgets, kind: TileKind, count: usize) -> Measures {
    let sized = |usual, compact| widgets.sized(usual, compact);
    let (width, height, title, title_rows, detail_rows) = match kind {
        TileKind::Lesson => (sized(186.0, 156.0), sized(88.0, 76.0), TextStyle::Tile, 2, 0),
        TileKind::OwnLesson => (330.0, sized(88.0, 76.0), TextStyle::Tile, 2, 0),
        TileKind::Topic => (280.0, sized(92.0, 76.0), TextStyle::Label, 1, 2),
        TileKind::Mode => (f32::INFINITY, sized(80.0, 72.0), TextStyle::Heading, 1, 2),
        TileKind::WholeGame => (340.0, sized(104.0, 84.0), TextStyle::Heading, 1, 2),
        TileKind::Opponent => (sized(180.0, 104.0), sized(268.0, 170.0), TextStyle::Heading, 1, 2),
        TileKind::Part => (sized(260.0, 280.0), sized(84.0, 66.0), TextStyle::Label, 1, 1),
        TileKind::MiniGame => (280.0, sized(140.0, 108.0), TextStyle::Tile, 2, 0),
        TileKind::KeptGame => (440.0, sized(96.0, 104.0), TextStyle::Tile, 1, 3),
        TileKind::Skill => (380.0, 80.0, TextStyle::Tile, 1, 1),
        TileKind::Tool => (330.0, sized(120.0, 92.0), TextStyle::Heading, 1, 3),
        TileKind::Material | TileKind::Answer | TileKind::Portrait => {
            (sized(186.0, 156.0), sized(72.0, 60.0), TextStyle::Tile, 2, 0)
        }
        TileKind::Seat if count <= 12 => (280.0, sized(140.0, 84.0), TextStyle::Tile, 2, 2),
        TileKind::Seat => (sized(226.0, 250.0), 84.0, TextStyle::Tile, 1, 1),
        TileKind::Step => (340.0, 124.0, TextStyle::Tile, 1, 4),
        TileKind::Pair => (280.0, 124.0, TextStyle::Tile, 2, 2),
        TileKind::File => (300.0, TARGET, TextStyle::Body, 1, 0),
    };
    Measures { least: vec2(width, height), title, title_rows, detail_rows }
}

pub fn paint(widgets: &mut Widgets, ui: &mut Ui, kind: TileKind, tiles: &[Tile]) {
    if kind == TileKind::Answer {
        return big_buttons::answers_in_a_row(widgets, ui, tiles);
    } else if kind == TileKind::Portrait {
        return big_buttons::portraits(widgets, ui, tiles);
    }
    let measures = measures(widgets, kind, tiles.len());
    for (tile, rect) in tiles.iter().zip(widgets.grid(ui, tiles.len(), measures.least)) {
        ground(widgets, ui, rect, tile);
        if kind == TileKind::Opponent {
            opponent(widgets, ui, rect, tile);
            continue;
        }
        let mut room = picture(widgets, ui, rect, tile);
        if let Some(extra) = &tile.extra {
            let size = vec2(widgets.button_width(ui, extra), TARGET);
            let place = Rect::from_min_size(room.right_center() - size * vec2(1.0, 0.5), size);
            widgets.button_at(ui, place, extra);
            room.max.x = place.left();
        }
        if tile.score.is_some() || tile.stars.is_some() {
            title_with_score(widgets, ui, room, tile);
        } else {
            // A rule that a pupil is stuck on takes all the room that there is.
            let is_alarm = kind == TileKind::Seat && tile.mood == Mood::Refusal;
            let (count, rows) = if is_alarm { (1, 3) } else { (usize::MAX, measures.detail_rows) };
            let details = tile.details.iter().take(count).map(|it| (it, TextStyle::Small, rows));
            widgets.stack(
                ui,
                room,
                [(&tile.title, measures.title, measures.title_rows)].into_iter().chain(details),
            );
        }
    }
}

fn ground(
    widgets: &mut Widgets,
    ui: &Ui,
    rect: Rect,
    Tile { button, is_current, mood, .. }: &Tile,
) {
    let is_hovered = widgets.pressable(ui, rect, &button.name(), &button.action).hovered();
    let palette = ui.palette();
    let (fill, outline) = match mood {
        Mood::Refusal => (palette.danger_tint, palette.danger),
        Mood::Miss => (palette.star_tint, palette.star),
        _ if is_hovered || *mood == Mood::Success => (palette.action_tint, palette.action),
        _ => (palette.card, if *is_current { palette.action } else { palette.border }),
    };
    let outline =
        Stroke::new(if *is_current || *mood == Mood::Refusal { 2.0 } else { 1.0 }, outline);
    ui.painter().rect(rect, 14, fill, outline, StrokeKind::Inside);
}

/// Gives the room that is left.
fn picture(widgets: &Widgets, ui: &Ui, rect: Rect, tile: &Tile) -> Rect {
    let (action, from_left) = (ui.palette().action, |x| rect.left_center() + vec2(x, 0.0));
    let beyond = |x| rect.with_min_x(rect.left() + x).with_max_x(rect.right() - 8.0);
    match &tile.picture {
        Picture::None => {
            let room = rect.shrink2(vec2(widgets.sized(22.0, 12.0), 0.0));
            paint_icon(ui, Icon::Right, room.right_center() - vec2(10.0, 0.0), 24.0, action);
            room.with_max_x(room.right() - 28.0)
        }
        Picture::Piece(piece) => {
            let (square, room) = emblem(widgets, ui, rect, *piece);
            if tile.score.is_some_and(|score| score.is_complete) {
                let badge =
                    Rect::from_center_size(square.right_top() + vec2(-3.0, 3.0), Vec2::splat(28.0));
                paint_art(ui, Art::Tick, badge, Color32::WHITE);
            }
            room
        }
        Picture::Diagram(diagram) => {
            let square = Rect::from_min_size(rect.min, Vec2::splat(rect.height())).shrink(8.0);
            paint_diagram(ui, square, diagram);
            rect.with_min_x(square.right() + 12.0).with_max_x(rect.right() - 6.0)
        }
        Picture::Icon(icon) if rect.height() <= TARGET + 1.0 => {
            paint_icon(ui, *icon, from_left(24.0), 22.0, action);
            beyond(46.0)
        }
        Picture::Icon(icon) => {
            let (x, radius) = widgets.sized((44.0, 28.0), (32.0, 22.0));
            ui.painter().circle_filled(from_left(x), radius, ui.palette().action_tint);
            paint_icon(ui, *icon, from_left(x), radius + 2.0, action);
            beyond(2.0 * x)
        }
        Picture::Face(_)
        | Picture::Medal { .. }
        | Picture::Avatar(_)
        | Picture::Newcomer(_)
        | Picture::Guide(_)
        | Picture::Cell(_) => {
            let square = Rect::from_min_size(rect.min, Vec2::splat(rect.height())).shrink(8.0);
            paint_picture(ui, &tile.picture, square);
            beyond(rect.height())
        }
        Picture::Level(level) => {
            let x = widgets.sized(32.0, 26.0);
            paint_level(ui, from_left(x), *level);
            beyond(x + 28.0)
        }
    }
}

/// Paints a piece at the left of a tile. Gives its square, and the room that is left.
pub fn emblem(widgets: &Widgets, ui: &Ui, tile: Rect, piece: Piece) -> (Rect, Rect) {
    let (side, margin) = widgets.sized((54.0, 11.0), (42.0, 8.0));
    let square =
        Rect::from_min_size(tile.left_center() + vec2(margin, -side / 2.0), Vec2::splat(side));
    ui.painter().rect_filled(square, 10, ui.palette().light_square);
    paint_art(ui, Art::Piece(piece), square.shrink(2.0), Color32::WHITE);
    (square, tile.with_min_x(square.right() + margin - 1.0).with_max_x(tile.right() - 6.0))
}

fn paint_level(ui: &Ui, centre: Pos2, level: SkillLevel) {
    let palette = ui.palette();
    let (icon, ink, tint) = match level {
        SkillLevel::Untried => {
            ui.painter().circle_stroke(centre, 17.0, (2.0, palette.outline));
            return;
        }
        SkillLevel::Shaky => (Icon::Alert, palette.danger, palette.danger_tint),
        SkillLevel::Mending => (Icon::Restart, palette.star_text, palette.star_tint),
        SkillLevel::Begun => (Icon::Play, palette.guide, palette.guide_tint),
        SkillLevel::Steady => (Icon::Tick, palette.action, palette.action_tint),
        SkillLevel::Strong => (Icon::Star, palette.card, palette.action),
    };
    ui.painter().circle_filled(centre, 19.0, tint);
    paint_icon(ui, icon, centre, 23.0, ink);
}

fn title_with_score(widgets: &Widgets, ui: &Ui, room: Rect, tile: &Tile) {
    let title = widgets.galley(ui, &tile.title, TextStyle::Tile, room.width(), 2);
    let top = room.center().y - (title.size().y + 22.0) / 2.0;
    let below = pos2(room.left(), top + title.size().y + 11.0);
    ui.painter().galley(pos2(room.left(), top), title, ui.palette().text);
    match tile.score.filter(|score| !score.is_complete && score.solved > 0) {
        Some(score) => {
            let bar = Rect::from_min_size(below - vec2(0.0, 4.0), vec2(room.width() - 10.0, 8.0));
            paint_meter(ui, bar, score.solved, score.exercises);
        }
        None => {
            paint_stars(ui, below, 20.0, tile.stars.or(tile.score.map(|it| it.stars)).unwrap_or(0))
        }
    }
}

/// Its face, and below that its name, its way of playing and the stars won from it.
fn opponent(widgets: &Widgets, ui: &Ui, rect: Rect, tile: &Tile) {
    let (inner, palette) = (rect.shrink(widgets.sized(12.0, 6.0)), ui.palette());
    let ground = inner.with_max_y(inner.top() + widgets.sized(146.0, 74.0));
    if let Picture::Face(character) = tile.picture {
        ui.painter().rect_filled(
            ground,
            12,
            palette.scenery[[2, 4, 0, 3, 1, 5][character as usize - 1]],
        );
    }
    paint_picture(
        ui,
        &tile.picture,
        Rect::from_center_size(ground.center(), Vec2::splat(ground.height() - 8.0)),
    );
    let mut top = ground.center_bottom() + vec2(0.0, widgets.sized(8.0, 2.0));
    let details = tile.details.iter().map(|it| (it, TextStyle::Small, palette.quiet, 38.0));
    for (text, style, ink, height) in
        [(&tile.title, TextStyle::Heading, palette.text, 30.0)].into_iter().chain(details)
    {
        let line = widgets.centred(ui, text, style, vec2(rect.width() - 10.0, height));
        let below = top + vec2(0.0, line.size().y);
        widgets.describe(ui, Rect::from_x_y_ranges(inner.x_range(), top.y..=below.y), text, |_| {});
        ui.painter().galley(top, line, ink);
        top = below;
    }
    let size = widgets.sized(24.0, 18.0);
    paint_stars(ui, inner.center_bottom() - size * vec2(1.5, 0.5), size, tile.stars.unwrap_or(0));
}
