//! Reads the path, and proves that nothing on it comes before it is taught.

use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;

use serde::Deserialize;
use strum::VariantArray;

use super::fault::{Fault, Problem};
use super::source::YOUNG_PATH_FILE;
use super::{Report, Source, board, needs, step, young};
use crate::cast::{Character, CharacterName};
use crate::lesson::{Ask, Audience, Lesson, MiniGame, Part, Path, Step, Stop, StopKind};
use crate::search::Chance;
use crate::skill::Skill;
use crate::words::{Message, msg};

/// The path as its file writes it.
#[derive(Deserialize)]
#[serde(rename = "Path", deny_unknown_fields)]
struct PathScript {
    parts: Vec<PartScript>,
}

/// A part of the path as its file writes it.
#[derive(Deserialize)]
#[serde(rename = "Part", deny_unknown_fields)]
struct PartScript {
    title: String,
    diploma: String,
    icon: String,
    can: String,
    stops: Vec<StopScript>,
}

/// A stop as its file writes it.
#[derive(Deserialize)]
#[serde(rename = "Stop", deny_unknown_fields)]
struct StopScript {
    id: String,
    title: Option<String>,
    #[serde(default)]
    side_trip: bool,
    #[serde(default)]
    stands_for: Vec<String>,
    can: Option<String>,
    tonight: Option<String>,
    does: KindScript,
}

/// The things that a file may have a stop do.
#[derive(Deserialize)]
#[serde(rename = "does")]
enum KindScript {
    Lesson(String),
    Steps(Vec<String>),
    Drill(Vec<Skill>, usize),
    Mixed(usize),
    MiniGame(String, #[serde(with = "CharacterName")] Character),
    Chances(Vec<Skill>),
    Game(#[serde(with = "CharacterName")] Character),
    Exam(Vec<Skill>),
}

impl Path {
    /// Of the sound stops, with what is wrong with the others.
    fn read(source: &Arc<Source>, lessons: &[&Lesson]) -> Result<(Self, Vec<Problem>), Fault> {
        let script: PathScript = source.parse(&source.text)?;
        let audience =
            if source.name.ends_with(YOUNG_PATH_FILE) { Audience::Young } else { Audience::Reader };
        let (mut parts, mut problems) = (Vec::new(), Vec::new());
        for (number, part) in (1..).zip(&script.parts) {
            let mut stops = Vec::new();
            for written in &part.stops {
                match stop(written, part, audience, lessons) {
                    Ok(stop) => stops.push(stop),
                    Err(problem) => problems.push(problem.near(&written.id)),
                }
            }
            let [title, diploma, can] =
                [&part.title, &part.diploma, &part.can].map(|it| text(audience, it));
            match board::icon(&part.icon) {
                Ok(icon) => parts.push(Part { number, title, diploma, icon, can, stops }),
                Err(problem) => problems.push(problem),
            }
        }
        Ok((Self { audience, parts }, problems))
    }

    /// A test holds the built-in file to have no fault.
    pub(in crate::lesson) fn of_source(source: Source, lessons: &[&Lesson]) -> Self {
        Self::read(&Arc::new(source), lessons).map(|(path, _)| path).unwrap_or_default()
    }
}

impl Report {
    /// Against the lessons that have been read.
    pub fn prove_path(&mut self, source: Source) {
        let (source, lessons) = (Arc::new(source), Vec::from_iter(&self.lessons));
        let (path, mut problems) = match Path::read(&source, &lessons) {
            Ok(read) => read,
            Err(fault) => return self.faults.push(fault),
        };
        let mut ids = HashSet::from_iter(lessons.iter().map(|it| it.id.as_str()));
        for stop in path.stops() {
            problems.extend(repeats(stop, &mut ids).map(|problem| problem.near(&stop.id)));
            let mut known = path.taught_before(&stop.id);
            known.extend(stop.teaches());
            problems.extend(untaught(stop, &known, &lessons));
        }
        if path.audience == Audience::Young {
            problems.extend(young::unshown(&path));
        }
        self.faults.extend(problems.into_iter().map(|it| it.locate(&source, &source.text)));
    }
}

fn text(audience: Audience, english: &String) -> Message {
    let file = if audience == Audience::Young { "young-path" } else { "path" };
    Message::Authored { lesson: file.to_owned(), text: english.to_owned() }
}

fn stop(
    script: &StopScript,
    part: &PartScript,
    audience: Audience,
    lessons: &[&Lesson],
) -> Result<Stop, Problem> {
    step::check_id(&script.id)?;
    let [title, can, tonight] = [&script.title, &script.can, &script.tonight]
        .map(|it| it.as_ref().map(|it| text(audience, it)));
    let (kind, usual_title) = match &script.does {
        KindScript::Lesson(id) => {
            let lesson = lessons.iter().find(|it| it.id == *id).ok_or_else(|| unknown(id))?;
            let ids = Vec::from_iter(lesson.steps.iter().map(|step| step.id.clone()));
            of_steps(script, title.clone(), &ids, lessons)?
        }
        KindScript::Steps(ids) => of_steps(script, title.clone(), ids, lessons)?,
        KindScript::Drill(skills, _) | KindScript::Chances(skills) | KindScript::Exam(skills)
            if skills.is_empty() =>
        {
            return Err(Problem::new("this stop has no skills", "list at least one"));
        }
        KindScript::Chances(skills) if skills.iter().any(|&it| Chance::of(it).is_none()) => {
            let known = Vec::from_iter(Chance::VARIANTS.iter().map(|it| it.skill()));
            let remedy = format!("choose among {}", ron::to_string(&known).unwrap_or_default());
            return Err(Problem::new("no game can steer into one of these skills", remedy));
        }
        KindScript::Drill(skills, count) => {
            (StopKind::Drill(skills.clone(), *count), skills[0].rule().title())
        }
        KindScript::Mixed(count) => (StopKind::Mixed(*count), msg!("topic-mixed").title()),
        KindScript::MiniGame(id, opponent) => {
            let game = mini_game(id, lessons).ok_or_else(|| unknown(id))?;
            (StopKind::MiniGame(id.clone(), *opponent), game.title.clone())
        }
        KindScript::Chances(skills) => {
            let chances = skills.iter().copied().filter_map(Chance::of).collect();
            (StopKind::Chances(chances), msg!("chances").title())
        }
        KindScript::Game(opponent) => {
            (StopKind::Game(*opponent), msg!("button-play-character", name = opponent.name()))
        }
        KindScript::Exam(skills) => (StopKind::Exam(skills.clone()), text(audience, &part.diploma)),
    };
    Ok(Stop {
        id: script.id.clone(),
        title: title.unwrap_or(usual_title),
        is_side_trip: script.side_trip,
        kind,
        stands_for: script.stands_for.clone(),
        can,
        tonight,
    })
}

/// It looks like the lesson of its last step, and teaches what the lessons of all its steps do.
fn of_steps(
    script: &StopScript,
    title: Option<Message>,
    ids: &[String],
    lessons: &[&Lesson],
) -> Result<(StopKind, Message), Problem> {
    let (mut steps, mut teaches, mut last) = (Vec::<Step>::new(), Vec::new(), None);
    for id in ids {
        let home = id.split_once('/').and_then(|(home, _)| lessons.iter().find(|it| it.id == home));
        let step = home.and_then(|lesson| lesson.steps.iter().find(|step| step.id == *id));
        steps.push(step.ok_or_else(|| unknown(id))?.clone());
        teaches.retain(|skill| home.is_none_or(|it| !it.teaches.contains(skill)));
        teaches.splice(..0, home.iter().flat_map(|it| it.teaches.clone()));
        last = home;
    }
    let last = last.ok_or_else(|| Problem::new("this stop has no steps", "list at least one"))?;
    let title = title.unwrap_or(last.title.clone());
    let (id, icon, summary) = (script.id.clone(), last.icon, last.summary.clone());
    let ask = last.ask.clone().and_then(|ask| {
        let step = steps.iter().position(|it| last.steps.get(ask.step) == Some(it))?;
        Some(Ask { step, ..ask })
    });
    let notes = last.notes.clone();
    let lesson =
        Lesson { id, icon, summary, teaches, notes, ask, ..Lesson::new(title.clone(), steps) };
    Ok((StopKind::Lesson(Box::new(lesson)), title))
}

fn mini_game<'a>(id: &str, lessons: &[&'a Lesson]) -> Option<&'a MiniGame> {
    lessons.iter().flat_map(|lesson| &lesson.games).find(|game| game.id == id)
}

fn unknown(id: &str) -> Problem {
    Problem::new(format!("nothing has the id \"{id}\""), "`chess-tutor lessons` lists the ids")
        .near(id)
}

/// `ids` are those of the lessons, and of the stops and steps so far.
fn repeats<'a>(stop: &'a Stop, ids: &mut HashSet<&'a str>) -> Option<Problem> {
    let steps = stop.lesson().into_iter().flat_map(|it| &it.steps).map(|step| &step.id);
    let id = [&stop.id].into_iter().chain(steps).filter(|id| !ids.insert(id)).last()?;
    Some(Problem::new(format!("\"{id}\" comes twice"), "give each stop its own id and steps"))
}

fn untaught(stop: &Stop, known: &BTreeSet<Skill>, lessons: &[&Lesson]) -> Vec<Problem> {
    let listed =
        |skills: &[Skill]| Vec::from_iter(skills.iter().map(|&it| (it, "is on it".to_owned())));
    let all = match &stop.kind {
        StopKind::Lesson(lesson) => {
            lesson.steps.iter().map(|it| (&it.id, needs::of_step(it))).collect()
        }
        StopKind::MiniGame(id, _) => {
            Vec::from_iter(mini_game(id, lessons).map(|it| (id, needs::of_mini_game(it))))
        }
        StopKind::Drill(skills, _) | StopKind::Exam(skills) => vec![(&stop.id, listed(skills))],
        StopKind::Chances(chances) => {
            let skills = Vec::from_iter(chances.iter().map(|it| it.skill()));
            vec![(&stop.id, [listed(&skills), needs::of_whole_game()].concat())]
        }
        StopKind::Game(_) => vec![(&stop.id, needs::of_whole_game())],
        StopKind::Mixed(_) => Vec::new(),
    };
    let problem = |(id, needs): (&String, Vec<needs::Need>)| {
        let (skill, how) = needs.into_iter().find(|(skill, _)| !known.contains(skill))?;
        let skill = ron::to_string(&skill).unwrap_or_default();
        let text = format!("\"{id}\" needs {skill} before it is taught: it {how}");
        Some(Problem::new(text, "move it further on, or change it").near(&stop.id))
    };
    all.into_iter().filter_map(problem).collect()
}
