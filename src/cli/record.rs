//! An exercise and its answers, as `lessons --json` prints it.

use serde::Serialize;
use serde_json::{Value, json};

use crate::lesson::{Need, Question, Step, Task};
use crate::rules::{Game, judge};
use crate::search::{Challenge, Goal, Opponent, Outlook};
use crate::skill::Skill;
use crate::words::Words;

/// An exercise as `--json` prints it.
#[derive(Serialize)]
pub struct Record<'a> {
    id: &'a str,
    lesson: &'a str,
    goal: &'static str,
    prompt: String,
    skill: Option<Skill>,
    fen: String,
    moves: Vec<String>,
    /// The fields that go with the goal.
    #[serde(flatten)]
    details: Value,
}

impl<'a> Record<'a> {
    pub fn of(lesson: &'a str, step: &'a Step, words: &Words) -> Self {
        let (goal, details) = details(step, words);
        Self {
            id: &step.id,
            lesson,
            goal,
            prompt: words.say(&step.say.clone().then(step.more.clone())),
            skill: step.skill,
            fen: step.game.start().fen(),
            moves: strings(step.game.plies().iter().map(|ply| ply.played)),
            details,
        }
    }
}

pub fn strings(items: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}

fn details(step: &Step, words: &Words) -> (&'static str, Value) {
    let game = &step.game;
    match &step.task {
        Task::Tell | Task::Demo(_) => ("watch", json!({})),
        Task::Play(challenge) => play_details(challenge, game),
        Task::Click(hunt) => {
            let squares = strings(hunt.target.squares(game.position()));
            let need = if hunt.need == Need::All { "all" } else { "one" };
            ("click_squares", json!({"squares": squares, "need": need}))
        }
        Task::Write(ply) => ("write_the_move", json!({"san": ply.san()})),
        Task::Place(wanted) => {
            let pieces = wanted.all().map(|at| format!("{}{}", at.piece.letter(), at.square));
            ("place_pieces", json!({"pieces": strings(pieces)}))
        }
        Task::Ask(
            question @ (Question::Choice(_) | Question::WhichPiece(..) | Question::WhichBoard(_)),
        ) => ("multiple_choice", choices(question, game, words)),
        Task::Ask(question @ Question::WhichWing) => {
            ("which_castling", choices(question, game, words))
        }
        Task::Ask(question @ Question::WhyNot(attempt, _)) => {
            let mut details = choices(question, game, words);
            details["try"] = json!(attempt.to_string());
            details["reason"] = json!(judge(game, *attempt).err().map(|illegal| illegal.reason()));
            ("why_not", details)
        }
        Task::Ask(Question::IsItLegal(attempt)) => {
            let mut details = json!({"try": attempt.to_string(), "legal": true});
            if let Err(illegal) = judge(game, *attempt) {
                details["legal"] = json!(false);
                details["reason"] = json!(illegal.reason());
            }
            ("is_it_legal", details)
        }
        Task::Ask(Question::Status(_)) => ("name_the_status", json!({"status": game.status()})),
    }
}

fn choices(question: &Question, game: &Game, words: &Words) -> Value {
    let choices = question.choices(game);
    let labels = choices.iter().map(|choice| words.say(&choice.label));
    let right: Vec<_> = (0..choices.len()).filter(|&index| choices[index].is_right).collect();
    json!({"choices": strings(labels), "right": right})
}

fn play_details(challenge: &Challenge, game: &Game) -> (&'static str, Value) {
    let start = challenge.start(*game.position());

    let mut details = json!({
        "answers": strings(challenge.answers(*game.position())),
        "solution": strings(challenge.solution(start).unwrap_or_default()),
        "opponent": match challenge.opponent {
            Opponent::Best => "best",
            Opponent::Absent => "none",
            Opponent::Scripted(_) => "scripted",
        },
    });
    if let Outlook::Solvable { moves, .. } = challenge.outlook(start) {
        details["par"] = json!(moves);
    }
    if let Some(limit) = challenge.within {
        details["within"] = json!(limit);
    }
    match &challenge.goal {
        Goal::Stars(stars) => {
            details["stars"] = json!(strings(*stars));
            ("stars", details)
        }
        Goal::Avoid(_) => ("choose_move", details),
        Goal::Line(_) => ("follow_line", details),
        Goal::Aims(first, others) => {
            let (name, asks_more) = first.name();
            if asks_more || !others.is_empty() {
                details["narrowed"] = json!(true);
            }
            (name, details)
        }
    }
}
