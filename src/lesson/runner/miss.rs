//! A legal move that misses the goal is played out, answered with the fact, and taken back.

use super::moving::surprise;
use super::shortfall;
use crate::board::{Frame, Mark, Pace, Reaction, Scene, Tone};
use crate::idea::{Blunder, Idea};
use crate::lesson::question::closed_squares;
use crate::rules::{Dead, Game, Move, Piece, Ply, Position, Rank, Role, Wing, judge};
use crate::search::material::WORTH_WINNING;
use crate::search::{Aim, Challenge, Goal, Opponent, Outlook, Situation};
use crate::skill::Skill;
use crate::words::{Message, msg};

/// Why a move is wrong, and the moves after it that show it.
pub struct Why {
    fact: Message,
    line: Vec<Move>,
    /// Where the line is a tactic, whose arrows are drawn on the way.
    idea: Option<Idea>,
}

/// A move that has put the goal out of reach.
#[derive(Clone, Copy)]
struct Miss<'a> {
    challenge: &'a Challenge,
    ply: Ply,
    waiting: Situation,
    /// One after which the goal is out of reach.
    reply: Option<Move>,
    /// The author's words, for where the rules give no reason.
    otherwise: Option<&'a Message>,
}

impl Why {
    pub fn shown_by(fact: Message, reply: Move) -> Self {
        Self { line: vec![reply], ..fact.into() }
    }
}

impl From<Message> for Why {
    fn from(fact: Message) -> Self {
        Self { fact, line: Vec::new(), idea: None }
    }
}

impl From<Blunder> for Why {
    fn from(blunder: Blunder) -> Self {
        let (fact, line) = (blunder.message(), blunder.punishment.sequence.moves());
        Self { fact, line, idea: Some(blunder.punishment) }
    }
}

pub fn play_out(
    challenge: &Challenge,
    from: Situation,
    played: Move,
    reply: Option<Move>,
    otherwise: Option<&Message>,
) -> Reaction {
    let (ply, waiting) = (Ply { before: from.position, played }, from.after(played));
    let (after, Why { fact, line, idea }) =
        (ply.after(), Miss { challenge, ply, waiting, reply, otherwise }.why());
    let moved = Scene::after(&ply.before, played)
        .marked(Mark::checks(&after))
        .marked(closed_squares(&after).filter(|_| is_stalemate(&after)))
        .frame(if line.is_empty() { Pace::Study } else { Pace::Follow });
    let plain = || Frame::of_line(after, &line, Tone::Danger);
    let mut frames =
        [vec![moved], idea.map_or_else(plain, |idea| idea.frames(Tone::Danger))].concat();
    frames.iter_mut().for_each(|frame| frame.scene.stars = waiting.stars);
    let sentences = surprise(played, ply.mover()).into_iter().chain([fact, msg!("try-again")]);
    Reaction::miss(Message::Joined(sentences.collect()), Some(played.attempt()))
        .blaming(is_stalemate(&after).then_some(Skill::Stalemate))
        .playing(frames)
}

/// On a teaching board, a side with nothing to move is no draw worth mentioning.
fn is_stalemate(position: &Position) -> bool {
    position.placement().has_both_kings() && position.is_stalemate()
}

impl Miss<'_> {
    fn why(self) -> Why {
        let (Self { challenge, ply, .. }, after) = (self, self.ply.after());
        let unmet = Vec::from_iter(challenge.goal.aims().filter(|aim| !aim.is_met(ply)));
        let only_a_detail_is_missing = unmet.first().copied() != challenge.goal.aims().next();
        let pitfall = challenge.goal.pitfall(ply.played);
        if let Some(pitfall) = pitfall.filter(|it| it.reason != msg!("miss-other")) {
            Why { line: pitfall.refutation.clone(), ..pitfall.reason.clone().into() }
        } else if is_stalemate(&after) && !self.wants(Aim::Stalemate) && self.has_opponent() {
            msg!("miss-stalemate", color = after.turn()).into()
        } else if matches!(challenge.goal, Goal::Line(_)) {
            self.off_the_line()
        } else if self.moves_left() == 0 || (only_a_detail_is_missing && !unmet.is_empty()) {
            let of_aim = unmet.iter().find_map(|&aim| shortfall::of(aim, ply));
            let task =
                || unmet.first().map_or(msg!("miss-other"), |&aim| shortfall::task(aim, ply));
            of_aim.or_else(|| self.loss()).unwrap_or_else(|| self.author_or(task()))
        } else if unmet.contains(&Aim::KeepTheWin)
            && let Some(why) = shortfall::of(Aim::KeepTheWin, ply)
        {
            why
        } else if after.is_checkmate() {
            msg!("miss-mate-instead").into()
        } else if after.is_check() && !self.has_opponent() {
            msg!("miss-gives-check", color = after.turn()).into()
        } else {
            self.dead_end()
        }
    }

    /// What the move gives away at once. Deeper ideas may not have been taught yet.
    fn loss(self) -> Option<Why> {
        let is_real = self.has_opponent() && self.ply.before.placement().has_both_kings();
        let blunder = is_real.then(|| Blunder::at_a_glance(self.ply, WORTH_WINNING))??;
        blunder.is_plain().then(|| blunder.into())
    }

    /// In a line that is followed, a move is wrong for not being the one named.
    fn off_the_line(self) -> Why {
        let (played, san) = (self.ply.played, Message::Notation(self.ply.san()));
        let start = Situation {
            position: self.ply.before,
            moves_made: self.waiting.moves_made - 1,
            ..self.waiting
        };
        let fact = match self.challenge.outlook(start) {
            Outlook::Solvable { first, .. } if first.role != played.role => {
                msg!(
                    "miss-line-piece",
                    san = san,
                    role = played.role,
                    wanted = shortfall::a(first.role)
                )
            }
            Outlook::Solvable { first, .. } if first.from == played.from => {
                msg!("miss-line-square", san = san, role = played.role, square = played.to)
            }
            _ => msg!("miss-line-twin", san = san, role = played.role, square = played.from),
        };
        self.author_or(fact)
    }

    /// There are moves left, and they are no longer enough.
    fn dead_end(self) -> Why {
        let found = match self.challenge.goal {
            Goal::Aims(aim @ (Aim::Castle | Aim::Kingside | Aim::Queenside), _) => {
                self.no_castling(aim)
            }
            Goal::Aims(Aim::Checkmate, _) => self.no_mate(),
            Goal::Aims(..) | Goal::Stars(_) | Goal::Avoid(_) | Goal::Line(_) => {
                self.caught().or_else(|| self.too_far())
            }
        };
        found.unwrap_or_else(|| match self.challenge.within {
            Some(_) => self.author_or(msg!("miss-too-slow", moves = self.moves_left())),
            None if self.ply.played.role == Role::Pawn => {
                msg!("miss-pawn-dead-end", square = self.ply.played.to).into()
            }
            None => msg!("miss-dead-end").into(),
        })
    }

    fn no_castling(self, aim: Aim) -> Option<Why> {
        let (ply, us) = (self.ply, self.ply.mover());
        let is_wanted = |wing: &Wing| {
            ply.before.has_castling_right(us, *wing)
                && aim != if *wing == Wing::Kingside { Aim::Queenside } else { Aim::Kingside }
        };
        let wings = Vec::from_iter(Wing::ALL.into_iter().filter(is_wanted));
        if wings.iter().any(|&wing| !ply.after().has_castling_right(us, wing)) {
            return Some(msg!("miss-castling-lost", role = ply.played.role).into());
        }
        let next = Game::new(self.next()?.position);
        let refusals =
            wings.iter().filter_map(|wing| judge(&next, wing.castling(us).attempt()).err());
        let nearest = refusals.min_by_key(|illegal| illegal.squares().len())?;
        Some(msg!("miss-still-no-castling").then([nearest.message()]).into())
    }

    fn no_mate(self) -> Option<Why> {
        let (after, moves) = (self.ply.after(), self.moves_left());
        let reply = self.reply?;
        let piece = Piece::new(after.turn(), reply.role).on(reply.from);
        let fact = match reply.victim(after.turn()) {
            Some(victim) if after.after(reply).placement().has_too_little_to_mate() => {
                let role = victim.piece.role;
                msg!("miss-unsafe", role = role, taker = piece).then([Dead::TooLittle.message()])
            }
            Some(victim) => {
                msg!("miss-mate-captured", piece = piece, victim = victim, moves = moves)
            }
            None if after.is_check() => {
                msg!("miss-mate-escaped", piece = piece, to = reply.to, moves = moves)
            }
            None => msg!("miss-mate-too-slow", piece = piece, to = reply.to, moves = moves),
        };
        Some(Why::shown_by(fact, reply))
    }

    /// The reply takes a piece, or gets ready to take the one that would reach the goal.
    fn caught(self) -> Option<Why> {
        let (reply, after, next) = (self.reply?, self.ply.after(), self.next()?.position);
        let taker = Piece::new(after.turn(), reply.role).on(reply.from);
        if let Some(role) = reply.captured {
            let fact = msg!("miss-loses", taker = taker, role = role, square = reply.to);
            return Some(Why::shown_by(fact, reply));
        }
        let aim = self.challenge.goal.aims().next()?;
        let last =
            next.legal_moves().into_iter().find(|&played| aim.is_met(Ply { before: next, played }));
        let last = last.filter(|_| self.wants(Aim::Safely));
        let Some((last, capture)) =
            last.and_then(|it| Some((it, next.after(it).capture_of(it.to)?)))
        else {
            let is_in_the_way =
                self.ply.played.role == Role::Pawn && reply.to.file() == self.ply.played.to.file();
            let fact = msg!("miss-blocked", piece = taker, square = reply.to);
            return is_in_the_way.then(|| Why::shown_by(fact, reply));
        };
        let (role, to) = (last.role, reply.to);
        let fact = msg!("miss-caught", taker = taker, to = to, role = role, square = last.to);
        Some(Why { line: vec![reply, last, capture], ..fact.into() })
    }

    /// How many moves the goal would now take, if nobody got in the way.
    fn too_far(self) -> Option<Why> {
        let (us, left) = (self.ply.mover(), self.challenge.within.map(|_| self.moves_left())?);
        if self.challenge.goal.aims().any(|aim| matches!(aim, Aim::Promote | Aim::PromoteTo(_))) {
            let pawns = self.ply.after().placement().pieces(us, Role::Pawn).into_iter();
            let pawn = pawns.max_by_key(|pawn| pawn.rank().relative_to(us))?;
            let moves = Rank::Eighth as usize - pawn.rank().relative_to(us) as usize;
            if moves > left {
                return Some(
                    msg!("miss-pawn-too-far", square = pawn, moves = moves, left = left).into(),
                );
            }
        }
        let unhurried =
            Challenge { within: None, opponent: Opponent::Absent, ..self.challenge.clone() };
        match unhurried.outlook(self.next()?) {
            Outlook::Solvable { moves, .. } if moves > left => {
                let Move { role, to, .. } = self.ply.played;
                Some(
                    msg!("miss-too-far", role = role, square = to, moves = moves, left = left)
                        .into(),
                )
            }
            _ => None,
        }
    }

    fn author_or(self, usual: Message) -> Why {
        self.otherwise.cloned().unwrap_or(usual).into()
    }

    /// Where the learner would be to move again.
    fn next(self) -> Option<Situation> {
        self.waiting.answered(self.reply)
    }

    fn moves_left(self) -> usize {
        self.challenge.moves_left(self.waiting)
    }

    fn wants(self, aim: Aim) -> bool {
        self.challenge.goal.aims().any(|wanted| wanted == aim)
    }

    fn has_opponent(self) -> bool {
        self.challenge.opponent != Opponent::Absent
    }
}
