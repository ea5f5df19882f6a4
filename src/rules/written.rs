//! Chess nouns as files write them, for use with serde.

use std::ops::Range;

use serde::{Deserialize, Deserializer, Serialize, de::Error};

use super::{Color, Role, Square};

/// How files write a [`Role`].
#[derive(Deserialize)]
#[serde(remote = "Role")]
pub enum RoleName {
    Pawn,
    Knight,
    Bishop,
    Rook,
    Queen,
    King,
}

/// How files write a [`Color`].
#[derive(Serialize, Deserialize)]
#[serde(remote = "Color", rename_all = "snake_case")]
pub enum ColorName {
    White,
    Black,
}

/// A colour as progress files and JSON write it.
#[derive(Clone, Copy, Deserialize)]
pub enum Side {
    White,
    Black,
}

impl From<Side> for Color {
    fn from(side: Side) -> Self {
        match side {
            Side::White => Self::White,
            Side::Black => Self::Black,
        }
    }
}

pub fn read_square(text: &str) -> Result<Square, String> {
    let error =
        |_| format!("\"{text}\" is not a square: write a letter a to h and a number 1 to 8");
    text.trim().to_lowercase().parse().map_err(error)
}

/// Those in a sentence, each with its place.
pub fn square_names(text: &str) -> impl Iterator<Item = (Range<usize>, Square)> {
    text.split(|c: char| !c.is_alphanumeric()).filter_map(move |word| {
        let start = word.as_ptr() as usize - text.as_ptr() as usize;
        Some((start..start + word.len(), word.parse().ok()?))
    })
}

pub fn square<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Square, D::Error> {
    read_square(&String::deserialize(deserializer)?).map_err(Error::custom)
}

pub mod fen {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    use crate::rules::{Position, read_fen};

    pub fn serialize<S: Serializer>(position: &Position, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&position.fen())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Position, D::Error> {
        let read = read_fen(&String::deserialize(deserializer)?);
        read.map(|(position, _)| position).map_err(|_| Error::custom("not a position"))
    }
}
