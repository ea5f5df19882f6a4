use serde::Deserialize;

use super::script::Source;
use super::{Audience, Lesson, MiniGame, Part, Path, Report, Rigor, Step, Stop};

use crate::skill::Skill;
use crate::words::{Message, msg};

/// The path and text of each file under `lessons/`, listed by `build.rs`.
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/lessons.rs"));
const PATH_FILES: [&str; 2] = ["lessons/path.ron", "lessons/young-path.ron"];
const EXTRA_FOLDER: &str = "extra";

/// All the lessons that can be opened: the built-in ones, and the user's own.
#[derive(Clone, Debug, Default)]
pub struct Course {
    pub chapters: Vec<Chapter>,
    pub path: Path,
    pub young_path: Path,
    /// The user's lessons. One with the id of a built-in lesson takes its place.
    pub own: Vec<Lesson>,
    /// Steps of the other lessons, under their own ids, so that they count there too.
    pub quick_route: Option<Lesson>,
    pub placement: Option<Lesson>,
    /// Pages to look things up in. Each step is a card.
    pub reference: Vec<Lesson>,
}

/// Lessons that belong together, in order.
#[derive(Clone, Debug)]
pub struct Chapter {
    pub title: Message,
    pub lessons: Vec<Lesson>,
}

/// The course's table of contents, as `lessons/course.ron` has it.
#[derive(Default, Deserialize)]
#[serde(rename = "Course", deny_unknown_fields)]
struct Contents {
    chapters: Vec<ChapterContents>,
    placement: String,
    reference: Vec<String>,
    quick_route: Vec<String>,
    quick_route_game: String,
}

/// A chapter as the table of contents lists it.
#[derive(Deserialize)]
#[serde(rename = "Chapter", deny_unknown_fields)]
struct ChapterContents {
    title: String,
    folder: String,
    lessons: Vec<String>,
}

impl Course {
    pub fn built_in() -> Self {
        let (contents, mut lessons) = (contents(), Self::report(Rigor::Load).lessons);
        let mut take = |ids: &[String]| {
            Vec::from_iter(lessons.extract_if(.., |lesson| ids.contains(&lesson.id)))
        };
        let chapter = |it: &ChapterContents| Chapter {
            title: Message::Authored { lesson: "course".to_owned(), text: it.title.clone() },
            lessons: take(&it.lessons),
        };
        let chapters = contents.chapters.iter().map(chapter).collect();
        let (placement, reference) =
            (take(std::slice::from_ref(&contents.placement)).pop(), take(&contents.reference));
        let course = Self { chapters, placement, reference, ..Self::default() };
        let lessons = Vec::from_iter(course.lessons());
        let [path, young_path] =
            PATH_FILES.map(|name| Path::of_source(Source::new(name, file(name)), &lessons));
        Self { quick_route: course.route(&contents), path, young_path, ..course }
    }

    /// Reads the built-in lessons, in order. A test holds this to every file under `lessons/`.
    pub fn report(rigor: Rigor) -> Report {
        let (contents, mut report) = (contents(), Report::default());
        let chapters = contents
            .chapters
            .iter()
            .flat_map(|it| it.lessons.iter().map(|id| (it.folder.as_str(), id)));
        let extras = [&contents.placement]
            .into_iter()
            .chain(&contents.reference)
            .map(|id| (EXTRA_FOLDER, id));
        for (folder, id) in chapters.chain(extras) {
            let path = format!("lessons/{folder}/{id}.ron");
            report.read(Source::new(&path, file(&path)), rigor);
        }
        for name in PATH_FILES.iter().filter(|_| rigor == Rigor::Prove) {
            report.prove_path(Source::new(*name, file(name)));
        }
        Report {
            lessons: report.lessons.into_iter().map(Lesson::into_built_in).collect(),
            ..report
        }
    }

    pub(super) fn has_built_in(id: &str) -> bool {
        FILES.iter().any(|file| file.0.ends_with(&format!("/{id}.ron")))
    }

    /// Those of the chapters.
    pub fn lessons(&self) -> impl Iterator<Item = &Lesson> + Clone {
        self.chapters.iter().flat_map(|chapter| &chapter.lessons)
    }

    pub fn path_for(&self, audience: Audience) -> &Path {
        match audience {
            Audience::Reader => &self.path,
            Audience::Young => &self.young_path,
        }
    }

    /// Those of both paths.
    pub fn stops(&self) -> impl Iterator<Item = &Stop> {
        self.path.stops().chain(self.young_path.stops())
    }

    pub fn stop(&self, id: &str) -> Option<&Stop> {
        self.stops().find(|stop| stop.id == id)
    }

    pub fn part_with(&self, stop: &str) -> Option<&Part> {
        self.path.part_with(stop).or_else(|| self.young_path.part_with(stop))
    }

    /// That of the path with this stop.
    pub fn audience_of(&self, stop: &str) -> Audience {
        self.young_path.stop(stop).map_or(Audience::Reader, |_| Audience::Young)
    }

    pub fn lesson(&self, id: &str) -> Option<&Lesson> {
        let stops = self.stops().filter_map(|stop| stop.lesson());
        let extras = self.quick_route.iter().chain(&self.placement).chain(stops);
        self.own.iter().chain(self.lessons()).chain(extras).find(|lesson| lesson.id == id)
    }

    /// Whether it is the quick route or a stop, whose steps are those of other lessons.
    pub fn is_route(&self, id: &str) -> bool {
        self.quick_route.as_ref().is_some_and(|route| route.id == id) || self.stop(id).is_some()
    }

    pub fn is_placement(&self, id: &str) -> bool {
        self.placement.as_ref().is_some_and(|placement| placement.id == id)
    }

    /// The lesson that has the step with this id, and the step's place in it.
    pub fn locate(&self, step: &str) -> Option<(&Lesson, usize)> {
        let lesson = self.lesson(step.split_once('/')?.0)?;
        Some((lesson, lesson.steps.iter().position(|it| it.id == step)?))
    }

    pub fn chapter_title(&self, lesson: &str) -> Option<Message> {
        let has_it = |lessons: &[Lesson]| lessons.iter().any(|it| it.id == lesson);
        let built_in = || self.chapters.iter().find(|chapter| has_it(&chapter.lessons));
        has_it(&self.own)
            .then(|| msg!("my-lessons"))
            .or_else(|| Some(built_in()?.title.clone()))
            .or_else(|| Some(self.part_with(lesson)?.title.clone()))
    }

    pub fn mini_games(&self) -> impl Iterator<Item = &MiniGame> {
        let built_in =
            self.lessons().filter(|lesson| self.own.iter().all(|own| own.id != lesson.id));
        built_in.chain(&self.own).flat_map(|lesson| &lesson.games)
    }

    pub fn mini_game(&self, id: &str) -> Option<&MiniGame> {
        self.mini_games().find(|game| game.id == id)
    }

    /// The lesson that lists `skill` first, or else any that teaches it. The earliest is chosen.
    pub fn teaching(&self, skill: Skill) -> Option<&Lesson> {
        self.lessons()
            .filter_map(|lesson| Some((lesson, lesson.teaches.iter().position(|&it| it == skill)?)))
            .min_by_key(|it| it.1)
            .map(|it| it.0)
    }

    /// The built-in course does not run on into the young children's lessons, or the user's.
    pub fn lesson_after(&self, id: &str) -> Option<&Lesson> {
        let is_before = |lesson: &&Lesson| lesson.id != id;
        self.lessons()
            .skip_while(is_before)
            .nth(1)
            .filter(|next| self.lesson(id).is_some_and(|it| it.audience() == next.audience()))
            .or_else(|| self.own.iter().skip_while(is_before).nth(1))
    }

    /// The next on the same path.
    pub fn lesson_after_stop(&self, id: &str) -> Option<&Lesson> {
        let stops = self.path_for(self.audience_of(id)).stops();
        stops.skip_while(|stop| stop.id != id).skip(1).find_map(Stop::lesson)
    }

    /// A test holds the route to steps that exist.
    fn route(&self, contents: &Contents) -> Option<Lesson> {
        let step = |id: &String| self.locate(id).map(|(lesson, index)| lesson.steps[index].clone());
        let steps: Vec<Step> = contents.quick_route.iter().map(step).collect::<Option<_>>()?;
        (!steps.is_empty()).then(|| Lesson {
            id: "quick-route".to_owned(),
            summary: Some(msg!("quick-route")),
            games: Vec::from_iter(self.mini_game(&contents.quick_route_game).cloned()),
            ..Lesson::new(msg!("quick-route").title(), steps)
        })
    }
}

pub(super) fn file(path: &str) -> &'static str {
    FILES.iter().find(|file| file.0 == path).map_or("", |file| file.1)
}

fn contents() -> Contents {
    ron::from_str(file("lessons/course.ron")).unwrap_or_default()
}
