//! What a player may ask for besides moving, and the questions that they are asked.

use super::{GameScreen, Job};
use crate::board::{Mood, Reaction};
use crate::coach::Lookout;
use crate::play::{Coaching, Declaration};
use crate::rules::{Claim, Color};
use crate::search::material::lead;
use crate::session::Event;
use crate::words::{Message, msg};

/// What a player must answer before the game goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Question {
    TakeBack,
    /// Before a draw is offered to the computer, or claimed.
    ReallyDraw,
    AcceptDraw,
    /// The move just made allows a claim.
    ClaimNow,
    ReallyResign,
    AnyThreat,
}

impl Question {
    /// The words for yes and for no.
    pub fn answers(self) -> [Message; 2] {
        let yes = match self {
            Self::TakeBack => msg!("button-take-back"),
            Self::AcceptDraw => msg!("button-accept-draw"),
            Self::ReallyDraw => msg!("button-really-draw"),
            Self::ClaimNow => msg!("button-claim-draw"),
            Self::ReallyResign => msg!("button-resign"),
            Self::AnyThreat => return [msg!("button-a-threat"), msg!("button-no-threat")],
        };
        [yes, msg!("button-play-on")]
    }
}

impl GameScreen {
    pub fn can_claim(&self) -> bool {
        self.awaits_move() && self.turn.claim.is_some() && self.turn.touch.is_none()
    }

    pub(super) fn set_coaching(&mut self, coaching: Coaching) -> Vec<Event> {
        if self.question.is_some() {
            return Vec::new();
        }
        self.game.terms.coaching = coaching;
        let title = msg!("coach-setting", setting = coaching.summary().title());
        let body = coaching.summary().then([msg!("coach-press-again")]);
        self.say(Reaction::saying(Mood::Neutral, title, body))
    }

    pub(super) fn say_yes(&mut self) -> Vec<Event> {
        match self.question {
            Some(Question::TakeBack) => self.take_back(),
            Some(Question::AcceptDraw) => self.declare(Declaration::Agreed),
            Some(Question::ReallyDraw) => self.seek_draw(),
            Some(Question::ClaimNow) => match self.game.game().claims().first() {
                Some(&claim) => self.declare(Declaration::Claimed(claim)),
                None => self.go_on_in_silence(),
            },
            Some(Question::ReallyResign) => self.declare(Declaration::Resigned(self.mover())),
            Some(Question::AnyThreat) => self.mark_quiz(true),
            None => Vec::new(),
        }
    }

    pub(super) fn say_no(&mut self) -> Vec<Event> {
        match self.question {
            Some(Question::TakeBack) => {
                self.offer_answered = true;
                self.go_on_in_silence()
            }
            Some(Question::ClaimNow) => {
                let events = self.go_on_in_silence();
                self.ask_coach();
                events
            }
            Some(Question::ReallyDraw | Question::AcceptDraw | Question::ReallyResign) => {
                self.question = None;
                self.say(Reaction::default())
            }
            Some(Question::AnyThreat) => self.mark_quiz(false),
            None => Vec::new(),
        }
    }

    pub(super) fn ask_threat(&mut self) -> Vec<Event> {
        if self.game.is_chess() {
            self.job = Some(Job::Threat(Box::new(Lookout::new(*self.game.game().position()))));
        }
        vec![Event::Played(Vec::new())]
    }

    pub(super) fn ask_draw(&mut self) -> Vec<Event> {
        let points = lead(self.game.game().position().placement(), self.mover()).max(0);
        if !self.can_claim() && self.plies() < 2 {
            self.say(Reaction::note(msg!("draw-too-soon")))
        } else if !self.can_claim() && self.is_apart {
            self.offer_draw()
        } else if !self.can_claim() && self.game.terms.players.learner().is_none() {
            self.ask(Question::AcceptDraw, msg!("ask-draw", color = self.mover()))
        } else {
            self.ask(Question::ReallyDraw, msg!("ask-really-draw", points = points.unsigned_abs()))
        }
    }

    pub(super) fn offer_claim(&mut self, claim: Claim) {
        let text = match claim {
            Claim::Threefold => msg!("ask-claim-threefold"),
            Claim::FiftyMoves => msg!("ask-claim-fifty"),
        };
        self.ask(Question::ClaimNow, text);
    }

    fn seek_draw(&mut self) -> Vec<Event> {
        self.question = None;
        match self.turn.claim.filter(|_| self.can_claim()) {
            Some(claim) => self.claim(claim),
            None if self.game.would_draw(!self.mover()) => self.declare(Declaration::Agreed),
            None => self.say(Reaction::note(msg!("draw-declined"))),
        }
    }

    pub(super) fn ask_resign(&mut self) -> Vec<Event> {
        self.ask(Question::ReallyResign, msg!("ask-resign", color = self.mover()))
    }

    fn mover(&self) -> Color {
        self.game.game().position().turn()
    }

    pub(super) fn ask(&mut self, question: Question, text: Message) -> Vec<Event> {
        (self.question, self.job) = (Some(question), None);
        self.say(Reaction::saying(Mood::Neutral, text.title(), text))
    }
}
