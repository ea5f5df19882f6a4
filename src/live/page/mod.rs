//! Paints a view for a pupil's page, which knows no chess. `assets/live/page.js` is the other side.

mod blocks;
mod board;
mod controls;
pub mod files;
mod pictures;

use std::collections::HashMap;
use std::hash::BuildHasher;

use maud::{Markup, html};
use rustc_hash::FxBuildHasher;
use serde::Serialize;

use super::protocol::Gesture;
use crate::avatar::Avatar;
use crate::board::{Controls, Frame, Input, Scene};
use crate::media::{Art, Sound};
use crate::rules::Attempt;
use crate::session::view::{Button, Narrator, Playing, Shape, View, Width};
use crate::session::{Action, Event, Field, ProgramAction};
use crate::words::{Message, Words};
use board::Board;

/// Of a field or a line, in characters.
const LONGEST_TEXT: usize = 200;

/// Says who is at a device, with their few buttons.
pub struct Badge {
    pub avatar: Avatar,
    pub name: Message,
    pub buttons: Vec<Button>,
}

/// All that a device is to show.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Page {
    id: String,
    version: &'static str,
    language: &'static str,
    title: String,
    /// Those of the document's body, which choose the layout and the theme.
    classes: String,
    badge: String,
    /// The squares as a screen reader and a finger find them.
    squares: String,
    /// Shown in turn. The last stays.
    shots: Vec<Shot>,
    /// Whether an animation that is playing is cut short for it.
    interrupts: bool,
    is_new_board: bool,
    /// In seconds, after which the page says that nothing has happened.
    pub patience: Option<u64>,
    /// What the device is to keep, to come back with: its seat's token, or else the code.
    pub token: Option<String>,
    pub code: Option<String>,
}

/// A page at one moment of an animation.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Shot {
    board: Option<Board>,
    top: String,
    panel: String,
    seconds: f32,
    read_aloud: Vec<String>,
    /// For a screen reader.
    announce: String,
    notes: &'static [(f32, f32, f32)],
}

/// What a device is showing, and so what it may ask for.
#[derive(Default)]
pub struct Screen {
    id: String,
    offers: Offers,
    narrator: Narrator,
    scene: Scene,
    /// All is to be read aloud once more.
    pub reads_again: bool,
}

/// The buttons and fields of a page, by their keys.
#[derive(Default)]
struct Offers {
    buttons: HashMap<String, Action>,
    fields: HashMap<String, Field>,
    has_board: bool,
}

/// Makes HTML of a view's parts, and notes what they offer.
struct Painter<'a> {
    words: &'a Words,
    is_offered: &'a dyn Fn(&Action) -> bool,
    offers: Offers,
}

/// The same for an action on every page, so that a seat's trail can be followed again.
pub fn key_of(action: &Action) -> String {
    format!("{:x}", FxBuildHasher.hash_one(format!("{action:?}")))
}

pub fn id_of(view: &View) -> String {
    format!("{:x}", FxBuildHasher.hash_one(view.page))
}

impl Screen {
    pub fn is_at(&self, page: &str) -> bool {
        self.id == page
    }

    pub fn action_for(&self, gesture: &Gesture) -> Option<Action> {
        let short = |text: &String| text.chars().take(LONGEST_TEXT).collect();
        Some(match gesture {
            Gesture::Press(key) => self.offers.buttons.get(key)?.clone(),
            Gesture::Type(key, text) => Action::Type(*self.offers.fields.get(key)?, short(text)),
            _ if !self.offers.has_board => return None,
            Gesture::Click(square) => Input::Click(square.parse().ok()?).into(),
            Gesture::Drag(from, to) => {
                Input::Move(Attempt::new(from.parse().ok()?, to.parse().ok()?)).into()
            }
            Gesture::Line(line) => Action::Line(short(line)),
            Gesture::Linger => ProgramAction::Linger.into(),
        })
    }

    /// `events` are those since it was last painted. A button that is not offered is left out.
    pub fn paint(
        &mut self,
        view_while: impl Fn(Option<Playing>) -> View,
        badge: Option<Badge>,
        events: &[Event],
        words: &Words,
        is_offered: &dyn Fn(&Action) -> bool,
    ) -> Page {
        let view = view_while(None);
        let played = events
            .iter()
            .rev()
            .find_map(|it| if let Event::Played(frames) = it { Some(&frames[..]) } else { None });
        let frames: &[Frame] = played.filter(|_| view.board.is_some()).unwrap_or_default();
        let mut painter = Painter { words, is_offered, offers: Offers::default() };
        let (is_captioned, mut caption) = (frames.iter().any(|it| it.caption.is_some()), None);
        let mut shots = Vec::new();
        for frame in frames {
            caption = frame.caption.as_ref().or(caption);
            let mut passing = view_while(Some(Playing { frame, is_captioned, caption }));
            passing.board.iter_mut().for_each(|board| board.controls = None);
            let shot =
                self.shot(&passing, if shots.is_empty() { events } else { &[] }, &mut painter);
            shots.push(Shot { seconds: frame.seconds(words), ..shot });
        }
        shots.push(self.shot(&view, if shots.is_empty() { events } else { &[] }, &mut painter));
        let page = Page {
            id: id_of(&view),
            version: &files::VERSION,
            language: words.language().code(),
            title: words.say(&view.name()),
            classes: classes(&view),
            badge: badge.map(|it| painter.badge(&it).into_string()).unwrap_or_default(),
            squares: view
                .board
                .as_ref()
                .map(|it| painter.squares(it).into_string())
                .unwrap_or_default(),
            shots,
            interrupts: played.is_some() || view.board.is_none(),
            is_new_board: events.contains(&Event::BoardBegan),
            patience: None,
            token: None,
            code: None,
        };
        painter.offers.has_board =
            view.board.is_some_and(|it| it.controls.is_some_and(|it| it != Controls::None));
        (self.id, self.offers) = (page.id.clone(), painter.offers);
        page
    }

    fn shot(&mut self, view: &View, events: &[Event], painter: &mut Painter) -> Shot {
        let news = self.narrator.news(view, events, painter.words);
        let texts = if std::mem::take(&mut self.reads_again) {
            self.narrator.told().to_vec()
        } else {
            news.texts
        };
        let scene = view.board.as_ref().map(|it| it.scene.clone()).unwrap_or_default();
        let sound = Sound::of(&std::mem::replace(&mut self.scene, scene), &self.scene, events);
        Shot {
            board: view.board.as_ref().map(Board::of),
            top: painter.top(view).into_string(),
            panel: painter.panel(view).into_string(),
            seconds: 0.0,
            read_aloud: if view.settings.read_aloud { texts } else { Vec::new() },
            announce: news.with_board.join("\n"),
            notes: sound.filter(|_| view.settings.sound).map_or(&[], Sound::notes),
        }
    }
}

impl Painter<'_> {
    fn say(&self, message: &Message) -> String {
        self.words.say(message)
    }

    fn badge(&mut self, Badge { avatar, name, buttons }: &Badge) -> Markup {
        html! { (pictures::art(Art::Avatar(*avatar))) bdi { (self.say(name)) } (self.buttons(buttons)) }
    }

    fn top(&mut self, view: &View) -> Markup {
        html! { h1.unseen { (self.say(&view.name())) } (self.blocks(&view.top)) }
    }

    fn panel(&mut self, view: &View) -> Markup {
        html! {
            div.body tabindex=[view.board.as_ref().map(|_| "0")] {
                @for (place, block) in view.body.iter().enumerate() {
                    @match view.guide.filter(|it| [it.prompt, it.response].contains(&Some(place))) {
                        Some(guide) => div.said {
                            span { @if guide.response.or(guide.prompt) == Some(place) { (pictures::art(Art::Guide(guide.mood))) } }
                            (self.block(block))
                        },
                        None => (self.block(block)),
                    }
                }
                @if let Some(list) = &view.moves { (self.moves(list)) }
            }
            div.toolbar { @for row in &view.toolbar.rows { div { (self.buttons(row)) } } }
            @if let Some(board) = &view.board { (self.beside_the_board(board)) }
        }
    }
}

fn classes(view: &View) -> String {
    let shape = match view.shape {
        Shape::Page(Width::Wide) => "page wide",
        Shape::Page(_) => "page",
        Shape::Centred => "page centred",
        Shape::Panel | Shape::Tools | Shape::Pictures | Shape::Slide | Shape::Blank(_) => "panel",
    };
    let settings = &view.settings;
    let young = if settings.audience == crate::lesson::Audience::Young { "young" } else { "" };
    let still = if settings.reduced_motion { "still" } else { "" };
    format!("{shape} {young} {still} theme-{:?} text-{:?}", settings.theme, settings.text_size)
        .to_lowercase()
}
