//! What the opponent plays for the learner's sake, and whether the learner notices.

use super::GameScreen;
use crate::board::{Mark, Mood, Outcome, Reaction, Scene, Stars, Tone};
use crate::cast::Character;

use crate::progress::EntryKind;
use crate::rules::{Move, MoveKind, Reason};
use crate::search::Chance;
use crate::session::Journal;
use crate::skill::Skill;
use crate::words::{Message, msg};

/// With so many ways to offer a chance, it can wait a move, so that it does not always come first.
const PLENTY: usize = 5;

impl GameScreen {
    /// The early opponents spring no special move on somebody who has not met it.
    pub(super) fn familiar_moves(&self) -> Vec<Move> {
        let is_early = self.game.terms.players.opponent().is_some_and(|it| it <= Character::Frog);
        let is_familiar = |&played: &Move| self.unmet_skill(played).is_none();
        let mut moves = self.game.game().position().legal_moves();
        if is_early && moves.iter().any(is_familiar) {
            moves.retain(is_familiar);
        }
        moves
    }

    /// A special move that has not been met is explained on the spot, whoever plays it.
    pub(super) fn explain_if_new(&mut self, played: Move) {
        if let Some(skill) = self.unmet_skill(played) {
            self.said = Reaction::saying(Mood::Neutral, skill.rule().title(), skill.rule());
        }
    }

    fn unmet_skill(&self, played: Move) -> Option<Skill> {
        let skill = match played.kind {
            MoveKind::EnPassant => Skill::EnPassant,
            MoveKind::Castle(_) => Skill::Castling,
            MoveKind::Plain | MoveKind::Promotion(_) => return None,
        };
        (!self.met.contains(&skill)).then_some(skill)
    }

    /// The moves that hand the learner the game's chance, when it is time for that.
    pub(super) fn steered(&mut self) -> Option<Vec<Move>> {
        let chance = self.game.terms.chance.filter(|_| self.game.chance().is_none())?;
        let offers = Vec::from_iter(chance.offers(self.game.game().position()));
        let can_wait = offers.len() >= PLENTY && self.plies() < 4 && chance != Chance::NoCastling;
        let waits = offers.is_empty() || (can_wait && self.rng.bool());
        (!waits).then_some(offers)
    }

    /// After the learner's move.
    pub(super) fn watch_move(&mut self, journal: &mut Journal) {
        let Some((chance, (index, shown))) = self.game.terms.chance.zip(self.game.chance()) else {
            return;
        };
        let [ply] = self.game.game().plies()[index..] else { return };
        let (key, skill) = (self.key_of_ply(index), Some(chance.skill()));
        if chance.is_taken(ply) {
            journal.record(key, skill, EntryKind::Solved { stars: Stars::Three, first_try: true });
            self.said =
                Reaction::saying(Mood::Success, msg!("quiz-right"), chance.explained(shown));
        } else {
            journal.note_mistake(key, ply.played, skill);
            self.game.overlook();
            self.go_on();
        }
    }

    pub(super) fn watch_refusal(&mut self, outcome: Outcome) {
        let is_it = matches!(outcome, Outcome::Refused { reason: Reason::CastleThroughCheck, .. });
        if is_it && self.game.terms.chance == Some(Chance::NoCastling) {
            self.game.overlook();
        }
    }

    /// Once it has slipped by: the position in which it was there, and what there was to see.
    pub(super) fn overlooked(&self) -> Option<(Scene, Message)> {
        let chance = self
            .game
            .terms
            .chance
            .filter(|&it| self.game.is_overlooked() && it != Chance::NoCastling)?;
        let (index, shown) = self.game.chance()?;
        let tone = if chance == Chance::Threat { Tone::Danger } else { Tone::Guide };
        let scene = Scene::at(self.game.game(), index).marked([Mark::of_move(shown, tone)]);
        Some((scene, chance.explained(shown)))
    }
}
