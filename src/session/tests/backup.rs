//! One file with everything, from one computer to another.

use std::fs;

use super::classroom::{fill, with_class};
use super::*;

fn saved(session: &mut Session) -> Vec<u8> {
    act(session, FileAction::SaveBackup);
    let [Effect::Save(Download { files, .. })] = &session.take_effects()[..] else {
        panic!("{}", notice(session))
    };
    files[0].1.clone()
}

fn restore(session: &mut Session, bytes: &[u8]) {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, bytes).unwrap();
    act(session, FileAction::Read(file.path().to_owned()));
}

#[test]
fn a_backup_has_every_pupil_lesson_and_setting_and_restoring_twice_changes_nothing() {
    let (_school, mut session) = with_class("Ann\nAnn\n李明");
    act(&mut session, PupilAction::Delete("李明".parse().unwrap()));
    press(&mut session, "Ann (2)");
    answer(&mut session, true);
    act(&mut session, ProgramAction::ChooseLanguage(Language::of("es").unwrap()));
    (0..30).for_each(|_| act(&mut session, FileAction::NewLesson));
    act(&mut session, Menu::Pupils);
    fill(&mut session, Field::Pin, "4711");
    act(&mut session, PupilAction::SetPin);
    let backup = saved(&mut session);

    let home = tempfile::tempdir().unwrap();
    let mut other = started_in(home.path());
    (0..2).for_each(|_| restore(&mut other, &backup));
    assert_eq!(notice(&other), "Pupils: 2. Lessons: 30.");
    assert_eq!(fs::read_dir(home.path().join("lessons")).unwrap().count(), 30);
    assert!(other.classroom.is_locked() && other.classroom.deleted.len() == 1);
    press(&mut other, "Ann (2)");
    assert!(
        **other.journal.log() == **session.journal.log() && other.words().language().code() == "es"
    );
}

#[test]
fn backup_format_1_restores_and_replaces_no_lesson() {
    let (folder, backup) =
        (tempfile::tempdir().unwrap(), include_str!("../../../tests/fixtures/backup-v1.json"));
    let mut session = started_in(folder.path());
    restore(&mut session, backup.as_bytes());
    let path = folder.path().join("lessons/rooks.ron");
    fs::write(&path, fs::read_to_string(&path).unwrap().replace("Rooks", "Towers")).unwrap();
    restore(&mut session, backup.as_bytes());
    assert_eq!(
        (say(&session.course.own[0].title).as_str(), session.broken_files.len()),
        ("Towers", 0)
    );
    assert!(fs::read_to_string(path.with_extension("old-1")).unwrap().contains("Rooks"));
    press(&mut session, "Zoë");
    assert_eq!(bookmark(&session), Some(("welcome", 1)));
}

#[test]
fn a_backup_that_is_cut_short_or_newer_changes_nothing_and_says_so() {
    let backup = include_str!("../../../tests/fixtures/backup-v1.json");
    for (text, words) in
        [(&backup[..200], "cut short"), (&backup.replacen(": 1", ": 2", 1), "newer")]
    {
        let folder = tempfile::tempdir().unwrap();
        let mut session = started_in(folder.path());
        restore(&mut session, text.as_bytes());
        assert!(
            notice(&session).contains(words) && session.course.own.is_empty(),
            "{}",
            notice(&session)
        );
    }
}

#[test]
fn a_backup_has_what_could_not_be_saved() {
    let [full, other] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    fs::write(full.path().join("profiles"), "a file where the folder should be").unwrap();
    let mut session = started_in(full.path());
    press(&mut session, "I can read");
    answer(&mut session, true);
    restore(&mut started_in(other.path()), &saved(&mut session));
    assert_eq!(bookmark(&started_in(other.path())), Some(("path-rook", 1)));
}
