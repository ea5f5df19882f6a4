//! Goals as pictures, for a child who cannot read.

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::{Question, Step, Task};
use crate::board::{Mark, Sign, Tone};
use crate::rules::{BitBoard, Color, Piece, Placement, Position, Rank, Role, Square, Wing};
use crate::search::{Aim, Challenge, Goal};
use crate::words::{Message, msg};

/// Whom a path, a lesson or a screen is made for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Audience {
    #[default]
    Reader,
    /// A child who cannot read.
    Young,
}

/// A goal that can be told by a picture alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Cue {
    Stars,
    /// Stars for a king, past guarded squares.
    Maze,
    /// Any piece, or else one of this kind.
    Capture(Option<Role>),
    EnPassant,
    Check,
    Escape,
    Checkmate,
    Stalemate,
    Promote,
    /// On either wing, or else on this one.
    Castle(Option<Wing>),
    Place,
    IsItLegal,
    Status,
    WhichPiece,
    WhichBoard,
}

/// One square of a picture beside the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub piece: Option<Piece>,
    pub sign: Option<Sign>,
}

impl Cell {
    pub const fn of(piece: Piece) -> Self {
        Self { piece: Some(piece), sign: None }
    }

    pub const fn with(self, sign: Sign) -> Self {
        Self { sign: Some(sign), ..self }
    }

    const fn bare(sign: Sign) -> Self {
        Self { piece: None, sign: Some(sign) }
    }
}

impl Cue {
    /// `None` where it takes words to tell the step's task.
    pub fn of(step: &Step) -> Option<Self> {
        match &step.task {
            Task::Play(challenge) => Self::of_challenge(challenge, step.game.position()),
            Task::Place(_) => Some(Self::Place),
            Task::Ask(Question::IsItLegal(_)) => Some(Self::IsItLegal),
            Task::Ask(Question::WhichPiece(..)) => Some(Self::WhichPiece),
            Task::Ask(Question::WhichBoard(_)) => Some(Self::WhichBoard),
            Task::Ask(question @ Question::Status(_)) => {
                question.pictures(&step.game).map(|_| Self::Status)
            }
            Task::Ask(Question::Choice(_) | Question::WhyNot(..) | Question::WhichWing)
            | Task::Tell
            | Task::Demo(_)
            | Task::Click(_)
            | Task::Write(_) => None,
        }
    }

    pub fn of_aim(aim: Aim) -> Option<Self> {
        Some(match aim {
            Aim::MoveTo(_) => Self::Stars,
            Aim::Capture | Aim::CaptureAll => Self::Capture(None),
            Aim::CaptureThe(role) => Self::Capture(Some(role)),
            Aim::EnPassant => Self::EnPassant,
            Aim::Check => Self::Check,
            Aim::EscapeCheck => Self::Escape,
            Aim::Checkmate => Self::Checkmate,
            Aim::Stalemate => Self::Stalemate,
            Aim::Promote => Self::Promote,
            Aim::Castle => Self::Castle(None),
            Aim::Kingside => Self::Castle(Some(Wing::Kingside)),
            Aim::Queenside => Self::Castle(Some(Wing::Queenside)),
            _ => return None,
        })
    }

    /// No picture tells of a second condition, or of a limit that a child could overrun unawares.
    fn of_challenge(challenge: &Challenge, position: &Position) -> Option<Self> {
        let (board, us) = (position.placement(), position.turn());
        let is_maze = board.king(us).is_some_and(|king| board.side(us) == king.bitboard())
            && !board.side(!us).is_empty();
        match (&challenge.goal, challenge.within) {
            (Goal::Stars(_), None) => Some(if is_maze { Self::Maze } else { Self::Stars }),
            (Goal::Aims(Aim::MoveTo(_), _), _) => None,
            (Goal::Aims(aim @ Aim::Promote, others), _)
            | (Goal::Aims(aim, others), None | Some(1))
                if others.is_empty() =>
            {
                Self::of_aim(*aim)
            }
            _ => None,
        }
    }

    /// The same for every step of its kind.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// One short sentence.
    pub fn prompt(self) -> Message {
        msg!("young-prompt", cue = self.name())
    }

    /// The picture beside the board: its squares, each leading to the next. `board` is the one
    /// that the task starts from, and `held` the piece that the task is about, if it names one.
    pub fn picture(self, board: &Placement, us: Color, held: Option<Piece>) -> Vec<Cell> {
        let [ours, theirs] = [us, !us].map(|color| move |role| Cell::of(Piece::new(color, role)));
        let mover = only_role(board, us).map(ours);
        let (first, last) = match self {
            // Pawns beside another piece are a wall.
            Self::Stars | Self::Maze => {
                let mut without_walls = *board;
                board.pieces(us, Role::Pawn).into_iter().for_each(|it| without_walls.clear(it));
                (mover.or(only_role(&without_walls, us).map(ours)), Cell::bare(Sign::Star))
            }
            Self::Capture(role) => {
                let greatest = board.among(prey(board, us, role)).map(|it| it.piece.role).max();
                (mover, theirs(greatest.unwrap_or(Role::Pawn)).with(Sign::Target))
            }
            Self::EnPassant => (Some(ours(Role::Pawn)), theirs(Role::Pawn).with(Sign::Target)),
            Self::Check => {
                (mover.or(Some(theirs(Role::King))), theirs(Role::King).with(Sign::Bolt))
            }
            Self::Checkmate => (Some(theirs(Role::King)), theirs(Role::King).with(Sign::Cage)),
            Self::Stalemate => (Some(theirs(Role::King)), theirs(Role::King).with(Sign::Sleep)),
            Self::Escape => {
                (Some(ours(Role::King).with(Sign::Bolt)), ours(Role::King).with(Sign::Lifebuoy))
            }
            Self::Promote => (Some(ours(Role::Pawn)), Cell::bare(Sign::Crown)),
            Self::Castle(_) => (Some(ours(Role::King)), Cell::bare(Sign::Castle)),
            Self::Place => (held.map(Cell::of), Cell::bare(Sign::Slot)),
            Self::IsItLegal => (held.map(Cell::of), Cell::bare(Sign::Question)),
            Self::Status => (None, ours(Role::King).with(Sign::Question)),
            Self::WhichPiece | Self::WhichBoard => (None, Cell::bare(Sign::Question)),
        };
        first.into_iter().chain([last]).collect()
    }

    /// What has become of a king, once the goal is met.
    pub fn result(self, board: &Placement, us: Color) -> Option<Mark> {
        let king = board.king(if self == Self::Escape { us } else { !us })?;
        Some(Mark::Sign(king, self.fate()?))
    }

    fn fate(self) -> Option<Sign> {
        match self {
            Self::Check => Some(Sign::Bolt),
            Self::Checkmate => Some(Sign::Cage),
            Self::Stalemate => Some(Sign::Sleep),
            Self::Escape => Some(Sign::Lifebuoy),
            _ => None,
        }
    }

    /// The goal on the board, as far as the pieces tell it. Stars are part of the scene already.
    pub fn marks(self, board: &Placement, us: Color) -> Vec<Mark> {
        let on = |squares: BitBoard, sign| {
            Vec::from_iter(squares.into_iter().map(|it| Mark::Sign(it, sign)))
        };
        let our_king = board.pieces(us, Role::King);
        match self {
            Self::Capture(role) => on(prey(board, us, role), Sign::Target),
            Self::Check | Self::Checkmate | Self::Stalemate => Vec::from_iter(
                board.king(!us).zip(self.fate()).map(|(king, sign)| Mark::Wish(king, sign)),
            ),
            Self::Status => on(our_king, Sign::Question),
            Self::Escape => {
                let checks = board
                    .checkers(us)
                    .into_iter()
                    .filter_map(|it| Some(Mark::Arrow(it, board.king(us)?, Tone::Danger)));
                let is_check = !board.checkers(us).is_empty();
                checks.chain(on(our_king, Sign::Bolt)).filter(|_| is_check).collect()
            }
            Self::Promote => on(crowning_squares(board, us), Sign::Crown),
            Self::Castle(wanted) => {
                let wings =
                    Wing::ALL.into_iter().filter(|&wing| wanted.is_none_or(|it| it == wing));
                let has_rook =
                    |wing: &Wing| board.pieces(us, Role::Rook).has(wing.castling(us).rook_from);
                let landings: BitBoard =
                    wings.filter(has_rook).map(|wing| wing.castling(us).king_to).collect();
                on(landings - board.occupied(), Sign::Castle)
            }
            Self::Stars
            | Self::Maze
            | Self::EnPassant
            | Self::Place
            | Self::IsItLegal
            | Self::WhichPiece
            | Self::WhichBoard => Vec::new(),
        }
    }
}

impl Step {
    /// The goal on a board that has come about in this step. With dots, it also shows the way.
    pub(super) fn goal_marks(&self, board: &Placement) -> Vec<Mark> {
        let Some(cue) = self.cue else { return Vec::new() };
        let (start, shows_the_way) = (self.game.position(), self.look.dots);
        let (us, mut marks) = (start.turn(), cue.marks(board, start.turn()));
        match (cue, &self.task) {
            (Cue::Maze, _) if shows_the_way => {
                let others = board.occupied() - board.side(us);
                let is_guarded = |it: &Square| !board.attackers_past(*it, !us, others).is_empty();
                marks.extend((!board.occupied()).into_iter().filter(is_guarded).map(Mark::Cross));
            }
            (Cue::EnPassant, _) => {
                let passed = start
                    .before_double_step()
                    .map(|ply| ply.played.to)
                    .filter(|&it| board.side(!us).has(it));
                marks.extend(passed.map(|it| Mark::Sign(it, Sign::Target)));
                marks.extend(
                    start
                        .en_passant_square()
                        .filter(|_| shows_the_way && passed.is_some())
                        .map(|it| Mark::Sign(it, Sign::Star)),
                );
            }
            (_, Task::Place(wanted)) => {
                for missing in wanted.among(wanted.occupied() - board.occupied()) {
                    marks.push(Mark::Sign(missing.square, Sign::Slot));
                    marks.extend(shows_the_way.then_some(Mark::Ghost(missing)));
                }
            }
            (_, Task::Ask(Question::IsItLegal(attempt))) => {
                marks.push(Mark::Sign(attempt.to, Sign::Question))
            }
            _ => {}
        }
        marks
    }

    /// For a young child, with the usual words for its goal. `None` where it has no picture.
    pub fn in_pictures(self) -> Option<Self> {
        let cue = Cue::of(&self)?;
        let mut step = Self {
            id: self.id,
            skill: self.skill,
            look: self.look,
            cue: Some(cue),
            ..Self::new(self.game, cue.prompt(), self.task)
        };
        step.look.coordinates = false;
        Some(step)
    }
}

fn prey(board: &Placement, us: Color, role: Option<Role>) -> BitBoard {
    role.map_or(board.side(!us) - board.role(Role::King), |role| board.pieces(!us, role))
}

/// The one kind of piece that a side has. A king counts only where he is alone.
fn only_role(board: &Placement, us: Color) -> Option<Role> {
    let mut roles =
        Vec::from_iter(Role::ALL.into_iter().filter(|&it| !board.pieces(us, it).is_empty()));
    if roles.len() > 1 {
        roles.retain(|&it| it != Role::King);
    }
    if let [only] = roles[..] { Some(only) } else { None }
}

/// The end of each pawn's file, and whatever it could capture on the last rank.
fn crowning_squares(board: &Placement, us: Color) -> BitBoard {
    let last = Rank::Eighth.relative_to(us);
    let pawns = board.among(board.pieces(us, Role::Pawn));
    let ends = pawns.flat_map(|pawn| {
        let ahead = Square::new(pawn.square.file(), last).bitboard() - board.occupied();
        ahead | (pawn.attacks(board.occupied()) & last.bitboard() & prey(board, us, None))
    });
    ends.collect()
}
