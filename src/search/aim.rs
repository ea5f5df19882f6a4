use serde::Deserialize;

use super::pawn_ending::takes_the_opposition;
use super::{Motif, PawnEnding, material};
use crate::rules::{
    Color, Move, MoveKind, PROMOTIONS, Ply, Position, Rank, Role, Square, Wing, written,
};

/// One thing that the learner's last move must do. Lesson files use these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Aim {
    AnyMove,
    MoveThe(#[serde(with = "written::RoleName")] Role),
    MoveFrom(#[serde(deserialize_with = "written::square")] Square),
    MoveTo(#[serde(deserialize_with = "written::square")] Square),
    Capture,
    CaptureThe(#[serde(with = "written::RoleName")] Role),
    CaptureAll,
    Check,
    DoubleCheck,
    EscapeCheck,
    Block,
    CaptureChecker,
    Checkmate,
    Stalemate,
    NoStalemate,
    Castle,
    Kingside,
    Queenside,
    EnPassant,
    Promote,
    PromoteTo(#[serde(with = "written::RoleName")] Role),
    /// The piece that moved cannot be captured in reply.
    Safely,
    /// To the most valuable piece that does not give stalemate.
    PromoteToBest,
    Fork,
    Pin,
    Skewer,
    /// Comes out at least two pawns up, whatever the reply.
    WinMaterial,
    /// No reply wins anything.
    LoseNothing,
    /// A pawn of the d-file or e-file leaves its starting square.
    CentrePawn,
    /// A knight or bishop leaves its first rank.
    Develop,
    /// A piece leaves the first rank, or the king castles, so that the rooks there protect each other.
    ConnectRooks,
    /// A rook comes to a file with no pawns.
    OpenFile,
    /// A capture or a pawn's move, after which the fifty moves are counted afresh.
    ResetCount,
    /// Afterwards no mate is possible.
    DeadPosition,
    /// With a king and a pawn against a king: afterwards the pawn's side still wins.
    KeepTheWin,
    /// By the lone king: afterwards the pawn's side cannot win.
    HoldTheDraw,
    /// A king's move that faces the other king, with one square between.
    Opposition,
}

/// The ways in which each side wins a game, besides checkmate. Chess itself has none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Victory {
    pub white: Vec<Aim>,
    pub black: Vec<Aim>,
}

impl Victory {
    pub fn won_by(&self, ply: Ply) -> Option<Aim> {
        let aims = if ply.mover() == Color::White { &self.white } else { &self.black };
        aims.iter().copied().find(|aim| aim.is_met(ply))
    }
}

impl Aim {
    pub fn is_met(self, ply: Ply) -> bool {
        let Ply { before, played } = ply;
        let takes_checker =
            || played.victim(ply.mover()).is_some_and(|piece| before.checkers().has(piece.square));
        match self {
            Self::AnyMove => true,
            Self::MoveThe(role) => played.role == role,
            Self::MoveFrom(square) => played.from == square,
            Self::MoveTo(square) => played.to == square,
            Self::Capture => played.captured.is_some(),
            Self::CaptureThe(role) => played.captured == Some(role),
            Self::CaptureAll => {
                played.captured.is_some() && before.placement().side(!ply.mover()).len() == 1
            }
            Self::Check => ply.after().is_check(),
            Self::DoubleCheck => ply.after().checkers().len() > 1,
            Self::EscapeCheck => before.is_check(),
            Self::Block => before.is_check() && played.role != Role::King && !takes_checker(),
            Self::CaptureChecker => takes_checker(),
            Self::Checkmate => ply.after().is_checkmate(),
            Self::Stalemate => ply.after().is_stalemate(),
            Self::NoStalemate => !ply.after().is_stalemate(),
            Self::Castle => matches!(played.kind, MoveKind::Castle(_)),
            Self::Kingside => played.kind == MoveKind::Castle(Wing::Kingside),
            Self::Queenside => played.kind == MoveKind::Castle(Wing::Queenside),
            Self::EnPassant => played.kind == MoveKind::EnPassant,
            Self::Promote => played.promotion().is_some(),
            Self::PromoteTo(role) => played.promotion() == Some(role),
            Self::Safely => ply.after().capture_of(played.to).is_none(),
            Self::PromoteToBest => is_best_promotion(ply),
            Self::CentrePawn => {
                played.role == Role::Pawn
                    && [Square::D2, Square::E2].contains(&played.from.relative_to(ply.mover()))
            }
            Self::Develop => {
                matches!(played.role, Role::Knight | Role::Bishop)
                    && played.from.rank() == Rank::First.relative_to(ply.mover())
            }
            Self::ConnectRooks => {
                !has_connected_rooks(&before, ply.mover())
                    && has_connected_rooks(&ply.after(), ply.mover())
            }
            Self::OpenFile => takes_an_open_file(ply),
            Self::ResetCount => ply.after().setup().quiet_plies == 0,
            Self::DeadPosition => ply.after().dead().is_some(),
            Self::KeepTheWin => PawnEnding::of(&ply.after())
                .is_some_and(|it| it.owner == ply.mover() && it.is_won()),
            Self::HoldTheDraw => {
                PawnEnding::of(&before).is_some_and(|it| it.owner != ply.mover())
                    && !PawnEnding::of(&ply.after()).is_some_and(PawnEnding::is_won)
            }
            Self::Opposition => takes_the_opposition(ply),
            Self::Fork | Self::Pin | Self::Skewer => self.motif(ply).is_some(),
            Self::WinMaterial | Self::LoseNothing => {
                self.least_gain().is_some_and(|least| material::gains(ply, least))
            }
        }
    }

    /// The tactic that this aim asks for, if the move has that shape.
    pub fn motif(self, ply: Ply) -> Option<Motif> {
        Motif::shapes(ply).into_iter().find(|motif| {
            matches!(
                (self, motif),
                (Self::Fork, Motif::Fork { .. })
                    | (Self::Pin, Motif::Pin(..))
                    | (Self::Skewer, Motif::Skewer(_))
            )
        })
    }

    /// In pawns, for the aims that are decided by a search of their own.
    pub fn least_gain(self) -> Option<i32> {
        match self {
            Self::WinMaterial => Some(material::WORTH_WINNING),
            Self::LoseNothing => Some(0),
            Self::AnyMove
            | Self::MoveThe(_)
            | Self::MoveFrom(_)
            | Self::MoveTo(_)
            | Self::Capture
            | Self::CaptureThe(_)
            | Self::CaptureAll
            | Self::Check
            | Self::DoubleCheck
            | Self::EscapeCheck
            | Self::Block
            | Self::CaptureChecker
            | Self::Checkmate
            | Self::Stalemate
            | Self::NoStalemate
            | Self::Castle
            | Self::Kingside
            | Self::Queenside
            | Self::EnPassant
            | Self::Promote
            | Self::PromoteTo(_)
            | Self::Safely
            | Self::PromoteToBest
            | Self::Fork
            | Self::Pin
            | Self::Skewer
            | Self::CentrePawn
            | Self::Develop
            | Self::ConnectRooks
            | Self::OpenFile
            | Self::ResetCount
            | Self::DeadPosition
            | Self::KeepTheWin
            | Self::HoldTheDraw
            | Self::Opposition => None,
        }
    }

    /// The goal's name in JSON, and whether this aim asks for more than that name says.
    pub fn name(self) -> (&'static str, bool) {
        match self {
            Self::AnyMove | Self::NoStalemate | Self::Safely => ("move", self != Self::AnyMove),
            Self::MoveThe(_) | Self::MoveFrom(_) | Self::MoveTo(_) => ("move", true),
            Self::Capture | Self::CaptureThe(_) => ("capture", self != Self::Capture),
            Self::CaptureAll => ("capture_all", false),
            Self::Check | Self::DoubleCheck => ("check", self != Self::Check),
            Self::EscapeCheck | Self::Block | Self::CaptureChecker => {
                ("escape_check", self != Self::EscapeCheck)
            }
            Self::Checkmate => ("checkmate", false),
            Self::Stalemate => ("stalemate", false),
            Self::Castle | Self::Kingside | Self::Queenside => ("castle", self != Self::Castle),
            Self::EnPassant => ("en_passant", false),
            Self::Promote | Self::PromoteTo(_) | Self::PromoteToBest => {
                ("promote", self != Self::Promote)
            }
            Self::CentrePawn => ("centre_pawn", false),
            Self::Develop => ("develop", false),
            Self::ConnectRooks => ("connect_rooks", false),
            Self::OpenFile => ("open_file", false),
            Self::ResetCount => ("reset_count", false),
            Self::DeadPosition => ("dead_position", false),
            Self::KeepTheWin => ("keep_the_win", false),
            Self::HoldTheDraw => ("hold_the_draw", false),
            Self::Opposition => ("opposition", false),
            Self::Fork => ("fork", false),
            Self::Pin => ("pin", false),
            Self::Skewer => ("skewer", false),
            Self::WinMaterial => ("win_material", false),
            Self::LoseNothing => ("lose_nothing", false),
        }
    }
}

fn takes_an_open_file(ply @ Ply { played, .. }: Ply) -> bool {
    let has_no_pawns =
        ply.after().placement().role(Role::Pawn).is_disjoint(played.to.file().bitboard());
    played.role == Role::Rook && played.from.file() != played.to.file() && has_no_pawns
}

fn has_connected_rooks(position: &Position, color: Color) -> bool {
    let board = position.placement();
    let rooks = board.pieces(color, Role::Rook) & Rank::First.relative_to(color).bitboard();
    board.among(rooks).any(|rook| !rook.attacks(board.occupied()).is_disjoint(rooks))
}

impl Position {
    /// A legal capture of the piece on `square`, by the least valuable piece that has one.
    pub fn capture_of(&self, square: Square) -> Option<Move> {
        let takes_it = |reply: &Move| reply.victim(self.turn()).is_some_and(|v| v.square == square);
        self.legal_moves().into_iter().filter(takes_it).min_by_key(|reply| reply.role)
    }
}

fn is_best_promotion(Ply { before, played }: Ply) -> bool {
    let goes_on = |&role: &Role| {
        !before.after(Move { kind: MoveKind::Promotion(role), ..played }).is_stalemate()
    };
    played.promotion().is_some_and(|role| PROMOTIONS.into_iter().find(goes_on) == Some(role))
}
