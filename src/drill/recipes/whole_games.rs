//! How games begin and end.

use crate::drill::edit::replay;
use crate::drill::player::Style;
use crate::drill::positions::best_capture;
use crate::drill::{Brief, Difficulty, require, steps};
use crate::lesson::{Question, Step, Task};
use crate::rules::{
    BitBoard, Game, Move, Piece, Placement, Ply, Position, Rank, Role, Setup, Square, Status,
};
use crate::search::{Aim, PawnEnding};
use crate::words::msg;

/// Past the easy ones, some way of developing loses material.
pub fn develop(brief: &mut Brief) -> Option<Vec<Step>> {
    let (mut game, plies) = (Game::new(Position::start()), brief.by_difficulty(2..6, 4..9, 7..13));
    let plies = brief.rng.usize(plies);
    while game.plies().len() < plies || game.position().turn() != brief.us {
        // Half of the moves are hidden from the player, so that the openings vary.
        let mut moves = brief.shuffled(game.position().legal_moves());
        moves.truncate(moves.len().div_ceil(2));
        game.play(Style::Middlegame.choose_among(game.position(), moves, brief.rng)?);
    }
    let (last, before) = (*game.plies().last()?, *game.position());
    require(!before.is_check() && last.played.captured.is_none() && best_capture(&before) == 0)?;
    let developing = before
        .legal_moves()
        .into_iter()
        .filter(|&played| Aim::Develop.is_met(Ply { before, played }))
        .count();
    let suits = |safe: &[Move]| brief.difficulty == Difficulty::Easy || safe.len() < developing;
    Some(vec![steps::one_move(
        steps::showing(last),
        msg!("drill-develop"),
        &[Aim::Develop, Aim::LoseNothing],
        suits,
    )?])
}

pub fn enough_to_mate(brief: &mut Brief) -> Option<Vec<Step>> {
    use Role::{Bishop, Knight, Pawn, Rook};
    let (dead, alive): ([&[Role]; 2], [&[Role]; 2]) = brief.by_difficulty(
        ([&[], &[Knight]], [&[Rook], &[Pawn]]),
        ([&[Bishop], &[Knight]], [&[Pawn], &[Bishop, Knight]]),
        ([&[Bishop], &[Knight]], [&[Knight, Knight], &[Pawn]]),
    );
    let is_dead = brief.one_of([true, false]);
    let ours = brief.pick(if is_dead { dead } else { alive })?;
    let theirs = (brief.difficulty == Difficulty::Hard && ours == [Bishop])
        .then_some(Piece::new(!brief.us, Bishop));
    let kings = [brief.us, !brief.us].map(|color| Piece::new(color, Role::King));
    let pieces =
        kings.into_iter().chain(ours.iter().map(|&role| Piece::new(brief.us, role))).chain(theirs);
    let (mut board, pieces) = (Placement::default(), Vec::from_iter(pieces));
    pieces
        .into_iter()
        .zip(brief.shuffled(Square::ALL))
        .for_each(|(piece, square)| board.put(piece.on(square)));
    let game = Game::new(
        Setup { castling_rooks: BitBoard::EMPTY, ..Setup::new(board, brief.us) }.check().ok()?,
    );
    require(game.status() == if is_dead { Status::DeadPosition } else { Status::Playing })?;
    require(
        game.position().pass().is_some_and(|waiting| best_capture(&waiting) == 0)
            && best_capture(game.position()) == 0,
    )?;
    let moral = match ours {
        [Pawn] => Some(msg!("drill-pawn-can-mate")),
        [Knight, Knight] => Some(msg!("drill-knights-can-mate")),
        [Bishop] if theirs.is_some() => Some(msg!("drill-same-bishops")),
        _ => (!is_dead).then(|| msg!("drill-can-mate")),
    };
    let task = Task::Ask(Question::Status(vec![Status::DeadPosition, Status::Playing]));
    Some(vec![Step { done: moral, ..steps::step(game, msg!("drill-enough-to-mate"), task) }])
}

/// One move wins, or holds the draw. The easy ones are a race, or have the kings face each other.
pub fn king_and_pawn(brief: &mut Brief) -> Option<Vec<Step>> {
    let (aim, owner, say) = brief.one_of([
        (Aim::KeepTheWin, brief.us, msg!("drill-keep-the-win")),
        (Aim::HoldTheDraw, !brief.us, msg!("drill-hold-the-draw")),
    ]);
    let pawn = brief.pick(!(Rank::First.bitboard() | Rank::Eighth.bitboard()))?;
    let mut board = Placement::default();
    board.put(Piece::new(owner, Role::Pawn).on(pawn));
    for color in [owner, !owner] {
        board.put(Piece::new(color, Role::King).on(brief.pick(!board.occupied())?));
    }
    let game =
        replay(Setup { castling_rooks: BitBoard::EMPTY, ..Setup::new(board, brief.us) }, &[])?;
    let before = *game.position();
    let is_plain = |played: Move| {
        let is_a_race =
            |position| PawnEnding::of(&position).is_some_and(|it| !it.is_in_the_square());
        Aim::Opposition.is_met(Ply { before, played })
            || (played.role == Role::Pawn && is_a_race(before.after(played)))
    };
    let suits = |all: &[Move]| {
        matches!(all, &[only] if only.captured.is_none() && only.promotion().is_none()
            && (brief.difficulty == Difficulty::Hard || is_plain(only)))
    };
    require(before.legal_moves().len() > 3)?;
    Some(vec![steps::one_move(game, say.title(), &[aim], suits)?.more(say)])
}
