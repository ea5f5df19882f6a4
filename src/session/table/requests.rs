//! What a player may ask for besides moving, and the questions that they are asked.

use super::{Job, Table};
use crate::board::{Mood, Reaction};
use crate::coach::Lookout;
use crate::play::{Coaching, Declaration};
use crate::session::Event;
use crate::words::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Threat,
    /// Claims one where the rules allow, and otherwise offers it.
    Draw,
    Resign,
    Coach(Coaching),
    Yes,
    No,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    TakeBack,
    AcceptDraw,
    ReallyResign,
    AnyThreat,
}

impl Question {
    /// The words for [`Request::Yes`] and [`Request::No`].
    pub fn answers(self) -> [Message; 2] {
        let yes = match self {
            Self::TakeBack => msg!("button-take-back"),
            Self::AcceptDraw => msg!("button-accept-draw"),
            Self::ReallyResign => msg!("button-resign"),
            Self::AnyThreat => return [msg!("button-a-threat"), msg!("button-no-threat")],
        };
        [yes, msg!("button-play-on")]
    }
}

impl Table {
    pub fn can_claim(&self) -> bool {
        self.awaits_move() && self.turn.claim.is_some() && self.turn.touch.is_none()
    }

    pub(super) fn request(&mut self, request: Request) -> Vec<Event> {
        let position = *self.game.game().position();
        let color = position.turn();
        self.browsing = None;
        match (request, self.question) {
            (Request::Coach(coaching), None) => {
                self.game.terms.coaching = coaching;
                let title = msg!("coach-setting", setting = coaching.summary().title());
                self.say(Reaction::saying(
                    Mood::Neutral,
                    title,
                    coaching.summary().then([msg!("coach-press-again")]),
                ))
            }
            (Request::Yes, Some(Question::TakeBack)) => self.take_back(),
            (Request::Yes, Some(Question::AcceptDraw)) => self.declare(Declaration::Agreed),
            (Request::Yes, Some(Question::ReallyResign)) => {
                self.declare(Declaration::Resigned(color))
            }
            (Request::Yes | Request::No, Some(Question::AnyThreat)) => {
                self.mark_quiz(request == Request::Yes)
            }
            (Request::No, Some(Question::TakeBack)) => self.go_on_in_silence(),
            (Request::No, Some(_)) => {
                self.question = None;
                self.say(Reaction::default())
            }
            _ if !self.awaits_move() => Vec::new(),
            (Request::Threat, _) if self.game.is_chess() => {
                self.job = Some(Job::Threat(Box::new(Lookout::new(position))));
                vec![Event::Played(Vec::new())]
            }
            (Request::Draw, _) => match self.turn.claim.filter(|_| self.can_claim()) {
                Some(claim) => self.claim(claim),
                None if self.game.terms.players.learner().is_none() => {
                    self.ask(Question::AcceptDraw, msg!("ask-draw", color = color))
                }
                None if self.game.would_draw(!color) => self.declare(Declaration::Agreed),
                None => self.say(Reaction::note(msg!("draw-declined"))),
            },
            (Request::Resign, _) => {
                self.ask(Question::ReallyResign, msg!("ask-resign", color = color))
            }
            _ => Vec::new(),
        }
    }

    fn ask(&mut self, question: Question, text: Message) -> Vec<Event> {
        (self.question, self.job) = (Some(question), None);
        self.say(Reaction::saying(Mood::Neutral, text.title(), text))
    }
}
