//! A position with a solution becomes an exercise: a goal where one can be proved, and else its line.

use crate::lesson::draft::{StepDraft, TaskDraft};
use crate::rules::{Color, Move, Ply, Position, Square};
use crate::search::{Aim, material};
use crate::words::{Message, Words, msg};

/// In letters. A longer comment is no prompt, and goes below one.
const LONGEST_PROMPT: usize = 140;

/// What a file says of one puzzle, of whichever kind the file is.
#[derive(Clone)]
pub struct Puzzle {
    /// Its id, and what is said and drawn. It has no task yet.
    pub step: StepDraft,
    /// With the solver to move.
    pub position: Position,
    /// From the solver's first move to their last. Where the other side passes, it has theirs alone.
    pub line: Vec<Ply>,
    /// The solver's other right moves, anywhere in the line.
    pub others: Vec<Ply>,
    /// First moves that the author calls wrong.
    pub wrong: Vec<Move>,
    /// The number of moves in which the author says that there is a mate.
    pub mate_in: Option<usize>,
}

impl Puzzle {
    pub fn new(id: String, lead_in: Option<Ply>, position: Position, line: Vec<Ply>) -> Self {
        let board = lead_in.map_or(position, |it| it.before);
        let moves = lead_in.map(|it| it.san()).unwrap_or_default();
        let step = StepDraft { moves, ..StepDraft::new(id, "", board, TaskDraft::Tell) };
        Self { step, position, line, others: Vec::new(), wrong: Vec::new(), mate_in: None }
    }

    /// `None` where there is nothing to solve.
    pub async fn exercise(&self, words: &Words) -> Option<StepDraft> {
        let (task, goal) = self.task().await?;
        let mut step = StepDraft { task, ..self.step.clone() };
        let first_move = self.answers(&step).await;
        // The author's words may name the answer, also to somebody who has just missed it.
        for text in [&mut step.say, &mut step.more] {
            if self.is_given_away(text, &first_move) {
                step.notes = format!("{} {}", std::mem::take(text), step.notes);
            }
        }
        let is_right = |san: &str| first_move.iter().any(|it| it.san() == san);
        step.remarks.retain(|(san, text)| {
            !text.is_empty() && (is_right(san) || !self.is_given_away(text, &first_move))
        });
        // What the author said of a move holds only if the task judges it as they did.
        step.remarks.retain(|(san, _)| {
            !(is_right(san) && self.wrong.iter().any(|&it| self.first(it).san() == *san))
        });
        let goal = words.say(&goal);
        let (say, more) = match step.say.chars().count() {
            1..=LONGEST_PROMPT => (step.say.clone(), [goal, step.more.clone()]),
            _ => (goal, [step.say.clone(), step.more.clone()]),
        };
        Some(StepDraft { say, more: more.join(" "), ..step })
    }

    /// The position, with its solution played if there is one.
    pub fn demonstration(&self, words: &Words) -> StepDraft {
        let moves = Vec::from_iter(self.line.iter().map(|ply| (ply.san(), String::new())));
        let task = if moves.is_empty() { TaskDraft::Tell } else { TaskDraft::Demo(moves) };
        let say = words.say(&msg!("to-move", color = self.solver()));
        let more = format!("{} {}", self.step.say, self.step.more);
        StepDraft { say, more, task, remarks: Vec::new(), ..self.step.clone() }
    }

    fn solver(&self) -> Color {
        self.position.turn()
    }

    fn first(&self, played: Move) -> Ply {
        Ply { before: self.position, played }
    }

    fn own_moves(&self) -> impl Iterator<Item = &Ply> {
        self.line.iter().filter(|it| it.mover() == self.solver())
    }

    /// With a sentence that says what to do.
    async fn task(&self) -> Option<(TaskDraft, Message)> {
        let (color, moves) = (self.solver(), self.own_moves().count());
        let mates = self.line.last().is_some_and(|it| it.after().is_checkmate());
        let mate = |moves: usize| msg!("import-mate", color = color, moves = moves);
        let claimed = self.mate_in.or(self.line.is_empty().then_some(1));
        if let Some(within) = mates.then_some(moves).or(claimed)
            && let goal = TaskDraft::Play(vec![Aim::Checkmate], Some(within))
            && self.proved(&goal).await.is_some()
        {
            return Some((goal, mate(within)));
        }
        let task = match self.line[..] {
            [] => return None,
            [_, second, ..] if second.mover() == color => return Some(self.walk().await),
            [only] if self.is_won_as_well_by_any_gain(only).await => {
                return Some((
                    TaskDraft::Play(vec![Aim::WinMaterial], None),
                    msg!("import-win", color = color),
                ));
            }
            [only] => (
                TaskDraft::OneOf(written([&only].into_iter().chain(&self.others))),
                msg!("import-best-move", color = color),
            ),
            _ if mates => (self.follow(), mate(moves)),
            _ => (self.follow(), msg!("import-best-moves", color = color, moves = moves)),
        };
        self.proved(&task.0).await.map(|_| task)
    }

    /// Every right first move, if `check` would pass the task.
    async fn proved(&self, task: &TaskDraft) -> Option<Vec<Move>> {
        let bare = StepDraft::new("puzzle", "?", self.position, task.clone());
        bare.prove().await.ok().map(|(_, answers)| answers)
    }

    async fn answers(&self, step: &StepDraft) -> Vec<Ply> {
        match self.line.first() {
            Some(first) if !matches!(step.task, TaskDraft::Play(..)) => [first]
                .into_iter()
                .chain(&self.others)
                .filter(|it| it.before == self.position)
                .copied()
                .collect(),
            _ => self
                .proved(&step.task)
                .await
                .into_iter()
                .flatten()
                .map(|it| self.first(it))
                .collect(),
        }
    }

    /// So that the goal does not accept a knight where the author takes a queen.
    async fn is_won_as_well_by_any_gain(&self, only: Ply) -> bool {
        let gain = |played| material::exchange(&self.position, played);
        let is_as_good = |it: &Move| {
            self.others.contains(&self.first(*it))
                || (gain(*it) >= gain(only.played) && !self.wrong.contains(it))
        };
        gain(only.played) >= material::WORTH_WINNING
            && self.proved(&TaskDraft::Play(vec![Aim::WinMaterial], None)).await.is_some_and(
                |answers| {
                    [&only].into_iter().chain(&self.others).all(|it| answers.contains(&it.played))
                        && answers.iter().all(is_as_good)
                },
            )
    }

    fn follow(&self) -> TaskDraft {
        let with_others =
            |ply: &Ply| match written(self.others.iter().filter(|it| it.before == ply.before)) {
                others if others.is_empty() => ply.san(),
                others => format!("{} ({others})", ply.san()),
            };
        TaskDraft::Follow(Vec::from_iter(self.line.iter().map(with_others)).join(" "))
    }

    /// Where the other side never moves, any way to the same end will do.
    async fn walk(&self) -> (TaskDraft, Message) {
        let end = self.line.last().map_or(self.position, Ply::after);
        let all = TaskDraft::Play(vec![Aim::CaptureAll], None);
        if end.placement().side(!self.solver()).is_empty() && self.proved(&all).await.is_some() {
            return (all, msg!("objective-capture-all"));
        }
        let stops =
            self.line.iter().filter(|it| it.played.captured.is_some()).chain(self.line.last());
        let mut stars = Vec::<Square>::from_iter(stops.map(|it| it.played.to));
        stars.sort();
        stars.dedup();
        (TaskDraft::Stars(stars), msg!("import-stars"))
    }

    fn is_given_away(&self, text: &str, answers: &[Ply]) -> bool {
        let bare = |word: &str| word.trim_matches(|c: char| !c.is_alphanumeric()).to_owned();
        let mut is_after_a_number = false;
        text.split_whitespace().any(|word| {
            let (number, word) = word
                .trim_end_matches('.')
                .rsplit_once('.')
                .map_or((is_after_a_number, word), |it| (true, it.1));
            is_after_a_number =
                word.ends_with('.') && word.starts_with(|c: char| c.is_ascii_digit());
            // Without a move's number, `e4` is only a square.
            let word = bare(word);
            (number || word.len() > 2)
                && answers
                    .iter()
                    .any(|it| word == bare(&it.san()) || word == it.played.attempt().to_string())
        })
    }
}

fn written<'a>(plies: impl Iterator<Item = &'a Ply>) -> String {
    Vec::from_iter(plies.map(Ply::san)).join(" ")
}
