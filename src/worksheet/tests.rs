use super::exercise::Side;
use super::*;
use crate::board::{Input, Mark, Outcome};
use crate::drill::{Difficulty, Material, Subject, Topic};
use crate::lesson::tests::lesson;
use crate::lesson::{Audience, ClassPlan, Course, Lesson, Need, Runner, Solution, Standing, Task};
use crate::pausing::finish;
use crate::rules::{Color, Square};
use crate::words::Words;

fn sheet(lesson: &Lesson, count: usize, seed: u64) -> Result<Worksheet, Message> {
    let order = SheetOrder { count, seed, difficulty: None, audience: Audience::Reader };
    finish(SheetMaker::of_lesson(lesson, order).make())
}

/// The words of some pages, in one line.
fn text_of(pages: &[String]) -> String {
    let all = pages.concat();
    Vec::from_iter(all.split("</text>").filter_map(|text| text.rsplit('>').next())).join(" ")
}

#[test]
fn a_seed_gives_its_own_sheet_and_the_answers_are_only_in_the_key() {
    let (course, words) = (Course::built_in(), Words::english());
    let pages = |seed, side| {
        sheet(course.lesson("checkmate").unwrap(), 7, seed).unwrap().pages(side, Paper::A4, &words)
    };
    let order = |seed| {
        Vec::from_iter(
            sheet(course.lesson("checkmate").unwrap(), 6, seed)
                .unwrap()
                .steps
                .into_iter()
                .map(|it| it.id),
        )
    };
    assert!(order(1) == order(1) && order(1) != order(2));
    assert_eq!(pages(1, Side::Question).len(), 2);
    let mates = |side| pages(1, side).concat().matches("#</text>").count();
    assert!(mates(Side::Answer) > 2 && mates(Side::Question) <= 1, "only the example is worked");
}

#[test]
fn the_key_accepts_other_ways_only_as_the_exercise_does() {
    let key = |step: &str| {
        let sheet = sheet(&lesson(&format!(r#"(id: "s", say: "x", {step})"#)), 1, 1);
        text_of(&sheet.unwrap().pages(Side::Answer, Paper::A4, &Words::english()))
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
        let steps = sheet(course.lesson("castling").unwrap(), 6, seed).unwrap().steps;
        let lengths = Vec::from_iter(steps.iter().map(|it| Solution::of(it).plies().len().max(1)));
        assert!(steps[0].look.orientation == Color::White && lengths[2..].is_sorted(), "{seed}");
    }
    let castling = Solution::of(&course.lesson("castling").unwrap().steps[0]).plies()[0];
    assert!(matches!(diagram::whole_move(&castling)[1], Mark::Arrow(Square::H1, Square::F1, _)));
}

#[test]
fn a_figurine_is_printed_as_a_letter() {
    let lesson =
        lesson(r#"(id: "s", say: "After ♘f3 and ♟e5", board: Start, task: Play(goal: AnyMove))"#);
    let pages = sheet(&lesson, 1, 1).unwrap().pages(Side::Question, Paper::A4, &Words::english());
    assert!(pages[0].contains("After Nf3 and e5"));
}

#[test]
fn any_text_makes_a_pdf() {
    let say = format!("</text> & <b> 棋 \\u{{ffff}} {}", "w".repeat(900));
    let lesson =
        lesson(&format!(r#"(id: "s", say: "{say}", board: Start, task: Play(goal: AnyMove))"#));
    let pdfs =
        finish(sheet(&lesson, 6, 1).unwrap().pdfs(Paper::Letter, &Words::english())).unwrap();
    assert!(pdfs.iter().all(|bytes| bytes.starts_with(b"%PDF")));
}

#[test]
fn every_kind_of_sheet_opens_with_its_rule_and_an_example_that_is_no_exercise_of_it() {
    let course = Course::built_in();
    let materials = [
        Material::Lesson("castling".to_owned()),
        Material::Lesson("rook".to_owned()),
        Material::Drills(Subject::Topic(Topic::Promotion)),
    ];
    for (material, audience) in
        materials.iter().flat_map(|it| [(it, Audience::Reader), (it, Audience::Young)])
    {
        let mut boards = Vec::new();
        for &difficulty in Difficulty::VARIANTS {
            let order = SheetOrder { count: 6, seed: 5, difficulty: Some(difficulty), audience };
            let sheet = finish(SheetMaker::new(material, &course, order).unwrap().make()).unwrap();
            let (example, case) =
                (sheet.example.as_ref().unwrap(), format!("{material:?} {order:?}"));
            assert!(sheet.steps.len() == 6 && !sheet.steps.contains(example), "{case}");
            assert!(
                [example, &sheet.steps[0]].iter().all(|it| it.look.orientation == Color::White),
                "{case}"
            );
            assert!(
                sheet.steps.iter().all(|it| it.cue.is_some() == (audience == Audience::Young)),
                "{case}"
            );
            let text = text_of(&sheet.pages(Side::Question, Paper::Letter, &Words::english()));
            assert!(
                text.contains(&Words::english().say(&sheet.rules[0])) && text.contains("Example"),
                "{case}"
            );
            assert!(!boards.contains(&sheet.steps), "{case}");
            boards.push(sheet.steps);
        }
    }
}

#[test]
fn a_lesson_that_takes_reading_says_that_it_has_no_picture_version() {
    let order = SheetOrder { count: 6, seed: 1, difficulty: None, audience: Audience::Young };
    let made = finish(
        SheetMaker::of_lesson(Course::built_in().lesson("writing-moves").unwrap(), order).make(),
    );
    assert_eq!(made.err(), Some(msg!("sheet-no-pictures")));
}

#[test]
fn every_class_has_a_pack_with_its_script_rule_card_sheets_and_keys() {
    let (course, words) = (Course::built_in(), Words::english());
    for class in ClassPlan::all() {
        let pack = Pack { class, course: &course, paper: Paper::Letter, words: &words };
        let pages = finish(pack.pages());
        let count = |text: &str| {
            pages.iter().filter(|it| text_of(std::slice::from_ref(it)).contains(text)).count()
        };
        assert!(
            count(&words.say(&class.bring.message()).replace('"', "&quot;")) == 1,
            "{}",
            class.id
        );
        assert_eq!(count("Rule card ·"), 1, "{}", class.id);
        assert!(count("Name:") >= 3 && count("Name:") == count(" Answers "), "{}", class.id);
    }
}
