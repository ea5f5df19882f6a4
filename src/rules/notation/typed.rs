//! Reads a move in SAN, UCI or long algebraic, forgiving case, figurines and annotations.

use super::{DASHES, excerpt};
use crate::rules::judge::{Place, lost_right};
use crate::rules::{Attempt, BitBoard, File, Game, Illegal, Move, Rank, Reason, Role, Square};
use crate::rules::{Wing, distance, judge};
use crate::words::Letters;

/// The longest real move, such as `123... Qa1 x h8 e.p. +!?`, is far shorter.
const MAX_LENGTH: usize = 64;

/// The moves of a line such as `1. e4 e5 2. Nf3`, without numbers, stray annotations or the result.
pub fn split_moves(line: &str) -> impl Iterator<Item = &str> {
    let is_filler = |word: &str| {
        let is_number = !word.starts_with('0') && word.chars().all(|c| c.is_ascii_digit());
        is_number
            || ["1-0", "0-1", "1/2-1/2", "*"].contains(&word)
            || bare(word, Letters::ENGLISH).is_some_and(|rest| rest.is_empty())
    };
    line.split(|c: char| c.is_whitespace() || ",;".contains(c)).filter(move |word| !is_filler(word))
}

pub fn read_move(game: &Game, text: &str) -> Result<Move, Illegal> {
    judge(game, read_attempt(game, text)?)
}

pub fn read_attempt(game: &Game, text: &str) -> Result<Attempt, Illegal> {
    read_attempt_in(Letters::ENGLISH, game, text)
}

/// The attempt that `text` most likely means, legal or not.
pub fn read_attempt_in(letters: Letters, game: &Game, text: &str) -> Result<Attempt, Illegal> {
    let unreadable = || Illegal::Unreadable { text: excerpt(text.trim()) };
    let bare = bare(text, letters).ok_or_else(unreadable)?;
    match bare.to_lowercase().replace('0', "o").as_str() {
        "oo" => return castle(game, Wing::Kingside),
        "ooo" => return castle(game, Wing::Queenside),
        _ => {}
    }
    let mut meanings: Vec<_> =
        patterns(&bare, letters).map(|pattern| pattern.resolve(game)).collect();
    meanings.sort_by_key(|meaning| match meaning {
        Ok(attempt) => distance_from_legal(game, *attempt),
        Err(Illegal::Ambiguous { .. }) => 0,
        Err(_) => u8::MAX,
    });
    meanings.into_iter().next().ok_or_else(unreadable)?
}

/// Strips the move number, annotations and punctuation, and turns figurines into letters.
fn bare(text: &str, letters: Letters) -> Option<String> {
    let text = text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    if text.chars().nth(MAX_LENGTH).is_some() {
        return None;
    }
    let text = &letters.narrow(text);
    let mut text = match text.trim_start_matches(|c: char| c.is_ascii_digit()) {
        numbered if numbered.starts_with(['.', '…']) => numbered.trim_start_matches(['.', '…']),
        _ => text,
    }
    .replace(|c: char| DASHES.contains(&c) || c.is_whitespace(), "")
    .replace(['=', '(', ')', '/', '\u{fe0e}', '\u{fe0f}'], "");
    let annotations =
        ["+", "#", "!", "?", "†", "‡", "⁉", "‼", ".", ",", "e.p", "ep", "a.p", "mate"];
    while let Some(kept) =
        annotations.iter().find_map(|end| text.to_ascii_lowercase().strip_suffix(end).map(str::len))
    {
        text.truncate(kept);
    }
    let letter = |c| match "♔♕♖♗♘♙♚♛♜♝♞♟".chars().position(|figurine| figurine == c)
    {
        Some(index) => letters.localise(['K', 'Q', 'R', 'B', 'N', 'P'][index % 6]),
        None if "×:".contains(c) => 'x',
        None => c,
    };
    Some(text.chars().map(letter).collect())
}

fn castle(game: &Game, wing: Wing) -> Result<Attempt, Illegal> {
    let us = game.position().turn();
    let castling = wing.castling(us);
    match game.position().placement().king(us) {
        Some(king) if king == castling.king_from => Ok(Attempt::new(king, castling.king_to)),
        Some(king) => Err(lost_right(game, king, wing)),
        None => Err(Illegal::NoSuchPiece { role: Role::King, place: Place::Anywhere }),
    }
}

/// What a typed move says, before the board is consulted.
#[derive(Clone, Copy)]
struct Pattern {
    role: Option<Role>,
    file: Option<File>,
    rank: Option<Rank>,
    captures: bool,
    to: Square,
    promotion: Option<Role>,
}

/// The ways to read `bare`, likeliest first. A letter such as `b` has two: a file and a piece.
fn patterns(bare: &str, letters: Letters) -> impl Iterator<Item = Pattern> {
    let lower = bare.to_ascii_lowercase();
    let role =
        lower.chars().next().and_then(|letter| Role::try_from(letters.anglicise(letter)).ok());
    let with_letter = role.and_then(|role| Pattern::parse(Some(role), lower.get(1..)?, letters));
    let is_capitalised = bare.starts_with(|c: char| c.is_ascii_uppercase())
        && bare.contains(|c: char| c.is_ascii_lowercase());
    let without =
        Pattern::parse(None, &lower, letters).filter(|pawn| match (pawn.file, pawn.rank) {
            // `Dxe5` and `Cf3` name a piece in another language, and must not become a pawn's move.
            (Some(file), None) if is_capitalised && file != File::E => false,
            (Some(file), None) => file.adjacent().has(pawn.to) || (pawn.captures && role.is_none()),
            (Some(_), Some(_)) if role.is_some() => !is_capitalised,
            _ => true,
        });
    let is_coordinates = without.is_some_and(|pattern| pattern.rank.is_some());
    [without, with_letter.filter(|_| !is_coordinates)].into_iter().flatten()
}

impl Pattern {
    fn parse(role: Option<Role>, text: &str, alphabet: Letters) -> Option<Self> {
        fn take_last<T: TryFrom<char>>(letters: &mut Vec<char>) -> Option<T> {
            let value = T::try_from(*letters.last()?).ok()?;
            letters.pop();
            Some(value)
        }
        let letters: &mut Vec<char> = &mut text.chars().collect();
        if let Some(last) = letters.last_mut() {
            *last = alphabet.anglicise(*last);
        }
        let promotion = take_last(letters);
        let (to_rank, to_file) = (take_last(letters)?, take_last(letters)?);
        let captures = letters.pop_if(|letter| *letter == 'x').is_some();
        let (rank, file) = (take_last(letters), take_last(letters));
        let to = Square::new(to_file, to_rank);
        // A rank alone never starts a move: `2e4` is a slip, not a pawn's move.
        let is_sound = letters.is_empty() && (role.is_some() || file.is_some() || rank.is_none());
        is_sound.then_some(Self { role, file, rank, captures, to, promotion })
    }

    fn resolve(self, game: &Game) -> Result<Attempt, Illegal> {
        let Self { to, promotion, .. } = self;
        let position = game.position();
        let attempt = |from| Attempt { from, to, promotion };
        if let (None, Some(file), Some(rank)) = (self.role, self.file, self.rank) {
            return Ok(attempt(Square::new(file, rank)).or_castling(position));
        }
        let role = self.role.unwrap_or(Role::Pawn);
        let (place, squares) = self.origin(role);
        let candidates = position.placement().pieces(position.turn(), role) & squares;
        let able =
            candidates.into_iter().filter(|&from| distance_from_legal(game, attempt(from)) == 0);
        let able: BitBoard = able.fold(BitBoard::EMPTY, |set, from| set | from.bitboard());
        if able.len() > 1 {
            return Err(Illegal::Ambiguous { role, candidates: able, to });
        }
        candidates
            .into_iter()
            .min_by_key(|&from| {
                (distance_from_legal(game, attempt(from)), from == to, distance(from, to))
            })
            .map(attempt)
            .ok_or(Illegal::NoSuchPiece { role, place })
    }

    /// Where the piece is said to stand.
    fn origin(self, role: Role) -> (Place, BitBoard) {
        let on_file = |file: File| (Place::File(file), file.bitboard());
        match (self.file, self.rank) {
            (Some(file), Some(rank)) => {
                let square = Square::new(file, rank);
                (Place::Square(square), square.bitboard())
            }
            (Some(file), None) => on_file(file),
            (None, Some(rank)) => (Place::Rank(rank as u32 + 1), rank.bitboard()),
            (None, None) if role == Role::Pawn && !self.captures => on_file(self.to.file()),
            (None, None) => (Place::Anywhere, BitBoard::FULL),
        }
    }
}

/// 0 for a legal move, and more the earlier the judge gives up on it.
fn distance_from_legal(game: &Game, attempt: Attempt) -> u8 {
    match judge(game, attempt).map_err(|illegal| illegal.reason()) {
        Ok(_) => 0,
        Err(Reason::PromotionPieceNeeded | Reason::PromotionPieceInvalid) => 1,
        Err(Reason::Pinned | Reason::StillInCheck | Reason::KingIntoCheck) => 2,
        Err(Reason::PathBlocked | Reason::PawnDoubleStep) => 4,
        Err(Reason::WrongShape) => 5,
        Err(Reason::PawnBackward) => 6,
        Err(_) => 3,
    }
}
