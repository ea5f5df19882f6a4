//! The board as entities. It draws what it is shown, and knows no rules.
//!
//! Everything is a child of [`Board`], in units of one square, so resizing moves only the parent.

mod celebration;
mod ghost_hand;
mod marks;
mod motion;
mod pictures;
mod pieces;
mod squares;

use bevy::prelude::*;

#[cfg(test)]
pub use {
    marks::{Decal, Paint},
    pieces::Occupant,
};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        squares::plugin,
        pieces::plugin,
        marks::plugin,
        ghost_hand::plugin,
        motion::plugin,
        celebration::plugin,
        pictures::plugin,
    ));
}

/// The parent of all that is drawn on the board.
#[derive(Component)]
#[require(Transform, Visibility)]
struct Board;

/// The order in which things lie on the board, from the bottom up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Layer {
    Frame,
    Square,
    Tint,
    Glow,
    UnderPiece,
    Leaving,
    Piece,
    Travelling,
    OverPiece,
    Badge,
    InHand,
    GhostHand,
}

impl Layer {
    fn at(self, place: Vec2) -> Vec3 {
        place.extend(self as u8 as f32)
    }
}
