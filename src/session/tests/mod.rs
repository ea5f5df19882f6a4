mod authoring;
mod backup;
mod classroom;
mod coaching;
mod dropped;
mod endings;
mod games;
mod history;
mod homework;
mod merging;
pub mod monkey;
mod opponents;
mod own_lessons;
mod path;
mod practice;
mod review;
mod routes;
mod teaching;
mod term;
mod today;
mod tournament;
mod views;
pub mod young;

use std::path::Path;

use super::*;
use crate::board::{Controls, Input, Mood, Outcome};
use crate::class::Roster;
use crate::drill::Topic;
use crate::lesson::Runner;
use crate::lesson::library::Library;
use crate::pausing::finish;
use crate::progress::{Log, NoStore, Profile, Store, Trouble};
use crate::rules::Square;
use crate::rules::tests::say;
use crate::skill::Skill;
use crate::words::Language;

/// Keeps nothing, and has no trouble.
struct Forgetful;

impl Store for Forgetful {
    fn sync(&mut self, _: &mut Log) -> Result<(), Trouble> {
        Ok(())
    }
}

pub fn session() -> Session {
    Session::new(Course::built_in(), Journal::open(Profile::default(), Box::new(Forgetful), 1))
}

/// With its pupils and lessons in this folder.
pub fn launch(folder: &Path) -> Launch {
    Launch {
        course: Course::built_in(),
        library: Library::new(Some(folder.join("lessons")), None),
        roster: Some(Roster::new(folder.to_owned())),
        profile: None,
        first: Vec::new(),
        usual_language: Language::ENGLISH,
        asked_language: None,
    }
}

/// As the window starts it.
fn started_in(folder: &Path) -> Session {
    let (mut session, first) = launch(folder).asking_who();
    first.into_iter().for_each(|action| act(&mut session, action));
    session
}

/// Presses the first button with this name.
fn press(session: &mut Session, name: &str) {
    let view = session.view();
    let button = view.buttons().into_iter().find(|it| it.is_enabled && say(&it.label) == name);
    act(
        session,
        button.unwrap_or_else(|| panic!("no button {name} on {:?}", view.page)).action.clone(),
    );
}

/// Runs the one job that has been asked for.
fn printed(session: &mut Session) -> Download {
    let effects = session.take_effects();
    let jobs =
        effects.iter().filter_map(|it| if let Effect::Print(job) = it { Some(job) } else { None });
    let [job] = Vec::from_iter(jobs)[..] else { panic!("{effects:?}") };
    act(session, finish(job.run()));
    let Some(Effect::Save(download)) = session.take_effects().pop() else {
        panic!("{}", notice(session))
    };
    download
}

/// A teacher at the Teach page, with these pupils.
fn teacher_of(folder: &Path, names: &[&str]) -> Session {
    let pupils = Vec::from_iter(names.iter().map(|name| name.parse().unwrap()));
    Roster::new(folder.to_owned()).add(&pupils).unwrap();
    let mut session = started_in(folder);
    session.act(PupilAction::Become(Profile::TEACHER), Timestamp(1_800_000_000));
    session
}

/// All that the screen says, in one line.
fn shown(session: &Session) -> String {
    Vec::from_iter(session.view().blocks().into_iter().flat_map(|block| match block {
        view::Block::Text(text) => vec![say(&text.message)],
        view::Block::Heading(title, _) | view::Block::LabelledRow(title, _) => vec![say(title)],
        view::Block::Introduction(_, title, about) => vec![say(title), say(about)],
        _ => Vec::new(),
    }))
    .join(" ")
}

fn notice(session: &Session) -> String {
    session.notice().map(|notice| say(&notice.body)).unwrap_or_default()
}

fn act(session: &mut Session, action: impl Into<Action>) {
    session.act_and_work(action, session.now());
}

fn finish_step(session: &mut Session) {
    while let Some(input) = session.step_screen().and_then(|screen| screen.runner.right_input()) {
        act(session, BoardAction::Input(input));
    }
}

fn bookmark(session: &Session) -> Option<(&str, usize)> {
    session.bookmark().map(|at| (at.lesson.id.as_str(), at.index))
}

#[test]
fn the_learner_leaves_a_solved_step_when_they_choose() {
    let mut session = session();
    act(&mut session, Go::Continue);
    finish_step(&mut session);
    assert_eq!(session.step_screen().unwrap().runner.step().id, "welcome/first-move");
    assert_eq!(bookmark(&session), Some(("path-rook", 1)));
}

#[test]
fn next_alone_leads_through_the_whole_course() {
    let mut session = session();
    act(&mut session, Go::Lesson("welcome".to_owned()));
    while !matches!(session.screen(), Screen::Menu(_)) {
        finish_step(&mut session);
        act(&mut session, StepAction::Next);
    }
    assert!(
        session.course().lessons().all(|lesson| (session.journal.log().score(lesson).stars == 3)
            == (lesson.audience() == crate::lesson::Audience::Reader))
    );
    assert_eq!(bookmark(&session), None);
}

#[test]
fn no_lesson_is_locked_and_continue_follows_the_learner() {
    let mut session = session();
    act(&mut session, Go::Lesson("pins".to_owned()));
    act(&mut session, StepAction::Next);
    assert_eq!(bookmark(&session), Some(("pins", 1)));
    while session.step_screen().is_some() {
        act(&mut session, StepAction::Next);
    }
    act(&mut session, Go::Continue);
    assert_eq!(bookmark(&session), None, "a look leaves no trace");
    assert_eq!(runner(&session).step().id, "welcome/first-move");
}

#[test]
fn a_trouble_with_saving_is_told_once_and_learning_goes_on() {
    let mut session =
        Session::new(Course::built_in(), Journal::open(Profile::default(), Box::new(NoStore), 1));
    assert!(session.journal.notice().is_some());
    act(&mut session, ProgramAction::DismissNotice);
    act(&mut session, Go::Continue);
    finish_step(&mut session);
    assert_eq!((session.journal.notice(), bookmark(&session)), (None, Some(("path-rook", 1))));
}

pub fn runner(session: &Session) -> &Runner {
    &session.step_screen().unwrap().runner
}

/// Gives a wrong answer, where there is one to give.
fn blunder(session: &mut Session) {
    let inputs: Vec<Input> = match runner(session).controls() {
        Controls::Choices(choices) => (0..choices.len()).map(Input::Choose).collect(),
        Controls::Moves { position, .. } => {
            position.legal_moves().iter().map(|m| Input::Move(m.attempt())).collect()
        }
        _ => Square::ALL.map(Input::Click).into(),
    };
    let is_wrong = |input: &Input| {
        matches!(
            Runner::new(runner(session).step().clone()).input(input.clone()),
            Some(Outcome::Missed { .. })
        )
    };
    match inputs.into_iter().find(is_wrong) {
        Some(input) => act(session, BoardAction::Input(input)),
        None => act(session, BoardAction::ShowMe),
    }
    wait(session, 10);
}

fn wait(session: &mut Session, seconds: i64) {
    session.act(ProgramAction::Tick, Timestamp(session.now().0.saturating_add_signed(seconds)));
}

/// Answers the drill on the board, and goes on.
fn answer(session: &mut Session, is_right: bool) {
    if !is_right {
        blunder(session);
    }
    finish_step(session);
    act(session, StepAction::Next);
}
