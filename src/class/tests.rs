use std::fs;

use super::*;
use crate::board::Input;
use crate::lesson::Course;
use crate::progress::{Profile, Timestamp};
use crate::rules::tests::say;
use crate::session::{Action, Journal, Session};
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
        |text: &str| Action::Input(Input::Type(text.to_owned(), crate::words::Letters::ENGLISH));
    for action in
        [Action::Open("no-castling".to_owned()), Action::GoTo(index), typed("O-O"), typed("O-O-O")]
    {
        session.act(action, Timestamp(session.now().0 + 10));
    }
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
    let added: Vec<bool> = names_in("\u{feff}Zoë\r\n\r\nann\tLee,\nZOË")
        .unwrap()
        .iter()
        .map(|it| roster.add(it).unwrap())
        .collect();
    assert_eq!(added, [true, true, false]);
    learn(&roster, "zoë");
    assert!(roster.rename(&name("Zoë"), &name("Ann Lee")).is_err());
    roster.rename(&name("Zoë"), &name("Zoe B")).unwrap();
    let before = roster.export(&name("Zoe B")).unwrap();
    roster.delete(&name("Zoe B")).unwrap();
    assert_eq!([names(roster.profiles()), names(roster.deleted())], [["ann Lee"], ["Zoe B"]]);
    roster.restore(&name("Zoe B")).unwrap();
    assert!(
        roster.export(&name("Zoe B")).unwrap() == before
            && String::from_utf8(before).unwrap().lines().count() == 3
    );
}

#[test]
fn importing_merges_and_doing_it_twice_changes_nothing() {
    let [(desk, home), (_folder, school)] = [roster(), roster()];
    [&home, &school].into_iter().for_each(|roster| learn(roster, "Ann"));
    let file = desk.path().join("from-home.jsonl");
    fs::write(&file, home.export(&name("Ann")).unwrap()).unwrap();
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
    roster.add(&name("New")).unwrap();
    fs::write(folder.path().join("copy.jsonl"), roster.export(&name(AWKWARD[3])).unwrap()).unwrap();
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
