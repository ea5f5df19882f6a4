//! Makes lessons of what teachers already have. Every step is proved, and what is left out is told.

mod comment;
mod games;
mod lichess;
mod positions;
mod puzzle;
mod solution;
#[cfg(test)]
mod tests;
#[cfg(not(target_family = "wasm"))]
mod unpack;

use std::collections::HashSet;
use std::io::{self, BufRead, BufReader, Read};
use std::ops::RangeInclusive;
use std::path::Path;

use encoding_rs::{UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;
use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::encoding::{decode, guess};
use crate::files::unreadable;
use crate::lesson::draft::{LessonDraft, StepDraft, TaskDraft, id_from};
use crate::lesson::{Lesson, Step};
use crate::pausing::pause;
use crate::pgn;
use crate::rules::looks_like_fen;
use crate::words::{Message, Words, msg};
use puzzle::Puzzle;
#[cfg(not(target_family = "wasm"))]
use unpack::unpacked;

/// The first lines of a file are enough to tell its kind.
const SNIFFED_BYTES: u64 = 16 << 10;
/// A file of a million bad rows must not give a million messages.
const MOST_FAULTS: usize = 50;
/// A lesson is split once it has this many, at the end of a game.
const STEPS_PER_PART: usize = 50;
/// Below the limit of a lesson file.
const MAX_LESSON_BYTES: usize = 2_000_000;
/// One more step of any size still fits in a part that is not yet half full.
const MAX_STEP_BYTES: usize = MAX_LESSON_BYTES / 4;
const STEPS_PREVIEWED: usize = 8;

/// What the steps are to be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Form {
    /// Puzzles become exercises, and games demonstrations.
    #[default]
    Auto,
    /// A whole game becomes the answer to its last blunder, or its mate.
    Exercises,
    Demonstrations,
    /// Each exercise is followed by its demonstration.
    Both,
}

/// What is wanted of a file. All but the form choose among the rows of a puzzle file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    pub form: Form,
    /// A puzzle must have them all.
    pub themes: Vec<String>,
    pub rating: Option<RangeInclusive<u32>>,
    pub count: Option<usize>,
}

/// What a file to be imported holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Games,
    Positions,
    Puzzles,
}

/// The steps that an imported file comes to, and what was left out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Harvest {
    /// The steps of each game, position or puzzle, as text.
    items: Vec<Vec<String>>,
    ids: HashSet<String>,
    summary: String,
    exercises: usize,
    /// The first few steps.
    pub preview: Vec<Step>,
    /// What could not be imported, with its line.
    pub faults: Vec<Message>,
    pub fault_count: usize,
    /// What else the teacher should know.
    pub notes: Vec<Message>,
}

impl Kind {
    /// Tells it from the first bytes of a file.
    pub fn of(source: impl Read) -> io::Result<Self> {
        let text = decode(&head(unpacked(source)?)?);
        let lines =
            || text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty()).take(20);
        Ok(if lines().any(lichess::is_puzzle_line) {
            Self::Puzzles
        } else if lines().take_while(|line| !line.starts_with('[')).any(looks_like_fen) {
            Self::Positions
        } else {
            Self::Games
        })
    }
}

impl Form {
    pub fn name(self) -> Message {
        msg!("import-form", form = <&str>::from(self))
    }
}

impl Filter {
    /// For a file that has no rows to choose among.
    pub fn of_form(form: Form) -> Self {
        Self { form, ..Self::default() }
    }

    fn chooses_rows(&self) -> bool {
        *self != Self::of_form(self.form)
    }

    /// For the lessons made of a file. What tells them apart comes first.
    pub fn title(&self, path: &Path, words: &Words) -> String {
        let themes = self
            .themes
            .iter()
            .map(|theme| words.say(&msg!("import-theme", theme = theme.as_str())));
        themes.chain([title_of(path, words)]).collect::<Vec<_>>().join(" · ")
    }
}

pub fn title_of(path: &Path, words: &Words) -> String {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    if stem.contains(char::is_alphanumeric) {
        stem.replace('_', " ")
    } else {
        words.say(&msg!("my-lessons"))
    }
}

/// Lichess's packed file is larger than a page may take, so the site does without the decoder.
#[cfg(target_family = "wasm")]
fn unpacked(source: impl Read) -> io::Result<impl Read> {
    Ok(source)
}

fn head(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(SNIFFED_BYTES).read_to_end(&mut bytes).map(|_| bytes)
}

/// Puzzles are streamed, and the other kinds are read whole.
pub async fn harvest(
    source: impl Read,
    filter: &Filter,
    words: &Words,
) -> Result<Harvest, Message> {
    let mut source = unpacked(source).map_err(unreadable)?;
    let head = head(&mut source).map_err(unreadable)?;
    let (kind, whole) = (Kind::of(&head[..]).map_err(unreadable)?, head.chain(source));
    let mut harvest = Harvest::default();
    match kind {
        Kind::Puzzles => {
            let wide =
                Some(guess(&head)).filter(|&encoding| encoding == UTF_16LE || encoding == UTF_16BE);
            let text = DecodeReaderBytesBuilder::new()
                .encoding(wide)
                .bom_override(true)
                .utf8_passthru(true)
                .strip_bom(true)
                .build(whole);
            let lines: &mut dyn BufRead = &mut BufReader::with_capacity(1 << 16, text);
            lichess::read(lines, filter, words, &mut harvest).await.map_err(unreadable)?;
        }
        _ if filter.chooses_rows() => return Err(msg!("import-filter-unused")),
        Kind::Positions => {
            positions::read(&pgn::read_file(Ok(whole))?, filter.form, words, &mut harvest).await
        }
        Kind::Games => {
            games::read(&pgn::read_file(Ok(whole))?, filter.form, words, &mut harvest).await
        }
    }
    if harvest.items.is_empty() {
        let is_filtered_out = filter.chooses_rows() && harvest.fault_count == 0;
        let lead = if is_filtered_out { msg!("import-no-match") } else { msg!("import-nothing") };
        return Err(lead.then(harvest.faults.into_iter().take(3).chain(harvest.notes)));
    }
    Ok(harvest)
}

impl Harvest {
    /// "12 imported, and 1 left out."
    pub fn tally(&self) -> Message {
        msg!("import-tally", count = self.items.len(), faults = self.fault_count)
    }

    /// "3 exercises and 2 steps to watch."
    pub fn contents(&self) -> Message {
        let steps = self.items.iter().map(Vec::len).sum::<usize>();
        msg!("import-contents", exercises = self.exercises, others = steps - self.exercises)
    }

    /// All of it as one lesson, to present.
    pub fn to_present(&self, title: &str) -> Result<Lesson, Message> {
        self.lesson("presented".to_owned(), title.to_owned(), self.items.concat())
            .load()
            .ok_or_else(|| msg!("import-nothing"))
    }

    /// What was left out, and what else the teacher should know.
    pub fn remarks(&self) -> impl Iterator<Item = &Message> {
        self.faults.iter().chain(&self.notes)
    }

    /// One lesson, unless it would be too large for a lesson file.
    pub fn whole(&self, id: &str, title: &str) -> Result<LessonDraft, Message> {
        let lesson = self.lesson(id.to_owned(), title.to_owned(), self.items.concat());
        if lesson.text().len() > MAX_LESSON_BYTES {
            Err(msg!("import-too-large"))
        } else {
            Ok(lesson)
        }
    }

    /// Lessons of a size that a learner can get through.
    pub fn parts(&self, id: &str, title: &str, words: &Words) -> Vec<LessonDraft> {
        let mut parts: Vec<Vec<String>> = Vec::new();
        for steps in &self.items {
            let bytes = |steps: &[String]| steps.iter().map(String::len).sum::<usize>();
            for (index, step) in steps.iter().enumerate() {
                match parts.last_mut() {
                    Some(part)
                        if (index > 0 || part.len() < STEPS_PER_PART)
                            && bytes(part) < MAX_LESSON_BYTES / 2 =>
                    {
                        part.push(step.clone())
                    }
                    _ => parts.push(vec![step.clone()]),
                }
            }
        }
        let count = parts.len();
        let lesson = |(number, steps): (usize, _)| match count {
            1 => self.lesson(id.to_owned(), title.to_owned(), steps),
            _ => {
                let width = count.to_string().len();
                self.lesson(
                    format!("{id}-part-{number:0width$}"),
                    words.say(&msg!("import-part", title = title, number = number)),
                    steps,
                )
            }
        };
        (1..).zip(parts).map(lesson).collect()
    }

    fn lesson(&self, id: String, title: String, steps: Vec<String>) -> LessonDraft {
        LessonDraft { id, title, summary: self.summary.clone(), steps, is_quoted: true }
    }

    async fn add_puzzle(&mut self, line: usize, puzzle: &Puzzle, form: Form, words: &Words) {
        let is_wanted = form != Form::Demonstrations;
        let mut steps = Vec::from_iter(if is_wanted { puzzle.exercise(words).await } else { None });
        let has_a_goal = steps.iter().any(|it| matches!(it.task, TaskDraft::Play(..)));
        if is_wanted && !has_a_goal && puzzle.mate_in.is_some() && puzzle.line.len() < 2 {
            self.note(msg!("pgn-at-line", line = line, cause = msg!("import-mate-unproved")));
        }
        if steps.is_empty() || (form == Form::Both && !puzzle.line.is_empty()) {
            steps.push(puzzle.demonstration(words));
        }
        self.add(line, steps).await;
    }

    /// Takes the steps of one game, position or puzzle, if every one is sound.
    async fn add(&mut self, line: usize, drafts: Vec<StepDraft>) {
        let (mut texts, mut steps) = (Vec::new(), Vec::new());
        for mut draft in drafts {
            let id = id_from(&draft.id).unwrap_or("step".to_owned());
            draft.id = if self.ids.contains(&id) { format!("{id}-{}", self.ids.len()) } else { id };
            self.ids.insert(draft.id.clone());
            let text = draft.text();
            if text.len() > MAX_STEP_BYTES {
                return self.refuse(line, msg!("import-step-too-large"));
            }
            pause().await;
            match draft.prove().await {
                Ok((step, _)) => steps.push(step),
                Err(fault) => return self.refuse(line, Message::Written(format!("{fault}."))),
            }
            texts.push(text);
        }
        self.exercises += steps.iter().filter(|it| it.is_exercise()).count();
        self.preview.extend(steps.into_iter().take(STEPS_PREVIEWED - self.preview.len()));
        self.items.push(texts);
    }

    fn refuse(&mut self, line: usize, cause: Message) {
        self.fault_count += 1;
        if self.faults.len() < MOST_FAULTS {
            self.faults.push(pgn::Fault { line, cause }.message());
        }
    }

    /// Each thing is said once.
    fn note(&mut self, note: Message) {
        if self.notes.len() < MOST_FAULTS && !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }
}
