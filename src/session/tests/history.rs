//! Back, Forward and reloading, as a browser does them.

use super::games::{for_two, play};
use super::*;
use crate::drill::{Material, Subject};
use crate::rules::read_setup;

/// As the browser keeps it.
fn route(session: &Session) -> Route {
    serde_json::from_str(&serde_json::to_string(&session.route().unwrap()).unwrap()).unwrap()
}

fn reloaded(session: &Session, folder: &Path) -> Session {
    let (mut next, first) =
        Launch { first: vec![Go::Route(route(session)).into()], ..launch(folder) }.asking_who();
    first.into_iter().for_each(|action| _ = next.act_and_work(action, session.now()));
    next
}

fn seen(session: &Session) -> impl PartialEq + std::fmt::Debug + use<> {
    let view = session.view();
    (
        view.page.name,
        view.top,
        view.board.map(|board| board.scene.placement),
        view.moves,
        session.address(),
    )
}

#[test]
fn a_reload_returns_to_the_same_screen_whichever_it_is() {
    let folder = tempfile::tempdir().unwrap();
    let mut session = started_in(folder.path());
    let slides = Material::Drills(Subject::Topic(Topic::Castling));
    let ways: [Action; 13] = [
        Go::Lesson("quick-route".to_owned()).into(),
        StepAction::Jump(4).into(),
        StepAction::Jump(usize::MAX).into(),
        Menu::Topic(Topic::Castling, Level::Adaptive).into(),
        Go::Setup(for_two()).into(),
        Go::NewGame(for_two()).into(),
        Action::Line("e4".to_owned()),
        Go::Aside(Aside::Settings).into(),
        Go::Editor.into(),
        EditAction::Set(read_setup("7k/8/8/8/8/8/8/1R6 b").unwrap()).into(),
        Go::Present(slides).into(),
        SlideAction::Jump(5).into(),
        Go::Back.into(),
    ];
    for way in ways {
        act(&mut session, way.clone());
        assert_eq!(seen(&reloaded(&session, folder.path())), seen(&session), "{way:?}");
    }
}

#[test]
fn a_reload_keeps_a_rounds_drills_answers_and_mistakes() {
    let endless = Plan::Topic(Topic::EnPassant, Mode::Endless, Level::Adaptive);
    for plan in [endless, Plan::Skill(Skill::Castling), Plan::Homework(Topic::Check, 7)] {
        let folder = tempfile::tempdir().unwrap();
        let mut session = started_in(folder.path());
        act(&mut session, Go::Practice(plan));
        let key = route(&session).key();
        [true, false, true, true].into_iter().for_each(|is_right| answer(&mut session, is_right));
        let unanswered = seen(&session);
        blunder(&mut session);
        let mut again = reloaded(&session, folder.path());
        assert_eq!((runner(&again).step(), seen(&again)), (runner(&session).step(), unanswered));
        answer(&mut again, true);
        act(&mut again, StepAction::Finish);
        let results = reloaded(&again, folder.path());
        let Screen::Results(round) = results.screen() else { panic!() };
        assert_eq!((round.score(), round.answers.len(), route(&results).key()), (3, 5, key));
    }
}

#[test]
fn going_back_from_the_rules_finds_the_game_as_it_was_and_forward_opens_them_again() {
    let mut session = session();
    act(&mut session, Go::NewGame(for_two()));
    play(&mut session, "e4");
    act(&mut session, BoardAction::Flip);
    let (game, before) = (route(&session), session.view());
    act(&mut session, Go::Aside(Aside::Reference(0)));
    let rules = route(&session);
    act(&mut session, Go::Route(game));
    assert_eq!(session.view(), before);
    act(&mut session, Go::Route(rules));
    assert_eq!(session.view().page.name, "Reference");
}

#[test]
fn every_address_of_a_lesson_or_a_menu_opens_it_elsewhere() {
    let mut session = session();
    act(&mut session, Go::Lesson("castling".to_owned()));
    act(&mut session, StepAction::Jump(2));
    let (Address { name, value }, mut elsewhere) = (session.address(), super::session());
    actions_to(&value, session.course())
        .unwrap()
        .into_iter()
        .for_each(|it| act(&mut elsewhere, it));
    assert_eq!((name, route(&elsewhere)), ("open", route(&session)));
    for menu in
        [Menu::Course, Menu::Play(0), Menu::Topic(Topic::Forks, Level::Adaptive), Menu::Backup]
    {
        assert_eq!(Menu::named(&menu.name()), Some(menu));
    }
}
