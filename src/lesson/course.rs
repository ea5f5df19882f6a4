use serde::Deserialize;

use super::script::Source;
use super::{Lesson, MiniGame, Report, Rigor};
use crate::skill::Skill;
use crate::words::Message;

/// The path and text of each file under `lessons/`, listed by `build.rs`.
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/lessons.rs"));

#[derive(Clone, Debug)]
pub struct Course {
    pub chapters: Vec<Chapter>,
}

#[derive(Clone, Debug)]
pub struct Chapter {
    pub title: Message,
    pub lessons: Vec<Lesson>,
}

/// An entry of `lessons/course.ron`.
#[derive(Deserialize)]
#[serde(rename = "Chapter", deny_unknown_fields)]
struct Contents {
    title: String,
    folder: String,
    lessons: Vec<String>,
}

impl Course {
    pub fn built_in() -> Self {
        let mut lessons = Self::report(Rigor::Load).lessons;
        let chapter = |contents: Contents| Chapter {
            title: Message::Written(contents.title),
            lessons: lessons
                .extract_if(.., |lesson| contents.lessons.contains(&lesson.id))
                .collect(),
        };
        Self { chapters: contents().into_iter().map(chapter).collect() }
    }

    /// Reads the built-in lessons, in order. A test holds this to every file under `lessons/`.
    pub fn report(rigor: Rigor) -> Report {
        let mut report = Report::default();
        for Contents { folder, lessons, .. } in contents() {
            for path in lessons.iter().map(|id| format!("lessons/{folder}/{id}.ron")) {
                report.read(Source::new(&path, file(&path)), rigor);
            }
        }
        report
    }

    pub(super) fn has_built_in(id: &str) -> bool {
        FILES.iter().any(|file| file.0.ends_with(&format!("/{id}.ron")))
    }

    pub fn lessons(&self) -> impl Iterator<Item = &Lesson> + Clone {
        self.chapters.iter().flat_map(|chapter| &chapter.lessons)
    }

    pub fn lesson(&self, id: &str) -> Option<&Lesson> {
        self.lessons().find(|lesson| lesson.id == id)
    }

    pub fn chapter_of(&self, id: &str) -> Option<&Chapter> {
        self.chapters.iter().find(|chapter| chapter.lessons.iter().any(|lesson| lesson.id == id))
    }

    pub fn mini_games(&self) -> impl Iterator<Item = &MiniGame> {
        self.lessons().flat_map(|lesson| &lesson.games)
    }

    pub fn mini_game(&self, id: &str) -> Option<&MiniGame> {
        self.mini_games().find(|game| game.id == id)
    }

    /// The first lesson that teaches `skill`.
    pub fn teaching(&self, skill: Skill) -> Option<&Lesson> {
        self.lessons().find(|lesson| lesson.teaches.contains(&skill))
    }

    pub fn lesson_after(&self, id: &str) -> Option<&Lesson> {
        self.lessons().skip_while(|lesson| lesson.id != id).nth(1)
    }
}

fn file(path: &str) -> &'static str {
    FILES.iter().find(|file| file.0 == path).map_or("", |file| file.1)
}

fn contents() -> Vec<Contents> {
    ron::from_str(file("lessons/course.ron")).unwrap_or_default()
}
