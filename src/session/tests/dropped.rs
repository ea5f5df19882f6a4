//! What must still be there after the user has been somewhere else.

use std::time::Duration;

use super::games::{for_two, game_screen, in_folder, play, plies, with_a_loose_knight};
use super::*;
use crate::play::{Coaching, Players, Terms, TimeControl};
use crate::rules::{Color, read_setup};

fn carry_on(session: &mut Session) {
    act(session, Menu::Play(0));
    press(session, &say(&msg!("play-carry-on")));
}

#[test]
fn the_editor_keeps_its_position_whichever_way_it_is_left() {
    let (mut session, setup) = (session(), read_setup("7k/8/8/8/8/8/8/KR6 b").unwrap());
    act(&mut session, Go::Editor);
    act(&mut session, EditAction::Set(setup));
    let ways = [Go::Aside(Aside::Settings), Go::Menu(Menu::Course), Go::Continue, Go::Editor];
    ways.into_iter().for_each(|way| act(&mut session, way));
    assert_eq!(session.view().board.unwrap().scene.placement, setup.placement);
}

#[test]
fn the_offer_of_a_takeback_waits_until_it_is_answered() {
    let folder = tempfile::tempdir().unwrap();
    let mut session = in_folder(folder.path(), 1);
    act(&mut session, Go::NewGame(with_a_loose_knight(Coaching::Quiet)));
    play(&mut session, "Ne5");
    for mut session in [session, in_folder(folder.path(), 2)] {
        carry_on(&mut session);
        assert!(game_screen(&session).question == Some(Question::TakeBack) && plies(&session) == 1);
    }
    let mut session = in_folder(folder.path(), 3);
    carry_on(&mut session);
    session.act(GameAction::No, session.now());
    carry_on(&mut session);
    assert!(game_screen(&session).question.is_none() && plies(&session) == 2);
}

#[test]
fn a_program_that_ends_in_mid_turn_refunds_no_time() {
    let folder = tempfile::tempdir().unwrap();
    let mut first = in_folder(folder.path(), 1);
    act(&mut first, Go::NewGame(Terms { clock: Some(TimeControl::OFFERED[0]), ..for_two() }));
    play(&mut first, "e4");
    let entries = first.journal.log().entries().len();
    (0..192).for_each(|_| act(&mut first, GameAction::Elapse(Duration::from_millis(250))));
    assert_eq!(first.journal.log().entries().len(), entries, "a clock must not fill the log");
    let mut second = in_folder(folder.path(), 2);
    carry_on(&mut second);
    let [before, after] =
        [first, second].map(|it| game_screen(&it).game.time_left(Color::Black).unwrap());
    assert!(after.abs_diff(before) <= Duration::from_secs(1), "{before:?} came back as {after:?}");
}

#[test]
fn a_set_up_remembers_level_and_side_after_trying_two_people() {
    let mut session = session();
    act(&mut session, Go::Setup(Terms::default()));
    for label in ["Fox", "Black", &say(&msg!("setup-person")), &say(&msg!("setup-computer"))] {
        press(&mut session, label);
    }
    let Screen::Setup(setup) = session.screen() else { panic!() };
    let level = 4.try_into().unwrap();
    assert_eq!(setup.terms.players, Players::Computer { level, learner: Color::Black });
}

#[test]
fn each_summary_is_a_new_page_and_a_menu_is_the_same_one() {
    let mut session = session();
    let [first, second] = ["rook", "bishop"].map(|lesson| {
        act(&mut session, Go::Lesson(lesson.to_owned()));
        act(&mut session, StepAction::Jump(usize::MAX));
        let summary = session.view().page;
        act(&mut session, Menu::Course);
        (summary, session.view().page)
    });
    assert!(first.0 != second.0 && first.1 == second.1);
}
