use crate::board::Look;
use crate::drill::edit::{introduce, replay};
use crate::drill::player::Style;
use crate::drill::positions::quiet_moves;
use crate::drill::{Brief, Difficulty, require, steps};
use crate::lesson::{Question, Step, Task};
use crate::rules::{
    BitBoard, Color, Move, MoveKind, Piece, Ply, Position, Role, Setup, Square, Status, distance,
};
use crate::search::material::haul;
use crate::search::{Aim, Challenge, Outlook};
use crate::skill::Skill;
use crate::words::msg;

fn mates(position: &Position) -> Vec<Move> {
    position
        .legal_moves()
        .into_iter()
        .filter(|&played| position.after(played).is_checkmate())
        .collect()
}

pub fn in_one(brief: &mut Brief) -> Option<Vec<Step>> {
    // Left to themselves, most mates would be the queen's.
    let barred = brief.one_of([Role::Queen, Role::King]);
    brief.come_across(Style::Attack(brief.us), |_, ply| {
        let position = ply.after();
        require(!position.is_check() && (1..=2).contains(&mates(&position).len()))?;
        let is_plain = |all: &[Move]| {
            all.iter().all(|mate| mate.kind == MoveKind::Plain && mate.role != barred)
        };
        Some(vec![steps::one_move(
            steps::after(ply),
            msg!("drill-mate-in-one"),
            &[Aim::Checkmate],
            is_plain,
        )?])
    })
}

/// Past the easy ones, it may start with a quiet move.
pub fn in_two(brief: &mut Brief) -> Option<Vec<Step>> {
    let challenge = Challenge::forcing(Aim::Checkmate, &[], 2);
    let is_quiet =
        brief.by_difficulty(false, brief.one_of([true, false, false]), brief.one_of([true, false]));
    if is_quiet {
        // A full board nearly always has a defence.
        brief.crowding = Difficulty::Medium;
    }
    brief.come_across(Style::Attack(brief.us), |_, ply| {
        let position = ply.after();
        let suits = |first: &Move| {
            position.after(*first).is_check() != is_quiet && !(is_quiet && haul(*first) > 0)
        };
        let leaves_no_defence = |first: Move| {
            let then = position.after(first);
            then.legal_moves().into_iter().all(|reply| then.after(reply).mating_move().is_some())
        };
        require(!position.is_check())?;
        require(position.legal_moves().into_iter().filter(suits).any(leaves_no_defence))?;
        let game = steps::after(ply);
        let outlook = challenge.outlook(challenge.start(*game.position()));
        let answers = challenge.answers(*game.position());
        require(matches!(outlook, Outlook::Solvable { moves: 2, .. }) && answers.len() <= 3)?;
        require(!is_quiet || answers.iter().all(suits))?;
        let step = steps::step(game, msg!("drill-mate-in-two"), Task::Play(challenge.clone()));
        let hint = if is_quiet { msg!("drill-idea-quiet-mate") } else { Skill::MateInTwo.rule() };
        Some(vec![step.hint(hint)])
    })
}

/// Our move is played on screen, and the learner says what it has done to them.
fn name_the_status(before: Position, moves: [Move; 2]) -> Option<Vec<Step>> {
    let ask = |played| {
        let options = vec![Status::Check, Status::Checkmate, Status::Stalemate, Status::Playing];
        let say = msg!("drill-status", color = !before.turn());
        let step = steps::step(
            steps::showing(Ply { before, played }),
            say,
            Task::Ask(Question::Status(options)),
        );
        Step { look: Look { orientation: before.turn(), ..step.look }, ..step }
    };
    Some(moves.map(ask).into())
}

/// The move that is most like `model` among those that leave this status and few replies.
fn near_miss(position: &Position, model: Move, status: Status) -> Option<Move> {
    let fits = |played: &Move| {
        let then = position.after(*played);
        played.kind == MoveKind::Plain
            && then.is_check() == matches!(status, Status::Check | Status::Checkmate)
            && then.legal_moves().len() <= 2
            && then.legal_moves().is_empty() == (status == Status::Checkmate)
    };
    position
        .legal_moves()
        .into_iter()
        .filter(fits)
        .min_by_key(|m| (m.from != model.from, distance(m.to, model.to)))
}

pub fn mate_or_check(brief: &mut Brief) -> Option<Vec<Step>> {
    brief.come_across(Style::Attack(brief.us), |brief, ply| {
        let position = *steps::after(ply).position();
        let mate = brief
            .pick(mates(&position))
            .filter(|m| m.kind == MoveKind::Plain && !position.is_check())?;
        name_the_status(position, [mate, near_miss(&position, mate, Status::Check)?])
    })
}

pub fn stalemate_or_not(brief: &mut Brief) -> Option<Vec<Step>> {
    let contrast =
        brief.one_of([Status::Playing, Status::Playing, Status::Playing, Status::Checkmate]);
    cornered(brief, |brief, mut setup| {
        let role = brief.pick([Role::Queen, Role::Queen, Role::Rook])?;
        brief.settle(&mut setup.placement, Piece::new(brief.us, role), BitBoard::FULL)?;
        let position = *replay(setup, &[])?.position();
        let stalemates =
            quiet_moves(&position).into_iter().filter(|&m| position.after(m).is_stalemate());
        let stalemate = brief.pick(stalemates)?;
        name_the_status(position, [stalemate, near_miss(&position, stalemate, contrast)?])
    })
}

/// Shows `look` endings in which they have only a king near the edge and pawns that cannot move.
pub fn cornered<T>(
    brief: &mut Brief,
    mut look: impl FnMut(&mut Brief, Setup) -> Option<T>,
) -> Option<T> {
    let us = brief.us;
    let mut setup = Setup { turn: us, ..brief.endgame()? };
    let board = &mut setup.placement;
    for theirs in board.among(board.side(!us) | board.role(Role::King) | board.role(Role::Queen)) {
        if theirs.piece.role != Role::Pawn {
            board.clear(theirs.square);
        }
    }
    // With a whole army, nobody would need to take care.
    let army = brief.shuffled(board.side(us) - board.role(Role::Pawn));
    army.into_iter().skip(1).for_each(|square| board.clear(square));
    for pawn in board.pieces(!us, Role::Pawn) {
        let ahead = pawn.try_offset(0, if us == Color::White { -1 } else { 1 })?;
        introduce(board, Piece::new(us, Role::Pawn).on(ahead))?;
    }
    // Pawns that could capture each other would have done so.
    for pawn in board.pieces(!us, Role::Pawn) {
        if !(board.attackers(pawn, us) & board.role(Role::Pawn)).is_empty() {
            board.clear(pawn);
        }
    }
    (0..40).find_map(|_| {
        let mut setup = setup;
        let king = brief.pick(BitBoard::EDGES - setup.placement.occupied())?;
        setup.placement.put(Piece::new(!us, Role::King).on(king));
        let near =
            Square::ALL.into_iter().filter(|&square| (2..=4).contains(&distance(square, king)));
        brief.settle(&mut setup.placement, Piece::new(us, Role::King), near.collect())?;
        look(brief, setup)
    })
}
