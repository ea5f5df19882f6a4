//! What there is to show of a game.

use super::{GameScreen, Question};
use crate::board::{BoardView, Feedback, Look, Mark, Scene};
use crate::lesson::closed_squares;
use crate::play::Ending;
use crate::rules::{Color, Status};
use crate::words::{Message, msg};

impl GameScreen {
    pub fn look(&self) -> Look {
        self.flip.apply(Look::from(self.game.terms.players.learner().unwrap_or(Color::White)))
    }

    pub fn feedback(&self) -> Option<&Feedback> {
        self.said.feedback.as_ref()
    }

    pub fn can_replay(&self) -> bool {
        self.question == Some(Question::TakeBack) && !self.said.frames.is_empty()
    }

    /// Whose turn it is, and what they should know.
    pub fn prompt(&self) -> (Message, Option<Message>) {
        let (game, players) = (self.game.game(), self.game.terms.players);
        let position = game.position();
        if let Some((verdict, ending)) = self.game.verdict().zip(self.game.ending()) {
            return (verdict, Some(ending.message(position)));
        }
        let lead = match players.learner() {
            _ if self.question == Some(Question::AnyThreat) => {
                msg!("quiz-threat", color = !position.turn())
            }
            _ if self.question.is_some() => return (msg!("turn-paused"), None),
            Some(learner) if learner != position.turn() => return (msg!("turn-computer"), None),
            Some(_) => msg!("turn-yours"),
            None => msg!("to-move", color = position.turn()),
        };
        let reply = game.plies().last().filter(|ply| players.computer_as(ply.mover()).is_some());
        let claim = self.turn.claim.map(|(claim, with)| match with {
            Some(played) => msg!("claim-with-move", role = played.role, to = played.to),
            None => claim.message(position),
        });
        let check = position.is_check().then(|| Status::Check.message(position));
        let news =
            reply.map(|ply| ply.played.describe(ply.mover())).into_iter().chain(check).chain(claim);
        (lead, Some(Message::Joined(news.collect())))
    }

    pub(in crate::session) fn board(&self) -> BoardView {
        let (game, look) = (self.game.game(), self.look());
        if let Some(plies) = self.browsing {
            return BoardView::new(Scene::at(game, plies), look, None);
        }
        let position = game.position();
        let has_no_way_out = matches!(
            self.game.ending(),
            Some(Ending::OnTheBoard(Status::Checkmate | Status::Stalemate))
        );
        let scene = self.turn.picker.scene(game).marked(self.said.marks.iter().copied()).marked(
            Mark::checks(position).chain(closed_squares(position)).filter(|_| has_no_way_out),
        );
        let controls = self.awaits_move().then(|| self.turn.picker.controls(*position, None));
        BoardView::new(scene, look, controls)
    }
}
