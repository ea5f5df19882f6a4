//! Homework that is set by a link. `docs/homework.md` describes the links.

use super::links::{pack, unpack, values};
use crate::drill::{Material, Subject};
use crate::lesson::{Course, Lesson, Report, Rigor, Source};
use crate::progress::{Entry, EntryKind, HandIn, Key, Log, Mistake, Timestamp, fnv1a};
use crate::words::{Message, msg};

/// In characters. Mail programs and chats cut longer links.
const LONGEST_LINK: usize = 8000;
const DRILLS: usize = 10;
/// Of a hand-in, whose link must stay short enough to scan.
const MOST_MISTAKES: usize = 15;
const LONGEST_TITLE: usize = 40;

/// A homework that has been opened.
pub struct Homework {
    /// What follows `homework=` in its link.
    pub link: String,
    pub id: String,
    /// The name of its material, or else the title of the teacher's own lesson.
    what: String,
    /// Its id is the homework's key.
    pub lesson: Lesson,
}

/// How one exercise of a homework has gone.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Fared {
    Untouched,
    Unsolved,
    Solved,
    RightFirstTime,
}

impl Homework {
    /// For a lesson that everybody has, or drills as `practise/TOPIC/SEED`. The same one set on
    /// another day is another homework.
    pub fn link_to(name: &str, today: Timestamp) -> String {
        format!("homework={:06x}.{name}", fnv1a(&format!("{} {name}", today.date())) >> 40)
    }

    /// For the text of a lesson file, which the link carries.
    pub fn link_with(lesson: &str, today: Timestamp) -> Result<String, Message> {
        let link = Self::link_to(&format!("~{}", pack(lesson)), today);
        if link.len() > LONGEST_LINK { Err(msg!("homework-too-long")) } else { Ok(link) }
    }

    pub fn in_link(text: &str) -> Option<&str> {
        values(text, "homework", "-_./~").first().map(|it| it.trim_end_matches('.'))
    }

    pub fn read(link: &str, course: &Course) -> Result<Self, Message> {
        let damaged = || msg!("homework-damaged");
        let is_id = |it: &str| it.len() <= 16 && it.bytes().all(|it| it.is_ascii_alphanumeric());
        let (id, name) = link
            .split_once('.')
            .filter(|it| is_id(it.0) && link.len() <= LONGEST_LINK)
            .ok_or_else(damaged)?;
        let (what, lesson) = match (name.strip_prefix('~'), name.rsplit_once('/')) {
            (Some(packed), _) => {
                let mut report = Report::default();
                report.read(
                    Source::new("homework", &unpack(packed).ok_or_else(damaged)?),
                    Rigor::Load,
                );
                let lesson = report.lessons.pop().ok_or_else(damaged)?;
                let title =
                    if let Message::Written(title) = &lesson.title { title } else { &lesson.id };
                (title.chars().take(LONGEST_TITLE).collect(), Some(lesson))
            }
            (_, Some((topic, seed))) => {
                let drills =
                    Material::named(topic, course).filter(|it| matches!(it, Material::Drills(_)));
                (
                    topic.to_owned(),
                    drills
                        .zip(seed.parse().ok())
                        .and_then(|(it, seed)| it.lesson(course, DRILLS, seed)),
                )
            }
            _ => (name.to_owned(), course.lesson(name).cloned()),
        };
        let lesson =
            Lesson { id: Key::Homework(id.to_owned()).to_string(), ..lesson.ok_or_else(damaged)? };
        Ok(Self { link: link.to_owned(), id: id.to_owned(), what, lesson })
    }

    /// Of a hand-in's `what`.
    pub fn title(what: &str, course: &Course) -> Message {
        match Material::named(what, course) {
            Some(Material::Lesson(id))
                if id == what
                    && let Some(lesson) = course.lesson(&id) =>
            {
                lesson.title.clone()
            }
            Some(Material::Drills(Subject::Topic(topic))) if what.contains('/') => {
                topic.summary().title()
            }
            _ => Message::Written(what.to_owned()),
        }
    }

    pub fn key(&self) -> Key {
        Key::Homework(self.id.clone())
    }

    pub fn has_begun(&self, log: &Log) -> bool {
        !self.entries(log).is_empty()
    }

    /// The first, which stands however often the homework is done again.
    pub fn handed_in<'a>(&self, log: &'a Log) -> Option<(Timestamp, &'a HandIn)> {
        log.hand_ins().find(|it| *it.0 == self.id).map(|(_, time, work)| (time, work))
    }

    /// The index of the first exercise that is not solved, or of the words that lead up to it.
    pub fn first_open_step(&self, log: &Log) -> Option<usize> {
        let entries = self.entries(log);
        let is_open = |step: &crate::lesson::Step| match fared(&Key::of(step), &entries, log) {
            Fared::Untouched => {
                step.is_exercise() || entries.iter().all(|it| it.key != Key::of(step))
            }
            fared => fared == Fared::Unsolved,
        };
        self.lesson.steps.iter().position(is_open)
    }

    /// As it stands. `from` tells the pupil from others of their name.
    pub fn hand_in(&self, log: &Log, from: String) -> HandIn {
        let entries = self.entries(log);
        let keys = Vec::from_iter(self.lesson.exercises().map(Key::of));
        let all = Vec::from_iter(keys.iter().map(|key| fared(key, &entries, log)));
        let mut mistakes = Vec::new();
        for (exercise, key) in (1..).zip(&keys) {
            for entry in entries
                .iter()
                .filter(|it| it.key == *key)
                .take_while(|it| !matches!(it.kind, EntryKind::Solved { .. }))
                .filter(|it| is_mistake(it, log))
            {
                let mistake = Mistake { exercise, skill: entry.skill, tried: entry.wrong_move() };
                let is_told = mistakes.contains(&mistake)
                    || mistake.tried.is_none() && mistakes.iter().any(|it| it.exercise == exercise);
                mistakes.extend((!is_told).then_some(mistake));
            }
        }
        // Each exercise's first mistake comes before any one's second.
        let places = Vec::from_iter((0..mistakes.len()).map(|index| {
            mistakes[..index].iter().filter(|it| it.exercise == mistakes[index].exercise).count()
        }));
        let mut ranked = Vec::from_iter(places.into_iter().zip(mistakes));
        ranked.sort_by_key(|it| it.0);
        let mut mistakes = Vec::from_iter(ranked.into_iter().take(MOST_MISTAKES).map(|it| it.1));
        mistakes.sort_by_key(|it| it.exercise);
        HandIn {
            what: self.what.clone(),
            from,
            right: all.iter().filter(|&&it| it == Fared::RightFirstTime).count(),
            solved: all
                .iter()
                .filter(|it| matches!(it, Fared::RightFirstTime | Fared::Solved))
                .count(),
            exercises: all.len(),
            mistakes,
        }
    }

    /// Since it was first opened.
    fn entries<'a>(&self, log: &'a Log) -> Vec<&'a Entry> {
        let key = self.key();
        log.entries().skip_while(|entry| entry.key != key).collect()
    }
}

/// Leaving an exercise for later is none, and nor is a typing error.
fn is_mistake(entry: &Entry, log: &Log) -> bool {
    entry.is_setback()
        && entry.kind != EntryKind::Skipped
        && !log.is_slip(entry)
        && (entry.skill.is_some() || entry.wrong_move().is_some())
}

fn fared(key: &Key, entries: &[&Entry], log: &Log) -> Fared {
    let mut fared = Fared::Untouched;
    for entry in entries.iter().filter(|entry| entry.key == *key) {
        match entry.kind {
            EntryKind::Solved { first_try: true, .. } if fared == Fared::Untouched => {
                return Fared::RightFirstTime;
            }
            EntryKind::Solved { .. } => return Fared::Solved,
            _ if is_mistake(entry, log) => fared = Fared::Unsolved,
            _ => {}
        }
    }
    fared
}
