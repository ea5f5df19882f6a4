//! A legal move that misses the goal is played out, answered with the fact, and taken back.

use super::moving::surprise;
use super::tactics;
use crate::board::{Frame, Mark, Pace, Reaction, Scene, Tone};
use crate::lesson::question::{closed_squares, escape_words, plainest_move};
use crate::rules::{Dead, Move, MoveKind, Piece, Ply, Position, Role, Wing};
use crate::search::{Aim, Challenge, Goal, Opponent, Situation};
use crate::skill::Skill;
use crate::words::{Message, msg};

pub fn play_out(
    challenge: &Challenge,
    from: Situation,
    played: Move,
    reply: Option<Move>,
) -> Reaction {
    let ply = Ply { before: from.position, played };
    let waiting = from.after(played);
    let after = waiting.position;
    let (fact, replies) = match challenge.goal.pitfall(played) {
        Some(pitfall) => (pitfall.reason.clone(), pitfall.refutation.clone()),
        None => {
            let (fact, reply) = explain(challenge, ply, waiting, reply);
            (fact, Vec::from_iter(reply))
        }
    };
    let moved = Scene::after(&ply.before, played)
        .marked(Mark::checks(&after))
        .marked(closed_squares(&after).filter(|_| is_stalemate(&after)))
        .frame(if replies.is_empty() { Pace::Study } else { Pace::Follow });
    let mut frames = [vec![moved], Frame::of_line(after, &replies, Tone::Danger)].concat();
    frames.iter_mut().for_each(|frame| frame.scene.stars = waiting.stars);
    let sentences = surprise(played, ply.mover()).into_iter().chain([fact, msg!("try-again")]);
    Reaction::miss(Message::Joined(sentences.collect()), Some(played.attempt()))
        .blaming(is_stalemate(&after).then_some(Skill::Stalemate))
        .playing(frames)
}

/// On a teaching board, a side with nothing to move is no draw worth mentioning.
fn is_stalemate(position: &Position) -> bool {
    position.placement().has_both_kings() && position.is_stalemate()
}

/// The fact, and the reply that shows it.
fn explain(
    challenge: &Challenge,
    ply: Ply,
    waiting: Situation,
    reply: Option<Move>,
) -> (Message, Option<Move>) {
    let after = &waiting.position;
    let wants = |aim| challenge.goal.aims().any(|wanted| wanted == aim);
    let moves_left = challenge.moves_left(waiting);
    let mut unmet = challenge.goal.aims().filter(|aim| !aim.is_met(ply));
    let first_unmet = unmet.next();
    let only_a_detail_is_missing = first_unmet != challenge.goal.aims().next();
    if challenge.goal == Goal::Line {
        (msg!("miss-other-move", san = Message::Notation(ply.san())), None)
    } else if is_stalemate(after)
        && !wants(Aim::Stalemate)
        && challenge.opponent != Opponent::Absent
    {
        (msg!("miss-stalemate", color = after.turn()), None)
    } else if let Some(aim) = first_unmet.filter(|_| moves_left == 0 || only_a_detail_is_missing) {
        shortfall(aim, ply)
    } else if moves_left == 0 {
        (msg!("miss-out-of-moves"), None)
    } else if after.is_checkmate() {
        (msg!("miss-mate-instead"), None)
    } else if after.is_check() && challenge.opponent == Opponent::Absent {
        (msg!("miss-gives-check", color = after.turn()), None)
    } else {
        // A reply is worth showing only where it is what spoils the plan.
        let spoils = |reply: &Move| {
            wants(Aim::Checkmate) || reply.captured.is_some() || after.after(*reply).is_check()
        };
        let reply = reply.filter(spoils);
        let color = after.turn();
        let answer =
            reply.map(|reply| msg!("miss-answer", color = color).then([reply.describe(color)]));
        let is_draw =
            reply.is_some_and(|reply| after.after(reply).placement().has_too_little_to_mate());
        let outcome =
            if is_draw { Dead::TooLittle.message() } else { dead_end(challenge, ply, moves_left) };
        let sentences = answer.into_iter().chain([outcome]);
        (Message::Joined(sentences.collect()), reply)
    }
}

fn dead_end(challenge: &Challenge, ply: Ply, moves_left: usize) -> Message {
    let keeps_right = |wing| ply.after().has_castling_right(ply.mover(), wing);
    let lost_right = Wing::ALL
        .into_iter()
        .any(|wing| ply.before.has_castling_right(ply.mover(), wing) && !keeps_right(wing));
    match challenge.goal {
        Goal::Aims(Aim::Castle | Aim::Kingside | Aim::Queenside, _) if lost_right => {
            msg!("miss-castling-lost", role = ply.played.role)
        }
        Goal::Aims(Aim::Checkmate, _) if challenge.within.is_some() => {
            msg!("miss-no-mate-in-time", moves = moves_left)
        }
        _ if challenge.goal.aims().any(|aim| aim == Aim::Safely) && challenge.within.is_some() => {
            msg!("miss-not-safely", moves = moves_left)
        }
        _ if challenge.within.is_some() => msg!("miss-too-slow", moves = moves_left),
        _ if ply.played.role == Role::Pawn => msg!("miss-pawn-dead-end", square = ply.played.to),
        _ => msg!("miss-dead-end"),
    }
}

/// How a move falls short of one aim.
fn shortfall(aim: Aim, ply: Ply) -> (Message, Option<Move>) {
    let (after, Move { role, from, to, kind, .. }) = (ply.after(), ply.played);
    let moved = Piece::new(ply.mover(), ply.played.promotion().unwrap_or(role)).on(to);
    let fact = match aim {
        Aim::Checkmate | Aim::Stalemate if after.is_checkmate() => msg!("miss-mate-instead"),
        Aim::Checkmate | Aim::Stalemate if let Some(reply) = plainest_move(&after) => {
            return way_out(aim, &after, reply);
        }
        Aim::Safely if let Some(capture) = after.capture_of(to) => {
            let taker = Piece::new(after.turn(), capture.role).on(capture.from);
            return (msg!("miss-unsafe", role = moved.piece.role, taker = taker), Some(capture));
        }
        _ if let Some(least) = aim.least_gain() => return tactics::shortfall(ply, least),
        Aim::CentrePawn => msg!("miss-no-centre-pawn"),
        Aim::Develop => msg!("miss-no-development"),
        Aim::ConnectRooks => msg!("miss-rooks-apart"),
        Aim::OpenFile if role == Role::Rook => msg!("miss-file-not-open"),
        Aim::OpenFile => msg!("miss-other-piece", role = Role::Rook),
        Aim::ResetCount => msg!("miss-count-goes-on"),
        Aim::DeadPosition => msg!("miss-not-dead"),
        Aim::Fork => msg!("miss-no-fork", role = moved.piece.role),
        Aim::Pin | Aim::Skewer => msg!("miss-no-line-up", role = moved.piece.role),
        Aim::DoubleCheck if after.is_check() => msg!("miss-single-check"),
        Aim::Check | Aim::DoubleCheck => msg!("miss-no-check", color = after.turn()),
        Aim::Block | Aim::CaptureChecker | Aim::MoveThe(Role::King) if ply.before.is_check() => {
            msg!("miss-other-escape", used = escape_kind(ply), wanted = wanted_escape(aim))
        }
        Aim::MoveThe(wanted) => msg!("miss-other-piece", role = wanted),
        Aim::MoveFrom(wanted) => msg!("miss-other-start", from = from, wanted = wanted),
        Aim::MoveTo(_) => msg!("miss-other-square", to = to),
        Aim::CaptureThe(wanted) => msg!("miss-other-capture", role = wanted),
        Aim::Capture => msg!("miss-no-capture", square = to),
        Aim::CaptureAll => msg!("miss-out-of-moves"),
        Aim::Castle | Aim::Kingside | Aim::Queenside => match kind {
            MoveKind::Castle(_) => msg!("miss-other-wing"),
            _ => msg!("miss-not-castling", role = role),
        },
        Aim::EnPassant if ply.before.en_passant_square() == Some(to) => {
            msg!("miss-only-pawns", role = role)
        }
        Aim::EnPassant if ply.before.en_passant_square().is_some() => msg!("miss-en-passant-gone"),
        Aim::EnPassant => msg!("miss-not-en-passant"),
        Aim::PromoteTo(wanted) if ply.played.promotion().is_some() => {
            msg!("miss-other-promotion", role = wanted)
        }
        Aim::PromoteToBest if ply.played.promotion().is_some() => msg!("miss-weaker-promotion"),
        Aim::Promote | Aim::PromoteTo(_) | Aim::PromoteToBest => msg!("miss-no-promotion"),
        Aim::NoStalemate => msg!("miss-stalemate", color = after.turn()),
        Aim::AnyMove
        | Aim::EscapeCheck
        | Aim::Block
        | Aim::CaptureChecker
        | Aim::Checkmate
        | Aim::Stalemate
        | Aim::Safely
        | Aim::WinMaterial
        | Aim::LoseNothing => msg!("miss-other"),
    };
    (fact, None)
}

/// How `reply` shows that this is neither the mate nor the stalemate that was wanted.
fn way_out(aim: Aim, after: &Position, reply: Move) -> (Message, Option<Move>) {
    let piece = Piece::new(after.turn(), reply.role).on(reply.from);
    let fact = match (aim, after.is_check()) {
        (Aim::Checkmate, true) => msg!("miss-not-mate", how = escape_words(after, reply)),
        (Aim::Checkmate, false) => return (msg!("miss-not-mate-no-check"), None),
        (_, true) => return (msg!("miss-not-stalemate-check"), None),
        (_, false) => msg!("miss-not-stalemate", piece = piece, to = reply.to),
    };
    (fact, Some(reply))
}

fn escape_kind(ply: Ply) -> &'static str {
    let ways = [Aim::CaptureChecker, Aim::Block];
    wanted_escape(ways.into_iter().find(|way| way.is_met(ply)).unwrap_or(Aim::MoveThe(Role::King)))
}

fn wanted_escape(aim: Aim) -> &'static str {
    match aim {
        Aim::Block => "block",
        Aim::CaptureChecker => "capture",
        _ => "king",
    }
}
