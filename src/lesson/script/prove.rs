//! The part of checking a step that needs search.

use super::fault::Problem;
use crate::lesson::{Step, Task};
use crate::pausing::pause;
use crate::rules::{Move, Position, san};
use crate::search::{Aim, Challenge, Opponent, Outlook, Response, Situation};

/// Every right first move, if the step is one to play and is sound.
pub async fn answers(step: &Step) -> Result<Vec<Move>, Problem> {
    let Task::Play(challenge) = &step.task else { return Ok(Vec::new()) };
    let start = challenge.start(*step.game.position());
    prove(challenge, start).await.map_err(|problem| problem.near("task"))
}

async fn prove(challenge: &Challenge, start: Situation) -> Result<Vec<Move>, Problem> {
    let position = start.position;
    if let Some(fact) = already_over(challenge, &position) {
        return Err(Problem::new(
            fact,
            "start from an earlier position, or check whose turn it is",
        ));
    }
    if let Opponent::Scripted(line) = &challenge.opponent {
        follow_script(challenge, start, line)?;
    }
    let par = match challenge.outlook(start) {
        Outlook::Solvable { moves, .. } => moves,
        Outlook::Unknown => return Err(not_proved("whether the goal can be reached")),
        Outlook::Hopeless => {
            let limit = challenge.within.map_or(String::new(), |moves| format!(" by move {moves}"));
            let remedy = "change the position or the goal, or allow more moves with `within`";
            return Err(Problem::new(
                format!("{:?} cannot reach the goal{limit}", position.turn()),
                remedy,
            ));
        }
    };
    let is_generous = challenge.opponent == Opponent::Absent
        || challenge.endgame(start).is_some()
        || challenge.pawn_ending(start).is_some();
    if !is_generous && challenge.within.is_some_and(|limit| par < limit) {
        let text = format!("the goal can be reached by move {par}, sooner than this step expects");
        return Err(Problem::new(text, "lower `within`, or change the position").warning());
    }
    let mut answers = Vec::new();
    for played in position.legal_moves() {
        pause().await;
        match challenge.respond(start, played) {
            // A dead end must be noticed at once, whichever move the learner tries.
            Response::GoesOn { outlook: Outlook::Unknown, .. } => {
                return Err(not_proved(&format!("whether {} spoils it", san(&position, played))));
            }
            Response::GoesOn { .. } | Response::Solved => answers.push(played),
            Response::Fails { .. } => {}
        }
    }
    Ok(answers)
}

fn already_over(challenge: &Challenge, position: &Position) -> Option<&'static str> {
    let has_no_enemy = position.placement().side(!position.turn()).is_empty();
    if position.is_checkmate() {
        Some("it is already checkmate")
    } else if position.is_stalemate() {
        Some("the side to move has no legal move")
    } else if has_no_enemy && challenge.goal.aims().any(|aim| aim == Aim::CaptureAll) {
        Some("this is already solved: there is nothing to capture")
    } else {
        None
    }
}

fn follow_script(
    challenge: &Challenge,
    mut situation: Situation,
    line: &[Move],
) -> Result<(), Problem> {
    for turn in line.chunks(2) {
        let name = san(&situation.position, turn[0]);
        let fault = match (challenge.respond(situation, turn[0]), turn.len()) {
            (Response::Solved, 1) => return Ok(()),
            (Response::GoesOn { next, .. }, 2) => {
                situation = next;
                continue;
            }
            (Response::Solved, _) => {
                format!("the script goes on after {name}, which reaches the goal")
            }
            _ => format!("the script does not reach the goal with {name}"),
        };
        return Err(Problem::new(fault, "end the script with the move that reaches the goal"));
    }
    Ok(())
}

fn not_proved(what: &str) -> Problem {
    let remedy = "use fewer pieces or stars, or fewer moves in `within`";
    Problem::new(format!("not proved: the search ran out before it knew {what}"), remedy).warning()
}
