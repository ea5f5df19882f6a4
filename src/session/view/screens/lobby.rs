//! Choosing a game: a new one, a kept one, or one that was brought.

use super::open_or_paste;
use crate::board::{Feedback, Scene};
use crate::cast::Character;
use crate::lesson::{Lesson, MiniGame, Stop, StopKind};
use crate::play::{Coaching, Players, Terms};
use crate::rules::Color;
use crate::session::game_list::{Kept, Listing};
use crate::session::view::{
    Block, Button, CardKind, Diagram, Emphasis, Icon, Picture, TextStyle, Tile, TileKind, View,
    Width, Word,
};
use crate::session::{FileAction, GameList, Go, KeptAction, Menu, Session};
use crate::words::{Message, msg};

const MOST_MINI_GAMES: usize = 8;

pub fn view(session: &Session) -> View {
    if let Some((done, whole)) = session.progress() {
        let meter =
            Block::card(CardKind::Plain, vec![Block::Meter(msg!("reading-games"), done, whole)]);
        let cancel = Button::new(msg!("button-cancel"), Menu::Play(0));
        return View::page(Width::Narrow, vec![meter, Block::button(cancel)]).in_part("reading");
    }
    let (list, mut body) = (&session.game_list, Vec::new());
    if list.page == 0 {
        body.extend(whole_games(session));
        body.extend(known_mini_games(session));
        body.extend([
            Block::heading(msg!("play-bring").title()),
            Block::note(super::or_drop(session, msg!("play-bring"))),
            open_or_paste(),
        ]);
    }
    if list.pages > 0 {
        let save = Button::new(msg!("button-save-all"), FileAction::SaveAllGames).icon(Icon::Save);
        body.push(Block::heading(msg!("play-your-games")));
        body.extend(games(list, Menu::Play));
        body.push(Block::grid([save]));
    }
    View::page(Width::Wide, body).typing([msg!("terminal-choose-game")]).typing(how_to_choose(list))
}

pub fn brought(session: &Session) -> View {
    let list = &session.game_list;
    let title = Block::text(TextStyle::Title, msg!("brought-title"));
    let body = [title].into_iter().chain(games(list, Menu::Brought)).collect();
    View::page(Width::Wide, body).titled(msg!("brought-title")).typing(how_to_choose(list))
}

fn how_to_choose(list: &GameList) -> Option<Message> {
    let more = list.pages.checked_sub(list.page + 1)?;
    Some(msg!("terminal-choose-kept", more = more))
}

pub fn all_mini_games(session: &Session) -> View {
    let body = vec![
        Block::grid([Button::new(msg!("button-back"), Menu::Play(0)).icon(Icon::Left)]),
        Block::text(TextStyle::Title, msg!("play-mini-games")),
        Block::Tiles(
            TileKind::MiniGame,
            session.course.mini_games().map(|it| mini_game(session, it)).collect(),
        ),
    ];
    View::page(Width::Wide, body).titled(msg!("play-mini-games"))
}

fn whole_games(session: &Session) -> Vec<Block> {
    let (usual, results) = (session.usual_terms(), session.journey().results);
    let for_two = Terms { players: Players::TwoPeople, coaching: Coaching::Off, ..usual.clone() };
    let (suggested, against) = (results.suggested(), |it| usual.clone().against(it));
    let opponent = |it: Character| {
        let tile = Tile::about(Picture::Face(it), it.summary(), Go::NewGame(against(it)));
        Tile { is_current: it == suggested, ..tile.stars(Some(results.wins_against(it).min(3))) }
    };
    let play = Button::new(
        msg!("button-play-character", name = suggested.name()),
        Go::NewGame(against(suggested)),
    );
    let choices = msg!(
        "button-change-terms",
        color = usual.players.learner().unwrap_or(Color::White),
        coach = usual.coaching.summary().title(),
        clock = usual.clock.map_or(msg!("no-clock"), |it| it.summary().title())
    );
    let unfinished = session.game_list.games.iter().find(|game| game.is_unfinished).map(|game| {
        let tile = Tile::new(picture(game), msg!("play-carry-on"), game.open.clone());
        Block::Tiles(
            TileKind::WholeGame,
            vec![Tile { is_current: true, ..tile.detail(game.title.clone()) }],
        )
    });
    let choice = [
        Block::Heading(msg!("play-who"), Some(msg!("play-stars"))),
        Block::Tiles(TileKind::Opponent, Character::all().map(opponent).collect()),
        Block::grid([
            play.main().icon(Icon::Right),
            Button::new(choices, Go::Setup(against(suggested))).icon(Icon::Sliders),
            Button::new(msg!("play-two"), Go::Setup(for_two)),
        ]),
    ];
    unfinished.into_iter().chain(choice).collect()
}

/// Those that the learner has come to on the path or in their lessons, the latest first.
fn known_mini_games(session: &Session) -> Vec<Block> {
    let (journey, course) = (session.journey(), &session.course);
    let of_stop = |stop: &Stop| {
        if let StopKind::MiniGame(id, _) = &stop.kind { course.mini_game(id) } else { None }
    };
    let is_theirs = |it: &&Lesson| journey.log.score(it).is_complete;
    let of_lessons =
        course.own.iter().chain(course.lessons().filter(is_theirs)).flat_map(|it| &it.games);
    let first = course.path.stops().find_map(of_stop);
    let mut known: Vec<&MiniGame> = Vec::new();
    for game in journey
        .next()
        .into_iter()
        .chain(journey.behind().rev())
        .filter_map(of_stop)
        .chain(of_lessons)
        .chain(first)
    {
        if known.iter().all(|it| it.id != game.id) {
            known.push(game);
        }
    }
    let tiles = known.into_iter().take(MOST_MINI_GAMES).map(|it| mini_game(session, it));
    vec![
        Block::heading(msg!("play-mini-games")),
        Block::Tiles(TileKind::MiniGame, tiles.collect()),
        Block::grid([Button::new(msg!("button-all-mini-games"), Menu::MiniGames)
            .icon(Icon::Right)
            .on(Word::Id("mini-games".to_owned()))]),
    ]
}

fn mini_game(session: &Session, game: &MiniGame) -> Tile {
    let diagram = Box::new(Diagram { scene: Scene::of(&game.start), orientation: game.side });
    let tile =
        Tile::new(Picture::Diagram(diagram), game.title.clone(), Go::Setup(session.terms_of(game)));
    tile.stars(session.journey().results.medal(&game.id).or(Some(0))).on(Word::Id(game.id.clone()))
}

fn picture(game: &Listing) -> Picture {
    Picture::Diagram(Box::new(Diagram { scene: game.scene.clone(), orientation: game.orientation }))
}

fn tile(game: &Listing) -> Tile {
    let tile = Tile::new(picture(game), game.title.clone(), game.open.clone());
    let Some(Kept { latest, is_deleted, .. }) = &game.kept else {
        return tile.detail(game.summary.clone());
    };
    let (detail, label, action) = match is_deleted {
        true => {
            (msg!("game-deleted"), msg!("button-bring-back"), KeptAction::Restore(latest.clone()))
        }
        false => (game.summary.clone(), msg!("button-delete"), KeptAction::Delete(latest.clone())),
    };
    let about = msg!("titled", title = game.title.clone(), body = game.summary.clone());
    let extra = Some(Button::new(label, action).emphasis(Emphasis::Quiet).about(&about));
    Tile { extra, ..tile.detail(detail) }
}

/// `menu` gives the menu that has a page of the list.
fn games(list: &GameList, menu: fn(usize) -> Menu) -> Vec<Block> {
    let tile = |(number, game)| tile(game).on(Word::Number(number));
    let mut blocks =
        vec![Block::Tiles(TileKind::KeptGame, (1..).zip(&list.games).map(tile).collect())];
    if list.pages > 1 {
        let (page, last) = (list.page, list.pages - 1);
        let turn = |label, to| Button::new(label, menu(to)).enabled(to != page);
        blocks.push(Block::row([
            turn(msg!("button-previous"), page.saturating_sub(1)).icon(Icon::Left),
            turn(msg!("page-of", page = page + 1, pages = list.pages), page),
            turn(msg!("button-next"), last.min(page + 1)).icon(Icon::Right).on(Word::MoreGames),
            turn(msg!("button-last"), last).icon(Icon::Skip),
        ]));
    }
    let fault = |(mood, body)| Block::Feedback(Feedback { mood, title: None, body });
    blocks.extend(list.faults.iter().cloned().map(fault));
    blocks
}
