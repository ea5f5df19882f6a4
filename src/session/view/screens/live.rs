//! The teacher's pages of a live class.

use super::{pupils, shelves, teach};
use crate::board::{BoardView, Feedback, Look, Mood, Scene};
use crate::drill::{Material, Subject};
use crate::lesson::{Lesson, MiniGame, Stop};
use crate::rules::{Color, Position};
use crate::session::live::{Overview, Reach, Standing, Stuck, Task};
use crate::session::view::{
    Block, Button, CardKind, Diagram, Icon, Key, Picture, Shape, TextStyle, Tile, TileKind, View,
    Width,
};
use crate::session::{Action, Go, LiveAction, LivePage, Menu, Session};
use crate::words::{Message, msg};

/// The way in from Teach.
pub fn tile(session: &Session) -> Tile {
    let way: Action = match session.live.is_on() || session.classroom.is_locked() {
        true => Menu::Live(LivePage::Room).into(),
        false => LiveAction::Start.into(),
    };
    let about = if session.live.is_on() { msg!("live-is-on") } else { msg!("teach-live") };
    Tile {
        is_current: session.live.is_on(),
        ..Tile::about(Picture::Icon(Icon::Speech), about, way)
    }
}

pub fn view(session: &Session, page: LivePage) -> View {
    // The code is for the whole room to see.
    let is_locked =
        session.classroom.is_locked() && (page != LivePage::Join || !session.live.is_on());
    let view = match (&session.live.overview, page) {
        _ if is_locked => teach::page(msg!("teach-live"), pupils::ask_for_pin(session)),
        (None, _) => {
            let start = Button::new(msg!("button-start-class"), LiveAction::Start).main();
            teach::page(msg!("teach-live"), [Block::button(start)])
        }
        (Some(class), LivePage::Join) => join(session, class),
        (Some(class), LivePage::Help) => help(session, class),
        (Some(class), LivePage::Room) => room(session, class),
        (Some(class), LivePage::Tasks) => tasks(session, class),
        (Some(_), LivePage::Pairs) => pairs(session),
        (Some(class), LivePage::Watch) => {
            match session.live.watched.as_ref().and_then(|it| session.live.seat_of(it)) {
                Some(seat) => watch(class, seat),
                None => room(session, class),
            }
        }
    };
    view.in_part(page)
}

pub fn eyes_on_me(class: &Overview) -> Button {
    let button = Button::new(msg!("button-eyes"), LiveAction::EyesOnMe(!class.wants_eyes));
    button.icon(Icon::Eye).lit(class.wants_eyes).on(Key::Char('e'))
}

pub fn back_to_the_room() -> Block {
    Block::grid([to_the_room()])
}

fn to_the_room() -> Button {
    Button::new(msg!("button-the-class"), Menu::Live(LivePage::Room))
        .icon(Icon::Left)
        .on(Key::Escape)
}

fn door(class: &Overview) -> Button {
    let label =
        if class.is_door_open { msg!("button-close-door") } else { msg!("button-open-door") };
    Button::new(label, LiveAction::OpenDoor(!class.is_door_open))
        .icon(Icon::Lock)
        .lit(!class.is_door_open)
}

/// In two halves, to be copied more easily.
fn code(class: &Overview) -> String {
    let (first, second) = class.code.split_at(class.code.len() / 2);
    format!("{first} {second}")
}

fn warning(news: Message) -> Block {
    Block::Feedback(Feedback { mood: Mood::Miss, title: Some(news.title()), body: news })
}

fn join(session: &Session, class: &Overview) -> View {
    let poster = |text: String| Block::text(TextStyle::Poster, Message::Written(text));
    let beside = vec![
        Block::quiet(TextStyle::Prompt, msg!("live-open-this")),
        poster(session.live.address().cloned().unwrap_or_default()),
        Block::quiet(TextStyle::Prompt, msg!("live-code")),
        poster(code(class)),
        Block::text(TextStyle::Heading, class.joined()),
    ];
    let start = Button::new(msg!("button-teach-class"), Menu::Live(LivePage::Room))
        .main()
        .icon(Icon::Right);
    let help =
        Button::new(msg!("live-help").title(), Menu::Live(LivePage::Help)).icon(Icon::Question);
    let mut body = Vec::from_iter(match class.reach {
        _ if !class.is_door_open => Some(warning(msg!("live-door-closed"))),
        Reach::NoNetwork => Some(warning(msg!("live-no-network"))),
        Reach::Silence => Some(warning(msg!("live-silence"))),
        Reach::Unknown | Reach::Reached => None,
    });
    body.extend(session.live.link().map(|link| Block::Code(link, beside)));
    body.push(Block::grid([help, door(class), start.on(Key::Enter)]));
    let portrait =
        |seat: &Standing| Tile::new(Picture::Avatar(seat.avatar), seat.name(), watching(seat));
    body.push(Block::Tiles(TileKind::Portrait, class.seats.iter().map(portrait).collect()));
    View::page(Width::Wide, body).titled(msg!("teach-live").title())
}

fn help(session: &Session, class: &Overview) -> View {
    let cause = |about: Message, more: Option<Block>| {
        let lines = [Block::text(TextStyle::Heading, about.title()), Block::body(about)];
        Block::card(CardKind::Plain, lines.into_iter().chain(more).collect())
    };
    let address = |it: &String| {
        Button::new(Message::Written(it.clone()), LiveAction::UseAddress(it.clone()))
            .chosen(session.live.address() == Some(it))
    };
    let mut body =
        vec![Block::grid([
            Button::new(msg!("button-back"), Menu::Live(LivePage::Join)).icon(Icon::Left)
        ])];
    body.extend((class.reach == Reach::NoNetwork).then(|| warning(msg!("live-no-network"))));
    body.extend((class.reach == Reach::Reached).then(|| cause(msg!("live-reached"), None)));
    body.extend((class.addresses.len() > 1).then(|| {
        cause(msg!("live-which-address"), Some(Block::options(class.addresses.iter().map(address))))
    }));
    body.extend(
        (class.reach != Reach::Reached)
            .then(|| msg!("live-firewall", system = std::env::consts::OS))
            .into_iter()
            .chain([msg!("live-isolation")])
            .map(|it| cause(it, None)),
    );
    teach::page(msg!("live-help"), body)
}

fn room(session: &Session, class: &Overview) -> View {
    let mode = |about: Message, icon, menu| Button::new(about.title(), menu).icon(icon);
    let address = session.live.address().cloned().unwrap_or_default();
    let mut body = vec![
        Block::Heading(
            class.joined(),
            Some(msg!("live-how-to-join", address = address, code = code(class))),
        ),
        Block::grid([
            mode(msg!("live-together"), Icon::Play, Menu::Slides),
            mode(msg!("live-tasks"), Icon::Book, Menu::Live(LivePage::Tasks)),
            mode(msg!("live-pairs"), Icon::Person, Menu::Live(LivePage::Pairs)),
            eyes_on_me(class),
        ]),
    ];
    body.extend(
        class
            .trouble
            .clone()
            .map(|why| Block::Feedback(Feedback::failure(msg!("errand-failed"), why))),
    );
    body.extend(class.seats.is_empty().then(|| Block::body(msg!("live-nobody-yet"))));
    let rival = |seat: &Standing| session.live.seat_of(&seat.pairing.as_ref()?.1);
    let is_white = |seat: &&Standing| matches!(seat.pairing, Some((Color::White, _)));
    let games = class
        .seats
        .iter()
        .filter(is_white)
        .filter_map(|white| Some(pair_tile(white, rival(white)?)));
    let alone = class.seats.iter().filter(|seat| rival(seat).is_none()).map(seat_tile);
    let tiles = [(TileKind::Pair, Vec::from_iter(games)), (TileKind::Seat, alone.collect())];
    body.extend(
        tiles
            .into_iter()
            .filter(|it| !it.1.is_empty())
            .map(|(kind, tiles)| Block::Tiles(kind, tiles)),
    );
    let end = |label, is_sure| Button::new(label, LiveAction::End { is_sure });
    if session.live.is_ending {
        let answers = vec![end(msg!("button-end-class"), true), end(msg!("button-go-on"), false)];
        body.insert(0, Block::Notice(Feedback::neutral(msg!("live-really-end")), answers));
    }
    let join = Button::new(msg!("button-show-code"), Menu::Live(LivePage::Join)).icon(Icon::Link);
    let report = Button::new(msg!("report-title"), Menu::Report).icon(Icon::Flag);
    body.push(Block::grid([
        join,
        door(class),
        report,
        end(msg!("button-end-class"), false).icon(Icon::Cross),
    ]));
    View::page(Width::Wide, body).titled(msg!("teach-live").title()).in_part(session.live.is_ending)
}

fn watching(seat: &Standing) -> LiveAction {
    LiveAction::Watch(seat.pupils[0].clone())
}

/// What the teacher should know first of a pupil.
fn state(seat: &Standing) -> (Mood, Option<Message>) {
    match seat.stuck() {
        _ if !seat.is_connected => (Mood::Miss, Some(msg!("live-away"))),
        Some(Stuck(Some(skill))) => {
            (Mood::Refusal, Some(msg!("live-stuck-on", rule = skill.rule().title())))
        }
        Some(Stuck(None)) => (Mood::Refusal, Some(msg!("live-stuck"))),
        None if seat.is_done => (Mood::Success, Some(msg!("live-done"))),
        None => (Mood::Neutral, None),
    }
}

fn picture(seat: &Standing) -> Picture {
    match seat.whereabouts.as_ref().and_then(|it| it.board.as_ref()) {
        Some(board) => Picture::Diagram(Box::new(Diagram {
            scene: board.scene.clone(),
            orientation: board.look.orientation,
        })),
        None => Picture::Avatar(seat.avatar),
    }
}

fn seat_tile(seat: &Standing) -> Tile {
    let (mood, state) = state(seat);
    let place = match &seat.whereabouts {
        Some(at) => Vec::from_iter(
            [&at.title].into_iter().chain(at.count.iter().filter(|_| state.is_none())).cloned(),
        ),
        None => vec![msg!("live-waiting")],
    };
    let details = Vec::from_iter(state.into_iter().chain(place));
    Tile { mood, details, ..Tile::new(picture(seat), seat.name(), watching(seat)) }
}

fn pair_tile(white: &Standing, black: &Standing) -> Tile {
    let title = msg!("live-pair", white = white.name(), black = black.name());
    let mut tile = Tile::new(picture(white), title, watching(white));
    tile.details.extend(white.whereabouts.as_ref().and_then(|it| it.count.clone()));
    for seat in [white, black] {
        if let (mood @ (Mood::Miss | Mood::Refusal), Some(state)) = state(seat) {
            tile.mood = mood;
            tile.details.push(msg!("titled", title = seat.name(), body = state));
        }
    }
    tile
}

fn tasks(session: &Session, class: &Overview) -> View {
    let chosen = &session.live.chosen;
    let whom = [(msg!("live-everybody"), false), (msg!("live-some"), true)].map(|(label, it)| {
        Button::new(label, LiveAction::ChooseSome(it)).chosen(session.live.is_choosing == it)
    });
    let name = |seat: &Standing| {
        Button::new(seat.name(), LiveAction::Choose(seat.pupils[0].clone()))
            .chosen(chosen.contains(&seat.pupils[0]))
    };
    let own_way =
        Tile::about(Picture::Icon(Icon::Flag), msg!("live-own-path"), LiveAction::Set(Task::Path));
    let mut body = vec![
        back_to_the_room(),
        Block::heading(msg!("live-for-whom")),
        Block::grid(whom),
        Block::options(class.seats.iter().filter(|_| session.live.is_choosing).map(name)),
        Block::Tiles(TileKind::Tool, vec![own_way]),
    ];
    let set = |material| {
        Action::from(LiveAction::Set(match material {
            Material::Lesson(id) => Task::Open(id),
            Material::Drills(Subject::Topic(topic)) => Task::Drills(topic),
            Material::Drills(Subject::Skill(_)) => Task::Path,
        }))
    };
    let open = |stop: &Stop| Some(LiveAction::Set(Task::Open(stop.id.clone())).into());
    body.extend(shelves::with_stops(session, set, open));
    teach::page(msg!("live-tasks"), body)
}

fn pairs(session: &Session) -> View {
    let tile = |scene, title, id| {
        let diagram = Diagram { scene, orientation: Color::White };
        Tile::new(Picture::Diagram(Box::new(diagram)), title, LiveAction::Pair(id))
    };
    let whole = tile(Scene::of(&Position::start()), msg!("live-whole-game"), None);
    let mini = |game: &MiniGame| {
        tile(game.how_to_win(game.side), game.title.clone(), Some(game.id.clone()))
    };
    let tiles = [whole].into_iter().chain(session.course.mini_games().map(mini));
    teach::page(
        msg!("live-pairs"),
        [back_to_the_room(), Block::Tiles(TileKind::MiniGame, tiles.collect())],
    )
}

fn watch(class: &Overview, seat: &Standing) -> View {
    let (at, pupil) = (seat.whereabouts.as_ref(), &seat.pupils[0]);
    let shown = at.and_then(|it| it.board.clone());
    let mut body = vec![Block::text(TextStyle::Prompt, seat.name())];
    body.push(Block::quiet(
        TextStyle::Body,
        at.map_or(msg!("live-waiting"), |it| {
            Message::paragraphs([&it.title].into_iter().chain(&it.count).cloned())
        }),
    ));
    body.extend(at.and_then(|it| it.prompt.clone()).map(|it| Block::text(TextStyle::Heading, it)));
    body.extend(at.and_then(|it| it.feedback.clone()).map(Block::Feedback));
    let position = match shown.as_ref().and_then(|it| it.controls.as_ref()) {
        Some(crate::board::Controls::Moves { position, .. }) => Some(*position),
        _ => None,
    };
    let present =
        Go::PresentLesson(Box::new(Lesson::of_position(position.unwrap_or(Position::start()))));
    let mut buttons = vec![
        to_the_room(),
        eyes_on_me(class),
        Button::new(msg!("teach-present").title(), present)
            .icon(Icon::Play)
            .enabled(position.is_some()),
        Button::new(msg!("button-free-name"), LiveAction::FreeName(pupil.clone()))
            .icon(Icon::Person),
        Button::new(msg!("button-remove-device"), LiveAction::RemoveDevice(pupil.clone()))
            .icon(Icon::Cross),
    ];
    buttons.extend(
        seat.pairing.clone().map(|(_, rival)| {
            Button::new(rival.shown(), LiveAction::Watch(rival)).icon(Icon::Flip)
        }),
    );
    let board = match shown {
        Some(board) => BoardView { controls: None, ..board },
        None => BoardView::new(Scene::default(), Look::from(Color::White), None),
    };
    View { shape: Shape::Slide, ..View::panel(board, body, vec![buttons]) }.titled(seat.name())
}
