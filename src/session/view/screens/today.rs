//! The day's errands, the days played, and what has got better.

use jiff::ToSpan;
use strum::VariantArray;

use super::path;
use crate::board::{Feedback, Mood};
use crate::cast::{Character, GuideMood};
use crate::play::Fate;
use crate::progress::{SkillLevel, Timestamp};
use crate::session::today::Errand;
use crate::session::view::{
    Block, Button, CardKind, ChecklistItem, Icon, Picture, Shape, TextStyle, View,
};
use crate::session::{Go, Menu, Session};
use crate::skill::Skill;
use crate::words::{Message, msg};

const MOST_SKILLS: usize = 4;

pub fn card(session: &Session) -> Block {
    let (today, journey) = (session.today(), session.journey());
    let item = |&(errand, is_done): &(Errand, bool)| {
        let play = |picture, detail| (picture, msg!("today-play"), detail);
        let (picture, title, detail) = match errand {
            Errand::WarmUp => {
                let count = session.warm_up_length();
                let detail = if is_done {
                    msg!("topic-mixed").title()
                } else {
                    msg!("today-puzzles", count = count)
                };
                (Picture::Icon(Icon::Question), msg!("today-warm-up"), detail)
            }
            Errand::Learn(stop) => {
                (path::picture(&journey, stop), msg!("tab-learn"), stop.title.clone())
            }
            Errand::PlayAt(stop) => play(path::picture(&journey, stop), stop.title.clone()),
            Errand::Play(opponent) => {
                play(Picture::Face(opponent), msg!("game-against", name = opponent.name()))
            }
            Errand::Chances => play(Picture::Face(Character::Fox), msg!("chances").title()),
        };
        ChecklistItem { picture, title, detail, is_done }
    };
    let (lead, label) = match (today.began, today.next()) {
        (None, _) => (msg!("today"), msg!("button-start-today")),
        (_, Some(_)) => (msg!("today"), msg!("button-go-on")),
        (_, None) => (msg!("today-done").title(), msg!("today-better")),
    };
    // A phone's header has no room to say whose it is.
    let lead = match session.journal.profile().shown() {
        name @ Message::Written(_) => msg!("titled", title = name, body = lead),
        _ => lead,
    };
    let blocks = vec![
        Block::Heading(msg!("today").title(), Some(lead)),
        Block::Checklist(today.errands.iter().map(item).collect()),
        Block::button(Button::new(label, Go::Today).main().icon(Icon::Right)),
    ];
    Block::card(CardKind::Plain, blocks)
}

/// A day that was missed is only not filled in, and the days in all never go down.
pub fn week(session: &Session) -> Block {
    let (days, today) = (session.journal.log().history().days(), session.now().date());
    let monday = today.saturating_sub(today.weekday().to_monday_zero_offset().days());
    let day = |number: u32| {
        (
            msg!("weekday", day = number),
            days.contains(&monday.saturating_add(i64::from(number).days())),
        )
    };
    let week = Vec::from_iter((0..7).map(day));
    let count = week.iter().filter(|(_, has_played)| *has_played).count();
    let mut blocks = vec![
        Block::text(TextStyle::Label, msg!("days-this-week", count = count)),
        Block::Week(week),
    ];
    blocks
        .extend((days.len() > count).then(|| Block::note(msg!("days-in-all", count = days.len()))));
    Block::card(CardKind::Plain, blocks)
}

pub fn view(session: &Session) -> View {
    let (today, better) = (session.today(), better(session));
    let is_done = today.began.is_some() && today.next().is_none();
    let title = Block::text(TextStyle::Title, msg!("today-better"));
    let cheer = (session.settings().guide && !better.is_empty())
        .then_some(Block::Picture(Picture::Guide(GuideMood::Cheering)));
    let mut body = vec![Block::card(CardKind::Result, cheer.into_iter().chain([title]).collect())];
    body.extend(better.is_empty().then(|| Block::spoken_body(msg!("today-nothing-yet"))));
    body.extend(
        better
            .into_iter()
            .map(|body| Block::Feedback(Feedback { mood: Mood::Success, title: None, body })),
    );
    body.extend(is_done.then(|| Block::spoken_body(msg!("today-done"))));
    body.extend([
        Block::button(Button::new(msg!("button-the-path"), Menu::Course).main()),
        week(session),
    ]);
    View::new(Shape::Centred, body).titled(msg!("today-better"))
}

/// Since midnight.
fn better(session: &Session) -> Vec<Message> {
    let (log, midnight) = (session.journal.log(), session.now().midnight());
    let (journey, before) = (session.journey(), log.before(midnight));
    let mut lines = Vec::new();
    let diplomas =
        session.course.path.parts.iter().filter(|it| journey.diploma(it) >= Some(midnight));
    lines.extend(diplomas.map(|part| msg!("you-can", can = part.can.clone())));

    let levels = |&skill: &Skill| {
        (skill, before.skills().get(skill).level(), log.skills().get(skill).level())
    };
    let risen = Skill::VARIANTS
        .iter()
        .map(levels)
        .filter(|(_, was, is)| is > was && *was != SkillLevel::Untried);
    let told =
        risen.filter(|&(skill, ..)| log.skills().get(skill).told_level() != SkillLevel::Begun);
    lines.extend(
        told.take(MOST_SKILLS)
            .map(|(skill, _, is)| msg!("titled", title = skill.rule().title(), body = is.name())),
    );
    let is_new = |&&skill: &&Skill| {
        before.skills().get(skill).rights == 0 && log.skills().get(skill).rights > 0
    };
    let new = Vec::from_iter(
        Skill::VARIANTS
            .iter()
            .filter(is_new)
            .take(MOST_SKILLS)
            .map(|it| msg!("quoted", text = it.rule().title())),
    );
    lines.extend((!new.is_empty()).then(|| msg!("today-new", skills = Message::list(new))));

    let answers = log.history().answers(midnight, Timestamp(u64::MAX));
    lines.extend((answers.right > 0).then(|| msg!("today-right", count = answers.right)));
    let mut games =
        log.history().games.iter().filter(|(_, time, _)| *time >= midnight).map(|it| &it.2);
    lines.extend(match games.clone().rfind(|it| it.fate == Fate::Won) {
        Some(won) => Some(msg!("today-won", name = won.opponent.name())),
        None => games.next_back().map(|it| msg!("today-played", name = it.opponent.name())),
    });
    lines
}
