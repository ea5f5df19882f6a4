use std::cmp::Reverse;

use super::budget::{Budget, Exhausted};
use super::{Aim, Endgame, PawnEnding, forced, route};
use crate::rules::{BitBoard, Move, Ply, Position, distance};
use crate::words::Message;

const SEARCHED_MATES: usize = 2;

/// What the side to move must achieve, how soon, and against whom.
///
/// ```ignore
#[doc = include_str!("example.rs")]
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub goal: Goal,
    /// The most moves that the learner may take.
    pub within: Option<usize>,
    pub opponent: Opponent,
}

/// What counts as success in a [`Challenge`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Land on each of these squares, in any order.
    Stars(BitBoard),
    /// Make a move that meets the first aim and all the others.
    Aims(Aim, Vec<Aim>),
    /// Make any move but these.
    Avoid(Vec<Pitfall>),
    /// Play the learner's moves of the opponent's script, or any checkmate. Each of these
    /// plies is as good as the script's, and ends it too.
    Line(Vec<Ply>),
}

/// A bad move, with the reason and the replies that show it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pitfall {
    pub played: Move,
    pub reason: Message,
    pub refutation: Vec<Move>,
}

/// How the other side replies in a [`Challenge`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Opponent {
    /// Holds out as long as it can.
    Best,
    /// Never moves.
    Absent,
    /// Takes its replies from this line of both sides' moves, and its best where one is illegal.
    Scripted(Vec<Move>),
}

/// Where the learner is in a challenge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Situation {
    pub position: Position,
    /// The stars not yet collected.
    pub stars: BitBoard,
    pub moves_made: usize,
}

/// Whether a goal can still be reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outlook {
    /// `first` starts a shortest way, of `moves` moves.
    Solvable {
        first: Move,
        moves: usize,
    },
    Hopeless,
    /// The search ran out of budget.
    Unknown,
}

/// What follows from one of the learner's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Response {
    Solved,
    GoesOn {
        reply: Option<Move>,
        next: Situation,
        outlook: Outlook,
    },
    /// The goal is now out of reach, if need be thanks to `reply`.
    Fails {
        reply: Option<Move>,
    },
}

impl Goal {
    pub fn aims(&self) -> impl Iterator<Item = Aim> {
        let (first, others) = match self {
            Self::Stars(_) | Self::Avoid(_) | Self::Line(_) => (None, &[][..]),
            Self::Aims(first, others) => (Some(first), &others[..]),
        };
        first.into_iter().chain(others).copied()
    }

    pub fn pitfall(&self, played: Move) -> Option<&Pitfall> {
        let Self::Avoid(pitfalls) = self else { return None };
        pitfalls.iter().find(|pitfall| pitfall.played == played)
    }
}

impl Situation {
    /// After the learner's move, before any reply.
    pub fn after(self, played: Move) -> Self {
        Self {
            position: self.position.after(played),
            stars: self.stars - played.to.bitboard(),
            moves_made: self.moves_made + 1,
        }
    }

    /// After the opponent's reply, or after its turn is skipped, which a check forbids.
    pub fn answered(self, reply: Option<Move>) -> Option<Self> {
        let position = match reply {
            Some(reply) => self.position.after(reply),
            None => self.position.pass()?,
        };
        Some(Self { position, ..self })
    }
}

impl Challenge {
    /// Meeting these aims within so many moves, against the best replies.
    pub fn forcing(first: Aim, others: &[Aim], within: usize) -> Self {
        let goal = Goal::Aims(first, others.to_vec());
        Self { goal, within: Some(within), opponent: Opponent::Best }
    }

    /// Any one move but these, which are all wrong for one reason.
    pub fn avoiding(wrong: impl IntoIterator<Item = Move>, reason: Message) -> Self {
        let pitfall = |played| Pitfall { played, reason: reason.clone(), refutation: Vec::new() };
        Self {
            goal: Goal::Avoid(wrong.into_iter().map(pitfall).collect()),
            within: Some(1),
            opponent: Opponent::Best,
        }
    }

    pub fn start(&self, position: Position) -> Situation {
        let stars = if let Goal::Stars(stars) = self.goal { stars } else { BitBoard::EMPTY };
        Situation { position, stars, moves_made: 0 }
    }

    pub fn is_met(&self, situation: Situation, played: Move) -> bool {
        match self.goal {
            Goal::Stars(_) => situation.stars.is_subset(played.to.bitboard()),
            Goal::Line(ref others) => {
                let is_last =
                    self.moves_left(situation) == 1 && self.is_scripted(situation, played);
                let ply = Ply { before: situation.position, played };
                is_last || others.contains(&ply) || ply.after().is_checkmate()
            }
            Goal::Avoid(_) => self.goal.pitfall(played).is_none(),
            Goal::Aims(..) => {
                self.goal.aims().all(|aim| aim.is_met(Ply { before: situation.position, played }))
            }
        }
    }

    pub fn moves_left(&self, situation: Situation) -> usize {
        self.within.map_or(usize::MAX, |limit| limit.saturating_sub(situation.moves_made))
    }

    pub fn outlook(&self, situation: Situation) -> Outlook {
        self.search(situation, &mut Budget::full())
    }

    /// Judges a legal move of the learner's, and chooses the reply.
    pub fn respond(&self, situation: Situation, played: Move) -> Response {
        if self.is_met(situation, played) {
            return Response::Solved;
        } else if matches!(self.goal, Goal::Line(_)) && !self.is_scripted(situation, played) {
            return Response::Fails { reply: None };
        }
        let waiting = situation.after(played);
        let mut budget = Budget::full();
        let mut toughest = None;
        if self.moves_left(waiting) > 0 {
            // Of replies that hold out equally long, one that goes after the learner's piece looks best.
            let mut replies = self.replies(waiting);
            replies.sort_by_key(|reply| {
                reply.map(|m| (Reverse(m.captured), distance(m.to, played.to)))
            });
            for reply in replies {
                let Some(next) = waiting.answered(reply) else { break };
                let outlook = self.search(next, &mut budget);
                let delay = match outlook {
                    Outlook::Hopeless => return Response::Fails { reply },
                    Outlook::Solvable { moves, .. } => moves,
                    Outlook::Unknown => usize::MAX,
                };
                if toughest.is_none_or(|(longest, _)| delay > longest) {
                    toughest = Some((delay, Response::GoesOn { reply, next, outlook }));
                }
            }
        }
        toughest.map_or(Response::Fails { reply: None }, |(_, response)| response)
    }

    /// Every first move that is not taken back.
    pub fn answers(&self, position: Position) -> Vec<Move> {
        let (start, mut moves) = (self.start(position), position.legal_moves());
        moves.retain(|&played| !matches!(self.respond(start, played), Response::Fails { .. }));
        moves
    }

    /// The learner's moves, the author's own first, so that hints follow the story of a script.
    pub(super) fn candidates(&self, situation: Situation) -> Vec<Move> {
        let mut moves = situation.position.legal_moves();
        if let Some(scripted) = self.scripted(2 * situation.moves_made, &moves) {
            moves.sort_by_key(|&candidate| candidate != scripted);
        }
        moves
    }

    /// What the opponent may do, big captures first, since those refute most plainly.
    pub(super) fn replies(&self, waiting: Situation) -> Vec<Option<Move>> {
        if self.opponent == Opponent::Absent {
            return vec![None];
        }
        let mut replies = waiting.position.legal_moves();
        if let Some(scripted) = self.scripted(2 * waiting.moves_made - 1, &replies) {
            return vec![Some(scripted)];
        }
        replies.sort_by_key(|reply| Reverse(reply.captured));
        replies.into_iter().map(Some).collect()
    }

    fn is_scripted(&self, situation: Situation, played: Move) -> bool {
        self.scripted(2 * situation.moves_made, &[played]).is_some()
    }

    /// The table that decides this, where the mate is too far off to search for.
    pub fn endgame(&self, situation: Situation) -> Option<Endgame> {
        Endgame::of(&situation.position)
            .filter(|_| self.is_plain_mate() && self.moves_left(situation) > SEARCHED_MATES)
    }

    /// The table that decides this, where a pawn is to be walked all the way.
    pub fn pawn_ending(&self, situation: Situation) -> Option<PawnEnding> {
        let is_a_walk = self.goal.aims().eq([Aim::Promote, Aim::KeepTheWin]);
        PawnEnding::of(&situation.position).filter(|_| is_a_walk && self.opponent == Opponent::Best)
    }

    pub(super) fn is_plain_mate(&self) -> bool {
        self.goal.aims().eq([Aim::Checkmate]) && self.opponent == Opponent::Best
    }

    fn scripted(&self, ply: usize, legal: &[Move]) -> Option<Move> {
        let Opponent::Scripted(line) = &self.opponent else { return None };
        let written = line.get(ply)?;
        legal.iter().copied().find(|m| m.attempt() == written.attempt())
    }

    fn search(&self, situation: Situation, budget: &mut Budget) -> Outlook {
        let (position, moves_left) = (situation.position, self.moves_left(situation));
        let is_unarmed = self.goal.aims().any(|aim| aim == Aim::Checkmate)
            && position.placement().has_too_little_to_mate();
        let shortest = match self.opponent {
            _ if matches!(self.goal, Goal::Line(_)) => {
                Ok(self.candidates(situation).first().map(|&first| (first, moves_left)))
            }
            _ if is_unarmed => Ok(None),
            _ if let Some(endgame) = self.endgame(situation) => {
                Ok(endgame.shortest().filter(|&(_, moves)| moves <= moves_left))
            }
            _ if let Some(ending) = self.pawn_ending(situation) => {
                Ok(ending.shortest().filter(|&(_, moves)| moves <= moves_left))
            }
            _ if self.goal.aims().any(|aim| aim == Aim::KeepTheWin)
                && PawnEnding::of(&position).is_none() =>
            {
                Ok(None)
            }
            Opponent::Absent => route::shortest(self, situation, budget),
            _ => forced::shortest(self, situation, budget),
        };
        match shortest {
            Ok(Some((first, moves))) => Outlook::Solvable { first, moves },
            Ok(None) => Outlook::Hopeless,
            Err(Exhausted) => Outlook::Unknown,
        }
    }
}
