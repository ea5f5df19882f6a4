//! A game that is gone over with the coach: the learner's own, or one that they brought.

use super::{BoardAction, Event, Journal};
use crate::board::{BoardView, Feedback, Look, Scene};
use crate::coach::{Moment, PuzzleMaker, Review};
use crate::pgn::Record;
use crate::play::Match;
use crate::progress::{GameId, Key};
use crate::rules::{Color, Game};
use crate::words::{Message, msg};

/// A game that is being gone over with the coach.
pub struct StudyScreen {
    pub title: Message,
    pub summary: Message,
    pub review: Review,
    /// Whose moves are being looked at.
    pub side: Color,
    pub focus: Focus,
    pub origin: Origin,
}

/// What the board and the coach are showing.
#[derive(Clone, PartialEq, Eq)]
pub enum Focus {
    /// On the whole game, beside its last position.
    Verdict,
    /// The position after so many plies.
    After(usize),
    /// One of the mistakes that mattered most, which the game may no longer have.
    Mistake(Box<Moment>),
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
    /// Each of `taken_back` ends in a move that was taken back.
    pub(super) fn of_match(id: GameId, game: &Match, taken_back: Vec<Game>) -> Self {
        let learner = game.terms.learner();
        Self {
            title: game.title(),
            summary: game.summary(),
            review: Review::with_takebacks(game.game().clone(), taken_back),
            side: learner.unwrap_or(Color::White),
            focus: Focus::Verdict,
            origin: Origin::Kept { id, learner },
        }
    }

    pub(super) fn of_record(record: &Record, side: Color) -> Self {
        let (title, summary, review) =
            (record.title(), record.summary(), Review::new(record.game()));
        Self { title, summary, review, side, focus: Focus::Verdict, origin: Origin::Brought }
    }

    pub fn is_one_sided(&self) -> bool {
        matches!(self.origin, Origin::Kept { learner: Some(_), .. })
    }

    /// The game's plies that have been played to reach the position on the board.
    pub fn cursor(&self) -> usize {
        match &self.focus {
            Focus::Verdict => self.review.game().plies().len(),
            Focus::After(plies) => *plies,
            Focus::Mistake(moment) => moment.index + usize::from(!moment.was_taken_back),
        }
    }

    pub fn moments(&self) -> Vec<Moment> {
        if self.review.is_done() { self.review.moments(self.side) } else { Vec::new() }
    }

    /// The coach's word on a ply, if that is a move of the side being looked at.
    pub fn moment_at(&self, index: usize) -> Option<Moment> {
        self.review.moment_at(index).filter(|moment| moment.ply.mover() == self.side)
    }

    /// About the move that led to the position on the board.
    pub fn feedback(&self) -> Option<Feedback> {
        let Moment { ply, finding, was_taken_back, .. } = self.moment()?;
        let title =
            msg!("titled", title = Message::Notation(ply.numbered()), body = finding.title());
        let body = finding.text.clone().then(was_taken_back.then(|| msg!("study-taken-back")));
        Some(Feedback { mood: finding.mood(), title: Some(title), body })
    }

    pub(super) fn board(&self) -> BoardView {
        let scene = match self.moment() {
            Some(Moment { ply, finding, .. }) => {
                Scene::after(&ply.before, ply.played).marked(finding.marks(ply))
            }
            None => Scene::at(self.review.game(), self.cursor()),
        };
        BoardView::new(scene, Look::from(self.side), None)
    }

    /// Where the move that led here was one.
    pub fn mistake(&self) -> Option<Moment> {
        self.moment().filter(|moment| moment.finding.is_fault())
    }

    /// After the last comes the verdict.
    pub(super) fn go_to_next_moment(&mut self) {
        let (moments, current) = (self.moments(), self.mistake());
        let listed = moments.iter().position(|moment| Some(moment) == current.as_ref());
        let later = || moments.iter().take_while(|moment| moment.index < self.cursor()).count();
        self.show_moment(listed.map_or_else(later, |place| place + 1));
    }

    pub(super) fn show_moment(&mut self, place: usize) {
        let moment = self.moments().into_iter().nth(place);
        self.focus = moment.map_or(Focus::Verdict, |moment| Focus::Mistake(Box::new(moment)));
    }

    pub(super) fn puzzle(&self) -> Option<PuzzleMaker> {
        let moment = self.mistake()?;
        let game = match &self.origin {
            Origin::Kept { id, .. } => id.clone(),
            Origin::Brought => GameId::brought(),
        };
        Some(PuzzleMaker::new(Key::Move(game, moment.index + 1).to_string(), moment))
    }

    pub(super) fn browse(&mut self, plies: usize) {
        self.focus = Focus::After(plies.min(self.review.game().plies().len()));
    }

    pub(super) fn act_on_board(&mut self, action: BoardAction) -> Vec<Event> {
        match action {
            BoardAction::Flip if !self.is_one_sided() => {
                self.side = !self.side;
                if let Focus::Mistake(_) = self.focus {
                    self.focus = Focus::Verdict;
                }
                vec![Event::Played(Vec::new())]
            }
            BoardAction::Replay => {
                let frames = self.moment().map(|moment| moment.finding.frames(moment.ply));
                vec![Event::Played(frames.unwrap_or_default())]
            }
            BoardAction::Input(_)
            | BoardAction::Touch(_)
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
        if let Origin::Kept { id, learner: Some(_) } = &self.origin {
            for Moment { index, ply, finding, .. } in self.moments() {
                journal.note_mistake(Key::Move(id.clone(), index + 1), ply.played, finding.skill);
            }
        }
    }

    fn moment(&self) -> Option<Moment> {
        match &self.focus {
            Focus::Verdict => None,
            Focus::After(plies) => self.moment_at(plies.checked_sub(1)?),
            Focus::Mistake(moment) => Some(Moment::clone(moment)),
        }
    }
}
