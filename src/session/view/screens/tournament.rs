//! A club tournament: the teacher's page of it, and its two pages for the projector.

use super::{pupils, teach, text_field};
use crate::board::Feedback;
use crate::class::{Pairing, Round, Score, System, Tournament};
use crate::progress::Profile;
use crate::session::view::{
    Arrangement, Block, Button, Card, CardKind, Icon, Key, TextField, TextStyle, View, Width,
};
use crate::session::{Field, Menu, PrintAction, Session, TournamentAction};
use crate::words::{Message, msg};

const FEW_GAMES: usize = 8;

pub fn desk(session: &Session) -> View {
    let about = msg!("teach-tournament");
    match &session.club.tournament {
        _ if session.classroom.is_locked() => teach::page(about, pupils::ask_for_pin(session)),
        Err(why) => {
            let why = Block::Feedback(Feedback::failure(msg!("errand-failed"), why.clone()));
            teach::page(about, [why, Block::grid([put_away()])])
        }
        Ok(tournament) if tournament.rounds.is_empty() => {
            teach::page(about, entries(session, tournament))
        }
        Ok(tournament) => {
            let body = [
                round(session, tournament),
                who_is_here(session, tournament),
                vec![Block::Gap, Block::grid([put_away()])],
            ];
            View::page(Width::Wide, body.concat())
                .titled(about.title())
                .in_part(tournament.rounds.len())
        }
    }
}

/// It changes nothing, and so asks for no PIN.
pub fn for_the_room(session: &Session, page: Menu) -> View {
    let latest = |it: &Tournament| it.rounds.last().cloned();
    let Some((tournament, round)) =
        session.club.tournament.as_ref().ok().and_then(|it| Some((it, latest(it)?)))
    else {
        return desk(session);
    };
    // As large as lets them all be seen at once.
    let style = if round.games.len() <= FEW_GAMES { TextStyle::Title } else { TextStyle::Heading };
    let card = |lines| Card::new(CardKind::Plain, vec![Block::text(style, lines)]);
    let (title, rest) = if page == Menu::Pairings {
        let game = |(board, game): (usize, &Pairing)| {
            let [white, black] = tournament.pair(game).map(|it| it.shown());
            let score = game.result.map(|it| msg!("tournament-score", score = it.name().title()));
            msg!("tournament-board", board = board, white = white, black = black).then(score)
        };
        let cards = (1..).zip(&round.games).map(game).chain(tournament.without_a_game()).map(card);
        (
            msg!("tournament-round", number = tournament.rounds.len()),
            vec![Block::Cards(cards.collect())],
        )
    } else {
        let standings = tournament.standings();
        let level = standings.chunk_by(|a, b| a.place == b.place).map(|level| {
            let (first, names) = (&level[0], Message::list(level.iter().map(|it| it.name.shown())));
            let points =
                msg!("tournament-points", halves = first.half_points, points = first.points());
            Block::Card(card(msg!(
                "tournament-placing",
                place = first.place,
                points = points,
                names = names
            )))
        });
        (msg!("tournament-standings"), level.collect())
    };
    let back =
        Button::new(msg!("button-results"), Menu::Tournament).icon(Icon::Left).on(Key::Escape);
    let tabs = projector_pages().map(|it| it.clone().lit(it.action == page.into()));
    let body = [
        vec![
            Block::grid([back].into_iter().chain(tabs)),
            Block::text(TextStyle::Title, title.clone()),
        ],
        rest,
    ]
    .concat();
    View::page(Width::Wide, body).titled(title)
}

fn entries(session: &Session, tournament: &Tournament) -> Vec<Block> {
    let count = tournament.present().len();
    let start =
        Button::new(msg!("button-pair-round", number = 1usize), TournamentAction::PairNextRound);
    let bring_back = Button::new(msg!("button-bring-back-tournament"), TournamentAction::BringBack)
        .icon(Icon::Undo);
    let buttons = [start.main().enabled(count > 1)]
        .into_iter()
        .chain(session.club.can_bring_back.then_some(bring_back));
    let plan = if count > 1 { system(tournament) } else { msg!("tournament-too-few") };
    [vec![Block::body(plan), Block::grid(buttons)], who_is_here(session, tournament)].concat()
}

fn system(tournament: &Tournament) -> Message {
    let rounds = tournament.usual_rounds();
    match tournament.system() {
        System::AllPlayAll => msg!("tournament-all-play-all", rounds = rounds),
        System::Swiss => msg!("tournament-swiss", rounds = rounds),
    }
}

fn round(session: &Session, tournament: &Tournament) -> Vec<Block> {
    let latest = tournament.rounds.len() - 1;
    let shown = session.club.shown.map_or(latest, |it| it.min(latest));
    let title = |index: usize| msg!("tournament-round", number = index + 1);
    let game = |(board, game): (usize, &Pairing)| {
        let pair = pair(tournament, board, game);
        let enter = |label, score| {
            Button::new(label, TournamentAction::SetResult(shown, tournament.pair(game), score))
                .about(&pair)
        };
        let results = [Score::WhiteWon, Score::Drawn, Score::BlackWon]
            .map(|it| enter(it.name(), Some(it)).chosen(game.result == Some(it)));
        // An earlier round must keep a result, since the later ones were paired by it.
        let clear =
            enter(msg!("button-no-result"), None).enabled(game.result.is_some() && shown == latest);
        let results = Vec::from_iter(results.into_iter().chain([clear]));
        Card::new(CardKind::Plain, vec![Block::LabelledRow(pair, results)])
    };
    let open = (1usize..).zip(&tournament.rounds[shown].games).filter(|it| it.1.result.is_none());
    let open = Vec::from_iter(open.map(|it| it.0));
    let missing =
        (!open.is_empty()).then(|| msg!("tournament-still-playing", boards = Message::list(open)));
    let mut body = vec![
        Block::Heading(title(shown), Some(system(tournament))),
        Block::grid(tools(session, &tournament.rounds[latest], latest)),
        Block::note(msg!("tournament-who-won").then(missing)),
        Block::Cards((1..).zip(&tournament.rounds[shown].games).map(game).collect()),
    ];
    body.extend(
        tournament.without_a_game().into_iter().filter(|_| shown == latest).map(Block::body),
    );
    let tab =
        |index| Button::new(title(index), TournamentAction::ShowRound(index)).lit(index == shown);
    if latest > 0 {
        body.extend([
            Block::heading(msg!("tournament-correct")),
            Block::options((0..=latest).map(tab)),
        ]);
    }
    body
}

fn tools(session: &Session, round: &Round, index: usize) -> Vec<Button> {
    let next =
        Button::new(msg!("button-pair-round", number = index + 2), TournamentAction::PairNextRound);
    let print = Button::new(msg!("button-save-to-print"), PrintAction::Tournament).icon(Icon::Save);
    let devices = Button::new(msg!("button-play-on-devices"), TournamentAction::PlayOnDevices)
        .icon(Icon::Play);
    let take_back = Button::new(msg!("button-take-back-round"), TournamentAction::TakeBackRound)
        .icon(Icon::Undo);
    let devices = session.live.is_on().then(|| devices.enabled(!round.is_finished()));
    let next =
        next.main().unless((!round.is_finished()).then(|| msg!("tournament-results-missing")));
    let last = [take_back.enabled(!round.has_results()), next];
    projector_pages().into_iter().chain([print]).chain(devices).chain(last).collect()
}

fn projector_pages() -> [Button; 2] {
    [(msg!("button-pairings"), Menu::Pairings), (msg!("tournament-standings"), Menu::Standings)]
        .map(|(label, page)| Button::new(label, page).icon(Icon::Eye))
}

fn pair(tournament: &Tournament, board: usize, game: &Pairing) -> Message {
    let [white, black] = [game.white, game.black].map(|it| tournament.name(it).shown());
    msg!("tournament-pair", board = board, white = white, black = black)
}

fn who_is_here(session: &Session, tournament: &Tournament) -> Vec<Block> {
    let mut names = Vec::from_iter(tournament.names().chain(&session.classroom.profiles));
    names.sort_by_cached_key(|it| it.spelling());
    names.dedup_by(|a, b| a.is(b));
    let name = |name: &Profile| {
        let is_here = tournament.is_here(name);
        Button::new(name.shown(), TournamentAction::SetPresence(name.clone(), !is_here))
            .chosen(is_here)
    };
    let guest = text_field(session, Field::GuestName, msg!("tournament-guest"));
    vec![
        Block::Heading(
            msg!("tournament-here", count = tournament.present().len()),
            Some(msg!("tournament-comings")),
        ),
        Block::Buttons(Arrangement::Names, names.into_iter().map(name).collect()),
        Block::Field(TextField { submit: Some(TournamentAction::AddGuest.into()), ..guest }),
        Block::options([Button::new(msg!("button-add"), TournamentAction::AddGuest)]),
    ]
}

fn put_away() -> Button {
    Button::new(msg!("button-new-tournament"), TournamentAction::PutAway).icon(Icon::Restart)
}
