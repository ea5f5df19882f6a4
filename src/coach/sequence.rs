//! A line of play, cut down to what shows who wins what.

use crate::rules::{Color, Move, Piece, Ply, Position, Role};
use crate::search::Motif;
use crate::search::material::{haul, value};
use crate::words::{Arg, Message, msg};

/// A line of play, with the material that it wins.
#[derive(Clone)]
pub struct Sequence {
    start: Position,
    pub moves: Vec<Move>,
    /// In pawns, for the side that starts.
    pub gain: i32,
}

impl Sequence {
    /// Ends at the first lull at which the outcome is already what it will be.
    pub fn new(start: Position, line: &[Move]) -> Self {
        let gain_by = |length: usize| -> i32 {
            line[..length]
                .iter()
                .zip([1, -1].iter().cycle())
                .map(|(&played, sign)| sign * haul(played))
                .sum()
        };
        let gain = gain_by(line.len());
        let is_lull = |length: usize| line.get(length).is_none_or(|&next| haul(next) == 0);
        let length = (1..line.len()).find(|&length| is_lull(length) && gain_by(length) == gain);
        Self { start, moves: line[..length.unwrap_or(line.len())].to_vec(), gain }
    }

    pub fn ply(&self, index: usize) -> Option<Ply> {
        let before = self
            .moves
            .get(..index)?
            .iter()
            .fold(self.start, |position, &played| position.after(played));
        Some(Ply { before, played: *self.moves.get(index)? })
    }

    /// What the ply at `index` forks, where the forking piece then captures one of them.
    pub fn fork_at(&self, index: usize) -> Option<Message> {
        let (ply, follow_up) = (self.ply(index)?, self.moves.get(index + 2)?);
        Motif::all(ply).into_iter().find_map(|motif| match motif {
            Motif::Fork { attacker, targets }
                if follow_up.from == attacker.square
                    && targets.iter().any(|it| it.square == follow_up.to) =>
            {
                let (role, square) = (attacker.piece.role, attacker.square);
                Some(msg!(
                    "coach-fork",
                    role = role,
                    square = square,
                    targets = Message::list(targets)
                ))
            }
            _ => None,
        })
    }

    /// "You lose a rook, and get only a pawn for it", said to `color`.
    pub fn balance(&self, color: Color) -> Message {
        let mut lost = self.captures_by(!color);
        let mut won = self.captures_by(color);
        // What is swapped evenly is beside the point.
        lost.retain(|role| {
            won.iter().position(|other| other == role).map(|at| won.remove(at)).is_none()
        });
        let is_gain = (self.gain > 0) == (color == self.start.turn());
        let (more, less) = if is_gain { (won, lost) } else { (lost, won) };
        let worth = |roles: &[Role]| roles.iter().copied().map(value).sum::<i32>();
        let (points, more_words, less_words) =
            (self.gain.unsigned_abs(), pieces(&more), pieces(&less));
        match (is_gain, less.is_empty()) {
            _ if worth(&more) - worth(&less) != self.gain.abs() => {
                if is_gain {
                    msg!("coach-win-by-promotion", points = points)
                } else {
                    msg!("coach-lose-by-promotion", points = points)
                }
            }
            (true, true) => msg!("coach-win", won = more_words),
            (true, false) => msg!("coach-win-for", won = more_words, lost = less_words),
            (false, true) => msg!("coach-lose", lost = more_words),
            (false, false) => msg!("coach-lose-for", lost = more_words, won = less_words),
        }
    }

    fn captures_by(&self, color: Color) -> Vec<Role> {
        let own_moves = self.moves.iter().skip(usize::from(color != self.start.turn())).step_by(2);
        own_moves.filter_map(|played| played.captured).collect()
    }
}

/// "a rook and two pawns"
fn pieces(roles: &[Role]) -> Arg {
    let counted = |role| (role, roles.iter().filter(|&&other| other == role).count());
    let present = Role::ALL.into_iter().rev().map(counted).filter(|&(_, count)| count > 0);
    Message::list(present.map(|(role, count)| msg!("some-pieces", role = role, count = count)))
}

/// "moving the black knight on f6 to e4": a move that has not been played.
pub fn imagined(Ply { before, played }: Ply) -> Message {
    let piece = Piece::new(before.turn(), played.role).on(played.from);
    match played.victim(before.turn()) {
        Some(victim) => msg!("imagined-capture", piece = piece, victim = victim),
        None => msg!("imagined-move", piece = piece, to = played.to),
    }
}
