//! Tasks about claiming a draw and running out of time, held to the rules.

use super::fault::{Problem, english};
use super::format::{Reply, TimeResult};
use super::task::ensure;
use crate::lesson::{Choice, Question, Task};
use crate::rules::{Game, Position, Status};
use crate::search::Challenge;
use crate::words::{Message, msg};

pub fn may_claim(answer: Reply, game: &Game) -> Result<Task, Problem> {
    check_goes_on(game)?;
    let (truth, why) = match game.claims().first() {
        Some(claim) => (Reply::Yes, claim.message(game.position())),
        None => (Reply::No, no_claim(game)),
    };
    let can_with_a_move =
        game.position().legal_moves().into_iter().any(|played| game.claim_with(played).is_some());
    let fault = "a draw can be claimed here only together with a move, so neither answer is fair";
    ensure(truth == Reply::Yes || !can_with_a_move, fault, "use ClaimDraw, or change `moves`")?;
    ensure(
        answer == truth,
        english(&why),
        format!("write `MayClaim({truth:?})`, or change the position"),
    )?;
    Ok(either([msg!("answer-yes"), msg!("answer-no")], truth == Reply::Yes, why))
}

/// Speaks of whichever rule the step is about, since the other may not be taught yet.
fn no_claim(game: &Game) -> Message {
    const MOVES_WORTH_COUNTING: u32 = 20;
    let moves = |position: &Position| position.setup().quiet_plies / 2;
    match moves(game.start()) >= MOVES_WORTH_COUNTING {
        true => msg!("claim-too-few-moves", moves = moves(game.position())),
        false => msg!("claim-too-few-times", times = game.occurrences()),
    }
}

pub fn claim(game: &Game) -> Result<Task, Problem> {
    check_goes_on(game)?;
    let (claiming, others): (Vec<_>, Vec<_>) = game
        .position()
        .legal_moves()
        .into_iter()
        .partition(|&played| game.claim_with(played).is_some());
    ensure(
        !claiming.is_empty(),
        "no move allows a claim",
        "change `moves`, or the FEN's count of half-moves",
    )?;
    Ok(Task::Play(Challenge::avoiding(others, msg!("miss-no-claim"))))
}

/// The side to move has run out of time.
pub fn out_of_time(answer: TimeResult, game: &Game) -> Result<Task, Problem> {
    check_goes_on(game)?;
    let color = game.position().turn();
    let (truth, why) = match game.position().can_mate(!color) {
        true => (TimeResult::Loses, msg!("time-loses", color = color)),
        false => (TimeResult::Draws, msg!("time-draws", color = color)),
    };
    ensure(
        answer == truth,
        english(&why),
        format!("write `OutOfTime({truth:?})`, or change the position"),
    )?;
    Ok(either(
        [msg!("answer-time-loses", color = color), msg!("answer-time-draws")],
        truth == TimeResult::Loses,
        why,
    ))
}

fn check_goes_on(game: &Game) -> Result<(), Problem> {
    let goes_on = matches!(game.status(), Status::Playing | Status::Check)
        && game.position().placement().has_both_kings();
    ensure(goes_on, "this needs a game that is not over, with both kings", "change the position")
}

fn either([first, second]: [Message; 2], is_first_right: bool, why: Message) -> Task {
    let choice =
        |label, is_right: bool| Choice { label, is_right, why: (!is_right).then(|| why.clone()) };
    Task::Ask(Question::Choice(vec![
        choice(first, is_first_right),
        choice(second, !is_first_right),
    ]))
}
