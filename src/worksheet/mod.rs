//! Sheets of exercises, their keys and diplomas, as PDF. Each page is composed as SVG.

mod diagram;
mod diploma;
mod exercise;
#[cfg(test)]
mod tests;
mod text;

use std::sync::Arc;

use fastrand::Rng;
use krilla::Document;
use krilla::geom::Size;
use krilla::page::PageSettings;
use krilla_svg::{SurfaceExt, SvgSettings};
use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::lesson::{Lesson, Question, Solution, Step, Task};
use crate::rules::Color;
use crate::words::{Message, Words, msg};
pub use diploma::Diploma;
use exercise::Side;
use text::{Style, paragraphs};

const PER_PAGE: usize = 6;
/// Lengths are in points.
const MARGIN: f32 = 34.0;
const HEADER: f32 = 58.0;
const GUTTER: f32 = 16.0;

/// The size of the sheet that is printed on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Paper {
    A4,
    Letter,
}

/// Exercises to print, with their answer key.
pub struct Worksheet {
    title: Message,
    steps: Vec<Step>,
    seed: u64,
}

impl Paper {
    pub fn name(self) -> Message {
        match self {
            Self::A4 => msg!("paper-a4"),
            Self::Letter => msg!("paper-letter"),
        }
    }

    fn size(self) -> (f32, f32) {
        match self {
            Self::A4 => (595.28, 841.89),
            Self::Letter => (612.0, 792.0),
        }
    }
}

impl Worksheet {
    /// The seed picks the exercises and orders their answers, so that neighbours' sheets differ.
    /// The shortest come first, and among those White's, in the lesson's order.
    pub fn new(lesson: &Lesson, count: usize, seed: u64) -> Result<Self, Message> {
        let (mut rng, mut chosen) =
            (Rng::with_seed(seed), Vec::from_iter(lesson.exercises().enumerate()));
        rng.shuffle(&mut chosen);
        chosen.sort_by_cached_key(|(_, step)| !exercise::suits_paper(step));
        chosen.truncate(count);
        let is_black = |step: &Step| step.look.orientation == Color::Black;
        chosen.sort_by_cached_key(|&(place, step)| {
            (Solution::of(step).plies().len().max(1), is_black(step), place)
        });
        let mut steps = Vec::from_iter(chosen.into_iter().map(|it| it.1.clone()));
        // The very first is from White's side, even if that makes it a longer one.
        if let Some(place) = steps.iter().position(|it| !is_black(it)) {
            steps[..=place].rotate_right(1);
        }
        for step in &mut steps {
            if let Task::Ask(Question::Choice(choices)) = &mut step.task
                && choices.len() > 2
            {
                rng.shuffle(choices);
            }
        }
        if steps.is_empty() {
            Err(msg!("sheet-no-exercises"))
        } else {
            Ok(Self { title: lesson.title.clone(), steps, seed })
        }
    }

    /// The pupils' sheet, and the key.
    pub fn pdfs(&self, paper: Paper, words: &Words) -> Result<[Vec<u8>; 2], Message> {
        let [sheet, key] =
            [Side::Question, Side::Answer].map(|side| pdf(&self.pages(side, paper, words), paper));
        sheet.zip(key).map(Into::into).ok_or_else(|| msg!("sheet-failed"))
    }

    fn pages(&self, side: Side, paper: Paper, words: &Words) -> Vec<String> {
        let (width, height) = paper.size();
        let cell = ((width - 2.0 * MARGIN - GUTTER) / 2.0, (height - 2.0 * MARGIN - HEADER) / 3.0);
        let sheet = |(number, steps): (usize, &[Step])| {
            let mut body = self.header(side, number, width - 2.0 * MARGIN, words);
            for (index, step) in steps.iter().enumerate() {
                let (x, y) =
                    ((index % 2) as f32 * (cell.0 + GUTTER), HEADER + (index / 2) as f32 * cell.1);
                body += &at(
                    x,
                    y,
                    &exercise::draw(number * PER_PAGE + index + 1, step, side, cell, words),
                );
            }
            page(&at(MARGIN, MARGIN, &body), paper)
        };
        self.steps.chunks(PER_PAGE).enumerate().map(sheet).collect()
    }

    fn header(&self, side: Side, page: usize, width: f32, words: &Words) -> String {
        let line =
            |text: &Message, style, room| paragraphs(&[(words.say(text), style)], room, 22.0).0;
        let about = msg!(
            "sheet-about",
            seed = self.seed.to_string(),
            page = page + 1,
            pages = self.steps.len().div_ceil(PER_PAGE)
        );
        let (corner, about) = match side {
            Side::Question => {
                let rule = format!(
                    r#"<path d="M0 24H{}" stroke="black" stroke-width=".6"/>"#,
                    width * 0.42
                );
                (
                    at(0.0, 8.0, &line(&msg!("sheet-name"), Style::BODY, 80.0)) + &rule,
                    about.then([msg!("sheet-how")]),
                )
            }
            Side::Answer => (line(&msg!("sheet-key"), Style::TITLE, width * 0.42), about),
        };
        line(&self.title, Style::TITLE, width * 0.55)
            + &at(width * 0.58, 0.0, &corner)
            + &at(0.0, 30.0, &line(&about, Style::SMALL, width))
    }
}

fn at(x: f32, y: f32, svg: &str) -> String {
    format!(r#"<g transform="translate({x} {y})">{svg}</g>"#)
}

fn page(body: &str, paper: Paper) -> String {
    let (width, height) = paper.size();
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" font-family="Noto Sans">{body}</svg>"#
    )
}

fn pdf(pages: &[String], paper: Paper) -> Option<Vec<u8>> {
    let mut fonts = usvg::fontdb::Database::new();
    for font in [notosans::REGULAR_TTF, notosans::BOLD_TTF] {
        fonts.load_font_source(usvg::fontdb::Source::Binary(Arc::new(font)));
    }
    let options = usvg::Options { fontdb: Arc::new(fonts), ..usvg::Options::default() };
    let (mut document, size) = (Document::new(), Size::from_wh(paper.size().0, paper.size().1)?);
    for svg in pages {
        let tree = usvg::Tree::from_str(svg, &options).ok()?;
        let mut page = document.start_page_with(PageSettings::new(size));
        page.surface().draw_svg(&tree, size, SvgSettings::default())?;
    }
    document.finish().ok()
}
