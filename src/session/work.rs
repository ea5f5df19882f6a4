//! What is too slow to do within an action, done in slices.

use std::mem;
use std::pin::Pin;

use super::stops::Preparation;
use super::{Action, Event, Exercise, Place, Round, Screen, Session};
use crate::class::ReportReader;
use crate::coach::PuzzleMaker;
use crate::pausing::resume;
use crate::pgn::{Fault, Reader, Record};
use crate::progress::Timestamp;
use crate::rules::Game;
use crate::worksheet::SheetMaker;

/// In plies. Its review is over within a few frames.
const SHORT_GAME: usize = 20;

/// What [`Session::work`] is making. The screen stays as it is until that is ready.
pub enum Wait {
    FirstDrill(Round),
    NextDrill,
    Games(Reader, Vec<Result<Record, Fault>>),
    Puzzle(Box<PuzzleMaker>),
    Chance(Box<Preparation>),
    Sheet(Box<SheetMaker>),
    Report(ReportReader),
    Proof(Pin<Box<dyn Future<Output = Exercise> + Send + Sync>>),
}

impl Session {
    /// Whether [`Self::work`] has anything to do.
    pub fn is_busy(&self) -> bool {
        let is_studying = matches!(self.screen(), Screen::Study(it) if !it.review.is_done());
        self.wait.is_some() || self.is_answering_a_move() || is_studying
    }

    /// A game whose review is all the work that there is, and long enough for another thread to do.
    /// It comes with a number that tells it from others. The last ply is left for [`Self::work`].
    pub fn long_review(&self) -> Option<(u64, &Game)> {
        let Screen::Study(study) = self.screen() else { return None };
        let (game, done) = (study.review.game(), study.review.findings().len());
        let is_long = game.plies().len() > SHORT_GAME && done + 1 < game.plies().len();
        (is_long && self.wait.is_none()).then(|| (self.stack.number(), game))
    }

    /// Whether the work is the coach's or the opponent's, which should wait until the move is seen.
    pub fn is_answering_a_move(&self) -> bool {
        matches!(self.screen(), Screen::Game(game) if game.is_busy())
    }

    /// Whether the board will soon take input that it would now ignore.
    pub fn is_about_to_listen(&self) -> bool {
        self.is_answering_a_move()
            || matches!(self.wait, Some(Wait::FirstDrill(_) | Wait::NextDrill | Wait::Chance(_)))
    }

    /// The part that is done and the whole, of work that is long enough to need a progress bar.
    pub(super) fn progress(&self) -> Option<(usize, usize)> {
        match (&self.wait, self.screen()) {
            (Some(Wait::Games(reader, _)), _) => Some(reader.progress()),
            (Some(Wait::Report(reader)), _) => Some(reader.progress()),
            (Some(Wait::Puzzle(maker)), _) => Some(maker.progress()),
            (_, Screen::Study(study)) if !study.review.is_done() => {
                Some((study.review.findings().len(), study.review.game().plies().len()))
            }
            _ => None,
        }
    }

    /// Does a millisecond or two of whatever is too slow to do within an action.
    pub fn work(&mut self) -> Vec<Event> {
        match (&mut self.wait, self.stack.top_mut()) {
            (Some(Wait::FirstDrill(round)), _) => {
                if let Some(step) = round.try_next(&self.journal)
                    && let Some(Wait::FirstDrill(round)) = self.wait.take()
                {
                    self.begin(step, Place::Round(round, 0));
                }
            }
            (Some(Wait::NextDrill), Screen::Step(screen)) => {
                if let Some(step) = screen.round_mut().and_then(|it| it.try_next(&self.journal))
                    && let Some(round) = self.take_round()
                {
                    let index = round.answers.len();
                    self.begin(step, Place::Round(round, index));
                }
            }
            (Some(Wait::Games(reader, games)), _) => match reader.next() {
                Some(game) => games.push(game),
                None => {
                    let games = mem::take(games);
                    self.list_brought(games);
                }
            },
            (Some(Wait::Puzzle(maker)), Screen::Study(study)) => {
                if let Some(step) = maker.work() {
                    let game = study.title.clone();
                    self.begin(step, Place::Mistake { game });
                }
            }
            (Some(Wait::Chance(preparation)), _) => {
                preparation.work().into_iter().for_each(|terms| self.start_game(terms));
            }
            (Some(Wait::Report(reader)), _) => {
                reader.work(2, &self.course).into_iter().for_each(|it| self.show_report(it));
            }
            (Some(Wait::Sheet(maker)), _) => {
                if let Some(sheet) = maker.work() {
                    (self.printer.preview, self.wait) = (Some(sheet), None);
                }
            }
            (Some(Wait::Proof(proof)), _) => {
                if let Some(exercise) = resume(proof.as_mut()) {
                    (self.editor.exercise, self.wait) = (Some(exercise), None);
                }
            }
            (_, Screen::Game(game)) => self.events.extend(game.work(&mut self.journal)),
            (_, Screen::Study(study)) if !study.review.is_done() => study.work(&mut self.journal),
            _ => {}
        }
        self.guard_classroom();
        mem::take(&mut self.events)
    }

    /// For a front end that can wait.
    pub fn act_and_work(&mut self, action: impl Into<Action>, now: Timestamp) -> Vec<Event> {
        let mut events = self.act(action, now);
        while self.is_busy() {
            events.extend(self.work());
        }
        events
    }
}
