//! Draws, resigning, and what becomes of a game once it is over.

use super::games::{for_two, game_screen, in_folder, play, plies, said, started};
use super::*;
use crate::play::{Coaching, Declaration, Ending, Terms};
use crate::rules::tests::game;
use crate::rules::{Claim, Color, Conclusion};

const SHUFFLE: &str = "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1";

fn from(fen: &str, terms: Terms) -> Terms {
    Terms { start: *game(fen, "").position(), ..terms }
}

fn after(terms: Terms, moves: &str, requests: &[GameAction]) -> Session {
    let mut session = started(terms);
    play(&mut session, moves);
    requests.iter().for_each(|&request| act(&mut session, request));
    let (lead, news) = game_screen(&session).prompt();
    assert!(!say(&lead.then(news)).contains('{'));
    session
}

fn ending_after(terms: Terms, moves: &str, requests: &[GameAction]) -> Option<Ending> {
    game_screen(&after(terms, moves, requests)).game.ending()
}

#[test]
fn a_draw_is_offered_declined_agreed_or_claimed() {
    use GameAction::{Draw, No, Yes};
    let claimed = Some(Ending::Declared(Declaration::Claimed(Claim::Threefold)));
    assert_eq!(ending_after(for_two(), "e4 e5", &[Draw, No]), None);
    assert_eq!(
        ending_after(for_two(), "e4 e5", &[Draw, Yes]),
        Some(Ending::Declared(Declaration::Agreed))
    );
    assert_eq!(ending_after(for_two(), SHUFFLE, &[Draw, Yes]), claimed);
    assert_eq!(ending_after(for_two(), &format!("{SHUFFLE} Ng8"), &[Yes]), claimed);
    assert_eq!(ending_after(for_two(), &format!("{SHUFFLE} Ng8"), &[No]), None);
}

#[test]
fn no_draw_is_agreed_before_both_have_moved_or_in_one_click() {
    use GameAction::{Draw, Yes};
    let won =
        || from("4k3/7p/8/8/8/8/8/QR2K3 w", Terms { coaching: Coaching::Off, ..Terms::default() });
    assert_eq!(ending_after(won(), "", &[Draw, Yes]), None);
    assert_eq!(ending_after(for_two(), "e4", &[Draw, Yes]), None);
    let mut session = after(won(), "Ke2", &[Draw, Draw]);
    assert!(game_screen(&session).game.ending().is_none() && said(&session).contains("13 points"));
    act(&mut session, Yes);
    assert_eq!(game_screen(&session).game.conclusion(), Some(Conclusion::Draw));
}

#[test]
fn resigning_is_a_draw_where_the_other_side_could_never_mate() {
    let conclusion = |fen| {
        let session = after(from(fen, for_two()), "", &[GameAction::Resign, GameAction::Yes]);
        game_screen(&session).game.conclusion()
    };
    assert_eq!(conclusion("4k3/R7/8/8/8/8/6q1/7K w"), Some(Conclusion::Draw));
    assert_eq!(conclusion("4k3/R7/8/8/8/8/5q2/7K w"), Some(Conclusion::Win(Color::Black)));
}

fn with_a_win(folder: &Path) -> Session {
    let mut session = in_folder(folder, 1);
    act(&mut session, Go::NewGame(from("6k1/5ppp/8/8/8/8/8/R5K1 w", Terms::default())));
    play(&mut session, "Ra8");
    session
}

fn listed(session: &mut Session) -> Vec<bool> {
    act(session, Go::Menu(Menu::Course));
    act(session, Go::Menu(Menu::Play(0)));
    session.game_list.games.iter().map(|game| game.is_unfinished).collect()
}

#[test]
fn undo_leaves_a_win_among_the_kept_games() {
    let folder = tempfile::tempdir().unwrap();
    let mut session = with_a_win(folder.path());
    act(&mut session, BoardAction::Undo);
    assert_eq!(plies(&session), 0);
    play(&mut session, "Kf2");
    assert_eq!(listed(&mut in_folder(folder.path(), 2)), [true, false]);
}

#[test]
fn a_kept_game_is_deleted_for_good_unless_it_is_brought_back() {
    let folder = tempfile::tempdir().unwrap();
    let mut session = with_a_win(folder.path());
    assert_eq!(listed(&mut session), [false]);
    ["Delete", "Bring back"].into_iter().for_each(|name| press(&mut session, name));
    assert_eq!(listed(&mut in_folder(folder.path(), 2)), [false]);
    press(&mut session, "Delete");
    assert!(listed(&mut in_folder(folder.path(), 3)).is_empty());
}

#[test]
fn opening_a_game_that_was_just_deleted_brings_it_back() {
    let folder = tempfile::tempdir().unwrap();
    let mut session = with_a_win(folder.path());
    listed(&mut session);
    press(&mut session, "Delete");
    let open = session.game_list.games[0].open.clone();
    act(&mut session, open);
    assert!(game_screen(&session).game.ending().is_some());
    assert_eq!(listed(&mut in_folder(folder.path(), 2)), [false]);
}

#[test]
fn no_file_is_saved_where_there_is_no_game_to_put_in_it() {
    let mut session = session();
    let race = Terms::of_mini_game(session.course.mini_games().next().unwrap());
    act(&mut session, Go::NewGame(race));
    let first = game_screen(&session).game.game().position().legal_moves()[0];
    act(&mut session, Input::Move(first.attempt()));
    assert_eq!(listed(&mut session), [true]);
    session.take_effects();
    act(&mut session, FileAction::SaveAllGames);
    assert!(session.take_effects().is_empty() && !notice(&session).is_empty());
}
