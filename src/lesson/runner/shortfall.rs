//! How a move falls short of one aim.

use cozy_chess::get_king_moves;

use super::miss::Why;
use super::{pawn_endings, tactics};
use crate::lesson::question::{escape_words, plainest_move};
use crate::rules::{BitBoard, Move, MoveKind, Piece, Ply, Position, Rank, Role};
use crate::search::Aim;
use crate::search::material::{exchange, value};
use crate::words::{Message, msg};

/// The chess reason. `None` where the move is only not the one that was asked for.
pub fn of(aim: Aim, ply: Ply) -> Option<Why> {
    let (after, Move { role, to, .. }) = (ply.after(), ply.played);
    let fact = match aim {
        Aim::Checkmate | Aim::Stalemate if after.is_checkmate() => msg!("miss-mate-instead"),
        Aim::Checkmate | Aim::Stalemate => {
            return Some(way_out(aim, &after, plainest_move(&after)?));
        }
        Aim::Safely => return unsafe_square(ply),
        Aim::WinMaterial | Aim::LoseNothing => return tactics::shortfall(ply, aim.least_gain()?),
        Aim::KeepTheWin => return pawn_endings::win_is_gone(ply),
        Aim::HoldTheDraw => return pawn_endings::draw_is_gone(ply),
        Aim::Opposition => msg!("miss-no-opposition"),
        Aim::Fork => tactics::no_fork(ply)?,
        Aim::Pin | Aim::Skewer => tactics::no_line_up(aim, ply)?,
        Aim::CentrePawn | Aim::Develop | Aim::ConnectRooks | Aim::OpenFile => opening(aim, ply)?,
        Aim::ResetCount => msg!("miss-count-goes-on"),
        Aim::DeadPosition => msg!("miss-not-dead"),
        Aim::DoubleCheck if after.is_check() => msg!("miss-single-check"),
        Aim::Check | Aim::DoubleCheck => msg!("miss-no-check", color = after.turn()),
        Aim::Block | Aim::CaptureChecker | Aim::MoveThe(Role::King) if ply.before.is_check() => {
            msg!("miss-other-escape", used = escape_kind(ply), wanted = wanted_escape(aim))
        }
        Aim::Capture | Aim::CaptureThe(_) | Aim::CaptureAll => capture(aim, ply)?,
        Aim::Castle | Aim::Kingside | Aim::Queenside => castling(aim, ply),
        Aim::EnPassant if ply.before.en_passant_square() == Some(to) => {
            msg!("miss-only-pawns", role = role)
        }
        Aim::EnPassant if ply.before.en_passant_square().is_some() => msg!("miss-en-passant-gone"),
        Aim::EnPassant => msg!("miss-not-en-passant"),
        Aim::PromoteTo(wanted) if let Some(chosen) = ply.played.promotion() => {
            msg!("miss-other-promotion", chosen = a(chosen), wanted = a(wanted))
        }
        Aim::PromoteToBest if ply.played.promotion().is_some() => msg!("miss-weaker-promotion"),
        Aim::Promote | Aim::PromoteTo(_) | Aim::PromoteToBest if role == Role::Pawn => {
            msg!("miss-pawn-not-there", square = to)
        }
        Aim::Promote | Aim::PromoteTo(_) | Aim::PromoteToBest => {
            msg!("miss-no-promotion", moved = a(role))
        }
        Aim::NoStalemate => msg!("miss-stalemate", color = after.turn()),
        Aim::AnyMove
        | Aim::MoveThe(_)
        | Aim::MoveFrom(_)
        | Aim::MoveTo(_)
        | Aim::EscapeCheck
        | Aim::Block
        | Aim::CaptureChecker => return None,
    };
    Some(fact.into())
}

/// A reminder of what was asked, for a move that chess has nothing against.
pub fn task(aim: Aim, ply: Ply) -> Message {
    let Move { role, from, to, .. } = ply.played;
    match aim {
        Aim::MoveThe(wanted) => msg!("miss-other-piece", moved = a(role), role = wanted),
        Aim::MoveFrom(wanted) => msg!("miss-other-start", from = from, wanted = wanted),
        Aim::MoveTo(_) => msg!("miss-other-square", to = to),
        _ => msg!("miss-other"),
    }
}

/// "a rook"
pub fn a(role: Role) -> Message {
    msg!("some-pieces", role = role, count = 1u32)
}

fn unsafe_square(ply: Ply) -> Option<Why> {
    let (after, played) = (ply.after(), ply.played);
    let capture = after.capture_of(played.to)?;
    let taker = Piece::new(after.turn(), capture.role).on(capture.from);
    let role = played.promotion().unwrap_or(played.role);
    let fact = match played.victim(ply.mover()) {
        Some(victim) => msg!("miss-protected", victim = victim, taker = taker, role = role),
        None => msg!("miss-unsafe", role = role, taker = taker),
    };
    Some(Why::shown_by(fact, capture))
}

fn capture(aim: Aim, ply: Ply) -> Option<Message> {
    let Some(taken) = ply.played.captured else {
        let is_wanted = |played: &Move| aim.is_met(Ply { played: *played, ..ply });
        let captures = ply.before.legal_moves().into_iter().filter(is_wanted);
        let best = captures.max_by_key(|&capture| exchange(&ply.before, capture));
        let chance = best
            .and_then(|capture| capture.captured)
            .map(|role| msg!("miss-could-capture", victim = a(role)));
        return Some(msg!("miss-no-capture", square = ply.played.to).then(chance));
    };
    let points = |role| msg!("drill-points", role = role, points = value(role).unsigned_abs());
    Some(match aim {
        // Teaching boards come before the values of the pieces do.
        Aim::CaptureThe(wanted)
            if value(wanted) > value(taken) && ply.before.placement().has_both_kings() =>
        {
            msg!("miss-lesser-capture", taken = points(taken), wanted = points(wanted))
        }
        Aim::CaptureThe(wanted) => msg!("miss-other-capture", taken = a(taken), wanted = a(wanted)),
        _ => {
            let board = *ply.after().placement();
            msg!("miss-one-is-left", piece = board.among(board.side(!ply.mover())).next()?)
        }
    })
}

fn castling(aim: Aim, ply: Ply) -> Message {
    let MoveKind::Castle(wing) = ply.played.kind else {
        return msg!("miss-not-castling", role = ply.played.role);
    };
    let pawns = ply.before.placement().pieces(ply.mover(), Role::Pawn);
    let is_bare = (get_king_moves(ply.played.to) & pawns).is_empty();
    let wanted = if aim == Aim::Kingside { "kingside" } else { "queenside" };
    let shelter = (is_bare && !pawns.is_empty()).then(|| msg!("miss-no-shelter", wing = wing));
    shelter.unwrap_or(msg!("miss-other-wing", wing = wanted))
}

fn opening(aim: Aim, ply: Ply) -> Option<Message> {
    let (Move { role, from, to, .. }, us) = (ply.played, ply.mover());
    let board = *ply.after().placement();
    let home = Rank::First.relative_to(us).bitboard();
    let first = |squares: BitBoard| board.among(squares).next();
    Some(match (aim, role) {
        (Aim::CentrePawn, Role::Pawn) => msg!("miss-wing-pawn", square = from),
        (Aim::CentrePawn, _) => msg!("miss-no-centre-pawn", role = role),
        (Aim::Develop, Role::Knight | Role::Bishop) => msg!("miss-already-out", role = role),
        (Aim::Develop, _) => msg!("miss-no-development", role = role),
        (Aim::OpenFile, Role::Rook) => {
            msg!("miss-file-not-open", pawn = first(to.file().bitboard() & board.role(Role::Pawn))?)
        }
        (Aim::OpenFile, _) => msg!("miss-no-rook-move", role = role),
        (Aim::ConnectRooks, _) => {
            match first(home - board.role(Role::Rook) - board.role(Role::King)) {
                Some(piece) if role != Role::Rook => msg!("miss-between-rooks", piece = piece),
                _ => msg!("miss-rooks-apart"),
            }
        }
        _ => return None,
    })
}

/// How `reply` shows that this is neither the mate nor the stalemate that was wanted.
fn way_out(aim: Aim, after: &Position, reply: Move) -> Why {
    let piece = Piece::new(after.turn(), reply.role).on(reply.from);
    let fact = match (aim, after.is_check()) {
        (Aim::Checkmate, true) => msg!("miss-not-mate", how = escape_words(after, reply)),
        (Aim::Checkmate, false) => return msg!("miss-not-mate-no-check").into(),
        (_, true) => return msg!("miss-not-stalemate-check").into(),
        (_, false) => msg!("miss-not-stalemate", piece = piece, to = reply.to),
    };
    Why::shown_by(fact, reply)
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
