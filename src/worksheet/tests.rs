use super::*;
use crate::board::{Input, Mark, Outcome};
use crate::lesson::tests::lesson;
use crate::lesson::{Course, Need, Runner, Standing};
use crate::rules::Square;

#[test]
fn a_seed_gives_its_own_sheet_and_the_answers_are_only_in_the_key() {
    let (course, words) = (Course::built_in(), Words::english());
    let pages = |seed, side| {
        Worksheet::new(course.lesson("checkmate").unwrap(), 7, seed).unwrap().pages(
            side,
            Paper::A4,
            &words,
        )
    };
    let order = |seed| {
        Vec::from_iter(
            Worksheet::new(course.lesson("checkmate").unwrap(), 6, seed)
                .unwrap()
                .steps
                .into_iter()
                .map(|it| it.id),
        )
    };
    assert!(order(1) == order(1) && order(1) != order(2));
    assert_eq!(pages(1, Side::Question).len(), 2);
    assert!(
        pages(1, Side::Answer).concat().contains("#</text>")
            && !pages(1, Side::Question).concat().contains("#</text>")
    );
}

#[test]
fn the_key_accepts_other_ways_only_as_the_exercise_does() {
    let key = |step: &str| {
        let sheet = Worksheet::new(&lesson(&format!(r#"(id: "s", say: "x", {step})"#)), 1, 1);
        let page = sheet.unwrap().pages(Side::Answer, Paper::A4, &Words::english()).concat();
        let texts = page.split("</text>").filter_map(|text| text.rsplit('>').next());
        texts.collect::<Vec<_>>().join(" ")
    };
    let route = key(r#"board: Pieces(white: "Ra1"), task: Stars("c3")"#);
    assert!(route.contains("no more than 2 moves"), "{route}");
    let mates =
        key(r#"board: Pieces(white: "Kg6 Ra1 Rb1", black: "Kg8"), task: Play(goal: Checkmate)"#);
    assert!(mates.contains("Also right: R"), "{mates}");
}

#[test]
fn every_key_shows_what_the_runner_accepts_and_nothing_else() {
    for step in Course::built_in().lessons().flat_map(Lesson::exercises) {
        let (solution, mut runner) = (Solution::of(step), Runner::new(step.clone()));
        let circled = |solution| {
            let marks = exercise::scene(step, solution).marks.into_iter();
            Vec::from_iter(marks.filter_map(|it| match it {
                Mark::Ring(square, _) | Mark::Tick(square) => Some(Input::Click(square)),
                _ => None,
            }))
        };
        let own = solution.plies().iter().filter(|it| it.mover() == step.game.position().turn());
        let inputs = match &step.task {
            Task::Click(_) => {
                assert!(circled(None).is_empty(), "{}", step.id);
                circled(Some(&solution))
            }
            Task::Play(_) => own.map(|it| Input::Move(it.played.attempt())).collect(),
            Task::Ask(_) => Vec::from_iter(solution.choice.map(Input::Choose)),
            Task::Tell | Task::Demo(_) | Task::Place(_) | Task::Write(_) => continue,
        };
        for input in inputs {
            let mut afresh = Runner::new(step.clone());
            let is_alone = matches!(&step.task, Task::Click(hunt) if hunt.need == Need::One);
            assert!(
                !is_alone || matches!(afresh.input(input.clone()), Some(Outcome::Solved(_))),
                "{}",
                step.id
            );
            runner.input(input);
        }
        assert!(
            matches!(runner.standing(), Standing::Solved(_)) && runner.misses() == 0,
            "{}",
            step.id
        );
    }
}

#[test]
fn a_sheet_begins_gently_and_its_key_has_the_whole_move() {
    let course = Course::built_in();
    for seed in 0..20 {
        let steps = Worksheet::new(course.lesson("castling").unwrap(), 6, seed).unwrap().steps;
        let lengths = Vec::from_iter(steps.iter().map(|it| Solution::of(it).plies().len().max(1)));
        assert!(steps[0].look.orientation == Color::White && lengths[1..].is_sorted(), "{seed}");
    }
    let castling = Solution::of(&course.lesson("castling").unwrap().steps[0]).plies()[0];
    assert!(matches!(diagram::whole_move(&castling)[1], Mark::Arrow(Square::H1, Square::F1, _)));
}

#[test]
fn a_figurine_is_printed_as_a_letter() {
    let lesson =
        lesson(r#"(id: "s", say: "After ♘f3 and ♟e5", board: Start, task: Play(goal: AnyMove))"#);
    let pages =
        Worksheet::new(&lesson, 1, 1).unwrap().pages(Side::Question, Paper::A4, &Words::english());
    assert!(pages[0].contains("After Nf3 and e5"));
}

#[test]
fn any_text_makes_a_pdf() {
    let say = format!("</text> & <b> 棋 \\u{{ffff}} {}", "w".repeat(900));
    let lesson =
        lesson(&format!(r#"(id: "s", say: "{say}", board: Start, task: Play(goal: AnyMove))"#));
    let pdfs =
        Worksheet::new(&lesson, 6, 1).unwrap().pdfs(Paper::Letter, &Words::english()).unwrap();
    assert!(pdfs.iter().all(|bytes| bytes.starts_with(b"%PDF")));
}
