//! How a class stands.

mod work;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::mem;
use std::path::{Path, PathBuf};

use strum::VariantArray;

pub use work::{Mark, Sheet, Work};

use super::in_parallel;
use super::pupil_file::{self, PupilFile};
use crate::lesson::{Course, Lesson};
use crate::progress::{EntryKind, Log, Profile, PupilId, Score, SkillLevel, Timestamp};
use crate::rules::Attempt;
use crate::skill::Skill;
use crate::words::{Message, msg};

const MOVES_SHOWN: usize = 4;
/// As many as a screen has room for.
const LATEST_SHOWN: usize = 8;
/// A skill that went wrong in a homework is put right by so many right answers since.
const RIGHTS_TO_MEND: usize = 3;
/// Each holds one pupil's entries.
const MOST_THREADS: usize = 4;

/// How a class stands: what each pupil has solved, and what the class gets wrong.
pub struct Report {
    /// The chapters' titles and the user's own, each with its lessons' ids and titles.
    pub chapters: Vec<(Message, Vec<(String, Message)>)>,
    pub pupils: Vec<Pupil>,
    /// All that anybody has done, in the order in which it was last worked at.
    pub columns: Vec<Column>,
    /// The most widespread first.
    pub misconceptions: Vec<Misconception>,
    /// Files that could not be read, or only in part.
    pub faults: Vec<Message>,
}

/// One kind of work, as a report heads it.
pub struct Column {
    pub work: Work,
    pub title: Message,
    /// For a lesson, its place in the course.
    place: Option<usize>,
}

/// One pupil's row of the report.
pub struct Pupil {
    pub name: Message,
    /// For each chapter, the score of each lesson.
    pub scores: Vec<Vec<Score>>,
    pub marks: HashMap<Work, Mark>,
    /// Got wrong and not yet put right, the most often missed first.
    pub needs_help: Vec<Skill>,
    /// The wrong moves in those skills, each once.
    tried: Vec<(Skill, Attempt)>,
    /// An order that does not give the name away.
    disguise: String,
}

/// A skill that some of the class need help with.
pub struct Misconception {
    pub skill: Skill,
    /// Their places in the report.
    pub pupils: Vec<usize>,
    /// Each with how many of those pupils tried it.
    pub tried: Vec<(Attempt, usize)>,
}

/// Reads a [`Report`] a pupil at a time, so that frames can be drawn in between.
pub struct ReportReader {
    /// The files of each pupil who is still to be read. The next is last.
    waiting: Vec<Vec<PupilFile>>,
    pupils: Vec<Pupil>,
    faults: Vec<Message>,
}

impl ReportReader {
    /// Of progress files and folders of them, in any order.
    pub fn new(places: &[PathBuf]) -> Self {
        let (files, faults) = find_files(places);
        Self { waiting: by_pupil(files).into_iter().rev().collect(), pupils: Vec::new(), faults }
    }

    /// The pupils who have been read, and all of them.
    pub fn progress(&self) -> (usize, usize) {
        (self.pupils.len(), self.pupils.len() + self.waiting.len())
    }

    /// Reads so many pupils, side by side. `None` until all are read.
    pub fn work(&mut self, count: usize, course: &Course) -> Option<Report> {
        let own = (!course.own.is_empty()).then(|| (msg!("my-lessons"), &course.own));
        let chapters: Vec<(Message, &Vec<Lesson>)> =
            course.chapters.iter().map(|it| (it.title.clone(), &it.lessons)).chain(own).collect();
        let next = self.waiting.drain(self.waiting.len().saturating_sub(count)..).rev().collect();
        for (pupil, more) in
            in_parallel(next, MOST_THREADS, |files| Pupil::read(&files, &chapters, course))
        {
            self.pupils.extend(pupil);
            self.faults.extend(more);
        }
        if !self.waiting.is_empty() {
            return None;
        }
        let titles = |lessons: &[Lesson]| {
            lessons.iter().map(|lesson| (lesson.id.clone(), lesson.title.clone())).collect()
        };
        let (pupils, faults) = (mem::take(&mut self.pupils), mem::take(&mut self.faults));
        Some(Report {
            chapters: chapters
                .into_iter()
                .map(|(title, lessons)| (title, titles(lessons)))
                .collect(),
            columns: columns(&pupils, course),
            misconceptions: misconceptions(&pupils),
            pupils,
            faults,
        })
    }
}

impl Report {
    /// All at once. Only a few pupils' entries are in memory at a time.
    pub fn read(places: &[PathBuf], course: &Course) -> Self {
        let mut reader = ReportReader::new(places);
        loop {
            if let Some(report) = reader.work(usize::MAX, course) {
                return report;
            }
        }
    }

    /// For a projector: numbers, in an order that is not the register's.
    pub fn without_names(mut self) -> Self {
        self.pupils.sort_by(|a, b| a.disguise.cmp(&b.disguise));
        (1usize..)
            .zip(&mut self.pupils)
            .for_each(|(number, pupil)| pupil.name = msg!("pupil-number", number = number));
        Self { misconceptions: misconceptions(&self.pupils), faults: Vec::new(), ..self }
    }

    /// The latest first, except that lessons keep the course's order on their own sheet.
    pub fn sheet(&self, sheet: Sheet) -> Vec<&Column> {
        let all = self.columns.iter().rev();
        if sheet == Sheet::Latest {
            return all.take(LATEST_SHOWN).collect();
        }
        let mut columns = Vec::from_iter(all.filter(|it| it.work.sheet() == sheet));
        columns.sort_by_key(|it| it.place.unwrap_or(usize::MAX));
        columns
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
        let moves = it
            .tried
            .iter()
            .map(|(tried, count)| msg!("report-move", squares = squares(tried), count = *count));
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

fn find_files(places: &[PathBuf]) -> (Vec<PupilFile>, Vec<Message>) {
    let paths = places.iter().flat_map(|place| {
        // A data folder is as good as the folder of profiles in it.
        let inner = pupil_file::list(&place.join("profiles")).unwrap_or_default();
        [pupil_file::list(place).unwrap_or_else(|_| vec![place.clone()]), inner].concat()
    });
    let (mut files, mut faults) = (Vec::new(), Vec::new());
    for path in BTreeSet::from_iter(paths) {
        match PupilFile::at(path.clone()) {
            Ok(file) => files.push(file),
            Err(cause) => faults.push(fault(&path, cause)),
        }
    }
    (files, faults)
}

fn fault(path: &Path, cause: Message) -> Message {
    msg!("titled", title = path.display().to_string(), body = cause)
}

/// Files with one identity are one pupil, under the latest of their names. So are pupils with one
/// name, since a class list is pasted on each computer. Each pupil's first file has the name.
fn by_pupil(mut files: Vec<PupilFile>) -> Vec<Vec<PupilFile>> {
    let header = |file: &PupilFile| file.header.clone().ok();
    files.sort_by_cached_key(|file| {
        (Reverse(header(file).and_then(|it| it.renames)), file.profile.name().to_owned())
    });
    let mut names = BTreeMap::<PupilId, String>::new();
    let mut pupils = BTreeMap::<String, Vec<PupilFile>>::new();
    for file in files {
        let name = match header(&file).and_then(|it| it.pupil) {
            Some(id) => names.entry(id).or_insert(file.profile.spelling()).clone(),
            None => file.profile.spelling(),
        };
        pupils.entry(name).or_default().push(file);
    }
    pupils.into_values().collect()
}

impl Pupil {
    /// With what is wrong with the files. There is no pupil where none could be read.
    fn read(
        files: &[PupilFile],
        chapters: &[(Message, &Vec<Lesson>)],
        course: &Course,
    ) -> (Option<Self>, Vec<Message>) {
        let (mut entries, mut faults, mut is_read) = (Vec::new(), Vec::new(), false);
        for file in files {
            let cause = match file.contents() {
                Err(cause) => Some(cause),
                Ok(contents) => {
                    is_read |= contents.header.is_ok() || !contents.entries.is_empty();
                    entries.extend(contents.entries);
                    let in_part = (!contents.is_sound).then(|| msg!("pupil-file-in-part"));
                    file.header.clone().err().or(in_part)
                }
            };
            faults.extend(cause.map(|cause| fault(&file.path, cause)));
        }
        let mut log = Log::default();
        log.merge(entries);
        let first = files.first().filter(|_| is_read);
        (first.map(|file| Self::new(&file.profile, &log, chapters, course)), faults)
    }

    fn new(
        profile: &Profile,
        log: &Log,
        chapters: &[(Message, &Vec<Lesson>)],
        course: &Course,
    ) -> Self {
        let mastery = |skill| log.skills().get(skill);
        let mut needs_help = Skill::VARIANTS.to_vec();
        let at_home = homework_mistakes(log);
        needs_help.retain(|&skill| {
            mastery(skill).level() == SkillLevel::Shaky || at_home.iter().any(|it| it.0 == skill)
        });
        needs_help.sort_by_key(|&skill| Reverse(mastery(skill).wrongs));
        let tried: BTreeSet<(Skill, Attempt)> = log
            .entries()
            .filter(|entry| !log.is_slip(entry))
            .filter_map(|entry| entry.skill.zip(entry.wrong_move()))
            .chain(at_home.iter().filter_map(|&(skill, tried)| Some((skill, tried?))))
            .filter(|(skill, _)| needs_help.contains(skill))
            .collect();
        Self {
            name: profile.shown(),
            scores: chapters
                .iter()
                .map(|(_, lessons)| lessons.iter().map(|lesson| log.score(lesson)).collect())
                .collect(),
            marks: work::marks(log, course),
            needs_help,
            tried: tried.into_iter().collect(),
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

/// Those that have not been put right since.
fn homework_mistakes(log: &Log) -> Vec<(Skill, Option<Attempt>)> {
    let is_mended = |skill, since: Timestamp| {
        let later = log.entries().rev().take_while(|it| it.time > since);
        let rights = later.filter(|it| {
            it.skill == Some(skill) && matches!(it.kind, EntryKind::Solved { first_try: true, .. })
        });
        rights.count() >= RIGHTS_TO_MEND
    };
    // A later homework on the same thing speaks in place of an earlier one.
    let latest =
        BTreeMap::from_iter(log.hand_ins().map(|(_, time, work)| (&work.what, (time, work))));
    let all = latest
        .into_values()
        .flat_map(|(time, work)| work.mistakes.iter().map(move |it| (time, it)));
    all.filter_map(|(time, it)| {
        Some((it.skill.filter(|&skill| !is_mended(skill, time))?, it.tried))
    })
    .collect()
}

fn columns(pupils: &[Pupil], course: &Course) -> Vec<Column> {
    let mut latest = HashMap::<&Work, Timestamp>::new();
    for (work, mark) in pupils.iter().flat_map(|pupil| &pupil.marks) {
        latest.entry(work).and_modify(|time| *time = mark.latest.max(*time)).or_insert(mark.latest);
    }
    let mut works = Vec::from_iter(latest);
    works.sort_by_cached_key(|(work, time)| (*time, format!("{work:?}")));
    let place = |work: &Work| {
        course.lessons().position(|it| matches!(work, Work::Lesson(id) if *id == it.id))
    };
    works
        .into_iter()
        .map(|(work, _)| Column {
            work: work.clone(),
            title: work.title(course),
            place: place(work),
        })
        .collect()
}

/// "e1–g1"
pub fn squares(tried: &Attempt) -> String {
    let promotion = tried.promotion.map(|role| role.to_string()).unwrap_or_default();
    format!("{}–{}{promotion}", tried.from, tried.to)
}

fn misconceptions(pupils: &[Pupil]) -> Vec<Misconception> {
    let of = |&skill: &Skill| {
        let places: Vec<usize> =
            (0..pupils.len()).filter(|&index| pupils[index].needs_help.contains(&skill)).collect();
        let mut counts = BTreeMap::<Attempt, usize>::new();
        for &(_, tried) in
            places.iter().flat_map(|&index| &pupils[index].tried).filter(|tried| tried.0 == skill)
        {
            *counts.entry(tried).or_default() += 1;
        }
        let mut tried = Vec::from_iter(counts);
        tried.sort_by_cached_key(|&(tried, count)| (Reverse(count), tried.to_string()));
        tried.truncate(MOVES_SHOWN);
        (!places.is_empty()).then_some(Misconception { skill, pupils: places, tried })
    };
    let mut all: Vec<Misconception> = Skill::VARIANTS.iter().filter_map(of).collect();
    all.sort_by_key(|it| Reverse(it.pupils.len()));
    all
}
