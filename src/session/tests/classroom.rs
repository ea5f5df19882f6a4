//! Pupils, the PIN and the report, through what the view offers.

use std::fs;

use super::*;
use crate::progress::FileStore;

pub fn fill(session: &mut Session, field: Field, text: &str) {
    act(session, Action::Type(field, text.to_owned()));
}

pub fn with_class(list: &str) -> (tempfile::TempDir, Session) {
    let folder = tempfile::tempdir().unwrap();
    let mut session = started_in(folder.path());
    act(&mut session, Menu::Pupils);
    act(&mut session, FileAction::Pasted(list.to_owned()));
    act(&mut session, PupilAction::List(ListAction::Add));
    (folder, session)
}

fn file_of(folder: &Path, name: &str) -> std::path::PathBuf {
    FileStore::new(folder, &name.parse().unwrap()).path().to_owned()
}

#[test]
fn a_second_pupil_of_one_name_is_added_on_request_and_once() {
    let (_folder, mut session) = with_class("Ann");
    fill(&mut session, Field::PupilName, "ann");
    press(&mut session, "Add");
    assert_eq!(session.classroom.profiles.len(), 1);
    (0..2).for_each(|_| act(&mut session, PupilAction::AddNamesake("Ann".parse().unwrap())));
    assert_eq!(
        Vec::from_iter(session.classroom.profiles.iter().map(Profile::name)),
        ["Ann", "Ann (2)"]
    );
}

#[test]
fn a_pupil_whose_file_cannot_be_read_is_listed_with_the_reason_and_keeps_their_answers() {
    for bytes in ["", "{\"vers\n", "{\"version\":9,\"profile\":\"Ann\"}\n"] {
        let (folder, _) = with_class("Ann");
        fs::write(file_of(folder.path(), "Ann"), bytes).unwrap();
        let mut session = started_in(folder.path());
        assert!(!notice(&session).is_empty(), "{bytes}");
        finish_step(&mut session);
        assert_eq!(session.learner().unwrap().name(), "Ann");
        assert!(!file_of(folder.path(), "Learner 1").exists());

        let (folder, _) = with_class("Ann\nBo");
        fs::write(file_of(folder.path(), "Ann"), bytes).unwrap();
        let mut session = started_in(folder.path());
        assert!(session.view().spoken().iter().any(|it| say(it).contains("Ann")), "{bytes}");
        press(&mut session, "Ann");
    }
}

#[test]
fn quitting_saves_what_could_not_be_saved_and_otherwise_warns_once() {
    for is_freed in [true, false] {
        let folder = tempfile::tempdir().unwrap();
        let obstacle = folder.path().join("profiles");
        fs::write(&obstacle, "a file where the folder should be").unwrap();
        let mut session = started_in(folder.path());
        press(&mut session, "I can read");
        (0..2).for_each(|_| answer(&mut session, true));
        if is_freed {
            fs::remove_file(obstacle).unwrap();
        } else {
            act(&mut session, ProgramAction::Quit);
            assert!(session.take_effects().is_empty() && notice(&session).contains('3'));
        }
        act(&mut session, ProgramAction::Quit);
        assert_eq!(session.take_effects(), [Effect::Quit]);
        let kept = started_in(folder.path()).journal.log().entries().len();
        assert_eq!(kept, if is_freed { 3 } else { 0 });
    }
}

#[test]
fn the_pin_guards_the_report_and_the_list_whatever_action_is_sent() {
    let (_folder, mut session) = with_class("Ann\nBo");
    act(&mut session, PupilAction::StartManaging);
    fill(&mut session, Field::Pin, "4711");
    act(&mut session, PupilAction::SetPin);
    act(&mut session, PupilAction::Become("Ann".parse().unwrap()));
    act(&mut session, Menu::Report);
    act(&mut session, ReportAction::SaveCsv);
    act(&mut session, PupilAction::Delete("Bo".parse().unwrap()));
    act(&mut session, PupilAction::RemovePin);
    let has_table = |session: &Session| {
        session.view().blocks().iter().any(|it| matches!(it, view::Block::Table(_)))
    };
    for (pin, opens) in [("", false), ("1234", false), ("4711", true)] {
        assert!(session.take_effects().is_empty());
        fill(&mut session, Field::Pin, pin);
        press(&mut session, &say(&msg!("button-unlock")));
        assert_eq!(has_table(&session), opens);
    }
    act(&mut session, ReportAction::SaveCsv);
    let [Effect::Save(Download { files, .. })] = &session.take_effects()[..] else { panic!() };
    assert!(String::from_utf8_lossy(&files[0].1).contains("Bo"));
}

#[test]
fn format_2_opens_whole_and_unchanged() {
    let text = include_str!("../../../tests/fixtures/progress-v2.jsonl");
    let (folder, _) = with_class("Zoë");
    fs::write(file_of(folder.path(), "Zoë"), text).unwrap();
    let session = started_in(folder.path());
    let (log, pgn) = (session.journal.log(), session.pgn_of_all_games().unwrap());
    assert_eq!((session.notice(), session.settings().theme), (None, crate::progress::Theme::Dark));
    assert_eq!(log.score(session.course.lesson("welcome").unwrap()).collected, 6);
    assert_eq!(session.review(), [Skill::BlockedPaths]);
    assert!(pgn.contains("1. e4 c5 *") && pgn.contains("1. e4 e5 2. Nf3 *"), "{pgn}");
    assert_eq!(fs::read_to_string(file_of(folder.path(), "Zoë")).unwrap(), text);
}

#[test]
fn format_2_keeps_the_path_and_a_game_with_no_result_is_judged_by_its_moves() {
    use crate::play::Odds;
    let (folder, _) = with_class("Zoë");
    fs::write(
        file_of(folder.path(), "Zoë"),
        include_str!("../../../tests/fixtures/progress-v2-path.jsonl"),
    )
    .unwrap();
    let mut session = started_in(folder.path());
    session.act(ProgramAction::Tick, Timestamp(1_798_546_900));
    let (journey, path) = (session.journey(), &session.course.path);
    let stars = ["path-exam-1", "path-check-game", "path-chances-free"]
        .map(|id| journey.stars(path.stop(id).unwrap()));
    assert_eq!(stars, [Some(2), Some(3), Some(1)]);
    assert_eq!(journey.diploma(&path.parts[0]), Some(Timestamp(1_798_545_900)));
    let suggested = journey.results.suggested();
    assert_eq!(
        (u8::from(suggested), journey.results.odds_from(suggested)),
        (2, Some(Odds::QueenAndRooks))
    );
    assert!(session.today().next().is_none() && !session.settings().guide);
}

#[test]
fn format_2_keeps_a_young_child_and_the_games_that_were_stopped() {
    let (folder, _) = with_class("Zoë");
    let text = include_str!("../../../tests/fixtures/progress-v2-young.jsonl");
    fs::write(file_of(folder.path(), "Zoë"), text).unwrap();
    let session = started_in(folder.path());
    let (settings, pgn) = (session.settings(), session.pgn_of_all_games().unwrap());
    assert_eq!(session.notice(), None);
    assert_eq!(settings.audience, crate::lesson::Audience::Young);
    assert_eq!(settings.avatar, Some(crate::avatar::Avatar::IceCream));
    assert!(pgn.contains("30. Ke2 Qd7 0-1") && pgn.contains("50. Rh2 Ra7 1/2-1/2"), "{pgn}");
}
