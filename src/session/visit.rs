//! A step on the board, in a lesson or in a round of drills.

use super::round::Answer;
use super::tally::Tally;
use super::{Action, Board, Event, Journal, Mode, Round, Study};
use crate::board::Look;
use crate::lesson::{Lesson, Runner, Standing, Step};
use crate::progress::{EntryKind, Timestamp};
use crate::rules::Color;
use crate::words::{Message, msg};

pub struct Visit {
    pub place: Place,
    pub runner: Runner,
    tally: Tally,
    is_flipped: bool,
}

pub enum Place {
    Lesson(Box<Lesson>, usize),
    /// With the drill's index in the round.
    Round(Round, usize),
    /// A mistake from a game, played again.
    Moment(Box<Study>),
}

impl Visit {
    pub(super) fn begin(step: Step, place: Place) -> (Box<Self>, Vec<Event>) {
        let mut runner = Runner::new(step);
        let events = vec![Event::StepBegan, Event::Played(runner.take_frames())];
        (Box::new(Self { place, runner, tally: Tally::default(), is_flipped: false }), events)
    }

    pub(super) fn board(&self) -> Board {
        let controls =
            (self.runner.standing() == Standing::Working).then(|| self.runner.controls());
        Board {
            scene: self.runner.scene(),
            look: Look { orientation: self.view(), ..self.runner.step().look },
            controls,
        }
    }

    /// The side at the bottom of the board.
    pub fn view(&self) -> Color {
        let usual = self.runner.step().look.orientation;
        if self.is_flipped { !usual } else { usual }
    }

    pub fn round(&self) -> Option<&Round> {
        if let Place::Round(round, _) = &self.place { Some(round) } else { None }
    }

    pub(super) fn round_mut(&mut self) -> Option<&mut Round> {
        if let Place::Round(round, _) = &mut self.place { Some(round) } else { None }
    }

    pub fn title(&self) -> Message {
        match &self.place {
            Place::Lesson(lesson, _) => lesson.title.clone(),
            Place::Round(round, _) => round.plan.title(),
            Place::Moment(_) => msg!("moment-again"),
        }
    }

    /// How far along this is. Its title says so in a few letters.
    pub fn count(&self) -> Message {
        match &self.place {
            Place::Lesson(lesson, index) => {
                msg!("count-steps", step = index + 1, steps = lesson.steps.len())
            }
            Place::Moment(_) => {
                msg!("count-move", number = self.runner.step().game.position().move_number())
            }
            Place::Round(round, index) => {
                let (score, best) = (round.score(), round.best_before.max(round.score()));
                match (round.length, round.seconds_left()) {
                    (Some(length), _) => msg!("count-drills", step = index + 1, steps = length),
                    (_, Some(seconds)) => msg!("count-timed", seconds = seconds, score = score),
                    _ if round.plan.mode() == Mode::Streak => {
                        msg!("count-streak", score = score, best = best)
                    }
                    _ => msg!("count-endless", score = score, count = round.answers.len()),
                }
            }
        }
    }

    /// In a streak, help would end it, so it is offered only once a mistake has done that.
    pub fn offers_help(&self) -> bool {
        self.round().is_none_or(|round| round.plan.mode() != Mode::Streak || !self.tally.is_clean())
    }

    /// Whether this drill has its place among the round's answers.
    pub(super) fn is_judged(&self) -> bool {
        matches!(&self.place, Place::Round(round, index) if round.answers.len() > *index)
    }

    /// Whether a mistake or a hint has already cost this drill its tick.
    pub fn is_spoilt(&self) -> bool {
        !self.tally.is_clean()
    }

    /// Notes how the step is being left.
    pub(super) fn leave(&mut self, journal: &mut Journal, now: Timestamp) {
        let kind = match self.runner.standing() {
            _ if self.is_judged() => return,
            Standing::Watching => EntryKind::Read,
            Standing::Working => EntryKind::Skipped,
            Standing::Solved(_) => return,
        };
        journal.record(&self.runner.step().id, None, kind, now);
        self.judge(false, journal, now);
    }

    pub(super) fn act(
        &mut self,
        action: Action,
        journal: &mut Journal,
        now: Timestamp,
    ) -> Vec<Event> {
        let mut outcome = None;
        let wants_help = matches!(action, Action::Hint | Action::ShowMe);
        if wants_help && !self.offers_help() {
            return Vec::new();
        } else if wants_help && !self.tally.is_solved() {
            self.tally.note_help();
        }
        match action {
            Action::Input(input) => {
                let before = self.runner.last_move();
                outcome = self.runner.input(input);
                if let Some(played) =
                    self.runner.last_move().filter(|&played| Some(played) != before)
                {
                    self.tally.note_move(played, &self.runner.step().id, journal, now);
                }
            }
            Action::Hint => self.runner.hint(),
            Action::ShowMe => self.runner.show_me(),
            Action::Undo => self.runner.undo(),
            Action::Restart => self.runner.restart(),
            Action::Replay => self.runner.replay(),
            Action::Flip => {
                self.is_flipped = !self.is_flipped;
                return Vec::new();
            }
            _ => return Vec::new(),
        }
        // A drill counts once, however often it is played over.
        if let Some(outcome) = outcome.filter(|_| !self.is_judged()) {
            let step = self.runner.step();
            self.tally.note(outcome, &step.id, step.skill, journal, now);
            if self.tally.is_solved() {
                self.judge(self.tally.is_clean(), journal, now);
            }
        }
        [Event::Played(self.runner.take_frames())]
            .into_iter()
            .chain(outcome.map(Event::Judged))
            .collect()
    }

    fn judge(&mut self, is_right: bool, journal: &mut Journal, now: Timestamp) {
        if let Place::Round(round, _) = &mut self.place {
            round.judge(Answer { step: self.runner.step().clone(), is_right }, journal, now);
        }
    }
}
