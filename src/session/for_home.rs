//! What a class takes home: a page for each child, and diplomas.

use super::Journal;
use super::journey::Journey;
use crate::class::Roster;
use crate::lesson::{Audience, ClassPlan, Course, Part, Phase, Stop, Task};
use crate::pausing::pause;
use crate::progress::{Profile, SkillLevel, Timestamp};
use crate::words::{Message, Words, msg};
use crate::worksheet::{Diploma, HomePage, Paper};

/// As many as a parent will read.
const MOST_FEATS: usize = 6;

/// In the order of the class list.
pub async fn pages(
    roster: &Roster,
    course: &Course,
    today: Timestamp,
) -> Result<Vec<HomePage>, Message> {
    of_each(roster, course, |pupil, journey| {
        let diploma = course.path.parts.iter().rfind(|part| earned(journey, part).is_some());
        let blank = HomePage {
            name: pupil.shown(),
            date: today.in_words(),
            can: Vec::new(),
            learning: None,
            diploma: diploma.map(|part| part.diploma.clone()),
            game: None,
            puzzle: None,
        };
        let is_on_paper = ClassPlan::all().iter().any(|it| journey.log.tick(&it.id).is_some());
        let mut page = match journey.path.audience {
            Audience::Young if !is_on_paper => by_young_path(journey, blank),
            Audience::Young | Audience::Reader => by_term(journey, blank),
        };
        page.can.drain(..page.can.len().saturating_sub(MOST_FEATS));
        page
    })
    .await
}

/// One page for each pupil who has earned it.
pub async fn diplomas(
    roster: &Roster,
    course: &Course,
    part: &Part,
    paper: Paper,
    words: &Words,
) -> Result<Vec<String>, Message> {
    let all = of_each(roster, course, |pupil, journey| {
        let (date, name) = (earned(journey, part)?.in_words(), words.say(&pupil.shown()));
        Some(Diploma { part, name: &name, date }.svg(paper, words))
    })
    .await?;
    let pages = Vec::from_iter(all.into_iter().flatten());
    if pages.is_empty() { Err(msg!("home-no-diplomas")) } else { Ok(pages) }
}

/// A pupil whose file cannot be read stops them all, or a page would say too little of that child.
async fn of_each<T>(
    roster: &Roster,
    course: &Course,
    make: impl Fn(&Profile, &Journey) -> T,
) -> Result<Vec<T>, Message> {
    let mut all = Vec::new();
    for pupil in roster.profiles() {
        pause().await;
        let journal = Journal::of(pupil.clone(), Some(roster));
        if let Some(why) = journal.trouble() {
            return Err(msg!("titled", title = pupil.shown(), body = why));
        }
        all.push(make(&pupil, &Journey::of(course, &journal)));
    }
    if all.is_empty() { Err(msg!("term-no-pupils")) } else { Ok(all) }
}

/// By its exam, or by a tick for its last class.
fn earned(journey: &Journey, part: &Part) -> Option<Timestamp> {
    let last = ClassPlan::all().iter().find(|it| it.part == part.number && it.ends_its_part());
    journey.diploma(part).into_iter().chain(last.and_then(|it| journey.log.tick(&it.id))).min()
}

fn by_term(journey: &Journey, blank: HomePage) -> HomePage {
    let (all, course, log) = (ClassPlan::all(), journey.course, journey.log);
    let is_covered = |class: &&ClassPlan| {
        let is_taught =
            |&skill| course.path.teaching(skill).is_some_and(|it| journey.stars(it).is_some());
        log.tick(&class.id).is_some()
            || class.skills.iter().all(is_taught)
            || course.path.part(class.part).is_some_and(|it| journey.diploma(it).is_some())
    };
    let is_shaky = |class: &&ClassPlan| {
        class.skills.iter().any(|&it| log.skills().get(it).level() == SkillLevel::Shaky)
    };
    let covered = Vec::from_iter(all.iter().filter(is_covered));
    let (shaky, held): (Vec<_>, Vec<_>) = covered.iter().copied().partition(is_shaky);
    let next = ClassPlan::numbered(covered.last().map_or(0, |it| it.number()) + 1);
    // A game at home must need nothing that the child has yet to meet.
    let to_play = shaky.last().or(covered.last()).copied().or(next);
    let slides = to_play.into_iter().flat_map(|class| class.slides(course));
    let mut puzzles = slides
        .filter(|(phase, step)| *phase == Phase::Slides && matches!(step.task, Task::Play(_)));
    HomePage {
        can: held.iter().map(|it| it.can.message()).collect(),
        learning: shaky.last().copied().or(next).map(|it| it.can.message()),
        game: to_play.map(|it| it.home.message()),
        puzzle: puzzles.next().map(|it| it.1),
        ..blank
    }
}

fn by_young_path(journey: &Journey, blank: HomePage) -> HomePage {
    let stops = journey.path.stops().filter(|stop| stop.can.is_some());
    let (done, ahead): (Vec<&Stop>, Vec<&Stop>) =
        stops.partition(|stop| journey.stars(stop).is_some());
    HomePage {
        can: done.iter().filter_map(|stop| stop.can.clone()).collect(),
        learning: ahead.first().and_then(|stop| stop.can.clone()),
        game: done.last().or(ahead.first()).and_then(|stop| stop.tonight.clone()),
        ..blank
    }
}
