//! A worksheet's pages: the rule and a worked example, and then the exercises.

use super::exercise::{self, Side};
use super::text::{Style, paragraphs};
use super::{GUTTER, MARGIN, Paper, at, page, pdf};
use crate::lesson::{Step, Task};
use crate::words::{Message, Words, msg};

/// How many exercises a page has.
pub const PER_PAGE: usize = 6;
const HEADER: f32 = 50.0;
const OPENING: f32 = 140.0;

/// Exercises to print, with their answer key. A [`SheetMaker`](super::SheetMaker) chooses them.
#[derive(Clone)]
pub struct Worksheet {
    pub title: Message,
    pub rules: Vec<Message>,
    pub example: Option<Step>,
    /// From easy to hard. Never empty.
    pub steps: Vec<Step>,
    pub seed: u64,
}

impl Worksheet {
    /// The pupils' sheet, and the key.
    pub async fn pdfs(&self, paper: Paper, words: &Words) -> Result<[Vec<u8>; 2], Message> {
        let of = async |side| pdf(&self.pages(side, paper, words), paper).await;
        Ok([of(Side::Question).await?, of(Side::Answer).await?])
    }

    pub(super) fn pages(&self, side: Side, paper: Paper, words: &Words) -> Vec<String> {
        let (width, height) = (paper.size().0 - 2.0 * MARGIN, paper.size().1 - 2.0 * MARGIN);
        let sheet = |(number, steps): (usize, &[Step])| {
            let mut body = self.header(side, number, width, words);
            let opening =
                self.opening(width, words).filter(|_| number == 0 && side == Side::Question);
            let top = HEADER + if opening.is_some() { OPENING + 8.0 } else { 0.0 };
            body.extend(opening.map(|it| at(0.0, HEADER, &it)));
            let cell = ((width - GUTTER) / 2.0, (height - top) / 3.0);
            for (index, step) in steps.iter().enumerate() {
                let (column, row) = ((index % 2) as f32, (index / 2) as f32);
                let number = Some(number * PER_PAGE + index + 1);
                let drawn = exercise::draw(number, step, side, cell, words);
                body += &at(column * (cell.0 + GUTTER), top + row * cell.1, &drawn);
            }
            page(&at(MARGIN, MARGIN, &body), paper)
        };
        self.steps.chunks(PER_PAGE).enumerate().map(sheet).collect()
    }

    /// `None` where a teacher's own lesson gives nothing to open with.
    fn opening(&self, width: f32, words: &Words) -> Option<String> {
        const PADDING: f32 = 7.0;
        let room = ((width - GUTTER) / 2.0 - PADDING, OPENING - PADDING);
        let heading = (!self.rules.is_empty()).then(|| (msg!("sheet-rule"), Style::HEADING));
        let rules = self.rules.iter().map(|rule| (rule.clone(), Style::SCRIPT));
        let rules = Vec::from_iter(heading.into_iter().chain(rules));
        let example =
            self.example.as_ref().map(|it| exercise::draw(None, it, Side::Answer, room, words));
        (example.is_some() || !rules.is_empty()).then(|| {
            format!(
                r#"<rect width="{width}" height="{OPENING}" rx="8" fill="none" stroke="black"/>"#
            ) + &at(PADDING, PADDING, &paragraphs(&rules, (room.0, room.1 - PADDING), words).0)
                + &at((width + GUTTER) / 2.0, PADDING, &example.unwrap_or_default())
        })
    }

    /// Only those that its exercises call for.
    fn instructions(&self) -> impl Iterator<Item = Message> {
        let any = |has: fn(&Step) -> bool| self.steps.iter().any(has);
        [
            any(|it| it.cue.is_some()).then(|| msg!("sheet-how-pictures")),
            any(|it| matches!(it.task, Task::Click(_))).then(|| msg!("sheet-how-click")),
            any(|it| !it.game.plies().is_empty()).then(|| msg!("sheet-how-dashed")),
        ]
        .into_iter()
        .flatten()
    }

    fn header(&self, side: Side, page: usize, width: f32, words: &Words) -> String {
        let line = |text, style, room| paragraphs(&[(text, style)], (room, 22.0), words).0;
        let pages = self.steps.len().div_ceil(PER_PAGE);
        let about =
            msg!("sheet-about", seed = self.seed.to_string(), page = page + 1, pages = pages);
        let (corner, about) = match side {
            Side::Question => {
                let rule = format!(
                    r#"<path d="M0 24H{}" stroke="black" stroke-width=".6"/>"#,
                    width * 0.36
                );
                (
                    at(0.0, 8.0, &line(msg!("sheet-name"), Style::BODY, 80.0)) + &rule,
                    about.then(self.instructions()),
                )
            }
            Side::Answer => (line(msg!("sheet-key"), Style::TITLE, width * 0.36), about),
        };
        line(self.title.clone(), Style::TITLE, width * 0.61)
            + &at(width * 0.64, 0.0, &corner)
            + &at(0.0, 27.0, &line(about, Style::SMALL, width))
    }
}
