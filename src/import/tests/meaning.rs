//! Who solves, which answers count, and what a pupil may see.

use super::*;
use crate::rules::Color;

const FORK: &str = "[FEN \"r3k3/8/8/3N4/8/8/7P/4K3 w - - 0 1\"]";

fn only(text: &str) -> Step {
    let (mut steps, remarks) = imported(text, &Filter::default());
    assert_eq!(steps.len(), 1, "{text} {remarks:?}");
    steps.remove(0)
}

#[test]
fn the_solver_is_worked_out_from_the_file() {
    let board = "[FEN \"r3k3/7p/8/3N4/8/8/7P/4K3 b - - 0 1\"]";
    for rest in [
        "1... h6?? 2. Nc7+ Kd7 3. Nxa8 Kc8 *",
        "1... h6 $4 2. Nc7+ Kd7 3. Nxa8 *",
        "1... h6 2. Nc7+ Kd7 3. Nxa8 1-0",
        "[Orientation \"White\"] 1... h6 2. Nc7+ Kd7 3. Nxa8 *",
    ] {
        let step = only(&format!("{board} {rest}"));
        assert_eq!((step.game.plies().len(), step.look.orientation), (1, Color::White), "{rest}");
        assert!(reply(&step, "Nc7 Nxa8").0 && !reply(&step, "Nf6").0, "{rest}");
    }
    assert_eq!(only(&format!("{board} 1... Ra1+ 2. Ke2 Ra2+ 1-0")).look.orientation, Color::Black);
}

#[test]
fn a_proved_goal_accepts_every_right_answer_and_no_lesser_one() {
    let ladder = only("[FEN \"6k1/8/R7/1R6/8/8/8/6K1 w - - 0 1\"] 1. Rb7 Kh8 2. Ra8#");
    assert!(reply(&ladder, "Ra7 Rb8").0 && prompt(&ladder).contains("2 moves"));
    let either = only("[FEN \"4k3/7p/8/3q4/4P3/2N5/8/4K3 w - - 0 1\"] 1. exd5");
    assert!(solves(&either, "Nxd5"));
    let dearer = only("[FEN \"4k3/7p/8/1q1r4/8/2N5/7P/6K1 w - - 0 1\"] 1. Nxb5");
    assert!(solves(&dearer, "Nxb5") && !solves(&dearer, "Nxd5"));
    for claim in ["[Termination \"mate in 2\"]", "{White mates in two.}", "[Event \"Mate en 2\"]"] {
        assert!(
            reply(&only(&format!("[FEN \"6k1/8/R7/1R6/8/8/8/6K1 w\"] {claim} *")), "Ra7 Rb8").0
        );
    }
}

#[test]
fn a_good_variation_is_right_anywhere_in_the_line() {
    let step = only(&format!(
        "{FORK} 1. Nc7+ (1. Nb6! {{Also fine.}}) (1. h4) Kd7 2. Nxa8 (2. h4 $1) (2. h3?) {{Won.}}"
    ));
    assert_eq!(
        ["Nb6", "h4", "Nc7 h4", "Nc7 h3"].map(|it| reply(&step, it).0),
        [true, false, true, false]
    );
    assert!(
        reply(&step, "Nb6").1.contains("Also fine") && reply(&step, "Nc7 Nxa8").1.contains("Won.")
    );
}

#[test]
fn nothing_that_gives_the_answer_away_reaches_the_pupil() {
    for text in [
        format!("{FORK} {{[%cal Gd5c7] [%csl Gc7] The answer is 1.Nc7+!}} 1. Nc7+ Kd7 2. Nxa8"),
        format!(
            "{FORK} [ChapterMode \"gamebook\"] {{[%cal Gd5c7]}} 1. Nc7+ (1. Nf6+ {{Better is Nc7+.}}) Kd7 2. Nxa8"
        ),
        format!("{FORK} [Event \"Nc7 wins\"] 1. Nc7+ Kd7 2. Nxa8"),
        "r3k3/8/8/3N4/8/8/7P/4K3 w - - bm Nc7+; id \"Nc7+\"; solution go to c7;".to_owned(),
        "r3k3/8/8/3N4/8/8/7P/4K3 w - - 0 1 1. Nc7+ Kd7 2. Nxa8".to_owned(),
    ] {
        let step = only(&text);
        let seen = prompt(&step) + &reply(&step, "Nf6").1;
        assert!(
            step.is_exercise() && step.marks.is_empty() && !seen.contains("c7"),
            "{text}: {seen}"
        );
    }
}

#[test]
fn a_training_question_is_asked_where_it_stands_in_a_game() {
    let step = only(
        r#"1. e4 e5 2. Nf3 f6 {[%tqu "De","Was nun?","","","En","What now, [White]?","","","f3e5","De","Ja","En","Yes",10,"d2d4","Slow",2,"f1c4","Fine",10]} 3. Nxe5 fxe5 *"#,
    );
    assert_eq!(say(&step.say), "What now, [White]?");
    assert!(solves(&step, "Nxe5") && solves(&step, "Bc4") && !solves(&step, "d4"));
    assert!(reply(&step, "Nxe5").1.contains("Yes") && reply(&step, "d4").1.contains("Slow"));
}

#[test]
fn a_comment_after_a_variation_goes_with_the_move_that_it_leads_to() {
    let (steps, _) = imported(
        include_str!("../../../tests/fixtures/imports/comment-after-variation.pgn"),
        &Filter::default(),
    );
    let moves = steps
        .iter()
        .filter_map(|it| if let Task::Demo(moves) = &it.task { Some(moves) } else { None });
    let captions = Vec::from_iter(
        moves
            .flatten()
            .filter_map(|(played, text)| Some(format!("{} {}", played.to, say(text.as_ref()?)))),
    );
    assert_eq!(
        captions,
        ["c5 the Sicilian.", "b5 The Spanish.", "a6 Black now asks the bishop with"]
    );
}

#[test]
fn the_teacher_chooses_exercises_or_demonstrations() {
    let file = format!("{FORK} 1. Nc7+ Kd7 2. Nxa8 *\n\n1. f3 e5 2. g4?? Qh4# 0-1");
    for (form, wanted) in [
        (Form::Auto, &[true, false][..]),
        (Form::Exercises, &[true, true]),
        (Form::Demonstrations, &[false, false]),
        (Form::Both, &[true, false, false]),
    ] {
        let (steps, _) = imported(&file, &Filter::of_form(form));
        assert_eq!(Vec::from_iter(steps.iter().map(Step::is_exercise)), wanted, "{form:?}");
    }
}

#[test]
fn pinned_pieces_that_a_file_lists_are_to_be_found() {
    let step = only("[fen \"4k3/4n3/8/8/8/8/8/4RK2 w - - 0 1\"] [pinned \"e7\"] *");
    assert!(matches!(Runner::new(step).input(Input::Click(Square::E7)), Some(Outcome::Solved(_))));
}

#[test]
fn no_lesson_is_written_that_would_be_refused_as_too_large() {
    let (words, game) = (Words::english(), |bytes| format!("1. e4 {{{}}} *\n", "a".repeat(bytes)));
    let file = game(490_000).repeat(6) + &game(2_200_000);
    let found = finish(harvest(file.as_bytes(), &Filter::default(), &words)).ok().unwrap();
    assert_eq!(found.fault_count, 1);
    assert!(
        found
            .parts("x", "X", &words)
            .iter()
            .all(|it| it.text().len() < crate::lesson::Source::MAX_BYTES)
    );
}
