//! A step on the board, in a lesson or in a round of drills.

use super::round::Answer;
use super::tally::Tally;
use super::{BoardAction, Event, Journal, Mode, Round, Tab};
use crate::board::{BoardView, Flip};
use crate::lesson::{Audience, Lesson, Runner, Standing, Step};
use crate::progress::{EntryKind, Key};
use crate::words::{Message, msg};

/// A step that is being worked at, and where it belongs.
pub struct StepScreen {
    pub place: Place,
    pub runner: Runner,
    /// The learner has paused for long.
    pub has_lingered: bool,
    tally: Tally,
    flip: Flip,
}

/// What a step is a part of.
pub enum Place {
    Lesson(Box<Lesson>, usize),
    /// With the drill's index in the round.
    Round(Round, usize),
    /// A mistake that is played again, with the title of its game.
    Mistake {
        game: Message,
    },
}

impl StepScreen {
    pub(super) fn begin(step: Step, place: Place) -> (Box<Self>, Vec<Event>) {
        let mut runner = Runner::new(step);
        let events = vec![Event::BoardBegan, Event::Played(runner.take_frames())];
        (
            Box::new(Self {
                place,
                runner,
                has_lingered: false,
                tally: Tally::default(),
                flip: Flip::default(),
            }),
            events,
        )
    }

    pub(super) fn board(&self) -> BoardView {
        let controls =
            (self.runner.standing() == Standing::Working).then(|| self.runner.controls());
        let look = self.flip.apply(self.runner.step().look);
        let spotlight = self.runner.last_move().map(|attempt| attempt.to);
        BoardView { scene: self.runner.scene(), look, controls, spotlight }
    }

    pub fn tab(&self) -> Tab {
        match self.place {
            Place::Lesson(..) => Tab::Learn,
            Place::Round(ref round, _) => round.plan.tab(),
            Place::Mistake { .. } => Tab::Play,
        }
    }

    pub fn is_timed(&self) -> bool {
        self.round().is_some_and(|round| round.seconds_left().is_some())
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
            Place::Round(round, _) => round.title(),
            Place::Mistake { .. } => msg!("moment-again"),
        }
    }

    /// How far along this is. Its title says so in a few letters.
    pub fn count(&self) -> Message {
        match &self.place {
            Place::Lesson(lesson, index) => {
                msg!("count-steps", step = index + 1, steps = lesson.steps.len())
            }
            Place::Mistake { .. } => {
                msg!("count-move", number = self.runner.step().game.position().move_number())
            }
            Place::Round(round, index) => {
                let (score, best) = (round.score(), round.best_before.max(round.score()));
                match (round.length, round.seconds_left()) {
                    (Some(length), _) if round.is_exam() => {
                        msg!("count-questions", step = index + 1, steps = length)
                    }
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
    pub fn why_no_help(&self) -> Option<Message> {
        // A young child is never left stuck. In an exam, help only costs the question.
        let round = self.round().filter(|round| round.audience() == Audience::Reader)?;
        let in_a_streak = round.plan.mode() == Mode::Streak && self.tally.is_clean();
        round
            .is_exam()
            .then(|| msg!("exam-no-hints"))
            .or(in_a_streak.then(|| Mode::Streak.summary()))
    }

    /// Whether this drill has its place among the round's answers.
    pub(super) fn is_judged(&self) -> bool {
        matches!(&self.place, Place::Round(round, index) if round.answers.len() > *index)
    }

    /// Whether a mistake or a hint has already cost this drill its tick.
    pub fn is_spoilt(&self) -> bool {
        !self.tally.is_clean()
    }

    pub(super) fn spoil(&mut self) {
        self.tally.note_help();
    }

    /// Notes how the step is being left.
    pub(super) fn note_leaving(&mut self, journal: &mut Journal) {
        let kind = match self.runner.standing() {
            _ if self.is_judged() => return,
            Standing::Watching => EntryKind::Read,
            Standing::Working => EntryKind::Skipped,
            Standing::Solved(_) => return,
        };
        let step = self.runner.step();
        // Paging past what was solved on another day shows no weakness.
        let is_unsolved = kind == EntryKind::Skipped && journal.log().stars(step).is_none();
        journal.record(Key::of(step), step.skill.filter(|_| is_unsolved), kind);
        self.judge(false, journal);
    }

    pub(super) fn act_on_board(
        &mut self,
        action: BoardAction,
        journal: &mut Journal,
    ) -> Vec<Event> {
        let mut outcome = None;
        let wants_help = matches!(action, BoardAction::Hint | BoardAction::ShowMe);
        if wants_help && self.why_no_help().is_some() {
            return Vec::new();
        } else if wants_help && !self.tally.is_solved() {
            // In a lesson hints are free. In a round one costs the tick, so the review must know.
            let is_setback =
                action == BoardAction::ShowMe || (self.round().is_some() && self.tally.is_clean());
            if is_setback && self.runner.standing() == Standing::Working && !self.is_judged() {
                let step = self.runner.step();
                journal.record(Key::of(step), step.skill, EntryKind::Helped);
            }
            self.tally.note_help();
        }
        match action {
            BoardAction::Input(input) => {
                let before = self.runner.last_move();
                outcome = self.runner.input(input);
                if let Some(played) =
                    self.runner.last_move().filter(|&played| Some(played) != before)
                {
                    self.tally.note_move(played, &Key::of(self.runner.step()), journal);
                }
            }
            BoardAction::Hint => self.runner.hint(),
            BoardAction::ShowMe => self.runner.show_me(),
            BoardAction::Undo => self.runner.undo(),
            BoardAction::Restart => self.runner.restart(),
            BoardAction::Replay => self.runner.replay(),
            BoardAction::Touch(_) => return Vec::new(),
            BoardAction::Flip => {
                self.flip.toggle();
                return Vec::new();
            }
        }
        // A drill counts once, however often it is played over.
        if let Some(outcome) = outcome.filter(|_| !self.is_judged()) {
            let step = self.runner.step();
            self.tally.note(outcome, &Key::of(step), step.skill, journal);
            if self.tally.is_solved() {
                self.judge(self.tally.is_clean(), journal);
            }
        }
        [Event::Played(self.runner.take_frames())]
            .into_iter()
            .chain(outcome.map(Event::Judged))
            .collect()
    }

    fn judge(&mut self, is_right: bool, journal: &mut Journal) {
        if let Place::Round(round, _) = &mut self.place {
            round.judge(Answer { step: self.runner.step().clone(), is_right }, journal);
        }
    }
}
