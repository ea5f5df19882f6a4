use bevy::prelude::*;
use bevy_egui::egui::{Align2, FontId, pos2};

use crate::app::palette::Themed;
use crate::app::playback::ShownBoard;
use crate::app::widgets::Widgets;
use crate::rules::{File, Rank, Square};
use crate::session::view::TextStyle;

/// Letters and numbers on the board's frame.
pub fn draw_coordinates(mut widgets: Widgets, shown: Res<ShownBoard>) -> Result {
    let layout = *widgets.layout;
    let ui = widgets.region("coordinates", layout.frame)?;
    let border = layout.squares.left() - layout.frame.left();
    let font = FontId {
        size: (border * if layout.is_for_a_room { 0.8 } else { 0.66 }).round().max(11.0),
        ..widgets.font(TextStyle::Label)
    };
    for (file, rank) in File::ALL.into_iter().zip(Rank::ALL).filter(|_| shown.look.coordinates) {
        let centre = layout.square_centre(Square::new(file, rank), shown.look.orientation);
        let below = pos2(centre.x, layout.squares.bottom() + border * 0.46);
        let beside = pos2(layout.squares.left() - border / 2.0, centre.y);
        for (place, text) in [(below, file.to_string()), (beside, rank.to_string())] {
            ui.painter().text(
                place,
                Align2::CENTER_CENTER,
                text,
                font.clone(),
                ui.palette().light_square,
            );
        }
    }
    Ok(())
}
