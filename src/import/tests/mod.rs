mod cases;
mod meaning;

use super::*;
use crate::board::{Input, Mark, Outcome, Tone};
use crate::lesson::{Runner, Step, Task};
use crate::pausing::finish;
use crate::rules::Square;
use crate::rules::tests::say;

const HEADER: &str =
    "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags";
/// A mate that either rook can give, a fork, and a row with an illegal move.
const ROWS: [&str; 3] = [
    "m1,6k1/p4ppp/8/8/8/8/8/2RR2K1 b - - 0 1,a7a6 d1d8,650,75,90,100,backRankMate mate mateIn1,,",
    "f2,r3k3/p6p/8/3N4/8/8/P6P/4K3 b - - 0 1,h7h6 d5c7 e8d7 c7a8,1200,75,90,100,fork short,,",
    "x3,r3k3/p6p/8/3N4/8/8/P6P/4K3 b - - 0 1,h7h3 d5c7,900,75,90,100,fork,,",
];

fn imported(bytes: impl AsRef<[u8]>, filter: &Filter) -> (Vec<Step>, Vec<String>) {
    let found = finish(harvest(bytes.as_ref(), filter, &Words::english()))
        .unwrap_or_else(|fault| panic!("{}", say(&fault)));
    (found.whole("test", "Test").unwrap().load().unwrap().steps, found.remarks().map(say).collect())
}

fn ids(steps: &[Step]) -> Vec<&str> {
    steps.iter().map(|step| step.id.trim_start_matches("test/")).collect()
}

fn solves(step: &Step, text: &str) -> bool {
    matches!(
        Runner::new(step.clone())
            .input(Input::Type(text.to_owned(), crate::words::Letters::ENGLISH)),
        Some(Outcome::Solved(_))
    )
}

#[test]
fn a_puzzle_file_reads_the_same_however_it_was_saved() {
    let clean = format!("{HEADER}\n{}\n", ROWS.join("\n"));
    let wide: Vec<u8> = format!("\u{feff}{}", clean.replace(',', "\t"))
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let quoted: String =
        clean.lines().map(|line| format!("\"{}\"\r", line.replace(',', "\",\""))).collect();
    let spreadsheet = format!(
        "\u{feff}sep=;\r\nMy puzzles;;\r\n{};;;\r\n",
        clean.replace(',', ";").replace('\n', "\r\n").replace("1200", "1.200")
    );
    for bytes in [clean.into(), ROWS.join("\n").into(), wide, quoted.into(), spreadsheet.into()] {
        let (steps, remarks) =
            imported(bytes, &Filter { rating: Some(600..=1200), ..Filter::default() });
        assert_eq!(ids(&steps), ["puzzle-m1", "puzzle-f2"]);
        assert!(solves(&steps[0], "Rd8") && solves(&steps[0], "Rc8"), "any mate is accepted");
        assert!(remarks.len() == 1 && remarks[0].contains("h7h3"), "{remarks:?}");
    }
}

#[test]
fn puzzles_are_chosen_by_theme_rating_and_count_and_the_rest_is_told() {
    for (filter, id, remark) in [
        (
            Filter { themes: vec!["MATEIN1".to_owned()], ..Filter::default() },
            "puzzle-m1",
            "2 puzzles did not",
        ),
        (
            Filter { rating: Some(1000..=2000), ..Filter::default() },
            "puzzle-f2",
            "2 puzzles did not",
        ),
        (Filter { count: Some(1), ..Filter::default() }, "puzzle-m1", "stopped at 1"),
    ] {
        let (steps, remarks) = imported(ROWS.join("\n"), &filter);
        assert!(ids(&steps) == [id] && remarks[0].contains(remark), "{remarks:?}");
    }
}

#[test]
fn a_study_keeps_its_comments_drawings_and_variations() {
    let pgn = "[ChapterName \"Centre\"]\n\n{Begin \"here\".} 1. e4 {Bold! [%cal Gd1h5] [%csl Rf7]} e5 (1... c5 {The rook on a5.} (1... e6)) 2. Nf3 {[%clk 0:01:00]} *";
    let (steps, remarks) = imported(pgn, &Filter::default());
    let moves = |step: &Step| if let Task::Demo(moves) = &step.task { moves.len() } else { 0 };
    let outline: Vec<String> =
        steps.iter().map(|step| format!("{} {}", say(&step.say), moves(step))).collect();
    assert_eq!(
        outline,
        [
            "Centre 1",
            "Centre 0",
            "Centre 1",
            "Instead of 1... e5 1",
            "Instead of 1... c5 1",
            "Centre 1"
        ]
    );
    assert_eq!(say(steps[0].more.as_ref().unwrap()), "Begin \"here\".");
    assert_eq!(
        steps[1].marks,
        [Mark::Ring(Square::F7, Tone::Guide), Mark::Arrow(Square::D1, Square::H5, Tone::Guide)]
    );
    assert!(remarks.iter().any(|remark| remark.starts_with("Clock times")));
}

#[test]
fn a_list_of_positions_gives_exercises_where_it_can() {
    let list = "# Mine\n6k1/5ppp/8/8/8/8/8/3R2K1 w - - 0 1\n\n4k3/8/8/8/8/8/8/4K1NN w - - bm Nf3 Ng3; id \"a; b\";\n4k3/8/8/8/8/8/P7/4K3 b\n8/8 w\n";
    let (steps, remarks) = imported(list, &Filter::default());
    assert!(
        solves(&steps[0], "Rd8")
            && solves(&steps[1], "Ng3")
            && !solves(&steps[1], "Ne2")
            && !steps[2].is_exercise()
    );
    assert_eq!(say(steps[1].more.as_ref().unwrap()), "a; b");
    assert!(remarks.len() == 1 && remarks[0].starts_with("Line 6"), "{remarks:?}");
}

#[test]
fn a_position_copied_from_a_web_page_keeps_its_side_to_move() {
    let list = "3r2k1/8/8/8/8/8/5PPP/6K1 b - - bm Rd1#;".replace(' ', "\u{a0}");
    let (steps, remarks) = imported(list, &Filter::default());
    assert!(solves(&steps[0], "Rd1") && remarks.is_empty(), "{remarks:?}");
}

#[test]
fn many_games_are_split_into_lessons() {
    let words = Words::english();
    let found = finish(harvest("1. e4 *\n".repeat(120).as_bytes(), &Filter::default(), &words))
        .ok()
        .unwrap();
    let sizes: Vec<usize> =
        found.parts("x", "X", &words).iter().map(|part| part.load().unwrap().steps.len()).collect();
    assert_eq!(sizes, [50, 50, 20]);
}

/// All that a pupil reads before they answer.
fn prompt(step: &Step) -> String {
    Vec::from_iter([&step.say].into_iter().chain(&step.more).map(say)).join(" ")
}

/// Whether the last of these moves is accepted, and what is said of it.
fn reply(step: &Step, moves: &str) -> (bool, String) {
    let mut runner = Runner::new(step.clone());
    let type_it =
        |text: &str| runner.input(Input::Type(text.to_owned(), crate::words::Letters::ENGLISH));
    let outcome = moves.split(' ').map(type_it).fold(None, |_, last| last);
    (
        matches!(outcome, None | Some(Outcome::Solved(_))),
        runner.feedback().map(|it| say(&it.body)).unwrap_or_default(),
    )
}
