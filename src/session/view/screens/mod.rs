//! What each screen says and offers.

mod backup;
mod chooser;
mod class_list;
mod course;
mod diploma;
mod editor;
mod for_home;
mod game;
mod grown_up;
mod header;
mod homework;
mod import;
mod live;
mod lobby;
mod own_lessons;
mod path;
mod poll;
mod practice;
mod presentation;
mod progress;
mod pupils;
mod reference;
mod report;
mod settings;
mod setup;
mod shelves;
mod step;
mod study;
mod summary;
mod teach;
mod term;
mod today;
mod tournament;
mod worksheets;
pub mod young;

use super::{Block, Button, Guide, Icon, Key, Playing, TextField, View, Word};
use crate::IS_WEB;
use crate::files::name_of;
use crate::lesson::Audience;
use crate::session::{Aside, Field, FileAction, Go, Menu, ProgramAction, Screen, Session};
use crate::words::{Message, msg};

impl Session {
    /// What is on the screen once every animation is over.
    pub fn view(&self) -> View {
        self.view_while(None)
    }

    /// What is on the screen while a frame of an [`Event::Played`](crate::session::Event) is shown.
    pub fn view_while(&self, playing: Option<Playing>) -> View {
        let mut view = match self.screen() {
            Screen::Menu(menu) => self.view_of_menu(*menu),
            Screen::Aside(Aside::Reference(page)) => reference::view(self, *page),
            Screen::Aside(Aside::Settings) => settings::view(self),
            Screen::Step(step) if step.runner.step().cue.is_some() => {
                young::step(self, step, playing)
            }
            Screen::Summary(_) if let Some(it) = self.open_homework() => {
                homework::hand_in(self, it)
            }
            Screen::Summary(lesson) if lesson.audience() == Audience::Young => {
                young::after_lesson(self, lesson)
            }
            Screen::Results(round) if round.audience() == Audience::Young => {
                young::after_round(self, round)
            }
            Screen::Game(game) if game.audience == Audience::Young => young::game(self, game),
            Screen::Step(step) => step::view(self, step, playing),
            Screen::Summary(lesson) => summary::view(self, lesson),
            Screen::Results(round) if round.is_exam() => diploma::after_exam(self, round),
            Screen::Results(round) => practice::results(self, round),
            Screen::Setup(setup) => setup::view(self, setup),
            Screen::Game(game) => game::view(self, game),
            Screen::Study(study) => study::view(self, study),
            Screen::Presentation(presentation) => presentation::view(self, presentation, playing),
            Screen::Editor => editor::view(self),
            Screen::Chooser(folder) => chooser::view(self, folder),
        };
        (view.page.name, view.page.number) = match self.screen() {
            Screen::Menu(menu) => (menu.into(), 0),
            Screen::Aside(aside) => (aside.into(), self.stack.number()),
            screen => (screen.into(), self.stack.number()),
        };
        if !view.blocks().iter().any(|block| matches!(block, Block::Notice(..))) {
            view.body.splice(..0, notice(self));
        }
        let is_guided = self.settings().guide
            && !view.is_young()
            && matches!(self.screen(), Screen::Step(_) | Screen::Game(_));
        view.guide = is_guided.then(|| Guide::of(&view.body));
        let is_young = view.is_young();
        if let Some(board) = &mut view.board {
            board.look.coordinates &= !is_young;
            board.look.dots &= self.settings().move_dots;
            playing.inspect(|playing| board.scene = playing.frame.scene.clone());
        }
        // Whoever is at the first screen may be a child.
        let is_asking = self.menu() == Some(Menu::Welcome) && self.is_new();
        view.header = (!view.is_for_a_room() && !is_young && !is_asking).then(|| header::of(self));
        View { settings: self.settings().clone(), ..view }
    }

    fn view_of_menu(&self, menu: Menu) -> View {
        let view = match menu {
            Menu::Welcome if self.is_new() => grown_up::welcome(),
            Menu::Course | Menu::Welcome if self.is_young() => young::home(self, None),
            Menu::Part(number) if self.is_young() => young::home(self, Some(number)),
            Menu::Diploma(number)
                if self.is_childproof()
                    && let Some(part) = self.course.young_path.part(number) =>
            {
                young::diploma(self, part)
            }
            Menu::Gate => grown_up::gate(self),
            Menu::GrownUp => grown_up::view(self),
            Menu::Course | Menu::Welcome => path::view(self, None),
            Menu::Part(number) => path::view(self, Some(number)),
            Menu::Diploma(number) => diploma::view(self, number),
            Menu::Lessons => course::view(self),
            Menu::Today => today::view(self),
            Menu::MiniGames => lobby::all_mini_games(self),
            Menu::Skills => progress::all_skills(self),
            Menu::Topics => practice::topics(self),
            Menu::Topic(topic, level) => practice::topic(self, topic, level),
            Menu::Progress => progress::view(self),
            Menu::Play(_) => lobby::view(self),
            Menu::Brought(_) => lobby::brought(self),
            Menu::Teach => teach::hub(self),
            Menu::Live(_) if IS_WEB => teach::hub(self),
            Menu::Live(page) => live::view(self, page),
            Menu::Slides => teach::slides(self),
            Menu::Term => term::all(self),
            Menu::Class(number) => term::class(self, number),
            Menu::Ticks(number) => term::ticks(self, number),
            Menu::Worksheets => worksheets::list(self),
            Menu::Sheet => worksheets::preview(self),
            Menu::ForHome => for_home::view(self),
            Menu::Tournament => tournament::desk(self),
            Menu::Pairings | Menu::Standings => tournament::for_the_room(self, menu),
            Menu::Links => teach::links(self),
            Menu::MyLessons => own_lessons::view(self),
            Menu::Import => import::view(self),
            Menu::Pupils => pupils::view(self),
            Menu::Backup => backup::view(self),
            Menu::Homework => match &self.homework {
                Some(it) => homework::who(self, it),
                None => path::view(self, None),
            },
            Menu::Report => report::view(self, None),
            Menu::Pupil(index) => report::view(self, Some(index)),
        };
        let title = view.title.clone().unwrap_or(header::name(self.stack.tab()));
        [Word::Enter, Word::Next, Word::Continue]
            .into_iter()
            .fold(view.titled(title), |view, word| view.on(word, Go::Continue))
    }
}

/// It stands first, unless a screen has a better place for it.
fn notice(session: &Session) -> Option<Block> {
    // A file that was begun before the slides is nothing for the class to read of.
    if session.is_presenting() && !session.saved.is_empty() {
        return None;
    }
    let dismiss = Button::new(msg!("button-ok"), ProgramAction::DismissNotice);
    let open = session.saved.iter().map(|path| {
        Button::new(
            msg!("button-open-saved", name = name_of(path)),
            FileAction::OpenSaved(path.clone()),
        )
    });
    Some(Block::Notice(session.notice()?, open.chain([dismiss]).collect()))
}

/// Adds that a file can be dropped, where it can.
fn or_drop(session: &Session, text: Message) -> Message {
    let can_drop = session.device.takes_drops && !session.device.uses_touch;
    text.then(can_drop.then(|| msg!("drop-hint")))
}

fn back() -> Button {
    Button::new(msg!("button-back"), Go::Back).icon(Icon::Left).on(Word::Back)
}

/// The way out of a page that was looked at in the middle of something else.
fn close_aside() -> Button {
    back().on(Key::Escape).on(Word::Enter).on(Word::Next)
}

fn open_file(label: Message) -> Button {
    Button::new(label, FileAction::Pick).icon(Icon::Folder)
}

fn paste(label: Message) -> Button {
    Button::new(label, FileAction::Paste).on(Key::Paste)
}

fn open_or_paste() -> Block {
    let paste = paste(msg!("button-paste")).icon(Icon::Clipboard);
    Block::grid([open_file(msg!("button-open-file")), paste])
}

fn text_field(session: &Session, field: Field, hint: Message) -> TextField {
    TextField {
        field,
        text: session.typed(field).to_owned(),
        hint,
        submit: None,
        wants_focus: false,
    }
}
