//! The slide that the class is at, and the verdicts on its answers.

use std::cmp::Reverse;

use super::answer::{Answer, Judged};
use crate::board::{Controls, Frame, Scene};
use crate::lesson::Runner;
use crate::session::live::{Poll, Slide, Tally};

/// A slide, as the devices put it.
pub struct Question {
    pub slide: Slide,
    /// It is never given an input, so it gives nothing away.
    pub posed: Runner,
    /// The moves that lead in to it.
    pub opening: Vec<Frame>,
    /// Many give the same answer, and judging one may take a search.
    verdicts: Vec<Judged>,
}

impl Question {
    pub fn new(slide: Slide) -> Self {
        let mut posed = Runner::new(slide.step.clone());
        Self { opening: posed.take_frames(), posed, slide, verdicts: Vec::new() }
    }

    pub fn scene(&self) -> Scene {
        self.posed.scene()
    }

    pub fn controls(&self) -> Controls {
        self.posed.controls()
    }

    pub fn judge(&mut self, answer: &Answer) -> &Judged {
        let index = self.verdicts.iter().position(|it| it.answer == *answer).unwrap_or_else(|| {
            self.verdicts.push(answer.clone().judge(&self.slide.step));
            self.verdicts.len() - 1
        });
        &self.verdicts[index]
    }

    /// Only of one that has been judged.
    pub fn verdict_on(&self, answer: &Answer) -> Option<&Tally> {
        self.verdicts.iter().find(|it| it.answer == *answer).map(|it| &it.tally)
    }

    /// Of answers that each come with the number of pupils who gave it.
    pub fn poll<'a>(
        &mut self,
        answers: impl Iterator<Item = (&'a Answer, usize)>,
        present: usize,
    ) -> Poll {
        let mut tallies = Vec::<Tally>::new();
        for (answer, count) in answers {
            let tally = &self.judge(answer).tally;
            match tallies.iter_mut().find(|it| {
                (&it.label, &it.aims, &it.verdict) == (&tally.label, &tally.aims, &tally.verdict)
            }) {
                Some(known) => known.count += count,
                None => tallies.push(Tally { count, ..tally.clone() }),
            }
        }
        // The order of the seats is that of the names, and must not show.
        tallies.sort_by_cached_key(|it| {
            (!it.is_right(), Reverse(it.count), format!("{:?}", it.label))
        });
        Poll {
            slide: self.slide.id,
            answered: tallies.iter().map(|it| it.count).sum(),
            present,
            answers: tallies,
        }
    }
}
