use std::fs;

use super::*;
use crate::lesson::Rigor;

/// Each step is a rook's trip to a star.
fn lesson(id: &str, steps: &[&str]) -> String {
    let step = |id| {
        format!(
            "Step(id: \"{id}\", say: \"Go.\", board: Pieces(white: \"Ra1\"), task: Stars(\"a5\")),\n"
        )
    };
    format!(
        "Lesson(version: 1, id: \"{id}\", title: \"Mine\", steps: [\n{}])",
        steps.iter().map(step).collect::<String>()
    )
}

fn save(path: &Path, text: &str, library: &mut Library, session: &mut Session) {
    fs::write(path, text).unwrap();
    assert!(library.refresh(Rigor::Prove) && !library.refresh(Rigor::Prove));
    act(session, ProgramAction::Reload(library.contents()));
}

#[test]
fn saving_reloads_at_the_same_step_and_a_fault_keeps_the_last_good_version() {
    let (folder, mut session) = (tempfile::tempdir().unwrap(), session());
    let path = folder.path().join("mine.ron");
    let mut library = Library::new(None, Some(path.clone()));
    save(&path, &lesson("mine", &["one", "two"]), &mut library, &mut session);
    answer(&mut session, true);
    save(&path, &lesson("mine", &["two", "new", "one"]), &mut library, &mut session);
    let Place::Lesson(edited, 0) = &session.step_screen().unwrap().place else {
        panic!("not at step two")
    };
    assert!(session.journal.log().has_finished(&edited.steps[2]));

    save(&path, &lesson("mine", &["two"]).replace("say", "sya"), &mut library, &mut session);
    let shown: Vec<String> =
        session.broken_files_of_lesson().map(|file| say(&file.feedback().body)).collect();
    assert!(shown[0].contains("Line 2") && shown[0].contains("did you mean \"say\""), "{shown:?}");
    assert_eq!(session.course().lesson("mine").unwrap().steps.len(), 3);
}

#[test]
fn a_broken_or_repeated_file_never_hides_the_others() {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [
        ("a.ron", "Lesson(".to_owned()),
        ("b.RON", lesson("b", &["x"])),
        ("c.ron", lesson("b", &["y"])),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let mut library = Library::new(Some(folder.path().to_owned()), None);
    library.refresh(Rigor::Load);
    let own = library.contents();
    assert_eq!(
        (own.lessons.len(), own.broken.iter().map(|file| file.name.as_str()).collect()),
        (1, vec!["a.ron", "c.ron"])
    );
}

#[test]
fn a_dropped_lesson_is_copied_and_its_earlier_version_is_kept() {
    let [home, desk] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let (folder, dropped) = (home.path().join("lessons"), desk.path().join("x.ron"));
    let mut library = Library::new(Some(folder.clone()), None);
    for steps in [["one"], ["one"], ["two"]] {
        fs::write(&dropped, lesson("mine", &steps)).unwrap();
        assert_eq!(library.adopt(&dropped), Ok("mine".to_owned()));
    }
    assert!(fs::read_to_string(folder.join("mine.old-1")).unwrap().contains("one"));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
    let ids = [(); 2].map(|()| library.start_new().unwrap().0);
    library.refresh(Rigor::Prove);
    assert_eq!(
        (ids, library.contents().lessons.len()),
        (["my-lesson", "my-lesson-2"].map(String::from), 3)
    );
}

#[test]
fn a_proved_lesson_is_not_read_again_and_one_that_cannot_be_solved_is_found_by_proving() {
    let folder = tempfile::tempdir().unwrap();
    let library = SharedLibrary::new(Library::new(Some(folder.path().to_owned()), None));
    let hopeless = lesson("b", &["x"]).replace("Ra1", "Bb1");
    for (name, text) in [("a.ron", lesson("a", &["x"])), ("b.ron", hopeless)] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    assert!(library.lock().refresh(Rigor::Load));
    assert_eq!(library.lock().contents().broken, []);
    assert_eq!(library.prove().unwrap().contents().broken[0].name, "b.ron");
    assert!(!library.lock().refresh(Rigor::Load) && library.prove().is_none());
}

#[test]
fn the_editor_proves_in_slices_and_the_latest_wish_counts() {
    let mut session = session();
    act(&mut session, Go::Editor);
    act(&mut session, FileAction::Pasted("6k1/8/6K1/8/8/8/1R6/8 w - - 0 1".to_owned()));
    let ask = |session: &mut Session, goal| {
        session.act(EditAction::Exercise(Some(goal)), session.now());
        session.work();
        assert!(session.is_busy());
    };
    ask(&mut session, Objective::MateInOne);
    let setup = session.editor.setup();
    act(&mut session, EditAction::Set(setup));
    assert!(session.editor.exercise.is_none());
    ask(&mut session, Objective::Check);
    act(&mut session, EditAction::Exercise(Some(Objective::MateInOne)));
    let Some(Exercise(Some((Objective::MateInOne, Ok(answers))))) = &session.editor.exercise else {
        panic!("no mate")
    };
    assert_eq!(Vec::from_iter(answers.iter().map(|it| it.to)), [Square::B8]);
}
