//! Choosing a game: a new one, a kept one, or one that was brought.

use super::open_or_paste;
use crate::board::Feedback;
use crate::lesson::MiniGame;
use crate::play::{Coaching, Players, Terms};
use crate::rules::{Color, Piece, Role};
use crate::session::game_list::{Kept, Listing};
use crate::session::view::{
    Block, Button, CardKind, Diagram, Emphasis, Icon, Picture, TextStyle, Tile, TileKind, View,
    Width, Word,
};
use crate::session::{FileAction, GameList, Go, KeptAction, Menu, Session};
use crate::words::{Message, msg};

pub fn view(session: &Session) -> View {
    if let Some((done, whole)) = session.progress() {
        let meter =
            Block::card(CardKind::Plain, vec![Block::Meter(msg!("reading-games"), done, whole)]);
        let cancel = Button::new(msg!("button-cancel"), Menu::Play(0));
        return View::page(Width::Narrow, vec![meter, Block::button(cancel)]).in_part("reading");
    }
    let (list, mut body) = (&session.game_list, Vec::new());
    if list.page == 0 {
        body.extend([
            Block::heading(msg!("play-whole-game")),
            whole_games(session),
            Block::heading(msg!("play-mini-games")),
            Block::Tiles(TileKind::MiniGame, session.course.mini_games().map(mini_game).collect()),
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

fn whole_games(session: &Session) -> Block {
    let usual = session.usual_terms();
    let for_two = Terms { players: Players::TwoPeople, coaching: Coaching::Off, ..usual.clone() };
    let unfinished = session.game_list.games.iter().find(|game| game.is_unfinished).map(|game| {
        let tile = Tile::new(picture(game), msg!("play-carry-on"), game.open.clone());
        Tile { is_current: true, ..tile.detail(game.title.clone()) }
    });
    let offer = |color, role, about, terms| {
        Tile::about(Picture::Piece(Piece::new(color, role)), about, Go::Setup(terms))
    };
    let offers = [
        offer(Color::Black, Role::Knight, msg!("play-computer"), usual),
        offer(Color::White, Role::King, msg!("play-two"), for_two),
    ];
    Block::Tiles(TileKind::WholeGame, unfinished.into_iter().chain(offers).collect())
}

fn mini_game(game: &MiniGame) -> Tile {
    Tile::new(Picture::Piece(game.icon()), game.title.clone(), Go::Setup(Terms::of_mini_game(game)))
        .on(Word::Id(game.id.clone()))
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
