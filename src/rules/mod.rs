//! The FIDE rules of play, on boards with or without kings.
//!
//! There are two independent routes to legality: [`Position::legal_moves`] lists the moves quickly,
//! and [`judge`] examines one attempt and says what is wrong with it. Tests hold them together.

mod castling;
mod dead;
mod game;
mod judge;
mod legal_moves;
mod moves;
mod notation;
mod piece;
mod placement;
mod position;
mod setup;
mod status;
#[cfg(test)]
pub mod tests;
pub mod written;

pub use cozy_chess::{BitBoard, Color, File, Piece as Role, Rank, Square};

pub use castling::{Castling, Wing};
pub use dead::Dead;
pub use game::{Game, Ply};
pub use judge::{Illegal, NoEnPassant, Reason, judge};
pub use moves::{Attempt, Move, MoveKind};
pub use notation::{
    DASHES, excerpt, looks_like_fen, read_attempt, read_attempt_in, read_fen, read_move,
    read_picture, read_setup, san, split_moves,
};
pub use piece::{PROMOTIONS, Piece, Placed};
pub use placement::{Placement, distance, steps};
pub use position::Position;
pub use setup::Setup;
pub use status::{Claim, Conclusion, Status};
