//! From a teacher's link to the report, and the teacher's own identity.

use std::fs;

use super::classroom::{fill, with_class};
use super::*;
use crate::class::{Report, Work};
use crate::drill::{Material, Subject};
use crate::rules::{Attempt, read_setup};
use crate::session::view::Block;

fn copied(session: &mut Session) -> String {
    let link = session.take_effects().into_iter().find_map(|effect| match effect {
        Effect::CopyAddress(link) | Effect::Copy(link) => Some(link),
        _ => None,
    });
    link.unwrap_or_else(|| panic!("{}", notice(session)))
}

fn set(teacher: &mut Session, material: Material) -> String {
    act(teacher, Menu::Links);
    fill(teacher, Field::SiteAddress, "school.example/chess/?page=links");
    act(teacher, FileAction::CopyHomeworkLink(material));
    copied(teacher)
}

fn at_home(folder: &Path, link: &str) -> Session {
    let first = actions_to(link, &Course::built_in()).unwrap();
    let (mut session, first) = Launch { first, ..launch(folder) }.asking_who();
    first.into_iter().for_each(|action| act(&mut session, action));
    session
}

fn give_name(session: &mut Session, name: &str) {
    fill(session, Field::PupilName, name);
    press(session, "Start");
}

/// Castles through check on the way, and gives the hand-in's link.
fn finish(session: &mut Session) -> String {
    while let Some(screen) = session.step_screen() {
        if screen.runner.step().id == "no-castling/which-side" {
            act(session, Input::Move(Attempt::new(Square::E1, Square::G1)));
            wait(session, 10);
        }
        answer(session, true);
    }
    press(session, "Copy the link");
    copied(session)
}

fn done_by(name: &str, link: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let mut session = at_home(folder.path(), link);
    give_name(&mut session, name);
    finish(&mut session)
}

fn homework_of(report: &Report) -> Vec<(String, Vec<String>)> {
    let of = |pupil: &crate::class::Pupil| {
        let marks = pupil.marks.iter().filter(|it| matches!(it.0, Work::Homework(..)));
        (say(&pupil.name), marks.map(|it| it.1.fraction()).collect())
    };
    report.pupils.iter().map(of).collect()
}

fn shown(session: &Session) -> String {
    String::from_iter(session.view().outline().iter().map(|part| say(&part.name) + "\n"))
}

#[test]
fn hand_ins_reach_the_report_with_their_wrong_moves_and_twice_changes_nothing() {
    let (_folder, mut teacher) = with_class("Ann Lee\nJosé\nMo");
    let link = set(&mut teacher, Material::Lesson("no-castling".to_owned()));
    assert!(link.starts_with("https://school.example/chess/#homework="), "{link}");
    let [ann, jose, other_jose] = ["ann", "Jose", "José"].map(|name| done_by(name, &link));
    assert!(ann.len() < 200, "{ann}");
    let mail = format!(
        "Dear teacher, <{ann}>.\n\n{}\n{other_jose} {}",
        jose.replace('=', "%3D"),
        &ann[..ann.len() - 3]
    );
    for news in ["New on the list: José (2). One link is cut short", "3 were here already"] {
        act(&mut teacher, FileAction::Pasted(mail.clone()));
        assert!(notice(&teacher).contains(news), "{}", notice(&teacher));
        let score = || vec!["14/15".to_owned()];
        let expected =
            [("Ann Lee", score()), ("José", score()), ("José (2)", score()), ("Mo", Vec::new())];
        assert_eq!(
            homework_of(teacher.report.report.as_ref().unwrap()),
            expected.map(|it| (it.0.to_owned(), it.1))
        );
    }
    assert!(shown(&teacher).contains("3 of 4 pupils: Castling through check"));
    press(&mut teacher, "Ann Lee");
    assert!(
        shown(&teacher).contains("Wrong moves: e1–g1 (Castling through check)"),
        "{}",
        shown(&teacher)
    );
}

#[test]
fn a_shared_device_asks_each_pupil_once_and_the_first_hand_in_stands() {
    let (_school, mut teacher) = with_class("Ann");
    let link = set(&mut teacher, Material::Drills(Subject::Topic(Topic::Castling)));
    let home = tempfile::tempdir().unwrap();
    let mut session = started_in(home.path());
    press(&mut session, "I can read");
    answer(&mut session, true);

    let mut session = at_home(home.path(), &link);
    give_name(&mut session, "Ann");
    assert!(
        session.journal.log().entries().any(|it| it.key.to_string() == "welcome/first-move"),
        "she keeps her stars"
    );
    answer(&mut session, false);
    let second = runner(&session).step().clone();
    let mut session = at_home(home.path(), &link);
    press(&mut session, "Ann");
    assert_eq!(runner(&session).step(), &second);
    let first = finish(&mut session);
    assert!(shown(&session).contains("10 of 10, and got 9 right"));
    press(&mut session, "Practise it again");
    assert_eq!(finish(&mut session), first);

    press(&mut session, "Somebody else's turn");
    give_name(&mut session, "Bo");
    act(&mut session, StepAction::Jump(10));
    press(&mut session, "Hand it in as it is");
    let second = finish(&mut session);
    act(&mut teacher, FileAction::Pasted(format!("{first} {second}")));
    let report = teacher.report.report.as_ref().unwrap();
    assert_eq!(
        Vec::from_iter(homework_of(report).into_iter().map(|it| it.0 + " " + &it.1[0])),
        ["Ann 9/10", "Bo 0/10"]
    );
}

#[test]
fn a_link_carries_the_teachers_own_exercise_or_lesson_through_a_reload() {
    let (_school, mut teacher) = with_class("Ann");
    set(&mut teacher, Material::Lesson("rook".to_owned()));
    act(&mut teacher, Go::Editor);
    act(&mut teacher, EditAction::Set(read_setup("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1").unwrap()));
    act(&mut teacher, EditAction::Exercise(Some(Objective::MateInOne)));
    fill(&mut teacher, Field::ExercisePrompt, "Find it, 4B!");
    press(&mut teacher, "Copy a link to it");
    let exercise = copied(&mut teacher);
    press(&mut teacher, "Save the exercise");
    for link in [exercise, set(&mut teacher, Material::Lesson("my-exercises".to_owned()))] {
        let home = tempfile::tempdir().unwrap();
        let mut session = at_home(home.path(), &link);
        give_name(&mut session, "Ann");
        let (route, mut session) = (session.route().unwrap(), started_in(home.path()));
        act(&mut session, Go::Route(route));
        assert_eq!(say(&runner(&session).step().say), "Find it, 4B!");
        act(&mut teacher, FileAction::Pasted(finish(&mut session)));
        assert_eq!(
            say(&teacher.report.report.as_ref().unwrap().columns[0].title),
            say(&msg!("titled", title = "Homework", body = "My exercises"))
        );
        assert!(notice(&at_home(home.path(), &link[..link.len() - 4])).contains("cut short"));
    }
}

#[test]
fn the_links_and_the_entries_of_format_1_open() {
    let (folder, mut teacher) = with_class("Zoë");
    let links = Vec::from_iter(include_str!("../../../tests/fixtures/homework-v1.txt").lines());
    for link in &links[..3] {
        let mut session = at_home(folder.path(), link);
        press(&mut session, "Zoë");
        assert!(session.step_screen().is_some(), "{link}");
    }
    act(&mut teacher, FileAction::Pasted(links[3].to_owned()));
    let expected = [("Zoë".to_owned(), vec!["14/15".to_owned()])];
    assert_eq!(homework_of(teacher.report.report.as_ref().unwrap()), expected);

    let file = folder.path().join("zoe.jsonl");
    fs::write(&file, include_str!("../../../tests/fixtures/progress-v2-class.jsonl")).unwrap();
    let report = Report::read(&[file], teacher.course());
    assert_eq!(homework_of(&report), expected);
    assert_eq!(
        [Work::GamesInPairs, Work::Together("no-castling".to_owned())]
            .map(|it| report.pupils[0].marks[&it].fraction()),
        ["1/1", "0/1"]
    );
}

#[test]
fn the_report_opens_on_the_latest_work_and_the_csv_keeps_its_first_columns() {
    let (_folder, mut session) = with_class("Ann\nBo");
    press(&mut session, "Ann");
    act(&mut session, Go::Lesson("welcome".to_owned()));
    answer(&mut session, true);
    wait(&mut session, 60);
    act(&mut session, Go::Practice(Plan::Homework(Topic::Castling, 1)));
    [true, false, true].into_iter().for_each(|is_right| answer(&mut session, is_right));
    act(&mut session, Menu::Report);
    let Some(Block::Table(table)) =
        session.view().body.into_iter().find(|it| matches!(it, Block::Table(_)))
    else {
        panic!()
    };
    assert_eq!(
        Vec::from_iter(table.rows[0].cells.iter().flatten().map(|it| &it.0)),
        ["2/3", "1/4"]
    );
    assert_eq!(table.rows[1].cells, [None, None]);

    let text = crate::class::csv(session.report.report.as_ref().unwrap(), session.words());
    let mut reader = csv::Reader::from_reader(text.as_bytes());
    let (headings, ann) =
        (reader.headers().unwrap().clone(), reader.records().next().unwrap().unwrap());
    assert_eq!(
        Vec::from_iter(headings.iter().take(5)),
        ["Pupil", "Exercises solved", "Needs help with", "welcome", "squares"]
    );
    let cell = |heading| &ann[headings.iter().position(|it| it == heading).unwrap()];
    assert_eq!(
        [
            "welcome",
            "Welcome (solved)",
            "Welcome (solved): out of",
            "Drills: total",
            "Drills: total: out of"
        ]
        .map(cell),
        ["1", "1", "4", "2", "3"]
    );
}

#[test]
fn the_teacher_has_settings_and_lessons_of_their_own_and_is_no_pupil() {
    let (folder, mut session) = with_class("Ann\nBo");
    act(&mut session, Go::Aside(Aside::Settings));
    assert_eq!(session.menu(), Some(Menu::Pupils), "a pupil is not taken for the teacher");
    act(&mut session, Menu::Teach);
    press(&mut session, "Settings");
    press(&mut session, "Dark");
    let mut session = started_in(folder.path());
    act(&mut session, Menu::Teach);
    press(&mut session, "My lessons");
    assert_eq!(
        (session.menu(), session.settings().theme),
        (Some(Menu::MyLessons), crate::progress::Theme::Dark)
    );
    act(&mut session, Go::Continue);
    answer(&mut session, true);
    act(&mut session, Menu::Report);
    assert_eq!(
        session.report.report.as_ref().map(|it| (it.pupils.len(), it.columns.len())),
        Some((2, 0))
    );

    act(&mut session, FileAction::SaveBackup);
    let Some(Effect::Save(Download { files, .. })) = session.take_effects().pop() else { panic!() };
    let other = tempfile::tempdir().unwrap();
    fs::write(other.path().join("backup.json"), &files[0].1).unwrap();
    let mut session = started_in(other.path());
    act(&mut session, FileAction::Read(other.path().join("backup.json")));
    act(&mut session, Menu::Pupils);
    press(&mut session, "The teacher");
    assert_eq!(session.settings().theme, crate::progress::Theme::Dark);
}

#[test]
fn a_teacher_is_asked_only_once_who_they_are() {
    let folder = tempfile::tempdir().unwrap();
    press(&mut started_in(folder.path()), &say(&crate::cast::Newcomer::Teacher.name()));
    assert_eq!(started_in(folder.path()).menu(), Some(Menu::Teach));
}

#[test]
fn a_class_list_in_a_file_is_previewed_before_anybody_is_added() {
    let folder = tempfile::tempdir().unwrap();
    let (mut session, file) = (started_in(folder.path()), folder.path().join("4B.CSV"));
    fs::write(&file, b"Lee,Ann\r\nRuiz,Jos\xe9\r\n").unwrap();
    act(&mut session, Menu::Pupils);
    act(&mut session, FileAction::Read(file));
    press(&mut session, "The other way round");
    assert!(shown(&session).contains("José Ruiz") && session.classroom.portraits.is_empty());
    (0..2).for_each(|_| act(&mut session, PupilAction::List(ListAction::Add)));
    assert_eq!(
        Vec::from_iter(session.classroom.profiles.iter().map(Profile::name)),
        ["Ann Lee", "José Ruiz"]
    );
}
