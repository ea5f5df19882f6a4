use serde::Serialize;

use crate::board::{Frame, Mark, Mood, Pace, Scene, Tone};
use crate::idea::Idea;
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
    /// What the proof shows, or what was praised.
    pub idea: Option<Idea>,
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
    AllowsMateInThree,
    MissedMateInThree,
    EarlyQueen,
    SamePiece,
    PiecesAtHome,
    KingInMiddle,
    ChasingKing,
    PassedPawn,
    TradeWhenAhead,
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
    pub(super) fn new(kind: Kind, text: Message, proof: Proof) -> Self {
        Self { kind, text, proof, cost: 0, skill: None, idea: None }
    }

    /// Whether both are about one chance or one danger.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        let gist =
            |it: &Self| (it.kind, it.proof.line().first().map(|first| (first.to, first.captured)));
        gist(self) == gist(other)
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
            Kind::MissedMate | Kind::MissedMateInTwo | Kind::MissedMateInThree => {
                msg!("kind-missed-mate")
            }
            Kind::AllowsMate | Kind::AllowsMateInTwo | Kind::AllowsMateInThree => {
                msg!("kind-allows-mate")
            }
            Kind::Stalemate => msg!("kind-stalemate"),
            Kind::LosesMaterial => msg!("kind-loses-material"),
            Kind::MissedMaterial => msg!("kind-missed-material"),
            Kind::EarlyQueen
            | Kind::SamePiece
            | Kind::PiecesAtHome
            | Kind::KingInMiddle
            | Kind::ChasingKing
            | Kind::PassedPawn
            | Kind::TradeWhenAhead => {
                msg!("kind-habit")
            }
            Kind::Praise => msg!("kind-praise"),
        }
    }

    /// The move, and then the proof played out.
    pub fn frames(&self, ply: Ply) -> Vec<Frame> {
        let (Some(idea), true) = (&self.idea, self.is_fault()) else { return Vec::new() };
        let moved = Scene::after(&ply.before, ply.played).frame(Pace::Follow);
        if idea.winner() != ply.mover() {
            return [vec![moved], idea.frames(Tone::Danger)].concat();
        }
        let arrow = Mark::of_move(idea.first().played, Tone::Guide);
        let back = Scene::of(&ply.before).marked([arrow]).frame(Pace::Follow);
        [vec![moved, back], idea.frames(Tone::Guide)].concat()
    }

    /// What stays on the board after the move.
    pub fn marks(&self, ply: Ply) -> Vec<Mark> {
        match &self.proof {
            _ if self.kind == Kind::Stalemate => closed_squares(&ply.after()).collect(),
            Proof::Refutation(_) => {
                self.idea.iter().flat_map(|it| it.marks(Tone::Danger)).collect()
            }
            Proof::Better(line) => {
                line.iter().take(1).map(|&first| Mark::of_move(first, Tone::Guide)).collect()
            }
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
