//! What the learner can do, and how each skill stands.

use strum::VariantArray;

use super::{path, practice};
use crate::cast::Character;
use crate::lesson::{Part, Stop};
use crate::progress::{SkillLevel, Timestamp};
use crate::session::journey::Journey;
use crate::session::view::{
    Block, Button, CardKind, Emphasis, Icon, Picture, TextStyle, Tile, TileKind, View, Width,
};
use crate::session::{Go, Menu, Plan, Session};
use crate::skill::{Area, Skill};
use crate::words::{Message, msg};

const MOST_FEATS: usize = 5;
const WEEK: u64 = 7 * 24 * 60 * 60;
const WEEKS_OF_TREND: u64 = 4;

pub fn view(session: &Session) -> View {
    let (journey, review) = (session.journey(), practice::review(session));
    let is_tried = |skill| session.level(skill) != SkillLevel::Untried;
    let untried = Skill::VARIANTS.iter().filter(|&&skill| !is_tried(skill)).count();
    let diploma = |part: &Part| {
        let passed = journey.diploma(part).map_or(msg!("diploma-not-yet"), Timestamp::in_words);
        Tile::new(path::medal(&journey, part), part.diploma.clone(), Menu::Diploma(part.number))
            .detail(passed)
    };
    let (earned, ahead): (Vec<_>, Vec<_>) =
        session.course.path.parts.iter().partition(|it| journey.diploma(it).is_some());
    let diplomas = earned.into_iter().chain(ahead.into_iter().take(1));
    let main = vec![
        Block::heading(msg!("diplomas")),
        Block::Tiles(TileKind::Part, diplomas.map(diploma).collect()),
    ];
    let side = [opponents(&journey)].into_iter().chain(trend(session)).collect();
    let mut body = vec![
        you_can(session, &journey),
        Block::Columns { lead: Box::new(stars(&journey)), main, side },
    ];
    body.extend(review.clone().map(Block::Review));
    body.extend(skills(session, is_tried));
    let unfold =
        Button::new(msg!("button-untried", count = untried), Menu::Skills).icon(Icon::Right);
    body.extend((untried > 0).then(|| Block::grid([unfold])));
    View::page(Width::Wide, body).typing(review.map(practice::how_to_review))
}

pub fn all_skills(session: &Session) -> View {
    let back = Button::new(msg!("button-back"), Menu::Progress).icon(Icon::Left);
    View::page(Width::Wide, [vec![Block::grid([back])], skills(session, |_| true)].concat())
}

pub fn opponents(journey: &Journey) -> Block {
    let faces = Character::all().map(|it| (it, journey.results.wins_against(it) > 0));
    let title = Block::text(TextStyle::Label, msg!("opponents-beaten"));
    Block::card(
        CardKind::Plain,
        vec![title, Block::Faces(faces.collect()), Block::note(msg!("opponents-whole-games"))],
    )
}

/// The latest diploma, and the latest feats since.
fn you_can(session: &Session, journey: &Journey) -> Block {
    let path = &session.course.path;
    let diploma = path.parts.iter().rfind(|part| journey.diploma(part).is_some());
    let is_held = |&skill: &Skill| {
        let mastery = journey.log.skills().get(skill);
        let is_taught = path.teaching(skill).is_some_and(|stop| journey.stars(stop).is_some());
        mastery.told_level() >= SkillLevel::Steady || (is_taught && mastery.rights > mastery.wrongs)
    };
    let mut held = Vec::from_iter(Skill::VARIANTS.iter().copied().filter(is_held));
    held.sort_by_key(|&skill| path.stops().position(|stop| stop.teaches().contains(&skill)));
    let feats = held.into_iter().rev().filter_map(Skill::feat).take(MOST_FEATS);
    let feats = Vec::from_iter(diploma.map(|part| part.can.clone()).into_iter().chain(feats));
    let mut lines = vec![Block::text(TextStyle::Title, msg!("you-can-title"))];
    lines.extend(feats.is_empty().then(|| Block::body(msg!("skills-none-yet"))));
    lines.extend(feats.into_iter().map(|feat| Block::spoken_body(msg!("feat-line", feat = feat))));
    Block::card(CardKind::Plain, lines)
}

fn stars(journey: &Journey) -> Block {
    let of_lessons = journey.course.lessons().map(|lesson| journey.log.score(lesson).collected);
    let others = journey.course.path.stops().filter(|stop| stop.lesson().is_none());
    let stars: usize = of_lessons.chain(others.filter_map(|stop: &Stop| journey.stars(stop))).sum();
    Block::card(
        CardKind::Plain,
        vec![Block::text(TextStyle::Heading, msg!("stars-collected", stars = stars))],
    )
}

/// The share of answers that were right first time, in each week that had any.
fn trend(session: &Session) -> Option<Block> {
    let tomorrow = session.now().midnight().0 + WEEK / 7;
    let week = |ago: u64| {
        let [from, to] =
            [ago + 1, ago].map(|weeks| Timestamp(tomorrow.saturating_sub(weeks * WEEK)));
        let answers = session.journal.log().history().answers(from, to);
        let line =
            msg!("trend-week", ago = ago as usize, right = answers.right, count = answers.count);
        (answers.count > 0).then_some(Block::Meter(line, answers.right, answers.count))
    };
    let weeks = Vec::from_iter((0..WEEKS_OF_TREND).rev().filter_map(week));
    let title = Block::text(TextStyle::Label, msg!("trend"));
    (!weeks.is_empty()).then(|| Block::card(CardKind::Plain, [vec![title], weeks].concat()))
}

fn skills(session: &Session, is_shown: impl Fn(Skill) -> bool) -> Vec<Block> {
    let mut blocks = Vec::new();
    for &area in Area::VARIANTS {
        let skills =
            Skill::VARIANTS.iter().copied().filter(|&it| it.area() == area && is_shown(it));
        let tiles = Vec::from_iter(skills.map(|skill| skill_tile(session, skill)));
        if !tiles.is_empty() {
            blocks.extend([Block::heading(area.name()), Block::Tiles(TileKind::Skill, tiles)]);
        }
    }
    blocks.extend((!blocks.is_empty()).then(|| Block::note(msg!("skills-about"))));
    blocks
}

fn skill_tile(session: &Session, skill: Skill) -> Tile {
    let (name, mastery) = (skill.rule().title(), session.journal.log().skills().get(skill));
    let level = mastery.told_level();
    let lesson = session.course.teaching(skill).map(|lesson| {
        let open = Button::new(msg!("button-lesson"), Go::Lesson(lesson.id.clone()));
        open.emphasis(Emphasis::Quiet).about(&name)
    });
    let has_record = ![SkillLevel::Untried, SkillLevel::Begun].contains(&level);
    let record: Option<Message> = has_record.then(|| mastery.record(session.now()));
    Tile {
        details: [level.name()].into_iter().chain(record).collect(),
        extra: lesson,
        ..Tile::new(Picture::Level(level), name, Go::Practice(Plan::Skill(skill)))
    }
}
