//! A view as a document of headings, buttons, a grid and tables, for a painter that reads it out.

use super::{
    Bar, Block, Button, Diagram, Player, Review, Setting, Speech, Stretch, Table, TextField,
    TextStyle, Tile, View,
};
use crate::board::{BoardView, Controls, Feedback, Input};
use crate::rules::{Attempt, Color, File, PROMOTIONS, Rank, Square};
use crate::words::{Message, msg};

/// One element of a document, with those inside it.
#[derive(Clone, Debug, PartialEq)]
pub struct Part {
    pub role: Role,
    pub name: Message,
    pub children: Vec<Part>,
}

/// What a [`Part`] is.
#[derive(Clone, Debug, PartialEq)]
pub enum Role {
    Navigation,
    Title,
    Heading,
    Text,
    Picture,
    Button(Box<Button>),
    Field(Box<TextField>),
    /// Takes a move, or a question about the board.
    Line,
    Board,
    Rank,
    Square {
        square: Square,
        is_held: bool,
    },
    Table,
    Row,
    ColumnHeader,
    RowHeader,
    Cell,
}

impl Part {
    fn new(role: Role, name: &Message) -> Self {
        Self { role, name: name.clone(), children: Vec::new() }
    }

    fn around(role: Role, name: Message, children: impl IntoIterator<Item = Self>) -> Self {
        Self { role, name, children: Vec::from_iter(children) }
    }
}

impl View {
    /// What the screen is called.
    pub fn name(&self) -> Message {
        let of_panel = self.top.iter().find_map(|block| match block {
            Block::StepTitle { title, .. } | Block::GameTitle(title, _) => Some(title),
            _ => None,
        });
        self.title.as_ref().or(of_panel).cloned().unwrap_or(msg!("app-name"))
    }

    /// In the order of the Tab key, below one title.
    pub fn outline(&self) -> Vec<Part> {
        let mut parts = vec![Part::new(Role::Title, &self.name())];
        parts.extend(self.board.iter().flat_map(board));
        let is_title_again = |part: &Part| part.role == Role::Heading && part.name == self.name();
        parts
            .extend(self.blocks().into_iter().flat_map(block).filter(|part| !is_title_again(part)));
        if let Some(list) = &self.moves {
            let moves = Vec::from_iter(
                list.moves.iter().map(|it| Button::new(it.label(), it.action.clone())),
            );
            parts.extend([&list.back, &list.forward].into_iter().chain(&moves).map(button));
        }
        parts.extend(self.toolbar.rows.iter().flatten().map(button));
        parts.extend(self.header.iter().map(|header| {
            let buttons = header.tabs.iter().chain([&header.pupil]).chain(&header.asides);
            Part::around(Role::Navigation, msg!("app-name"), buttons.map(button))
        }));
        parts
    }
}

fn text(message: &Message) -> Part {
    Part::new(Role::Text, message)
}

fn heading(message: &Message) -> Part {
    Part::new(Role::Heading, message)
}

fn button(button: &Button) -> Part {
    Part::new(Role::Button(Box::new(button.clone())), &button.name())
}

fn picture(diagram: &Diagram) -> Part {
    Part::new(Role::Picture, &diagram.scene.description())
}

impl BoardView {
    pub fn outline(&self) -> Vec<Part> {
        board(self)
    }
}

impl Block {
    pub fn outline(&self) -> Vec<Part> {
        block(self)
    }
}

/// Without what is on its cards, which [`View::blocks`] lists after it.
fn block(block: &Block) -> Vec<Part> {
    let buttons = || block.buttons().into_iter().map(button);
    match block {
        Block::Text(it) if matches!(it.style, TextStyle::Title | TextStyle::Heading) => {
            vec![heading(&it.message)]
        }
        Block::Text(it) => vec![text(&it.message)],
        Block::Heading(title, remark) => {
            [heading(title)].into_iter().chain(remark.iter().map(text)).collect()
        }
        Block::Columns { .. }
        | Block::Picture(_)
        | Block::Week(_)
        | Block::Goal(_)
        | Block::Code(..)
        | Block::Gap
        | Block::Card(_)
        | Block::Cards(_)
        | Block::Emblem { .. } => Vec::new(),
        Block::Feedback(it) | Block::Notice(it, _) => feedback(it).chain(buttons()).collect(),
        Block::Response { feedback: it, stars: earned, .. } => {
            feedback(it).chain(earned.map(|it| stars(it as usize))).collect()
        }
        Block::Speech(it) => speech(it),
        Block::TopBar(_) | Block::Buttons(..) | Block::Tray(_) | Block::Palette(_) => {
            buttons().collect()
        }
        Block::LabelledRow(label, _) => [text(label)].into_iter().chain(buttons()).collect(),
        Block::Setting(it) => setting(it).collect(),
        Block::Form(settings, submit) => {
            settings.iter().flat_map(setting).chain([button(submit)]).collect()
        }
        Block::Tiles(_, tiles) => tiles.iter().flat_map(tile).collect(),
        Block::Field(field) => vec![Part::new(Role::Field(Box::new(field.clone())), &field.hint)],
        Block::Shares(all) => all.iter().map(|it| text(&it.told())).chain(buttons()).collect(),
        Block::Meter(what, ..) | Block::Remark(_, what) => vec![text(what)],
        Block::Stretch(it) => stretch(it).chain(buttons()).collect(),
        Block::Checklist(items) => items.iter().map(|it| text(&it.told())).collect(),
        Block::Faces(faces) => {
            faces.iter().filter(|it| it.1).map(|(it, _)| text(&it.name())).collect()
        }
        Block::Quote(who, line) => vec![quote(who.name(), line)],
        Block::Review(due) => review(due).into(),
        Block::Banner(_, title, about) | Block::GameTitle(title, about) => {
            vec![heading(title), text(about)]
        }
        Block::Introduction(diagram, title, about) => {
            [heading(title), text(about)].into_iter().chain(diagram.iter().map(picture)).collect()
        }
        Block::Stars(earned) => vec![stars(*earned)],
        Block::Answers(answers) => answers.iter().map(|(diagram, _)| picture(diagram)).collect(),
        Block::Table(it) => vec![table(it)],
        Block::StepTitle { context, count, bar, .. } => {
            let steps = buttons().filter(|_| matches!(bar, Some(Bar::Steps(_))));
            context.iter().chain([count]).map(text).chain(steps).collect()
        }
        Block::Turn { side, count } => {
            side.iter().map(|(_, it)| it).chain(count).map(text).collect()
        }
        Block::Players(both) => both.iter().map(player).collect(),
    }
}

fn quote(speaker: Message, line: &Message) -> Part {
    text(&msg!("titled", title = speaker, body = line.clone()))
}

fn stars(earned: usize) -> Part {
    text(&msg!("terminal-stars", stars = earned))
}

fn speech(it: &Speech) -> Vec<Part> {
    [text(&it.sentence)].into_iter().chain(it.stars.map(stars)).chain([button(&it.again)]).collect()
}

fn feedback(feedback: &Feedback) -> impl Iterator<Item = Part> {
    feedback.title.iter().map(heading).chain([text(&feedback.body)])
}

fn stretch(it: &Stretch) -> impl Iterator<Item = Part> {
    [heading(&it.title), text(&it.lead)].into_iter()
}

fn setting(setting: &Setting) -> impl Iterator<Item = Part> {
    let answers = setting.answers.iter().map(button);
    [heading(&setting.name)].into_iter().chain(answers).chain(setting.note.iter().map(text))
}

fn tile(tile: &Tile) -> impl Iterator<Item = Part> {
    let details = tile.details.iter().map(text);
    [button(&tile.button)].into_iter().chain(details).chain(tile.extra.iter().map(button))
}

fn review(review: &Review) -> [Part; 4] {
    [heading(&review.title), text(&review.count), text(&review.skills), button(&review.button)]
}

fn player(player: &Player) -> Part {
    let facts = player.clock().map(Message::Written).into_iter().chain(player.lead.clone());
    let side = Some(msg!("side-name", color = player.color)).filter(|side| *side != player.name);
    text(&player.name.clone().then(side.into_iter().chain(facts)))
}

fn table(table: &Table) -> Part {
    let row = |cells: Vec<Part>| Part::around(Role::Row, Message::Joined(Vec::new()), cells);
    let pupil = msg!("report-pupil");
    let titles =
        [&pupil].into_iter().chain(table.columns.iter().map(|it| &it.0)).chain([&table.remarks]);
    let head = row(titles.map(|title| Part::new(Role::ColumnHeader, title)).collect());
    let rows = table.rows.iter().map(|it| {
        let scores = it
            .cells
            .iter()
            .map(|cell| Message::Written(cell.as_ref().map_or("–", |it| &it.0).to_owned()));
        let cells = scores.chain([it.remark.clone()]).map(|cell| Part::new(Role::Cell, &cell));
        row([Part::around(Role::RowHeader, it.open.name(), [button(&it.open)])]
            .into_iter()
            .chain(cells)
            .collect())
    });
    Part::around(Role::Table, msg!("report-title"), [head].into_iter().chain(rows))
}

/// The squares are in reading order, as they are seen.
fn board(BoardView { scene, look, controls, .. }: &BoardView) -> Vec<Part> {
    let (held, promoting) = match controls {
        Some(Controls::Moves { selected, promoting, .. }) => (*selected, *promoting),
        _ => (None, None),
    };
    let rank = |rank: Rank| {
        let squares = File::ALL.map(|file| Square::new(file, rank)).map(|square| {
            let square = if look.orientation == Color::White {
                square.flip_rank()
            } else {
                square.flip_file()
            };
            Part::new(
                Role::Square { square, is_held: held == Some(square) },
                &scene.square_name(square),
            )
        });
        Part::around(Role::Rank, Message::Joined(Vec::new()), squares)
    };
    let promotions = promoting.into_iter().flat_map(|pawn| {
        PROMOTIONS.map(|role| {
            let choice = Input::Move(Attempt { promotion: Some(role), ..pawn });
            button(&Button::new(msg!("role-name", role = role), choice))
        })
    });
    let parts = [
        Part::around(Role::Board, msg!("board-name"), Rank::ALL.map(rank)),
        Part::new(Role::Picture, &scene.description()),
    ];
    parts
        .into_iter()
        .chain(promotions)
        .chain([Part::new(Role::Line, &msg!("board-line"))])
        .collect()
}
