use std::fs;

use tempfile::{TempDir, tempdir};

use super::*;
use crate::board::Stars;
use crate::drill::Topic;
use crate::lesson::Course;
use crate::skill::Skill;

const VERSION_1: &str = include_str!("../../tests/fixtures/progress-v1.jsonl");

fn solved(id: &str, step: &str, stars: Stars) -> Entry {
    let what = (step.to_owned().into(), None, EntryKind::Solved { stars, first_try: false });
    Entry::new(EntryId(id.to_owned()), Timestamp(0), None, what)
}

fn store(folder: &TempDir) -> FileStore {
    FileStore::new(folder.path(), &Profile::default())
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
    assert_eq!(log.skills().due(Timestamp(1798157000)), [Skill::CastleThroughCheck]);
    assert_eq!(log.personal_best(Contest::Streak(Topic::Castling)), 1);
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
        guide: true,
        ..Settings::default()
    };
    assert_eq!((result, log.settings(), log.has_begun()), (Ok(()), &expected, false));
}

#[test]
fn the_best_result_stands() {
    let (course, mut log) = (Course::built_in(), Log::default());
    let step = &course.lesson("welcome").unwrap().steps[0];
    for (id, stars) in [("a", Stars::Two), ("b", Stars::Three), ("c", Stars::One)] {
        log.merge([solved(id, &step.id, stars)]);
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
        log.merge([solved("new", "a/b", Stars::One)]);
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
    let newer = "{\"version\":3,\"more\":[]}\nanything at all";
    let (folder, mut log) = (folder_with(newer.as_bytes()), Log::default());
    log.merge([solved("a", "a/b", Stars::One)]);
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
                    log.merge([solved(&format!("{copy}-{number}"), "a/b", Stars::One)]);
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
    log.merge([solved("a", "a/b", Stars::One)]);
    assert!(matches!(store.sync(&mut log), Err(Trouble::CannotSave { .. })));
    fs::remove_file(obstacle).unwrap();
    assert_eq!(store.sync(&mut log), Ok(()));
    fs::remove_file(store.path()).unwrap();
    assert_eq!(store.sync(&mut log), Ok(()), "a file deleted meanwhile is written again");
    assert!(load(&folder).0.entries().eq(log.entries()));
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

#[test]
fn what_a_later_version_wrote_is_kept_byte_for_byte_and_what_is_known_of_it_counts() {
    let later = [
        r#"{"id":"1","time":9,"step":"welcome/first-move","skill":"zugzwang","outcome":"solved","stars":"three"}"#,
        r#"{"id":"2","time":9,"step":"a/b","outcome":"danced","how":[1, 2]}"#,
        r#"{ "id":"3","time":9,"step":"a/b","skill":"forks","outcome":"refused","reason":"too_bold","mood":1.50}"#,
        r#"{"id":"4","time":9,"step":"settings","outcome":"configured","settings":{"theme":"sepia","sound":false}}"#,
        r#"{"id":"5","time":9,"step":"a/b","outcome":"solved","stars":"four"}"#,
        r#"{"id":"6","time":9,"step":"game:1","outcome":"played","moves":{"new":true}}"#,
    ];
    let text = format!(
        "{{\"version\":1,\"profile\":\"Learner 1\",\"class\":\"3b\"}}\n{}",
        later.join("\n")
    );
    let folder = folder_with(text.as_bytes());
    let (mut log, result) = load(&folder);
    assert_eq!(
        (result, log.settings()),
        (Ok(()), &Settings { sound: false, ..Settings::default() })
    );
    assert_eq!(
        log.stars(&Course::built_in().lesson("welcome").unwrap().steps[0]),
        Some(Stars::Three)
    );
    log.merge([solved("new", "a/b", Stars::One)]);
    store(&folder).sync(&mut log).unwrap();
    let saved = fs::read_to_string(store(&folder).path()).unwrap();
    // The first release leaves a later format alone, and would strip these from its own.
    assert!(saved.starts_with("{\"version\":2,") && saved.contains("\"class\":\"3b\"}"), "{saved}");
    assert!(later.iter().all(|line| saved.lines().any(|it| it == *line)), "{saved}");
}

#[test]
fn a_bad_byte_spoils_its_own_line_and_no_other() {
    let header = "{\"version\":1,\"profile\":\"Niño\"}\n";
    let line =
        |id| format!("{{\"id\":\"{id}\",\"time\":9,\"step\":\"peón/ñ\",\"outcome\":\"read\"}}\n");
    let bytes =
        [header.as_bytes(), line(1).as_bytes(), b"{\"id\":\"\xff\xfe\n", line(2).as_bytes()]
            .concat();
    let folder = folder_with(&bytes);
    assert!(matches!(load(&folder).1, Err(Trouble::SetAside { rescued: 2, .. })));
    let saved = fs::read_to_string(store(&folder).path()).unwrap();
    assert!(saved.contains("\"Niño\"") && saved.ends_with(&(line(1) + &line(2))), "{saved}");
}

#[test]
fn an_answer_adds_one_line_and_rewrites_nothing() {
    let (folder, mut log) = (tempdir().unwrap(), Log::default());
    let (mut store, mut before) = (store(&folder), String::new());
    for id in ["a", "b", "c"] {
        log.merge([solved(id, "a/b", Stars::One)]);
        store.sync(&mut log).unwrap();
        let now = fs::read_to_string(store.path()).unwrap();
        assert_eq!(
            now.strip_prefix(&before).unwrap().lines().count(),
            if id == "a" { 2 } else { 1 }
        );
        before = now;
    }
}
