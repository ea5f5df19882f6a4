//! The topics, the ways to practise one, and the end of a round.

use strum::VariantArray;

use super::path;
use crate::board::{Mark, Tone};
use crate::cast::Character;
use crate::drill::{Difficulty, Topic, TopicGroup};
use crate::lesson::{Step, Task};
use crate::play::TODAY;
use crate::rules::BitBoard;
use crate::session::view::{
    Block, Button, Card, CardKind, Diagram, Icon, Picture, Review, TextStyle, Tile, TileKind, View,
    Width, Word,
};
use crate::session::{Go, Level, Menu, Mode, Plan, Round, Session};
use crate::skill::Skill;
use crate::words::{Message, msg};

/// An endless round may have hundreds.
const MOST_BOARDS: usize = 12;

/// `None` where there is nothing to review.
pub fn review(session: &Session) -> Option<Review> {
    let skills = session.review();
    let names = Message::list(skills.iter().map(|skill| skill.rule().title()));
    (!skills.is_empty()).then(|| Review {
        title: msg!("review-title"),
        count: msg!("review-count", count = skills.len()),
        skills: msg!("review-skills", skills = names),
        button: Button::new(msg!("button-review"), Go::Practice(Plan::Review)),
    })
}

pub fn how_to_review(review: Review) -> Message {
    msg!("terminal-review", skills = review.skills)
}

pub fn topics(session: &Session) -> View {
    let tile = |topic: Topic| {
        let open = Menu::Topic(topic, Level::Adaptive);
        Tile::about(Picture::Piece(topic.icon()), topic.summary(), open)
            .on(Word::Id(topic.to_string()))
    };
    let groups = TopicGroup::VARIANTS.iter().flat_map(|group| {
        let chances = Tile::about(Picture::Face(Character::Fox), msg!("chances"), Go::Chances);
        let chances =
            (*group == TopicGroup::Mixed).then(|| chances.on(Word::Id("chances".to_owned())));
        [
            Block::heading(group.name()),
            Block::Tiles(TileKind::Topic, group.topics().map(tile).chain(chances).collect()),
        ]
    });
    let review = review(session);
    View::page(Width::Wide, review.clone().map(Block::Review).into_iter().chain(groups).collect())
        .typing(review.map(how_to_review))
        .typing([msg!("terminal-choose-topic")])
}

pub fn topic(session: &Session, topic: Topic, chosen: Level) -> View {
    let log = session.journal.log();
    let tile = |mode: Mode| {
        let plan = Plan::Topic(topic, mode, chosen);
        let best = plan.contest().map(|contest| log.personal_best(contest));
        let best = best.filter(|&best| best > 0).map(|best| msg!("personal-best", best = best));
        Tile::new(Picture::None, mode.summary().title(), Go::Practice(plan))
            .detail(mode.summary().then(best))
    };
    let fixed = Difficulty::VARIANTS.iter().map(|&it| (Level::Fixed(it), it.name()));
    let levels = [(Level::Adaptive, msg!("level-adaptive"))].into_iter().chain(fixed);
    let note = match chosen {
        Level::Adaptive => msg!("level-adaptive-note", difficulty = log.difficulty(topic).name()),
        Level::Fixed(difficulty) => msg!("level-fixed-note", difficulty = difficulty.name()),
    };
    let body = vec![
        Block::grid([Button::new(msg!("button-all-topics"), Menu::Topics).icon(Icon::Left)]),
        Block::Banner(topic.icon(), topic.summary().title(), topic.summary()),
        Block::Tiles(TileKind::Mode, Mode::of(topic).map(tile).collect()),
        Block::heading(msg!("level")),
        Block::row(levels.map(|(level, name)| {
            Button::new(name, Menu::Topic(topic, level)).chosen(level == chosen)
        })),
        Block::note(note),
    ];
    View::page(Width::Narrow, body).titled(topic.summary().title()).in_part(topic)
}

pub fn results(session: &Session, round: &Round) -> View {
    let result = round.result();
    let mut lines = vec![
        Block::note(round.title()),
        Block::text(TextStyle::Title, result.title()),
        Block::spoken_body(result.clone()),
    ];
    lines.extend((round.stop.is_some() && round.is_over()).then(|| Block::Stars(round.stars())));
    let in_short = msg!("titled", title = result.title(), body = result);
    let mut body = vec![
        Block::Card(Card::new(CardKind::Result, lines).in_short(in_short)),
        Block::row(ways_on(session, round)),
        answers(round),
    ];
    let rules =
        Vec::from_iter(round.missed_skills(session.journal.log()).into_iter().map(Skill::rule));
    body.extend((!rules.is_empty()).then(|| Block::heading(msg!("results-to-remember"))));
    body.extend(rules.into_iter().map(|rule| {
        let lines = vec![Block::text(TextStyle::Label, rule.title()), Block::body(rule.clone())];
        Block::Card(Card::new(CardKind::Plain, lines).in_short(msg!("reminder", rule = rule)))
    }));
    let view = View::page(Width::Medium, body).typing([msg!("terminal-enter")]);
    view.on(Word::Enter, Go::Back).on(Word::Next, Go::Back)
}

pub fn answers(round: &Round) -> Block {
    let latest = &round.answers[round.answers.len().saturating_sub(MOST_BOARDS)..];
    Block::Answers(latest.iter().map(|it| (diagram(&it.step), it.is_right)).collect())
}

fn diagram(step: &Step) -> Diagram {
    let sought = if let Task::Click(hunt) = &step.task {
        hunt.target.squares(step.game.position())
    } else {
        BitBoard::EMPTY
    };
    let rings = sought.into_iter().map(|square| Mark::Ring(square, Tone::Guide));
    let scene = step.preview().marked(step.marks.iter().copied().chain(rings));
    Diagram { scene, orientation: step.look.orientation }
}

fn ways_on(session: &Session, round: &Round) -> Vec<Button> {
    let plan = round.plan;
    let again = |label| Button::new(label, Go::Practice(plan)).icon(Icon::Restart);
    match plan {
        Plan::Topic(..) | Plan::Homework(..) => vec![
            Button::new(msg!("button-all-topics"), Menu::Topics),
            again(msg!("button-again")).main(),
        ],
        Plan::Skill(_) => vec![
            Button::new(msg!("button-your-progress"), Menu::Progress),
            again(msg!("button-again")).main(),
        ],
        Plan::WarmUp | Plan::Stop(_) => {
            vec![
                path::button(),
                path::way_on(session, round.stop.as_ref().map_or(TODAY, |stop| &stop.id)),
            ]
        }
        Plan::Review => {
            let more = (!session.review().is_empty()).then(|| again(msg!("button-more-review")));
            let home = Button::new(msg!("button-the-path"), Menu::Course).main();
            more.into_iter().chain([home]).collect()
        }
    }
}
