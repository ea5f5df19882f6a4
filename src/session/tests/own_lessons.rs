//! From a file to My lessons, and changing what is there.

use std::fs;

use super::classroom::fill;
use super::*;
use crate::import::{Filter, Form};
use crate::rules::read_setup;

const PUZZLES: &str =
    "6k1/5ppp/8/8/8/8/8/R3K3 w - - bm #1;\nr3k3/8/8/3N4/8/8/7P/4K3 w - - bm Nc7+;";

fn teacher() -> (tempfile::TempDir, Session) {
    let folder = tempfile::tempdir().unwrap();
    let session = launch(folder.path()).for_a_teacher();
    (folder, session)
}

fn run_import(session: &mut Session, action: FileAction) {
    act(session, action);
    for effect in session.take_effects() {
        if let Effect::StartImport(job) = effect {
            act(session, FileAction::Imported(Box::new(finish(job.run(drop)))));
        }
    }
}

fn preview(session: &mut Session, folder: &Path, name: &str, text: &str) {
    fs::write(folder.join(name), text).unwrap();
    act(session, Menu::Import);
    run_import(session, FileAction::Read(folder.join(name)));
}

fn import(session: &mut Session, folder: &Path, name: &str, text: &str) {
    preview(session, folder, name, text);
    press(session, "Add to My lessons");
}

fn titles(session: &Session) -> Vec<String> {
    session.course.own.iter().map(|it| say(&it.title)).collect()
}

fn steps(session: &Session) -> Vec<String> {
    session.course.own[0].steps.iter().map(|it| format!("{} {}", it.id, say(&it.say))).collect()
}

#[test]
fn an_import_is_previewed_first_and_is_not_doubled() {
    let (folder, mut session) = teacher();
    preview(&mut session, folder.path(), "Club.epd", PUZZLES);
    let contents =
        |session: &Session| say(&session.importer.preview.as_ref().unwrap().0.contents());
    assert!(titles(&session).is_empty() && contents(&session).starts_with("Exercises: 2"));
    run_import(&mut session, FileAction::SetFilter(Filter::of_form(Form::Demonstrations)));
    assert!(contents(&session).starts_with("Exercises: 0"));
    run_import(&mut session, FileAction::SetFilter(Filter::default()));
    (0..2).for_each(|_| act(&mut session, FileAction::KeepImport));
    act(&mut session, OwnAction::Open(Some("club".to_owned())));
    fill(&mut session, Field::LessonTitle, "Tuesday");
    press(&mut session, "Rename");
    import(&mut session, folder.path(), "Club (1).epd", PUZZLES);
    assert!(notice(&session).contains("already"));
    assert_eq!(titles(&session), ["Tuesday"]);
}

#[test]
fn an_import_that_finds_nothing_keeps_the_file_and_the_filter() {
    let (folder, mut session) = teacher();
    let rows = "FEN,Moves,Rating,Themes\n6k1/p4ppp/8/8/8/8/8/3R2K1 b - - 0 1,a7a6 d1d8,650,mateIn1";
    preview(&mut session, folder.path(), "puzzles.csv", rows);
    let forks = Filter { themes: vec!["fork".to_owned()], ..Filter::default() };
    act(&mut session, FileAction::SetFilter(forks.clone()));
    run_import(&mut session, FileAction::Import);
    assert!(notice(&session).contains("No puzzle fits") && session.importer.filter == forks);
    press(&mut session, "Any theme");
    run_import(&mut session, FileAction::Import);
    press(&mut session, "Add to My lessons");
    assert_eq!(titles(&session), ["puzzles"]);
}

#[test]
fn lessons_are_reordered_deleted_and_brought_back_on_another_day() {
    let (folder, mut session) = teacher();
    for (name, game) in [("A.pgn", "1. e4"), ("B.pgn", "1. d4"), ("C.pgn", "1. c4")] {
        import(&mut session, folder.path(), name, game);
    }
    act(&mut session, OwnAction::Open(Some("c".to_owned())));
    (0..2).for_each(|_| press(&mut session, "Earlier"));
    act(&mut session, OwnAction::Open(Some("a".to_owned())));
    (0..2).for_each(|_| act(&mut session, OwnAction::Delete));
    let mut session = launch(folder.path()).for_a_teacher();
    session.reload_library();
    act(&mut session, Menu::MyLessons);
    assert_eq!(titles(&session), ["C", "B"]);
    press(&mut session, "A");
    assert_eq!(titles(&session), ["C", "A", "B"]);
}

#[test]
fn steps_are_reworded_moved_corrected_and_deleted_and_all_of_it_is_undone() {
    let (folder, mut session) = teacher();
    import(&mut session, folder.path(), "Club.epd", PUZZLES);
    let file = folder.path().join("lessons/club.ron");
    let before = format!("// Mine\n{}", fs::read_to_string(&file).unwrap());
    fs::write(&file, &before).unwrap();
    act(&mut session, OwnAction::Open(Some("club".to_owned())));
    act(&mut session, OwnAction::Choose(Some("club/line-2".to_owned())));
    fill(&mut session, Field::StepPrompt, "Say \"fork\"");
    press(&mut session, "Save the words");
    press(&mut session, "Earlier");
    assert_eq!(steps(&session)[0], "club/line-2 Say \"fork\"");
    press(&mut session, "Open in the editor");
    act(&mut session, EditAction::Set(read_setup("4k3/8/8/8/8/8/8/4K2R w K").unwrap()));
    act(&mut session, EditAction::Exercise(Some(Objective::Castle)));
    press(&mut session, "Save the exercise");
    assert_eq!((steps(&session).len(), &*steps(&session)[0]), (2, "club/line-2 Castle."));
    press(&mut session, "Delete the step");
    assert!(
        steps(&session).len() == 1 && fs::read_to_string(&file).unwrap().starts_with("// Mine")
    );
    (0..4).for_each(|_| press(&mut session, "Undo"));
    assert_eq!(fs::read_to_string(&file).unwrap(), before);
}

#[test]
fn the_editor_tells_a_teacher_what_to_change() {
    for (fen, objective, wanted) in [
        ("6k1/5ppp/8/8/8/8/8/R3K3 w", Objective::MateInTwo, "Choose “Mate in 1”"),
        ("6k1/5ppp/8/8/8/8/8/R3K3 b", Objective::MateInOne, "Black can't do that here"),
        ("R5k1/5ppp/8/8/8/8/8/4K3 b", Objective::EscapeCheck, "Black has no move"),
    ] {
        let mut session = session();
        act(&mut session, Go::Editor);
        act(&mut session, EditAction::Set(read_setup(fen).unwrap()));
        act(&mut session, EditAction::Exercise(Some(objective)));
        let Some(Exercise(Some((_, Err(why))))) = &session.editor.exercise else { panic!("{fen}") };
        assert!(say(why).contains(wanted), "{}", say(why));
    }
}

#[test]
fn back_leads_from_a_lesson_to_the_list_and_a_reload_keeps_the_lesson_open() {
    let (folder, mut session) = teacher();
    import(&mut session, folder.path(), "A.pgn", "1. e4");
    act(&mut session, OwnAction::Open(None));
    let list = session.route().unwrap();
    press(&mut session, "A");
    let open = session.route().unwrap();
    act(&mut session, Go::Route(list));
    assert!(session.own_lesson().is_none());
    act(&mut session, Go::Route(open));
    press(&mut session, "Delete");
    assert_eq!(say(&session.news.clone().unwrap().title.unwrap()), "The lesson is deleted");
    press(&mut session, "A");
    assert_eq!(session.news, None);
}
