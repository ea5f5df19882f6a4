//! Devices that drop off, and a teacher's program that is killed.

use std::fs;

use super::*;
use crate::drill::Topic;
use crate::live::was_cut_off;
use crate::session::live::Task;

#[test]
fn a_half_done_exercise_and_a_solved_one_come_back_as_they_were_and_count_once() {
    let mut school = School::with(&["Ann"]);
    school.teach(LiveAction::Set(Task::Open("castling/clear-the-way".to_owned())));
    ["e1g1", "f1c4"].into_iter().for_each(|it| school.drag(0, it));
    let before = school.devices[0].page["squares"].clone();
    school.kill_and_restart();
    assert_eq!((&school.devices[0].page["squares"], school.outcomes("Ann").len()), (&before, 1));

    school.teach(LiveAction::Set(Task::Open("castling/first-castle".to_owned())));
    school.drag(0, "e1g1");
    let before = school.text(0);
    (0..2).for_each(|_| school.kill_and_restart());
    assert_eq!(school.text(0), before);
    school.drag(0, "e1g1");
    assert_eq!(school.outcomes("Ann"), ["refused", "solved"]);
}

#[test]
fn a_round_of_drills_goes_on_with_the_same_drill_and_score() {
    let mut school = School::with(&["Ann"]);
    school.teach(LiveAction::Set(Task::Drills(Topic::Castling)));
    (0..2).for_each(|_| school.press(0, "Skip"));
    school.press(0, "Hint");
    let before = (school.html(0), school.devices[0].page["squares"].clone(), school.entries("Ann"));
    school.kill_and_restart();
    assert_eq!(
        (school.html(0), school.devices[0].page["squares"].clone(), school.entries("Ann")),
        before
    );
}

#[test]
fn a_kill_between_the_two_writes_loses_no_answer() {
    let mut school = School::with(&["Ann"]);
    school.teach(LiveAction::Set(Task::Open("castling/first-castle".to_owned())));
    let file = school.roster().store(&"Ann".parse().unwrap()).path().to_owned();
    let before = fs::read(&file).unwrap();
    school.drag(0, "e1g1");
    fs::write(file, before).unwrap();
    school.kill_and_restart();
    assert_eq!(school.outcomes("Ann"), ["solved"]);
}

#[test]
fn the_teacher_and_the_class_come_back_to_the_same_question_with_its_answers() {
    let mut school = School::with(&["Ann", "Bo"]);
    school.present("no-castling/which-side");
    school.vote(0, "e1g1");
    school.kill_and_restart();
    school.shows(0, "Your answer is in");
    school.vote(1, "e1c1");
    school.teach(SlideAction::Next);
    let revealed = school.projector();
    school.kill_and_restart();
    assert!(revealed.contains("2 of 2") && school.projector() == revealed);
    school.teach(SlideAction::OneMore);
    let dealt = school.text(0);
    school.kill_and_restart();
    assert_eq!(school.text(0), dealt);
    school.teach(SlideAction::Previous);
    school.shows(0, "Your answer is in");
    assert_eq!([school.outcomes("Ann"), school.outcomes("Bo")], [["refused"], ["solved"]]);
}

#[test]
fn a_game_in_pairs_goes_on_after_a_kill_and_on_another_tablet() {
    let mut school = School::with(&["Ann", "Bo"]);
    let [white, black] = school.pair(None);
    school.kill_and_restart();
    school.drag(white, "e2e4");
    school.kill_and_restart();
    school.drag(black, "e7e5");
    let name = ["Ann", "Bo"][black];
    school.teach(LiveAction::FreeName(name.parse().unwrap()));
    school.drag(white, "g1f3");
    let other = school.join(name);
    assert!(school.has_piece(other, "f3, white knight"));
    school.drag(other, "b8c6");
    assert!(school.has_piece(white, "c6, black knight"));
}

#[test]
fn only_a_class_that_was_cut_off_a_moment_ago_starts_by_itself() {
    let mut school = School::with(&["Ann"]);
    let (code, folder) = (school.overview().code.clone(), school.folder.path().to_owned());
    assert!(!was_cut_off(&folder, school.now), "it is still running");
    assert!(Class::open(school.teacher.course().clone(), school.roster(), school.now).is_err());
    school.class = None;
    assert_eq!(
        [60, 3600].map(|later| was_cut_off(&folder, Timestamp(school.now.0 + later))),
        [true, false]
    );
    school.start();
    school.class.take().unwrap().stop(school.now);
    assert!(!was_cut_off(&folder, school.now));
    school.kill_and_restart();
    assert_eq!((&school.overview().code, school.overview().seats.len()), (&code, 1));

    school.now.0 += 24 * 3600;
    school.kill_and_restart();
    school.shows(0, "Join the class");
    assert!(school.overview().seats.is_empty());
}

#[test]
fn format_1_opens_whole() {
    let mut school = School::new();
    school.class = None;
    school.roster().add(&["Ann".parse().unwrap()]).unwrap();
    let place = school.folder.path().join("class");
    fs::write(place.join("class.json"), include_str!("../../../tests/fixtures/class-v1.json"))
        .unwrap();
    let seat = place.join("Ann".parse::<crate::progress::Profile>().unwrap().file_stem() + ".seat");
    fs::write(seat, include_str!("../../../tests/fixtures/class-v1.seat")).unwrap();
    school.start();
    let device = school.arrive(Hello {
        token: Some("0123456789abcdef0123456789abcdef".to_owned()),
        ..Hello::default()
    });
    assert_eq!(
        (school.overview().code.as_str(), school.overview().is_door_open),
        ("471108", false)
    );
    assert!(school.has_piece(device, "g1, white king"));
    assert_eq!(school.outcomes("Ann"), ["solved"]);
}
