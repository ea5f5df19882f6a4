//! What is too slow to do within an action, done in slices.

use std::mem;

use super::{Action, Event, Place, Round, Screen, Session};
use crate::coach::PuzzleMaker;
use crate::pgn::{Fault, Reader, Record};
use crate::progress::Timestamp;

/// What [`Session::work`] is making. The screen stays as it is until that is ready.
pub enum Wait {
    FirstDrill(Round),
    NextDrill,
    Games(Reader, Vec<Result<Record, Fault>>),
    Puzzle(Box<PuzzleMaker>),
}

impl Session {
    /// Whether [`Self::work`] has anything to do.
    pub fn is_busy(&self) -> bool {
        match &self.screen {
            _ if self.wait.is_some() => true,
            Screen::Table(table) => table.is_busy(),
            Screen::Study(study) => !study.review.is_done(),
            _ => false,
        }
    }

    /// The part that is done and the whole, of work that is long enough to need a progress bar.
    pub fn progress(&self) -> Option<(usize, usize)> {
        match (&self.wait, &self.screen) {
            (Some(Wait::Games(reader, _)), _) => Some(reader.progress()),
            (Some(Wait::Puzzle(maker)), _) => Some(maker.progress()),
            (_, Screen::Study(study)) if !study.review.is_done() => {
                Some((study.review.findings().len(), study.review.game().plies().len()))
            }
            _ => None,
        }
    }

    /// Does a millisecond or two of whatever is too slow to do within an action.
    pub fn work(&mut self) -> Vec<Event> {
        match (&mut self.wait, &mut self.screen) {
            (Some(Wait::FirstDrill(round)), _) => {
                if let Some(step) = round.try_next(&self.journal)
                    && let Some(Wait::FirstDrill(round)) = self.wait.take()
                {
                    return self.begin(step, Place::Round(round, 0));
                }
            }
            (Some(Wait::NextDrill), Screen::Step(visit)) => {
                if let Some(step) =
                    visit.round_mut().and_then(|round| round.try_next(&self.journal))
                    && let Some(Place::Round(round, _)) = self.take_place()
                {
                    let index = round.answers.len();
                    return self.begin(step, Place::Round(round, index));
                }
            }
            (Some(Wait::Games(reader, games)), _) => match reader.next() {
                Some(game) => games.push(game),
                None => {
                    let games = mem::take(games);
                    return self.shelve(games);
                }
            },
            (Some(Wait::Puzzle(maker)), _) => {
                if let Some(step) = maker.work()
                    && let Screen::Study(study) = self.take_screen()
                {
                    return self.begin(step, Place::Moment(study));
                }
            }
            (_, Screen::Table(table)) => return table.work(&mut self.journal, self.now),
            (_, Screen::Study(study)) if !study.review.is_done() => {
                study.work(&mut self.journal, self.now)
            }
            _ => {}
        }
        Vec::new()
    }

    /// For a front end that can wait.
    pub fn act_and_work(&mut self, action: Action, now: Timestamp) -> Vec<Event> {
        let mut events = self.act(action, now);
        while self.is_busy() {
            events.extend(self.work());
        }
        events
    }
}
