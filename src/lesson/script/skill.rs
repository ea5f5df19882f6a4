//! Which skill a written step exercises, so that authors need not say.

use crate::lesson::{Hunt, Question, Step, Target, Task};
use crate::rules::{MoveKind, Position, Role, Status, judge};
use crate::search::{Aim, Challenge, Goal};
use crate::skill::Skill;

/// The skill that the task implies if the lesson teaches it, and otherwise the lesson's first.
pub fn of(step: &Step, taught: &[Skill]) -> Option<Skill> {
    let implied = implied(step).filter(|skill| taught.is_empty() || taught.contains(skill));
    implied.or(taught.first().copied())
}

fn implied(step: &Step) -> Option<Skill> {
    let position = step.game.position();
    match &step.task {
        Task::Play(challenge) => of_challenge(challenge, position),
        Task::Click(Hunt { target: Target::MovesOf(square), .. }) => {
            position.placement().role_on(*square).map(Skill::moving)
        }
        Task::Ask(Question::IsItLegal(attempt)) => match judge(&step.game, *attempt) {
            Err(illegal) => Skill::of_refusal(&illegal),
            Ok(played) => match played.kind {
                MoveKind::Castle(_) => Some(Skill::CastleStillAllowed),
                MoveKind::EnPassant => Some(Skill::EnPassant),
                MoveKind::Promotion(_) => Some(Skill::Promotion),
                MoveKind::Plain => None,
            },
        },
        Task::Ask(Question::Status(_)) => match step.game.status() {
            Status::Checkmate | Status::Check => Some(Skill::Checkmate),
            Status::Stalemate | Status::Playing => Some(Skill::Stalemate),
            _ => Some(Skill::Draws),
        },
        Task::Tell
        | Task::Demo(_)
        | Task::Click(_)
        | Task::Place(_)
        | Task::Ask(_)
        | Task::Write(_) => None,
    }
}

fn of_challenge(challenge: &Challenge, position: &Position) -> Option<Skill> {
    let board = position.placement();
    let aim = match challenge.goal {
        Goal::Aims(aim, _) => aim,
        Goal::Stars(_) => {
            return board
                .among(board.side(position.turn()))
                .map(|at| at.piece.role)
                .max()
                .map(Skill::moving);
        }
        Goal::Avoid(_) | Goal::Line(_) => return None,
    };
    let has_only_pawns = board.side(position.turn()).is_subset(board.role(Role::Pawn));
    match aim {
        Aim::Capture | Aim::CaptureThe(_) | Aim::CaptureAll if has_only_pawns => {
            Some(Skill::PawnCaptures)
        }
        Aim::Checkmate if challenge.within == Some(1) => Some(Skill::MateInOne),
        _ => of_aim(aim),
    }
}

pub fn of_aim(aim: Aim) -> Option<Skill> {
    Some(match aim {
        Aim::Check | Aim::DoubleCheck => Skill::Check,
        Aim::EscapeCheck | Aim::Block | Aim::CaptureChecker => Skill::EscapingCheck,

        Aim::Checkmate => Skill::MateInTwo,
        Aim::Stalemate | Aim::NoStalemate => Skill::Stalemate,
        Aim::Castle | Aim::Kingside | Aim::Queenside => Skill::Castling,
        Aim::EnPassant => Skill::EnPassant,
        Aim::Promote => Skill::Promotion,
        Aim::PromoteTo(_) | Aim::PromoteToBest => Skill::PromotionChoice,
        Aim::Fork => Skill::Forks,
        Aim::Pin | Aim::Skewer => Skill::PinsAndSkewers,
        Aim::LoseNothing => Skill::SavingPieces,
        Aim::CentrePawn | Aim::Develop | Aim::ConnectRooks | Aim::OpenFile => Skill::Opening,
        Aim::DeadPosition | Aim::ResetCount => Skill::Draws,
        Aim::KeepTheWin | Aim::HoldTheDraw | Aim::Opposition => Skill::PawnEndings,
        Aim::AnyMove
        | Aim::MoveThe(_)
        | Aim::MoveFrom(_)
        | Aim::MoveTo(_)
        | Aim::Capture
        | Aim::CaptureThe(_)
        | Aim::CaptureAll
        | Aim::Safely
        | Aim::WinMaterial => return None,
    })
}
