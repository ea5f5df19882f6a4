//! Paints a view as lines of text.

use std::io::{self, Write};
use std::sync::Arc;

use super::{Depiction, diagram};
use crate::board::{BoardView, Feedback, Mark};
use crate::session::view::{
    Arrangement, Block, Button, Card, CardKind, Ink, Picture, Tile, TileKind,
};
use crate::session::view::{Trigger, View, Word};
use crate::session::{Action, Event, Go};
use crate::words::{Message, Words, msg};

/// The terminal's painter.
pub struct Printer<W> {
    pub out: W,
    pub words: Arc<Words>,
    pub depiction: Depiction,
}

impl<W: Write> Printer<W> {
    pub fn say(&mut self, message: &Message) -> io::Result<()> {
        writeln!(self.out, "{}", self.words.say(message))
    }

    pub fn notice(&mut self, view: &View) -> io::Result<()> {
        let notices = view.body.iter().filter(|block| matches!(block, Block::Notice(..)));
        self.print(self.lines_of_all(notices))
    }

    /// What stays the same throughout a step is printed only where `events` say that it has begun.
    pub fn view(&mut self, view: &View, events: &[Event]) -> io::Result<()> {
        let is_task = |it: &&Block| matches!(it, Block::Card(Card { kind: CardKind::Task, .. }));
        let (tasks, rest): (Vec<_>, Vec<_>) =
            view.body.iter().filter(|it| !matches!(it, Block::Notice(..))).partition(is_task);
        self.notice(view)?;
        if events.contains(&Event::BoardBegan) {
            self.print(self.lines_of_all(view.top.iter().chain(tasks)))?;
        }
        self.print(self.captions(view, events))?;
        self.print(view.board.iter().flat_map(|board| self.picture(board)).collect())?;
        // Beside a board, the answers are the last thing to read before typing.
        let is_list = |it: &&Block| view.board.is_some() && matches!(it, Block::Buttons(..));
        let (lists, rest): (Vec<_>, Vec<_>) = rest.into_iter().partition(is_list);
        let answers =
            lists.into_iter().filter(|it| matches!(it, Block::Buttons(Arrangement::Answers, _)));
        self.print(self.lines_of_all(rest.into_iter().chain(answers)))?;
        view.typing.iter().try_for_each(|line| self.say(line))
    }

    fn print(&mut self, lines: Vec<String>) -> io::Result<()> {
        lines.iter().try_for_each(|line| writeln!(self.out, "{line}"))
    }

    /// A heading is left out where nothing below it can be typed or needs reading.
    fn lines_of_all<'a>(&self, blocks: impl Iterator<Item = &'a Block>) -> Vec<String> {
        let (mut all, mut heading) = (Vec::new(), Vec::new());
        for block in blocks {
            let mut lines = self.lines(block);
            lines.retain(|line| !line.is_empty());
            if let Block::Heading(..) = block {
                heading = lines;
            } else if !lines.is_empty() {
                all.append(&mut heading);
                all.append(&mut lines);
            }
        }
        all
    }

    fn lines(&self, block: &Block) -> Vec<String> {
        let say = |message: &Message| self.words.say(message);
        let titled = |title: &Message, body: &Message| {
            say(&msg!("titled", title = title.clone(), body = body.clone()))
        };
        match block {
            Block::Text(text) if text.ink == Ink::Usual => vec![say(&text.message)],
            Block::Heading(title, _) => vec![say(title)],
            Block::Card(card) => self.card(card),
            Block::Columns { lead, main, .. } => {
                self.lines_of_all([&**lead].into_iter().chain(main))
            }
            Block::Stretch(it) => [titled(&it.title, &it.lead)]
                .into_iter()
                .chain(it.stops.iter().filter_map(|it| self.tile(it)))
                .collect(),
            Block::Checklist(items) => {
                items.iter().map(|it| format!("  {}", say(&it.told()))).collect()
            }
            Block::Quote(who, line) => vec![titled(&who.name(), line)],
            Block::Cards(cards) => cards.iter().flat_map(|card| self.card(card)).collect(),
            Block::Feedback(feedback)
            | Block::Response { feedback, .. }
            | Block::Notice(feedback, _) => {
                vec![self.feedback(feedback)]
            }
            Block::Buttons(Arrangement::Answers, answers) => self.lettered(answers.iter()),
            Block::Buttons(_, buttons) => buttons.iter().filter_map(|it| self.lesson(it)).collect(),
            Block::Code(_, beside) => self.lines_of_all(beside.iter()),
            Block::Shares(all) => all.iter().map(|it| say(&it.told())).collect(),
            Block::Remark(_, remark) => vec![say(remark)],
            Block::Speech(it) => vec![say(&it.sentence)],
            Block::Tiles(kind, tiles) => self.tiles(*kind, tiles),
            Block::StepTitle { title, count, .. } => {
                vec![format!("\n== {} ==", titled(title, count))]
            }
            Block::GameTitle(title, body)
            | Block::Banner(_, title, body)
            | Block::Introduction(_, title, body) => vec![titled(title, body)],
            // These are for the eye and the pointer. What matters of them is in the view's `typing`.
            Block::Text(_)
            | Block::Gap
            | Block::LabelledRow(..)
            | Block::Setting(_)
            | Block::Form(..)
            | Block::Field(_)
            | Block::Meter(..)
            | Block::Week(_)
            | Block::TopBar(_)
            | Block::Goal(_)
            | Block::Faces(_)
            | Block::Picture(_)
            | Block::Review(_)
            | Block::Emblem { .. }
            | Block::Stars(_)
            | Block::Answers(_)
            | Block::Table(_)
            | Block::Turn { .. }
            | Block::Tray(_)
            | Block::Palette(_)
            | Block::Players(_) => Vec::new(),
        }
    }

    fn lettered<'a>(&self, answers: impl Iterator<Item = &'a Button>) -> Vec<String> {
        ('a'..='z')
            .zip(answers)
            .filter(|(_, answer)| answer.is_enabled)
            .map(|(letter, answer)| format!("  {letter}) {}", self.words.say(&answer.label)))
            .collect()
    }

    fn tiles(&self, kind: TileKind, tiles: &[Tile]) -> Vec<String> {
        let buttons = || tiles.iter().map(|tile| &tile.button);
        if kind == TileKind::Answer && buttons().all(|it| matches!(it.action, Action::Board(_))) {
            return self.lettered(buttons());
        }
        tiles.iter().filter_map(|tile| self.tile(tile)).collect()
    }

    fn card(&self, card: &Card) -> Vec<String> {
        match &card.in_short {
            Some(line) => vec![self.words.say(line)],
            None => self.lines_of_all(card.blocks.iter()),
        }
    }

    fn feedback(&self, Feedback { title, body, .. }: &Feedback) -> String {
        self.words.say(&match title.clone() {
            Some(title) if self.words.say(body).is_empty() => title,
            Some(title) => msg!("titled", title = title, body = body.clone()),
            None => body.clone(),
        })
    }

    /// A button that opens a lesson, whose id can be typed.
    fn lesson(&self, button: &Button) -> Option<String> {
        let Action::Go(Go::Lesson(id)) = &button.action else { return None };
        Some(format!("  {id:<22} {}", self.words.say(&button.label)))
    }

    /// One that cannot be typed is left out, unless it has the record of a skill.
    fn tile(&self, tile: &Tile) -> Option<String> {
        let title = self.words.say(&tile.title);
        let details = Vec::from_iter(tile.details.iter().map(|detail| self.words.say(detail)));
        let line = match (tile.button.triggers.first(), tile.score, &details[..]) {
            (Some(Trigger::Word(Word::Id(id))), Some(score), _) => {
                let done = msg!("solved-of", solved = score.solved, exercises = score.exercises);
                format!(
                    "{id:<22} {title:<28} {:<3} {}",
                    "*".repeat(score.stars),
                    self.words.say(&done)
                )
            }
            (Some(Trigger::Word(Word::Id(id))), _, [detail]) => format!("{id:<20} {detail}"),
            (Some(Trigger::Word(Word::Id(id))), ..) => {
                let state = if tile.is_current {
                    "<".to_owned()
                } else {
                    "*".repeat(tile.stars.unwrap_or(0))
                };
                format!("{id:<32} {title} {state}").trim_end().to_owned()
            }
            (None, _, [summary]) if let Picture::Face(opponent) = tile.picture => {
                format!("{} {title:<10} {summary}", u8::from(opponent))
            }
            (None, _, [level]) if let Picture::Level(_) = tile.picture => {
                format!("{title:<32} {level}")
            }
            (Some(Trigger::Word(Word::Number(number))), _, [detail]) => {
                let text = msg!("titled", title = title, body = detail.as_str());
                format!("{number}) {}", self.words.say(&text))
            }
            (None, _, [level, record]) => {
                format!("{title:<32} {level:<16} {record}")
            }
            _ => return None,
        };
        Some(format!("  {line}"))
    }

    fn picture(&self, BoardView { scene, look, .. }: &BoardView) -> Vec<String> {
        if self.depiction == Depiction::Sentences {
            return vec![self.words.say(&scene.description())];
        }
        let arrow = |mark: &Mark| {
            let &Mark::Arrow(from, to, _) = mark else { return None };
            Some(self.words.say(&msg!("board-arrow", from = from, to = to)))
        };
        let board = format!("\n{}\n", diagram(scene, *look, &self.words));
        [board].into_iter().chain(scene.marks.iter().filter_map(arrow)).collect()
    }

    /// What the window would animate, less what the response is about to repeat.
    fn captions(&self, view: &View, events: &[Event]) -> Vec<String> {
        let frames = events
            .iter()
            .flat_map(|it| if let Event::Played(frames) = it { &frames[..] } else { &[] });
        let mut captions: Vec<String> =
            frames.filter_map(|frame| Some(self.words.say(frame.caption.as_ref()?))).collect();
        for block in &view.body {
            if let Block::Response { feedback, .. } = block {
                captions.pop_if(|last| self.words.say(&feedback.body).starts_with(last.as_str()));
            }
        }
        captions.into_iter().map(|caption| format!("  {caption}")).collect()
    }
}
