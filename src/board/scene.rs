//! What a board shows, as data. Whoever draws it needs to know no chess.

use super::Sign;
use crate::rules::{
    BitBoard, Game, Illegal, Move, MoveKind, Placed, Placement, Position, Reason, Square,
};
use crate::words::{Message, Words};

/// About the speed of a child who reads well.
const SECONDS_PER_LETTER: f32 = 0.05;

/// All that stands and is drawn on a board at one moment.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scene {
    pub placement: Placement,
    pub last_move: Option<(Square, Square)>,
    /// A king in check.
    pub check: Option<Square>,
    pub stars: BitBoard,
    pub marks: Vec<Mark>,
    /// A piece held over a square that it may not stay on.
    pub trying: Option<(Square, Square)>,
    /// A piece that leaps toward a square, and stops just short of it.
    pub lunge: Option<(Square, Square)>,
    /// Where the ghost hand points.
    pub hand: Option<Spot>,
}

/// Something that a finger can press.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    Square(Square),
    /// By its place among a question's answers, or the pieces to promote to.
    Answer(usize),
}

/// Something drawn on a board to point a thing out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    Arrow(Square, Square, Tone),
    Ring(Square, Tone),
    Light(Square),
    Dot(Square),
    Cross(Square),
    Tick(Square),
    Sign(Square, Sign),
    /// A faint sign, for what is still to be brought about.
    Wish(Square, Sign),
    /// A faint piece, where it belongs.
    Ghost(Placed),
    /// How many of a class chose this square.
    Count(Square, u16, Tone),
}

/// Whether a mark helps, warns or approves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tone {
    Guide,
    Danger,
    Right,
}

/// A scene that is shown for a moment, on the way to the one that stays.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    pub scene: Scene,
    pub caption: Option<Message>,
    pub pace: Pace,
}

/// How long a frame of an animation stays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// Long enough for a piece to land.
    Beat,
    /// Long enough to see a move.
    Glance,
    /// Long enough to follow a move and its caption.
    Follow,
    /// Long enough to study the board and read.
    Study,
}

impl Scene {
    pub fn of(position: &Position) -> Self {
        let placement = *position.placement();
        let check = placement.king(position.turn()).filter(|_| position.is_check());
        Self { placement, check, ..Self::default() }
    }

    pub fn of_game(game: &Game) -> Self {
        let last_move = game.plies().last().map(|ply| (ply.played.from, ply.played.to));
        Self { last_move, ..Self::of(game.position()) }
    }

    /// After only so many of the game's plies.
    pub fn at(game: &Game, plies: usize) -> Self {
        match game.plies().iter().take(plies).next_back() {
            Some(ply) => Self::after(&ply.before, ply.played),
            None => Self::of(game.start()),
        }
    }

    pub fn after(position: &Position, played: Move) -> Self {
        Self { last_move: Some((played.from, played.to)), ..Self::of(&position.after(played)) }
    }

    pub fn marked(mut self, marks: impl IntoIterator<Item = Mark>) -> Self {
        self.marks.extend(marks);
        self
    }

    pub fn pointing(self, spot: Spot) -> Self {
        Self { hand: Some(spot), ..self }
    }

    pub fn frame(self, pace: Pace) -> Frame {
        Frame { scene: self, caption: None, pace }
    }
}

impl Frame {
    /// Moves played one after another, each with an arrow.
    pub fn of_line(mut position: Position, line: &[Move], tone: Tone) -> Vec<Self> {
        let frame = |(index, &played): (usize, &Move)| {
            let scene = Scene::after(&position, played).marked([Mark::of_move(played, tone)]);
            position = position.after(played);
            scene.frame(if index + 1 == line.len() { Pace::Study } else { Pace::Follow })
        };
        line.iter().enumerate().map(frame).collect()
    }

    /// How long it stays, with its caption in this language.
    pub fn seconds(&self, words: &Words) -> f32 {
        let letters = self.caption.as_ref().map_or(0, |caption| words.say(caption).chars().count());
        match self.pace {
            Pace::Beat => 0.4,
            Pace::Glance => 0.6,
            Pace::Follow if letters == 0 => 1.0,
            Pace::Follow => 1.5,
            Pace::Study => (1.0 + letters as f32 * SECONDS_PER_LETTER).max(2.4),
        }
    }

    pub fn captioned(self, caption: Message) -> Self {
        Self { caption: Some(caption), ..self }
    }
}

impl Mark {
    pub const fn of_move(played: Move, tone: Tone) -> Self {
        Self::Arrow(played.from, played.to, tone)
    }

    /// An arrow from each piece that gives check.
    pub fn checks(position: &Position) -> impl Iterator<Item = Self> + use<> {
        let king = position.placement().king(position.turn());
        let checkers = position.checkers().into_iter();
        checkers.filter_map(move |checker| Some(Self::Arrow(checker, king?, Tone::Danger)))
    }

    /// Why an attempt to go to `to` was refused, drawn on the board.
    pub fn of_refusal(position: &Position, illegal: &Illegal, to: Option<Square>) -> Vec<Self> {
        let ring = |square| Self::Ring(square, Tone::Danger);
        if let Some((attacker, square)) = illegal.threat() {
            let castles = illegal.reason() == Reason::CastleThroughCheck;
            let crossed = if castles { Some(square) } else { to };
            let threat =
                [ring(attacker.square), Self::Arrow(attacker.square, square, Tone::Danger)];
            return threat.into_iter().chain(crossed.map(Self::Cross)).collect();
        }
        let mut marks: Vec<Self> = illegal.squares().into_iter().map(ring).collect();
        if let Illegal::WrongShape { piece } | Illegal::PawnBackward { pawn: piece } = illegal {
            // The special moves are left out, since they may be the answer.
            let special = |m: &Move| matches!(m.kind, MoveKind::Castle(_) | MoveKind::EnPassant);
            let mut moves = position.legal_moves();
            moves.retain(|m| m.from == piece.square && !special(m));
            moves.dedup_by_key(|m| m.to);
            marks = moves.into_iter().map(|m| Self::Dot(m.to)).collect();
        }
        marks.extend(match *illegal {
            Illegal::CastleKingMoved { king: home, .. }
            | Illegal::CastleRookMoved { corner: home, .. } => {
                Some(Self::Sign(home, Sign::Footprints))
            }
            Illegal::PawnDoubleStep { pawn } => Some(Self::Sign(pawn.square, Sign::Footprints)),
            Illegal::EnPassantTooLate { pawn } => Some(Self::Sign(pawn.square, Sign::Hourglass)),
            _ => None,
        });
        marks.extend(to.map(Self::Cross));
        marks
    }
}
