//! Turns a task as written into a [`Task`], holding the author's answers to the rules.

use super::fault::{Problem, english};
use super::format::{ChoiceScript, Legality, OpponentScript, TargetScript, TaskScript};
use super::step::{check_is_mover, legal_move, play_line, required_text, written};
use super::{board, draws, young};
use crate::lesson::question::Choice;
use crate::lesson::{Hunt, Need, Question, Target, Task};
use crate::rules::{
    Game, Move, Placement, Ply, Reason, Status, judge, read_attempt, read_move, split_moves,
};
use crate::search::{Aim, Challenge, Goal, Opponent, PawnEnding};
use crate::words::{Message, msg};

const MAX_WITHIN: usize = 100;
const MAX_CHOICES: usize = 6;

pub fn build(script: Option<&TaskScript>, game: &Game) -> Result<Task, Problem> {
    let Some(script) = script else { return Ok(Task::Tell) };
    match script {
        TaskScript::Demo(moves) => demo(moves, game.clone()),
        TaskScript::Stars(list) => stars(list),
        TaskScript::Play { goal, and, within, opponent } => {
            play(Goal::Aims(*goal, and.clone()), *within, opponent.as_ref(), game)
        }
        TaskScript::ClickAll(target) => click(target, Need::All, game),
        TaskScript::ClickOne(target) => click(target, Need::One, game),
        TaskScript::Place { white, black } => place(board::pieces(white, black)?, game),
        TaskScript::Choose(choices) => choose(choices, |label| required_text("Choose", label)),
        TaskScript::IsItLegal { attempt, answer } => is_it_legal(attempt, *answer, game),
        TaskScript::NameTheStatus { answer, options } => name_the_status(*answer, options, game),
        TaskScript::Follow(line) => follow(line, game),
        TaskScript::OneOf(moves) => one_of(moves, game),
        TaskScript::NameTheMove(choices) => name_the_move(choices, game),
        TaskScript::WriteTheMove => Ok(Task::Write(last_move(game)?)),
        TaskScript::MayClaim(answer) => draws::may_claim(*answer, game),
        TaskScript::WhichPiece { on, answer, options } => {
            young::which_piece(on, *answer, options, game)
        }
        TaskScript::WhichBoard(boards) => young::which_board(boards, game),
        TaskScript::ClaimDraw => draws::claim(game),
        TaskScript::OutOfTime(answer) => draws::out_of_time(*answer, game),
    }
}

pub fn ensure(
    holds: bool,
    text: impl Into<String>,
    remedy: impl Into<String>,
) -> Result<(), Problem> {
    if holds { Ok(()) } else { Err(Problem::new(text, remedy)) }
}

fn demo(script: &[(String, String)], mut game: Game) -> Result<Task, Problem> {
    ensure(!script.is_empty(), "the demonstration has no moves", "add one, or remove the task")?;
    let mut moves = Vec::new();
    for (text, caption) in script {
        // On a teaching board, one side may move several times running.
        if !game.position().placement().has_both_kings() && read_move(&game, text).is_err() {
            let mut passed = game.clone();
            passed.pass();
            let position = game.position();
            if read_move(&passed, text).is_ok()
                || position.placement().side(position.turn()).is_empty()
            {
                game = passed;
            }
        }
        let played = legal_move(&game, text).map_err(|problem| problem.near(text))?;
        game.play(played);
        moves.push((played, written(caption)));
    }
    Ok(Task::Demo(moves))
}

fn stars(list: &str) -> Result<Task, Problem> {
    let stars = board::squares(list)?;
    ensure(!stars.is_empty(), "there are no stars", "list their squares, such as \"a5 d5\"")?;
    Ok(Task::Play(Challenge { goal: Goal::Stars(stars), within: None, opponent: Opponent::Absent }))
}

fn play(
    goal: Goal,
    within: Option<usize>,
    opponent: Option<&OpponentScript>,
    game: &Game,
) -> Result<Task, Problem> {
    let is_in_range = within.is_none_or(|moves| (1..=MAX_WITHIN).contains(&moves));
    ensure(is_in_range, "`within` is out of range", format!("allow 1 to {MAX_WITHIN} moves"))?;
    let opponent = match opponent {
        Some(OpponentScript::Scripted(line)) => {
            let mut model = game.clone();
            play_line(&mut model, line)?;
            let plies = &model.plies()[game.plies().len()..];
            let remedy = "write both sides' moves, starting and ending with the learner's";
            ensure(plies.len() % 2 == 1, "the script must end with the learner's move", remedy)?;
            Opponent::Scripted(plies.iter().map(|ply| ply.played).collect())
        }
        Some(OpponentScript::Best) => Opponent::Best,
        None if game.position().placement().has_both_kings() => Opponent::Best,
        Some(OpponentScript::Absent) | None => Opponent::Absent,
    };
    let usual = match &opponent {
        Opponent::Scripted(line) => Some(line.len().div_ceil(2)),
        Opponent::Absent if goal.aims().any(|aim| aim == Aim::CaptureAll) => None,
        _ => Some(1),
    };
    let within = within.or(usual);
    ensure(
        within == Some(1) || goal.aims().all(|aim| aim.least_gain().is_none()),
        "WinMaterial and LoseNothing judge a single move",
        "remove `within` and `opponent`",
    )?;
    let needs_the_table = goal.aims().any(|aim| matches!(aim, Aim::KeepTheWin | Aim::HoldTheDraw));
    ensure(
        !needs_the_table || PawnEnding::of(game.position()).is_some(),
        "KeepTheWin and HoldTheDraw judge only a king and a pawn against a king",
        "remove the other pieces, or choose another goal",
    )?;
    Ok(Task::Play(Challenge { goal, within, opponent }))
}

/// Moves in brackets are as good as the learner's move before them.
fn follow(script: &str, game: &Game) -> Result<Task, Problem> {
    let (mut line, mut others) = (String::new(), Vec::new());
    for (index, part) in script.split(" (").enumerate() {
        let (bracketed, moves) = part.split_once(')').filter(|_| index > 0).unwrap_or(("", part));
        for text in split_moves(bracketed) {
            let mut model = game.clone();
            play_line(&mut model, &line)?;
            let last = model.plies()[game.plies().len()..]
                .last()
                .filter(|it| it.mover() == game.position().turn());
            let misplaced = || {
                Problem::new(
                    "these brackets follow no move of the learner's",
                    "write \"e4 (d4) e5 Nf3\"",
                )
                .near(text)
            };
            let before = last.ok_or_else(misplaced)?.before;
            others.push(Ply {
                before,
                played: legal_move(&Game::new(before), text).map_err(|it| it.near(text))?,
            });
        }
        line += moves;
    }
    play(Goal::Line(others), None, Some(&OpponentScript::Scripted(line)), game)
}

fn one_of(list: &str, game: &Game) -> Result<Task, Problem> {
    let right =
        split_moves(list).map(|text| legal_move(game, text)).collect::<Result<Vec<_>, _>>()?;
    let position = game.position();
    let is_wrong =
        |played: &Move| !right.contains(played) && !position.after(*played).is_checkmate();
    let challenge = Challenge::avoiding(
        position.legal_moves().into_iter().filter(is_wrong),
        msg!("miss-other"),
    );
    Ok(Task::Play(challenge))
}

fn click(script: &TargetScript, need: Need, game: &Game) -> Result<Task, Problem> {
    let target = match script {
        TargetScript::Squares(list) => Target::Squares(board::squares(list)?),
        TargetScript::Light => Target::Light,
        TargetScript::Dark => Target::Dark,
        TargetScript::Pinned => Target::Pinned,
        TargetScript::InDanger(side) => Target::InDanger((*side).into()),
        TargetScript::AttackedBy(square) => Target::AttackedBy(board::square(square)?),
        TargetScript::AttackersOf(square) => Target::AttackersOf(board::square(square)?),
        TargetScript::MovesOf(square) => {
            let from = board::square(square)?;
            check_is_mover(game.position(), from)?;
            Target::MovesOf(from)
        }
    };
    let exists = !target.squares(game.position()).is_empty();
    ensure(exists, "there is no square to click", "change the position or the target")?;
    Ok(Task::Click(Hunt { target, need }))
}

fn place(wanted: Placement, game: &Game) -> Result<Task, Problem> {
    ensure(
        !wanted.occupied().is_empty(),
        "there is nothing to place",
        "list pieces, such as white: \"Ra1\"",
    )?;
    match (wanted.occupied() & game.position().placement().occupied()).next_square() {
        Some(square) => Err(Problem::new(
            format!("a piece already stands on {square}"),
            "leave the pieces that the learner places out of `board`",
        )),
        None => Ok(Task::Place(wanted)),
    }
}

fn choose(
    script: &[ChoiceScript],
    read_label: fn(&str) -> Result<Message, Problem>,
) -> Result<Task, Problem> {
    let choice = |script: &ChoiceScript| {
        let (label, is_right, why) = match script {
            ChoiceScript::Right(label) => (label, true, None),
            ChoiceScript::Wrong(label, why) => (label, false, written(why)),
        };
        Ok(Choice { label: read_label(label)?, is_right, why })
    };
    let choices = script.iter().map(choice).collect::<Result<Vec<_>, Problem>>()?;
    let has = |is_right| choices.iter().any(|choice| choice.is_right == is_right);
    ensure(
        has(true) && has(false),
        "a question needs a right and a wrong answer",
        "add what is missing",
    )?;
    ensure(
        choices.len() <= MAX_CHOICES,
        "there are too many answers",
        format!("offer at most {MAX_CHOICES}"),
    )?;
    let is_repeated = |a: &Choice| choices.iter().filter(|b| a.label == b.label).count() > 1;
    ensure(!choices.iter().any(is_repeated), "two answers read the same", "reword or remove one")?;
    Ok(Task::Ask(Question::Choice(choices)))
}

fn last_move(game: &Game) -> Result<Ply, Problem> {
    let no_move = || Problem::new("there is no move to name", "put it last in `moves`");
    game.plies().last().copied().ok_or_else(no_move)
}

fn name_the_move(script: &[ChoiceScript], game: &Game) -> Result<Task, Problem> {
    let truth = last_move(game)?.san();
    for choice in script {
        let is_true = match choice {
            ChoiceScript::Right(label) => label.trim() == truth,
            ChoiceScript::Wrong(label, _) => label.trim() != truth,
        };
        ensure(
            is_true,
            format!("the move is written {truth}"),
            format!("make \"{truth}\" the one right answer"),
        )?;
    }
    choose(script, |label| {
        required_text("NameTheMove", label).map(|_| Message::Notation(label.trim().to_owned()))
    })
}

fn is_it_legal(text: &str, answer: Legality, game: &Game) -> Result<Task, Problem> {
    let attempt = read_attempt(game, text).map_err(|illegal| {
        let fault =
            format!("\"{text}\" names no move to ask about: {}", english(&illegal.message()));
        Problem::new(fault, "write its two squares, such as e1g1").near(text)
    })?;
    let (fault, remedy) = match judge(game, attempt) {
        Err(illegal) if illegal.reason() == Reason::PromotionPieceNeeded => {
            (format!("\"{text}\" is a promotion with no piece"), format!("write \"{attempt}q\""))
        }
        Ok(_) if answer != Legality::Yes => {
            (format!("\"{text}\" is legal"), "write `answer: Yes`".to_owned())
        }
        Err(illegal) if answer != Legality::No(illegal.reason()) => (
            format!("the rules say of \"{text}\": {}", english(&illegal.message())),
            format!(
                "write `answer: No({})`",
                ron::to_string(&illegal.reason()).unwrap_or_default()
            ),
        ),
        _ => return Ok(Task::Ask(Question::IsItLegal(attempt))),
    };
    Err(Problem::new(fault, format!("{remedy}, or change the position")))
}

fn name_the_status(
    answer: Status,
    options: &Option<Vec<Status>>,
    game: &Game,
) -> Result<Task, Problem> {
    let truth = game.status();
    let fault = format!("the answer is {truth:?}: {}", english(&truth.message(game.position())));
    ensure(answer == truth, fault, format!("write `answer: {truth:?}`, or change the position"))?;
    let usual = [Status::Check, Status::Checkmate, Status::Stalemate, Status::Playing];
    let options = options.clone().unwrap_or(usual.into());
    let is_once = |a: &Status| options.iter().filter(|b| a == *b).count() == 1;
    let is_fair = options.len() > 1 && options.contains(&answer) && options.iter().all(is_once);
    ensure(
        is_fair,
        "the options do not fit",
        "list the answer and at least one other in `options`, each once",
    )?;
    Ok(Task::Ask(Question::Status(options)))
}
