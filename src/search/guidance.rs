//! The move that hints and "Show me" lead to.

use super::{Aim, Breadth, Challenge, Goal, Limit, Method, Opponent, Outlook, Response};
use super::{Scale, Search, Situation};
use crate::rules::Move;

const GUESS: Limit = Limit { plies: 6, captures: 8, nodes: 20_000, breadth: Breadth::Selective };
/// Guesses may never reach the goal.
pub const MOST_MOVES_SHOWN: usize = 100;

impl Challenge {
    /// The taught way to this goal, where there is one.
    pub fn method(&self, situation: Situation) -> Option<Method> {
        Method::of(&situation.position).filter(|_| self.is_plain_mate())
    }

    /// By the method where that is in time, or else the quickest. Where the goal is too far off to
    /// prove, it is a move in the right direction.
    pub fn next_move(&self, situation: Situation, outlook: Outlook) -> Option<Move> {
        let taught = self.method(situation).and_then(|it| it.next_move(self.moves_left(situation)));
        let works =
            |&played: &Move| !matches!(self.respond(situation, played), Response::Fails { .. });
        match outlook {
            Outlook::Solvable { first, .. } => taught.filter(works).or(Some(first)),
            Outlook::Unknown => taught.or_else(|| self.guess(situation)),
            Outlook::Hopeless => None,
        }
    }

    /// A shortest way to the goal, replies included.
    pub fn solution(&self, start: Situation) -> Option<Vec<Move>> {
        self.follow(start, |_, outlook| match outlook {
            Outlook::Solvable { first, .. } => Some(first),
            Outlook::Hopeless | Outlook::Unknown => None,
        })
    }

    /// The way that the hints lead, replies included.
    pub fn demonstration(&self, start: Situation) -> Option<Vec<Move>> {
        self.follow(start, |situation, outlook| self.next_move(situation, outlook))
    }

    fn follow(
        &self,
        mut situation: Situation,
        choose: impl Fn(Situation, Outlook) -> Option<Move>,
    ) -> Option<Vec<Move>> {
        let (mut line, mut outlook) = (Vec::new(), self.outlook(situation));
        for _ in 0..MOST_MOVES_SHOWN {
            let played = choose(situation, outlook)?;
            line.push(played);
            match self.respond(situation, played) {
                Response::Solved => return Some(line),
                Response::Fails { .. } => return None,
                Response::GoesOn { reply, next, outlook: then } => {
                    line.extend(reply);
                    (situation, outlook) = (next, then);
                }
            }
        }
        None
    }

    fn guess(&self, situation: Situation) -> Option<Move> {
        let position = situation.position;
        if self.opponent != Opponent::Absent {
            let scale = Scale::sober(position.placement());
            let search = Search::new(position, position.legal_moves(), scale, GUESS);
            return search.finish().moves.first().copied();
        }
        // The nearest star or capture is a small enough goal to search for.
        let capture = situation.stars.is_empty().then_some(Goal::Aims(Aim::Capture, Vec::new()));
        let to_star = |star| Goal::Aims(Aim::MoveTo(star), Vec::new());
        let way = |goal| match (Self { goal, within: None, ..self.clone() }).outlook(situation) {
            Outlook::Solvable { first, moves } => Some((moves, first)),
            Outlook::Hopeless | Outlook::Unknown => None,
        };
        let goals = situation.stars.into_iter().map(to_star).chain(capture);
        goals.filter_map(way).min_by_key(|&(moves, _)| moves).map(|(_, first)| first)
    }
}
