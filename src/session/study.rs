//! A game that is gone over with the coach: the learner's own, or one that they brought.

use super::{Action, Board, Event, Journal, Menu};
use crate::board::{Feedback, Look, Scene};
use crate::coach::{Finding, Moment, PuzzleMaker, Review};
use crate::pgn::Record;
use crate::play::Match;
use crate::progress::Timestamp;
use crate::rules::{Color, Game, Ply};
use crate::words::{Message, msg};

pub struct Study {
    pub title: Message,
    pub summary: Message,
    pub review: Review,
    /// Whose moves are being looked at.
    pub side: Color,
    /// The plies played to reach the position on the board.
    pub cursor: usize,
    pub origin: Origin,
}

pub enum Origin {
    /// With the learner's side, unless two people played.
    Kept { id: String, learner: Option<Color> },
    /// With the list that it was chosen from.
    Brought(Menu),
}

/// What a mistake at this ply of a game, counted from 0, is logged under.
pub(super) fn moment_id(game: &str, index: usize) -> String {
    format!("{game}/{}", index + 1)
}

impl Study {
    pub(super) fn of_match(id: String, game: &Match) -> Self {
        let learner = game.terms.players.learner();
        Self::new(game.game().clone(), game.title(), game.summary(), Origin::Kept { id, learner })
    }

    pub(super) fn of_record(record: &Record, list: Menu) -> Self {
        Self::new(record.game(), record.title(), record.summary(), Origin::Brought(list))
    }

    fn new(game: Game, title: Message, summary: Message, origin: Origin) -> Self {
        let side =
            if let Origin::Kept { learner: Some(side), .. } = origin { side } else { Color::White };
        Self { title, summary, side, cursor: game.plies().len(), review: Review::new(game), origin }
    }

    pub fn is_one_sided(&self) -> bool {
        matches!(self.origin, Origin::Kept { learner: Some(_), .. })
    }

    pub fn moments(&self) -> Vec<Moment> {
        if self.review.is_done() { self.review.moments(self.side) } else { Vec::new() }
    }

    /// The coach's main finding about a ply, if that is a move of the side being looked at.
    pub fn finding(&self, index: usize) -> Option<(Ply, &Finding)> {
        let ply = self.review.game().plies().get(index).filter(|ply| ply.mover() == self.side)?;
        Some((*ply, self.review.findings().get(index)?.first()?))
    }

    /// About the move that led to the position on the board.
    pub fn feedback(&self) -> Option<Feedback> {
        let (ply, finding) = self.latest_finding()?;
        let title =
            msg!("titled", title = Message::Notation(ply.numbered()), body = finding.title());
        Some(Feedback { mood: finding.mood(), title: Some(title), body: finding.text.clone() })
    }

    pub(super) fn board(&self) -> Board {
        let marks =
            self.latest_finding().map(|(ply, finding)| finding.marks(ply)).unwrap_or_default();
        Board {
            scene: Scene::at(self.review.game(), self.cursor).marked(marks),
            look: Look::from(self.side),
            controls: None,
        }
    }

    /// Where the move that led here was a mistake.
    pub fn moment(&self) -> Option<Moment> {
        let (ply, finding) = self.latest_finding().filter(|(_, finding)| finding.is_fault())?;
        Some(Moment { index: self.cursor - 1, ply, finding: finding.clone() })
    }

    pub(super) fn go_to_next_moment(&mut self) {
        let later = self
            .moments()
            .into_iter()
            .map(|moment| moment.index + 1)
            .filter(|&plies| plies > self.cursor);
        self.cursor = later.min().unwrap_or(self.cursor);
    }

    pub(super) fn puzzle(&self) -> Option<PuzzleMaker> {
        let moment = self.moment()?;
        let game = if let Origin::Kept { id, .. } = &self.origin { id } else { "game:brought" };
        Some(PuzzleMaker::new(moment_id(game, moment.index), self.review.game(), moment))
    }

    pub(super) fn act(&mut self, action: Action) -> Vec<Event> {
        match action {
            Action::GoTo(plies) => self.cursor = plies.min(self.review.game().plies().len()),
            Action::Flip if !self.is_one_sided() => self.side = !self.side,
            Action::Replay => {
                let frames = self.latest_finding().map(|(ply, finding)| finding.frames(ply));
                return vec![Event::Played(frames.unwrap_or_default())];
            }
            _ => return Vec::new(),
        }
        vec![Event::Played(Vec::new())]
    }

    /// When the last move has been examined, the learner's worst moments go to their review.
    pub(super) fn work(&mut self, journal: &mut Journal, now: Timestamp) {
        self.review.work();
        let moments = self.moments();
        if let Some(first) =
            moments.first().filter(|_| self.cursor == self.review.game().plies().len())
        {
            self.cursor = first.index + 1;
        }
        if let Origin::Kept { id, learner: Some(_) } = &self.origin {
            for Moment { index, ply, finding } in moments {
                journal.note_mistake(&moment_id(id, index), ply.played, finding.skill, now);
            }
        }
    }

    fn latest_finding(&self) -> Option<(Ply, &Finding)> {
        self.finding(self.cursor.checked_sub(1)?)
    }
}
