use serde::Serialize;

use crate::board::{Frame, Mark, Mood, Pace, Scene, Tone};
use crate::lesson::closed_squares;
use crate::rules::{BitBoard, Move, Ply};
use crate::skill::Skill;
use crate::words::{Message, msg};

/// One thing that the coach has to say about a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    pub kind: Kind,
    /// Spoken to whoever made the move.
    pub text: Message,
    pub proof: Proof,
    /// How much it mattered, in pawns. Habits and praise have none.
    pub cost: i32,
    pub skill: Option<Skill>,
}

/// What a finding is about. These names appear in JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    MissedMate,
    AllowsMate,
    Stalemate,
    LosesMaterial,
    MissedMaterial,
    AllowsMateInTwo,
    MissedMateInTwo,
    EarlyQueen,
    SamePiece,
    PiecesAtHome,
    KingInMiddle,
    Praise,
}

/// The moves or squares that show a finding to be true.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Proof {
    /// What can follow the move.
    Refutation(Vec<Move>),
    /// What could have been played in its place.
    Better(Vec<Move>),
    Squares(BitBoard),
}

/// More than any loss of material that leaves a game worth playing.
pub const COST_OF_MATE: i32 = 12;

impl Finding {
    pub(super) fn remark(kind: Kind, text: Message, squares: BitBoard) -> Self {
        Self { kind, text, proof: Proof::Squares(squares), cost: 0, skill: None }
    }

    pub fn is_fault(&self) -> bool {
        self.cost > 0
    }

    pub fn mood(&self) -> Mood {
        match self.kind {
            _ if self.is_fault() => Mood::Miss,
            Kind::Praise => Mood::Success,
            _ => Mood::Hint,
        }
    }

    pub fn title(&self) -> Message {
        match self.kind {
            Kind::MissedMate | Kind::MissedMateInTwo => msg!("kind-missed-mate"),
            Kind::AllowsMate | Kind::AllowsMateInTwo => msg!("kind-allows-mate"),
            Kind::Stalemate => msg!("kind-stalemate"),
            Kind::LosesMaterial => msg!("kind-loses-material"),
            Kind::MissedMaterial => msg!("kind-missed-material"),
            Kind::EarlyQueen | Kind::SamePiece | Kind::PiecesAtHome | Kind::KingInMiddle => {
                msg!("kind-habit")
            }
            Kind::Praise => msg!("kind-praise"),
        }
    }

    /// The move, and then the proof played out.
    pub fn frames(&self, ply: Ply) -> Vec<Frame> {
        let moved = Scene::after(&ply.before, ply.played).frame(Pace::Follow);
        match &self.proof {
            Proof::Refutation(line) => {
                [vec![moved], Frame::of_line(ply.after(), line, Tone::Danger)].concat()
            }
            Proof::Better(line) => {
                let arrow = line.first().map(|&better| Mark::of_move(better, Tone::Guide));
                let back = Scene::of(&ply.before).marked(arrow).frame(Pace::Follow);
                [vec![moved, back], Frame::of_line(ply.before, line, Tone::Guide)].concat()
            }
            Proof::Squares(_) => Vec::new(),
        }
    }

    /// What stays on the board after the move.
    pub fn marks(&self, ply: Ply) -> Vec<Mark> {
        let arrow = |line: &[Move], tone| {
            line.iter().take(1).map(|&first| Mark::of_move(first, tone)).collect()
        };
        match &self.proof {
            _ if self.kind == Kind::Stalemate => closed_squares(&ply.after()).collect(),
            Proof::Refutation(line) => arrow(line, Tone::Danger),
            Proof::Better(line) => arrow(line, Tone::Guide),
            Proof::Squares(squares) => {
                squares.iter().map(|square| Mark::Ring(square, Tone::Guide)).collect()
            }
        }
    }
}

impl Proof {
    pub fn line(&self) -> &[Move] {
        match self {
            Self::Refutation(line) | Self::Better(line) => line,
            Self::Squares(_) => &[],
        }
    }
}
