//! What there is to show of a game.

use super::{GameScreen, Question};
use crate::board::{BoardView, Feedback, Look, Mark, Scene};
use crate::cast::{Character, Occasion};
use crate::lesson::closed_squares;
use crate::play::{Ending, Fate};
use crate::rules::{Color, Conclusion, Ply, Role, Status};
use crate::words::{Message, msg};

impl GameScreen {
    pub fn look(&self) -> Look {
        self.flip.apply(Look::from(self.game.terms.learner().unwrap_or(Color::White)))
    }

    pub fn feedback(&self) -> Option<&Feedback> {
        self.said.feedback.as_ref()
    }

    pub fn can_replay(&self) -> bool {
        self.question == Some(Question::TakeBack) && !self.said.frames.is_empty()
    }

    /// What the computer has to say just now, if anything.
    pub fn banter(&self) -> Option<(Character, Message)> {
        let opponent =
            self.game.terms.players.opponent().filter(|_| self.game.terms.chance.is_none())?;
        let is_a_prize = |ply: &&Ply| ply.played.captured.is_some_and(|role| role != Role::Pawn);
        let prize = self.game.game().plies().iter().rev().take(2).find(is_a_prize);
        let occasion = match (self.game.result().map(|it| it.fate), prize) {
            (Some(Fate::Won), _) => Occasion::Lost,
            (Some(Fate::Lost), _) => Occasion::Won,
            (Some(Fate::Drew), _) => Occasion::Drew,
            (None, Some(ply)) if Some(ply.mover()) == self.game.terms.learner() => {
                Occasion::LostAPiece
            }
            (None, Some(_)) => Occasion::Captured,
            (None, None) if self.plies() < 2 => Occasion::Greeting,
            (None, None) => return None,
        };
        Some((opponent, opponent.says(occasion)))
    }

    /// Whose turn it is, and what they should know.
    pub fn prompt(&self) -> (Message, Option<Message>) {
        let (game, terms) = (self.game.game(), &self.game.terms);
        let position = game.position();
        if let Some((verdict, why)) = self.game.verdict().zip(self.game.why_over()) {
            return (verdict, Some(self.overlooked().map_or(why, |(_, explained)| explained)));
        }
        let learner = terms.learner().filter(|_| terms.classmate.is_none() || self.is_apart);
        let lead = match learner {
            _ if self.question == Some(Question::AnyThreat) => {
                msg!("quiz-threat", color = !position.turn())
            }
            _ if self.question.is_some() => return (msg!("turn-paused"), None),
            Some(learner) if learner != position.turn() => {
                return (msg!("turn-computer", name = terms.name(!learner)), None);
            }
            Some(_) => msg!("turn-yours"),
            None => msg!("to-move", color = position.turn()),
        };
        let reply = game.plies().last().filter(|ply| learner == Some(!ply.mover()));
        let claim = self.turn.claim.map(|(claim, with)| match with {
            Some(played) => msg!("claim-with-move", role = played.role, to = played.to),
            None => claim.message(position),
        });
        let check = position.is_check().then(|| Status::Check.message(position));
        // A first mini-game comes before the squares' names do.
        let (reply, claim) = if self.game.is_small() { (None, None) } else { (reply, claim) };
        let news =
            reply.map(|ply| ply.played.describe(ply.mover())).into_iter().chain(check).chain(claim);
        (lead, Some(Message::Joined(news.collect())))
    }

    pub(in crate::session) fn board(&self) -> BoardView {
        let (game, look) = (self.game.game(), self.look());
        if let Some(plies) = self.browsing {
            return BoardView::new(Scene::at(game, plies), look, None);
        }
        if let Some((scene, _)) = self.overlooked() {
            return BoardView::new(scene, look, None);
        }
        let position = game.position();
        let has_no_way_out = matches!(
            self.game.ending(),
            Some(Ending::OnTheBoard(Status::Checkmate | Status::Stalemate))
        );
        let scene = self.turn.picker.scene(game).marked(self.said.marks.iter().copied()).marked(
            Mark::checks(position).chain(closed_squares(position)).filter(|_| has_no_way_out),
        );
        let winner =
            if let Some(Conclusion::Win(it)) = self.game.conclusion() { Some(it) } else { None };
        let winners = winner
            .filter(|_| self.is_won())
            .into_iter()
            .flat_map(|it| position.placement().side(it));
        let goals = self
            .game
            .mini_game()
            .map(|it| it.how_to_win(self.game.terms.learner().unwrap_or(it.side)).stars);
        let stars = goals.filter(|_| self.game.ending().is_none()).unwrap_or_default()
            - position.placement().occupied();
        let scene = Scene { stars, ..scene }.marked(winners.map(Mark::Light));
        let controls = self.awaits_move().then(|| self.turn.picker.controls(*position, None));
        BoardView::new(
            if self.is_young() { self.illustrated(scene) } else { scene },
            look,
            controls,
        )
    }
}
