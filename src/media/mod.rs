//! The pictures and sounds that the window and the pupils' page share.

pub mod art;
mod icon;
mod sound;

pub use art::Art;
pub use sound::Sound;
