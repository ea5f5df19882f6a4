use std::fmt;
use std::ops::Range;
use std::sync::{Arc, LazyLock};

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};

use super::Source;
use crate::words::{Message, Words, msg};

/// Something wrong with a lesson file: where, what, and the remedy.
pub struct Fault {
    pub severity: Severity,
    pub text: String,
    pub remedy: String,
    source: Arc<Source>,
    /// Bytes of the source, unless the fault is with the file as a whole.
    span: Option<Range<usize>>,
}

/// Whether a fault keeps a lesson from being used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    Error,
    Warning,
}

/// A fault that does not yet know its place.
pub struct Problem {
    severity: Severity,
    pub text: String,
    remedy: String,
    near: Option<String>,
}

/// Faults are for authors and, like the file format's own words, are in English.
pub fn english(message: &Message) -> String {
    static WORDS: LazyLock<Words> = LazyLock::new(Words::english);
    WORDS.say(message)
}

impl Problem {
    pub fn new(text: impl Into<String>, remedy: impl Into<String>) -> Self {
        Self { severity: Severity::Error, text: text.into(), remedy: remedy.into(), near: None }
    }

    pub fn repeated_id(of: &str, id: &str) -> Self {
        let remedy = "give each its own id: progress is kept under it";
        Self::new(format!("another {of} already has the id \"{id}\""), remedy).near(id)
    }

    pub fn warning(self) -> Self {
        Self { severity: Severity::Warning, ..self }
    }

    /// Names a field or some quoted text to point at, unless something closer was named already.
    pub fn near(self, text: &str) -> Self {
        Self { near: self.near.or_else(|| Some(text.to_owned())), ..self }
    }

    /// Places the problem within `part`, a slice of the source's text.
    pub fn locate(self, source: &Arc<Source>, part: &str) -> Fault {
        let near = self.near.as_deref().unwrap_or_default();
        let found = [format!("\"{near}\""), format!("{near}:"), near.to_owned()]
            .into_iter()
            .find_map(|needle| part.find(&needle).map(|at| at..at + needle.len()));
        let (start, found) = (source.offset_of(part), found.unwrap_or(0..0));
        self.at(source, Some(start + found.start..start + found.end))
    }

    pub fn at(self, source: &Arc<Source>, span: Option<Range<usize>>) -> Fault {
        let Self { severity, text, remedy, .. } = self;
        Fault { severity, text, remedy, source: Arc::clone(source), span }
    }
}

impl Fault {
    pub fn file(&self) -> &str {
        &self.source.name
    }

    pub fn line(&self) -> Option<usize> {
        let before = self.source.text.get(..self.span.as_ref()?.start)?;
        Some(1 + before.matches('\n').count())
    }

    /// For the window, which has no type of fixed width to point with.
    pub fn message(&self) -> Message {
        // The window's typeface would set a backtick on the next letter, as an accent.
        let [text, remedy] = [&self.text, &self.remedy].map(|text| text.replace('`', "\""));
        let remedy = if remedy.ends_with(['?', '.']) { remedy } else { remedy + "." };
        let (text, remedy) = (text.as_str(), remedy.as_str());
        let Some(line) = self.line() else {
            return msg!("lesson-fault", text = text, remedy = remedy);
        };
        let excerpt: String = self
            .source
            .text
            .lines()
            .nth(line - 1)
            .unwrap_or_default()
            .trim()
            .chars()
            .take(100)
            .collect();
        msg!("lesson-fault-at", line = line, excerpt = excerpt, text = text, remedy = remedy)
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let level = if self.severity == Severity::Error { Level::ERROR } else { Level::WARNING };
        let group = Group::with_title(level.primary_title(&self.text));
        let group = match self.span.clone() {
            Some(span) => group.element(
                Snippet::source(&self.source.text)
                    .path(self.file())
                    .annotation(AnnotationKind::Primary.span(span)),
            ),
            None => group.element(Origin::path(self.file())),
        };
        let report = [group.element(Level::HELP.message(&self.remedy))];
        f.write_str(&Renderer::plain().render(&report))
    }
}
