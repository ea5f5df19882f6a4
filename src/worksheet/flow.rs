//! Text and diagrams that run on from page to page.

use super::text::{Style, paragraphs};
use super::{GUTTER, MARGIN, Paper, at, page};
use crate::words::{Message, Words};

const GAP: f32 = 4.0;
/// The room for a line's label.
const LABEL: f32 = 62.0;
/// A heading needs so much below it on its page.
const WITH_A_HEADING: f32 = 100.0;

/// Pages that are filled from the top.
pub struct Flow<'a> {
    paper: Paper,
    words: &'a Words,
    full: Vec<String>,
    body: String,
    top: f32,
}

impl<'a> Flow<'a> {
    pub fn new(paper: Paper, words: &'a Words) -> Self {
        Self { paper, words, full: Vec::new(), body: String::new(), top: 0.0 }
    }

    pub fn title(&mut self, title: Message) {
        self.text(title, Style::TITLE);
    }

    pub fn heading(&mut self, heading: Message) {
        self.top += 2.0 * GAP;
        self.make_room(WITH_A_HEADING);
        self.text(heading, Style::HEADING);
        self.rule(self.top - GAP / 2.0, "");
    }

    /// One line of a table. Each cell has its share of the width.
    pub fn row(&mut self, cells: &[(Message, f32)]) {
        let width = self.room().0;
        let cells =
            cells.iter().map(|(text, share)| (vec![(text.clone(), Style::READING)], share * width));
        self.columns(String::new(), 0.0, cells.collect());
        self.rule(self.top - GAP / 2.0, r#"stroke-dasharray="1 3""#);
    }

    pub fn pages(mut self) -> Vec<String> {
        self.turn_the_page();
        self.full
    }

    pub(super) fn text(&mut self, text: Message, style: Style) {
        self.columns(String::new(), 0.0, vec![(vec![(text, style)], self.room().0)]);
    }

    /// Its title stands in the margin.
    pub(super) fn labelled(&mut self, line: Message) {
        let (label, text) = (vec![(line.title(), Style::PROMPT)], vec![(line, Style::SCRIPT)]);
        self.columns(String::new(), 0.0, vec![(label, LABEL), (text, self.room().0 - LABEL)]);
    }

    /// A square picture with this side, and texts beside it.
    pub(super) fn figure(&mut self, picture: String, side: f32, texts: Vec<(Message, Style)>) {
        let beside = (texts, self.room().0 - side - GUTTER);
        self.columns(picture, side, vec![(Vec::new(), side + GUTTER), beside]);
    }

    /// Goes on so far above the page's end, if there is room.
    pub(super) fn skip_to_foot(&mut self, height: f32) {
        self.top = self.top.max(self.room().1 - height - GAP);
    }

    /// Draws a line to cut along, half way down, and goes on below it.
    pub(super) fn cut_in_half(&mut self) {
        let middle = self.room().1 / 2.0;
        if self.top <= middle {
            self.rule(middle, r#"stroke-dasharray="6 4""#);
            self.top = middle + MARGIN / 2.0;
        } else {
            self.turn_the_page();
        }
    }

    pub(super) fn turn_the_page(&mut self) {
        let body = std::mem::take(&mut self.body);
        self.full.extend((!body.is_empty()).then(|| page(&at(MARGIN, MARGIN, &body), self.paper)));
        self.top = 0.0;
    }

    /// Texts side by side, each with its width, over a picture of this height.
    fn columns(
        &mut self,
        mut svg: String,
        mut height: f32,
        columns: Vec<(Vec<(Message, Style)>, f32)>,
    ) {
        let mut left = 0.0;
        for (texts, width) in columns {
            let (set, used) = paragraphs(&texts, (width - GAP, self.room().1), self.words);
            svg += &at(left, 0.0, &set);
            (left, height) = (left + width, height.max(used));
        }
        self.make_room(height);
        self.body += &at(0.0, self.top, &svg);
        self.top += height + GAP;
    }

    fn rule(&mut self, top: f32, dashes: &str) {
        let width = self.room().0;
        self.body +=
            &format!(r#"<path d="M0 {top}H{width}" stroke="black" stroke-width=".6" {dashes}/>"#);
    }

    fn make_room(&mut self, height: f32) {
        if self.top + height > self.room().1 {
            self.turn_the_page();
        }
    }

    fn room(&self) -> (f32, f32) {
        (self.paper.size().0 - 2.0 * MARGIN, self.paper.size().1 - 2.0 * MARGIN)
    }
}
