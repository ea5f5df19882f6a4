//! Together, on your own, and in pairs.

use std::collections::HashSet;

use super::*;
use crate::board::{Controls, Input as BoardInput, Mark, Tone};
use crate::class::{Report, Work};
use crate::drill::Topic;
use crate::lesson::{Course, Runner, Task as StepTask};
use crate::live::answer::Answer;
use crate::rules::Square;
use crate::session::live::{Stuck, Task};
use crate::session::{LivePage, Menu};
use crate::skill::Skill;

pub const WHICH_SIDE: &str = "no-castling/which-side";

#[test]
fn a_class_answers_together_and_sees_its_answers_without_names() {
    let mut school = School::with(&["Ann", "Bo", "Cyrus", "Dee"]);
    school.present(WHICH_SIDE);
    [(0, "e1c1"), (1, "e1g1")].into_iter().for_each(|(device, it)| school.vote(device, it));
    // He has put the king on the rook, and has not pressed the button.
    school.drag(2, "e1h1");
    assert!(
        school.projector().contains("2 of 4 have answered")
            && !school.projector().contains("Castling")
    );
    assert!(school.teacher.view().board.unwrap().scene.marks.is_empty());
    assert_eq!(school.outcomes("Bo"), ["refused"]);

    school.teach(SlideAction::Next);
    let (marks, words) = (school.teacher.view().board.unwrap().scene.marks, school.projector());
    for (to, count, tone) in [(Square::C1, 1, Tone::Right), (Square::G1, 2, Tone::Danger)] {
        assert!(
            marks.contains(&Mark::Arrow(Square::E1, to, tone))
                && marks.contains(&Mark::Count(to, count, tone))
        );
    }
    assert!(
        words.contains("3 of 4")
            && words.contains("bishop on a6")
            && !words.contains("Ann")
            && !words.contains("Cyrus"),
        "{words}"
    );
    school.shows(0, "right!");
    school.shows(2, "Your king would cross f1");
    assert_eq!(["Ann", "Cyrus", "Dee"].map(|it| school.outcomes(it).len()), [1, 1, 0]);

    school.teach(SlideAction::OneMore);
    assert!(school.projector().contains("0 of 4"));
    let route = serde_json::to_string(&school.teacher.route()).unwrap();
    assert!(route.contains("castle_through_check"), "it is on the rule that was broken: {route}");
}

#[test]
fn a_class_question_leaves_a_pupils_own_way_as_it_was() {
    let mut school = School::with(&["Ann"]);
    school.present(WHICH_SIDE);
    school.vote(0, "e1c1");
    school.teach(Menu::Live(LivePage::Room));
    school.teach(LiveAction::Set(Task::Path));
    school.shows(0, "Move the piece");
    let report = Report::read(&[school.roster().profiles_folder()], school.teacher.course());
    assert_eq!(report.pupils[0].marks[&Work::Together("no-castling".to_owned())].fraction(), "1/1");
}

#[test]
fn a_lesson_that_is_only_begun_has_not_gone_badly() {
    let mut school = School::with(&["Ann", "Bo"]);
    school.teach(LiveAction::Set(Task::Open(WHICH_SIDE.to_owned())));
    [(0, "e1c1"), (1, "e1g1"), (1, "e1c1")]
        .into_iter()
        .for_each(|(device, it)| school.drag(device, it));
    let report = Report::read(&[school.roster().profiles_folder()], school.teacher.course());
    let marks = [0, 1].map(|it| &report.pupils[it].marks[&Work::Lesson("no-castling".to_owned())]);
    assert_eq!(marks.map(|it| (it.score, it.ease())), [(1, 1.0), (1, 0.0)]);
}

#[test]
fn every_exercise_of_the_course_can_be_answered_rightly_in_one_go() {
    let mut kinds = HashSet::new();
    for step in Course::built_in().lessons().flat_map(|it| it.exercises()) {
        let mut runner = Runner::new(step.clone());
        let answer = match (runner.right_input().unwrap(), &step.task, runner.controls()) {
            (BoardInput::Move(attempt), ..) => Answer::Move(attempt),
            (BoardInput::Choose(index), ..) => Answer::Choice(index),
            (BoardInput::Type(text, _), ..) => Answer::Written(text),
            (_, StepTask::Place(all), Controls::Tray { .. }) => Answer::Placed(
                all.all().map(|it| (it.piece.letter(), it.square as usize)).collect(),
            ),
            _ => {
                let clicks = std::iter::from_fn(|| {
                    runner.right_input().inspect(|it| _ = runner.input(it.clone()))
                });
                Answer::Squares(
                    clicks
                        .map(|it| if let BoardInput::Click(it) = it { it.bitboard().0 } else { 0 })
                        .sum(),
                )
            }
        };
        kinds.insert(std::mem::discriminant(&answer));
        let tally = answer.judge(step).tally;
        assert!(
            tally.is_right() && !say(&tally.label).is_empty(),
            "{}: {}",
            step.id,
            say(&tally.verdict.body)
        );
    }
    assert_eq!(kinds.len(), 5);
}

#[test]
fn one_wrong_or_missing_square_spoils_an_answer() {
    let course = Course::built_in();
    let has_several = |it: &&crate::lesson::Step| matches!(it.task, StepTask::Click(hunt) if hunt.need == crate::lesson::Need::All && hunt.target.squares(it.game.position()).len() > 1);
    for step in course.lessons().flat_map(|it| it.exercises()).filter(has_several) {
        let StepTask::Click(hunt) = step.task else { continue };
        let wanted = hunt.target.squares(step.game.position());
        let spare =
            (!wanted - step.game.position().placement().occupied()).into_iter().last().unwrap();
        for squares in
            [wanted | spare.bitboard(), wanted - wanted.next_square().unwrap().bitboard()]
        {
            assert!(!Answer::Squares(squares.0).judge(step).tally.is_right(), "{}", step.id);
        }
    }
}

#[test]
fn eyes_on_me_covers_every_device_and_gives_each_its_place_back() {
    let mut school = School::with(&["Ann"]);
    school.teach(LiveAction::Set(Task::Open("castling/first-castle".to_owned())));
    let before = school.devices[0].page["id"].as_str().unwrap().to_owned();
    school.teach(LiveAction::EyesOnMe(true));
    school.shows(0, "Look at your teacher");
    school.send(Input::Said(
        0,
        Request::Act(before, Gesture::Drag("e1".to_owned(), "g1".to_owned())),
    ));
    school.drag(0, "e1g1");
    assert!(school.outcomes("Ann").is_empty());
    school.teach(LiveAction::EyesOnMe(false));
    school.drag(0, "e1g1");
    assert_eq!(school.outcomes("Ann"), ["solved"]);
}

#[test]
fn a_task_is_set_for_all_or_for_some_and_the_grid_says_who_is_stuck_on_what() {
    let mut school = School::with(&["Ann", "Bo"]);
    school.teach(LiveAction::Set(Task::Open(WHICH_SIDE.to_owned())));
    school.teach(LiveAction::Choose("Bo".parse().unwrap()));
    school.teach(LiveAction::Set(Task::Drills(Topic::Promotion)));
    let late = school.join("Cy");
    [(0, "Castle on the only side"), (1, "Drill 1 of 10"), (late, "Castle on the only side")]
        .into_iter()
        .for_each(|it| school.shows(it.0, it.1));
    (0..2).for_each(|_| school.drag(0, "e1g1"));
    assert_eq!(
        Vec::from_iter(school.overview().seats.iter().map(|it| it.stuck())),
        [Some(Stuck(Some(Skill::CastleThroughCheck))), None, None]
    );
    assert!(school.projector().contains("Stuck: Castling through check"), "{}", school.projector());

    school.teach(LiveAction::Watch("Ann".parse().unwrap()));
    assert!(school.projector().contains("bishop on a6") && school.teacher.view().is_for_a_room());
    school.drag(0, "e1c1");
    assert_eq!(
        school.teacher.view().board.unwrap().scene.last_move,
        Some((Square::E1, Square::C1))
    );
    school.press(0, "Next");
    (0..2).for_each(|_| school.press(0, "Skip"));
    assert_eq!(
        Vec::from_iter(school.overview().seats.iter().map(|it| it.is_done)),
        [true, false, false]
    );
}

#[test]
fn two_who_share_a_tablet_are_both_credited_and_both_counted() {
    let mut school = School::new();
    let device = school.arrive_with_the_code();
    school.name(device, "Ann");
    school.press(device, "Two of us share this device");
    school.name(device, "Bo");
    school.press(device, "I can read");
    school.teach(LiveAction::Set(Task::Open("castling/first-castle".to_owned())));
    school.drag(device, "e1g1");
    school.present(WHICH_SIDE);
    school.vote(device, "e1g1");
    assert!(school.projector().contains("2 of 2 have answered"));
    assert_eq!([school.outcomes("Ann"), school.outcomes("Bo")], [["solved", "refused"]; 2]);
}

#[test]
fn a_pair_plays_to_the_end_and_again_while_the_odd_one_plays_the_computer() {
    let mut school = School::with(&["Ann", "Bo", "Cy"]);
    let [white, black] = school.pair(None);
    let (odd, names) = (3 - white - black, ["Ann", "Bo", "Cy"]);
    school.shows(odd, "Chick");
    school.drag(black, "e2e4");
    assert!(school.has_piece(white, "e2, white pawn"), "nobody moves the other's pieces");
    school.drag(white, "f1c4");
    school.shows(white, "in the way");
    [(white, "f2f3"), (black, "e7e5"), (white, "g2g4"), (black, "d8h4")]
        .into_iter()
        .for_each(|(device, it)| school.drag(device, it));
    school.shows(black, "You win!");
    school.shows(white, &format!("{} wins", names[black]));
    assert!(school.projector().contains("Black wins"));

    let report = Report::read(&[school.roster().profiles_folder()], school.teacher.course());
    assert_eq!(
        [white, black].map(|it| report.pupils[it].marks[&Work::GamesInPairs].fraction()),
        ["0/1", "1/1"]
    );
    assert_eq!([white, black].map(|it| report.pupils[it].needs_help.len()), [1, 0]);
    school.press(white, "Play again");
    school.shows(black, "would like to play again");
    school.press(black, "Play again");
    school.shows(black, "Your move");
}

#[test]
fn a_draw_needs_both_players_and_a_resignation_reaches_the_other() {
    let mut school = School::with(&["Ann", "Bo"]);
    let [white, black] = school.pair(None);
    [(white, "e2e4"), (black, "e7e5")].into_iter().for_each(|(device, it)| school.drag(device, it));
    school.press(white, "Draw?");
    school.press(black, "Play on");
    school.shows(white, "wants to play on");
    school.drag(white, "g1f3");
    school.press(black, "Draw?");
    school.press(white, &say(&crate::words::msg!("button-accept-draw")));
    [white, black].into_iter().for_each(|it| school.shows(it, "A draw"));

    let [white, black] = school.pair(Some("pawn/race"));
    (0..2).for_each(|_| school.press(white, "Resign"));
    school.shows(black, "You win!");
}

#[test]
fn a_young_child_is_spoken_to_in_the_devices_language_and_gets_the_pictures() {
    let mut school = School::new();
    let hello = Hello {
        code: Some(school.overview().code.clone()),
        languages: vec!["es-MX".to_owned()],
        ..Hello::default()
    };
    let device = school.arrive(hello);
    school.gesture(device, Gesture::Type("PupilName".to_owned(), "Inés".to_owned()));
    let spanish = crate::words::tests::spanish();
    school.press(device, &spanish.say(&crate::words::msg!("button-add")));
    school.press(device, &spanish.say(&crate::cast::Newcomer::Child.name()));
    school.teach(LiveAction::Set(Task::Path));
    let first = &school.devices[device].page["shots"][0];
    assert!(first["readAloud"][0].as_str().unwrap().contains("torre"), "{first}");
    assert!(school.html(device).contains("class=\"goal\""));
}

#[test]
fn a_tournaments_round_is_played_on_the_devices_and_its_result_enters_itself() {
    use crate::class::{Score, TournamentFile};
    use crate::session::TournamentAction::{PairNextRound, PlayOnDevices};
    let mut school = School::with(&["Ann", "Bo"]);
    [PairNextRound, PlayOnDevices].into_iter().for_each(|it| school.teach(it));
    let white = usize::from(school.text(1).contains("Your move"));
    [(white, "f2f3"), (1 - white, "e7e5")]
        .into_iter()
        .for_each(|(device, it)| school.drag(device, it));
    school.teach(PlayOnDevices);
    school.kill_and_restart();
    [(white, "g2g4"), (1 - white, "d8h4")]
        .into_iter()
        .for_each(|(device, it)| school.drag(device, it));
    let tournament = TournamentFile::new(school.roster().data_folder()).read().unwrap().unwrap();
    let game = tournament.rounds[0].games[0];
    assert_eq!(
        (tournament.name(game.white).name(), game.result),
        (["Ann", "Bo"][white], Some(Score::BlackWon))
    );
}
