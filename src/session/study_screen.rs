//! A game that is gone over with the coach: the learner's own, or one that they brought.

use super::{BoardAction, Event, Journal};
use crate::board::{BoardView, Feedback, Look, Scene};
use crate::coach::{Finding, Moment, PuzzleMaker, Review};
use crate::pgn::Record;
use crate::play::Match;
use crate::progress::{GameId, Key};
use crate::rules::{Color, Game, Ply};
use crate::words::{Message, msg};

/// A game that is being gone over with the coach.
pub struct StudyScreen {
    pub title: Message,
    pub summary: Message,
    pub review: Review,
    /// Whose moves are being looked at.
    pub side: Color,
    /// The plies played to reach the position on the board.
    pub cursor: usize,
    pub origin: Origin,
}

/// Where a studied game came from.
pub enum Origin {
    /// With the learner's side, unless two people played.
    Kept {
        id: GameId,
        learner: Option<Color>,
    },
    Brought,
}

impl StudyScreen {
    pub(super) fn of_match(id: GameId, game: &Match) -> Self {
        let learner = game.terms.players.learner();
        Self::new(game.game().clone(), game.title(), game.summary(), Origin::Kept { id, learner })
    }

    pub(super) fn of_record(record: &Record) -> Self {
        Self::new(record.game(), record.title(), record.summary(), Origin::Brought)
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

    pub(super) fn board(&self) -> BoardView {
        let marks =
            self.latest_finding().map(|(ply, finding)| finding.marks(ply)).unwrap_or_default();
        let scene = Scene::at(self.review.game(), self.cursor).marked(marks);
        BoardView::new(scene, Look::from(self.side), None)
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
        let game = match &self.origin {
            Origin::Kept { id, .. } => id.clone(),
            Origin::Brought => GameId::brought(),
        };
        let id = Key::Move(game, moment.index + 1).to_string();
        Some(PuzzleMaker::new(id, self.review.game(), moment))
    }

    pub(super) fn browse(&mut self, plies: usize) {
        self.cursor = plies.min(self.review.game().plies().len());
    }

    pub(super) fn act_on_board(&mut self, action: BoardAction) -> Vec<Event> {
        match action {
            BoardAction::Flip if !self.is_one_sided() => {
                self.side = !self.side;
                vec![Event::Played(Vec::new())]
            }
            BoardAction::Replay => {
                let frames = self.latest_finding().map(|(ply, finding)| finding.frames(ply));
                vec![Event::Played(frames.unwrap_or_default())]
            }
            BoardAction::Input(_)
            | BoardAction::Hint
            | BoardAction::ShowMe
            | BoardAction::Undo
            | BoardAction::Restart
            | BoardAction::Flip => Vec::new(),
        }
    }

    /// When the last move has been examined, the learner's worst moments go to their review.
    pub(super) fn work(&mut self, journal: &mut Journal) {
        self.review.work();
        let moments = self.moments();
        if let Some(first) =
            moments.first().filter(|_| self.cursor == self.review.game().plies().len())
        {
            self.cursor = first.index + 1;
        }
        if let Origin::Kept { id, learner: Some(_) } = &self.origin {
            for Moment { index, ply, finding } in moments {
                journal.note_mistake(Key::Move(id.clone(), index + 1), ply.played, finding.skill);
            }
        }
    }

    fn latest_finding(&self) -> Option<(Ply, &Finding)> {
        self.finding(self.cursor.checked_sub(1)?)
    }
}
