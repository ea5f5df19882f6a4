//! What a learner must have been taught to make sense of a step or a game.

use super::fault::english;
use crate::lesson::{MiniGame, Step, Task};
use crate::rules::{BitBoard, Move, MoveKind, Placement, Role, Square};
use crate::search::{Aim, Challenge, Opponent, Victory};
use crate::skill::Skill;
use crate::words::Message;

/// A skill, and how it is used, as in "it says \"rank\"".
pub type Need = (Skill, String);

/// The English words that each skill brings in.
const TERMS: [(Skill, &[&str]); 11] = [
    (Skill::SquareNames, &["rank", "ranks", "file", "files"]),
    (Skill::Check, &["check", "checks"]),
    (Skill::Checkmate, &["checkmate", "checkmated", "mate", "mated"]),
    (Skill::Stalemate, &["stalemate"]),
    (Skill::Castling, &["castle", "castles", "castled", "castling"]),
    (Skill::EnPassant, &["passant"]),
    (Skill::Promotion, &["promote", "promotes", "promoted", "promotion"]),
    (Skill::PinnedPieces, &["pin", "pins", "pinned"]),
    (Skill::Forks, &["fork", "forks", "forked"]),
    (Skill::PinsAndSkewers, &["skewer", "skewers"]),
    (Skill::PawnEndings, &["opposition"]),
];

pub fn of_step(step: &Step) -> Vec<Need> {
    let position = step.game.position();
    let mut needs = Vec::from_iter(step.game.plies().iter().map(|ply| of_move(ply.played)));
    needs.extend(step.skill.filter(|_| step.is_exercise()).map(|it| (it, "is on it".to_owned())));
    needs.extend(position.is_check().then(|| (Skill::Check, "starts in check".to_owned())));
    match &step.task {
        Task::Demo(moves) => needs.extend(moves.iter().map(|&(played, _)| of_move(played))),
        Task::Play(challenge) => needs.extend(of_challenge(challenge, step)),
        Task::Ask(question) => {
            let asked = question.attempts(&step.game).into_iter().map(|it| it.from);
            needs.extend(of_pieces(position.placement(), asked.collect()));
        }
        Task::Write(_) => needs.push((Skill::Notation, "asks for a written move".to_owned())),
        Task::Tell | Task::Click(_) | Task::Place(_) => {}
    }
    let mut step = step.clone();
    step.notes = None;
    needs.extend(step.texts().flat_map(|text| of_text(text)));
    needs
}

pub fn of_mini_game(game: &MiniGame) -> Vec<Need> {
    let board = game.start.placement();
    let aims = game.victory.white.iter().chain(&game.victory.black);
    // To reach the far side, or to leave the other side stuck, takes no rule of chess.
    let aims = aims.copied().filter(|aim| !matches!(aim, Aim::Promote | Aim::Stalemate));
    let mate = (game.victory == Victory::default()).then_some(Aim::Checkmate);
    let aims = aims.chain(mate).filter_map(of_aim);
    of_pieces(board, board.occupied()).chain(aims).chain(of_text(&game.rules)).collect()
}

pub fn of_whole_game() -> Vec<Need> {
    let rules = [Skill::EscapingCheck, Skill::Checkmate, Skill::Stalemate, Skill::Promotion];
    let all = Role::ALL.map(Skill::moving).into_iter().chain(rules);
    all.map(|skill| (skill, "is a whole game".to_owned())).collect()
}

fn of_challenge(challenge: &Challenge, step: &Step) -> Vec<Need> {
    let position = *step.game.position();
    let (board, wants) = (position.placement(), |aim| challenge.goal.aims().any(|it| it == aim));
    let minds_theirs = challenge.opponent != Opponent::Absent || wants(Aim::Safely);
    // A piece of one's own that cannot move is only in the way.
    let movers = if minds_theirs {
        board.occupied()
    } else {
        position.legal_moves().iter().map(|it| it.from).collect()
    };
    let is_mate_in_two = wants(Aim::Checkmate)
        && challenge.within == Some(2)
        && challenge.opponent == Opponent::Best
        && challenge.method(challenge.start(position)).is_none();
    let mate = is_mate_in_two.then(|| (Skill::MateInTwo, "asks for one".to_owned()));
    of_pieces(board, movers).chain(challenge.goal.aims().filter_map(of_aim)).chain(mate).collect()
}

fn of_pieces(board: &Placement, squares: BitBoard) -> impl Iterator<Item = Need> + use<> {
    board.among(squares).map(|at| (Skill::moving(at.piece.role), "has such a piece".to_owned()))
}

fn of_aim(aim: Aim) -> Option<Need> {
    let skill =
        if aim == Aim::Checkmate { Some(Skill::Checkmate) } else { super::skill::of_aim(aim) };
    // To lose nothing, or to develop, is explained by the step that asks for it.
    let is_a_rule = |skill: &Skill| !matches!(skill, Skill::SavingPieces | Skill::Opening);
    Some((skill.filter(is_a_rule)?, format!("has the goal {aim:?}")))
}

fn of_move(played: Move) -> Need {
    let skill = match played.kind {
        MoveKind::Castle(_) => Skill::Castling,
        MoveKind::EnPassant => Skill::EnPassant,
        MoveKind::Promotion(_) => Skill::Promotion,
        MoveKind::Plain => Skill::moving(played.role),
    };
    (skill, "shows such a move".to_owned())
}

fn of_text(text: &Message) -> Vec<Need> {
    let need = |word: &str| {
        let term = TERMS.iter().find(|(_, words)| words.contains(&word)).map(|it| it.0);
        let skill = term.or(word.parse::<Square>().ok().map(|_| Skill::SquareNames))?;
        Some((skill, format!("says \"{word}\"")))
    };
    english(text).to_lowercase().split(|it: char| !it.is_alphanumeric()).filter_map(need).collect()
}
