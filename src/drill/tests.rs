use std::collections::{BTreeMap, BTreeSet};

use shakmaty::fen::Fen;
use shakmaty::uci::UciMove;
use shakmaty::{CastlingMode, Chess, Position as _};

use super::*;
use crate::board::{Controls, Input, Mood, Outcome, Stars};
use crate::idea::{Blunder, LOOK, search};
use crate::lesson::{Course, Question, Runner, Standing, Step, Task};
use crate::rules::tests::say;
use crate::rules::{Attempt, Move, MoveKind, Ply, Reason, Role, Status, judge};

fn drills(subject: Subject, difficulty: Difficulty, deals: usize) -> Vec<Step> {
    let mut dealer = Dealer::new(subject, 7);
    (0..deals).map(|_| dealer.deal(difficulty)).collect()
}

fn of_topic(topic: Topic, deals: usize) -> Vec<Step> {
    Difficulty::VARIANTS.iter().flat_map(|&it| drills(Subject::Topic(topic), it, deals)).collect()
}

fn place(step: &Step) -> String {
    let moves: Vec<String> = step.game.plies().iter().map(|ply| ply.played.to_string()).collect();
    format!("{}: {} {moves:?}", say(&step.say), step.game.start().fen())
}

fn answers(step: &Step) -> Vec<Move> {
    let Task::Play(challenge) = &step.task else { return Vec::new() };
    challenge.answers(*step.game.position())
}

/// The position as another library reaches it, which also proves it possible.
fn oracle(step: &Step) -> Chess {
    let fen: Fen = step.game.start().fen().parse().unwrap();
    let start = fen
        .into_position(CastlingMode::Standard)
        .unwrap_or_else(|e| panic!("{e}: {}", place(step)));
    step.game.plies().iter().fold(start, |board, ply| after(&board, ply.played.attempt()).unwrap())
}

fn after(board: &Chess, attempt: Attempt) -> Option<Chess> {
    let uci: UciMove = attempt.to_string().parse().unwrap();
    board.clone().play(uci.to_move(board).ok()?).ok()
}

/// It can be solved for full marks, each wrong answer is answered in words, and the oracle agrees.
fn prove(step: &Step) {
    let mut runner = Runner::new(step.clone());
    assert!(!say(&step.say.clone().then(step.more.clone())).is_empty());
    let inputs: Vec<Input> = match runner.controls() {
        Controls::Moves { position, .. } => {
            position.legal_moves().iter().map(|m| Input::Move(m.attempt())).collect()
        }
        Controls::Choices(choices) => (0..choices.len()).map(Input::Choose).collect(),
        _ => Vec::new(),
    };
    let mut rights = 0;
    for input in &inputs {
        let mut runner = Runner::new(step.clone());
        let outcome = runner.input(input.clone());
        rights += usize::from(matches!(outcome, Some(Outcome::Solved(_))));
        if let Some(Outcome::Missed { skill, .. }) = outcome {
            let feedback = runner.feedback().unwrap();
            assert!(
                skill.is_some() && feedback.mood == Mood::Miss && !say(&feedback.body).is_empty()
            );
        }
    }
    assert!(rights == 1 || !matches!(step.task, Task::Ask(_)), "{}", place(step));
    while let Some(input) = runner.right_input() {
        for _ in 0..3 {
            runner.hint();
            assert!(!say(&runner.feedback().unwrap().body).is_empty());
        }
        runner.input(input);
    }
    assert_eq!(runner.standing(), Standing::Solved(Stars::Three), "{}", place(step));
    say(&runner.feedback().unwrap().body);

    if step.game.start().placement().has_both_kings() {
        let board = oracle(step);
        match &step.task {
            Task::Ask(Question::Status(_)) => {
                let status = step.game.status();
                assert_eq!(board.is_checkmate(), status == Status::Checkmate);
                assert_eq!(board.is_stalemate(), status == Status::Stalemate);
            }
            Task::Ask(question) => {
                for attempt in question.attempts(&step.game) {
                    assert_eq!(
                        judge(&step.game, attempt).is_ok(),
                        after(&board, attempt).is_some()
                    );
                }
            }
            _ => assert!(answers(step).iter().all(|m| after(&board, m.attempt()).is_some())),
        }
    }
}

#[test]
fn the_drills_of_every_topic_are_proved() {
    for &topic in Topic::VARIANTS {
        let steps =
            of_topic(topic, if topic.group() == TopicGroup::SpecialMoves { 60 } else { 14 });
        steps.iter().for_each(prove);
        let as_black = steps.iter().filter(|step| step.look.orientation == Color::Black).count();
        assert!((steps.len() / 6..=steps.len() * 3 / 4).contains(&as_black), "{topic}");
    }
}

#[test]
fn every_skill_has_drills_at_every_difficulty() {
    for &skill in Skill::VARIANTS {
        for &difficulty in Difficulty::VARIANTS {
            let steps = drills(Subject::Skill(skill), difficulty, 6);
            steps.iter().for_each(prove);
            assert!(steps.iter().all(|step| step.skill == Some(skill)));
        }
    }
}

#[test]
fn every_exercise_of_the_course_counts_toward_a_skill() {
    let course = Course::built_in();
    assert!(
        course
            .lessons()
            .filter(|lesson| !lesson.is_test())
            .flat_map(|lesson| lesson.exercises())
            .all(|step| step.skill.is_some())
    );
}

#[test]
fn a_seed_gives_the_same_drills_and_another_gives_others() {
    let dealt = |seed| {
        let mut dealer = Dealer::new(Subject::Topic(Topic::Castling), seed);
        let steps = (0..10).map(|_| dealer.deal(Difficulty::Medium));
        steps.map(|step| place(&step)).collect::<BTreeSet<_>>()
    };
    assert_eq!(dealt(1), dealt(1));
    assert!(dealt(1).is_disjoint(&dealt(2)));
}

#[test]
fn harder_tactics_have_fuller_boards_and_harder_special_moves_do_not() {
    let crowds = |topic| {
        [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard].map(|difficulty| {
            let steps = drills(Subject::Topic(topic), difficulty, 30);
            let pieces = steps.iter().map(|step| step.game.position().placement().occupied().len());
            pieces.sum::<u32>() / steps.len() as u32
        })
    };
    for topic in [Topic::MateInOne, Topic::Forks] {
        let [easy, medium, hard] = crowds(topic);
        assert!(easy < 10 && easy < medium && medium < hard && hard > 14, "{topic}");
    }
    for topic in [Topic::Castling, Topic::EnPassant, Topic::Promotion] {
        let [easy, medium, hard] = crowds(topic);
        assert!(
            easy < 10 && easy < medium && hard <= medium + 2,
            "{topic}: {easy} {medium} {hard}"
        );
    }
}

/// Whatever the wording and the number of moves shown, no answer is right much more than its share.
#[test]
fn answers_cannot_be_guessed() {
    for topic in
        [Topic::Castling, Topic::EnPassant, Topic::Promotion, Topic::Check, Topic::MateOrStalemate]
    {
        let mut by_wording = BTreeMap::<String, Vec<usize>>::new();
        for step in of_topic(topic, 200) {
            let Task::Ask(question) = &step.task else { continue };
            let choices = question.choices(&step.game);
            let counts = by_wording
                .entry(say(&step.say.clone().then(step.more.clone())))
                .or_insert(vec![0; choices.len()]);
            counts[choices.iter().position(|choice| choice.is_right).unwrap()] += 1;
        }
        let mut checked = 0;
        for (wording, counts) in
            by_wording.iter().filter(|(_, counts)| counts.iter().sum::<usize>() >= 40)
        {
            let share = *counts.iter().max().unwrap() as f32 / counts.iter().sum::<usize>() as f32;
            assert!(share < 1.0 / counts.len() as f32 + 0.2, "{wording}: {counts:?}");
            checked += 1;
        }
        assert!(checked > 0 || matches!(topic, Topic::Check | Topic::Promotion), "{topic}");
    }
}

#[test]
fn twins_look_alike_and_only_one_is_legal() {
    use Skill::*;
    for skill in [
        CastleStillAllowed,
        EnPassantTooLate,
        EnPassantSingleStep,
        EnPassantPinned,
        PromotionBlocked,
        PinnedPieces,
    ] {
        let recipe = recipes::RECIPES.iter().find(|it| it.skills.contains(&skill)).unwrap();
        let (rng, difficulty) = (&mut Rng::with_seed(3), Difficulty::Medium);
        for variation in 0..20 {
            let (us, crowding) = (Color::ALL[variation % 2], difficulty);
            let mut brief = Brief { rng, skill, difficulty, crowding, us, variation };
            let twins =
                std::iter::repeat_with(|| (recipe.make)(&mut brief)).flatten().next().unwrap();
            let [one, other] =
                [0, 1].map(|index| twins[index].game.position().placement().occupied());
            assert!(
                is_legal(&twins[0]) != is_legal(&twins[1]) && (one ^ other).len() <= 6,
                "{skill:?}"
            );
        }
    }
}

/// The answer to "Is it legal?", where the step asks that.
fn is_legal(step: &Step) -> Option<bool> {
    let Task::Ask(Question::IsItLegal(attempt)) = step.task else { return None };
    Some(judge(&step.game, attempt).is_ok())
}

#[test]
fn one_answer_does_not_give_the_next_away() {
    let steps = drills(Subject::Skill(Skill::EnPassantTooLate), Difficulty::Medium, 200);
    let opposite = steps.windows(2).filter(|pair| is_legal(&pair[0]) != is_legal(&pair[1])).count();
    assert!((80..120).contains(&opposite), "{opposite}");
}

#[test]
fn a_special_move_that_is_asked_for_gives_nothing_away() {
    for topic in [Topic::Castling, Topic::EnPassant, Topic::Promotion] {
        for step in drills(Subject::Topic(topic), Difficulty::Hard, 60) {
            let before = *step.game.position();
            let is_sound = |&played: &Move| {
                let line = search(before, vec![played], LOOK).finish();
                Blunder::of(Ply { before, played }, &line, 2).is_none()
            };
            let answers = answers(&step);
            assert!(answers.is_empty() || answers.iter().any(is_sound), "{}", place(&step));
        }
    }
}

#[test]
fn no_sentence_of_a_drill_cites_a_move_number() {
    let cites =
        |text: &str| text.split("move ").skip(1).any(|rest| rest.starts_with(char::is_numeric));
    for step in [Topic::Castling, Topic::EnPassant].into_iter().flat_map(|it| of_topic(it, 40)) {
        for choice in 0..2 {
            let mut runner = Runner::new(step.clone());
            runner.input(Input::Choose(choice));
            let said = runner.feedback().map(|feedback| say(&feedback.body)).unwrap_or_default();
            assert!(!cites(&said), "{said}");
        }
    }
}

#[test]
fn some_mates_in_two_begin_quietly() {
    let steps = drills(Subject::Topic(Topic::MateInTwo), Difficulty::Hard, 12);
    let begins_quietly = |step: &&Step| {
        answers(step).iter().all(|&first| !step.game.position().after(first).is_check())
    };
    assert!((2..12).contains(&steps.iter().filter(begins_quietly).count()));
}

#[test]
fn the_pin_along_a_rank_is_kept_for_the_hard_drills() {
    let pinned = |difficulty| drills(Subject::Skill(Skill::EnPassantPinned), difficulty, 40);
    assert!(!pinned(Difficulty::Easy).iter().any(is_pinned_along_rank));
    assert!(pinned(Difficulty::Hard).iter().any(is_pinned_along_rank));
}

fn is_pinned_along_rank(step: &Step) -> bool {
    let Task::Ask(Question::IsItLegal(attempt)) = step.task else { return false };
    judge(&step.game, attempt).is_err_and(|why| {
        why.reason() == Reason::Pinned && why.squares()[0].rank() == attempt.from.rank()
    })
}

#[test]
fn the_special_cases_all_come_up() {
    let castling = of_topic(Topic::Castling, 100);
    let morals: Vec<String> =
        castling.iter().filter_map(|step| step.done.as_ref().map(say)).collect();
    for words in [
        "only the king has to be safe",
        "only the rook crosses",
        "The check is over",
        "the other rook",
    ] {
        assert!(morals.iter().any(|moral| moral.contains(words)), "{words}");
    }
    let en_passant = of_topic(Topic::EnPassant, 40);
    let is_only_move = |step: &Step| {
        matches!(step.game.position().legal_moves()[..], [Move { kind: MoveKind::EnPassant, .. }])
    };
    let mates =
        |step: &Step| answers(step).iter().any(|&m| step.game.position().after(m).is_checkmate());
    assert!(en_passant.iter().any(is_only_move) && en_passant.iter().any(mates));
    let promotion = of_topic(Topic::Promotion, 40);
    let only =
        |step: &Step, role| matches!(answers(step)[..], [only] if only.promotion() == Some(role));
    assert!(promotion.iter().any(|step| only(step, Role::Knight) && mates(step)));
    assert!(promotion.iter().any(|step| only(step, Role::Knight) && !mates(step)));
    assert!(promotion.iter().any(|step| only(step, Role::Rook)));
}

#[test]
fn a_mixture_names_no_theme_keeps_to_what_was_met_and_sometimes_has_nothing_to_win() {
    let steps = of_topic(Topic::Mixed, 20);
    let prompts = BTreeSet::from_iter(steps.iter().map(|step| say(&step.say)));
    let skills = BTreeSet::from_iter(steps.iter().map(|step| step.skill));
    assert!(prompts.len() <= 5 && skills.len() >= 12, "{prompts:?} {skills:?}");
    let is_calm =
        |step: &&Step| step.done.as_ref().is_some_and(|it| say(it).contains("nothing to win"));
    assert!((5..20).contains(&steps.iter().filter(is_calm).count()));
    for step in steps.iter().filter(is_calm) {
        assert_eq!(say(&step.say), "Find the best move.");
        assert!((1..step.game.position().legal_moves().len()).contains(&answers(step).len()));
    }
    let met = [Skill::RookMoves, Skill::Checkmate, Skill::FreeCaptures];
    let mut dealer = Dealer::new(Subject::Topic(Topic::Mixed), 3).unannounced(met.into());
    let dealt = BTreeSet::from_iter((0..12).filter_map(|_| dealer.deal(Difficulty::Easy).skill));
    assert_eq!(dealt, met.into());
}

#[test]
fn the_special_moves_come_together() {
    let skills =
        Vec::from_iter(of_topic(Topic::SpecialMoves, 20).into_iter().filter_map(|it| it.skill));
    assert!(
        [Skill::Castling, Skill::EnPassant, Skill::Promotion].iter().all(|it| skills.contains(it))
    );
    assert!(skills.iter().all(|it| it.area() == crate::skill::Area::SpecialMoves));
}

#[test]
fn a_right_answer_is_not_told_why_it_is_wrong() {
    for step in
        [Topic::NameTheSquare, Topic::ReadAndWrite].into_iter().flat_map(|it| of_topic(it, 6))
    {
        let Task::Ask(question) = &step.task else { continue };
        assert!(question.choices(&step.game).iter().all(|it| it.is_right == it.why.is_none()));
    }
}
