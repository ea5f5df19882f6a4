//! How a class stands.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use strum::VariantArray;

use super::roster::{progress_files, read_file};
use crate::lesson::{Course, Lesson};
use crate::progress::{Entry, EntryKind, Log, Profile, Score, SkillLevel, Skills, slips};
use crate::skill::Skill;
use crate::words::{Message, msg};

const MOVES_SHOWN: usize = 4;

pub struct Report {
    /// The chapters' titles and the user's own, each with its lessons' ids and titles.
    pub chapters: Vec<(Message, Vec<(String, Message)>)>,
    pub pupils: Vec<Pupil>,
    /// The most widespread first.
    pub misconceptions: Vec<Misconception>,
    /// Files that could not be read, or only in part.
    pub faults: Vec<Message>,
}

pub struct Pupil {
    pub name: Message,
    /// By chapter and lesson.
    pub scores: Vec<Vec<Score>>,
    /// Got wrong and not yet put right, the most often missed first.
    pub needs_help: Vec<Skill>,
    tried: BTreeSet<(Skill, String)>,
    /// An order that does not give the name away.
    disguise: String,
}

pub struct Misconception {
    pub skill: Skill,
    /// Their places in the report.
    pub pupils: Vec<usize>,
    /// Moves in UCI, each with how many of those pupils tried it.
    pub tried: Vec<(String, usize)>,
}

impl Report {
    /// Of progress files and folders of them. Files with the same name in them are one pupil.
    pub fn read(places: &[PathBuf], course: &Course) -> Self {
        let (mut logs, mut faults) = (BTreeMap::<String, (Profile, Vec<Entry>)>::new(), Vec::new());
        let files = places.iter().flat_map(|place| {
            // A data folder is as good as the folder of profiles in it.
            let inner = progress_files(&place.join("profiles")).unwrap_or_default();
            [progress_files(place).unwrap_or_else(|_| vec![place.clone()]), inner].concat()
        });
        let files: Vec<PathBuf> = files.collect();
        for (path, read) in
            files.iter().zip(in_parallel(files.iter().collect(), |path| read_file(path)))
        {
            let fault = |cause| msg!("titled", title = path.display().to_string(), body = cause);
            match read {
                Err(cause) => faults.push(fault(cause)),
                Ok((profile, contents)) => {
                    faults.extend((!contents.is_sound).then(|| fault(msg!("pupil-file-in-part"))));
                    logs.entry(profile.name().to_lowercase())
                        .or_insert((profile, Vec::new()))
                        .1
                        .extend(contents.entries);
                }
            }
        }
        let own = (!course.own.is_empty()).then(|| (msg!("my-lessons"), &course.own));
        let chapters: Vec<(Message, &Vec<Lesson>)> =
            course.chapters.iter().map(|it| (it.title.clone(), &it.lessons)).chain(own).collect();
        let pupils = in_parallel(logs.into_values().collect(), |(profile, entries)| {
            Pupil::new(&profile, entries, &chapters)
        });
        let titles = |lessons: &[Lesson]| {
            lessons.iter().map(|lesson| (lesson.id.clone(), lesson.title.clone())).collect()
        };
        let chapters =
            chapters.into_iter().map(|(title, lessons)| (title, titles(lessons))).collect();
        Self { chapters, misconceptions: misconceptions(&pupils), pupils, faults }
    }

    /// For a projector: numbers, in an order that is not the register's.
    pub fn without_names(mut self) -> Self {
        self.pupils.sort_by(|a, b| a.disguise.cmp(&b.disguise));
        (1usize..)
            .zip(&mut self.pupils)
            .for_each(|(number, pupil)| pupil.name = msg!("pupil-number", number = number));
        Self { misconceptions: misconceptions(&self.pupils), faults: Vec::new(), ..self }
    }

    /// Whether anybody has solved anything in the chapter at this place.
    pub fn has_begun(&self, chapter: usize) -> bool {
        self.pupils.iter().any(|pupil| pupil.scores[chapter].iter().any(|score| score.solved > 0))
    }

    /// "9 of 24 pupils: Castling through check"
    pub fn headline(&self, it: &Misconception) -> Message {
        msg!(
            "report-headline",
            count = it.pupils.len(),
            pupils = self.pupils.len(),
            skill = it.skill.rule().title()
        )
    }

    /// Who, and with what moves.
    pub fn evidence(&self, it: &Misconception) -> Message {
        let squares = |uci: &str| {
            uci.split_at_checked(2).map_or(uci.to_owned(), |(from, to)| format!("{from}–{to}"))
        };
        let moves = it
            .tried
            .iter()
            .map(|(uci, count)| msg!("report-move", squares = squares(uci), count = *count));
        let tried =
            (!it.tried.is_empty()).then(|| msg!("report-tried", moves = Message::list(moves)));
        let names = it.pupils.iter().take(30).map(|&index| self.pupils[index].name.clone());
        let others = it
            .pupils
            .len()
            .checked_sub(30)
            .filter(|&count| count > 0)
            .map(|count| msg!("report-others", count = count));
        msg!("report-who", names = Message::list(names.chain(others))).then(tried)
    }
}

impl Pupil {
    fn new(profile: &Profile, entries: Vec<Entry>, chapters: &[(Message, &Vec<Lesson>)]) -> Self {
        let mut log = Log::default();
        entries.into_iter().for_each(|entry| log.add(entry));
        let skills = Skills::of(log.entries());
        let mut needs_help: Vec<Skill> = Skill::VARIANTS
            .iter()
            .copied()
            .filter(|&skill| skills.get(skill).level() == SkillLevel::Shaky)
            .collect();
        needs_help.sort_by_key(|&skill| Reverse(skills.get(skill).wrongs));
        let slips = slips(log.entries());
        let wrong_move = |entry: &Entry| match &entry.kind {
            EntryKind::Refused { tried, .. } | EntryKind::Missed { tried }
                if !slips.contains(entry.id.as_str()) =>
            {
                entry.skill.zip(tried.clone())
            }
            _ => None,
        };
        Self {
            name: profile.shown(),
            scores: chapters
                .iter()
                .map(|(_, lessons)| lessons.iter().map(|lesson| log.score(lesson)).collect())
                .collect(),
            needs_help,
            tried: log.entries().iter().filter_map(wrong_move).collect(),
            disguise: profile.file_stem().chars().rev().collect(),
        }
    }

    pub fn weak_skills(&self) -> Message {
        match self.needs_help.is_empty() {
            true => Message::Joined(Vec::new()),
            false => msg!(
                "review-skills",
                skills = Message::list(self.needs_help.iter().map(|skill| skill.rule().title()))
            ),
        }
    }
}

fn misconceptions(pupils: &[Pupil]) -> Vec<Misconception> {
    let of = |&skill: &Skill| {
        let places: Vec<usize> =
            (0..pupils.len()).filter(|&index| pupils[index].needs_help.contains(&skill)).collect();
        let mut counts = BTreeMap::<&str, usize>::new();
        for (_, uci) in
            places.iter().flat_map(|&index| &pupils[index].tried).filter(|tried| tried.0 == skill)
        {
            *counts.entry(uci).or_default() += 1;
        }
        let mut tried: Vec<(String, usize)> =
            counts.into_iter().map(|(uci, count)| (uci.to_owned(), count)).collect();
        tried.sort_by_key(|&(_, count)| Reverse(count));
        tried.truncate(MOVES_SHOWN);
        (!places.is_empty()).then_some(Misconception { skill, pupils: places, tried })
    };
    let mut all: Vec<Misconception> = Skill::VARIANTS.iter().filter_map(of).collect();
    all.sort_by_key(|it| Reverse(it.pupils.len()));
    all
}

/// Maps on every core, and keeps the order.
fn in_parallel<T: Send, U: Send>(mut items: Vec<T>, map: impl Fn(T) -> U + Sync) -> Vec<U> {
    // A browser has no threads.
    let Ok(threads) = std::thread::available_parallelism() else {
        return items.into_iter().map(map).collect();
    };
    let share = items.len().div_ceil(threads.into());
    std::thread::scope(|scope| {
        let mut threads = Vec::new();
        while !items.is_empty() {
            let (part, map): (Vec<T>, _) = (items.drain(..share.min(items.len())).collect(), &map);
            threads.push(scope.spawn(move || Vec::from_iter(part.into_iter().map(map))));
        }
        threads
            .into_iter()
            .flat_map(|thread| {
                thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            })
            .collect()
    })
}
