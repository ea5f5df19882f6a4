use super::{Audience, Cue, MiniGame, Question};
use crate::board::{Look, Mark, Scene};
use crate::rules::{
    Attempt, BitBoard, Color, Game, Move, Piece, Placement, Ply, Position, Role, Square,
};
use crate::search::{Challenge, is_in_danger};
use crate::skill::Skill;
use crate::words::{Message, msg};

/// A titled series of steps.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lesson {
    pub id: String,
    pub title: Message,
    /// Its place among the user's lessons. Those without one come last.
    pub order: Option<usize>,
    pub summary: Option<Message>,
    pub icon: Piece,
    pub teaches: Vec<Skill>,
    /// Never empty.
    pub steps: Vec<Step>,
    pub games: Vec<MiniGame>,
    /// For the teacher.
    pub notes: Option<Message>,
    pub ask: Option<Ask>,
}

/// A question to ask a class, when the lesson is presented.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ask {
    pub question: Message,
    pub answer: Message,
    /// The index of the step whose board goes with it.
    pub step: usize,
}

/// One screen of a lesson, or one drill: a position, words, and a task.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// `lesson/step`. Progress is kept under it.
    pub id: String,
    pub say: Message,
    pub more: Option<Message>,
    pub hint: Option<Message>,
    /// Said once the task is done.
    pub done: Option<Message>,
    pub remarks: Vec<Remark>,
    /// Said of a wrong answer for which the rules give no reason.
    pub otherwise: Option<Message>,
    /// Its moves are played on screen before the learner's turn.
    pub game: Game,
    pub marks: Vec<Mark>,
    /// Drawn once the task is done.
    pub done_marks: Vec<Mark>,
    pub look: Look,
    pub task: Task,
    /// Present in a step for a child who cannot read.
    pub cue: Option<Cue>,
    /// The ghost hand does it first.
    pub is_demonstrated: bool,
    /// What a wrong answer counts against, unless a refusal names something else.
    pub skill: Option<Skill>,
    /// In a test: the id of the lesson to repeat after getting it wrong.
    pub tests: Option<String>,
    /// For the teacher.
    pub notes: Option<Message>,
}

/// The author's own words for some answers, wrong or right.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    pub answers: Vec<Answer>,
    pub text: Message,
}

/// A first move, or a square that is clicked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Move(Attempt),
    Square(Square),
}

/// What a step wants the learner to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Task {
    Tell,
    /// Moves to watch, each with the author's caption.
    Demo(Vec<(Move, Option<Message>)>),
    Play(Challenge),
    Click(Hunt),
    /// Pieces for the learner to put on these squares.
    Place(Placement),
    Ask(Question),
    /// The step's last move, to be typed in notation.
    Write(Ply),
}

/// A task of finding squares and clicking them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hunt {
    pub target: Target,
    pub need: Need,
}

/// How many of a target's squares must be found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    All,
    One,
}

/// The squares that are to be found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Squares(BitBoard),
    Light,
    Dark,
    /// Where the piece on this square may go.
    MovesOf(Square),
    /// The enemies that attack the piece on this square.
    AttackersOf(Square),
    /// The enemies that the piece on this square attacks.
    AttackedBy(Square),
    /// Either side's pieces that alone shield their king.
    Pinned,
    /// This side's pieces that are attacked by a lesser piece, or attacked and not protected.
    InDanger(Color),
}

impl Lesson {
    /// With no id. There must be a step.
    pub fn new(title: Message, steps: Vec<Step>) -> Self {
        let icon = Piece::new(Color::White, Role::Pawn);
        Self {
            id: String::new(),
            title,
            order: None,
            summary: None,
            icon,
            teaches: Vec::new(),
            steps,
            games: Vec::new(),
            notes: None,
            ask: None,
        }
    }

    /// A board to demonstrate on.
    pub fn of_position(position: Position) -> Self {
        let step =
            Step::new(Game::new(position), msg!("to-move", color = position.turn()), Task::Tell);
        Self::new(msg!("show-position"), vec![step])
    }

    /// Marks its texts as those that the locale files translate.
    pub(super) fn into_built_in(mut self) -> Self {
        let id = self.id.clone();
        for message in self.texts() {
            if let Message::Written(text) = message {
                *message = Message::Authored { lesson: id.clone(), text: std::mem::take(text) };
            }
        }
        self
    }

    /// All that its author wrote.
    pub(super) fn texts(&mut self) -> impl Iterator<Item = &mut Message> {
        let ask = self.ask.iter_mut().flat_map(|ask| [&mut ask.question, &mut ask.answer]);
        let games = self.games.iter_mut().flat_map(|game| [&mut game.title, &mut game.rules]);
        let steps = self.steps.iter_mut().flat_map(Step::texts);
        [&mut self.title]
            .into_iter()
            .chain(&mut self.summary)
            .chain(&mut self.notes)
            .chain(ask)
            .chain(steps)
            .chain(games)
    }

    pub fn audience(&self) -> Audience {
        if self.steps.iter().any(|step| step.cue.is_some()) {
            Audience::Young
        } else {
            Audience::Reader
        }
    }

    pub fn is_test(&self) -> bool {
        self.steps.iter().any(|step| step.tests.is_some())
    }

    /// The steps in which the learner must do something.
    pub fn exercises(&self) -> impl Iterator<Item = &Step> {
        self.steps.iter().filter(|step| step.is_exercise())
    }
}

impl Step {
    /// With no id, and nothing but its prompt. The side to move is at the bottom.
    pub fn new(game: Game, say: Message, task: Task) -> Self {
        Self {
            id: String::new(),
            say,
            more: None,
            hint: None,
            done: None,
            remarks: Vec::new(),
            otherwise: None,
            marks: Vec::new(),
            done_marks: Vec::new(),
            look: Look::from(game.position().turn()),
            game,
            task,
            cue: None,
            is_demonstrated: false,
            skill: None,
            tests: None,
            notes: None,
        }
    }

    pub(super) fn texts(&mut self) -> impl Iterator<Item = &mut Message> {
        let of_task: Vec<&mut Message> = match &mut self.task {
            Task::Demo(moves) => moves.iter_mut().flat_map(|(_, caption)| caption).collect(),
            Task::Ask(Question::Choice(choices)) => choices
                .iter_mut()
                .flat_map(|it| [&mut it.label].into_iter().chain(&mut it.why))
                .collect(),
            Task::Tell
            | Task::Play(_)
            | Task::Click(_)
            | Task::Place(_)
            | Task::Ask(_)
            | Task::Write(_) => Vec::new(),
        };
        let of_task = of_task.into_iter().chain(self.remarks.iter_mut().map(|it| &mut it.text));
        let others =
            [&mut self.more, &mut self.hint, &mut self.done, &mut self.otherwise, &mut self.notes];
        [&mut self.say].into_iter().chain(others.into_iter().flatten()).chain(of_task)
    }

    pub fn is_exercise(&self) -> bool {
        !matches!(self.task, Task::Tell | Task::Demo(_))
    }

    /// A picture of the step that costs no search.
    pub fn preview(&self) -> Scene {
        let position = *self.game.position();
        let stars = match &self.task {
            Task::Play(challenge) => challenge.start(position).stars,
            _ => BitBoard::EMPTY,
        };
        Scene { stars, ..Scene::of(&position) }
    }
}

impl Target {
    pub fn squares(self, position: &Position) -> BitBoard {
        let board = position.placement();
        match self {
            Self::Squares(squares) => squares,
            Self::Light => BitBoard::LIGHT_SQUARES,
            Self::Dark => BitBoard::DARK_SQUARES,
            Self::MovesOf(from) => position.destinations(from),
            Self::AttackedBy(square) => board.placed(square).map_or(BitBoard::EMPTY, |attacker| {
                attacker.attacks(board.occupied()) & board.side(!attacker.piece.color)
            }),
            Self::Pinned => board.pinned(Color::White) | board.pinned(Color::Black),
            Self::InDanger(color) => {
                let pieces = board.among(board.side(color) - board.role(Role::King));
                pieces.filter(|&it| is_in_danger(board, it)).map(|it| it.square).collect()
            }
            Self::AttackersOf(square) => {
                let defender = board.piece_on(square).map_or(position.turn(), |piece| piece.color);
                board.attackers(square, !defender)
            }
        }
    }
}
