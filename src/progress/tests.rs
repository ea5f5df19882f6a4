use std::fs;

use tempfile::{TempDir, tempdir};

use super::*;
use crate::board::Stars;
use crate::lesson::Course;
use crate::skill::Skill;

const VERSION_1: &str = include_str!("../../tests/fixtures/progress-v1.jsonl");

fn solved(id: &str, step: &str, stars: Stars) -> Entry {
    Entry {
        id: id.to_owned(),
        time: Timestamp(0),
        step: step.to_owned(),
        skill: None,
        kind: EntryKind::Solved { stars, first_try: false },
    }
}

fn store(folder: &TempDir) -> FileStore {
    FileStore::new(folder.path(), Profile::default())
}

fn folder_with(bytes: &[u8]) -> TempDir {
    let folder = tempdir().unwrap();
    fs::create_dir(folder.path().join("profiles")).unwrap();
    fs::write(store(&folder).path(), bytes).unwrap();
    folder
}

fn load(folder: &TempDir) -> (Log, Result<(), Trouble>) {
    let mut log = Log::default();
    let result = store(folder).sync(&mut log);
    (log, result)
}

#[test]
fn format_1_opens_whole_and_unchanged() {
    let folder = folder_with(VERSION_1.as_bytes());
    assert!(store(&folder).path().ends_with("profiles/learner-1-b3485b34527ccc99.jsonl"));
    let (log, result) = load(&folder);
    assert_eq!((log.entries().len(), result), (6, Ok(())));
    let score = log.score(Course::built_in().lesson("welcome").unwrap());
    assert_eq!((score.solved, score.collected, score.is_complete), (2, 5, false));
    assert_eq!(fs::read_to_string(store(&folder).path()).unwrap(), VERSION_1);
}

#[test]
fn format_1_keeps_skills_slips_and_personal_bests() {
    let folder = folder_with(include_bytes!("../../tests/fixtures/progress-v1-drills.jsonl"));
    let (log, result) = load(&folder);
    assert_eq!((log.entries().len(), result), (6, Ok(())));
    assert_eq!(Skills::of(log.entries()).due(Timestamp(1798157000)), [Skill::CastleThroughCheck]);
    assert_eq!(log.personal_best("streak:castling"), 1);
}

#[test]
fn format_1_keeps_settings() {
    let (log, result) =
        load(&folder_with(include_bytes!("../../tests/fixtures/progress-v1-settings.jsonl")));
    let expected = Settings {
        language: Some("es".to_owned()),
        text_size: TextSize::Large,
        theme: Theme::HighContrast,
        reduced_motion: true,
        move_dots: false,
        sound: false,
        read_aloud: true,
    };
    assert_eq!((result, log.settings(), log.has_begun()), (Ok(()), &expected, false));
}

#[test]
fn the_best_result_stands() {
    let (course, mut log) = (Course::built_in(), Log::default());
    let step = &course.lesson("welcome").unwrap().steps[0];
    for (id, stars) in [("a", Stars::Two), ("b", Stars::Three), ("c", Stars::One)] {
        log.add(solved(id, &step.id, stars));
    }
    assert_eq!(log.stars(step), Some(Stars::Three));
}

#[test]
fn a_file_saved_again_by_an_editor_still_opens_and_grows() {
    let utf16 = format!("\u{feff}{VERSION_1}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let windows = format!("\u{feff}{}", VERSION_1.replace('\n', "\r\n\r\n")).into_bytes();
    for bytes in [utf16, windows, VERSION_1.trim_end().into()] {
        let folder = folder_with(&bytes);
        let mut log = Log::default();
        log.add(solved("new", "a/b", Stars::One));
        assert_eq!(store(&folder).sync(&mut log), Ok(()));
        let (log, result) = load(&folder);
        assert_eq!((log.entries().len(), result), (7, Ok(())));
    }
}

#[test]
fn a_damaged_file_is_set_aside_and_what_can_be_read_is_kept() {
    let folder = folder_with(b"");
    let cut_short = &VERSION_1.as_bytes()[..VERSION_1.len() - 20];
    let mut copies = Vec::new();
    for (bytes, kept) in [(cut_short, 5), (b"\xff\x00garbage", 0), (b"", 0)] {
        fs::write(store(&folder).path(), bytes).unwrap();
        let (_, Err(Trouble::SetAside { copy, rescued })) = load(&folder) else { panic!() };
        let (log, result) = load(&folder);
        assert_eq!((rescued, log.entries().len(), result), (kept, kept, Ok(())));
        copies.push((copy, bytes));
    }
    for (copy, bytes) in copies {
        assert_eq!(fs::read(copy).unwrap(), bytes);
    }
}

#[test]
fn a_file_from_a_newer_version_is_left_alone() {
    let newer = "{\"version\":2,\"more\":[]}\nanything at all";
    let (folder, mut log) = (folder_with(newer.as_bytes()), Log::default());
    log.add(solved("a", "a/b", Stars::One));
    assert!(matches!(store(&folder).sync(&mut log), Err(Trouble::Newer { .. })));
    assert_eq!(fs::read_to_string(store(&folder).path()).unwrap(), newer);
}

#[test]
fn copies_that_save_at_once_lose_nothing() {
    let folder = tempdir().unwrap();
    std::thread::scope(|scope| {
        for copy in 0..3 {
            let (mut store, mut log) = (store(&folder), Log::default());
            scope.spawn(move || {
                for number in 0..25 {
                    log.add(solved(&format!("{copy}-{number}"), "a/b", Stars::One));
                    // On a slow disk the lock may be busy for longer than we wait for it.
                    while store.sync(&mut log).is_err() {}
                }
            });
        }
    });
    let (log, result) = load(&folder);
    assert_eq!((log.entries().len(), result), (75, Ok(())));
}

#[test]
fn what_could_not_be_saved_is_saved_once_it_can_be() {
    let (folder, mut log) = (tempdir().unwrap(), Log::default());
    let (obstacle, mut store) = (folder.path().join("profiles"), store(&folder));
    fs::write(&obstacle, "a file where the folder should be").unwrap();
    log.add(solved("a", "a/b", Stars::One));
    assert!(matches!(store.sync(&mut log), Err(Trouble::CannotSave { .. })));
    fs::remove_file(obstacle).unwrap();
    assert_eq!(store.sync(&mut log), Ok(()));
    fs::remove_file(store.path()).unwrap();
    assert_eq!(store.sync(&mut log), Ok(()), "a file deleted meanwhile is written again");
    assert_eq!(load(&folder).0.entries(), log.entries());
}

#[test]
fn any_name_makes_a_safe_file_name_of_its_own() {
    let stem = |name: &str| name.parse::<Profile>().unwrap().file_stem();
    let stems = ["../x", "..\\x", "CON", "李雷", "韩梅", "a/b", "a b", &"😀".repeat(60)].map(stem);
    for (index, stem) in stems.iter().enumerate() {
        assert!(
            stem.len() < 50 && stem.chars().all(|c| c.is_ascii_alphanumeric() || c == '-'),
            "{stem}"
        );
        assert!(!stems[..index].contains(stem));
    }
    assert_eq!(stem(" Ann  Lee"), stem("ann lee"));
    assert!(" ".parse::<Profile>().is_err());
}
