//! Changes a lesson's text in one place. Its comments and layout are kept.

use std::ops::Range;
use std::sync::Arc;

use ron::value::RawValue;
use serde::Deserialize;

use super::Source;
use super::draft::{StepDraft, quoted};

/// One change to a lesson. A step is named by its place, from 0.
#[derive(Clone)]
pub enum Revision {
    Title(String),
    /// Its place among the user's lessons.
    Order(usize),
    Add(StepDraft),
    Replace(usize, StepDraft),
    Prompt(usize, String),
    /// This step changes places with the next.
    Swap(usize),
    Remove(usize),
}

/// The parts of a lesson that can be changed.
#[derive(Deserialize)]
#[serde(rename = "Lesson")]
struct Parts<'a> {
    #[serde(borrow)]
    title: &'a RawValue,
    #[serde(borrow)]
    order: Option<&'a RawValue>,
    #[serde(borrow)]
    steps: Vec<&'a RawValue>,
}

#[derive(Deserialize)]
#[serde(rename = "Step")]
struct StepParts<'a> {
    #[serde(borrow)]
    say: &'a RawValue,
}

impl Revision {
    /// `None` where the lesson cannot be read, or has no such step.
    pub fn apply(&self, lesson: &str) -> Option<String> {
        let source = Arc::new(Source::new("lesson", lesson));
        let (text, parts) = (&source.text, source.parse::<Parts>(&source.text).ok()?);
        let span = |value: &RawValue| -> Range<usize> {
            let value = value.trim().get_ron();
            source.offset_of(value)..source.offset_of(value) + value.len()
        };
        let step = |index: usize| parts.steps.get(index).map(|it| span(it));
        let written = |draft: &StepDraft| draft.text().trim_end_matches([',', '\n']).to_owned();
        let (old, new) = match self {
            Self::Title(title) => (span(parts.title), quoted(title)),
            Self::Order(place) => match parts.order {
                Some(order) => (span(order), place.to_string()),
                None => (
                    span(parts.title),
                    format!("{},\n    order: {place}", &text[span(parts.title)]),
                ),
            },
            Self::Add(draft) => {
                let end = span(parts.steps.last()?).end;
                (end..end, format!(",\n{}", written(draft)))
            }
            Self::Replace(index, draft) => (step(*index)?, written(draft).trim_start().to_owned()),
            Self::Prompt(index, prompt) => {
                let StepParts { say } = source.parse(parts.steps.get(*index)?.get_ron()).ok()?;
                (span(say), quoted(prompt))
            }
            Self::Swap(index) => {
                let (first, second) = (step(*index)?, step(index + 1)?);
                let between = &text[first.end..second.start];
                (first.start..second.end, [&text[second], between, &text[first]].concat())
            }
            // It takes one comma with it.
            Self::Remove(0) => (step(0)?.start..step(1)?.start, String::new()),
            Self::Remove(index) => (step(index - 1)?.end..step(*index)?.end, String::new()),
        };
        Some([&text[..old.start], &new, &text[old.end..]].concat())
    }
}
