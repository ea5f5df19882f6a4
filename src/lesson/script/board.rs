//! Positions, pieces and squares as a lesson file writes them.

use cozy_chess::{get_between_rays, get_line_rays};

use super::fault::{Problem, english};
use super::format::BoardScript;
use crate::rules::read_picture;
use crate::rules::written::read_square;
use crate::rules::{BitBoard, Color, File, Piece, Placement, Position, Rank, Role, Setup, Square};

pub fn position(
    board: &BoardScript,
    turn: Option<Color>,
    warnings: &mut Vec<Problem>,
) -> Result<Position, Problem> {
    let placement = match board {
        BoardScript::Fen(fen) => return fen_position(fen, turn, warnings),
        BoardScript::Start => Placement::start(),
        BoardScript::Empty => Placement::default(),
        BoardScript::Pieces { white, black } => pieces(white, black)?,
        BoardScript::Diagram(rows) => diagram(rows)?,
    };
    let setup = Setup::new(placement, turn.unwrap_or(Color::White));
    let impossible = "this position is impossible";
    setup.check_as_a_picture().map_err(|cause| Problem::new(impossible, english(&cause.message())))
}

/// With White to move. `None` where the lists are faulty.
pub fn pieces_or_start(white: &Option<String>, black: &Option<String>) -> Option<Position> {
    let board = match (white, black) {
        (None, None) => BoardScript::Start,
        _ => BoardScript::Pieces { white: white.clone(), black: black.clone() },
    };
    position(&board, None, &mut Vec::new()).ok()
}

fn fen_position(
    fen: &str,
    turn: Option<Color>,
    warnings: &mut Vec<Problem>,
) -> Result<Position, Problem> {
    let (position, dropped) = read_picture(fen)
        .map_err(|cause| Problem::new("this FEN cannot be used", english(&cause)))?;
    let warning = |what| Problem::new(english(what), "correct the FEN").warning().near(fen);
    warnings.extend(dropped.iter().map(warning));
    if turn.is_some_and(|turn| turn != position.turn()) {
        let remedy = "remove `turn`, and put w or b after the pieces in the FEN";
        return Err(Problem::new("`turn` disagrees with the FEN", remedy).near("turn"));
    }
    Ok(position)
}

/// The words of a list, however they are separated.
fn items(list: &str) -> impl Iterator<Item = &str> {
    list.split(|c: char| c.is_whitespace() || ",;".contains(c)).filter(|item| !item.is_empty())
}

/// `Ke1 Ra1 a2-h2`: a pawn needs no letter.
pub fn pieces(white: &Option<String>, black: &Option<String>) -> Result<Placement, Problem> {
    let mut placement = Placement::default();
    for (color, list) in [(Color::White, white), (Color::Black, black)] {
        let list = list.as_deref().unwrap_or_default();
        for item in items(list) {
            let (role, place) = match item.to_lowercase().as_bytes() {
                [letter, b'a'..=b'z', ..] => (Role::try_from(*letter as char).ok(), item.get(1..)),
                _ => (Some(Role::Pawn), Some(item)),
            };
            let (role, place) = role.zip(place).ok_or_else(|| {
                let remedy = "write K, Q, R, B or N and a square, such as Nf3, or just the square for a pawn";
                Problem::new(format!("\"{item}\" is not a piece on a square"), remedy).near(list)
            })?;
            for square in squares(place).map_err(|problem| problem.near(list))? {
                if placement.occupied().has(square) {
                    return Err(Problem::new(
                        format!("two pieces stand on {square}"),
                        "remove one",
                    )
                    .near(list));
                }
                placement.put(Piece::new(color, role).on(square));
            }
        }
    }
    Ok(placement)
}

/// Eight rows of eight FEN letters or dots, from White's side.
fn diagram(text: &str) -> Result<Placement, Problem> {
    let remedy = "write 8 rows of 8: KQRBNP for White, kqrbnp for Black, and . for an empty square";
    let rows: Vec<&str> = text.lines().map(str::trim).filter(|row| !row.is_empty()).collect();
    if rows.len() != Rank::NUM {
        return Err(Problem::new(format!("the diagram has {} rows", rows.len()), remedy));
    }
    let mut placement = Placement::default();
    for (row, rank) in rows.into_iter().zip(Rank::ALL.into_iter().rev()) {
        let fault = |text| Problem::new(text, remedy).near(row);
        let letters: Vec<char> = row.chars().filter(|c| !c.is_whitespace()).collect();
        if letters.len() != File::NUM {
            return Err(fault(format!("rank {rank} of the diagram has {} squares", letters.len())));
        }
        for (letter, file) in
            letters.into_iter().zip(File::ALL).filter(|(letter, _)| *letter != '.')
        {
            let piece = Piece::from_letter(letter)
                .ok_or_else(|| fault(format!("{letter:?} is not a piece")))?;
            placement.put(piece.on(Square::new(file, rank)));
        }
    }
    Ok(placement)
}

pub fn square(text: &str) -> Result<Square, Problem> {
    read_square(text).map_err(|fault| Problem::new(fault, "correct the square"))
}

/// `e4 a1-a8 c1-h6`: a range runs along a file, rank or diagonal.
pub fn squares(list: &str) -> Result<BitBoard, Problem> {
    items(list).try_fold(BitBoard::EMPTY, |all, item| {
        let (first, last) = item.split_once(['-', '–']).unwrap_or((item, item));
        let (first, last) = (square(first)?, square(last)?);
        if first != last && get_line_rays(first, last).is_empty() {
            let text = format!("{first} and {last} are not on one file, rank or diagonal");
            return Err(Problem::new(text, "list the squares one by one"));
        }
        Ok(all | first.bitboard() | get_between_rays(first, last) | last.bitboard())
    })
}

/// `e2e4 g1-f3`
pub fn arrows(list: &str) -> Result<Vec<(Square, Square)>, Problem> {
    let arrow = |item: &str| {
        let ends = item.replace(['-', '–'], "");
        let (from, to) = ends.split_at_checked(2)?;
        Some((read_square(from).ok()?, read_square(to).ok()?)).filter(|(from, to)| from != to)
    };
    let fault = |item| {
        Problem::new(format!("\"{item}\" is not an arrow"), "write two squares, such as e2e4")
    };
    items(list).map(|item| arrow(item).ok_or_else(|| fault(item))).collect()
}

pub fn icon(name: &str) -> Result<Piece, Problem> {
    let letter = name.trim().parse().ok();
    letter.and_then(Piece::from_letter).ok_or_else(|| {
        let remedy = "write one letter: KQRBNP for a white piece, kqrbnp for a black one";
        Problem::new(format!("\"{name}\" is not an icon"), remedy).near("icon")
    })
}
