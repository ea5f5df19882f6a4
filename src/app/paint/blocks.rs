//! Hands each block to whatever paints it, and paints the simplest.

use bevy_egui::egui::{Ui, Vec2, vec2};

use super::{
    buttons, cards, class, home, notice, players, review, road, speech, steps, table, tiles, young,
};
use crate::app::palette::Themed;
use crate::app::widgets::{Widgets, paint_diagram, paint_picture, paint_piece, paint_stars};
use crate::rules::Piece;
use crate::session::view::{Block, Diagram, Ink, Picture, Text, TextStyle};
use crate::words::Message;

pub fn paint_all(widgets: &mut Widgets, ui: &mut Ui, blocks: &[Block]) {
    blocks.iter().for_each(|block| paint(widgets, ui, block));
}

pub fn paint(widgets: &mut Widgets, ui: &mut Ui, block: &Block) {
    match block {
        Block::Text(Text { message, style, ink, .. }) => {
            let ink = if *ink == Ink::Quiet { ui.palette().quiet } else { ui.palette().text };
            widgets.text(ui, message, *style, ink);
        }
        Block::Heading(title, remark) => heading(widgets, ui, title, remark.as_ref()),
        Block::Gap => ui.add_space(widgets.gap()),
        Block::Card(card) => cards::one(widgets, ui, card),
        Block::Cards(cards) => cards::side_by_side(widgets, ui, cards),
        Block::Feedback(feedback) => _ = widgets.feedback_card(ui, feedback, |_, _| {}),
        Block::Response { feedback, stars, is_urgent } => {
            cards::response(widgets, ui, feedback, *stars, *is_urgent);
        }
        Block::Notice(news, list) => notice::paint(widgets, ui, news, list),
        Block::Buttons(arrangement, list) => buttons::arrange(widgets, ui, *arrangement, list),
        Block::LabelledRow(label, list) => buttons::labelled_row(widgets, ui, label, list),
        Block::Setting(setting) => buttons::setting(widgets, ui, setting),
        Block::Form(settings, submit) => buttons::form(widgets, ui, settings, submit),
        Block::TopBar(bar) => young::top_bar(widgets, ui, bar),
        // These have places of their own in a young child's panel.
        Block::Speech(_) | Block::Goal(_) => {}
        Block::Tiles(kind, list) => tiles::paint(widgets, ui, *kind, list),
        Block::Field(field) => widgets.field(ui, field),
        Block::Meter(what, part, whole) => widgets.progress_bar(ui, what, (*part, *whole)),
        Block::Columns { lead, main, side } => home::columns(widgets, ui, lead, main, side),
        Block::Stretch(stretch) => road::paint(widgets, ui, stretch),
        Block::Checklist(items) => home::checklist(widgets, ui, items),
        Block::Week(days) => home::week(widgets, ui, days),
        Block::Faces(faces) => home::faces(widgets, ui, faces),
        Block::Quote(who, line) => speech::quote(widgets, ui, *who, line),
        Block::Remark(mood, line) => speech::remark(widgets, ui, *mood, line),
        Block::Code(link, beside) => class::code(widgets, ui, link, beside),
        Block::Shares(all) => all.iter().for_each(|it| class::share(widgets, ui, it)),
        Block::Picture(it) => picture(widgets, ui, it),
        Block::Review(it) => review::paint(widgets, ui, it),
        Block::Banner(piece, title, about) => banner(widgets, ui, *piece, title, about),
        Block::Introduction(diagram, title, about) => {
            introduction(widgets, ui, diagram.as_ref(), title, about)
        }
        Block::Emblem { piece, is_large } => {
            let side = if *is_large { widgets.sized(110.0, 56.0) } else { 56.0 };
            let (_, place) = ui.allocate_space(Vec2::splat(side));
            paint_piece(ui, *piece, place);
        }
        Block::Stars(earned) => stars(widgets, ui, *earned),
        Block::Answers(answers) => steps::answers(widgets, ui, answers),
        Block::Table(pupils) => table::paint(widgets, ui, pupils),
        // A compact panel has no room for a title.
        Block::StepTitle { .. } | Block::GameTitle(..) if widgets.layout.is_compact => {}
        Block::StepTitle { context, title, count, bar } => {
            steps::title(widgets, ui, context.as_ref(), [title, count], bar.as_ref());
        }
        Block::GameTitle(title, summary) => game_title(widgets, ui, title, summary),
        Block::Turn { side, count } => steps::turn(widgets, ui, side.as_ref(), count.as_ref()),
        Block::Tray(slots) => buttons::tray(widgets, ui, slots),
        Block::Palette(rows) => buttons::palette(widgets, ui, rows),
        Block::Players(both) => players::paint(widgets, ui, both),
    }
}

fn game_title(widgets: &mut Widgets, ui: &mut Ui, title: &Message, summary: &Message) {
    let (_, place) = ui.allocate_space(vec2(ui.available_width(), 50.0));
    widgets.stack(ui, place, [(title, TextStyle::Heading, 1), (summary, TextStyle::Small, 1)]);
}

/// The remark goes below where it has no room beside.
fn heading(widgets: &mut Widgets, ui: &mut Ui, title: &Message, remark: Option<&Message>) {
    ui.add_space(widgets.sized(6.0, 4.0));
    let fits = remark.is_some_and(|remark| {
        let width = widgets.text_width(ui, title, TextStyle::Heading)
            + widgets.text_width(ui, remark, TextStyle::Small);
        width * widgets.layout.text_scale + 2.0 * widgets.gap() < ui.available_width()
    });
    let mut both = |ui: &mut Ui| {
        widgets.text(ui, title, TextStyle::Heading, ui.palette().text);
        if let Some(remark) = remark {
            widgets.text(ui, remark, TextStyle::Small, ui.palette().quiet);
        }
    };
    if fits { ui.horizontal(both).inner } else { both(ui) }
}

fn picture(widgets: &Widgets, ui: &mut Ui, picture: &Picture) {
    let side = match picture {
        Picture::Diagram(_) => widgets.sized(328.0, 248.0),
        _ => widgets.sized(150.0, 96.0),
    };
    let (_, place) = ui.allocate_space(Vec2::splat(side));
    paint_picture(ui, picture, place);
}

fn stars(widgets: &Widgets, ui: &mut Ui, earned: usize) {
    let size = widgets.sized(56.0, 36.0);
    let (_, place) = ui.allocate_space(vec2(3.0 * size, size * 1.2));
    paint_stars(ui, place.left_center(), size, earned);
}

fn banner(widgets: &Widgets, ui: &mut Ui, piece: Piece, title: &Message, about: &Message) {
    let (_, place) = ui.allocate_space(vec2(ui.available_width(), widgets.sized(84.0, 70.0)));
    let (_, room) = tiles::emblem(widgets, ui, place, piece);
    widgets.stack(ui, room, [(title, TextStyle::Title, 1), (about, TextStyle::Small, 2)]);
}

fn introduction(
    widgets: &mut Widgets,
    ui: &mut Ui,
    diagram: Option<&Diagram>,
    title: &Message,
    about: &Message,
) {
    ui.horizontal_top(|ui| {
        if let Some(diagram) = diagram {
            let (_, place) = ui.allocate_space(Vec2::splat(widgets.sized(136.0, 104.0)));
            paint_diagram(ui, place, diagram);
        }
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            widgets.text(ui, title, TextStyle::Title, ui.palette().text);
            widgets.text(ui, about, TextStyle::Body, ui.palette().text);
        });
    });
}
