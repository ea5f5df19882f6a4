//! Squares and notation.

use crate::board::{Look, Mark, Tone};
use crate::drill::edit::replay;
use crate::drill::player::Style;
use crate::drill::{Brief, Difficulty, require, steps};
use crate::lesson::{Choice, Hunt, Need, Question, Step, Target, Task};
use crate::rules::{
    Color, Game, Move, MoveKind, Placement, Ply, Position, Setup, Square, distance, san,
};
use crate::search::Aim;
use crate::skill::Skill;
use crate::words::{Message, msg};

/// The labels go after the easy ones, and the hard ones may be seen from Black's side.
fn about_a_square(
    brief: &mut Brief,
    square: Square,
    say: Message,
    task: Task,
) -> Option<Vec<Step>> {
    let view = brief.by_difficulty(
        Color::White,
        Color::White,
        brief.one_of([Color::Black, Color::Black, Color::Black, Color::White]),
    );
    let board = if brief.difficulty == Difficulty::Hard {
        brief.middlegame()?.placement
    } else {
        Placement::default()
    };
    let mut step = steps::step(replay(Setup::new(board, view), &[])?, say, task);
    step.look = Look { coordinates: brief.difficulty == Difficulty::Easy, ..step.look };
    let (file, rank) = (square.file(), square.rank());
    let moral =
        msg!("drill-square-is", square = square, file = file.to_string(), rank = rank.to_string());
    let lines = (file.bitboard() | rank.bitboard()).into_iter().map(Mark::Light);
    let step = step.more(msg!("drill-seen-from", color = view)).hint(Skill::SquareNames.rule());
    Some(vec![step.moral(moral, lines)])
}

pub fn find_the_square(brief: &mut Brief) -> Option<Vec<Step>> {
    let square = brief.pick(Square::ALL)?;
    let hunt = Hunt { target: Target::Squares(square.bitboard()), need: Need::One };
    about_a_square(brief, square, msg!("drill-find-square", square = square), Task::Click(hunt))
}

/// The four answers share two files and two ranks, so none stands out.
pub fn name_the_square(brief: &mut Brief) -> Option<Vec<Step>> {
    let square = brief.pick(Square::ALL)?;
    let neighbour = square.try_offset(brief.pick([-1, 1])?, brief.pick([-1, 1])?);
    let other = brief.pick(neighbour.into_iter().chain([square.flip_file().flip_rank()]))?;
    let mut names = [square.file(), other.file()]
        .map(|file| [square.rank(), other.rank()].map(|rank| Square::new(file, rank)))
        .concat();
    names.sort_by_key(|name| (name.file(), name.rank()));
    let choice = |name: Square| Choice {
        label: Message::Written(name.to_string()),
        is_right: name == square,
        why: (name != square).then(|| {
            if name.file() == square.file() {
                msg!("drill-other-rank")
            } else {
                msg!("drill-other-file")
            }
        }),
    };
    let task = Task::Ask(Question::Choice(names.into_iter().map(choice).collect()));
    let mut steps = about_a_square(brief, square, msg!("drill-name-square"), task)?;
    steps[0].marks.push(Mark::Ring(square, Tone::Guide));
    Some(steps)
}

/// Plain moves at first, then captures, then checks, castling and two pieces that reach one square.
fn move_to_spell(brief: &mut Brief) -> Option<Ply> {
    let before = *replay(Setup { turn: brief.us, ..brief.middlegame()? }, &[])?.position();
    let is_apt = |played: &Move| {
        let text = san(&before, *played);
        let is_plain =
            text.len() <= 3 && played.kind == MoveKind::Plain && !text.contains(['+', '#']);
        brief.by_difficulty(is_plain, is_plain || played.captured.is_some(), !is_plain)
    };
    let moves: Vec<Move> = before.legal_moves().into_iter().filter(is_apt).collect();
    Some(Ply { before, played: Style::Middlegame.choose_among(&before, moves, brief.rng)? })
}

pub fn read_a_move(brief: &mut Brief) -> Option<Vec<Step>> {
    let ply = move_to_spell(brief)?;
    let Move { from, to, .. } = ply.played;
    let aims: Vec<Aim> = [Aim::MoveTo(to), Aim::MoveThe(ply.played.role), Aim::MoveFrom(from)]
        .into_iter()
        .chain(ply.played.promotion().map(Aim::PromoteTo))
        .collect();
    let say = msg!("drill-read-move", san = Message::Notation(ply.san()));
    let step = steps::one_move(Game::new(ply.before), say, &aims, |_| true)?;
    Some(vec![step.more(msg!("drill-letters")).hint(ply.spelling()).moral(ply.spelling(), [])])
}

/// The wrong answers are other legal moves, as like it as there are.
pub fn write_a_move(brief: &mut Brief) -> Option<Vec<Step>> {
    let ply = move_to_spell(brief)?;
    let before: Position = ply.before;
    // They cluster round any one of them, so the right one is not the one in the middle.
    let unlikeness = |a: Move, b: Move| {
        distance(a.to, b.to)
            + u8::from(a.from != b.from)
            + 2 * u8::from(a.captured.is_some() != b.captured.is_some())
    };
    let mut moves = brief.shuffled(before.legal_moves());
    moves.sort_by_key(|&other| unlikeness(other, ply.played));
    let centre = *brief.pick(moves.iter().take(4))?;
    moves.sort_by_key(|&other| (other != ply.played, unlikeness(other, centre)));
    require(moves.len() >= 4)?;
    let choice = |played: Move| Choice {
        label: Message::Notation(san(&before, played)),
        is_right: played == ply.played,
        why: (played != ply.played)
            .then(|| msg!("drill-that-would-be").then([played.describe(before.turn())])),
    };
    let choices = brief.shuffled(moves.into_iter().take(4)).into_iter().map(choice).collect();
    let mut step = steps::choose(steps::showing(ply), msg!("drill-write-move"), choices);
    step.look.orientation = brief.us;
    step.marks.push(Mark::of_move(ply.played, Tone::Guide));
    Some(vec![
        step.more(msg!("drill-letters")).hint(Skill::Notation.rule()).moral(ply.spelling(), []),
    ])
}
