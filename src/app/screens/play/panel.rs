//! What the panels of a game and of a study share: news above, then the moves, then the buttons.

use bevy_egui::egui::{ScrollArea, Ui, UiBuilder, vec2};

use super::moves;
use crate::app::kit::{Button, Kit, TARGET, scroll_by_keys};
use crate::rules::Game;

pub struct Panel<'a> {
    pub game: &'a Game,
    /// How many plies have been played on the board.
    pub cursor: usize,
    /// Annotates a ply by its index.
    pub sign: &'a dyn Fn(usize) -> &'static str,
    pub toolbar: Vec<Vec<Button>>,
}

impl Panel<'_> {
    /// Fills what is left of the `Ui`. In a low panel the moves scroll with the news.
    pub fn show(self, kit: &mut Kit, ui: &mut Ui, news: impl FnOnce(&mut Kit, &mut Ui)) {
        kit.forget_pointed_square();
        let mut room = ui.available_rect_before_wrap();
        let is_tall = kit.has_room_for_two_rows(room);
        let rows = if is_tall { self.toolbar } else { vec![self.toolbar.concat()] };
        room.max.y = kit.toolbar(ui, room, rows) - kit.gap();
        if is_tall {
            let height = if room.height() > 400.0 { 108.0 } else { TARGET };
            moves::show(
                kit,
                ui,
                room.with_min_y(room.bottom() - height),
                self.game,
                self.cursor,
                self.sign,
            );
            room.max.y -= height + kit.gap();
        }
        let mut ui = ui.new_child(UiBuilder::new().max_rect(room));
        ScrollArea::vertical().min_scrolled_height(0.0).auto_shrink(false).show(&mut ui, |ui| {
            scroll_by_keys(ui);
            news(kit, ui);
            if !is_tall {
                let (_, rect) = ui.allocate_space(vec2(ui.available_width(), TARGET));
                moves::show(kit, ui, rect, self.game, self.cursor, self.sign);
            }
        });
    }
}
