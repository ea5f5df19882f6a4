use std::fs;
use std::path::PathBuf;

use super::*;
use crate::board::Input;
use crate::lesson::Course;
use crate::progress::{Profile, Timestamp};
use crate::rules::tests::say;
use crate::session::{Action, Go, Journal, Session, StepAction};
use crate::skill::Skill;
use crate::words::Words;

const AWKWARD: [&str; 4] = ["../../etc", "<b>Bo</b>", "=SUM(A1,\"x\")", "李明"];

fn name(text: &str) -> Profile {
    text.parse().unwrap()
}

/// Castles through check, and then the right way.
fn learn(roster: &Roster, pupil: &str) {
    let mut session = Session::new(Course::built_in(), Journal::of(name(pupil), Some(roster)));
    let index = session.course().locate("no-castling/which-side").unwrap().1;
    let typed =
        |text: &str| Action::from(Input::Type(text.to_owned(), crate::words::Letters::ENGLISH));
    for action in [
        Go::Lesson("no-castling".to_owned()).into(),
        StepAction::Jump(index).into(),
        typed("O-O"),
        typed("O-O-O"),
    ] {
        session.act(action, Timestamp(session.now().0 + 10));
    }
}

fn export(roster: &Roster, pupil: &Profile) -> Vec<u8> {
    Journal::of(pupil.clone(), Some(roster)).export().unwrap()
}

fn names(profiles: Vec<Profile>) -> Vec<String> {
    profiles.iter().map(|profile| profile.name().to_owned()).collect()
}

fn roster() -> (tempfile::TempDir, Roster) {
    let folder = tempfile::tempdir().unwrap();
    let roster = Roster::new(folder.path().to_owned());
    (folder, roster)
}

#[test]
fn a_pupil_keeps_their_progress_through_renaming_deleting_and_coming_back() {
    let (_folder, roster) = roster();
    let added = ["\u{feff}Zoë\r\n\r\nann\tLee\n", "ZOË"]
        .map(|list| roster.add(&ClassList::read(list).unwrap().newcomers(&[])));
    assert_eq!(added, [Ok(2), Ok(0)]);
    learn(&roster, "zoë");
    assert!(roster.rename(&name("Zoë"), &name("Ann Lee")).is_err());
    roster.rename(&name("Zoë"), &name("Zoe B")).unwrap();
    let before = export(&roster, &name("Zoe B"));
    roster.delete(&name("Zoe B")).unwrap();
    assert_eq!([names(roster.profiles()), names(roster.deleted())], [["ann Lee"], ["Zoe B"]]);
    roster.restore(&name("Zoe B")).unwrap();
    assert!(
        export(&roster, &name("Zoe B")) == before
            && String::from_utf8(before).unwrap().lines().count() == 3
    );
}

#[test]
fn importing_merges_and_doing_it_twice_changes_nothing() {
    let [(desk, home), (_folder, school)] = [roster(), roster()];
    [&home, &school].into_iter().for_each(|roster| learn(roster, "Ann"));
    let file = desk.path().join("from-home.jsonl");
    fs::write(&file, export(&home, &name("Ann"))).unwrap();
    assert_eq!([(); 2].map(|()| school.import(&file).unwrap().1), [2, 0]);
    fs::write(&file, "name,score").unwrap();
    assert!(say(&school.import(&file).unwrap_err()).contains("not a progress file"));
    fs::File::create(&file).unwrap().set_len(129 << 20).unwrap();
    assert!(say(&school.import(&file).unwrap_err()).contains("larger than 128 MB"));
}

#[test]
fn the_report_ranks_misconceptions_and_names_stay_text() {
    let (folder, roster) = roster();
    AWKWARD.into_iter().for_each(|pupil| learn(&roster, pupil));
    roster.add(&[name("New")]).unwrap();
    fs::write(folder.path().join("copy.jsonl"), export(&roster, &name(AWKWARD[3]))).unwrap();
    fs::write(folder.path().join("junk.jsonl"), "?").unwrap();
    let (report, words) =
        (Report::read(&[folder.path().to_owned()], &Course::built_in()), Words::english());
    let [found] = &report.misconceptions[..] else { panic!() };
    assert_eq!((found.skill, report.faults.len()), (Skill::CastleThroughCheck, 1));
    assert!(
        say(&report.headline(found)).starts_with("4 of 5")
            && say(&report.evidence(found)).ends_with("They tried e1–g1 (4).")
    );
    assert!(csv(&report, &words).contains("\r\n\"'=SUM(A1,\"\"x\"\")\",1,"));
    let page = html(&report, &words);
    assert!(page.contains("&lt;b&gt;Bo") && page.contains("李明") && !page.contains("<b>"));
    assert!(!html(&report.without_names(), &words).contains("李明"));
}

#[test]
fn a_pin_saved_in_format_1_opens_and_can_be_taken_off() {
    let folder = tempfile::tempdir().unwrap();
    let lock = Lock::new(folder.path());
    fs::write(lock.path(), include_str!("../../tests/fixtures/teacher-v1.json")).unwrap();
    assert_eq!(lock.pin().as_deref(), Some("4711"));
    lock.set("").unwrap();
    assert_eq!(lock.pin(), None);
}

#[test]
fn names_that_look_alike_are_one_pupil_and_a_name_must_show() {
    let (_folder, roster) = roster();
    learn(&roster, "Jose\u{301}");
    assert_eq!(roster.add(&[name("José"), name("Jo\u{200b}sé")]), Ok(0));
    assert_eq!(Journal::of(name("JOSÉ"), Some(&roster)).log().entries().len(), 2);
    for unseen in ["\u{200b}", "\u{3164}\u{feff}", "\u{2800} \u{301}", "\u{202e}"] {
        assert!(unseen.parse::<Profile>().is_err(), "{unseen:?}");
    }
}

#[test]
fn the_two_files_that_format_1_gave_two_spellings_become_one() {
    let (_folder, roster) = roster();
    fs::create_dir(roster.profiles_folder()).unwrap();
    for (id, pupil) in [(1, "Jose\u{301}"), (2, "José")] {
        let text = format!("{{\"version\":1,\"profile\":\"{pupil}\"}}\n{}", solved(id, 9));
        fs::write(roster.profiles_folder().join(format!("jos-{id:016}.jsonl")), text).unwrap();
    }
    assert_eq!(names(roster.profiles()), ["José"]);
    for _ in 0..2 {
        assert_eq!(Journal::of(name("José"), Some(&roster)).log().entries().len(), 2);
    }
}

#[test]
fn pupils_who_share_a_name_stay_apart_and_a_renamed_one_is_still_known() {
    let (folder, roster) = roster();
    roster.add(&ClassList::read("Ann\nann").unwrap().newcomers(&[])).unwrap();
    assert_eq!(names(roster.profiles()), ["Ann", "ann (2)"]);
    learn(&roster, "Ann (2)");
    let file = folder.path().join("export.jsonl");
    fs::write(&file, export(&roster, &name("Ann (2)"))).unwrap();
    roster.rename(&name("Ann (2)"), &name("Ann Lee")).unwrap();
    assert_eq!(roster.import(&file), Ok((name("Ann Lee"), 0)));
    let report = Report::read(&[file, roster.profiles_folder()], &Course::built_in());
    assert_eq!(Vec::from_iter(report.pupils.iter().map(|it| say(&it.name))), ["Ann", "Ann Lee"]);
}

fn solved(id: u64, time: u64) -> String {
    let rest = r#""skill":"rook_moves","outcome":"solved","stars":"three","first_try":true"#;
    format!("{{\"id\":\"{id:016x}\",\"time\":{time},\"step\":\"peón/ñ{id}\",{rest}}}\n")
}

#[test]
fn a_pupil_is_listed_wherever_a_letter_falls_in_their_file() {
    let (_folder, roster) = roster();
    roster.add(&[name("Niño")]).unwrap();
    for padding in 0..130 {
        let header = format!("{{\"version\":1,\"profile\":\"Niño\"}}{}\n", " ".repeat(padding));
        let text = header + &String::from_iter((0..12).map(|id| solved(id, 9)));
        fs::write(roster.store(&name("Niño")).path(), text).unwrap();
        assert_eq!(names(roster.profiles()), ["Niño"]);
    }
}

#[test]
fn an_old_mistake_stays_mended_whichever_file_is_read_first() {
    let (folder, header) = (tempfile::tempdir().unwrap(), "{\"version\":1,\"profile\":\"Ann\"}\n");
    let [old, new] = ["old.jsonl", "new.jsonl"].map(|name| folder.path().join(name));
    let mistake = r#"{"id":"a","time":1798000060,"step":"welcome/first-move","skill":"rook_moves","outcome":"refused","reason":"wrong_shape","tried":"d2f4"}"#;
    fs::write(&old, format!("{header}{mistake}")).unwrap();
    let mending = String::from_iter((0..6).map(|id| solved(id, 1798600000 + 60 * id)));
    fs::write(&new, format!("{header}{mending}")).unwrap();
    let read = |files: &[&PathBuf]| {
        Report::read(&Vec::from_iter(files.iter().copied().cloned()), &Course::built_in())
    };
    assert_eq!(read(&[&old]).pupils[0].needs_help, [Skill::RookMoves]);
    for report in [read(&[&old, &new]), read(&[&new, &old])] {
        assert_eq!((report.pupils.len(), &report.pupils[0].needs_help[..]), (1, &[][..]));
    }
}
