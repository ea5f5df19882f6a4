use std::ops::Not;

use crate::board::{Look, Mark, Scene};
use crate::rules::{BitBoard, Color, File, Piece, Rank, Square};
use crate::words::{Letters, Words};

/// How a terminal shows a board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Depiction {
    Diagram,
    /// For a screen reader.
    Sentences,
}

impl Not for Depiction {
    type Output = Self;

    fn not(self) -> Self {
        if self == Self::Diagram { Self::Sentences } else { Self::Diagram }
    }
}

/// A scene in plain ASCII. `terminal-help` in the locale files is its key.
pub fn diagram(scene: &Scene, look: Look, words: &Words) -> String {
    let files =
        File::ALL.map(|file| if look.orientation == Color::White { file } else { file.flip() });
    let label = |text: String| if look.coordinates { text } else { " ".to_owned() };
    let mut lines = Vec::new();
    for rank in Rank::ALL.into_iter().rev().map(|rank| rank.relative_to(look.orientation)) {
        let row: String = files
            .iter()
            .map(|&file| cell(scene, Square::new(file, rank), look, words.letters()))
            .collect();
        lines.push(format!("  {} {row}", label(rank.to_string())));
    }
    let letters: String =
        files.iter().map(|file| format!(" {} ", label(file.to_string()))).collect();
    lines.push(format!("    {letters}"));
    lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n")
}

fn cell(scene: &Scene, square: Square, look: Look, letters: Letters) -> String {
    let has = |mark| scene.marks.contains(&mark);
    let is_ringed = scene
        .marks
        .iter()
        .any(|mark| matches!(*mark, Mark::Ring(at, _) | Mark::Sign(at, _) if at == square));
    let piece = scene.placement.piece_on(square);
    let centre = match piece {
        Some(Piece { color, role }) => {
            let capital = letters.spell(Piece::new(Color::White, role).letter());
            if color == Color::White { capital } else { capital.to_lowercase() }
        }
        None if scene.stars.has(square) => "*".to_owned(),
        None if has(Mark::Cross(square)) => "x".to_owned(),
        None if has(Mark::Dot(square)) => "o".to_owned(),
        None if BitBoard::DARK_SQUARES.has(square) != look.turned => ":".to_owned(),
        None => ".".to_owned(),
    };
    let (left, right) = if piece.is_some() && scene.stars.has(square) {
        ('*', '*')
    } else if has(Mark::Tick(square)) {
        ('[', ']')
    } else if is_ringed || has(Mark::Light(square)) {
        ('(', ')')
    } else {
        (' ', ' ')
    };
    // A piece of two letters takes the place of the sign after it.
    format!("{left}{centre}{right}").chars().take(3).collect()
}
