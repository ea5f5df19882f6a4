//! A game on the board, with whatever the coach or the opponent is working out.

mod coaching;
mod job;
mod requests;
mod view;

use fastrand::Rng;

pub use requests::{Question, Request};

use super::study::moment_id;
use super::tally::Tally;
use super::{Action, Event, Journal};
use crate::board::{
    HintLevel, Input, Mark, Mood, Pace, Picked, Picker, Reaction, Scene, Tone, Verdict, hint_toward,
};
use crate::coach::Examination;
use crate::play::{Coaching, Declaration, Match, Thought, Touch};
use crate::progress::Timestamp;
use crate::rules::{Claim, Conclusion, Move, Ply};
use crate::words::{Message, msg};
use job::{Done, Job};

pub struct Table {
    /// `game:` and a number. The log keeps the game under it.
    pub id: String,
    pub game: Match,
    pub question: Option<Question>,
    /// Where an earlier position is being looked at: the plies before it.
    pub browsing: Option<usize>,
    is_flipped: bool,
    turn: Turn,
    /// The latest thing said, with its marks and its frames.
    said: Reaction,
    job: Option<Job>,
    /// The ply at which the coach last gave a tip or praise.
    last_remark: Option<usize>,
    rng: Rng,
}

/// What lasts until the position changes.
#[derive(Default)]
struct Turn {
    picker: Picker,
    touch: Option<Touch>,
    tally: Tally,
    hint: Option<Move>,
    threat: Option<(Message, Vec<Mark>)>,
    claim: Option<(Claim, Option<Move>)>,
}

impl Table {
    pub(super) fn open(id: String, game: Match, seed: u64) -> (Box<Self>, Vec<Event>) {
        let mut table = Box::new(Self {
            id,
            game,
            question: None,
            browsing: None,
            is_flipped: false,
            turn: Turn::default(),
            said: Reaction::default(),
            job: None,
            last_remark: None,
            rng: Rng::with_seed(seed),
        });
        table.go_on();
        let events = vec![Event::StepBegan, table.pause_for_effect()];
        (table, events)
    }

    /// Whether a person may move now.
    pub fn awaits_move(&self) -> bool {
        self.game.ending().is_none()
            && self.question.is_none()
            && !matches!(self.job, Some(Job::Verdict(_) | Job::Reply(_) | Job::Quiz(_)))
    }

    /// By a person.
    pub fn is_won(&self) -> bool {
        matches!(self.game.conclusion(), Some(Conclusion::Win(winner)) if self.game.terms.players.computer_as(winner).is_none())
    }

    pub(super) fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    /// The coach's time is nobody's.
    pub(super) fn is_clock_running(&self) -> bool {
        self.game.is_clock_running()
            && self.question != Some(Question::TakeBack)
            && !matches!(self.job, Some(Job::Verdict(_)))
    }

    pub(super) fn act(
        &mut self,
        action: Action,
        journal: &mut Journal,
        now: Timestamp,
    ) -> Vec<Event> {
        let was_over = self.game.ending().is_some();
        let events = match action {
            Action::Elapse(time) if self.is_clock_running() => {
                self.game.elapse(time);
                match self.game.ending() {
                    Some(_) => self.go_on_in_silence(),
                    None => return Vec::new(),
                }
            }
            Action::Flip => {
                self.is_flipped = !self.is_flipped;
                return Vec::new();
            }
            Action::GoTo(plies) => {
                self.browsing = (plies < self.game.game().plies().len()).then_some(plies);
                vec![Event::Played(Vec::new())]
            }
            Action::Replay => {
                self.browsing = None;
                vec![Event::Played(self.said.frames.clone())]
            }
            Action::Input(input) if self.awaits_move() => self.input(input, journal, now),
            Action::Hint if self.awaits_move() => self.hint(),
            Action::Undo if self.turn.picker.promoting.is_some() => {
                self.turn.picker = Picker::default();
                self.say(Reaction::default())
            }
            Action::Undo if self.game.takeback().is_some() => self.take_back(),
            Action::Request(request) => self.request(request),
            _ => return Vec::new(),
        };
        self.settle(was_over, events, journal, now)
    }

    pub(super) fn work(&mut self, journal: &mut Journal, now: Timestamp) -> Vec<Event> {
        let was_over = self.game.ending().is_some();
        let Some(done) = self.job.as_mut().and_then(Job::work) else { return Vec::new() };
        self.job = None;
        let events = match done {
            Done::Verdict(findings) => self.coach(findings, journal, now),
            Done::Quiz(threat) => {
                (self.turn.threat, self.question) = (Some(threat), Some(Question::AnyThreat));
                Vec::new()
            }
            Done::Reply(reply) => self.reply(reply),
            Done::Hint(played) => {
                self.turn.hint = Some(played);
                self.say(hint_toward(
                    Ply { before: *self.game.game().position(), played },
                    HintLevel::Piece,
                ))
            }
            Done::Threat(text, marks) => {
                self.say(Reaction::saying(Mood::Hint, msg!("threat-title"), text).marked(marks))
            }
        };
        self.settle(was_over, events, journal, now)
    }

    /// Saves the game before anything is announced.
    fn settle(
        &self,
        was_over: bool,
        mut events: Vec<Event>,
        journal: &mut Journal,
        now: Timestamp,
    ) -> Vec<Event> {
        journal.save_game(&self.id, &self.game, now);
        if !was_over && self.is_won() {
            events.push(Event::Won);
        }
        events
    }

    fn input(&mut self, input: Input, journal: &mut Journal, now: Timestamp) -> Vec<Event> {
        self.browsing = None;
        let (game, step) = (self.game.game(), self.step_id(self.game.game().plies().len()));
        let touched = match input {
            Input::Click(square) => Some(square),
            Input::Move(attempt) => Some(attempt.from),
            _ => None,
        };
        if self.game.terms.touch_move && self.turn.touch.is_none() {
            self.turn.touch = touched.and_then(|square| Touch::of(game.position(), square));
        }
        // Whose mistake it was is not known where two people share a profile.
        let is_learner = self.game.terms.players.learner().is_some();
        match self.turn.picker.input(game, Scene::of_game(game), input) {
            None => Vec::new(),
            Some(Picked::Move(played))
                if let Some(touch) = self.turn.touch.filter(|touch| !touch.allows(played)) =>
            {
                let text = touch.message(game.position());
                self.say(
                    Reaction::saying(Mood::Refusal, text.title(), text)
                        .marked([Mark::Ring(touch.0.square, Tone::Danger)]),
                )
            }
            Some(Picked::Move(played)) => {
                self.turn.tally.note_move(played.attempt(), &step, journal, now);
                self.play(played)
            }
            Some(Picked::Said(reaction)) => {
                let Some(Verdict::Wrong(outcome)) = reaction.verdict else {
                    return self.say(reaction);
                };
                if is_learner {
                    self.turn.tally.note(outcome, &step, None, journal, now);
                }
                [self.say(reaction), vec![Event::Judged(outcome)]].concat()
            }
        }
    }

    fn play(&mut self, played: Move) -> Vec<Event> {
        self.game.play(played);
        self.said = Reaction::default();
        self.go_on();
        if self.game.is_chess() && self.game.terms.coaching != Coaching::Off {
            self.job =
                Examination::new(self.game.game().plies()).map(|it| Job::Verdict(Box::new(it)));
        }
        vec![self.pause_for_effect()]
    }

    fn reply(&mut self, reply: Move) -> Vec<Event> {
        match self.turn.claim.filter(|_| self.game.would_draw(self.game.game().position().turn())) {
            Some(claim) => self.claim(claim),
            None => {
                self.game.play(reply);
                self.go_on();
                Vec::new()
            }
        }
    }

    fn claim(&mut self, (claim, with): (Claim, Option<Move>)) -> Vec<Event> {
        with.into_iter().for_each(|played| self.game.play(played));
        self.declare(Declaration::Claimed(claim))
    }

    /// Starts the turn of whoever is to move.
    fn go_on(&mut self) {
        (self.question, self.job, self.browsing) = (None, None, None);
        self.turn = Turn { claim: self.game.claim(), ..Turn::default() };
        let (game, color) = (self.game.game(), self.game.game().position().turn());
        self.job = match self.game.terms.players.computer_as(color) {
            _ if self.game.ending().is_some() => None,
            Some(level) => {
                let candidates = game.position().legal_moves();
                Some(Job::Reply(level.think(game, &self.game.victory(), candidates, &mut self.rng)))
            }
            None => self.quiz(),
        };
    }

    fn go_on_in_silence(&mut self) -> Vec<Event> {
        self.go_on();
        self.say(Reaction::default())
    }

    fn declare(&mut self, declaration: Declaration) -> Vec<Event> {
        self.game.declare(declaration);
        self.go_on_in_silence()
    }

    fn take_back(&mut self) -> Vec<Event> {
        self.game.take_back();
        let events = self.go_on_in_silence();
        // That question has been answered once.
        self.job.take_if(|job| matches!(job, Job::Quiz(_)));
        events
    }

    /// The piece first, and the move on asking again.
    fn hint(&mut self) -> Vec<Event> {
        (self.browsing, self.turn.picker) = (None, Picker::default());
        let game = self.game.game();
        if let Some(played) = self.turn.hint {
            return self
                .say(hint_toward(Ply { before: *game.position(), played }, HintLevel::Answer));
        }
        let mut candidates = game.position().legal_moves();
        candidates.retain(|&played| self.turn.touch.is_none_or(|touch| touch.allows(played)));
        self.job = Some(Job::Hint(Thought::in_earnest(
            game,
            &self.game.victory(),
            candidates,
            &mut self.rng,
        )));
        vec![Event::Played(Vec::new())]
    }

    fn say(&mut self, reaction: Reaction) -> Vec<Event> {
        self.said = reaction;
        vec![Event::Played(self.said.frames.clone())]
    }

    /// Lets a move be seen before the answer to it.
    fn pause_for_effect(&self) -> Event {
        let frames = self.is_busy().then(|| Scene::of_game(self.game.game()).frame(Pace::Beat));
        Event::Played(Vec::from_iter(frames))
    }

    /// What a mistake at this ply, counted from 0, is logged under.
    fn step_id(&self, index: usize) -> String {
        moment_id(&self.id, index)
    }
}
