//! Questions with buttons. Where the rules decide the answer, they also explain it.

use super::Cell;
use crate::board::{Frame, Mark, Pace, Scene, Sign, Tone, act_out};
use crate::rules::{
    Attempt, BitBoard, Game, Illegal, Move, MoveKind, Piece, Placed, Placement, Position, Reason,
    Role, Status, Wing, judge,
};
use crate::words::{Message, msg};

/// So many big answers fit side by side on a phone.
pub const MOST_PICTURES: usize = 3;

/// What a step asks, where the answer is chosen from a list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    Choice(Vec<Choice>),
    IsItLegal(Attempt),
    /// Which of these is the reason why the attempt is illegal?
    WhyNot(Attempt, Vec<(Reason, Message)>),
    /// On which wings may the side to move castle?
    WhichWing,
    /// Which of these describes the game?
    Status(Vec<Status>),
    /// Which of these is the hidden piece, whose moves are dotted?
    WhichPiece(Placed, Vec<Role>),
    /// Which of these is the same as the board?
    WhichBoard(Vec<Placement>),
}

/// An answer that needs no reading.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AnswerPicture {
    Tick,
    Cross,
    Cell(Cell),
    Board(Placement),
}

/// One answer that a question offers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    pub label: Message,
    pub is_right: bool,
    /// The author's word to somebody who picks it.
    pub why: Option<Message>,
}

impl Question {
    pub fn choices(&self, game: &Game) -> Vec<Choice> {
        let choice = |label, is_right| Choice { label, is_right, why: None };
        match self {
            Self::Choice(choices) => choices.clone(),
            Self::IsItLegal(attempt) => {
                let is_legal = judge(game, *attempt).is_ok();
                vec![choice(msg!("answer-yes"), is_legal), choice(msg!("answer-no"), !is_legal)]
            }
            Self::WhyNot(attempt, options) => {
                let truth = judge(game, *attempt).err().map(|illegal| illegal.reason());
                options
                    .iter()
                    .map(|(reason, label)| choice(label.clone(), Some(*reason) == truth))
                    .collect()
            }
            Self::WhichWing => {
                let allowed =
                    Wing::ALL.map(|wing| judge(game, castling_attempt(game, wing)).is_ok());
                vec![
                    choice(
                        msg!("answer-one-wing", wing = Wing::Kingside),
                        allowed == [true, false],
                    ),
                    choice(
                        msg!("answer-one-wing", wing = Wing::Queenside),
                        allowed == [false, true],
                    ),
                    choice(msg!("answer-both-wings"), allowed == [true; 2]),
                    choice(msg!("answer-no-wing"), allowed == [false; 2]),
                ]
            }
            Self::WhichPiece(hidden, roles) => roles
                .iter()
                .map(|&role| choice(msg!("role-name", role = role), role == hidden.piece.role))
                .collect(),
            Self::WhichBoard(boards) => {
                let told =
                    |&placement: &Placement| Scene { placement, ..Scene::default() }.description();
                boards
                    .iter()
                    .map(|it| choice(told(it), it == game.position().placement()))
                    .collect()
            }
            Self::Status(options) => {
                let label = |status: Status| match status {
                    Status::Playing if options.len() > 2 => msg!("answer-none"),
                    Status::Playing if options.contains(&Status::Check) => msg!("answer-no-check"),
                    Status::Check if options.contains(&Status::Checkmate) => {
                        msg!("answer-only-check")
                    }
                    Status::Fivefold | Status::SeventyFiveMoves => {
                        msg!("answer-draw-by", status = status.message(game.position()).title())
                    }
                    _ => status.message(game.position()).title(),
                };
                let truth = game.status();
                options.iter().map(|&status| choice(label(status), status == truth)).collect()
            }
        }
    }

    /// One for each choice, where they all have one.
    pub fn pictures(&self, game: &Game) -> Option<Vec<AnswerPicture>> {
        let cell = |role| Cell::of(Piece::new(game.position().turn(), role));
        let of_status = |status: &Status| {
            let king = cell(Role::King);
            Some(AnswerPicture::Cell(match status {
                Status::Playing => king,
                Status::Check => king.with(Sign::Bolt),
                Status::Checkmate => king.with(Sign::Cage),
                Status::Stalemate => king.with(Sign::Sleep),
                _ => return None,
            }))
        };
        match self {
            Self::IsItLegal(_) => Some(vec![AnswerPicture::Tick, AnswerPicture::Cross]),
            Self::Status(options) if options.len() <= MOST_PICTURES => {
                options.iter().map(of_status).collect()
            }
            Self::WhichPiece(_, roles) => {
                Some(roles.iter().map(|&it| AnswerPicture::Cell(cell(it))).collect())
            }
            Self::WhichBoard(boards) => {
                Some(boards.iter().copied().map(AnswerPicture::Board).collect())
            }
            Self::Status(_) | Self::Choice(_) | Self::WhyNot(..) | Self::WhichWing => None,
        }
    }

    /// What the board acts out once the choice at this index is made.
    pub fn acted(&self, game: &Game, index: usize) -> Vec<Frame> {
        match self {
            &(Self::IsItLegal(tried) | Self::WhyNot(tried, _))
                if let Err(illegal) = judge(game, tried) =>
            {
                act_out(game.position(), Scene::of_game(game), &illegal, tried)
            }
            Self::WhichPiece(hidden, roles) => {
                let chosen = roles.get(index).filter(|&&role| role != hidden.piece.role);
                let chosen = chosen.map(|&role| Piece { role, ..hidden.piece }.on(hidden.square));
                Vec::from_iter(chosen.map(|it| revealed(game, it).frame(Pace::Study)))
            }
            Self::WhichBoard(boards) => {
                let real = game.position().placement();
                let shown = |&placement: &Placement| {
                    let differs = |it: &Placed| real.placed(it.square) != Some(*it);
                    let crosses = placement.all().filter(differs).map(|it| Mark::Cross(it.square));
                    Scene { placement, ..Scene::default() }.marked(crosses).frame(Pace::Study)
                };
                Vec::from_iter(boards.get(index).filter(|&it| it != real).map(shown))
            }
            _ => Vec::new(),
        }
    }

    /// The board while the question is open. It must not give the answer away.
    pub fn posed(&self, game: &Game) -> Scene {
        let scene = Scene { check: None, ..Scene::of_game(game) };
        if let Self::WhichPiece(hidden, _) = self {
            let signs = [Sign::Slot, Sign::Question].map(|sign| Mark::Sign(hidden.square, sign));
            return scene.marked(revealed(game, *hidden).marks).marked(signs);
        }
        scene.marked(
            self.attempts(game).iter().map(|tried| Mark::Arrow(tried.from, tried.to, Tone::Guide)),
        )
    }

    /// The moves that are being asked about.
    pub fn attempts(&self, game: &Game) -> Vec<Attempt> {
        match *self {
            Self::IsItLegal(attempt) | Self::WhyNot(attempt, _) => vec![attempt],
            Self::WhichWing => Wing::ALL.map(|wing| castling_attempt(game, wing)).into(),
            Self::Choice(_) | Self::Status(_) | Self::WhichPiece(..) | Self::WhichBoard(_) => {
                Vec::new()
            }
        }
    }

    /// The answer on the board and in words, if the rules know it.
    pub fn explained(&self, game: &Game) -> Option<(Scene, Message)> {
        let position = game.position();
        match self {
            Self::Choice(_) | Self::WhichBoard(_) => None,
            Self::WhichPiece(hidden, _) => {
                Some((revealed(game, *hidden), msg!("hidden-piece", role = hidden.piece.role)))
            }
            Self::Status(options) => Some(explain_status(game, options)),
            Self::WhichWing => Some(explain_wings(game)),
            Self::IsItLegal(attempt) | Self::WhyNot(attempt, _) => {
                Some(match judge(game, *attempt) {
                    Ok(played) => {
                        let words = msg!("move-is-legal").then([played.describe(position.turn())]);
                        (Scene::after(position, played), words)
                    }
                    Err(illegal) => {
                        let marks = Mark::of_refusal(position, &illegal, Some(attempt.to));
                        (Scene::of_game(game).marked(marks), illegal.message())
                    }
                })
            }
        }
    }
}

/// The board with this piece on it, and its moves dotted.
fn revealed(game: &Game, piece: Placed) -> Scene {
    let mut scene = Scene::of_game(game);
    scene.placement.put(piece);
    scene.marked(piece.attacks(BitBoard::EMPTY).into_iter().map(Mark::Dot))
}

fn castling_attempt(game: &Game, wing: Wing) -> Attempt {
    wing.castling(game.position().turn()).attempt()
}

fn explain_wings(game: &Game) -> (Scene, Message) {
    let attempts = Wing::ALL.map(|wing| castling_attempt(game, wing));
    let verdicts = attempts.map(|attempt| judge(game, attempt));
    let marks = attempts.iter().zip(&verdicts).flat_map(|(attempt, verdict)| match verdict {
        Ok(_) => vec![Mark::Tick(attempt.to)],
        Err(illegal) => Mark::of_refusal(game.position(), illegal, Some(attempt.to)),
    });
    let on_wing = |(wing, verdict): (Wing, &Result<Move, _>)| match verdict {
        Ok(_) => msg!("wing-allowed", wing = wing),
        Err(illegal) => msg!("wing-refused", wing = wing, why = Illegal::message(illegal)),
    };
    let words = match &verdicts {
        [Ok(_), Ok(_)] => msg!("both-wings-allowed"),
        [Err(one), Err(other)] if one == other => one.message(),
        _ => Message::Joined(Wing::ALL.into_iter().zip(&verdicts).map(on_wing).collect()),
    };
    (Scene::of_game(game).marked(marks), words)
}

/// Speaks only of what was among the `options`, since the rest may not be taught yet.
fn explain_status(game: &Game, options: &[Status]) -> (Scene, Message) {
    let (position, status) = (game.position(), game.status());
    let scene = Scene::of_game(game).marked(Mark::checks(position));
    let color = position.turn();
    match (status, plainest_move(position)) {
        (Status::Check, Some(escape)) if options.contains(&Status::Checkmate) => (
            scene.marked([Mark::of_move(escape, Tone::Guide)]),
            status.message(position).then([msg!("way-out", how = escape_words(position, escape))]),
        ),
        (Status::Playing, _)
            if options.iter().all(|s| matches!(s, Status::Playing | Status::Check)) =>
        {
            (scene, msg!("not-in-check", color = color))
        }
        (Status::Playing, Some(played @ Move { role, from, to, .. }))
            if options.contains(&Status::Stalemate) =>
        {
            (
                scene.marked([Mark::of_move(played, Tone::Guide)]),
                msg!("still-has-a-move", color = color, role = role, from = from, to = to),
            )
        }
        (Status::Playing, _) if options.contains(&Status::DeadPosition) => {
            (scene, msg!("mate-still-possible"))
        }
        (Status::Playing, _) => (scene, msg!("no-draw-yet")),
        (Status::Checkmate | Status::Stalemate, _) => {
            (scene.marked(closed_squares(position)), status.message(position))
        }
        _ => (scene, status.message(position)),
    }
}

/// A cross on each empty square beside the king whose turn it is.
pub fn closed_squares(position: &Position) -> impl Iterator<Item = Mark> + use<> {
    let (board, us) = (*position.placement(), position.turn());
    let king = board.king(us).map(|square| Piece::new(us, Role::King).on(square));
    let around =
        king.into_iter().flat_map(move |king| king.attacks(board.occupied()) - board.occupied());
    around.map(Mark::Cross)
}

/// The legal move that is easiest to see: a capture of a checking piece, or else a king's step.
pub fn plainest_move(position: &Position) -> Option<Move> {
    let takes_checker = |m: &Move| position.checkers().has(m.to);
    let is_special = |m: &Move| m.kind != MoveKind::Plain;
    position
        .legal_moves()
        .into_iter()
        .min_by_key(|m| (!takes_checker(m), m.role != Role::King, is_special(m)))
}

/// "the king escapes to g7"
pub fn escape_words(position: &Position, escape: Move) -> Message {
    let piece = Piece::new(position.turn(), escape.role).on(escape.from);
    match escape.victim(position.turn()) {
        Some(victim) if position.checkers().has(victim.square) => {
            msg!("escape-by-capture", piece = piece, victim = victim)
        }
        _ if escape.role == Role::King => msg!("escape-by-king", to = escape.to),
        _ => msg!("escape-by-block", piece = piece, to = escape.to),
    }
}
