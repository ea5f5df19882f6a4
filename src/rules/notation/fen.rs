use super::{DASHES, excerpt};
use crate::rules::setup::Impossible;
use crate::rules::{BitBoard, Color, File, Piece, Placement, Position, Rank, Setup};
use crate::rules::{Square, Wing};
use crate::words::{Message, msg};

const CASTLING_LETTERS: [(char, Color, Wing); 4] = [
    ('K', Color::White, Wing::Kingside),
    ('Q', Color::White, Wing::Queenside),
    ('k', Color::Black, Wing::Kingside),
    ('q', Color::Black, Wing::Queenside),
];

/// Whether text was meant as a FEN, sound or not, rather than as PGN or a file's name.
pub fn looks_like_fen(text: &str) -> bool {
    let first = text.split_whitespace().next().unwrap_or_default();
    first.matches('/').count() > 3
        && !first.starts_with(['[', '/', '{', ';', '%'])
        && !first.contains('.')
}

/// Reads a FEN into a position and warnings. Missing fields count as `w - - 0 1`.
pub fn read_fen(text: &str) -> Result<(Position, Vec<Message>), Message> {
    read(text, Setup::check)
}

/// As [`read_fen`], with any number of pieces.
pub fn read_picture(text: &str) -> Result<(Position, Vec<Message>), Message> {
    read(text, Setup::check_as_a_picture)
}

fn read(
    text: &str,
    check: fn(Setup) -> Result<Position, Impossible>,
) -> Result<(Position, Vec<Message>), Message> {
    let mut setup = read_setup(text)?;
    let warnings = setup.repair();
    Ok((check(setup).map_err(|impossible| impossible.message())?, warnings))
}

pub fn read_setup(text: &str) -> Result<Setup, Message> {
    let text = text.replace(DASHES, "-").replace('_', " ");
    let is_wrapping = |c: char| c.is_whitespace() || "\"'“”\u{feff}".contains(c);
    let mut fields = text.trim_matches(is_wrapping).split_whitespace();
    let mut field = |default| fields.next().unwrap_or(default);
    let setup = Setup {
        placement: read_placement(field(""))?,
        turn: read_turn(field("w"))?,
        castling_rooks: read_castling(field("-"))?,
        passed_square: read_passed_square(field("-"))?,
        quiet_plies: read_counter(field("0"))?,
        move_number: read_counter(field("1"))?.max(1),
    };
    fields.next().map_or(Ok(setup), |extra| Err(msg!("fen-extra", text = excerpt(extra))))
}

fn read_placement(field: &str) -> Result<Placement, Message> {
    let rows: Vec<&str> = field.trim_end_matches('/').split('/').collect();
    if rows.len() != Rank::NUM {
        return Err(msg!("fen-ranks", count = if field.is_empty() { 0 } else { rows.len() }));
    }
    let mut placement = Placement::default();
    for (row, rank) in rows.into_iter().zip(Rank::ALL.into_iter().rev()) {
        let mut width = 0;
        for letter in row.chars() {
            if let Some(gap @ 1..) = letter.to_digit(10) {
                width += gap as usize;
                continue;
            }
            let unknown = || msg!("fen-letter", text = letter.escape_debug().to_string());
            let piece = Piece::from_letter(letter).ok_or_else(unknown)?;
            if let Some(file) = File::try_index(width) {
                placement.put(piece.on(Square::new(file, rank)));
            }
            width += 1;
        }
        if width != File::NUM {
            return Err(msg!("fen-rank-width", rank = rank.to_string(), count = width));
        }
    }
    Ok(placement)
}

fn read_turn(field: &str) -> Result<Color, Message> {
    match field.to_lowercase().as_str() {
        "w" | "white" => Ok(Color::White),
        "b" | "black" => Ok(Color::Black),
        _ => Err(msg!("fen-turn", text = excerpt(field))),
    }
}

fn read_castling(field: &str) -> Result<BitBoard, Message> {
    field.chars().filter(|&c| c != '-').try_fold(BitBoard::EMPTY, |rooks, letter| {
        match CASTLING_LETTERS.into_iter().find(|entry| entry.0 == letter) {
            Some((_, color, wing)) => Ok(rooks | wing.castling(color).rook_from.bitboard()),
            None => Err(msg!("fen-castling", text = excerpt(field))),
        }
    })
}

fn read_passed_square(field: &str) -> Result<Option<Square>, Message> {
    if field == "-" {
        return Ok(None);
    }
    field
        .to_lowercase()
        .parse()
        .map(Some)
        .map_err(|_| msg!("fen-en-passant", text = excerpt(field)))
}

fn read_counter(field: &str) -> Result<u32, Message> {
    let digits = if field == "-" { "0" } else { field };
    digits.parse().map_err(|_| msg!("fen-counter", text = excerpt(field)))
}

impl Setup {
    /// Of any arrangement, possible or not, and so without en passant.
    pub fn fen(self) -> String {
        Position(Self { passed_square: None, ..self }).fen()
    }
}

impl Position {
    /// Names an en passant square only where that capture is legal.
    pub fn fen(&self) -> String {
        let rows: Vec<String> = Rank::ALL.iter().rev().map(|&rank| self.fen_row(rank)).collect();
        let rights: String = CASTLING_LETTERS
            .into_iter()
            .filter_map(|(letter, color, wing)| {
                self.has_castling_right(color, wing).then_some(letter)
            })
            .collect();
        format!(
            "{} {} {} {} {} {}",
            rows.join("/"),
            self.turn(),
            if rights.is_empty() { "-" } else { &rights },
            self.en_passant_square().map_or("-".to_owned(), |square| square.to_string()),
            self.0.quiet_plies,
            self.move_number(),
        )
    }

    fn fen_row(&self, rank: Rank) -> String {
        let squares = File::ALL.map(|file| self.placement().piece_on(Square::new(file, rank)));
        let runs = squares.chunk_by(|left, right| left.is_none() && right.is_none());
        runs.map(|run| run[0].map_or(run.len().to_string(), |piece| piece.letter().into()))
            .collect()
    }
}
