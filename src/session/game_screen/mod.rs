//! A game on the board, with whatever the coach or the opponent is working out.

mod chances;
mod classmate;
mod coaching;
mod hints;
mod job;
mod requests;
mod status;
mod young;

use std::time::Duration;

use fastrand::Rng;

pub use classmate::Relay;
pub use requests::Question;

use super::journal::GameRecord;
use super::tally::Tally;
use super::{BoardAction, Event, GameAction, Journal};
use crate::board::{
    Flip, HintLevel, Input, MISSES_BEFORE_HELP, Mark, Mood, Pace, Picked, Picker, Reaction, Scene,
    Tone, Verdict,
};
use crate::coach::{Examination, Kind};
use crate::lesson::Audience;
use crate::play::{Coaching, Declaration, Match, Saved, Touch};
use crate::progress::{EntryKind, Key};
use crate::rules::{Attempt, Claim, Conclusion, Move, Square};
use crate::skill::Skill;
use crate::words::{Message, msg};
use classmate::DrawOffer;
use job::{Done, Job};

/// A game on the board.
pub struct GameScreen {
    pub record: GameRecord,
    pub game: Match,
    pub audience: Audience,
    pub question: Option<Question>,
    /// Where an earlier position is being looked at: the plies before it.
    pub browsing: Option<usize>,
    /// The classmate of the terms is moving at another device.
    pub is_apart: bool,
    flip: Flip,
    turn: Turn,
    /// The latest thing said, with its marks and its frames.
    said: Reaction,
    job: Option<Job>,
    /// What the coach has spoken of, by the index of the ply.
    remarks: Vec<(usize, Kind)>,
    /// The coach has offered to take the latest move back, and has been answered.
    offer_answered: bool,
    /// The skills that the learner has been taught.
    met: Vec<Skill>,
    rng: Rng,
}

/// What lasts in a game until the position changes.
#[derive(Default)]
struct Turn {
    picker: Picker,
    touch: Option<Touch>,
    tally: Tally,
    refusals: usize,
    /// The hinted move, and how much of it the next hint gives away.
    hint: Option<(Move, HintLevel)>,
    threat: Option<(Message, Vec<Mark>)>,
    claim: Option<(Claim, Option<Move>)>,
    draw_offer: Option<DrawOffer>,
}

impl GameScreen {
    pub(super) fn open(
        record: GameRecord,
        game: Match,
        audience: Audience,
        met: Vec<Skill>,
        seed: u64,
    ) -> (Box<Self>, Vec<Event>) {
        let offer_answered = record.latest.as_ref().is_some_and(|(_, saved)| saved.offer_answered);
        let mut screen = Box::new(Self {
            record,
            offer_answered,
            game,
            audience,
            question: None,
            browsing: None,
            is_apart: false,
            flip: Flip::default(),
            turn: Turn::default(),
            said: Reaction::default(),
            job: None,
            remarks: Vec::new(),
            met,
            rng: Rng::with_seed(seed),
        });
        screen.go_on();
        // The game may have been left before the coach had spoken, or had been answered.
        if !offer_answered && screen.game.takeback().map(|it| it + 1) == Some(screen.plies()) {
            screen.follow_up();
        }
        let events = vec![Event::BoardBegan, screen.pause_for_effect()];
        (screen, events)
    }

    /// Whether a person may move now.
    pub fn awaits_move(&self) -> bool {
        self.game.ending().is_none()
            && self.question.is_none()
            && !self.is_classmates_turn()
            && !matches!(self.job, Some(Job::Verdict(_) | Job::Reply(_) | Job::Quiz(_)))
    }

    /// Whether somebody at this board has won.
    pub fn is_won(&self) -> bool {
        matches!(self.game.conclusion(), Some(Conclusion::Win(winner)) if self.game.terms.learner() != Some(!winner))
    }

    /// How many tries have been refused in this turn.
    pub(super) fn refusals(&self) -> usize {
        self.turn.refusals
    }

    pub(super) fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    /// The coach's time is nobody's.
    pub(super) fn is_clock_running(&self) -> bool {
        self.game.is_clock_running()
            && !matches!(
                self.question,
                Some(Question::TakeBack | Question::AnyThreat | Question::ClaimNow)
            )
            && !matches!(self.job, Some(Job::Verdict(_) | Job::Quiz(_)))
    }

    pub(super) fn save(&mut self, journal: &mut Journal) {
        journal.save_game(&mut self.record, Saved::of(&self.game, self.offer_answered));
    }

    pub(super) fn act(&mut self, action: GameAction, journal: &mut Journal) -> Vec<Event> {
        let was_over = self.game.ending().is_some();
        let events = match action {
            GameAction::Elapse(time) => return self.elapse(time, journal),
            GameAction::Browse(plies) => {
                self.browsing = (plies < self.plies()).then_some(plies);
                return vec![Event::Played(Vec::new())];
            }
            GameAction::Coach(_) | GameAction::AskThreat if self.game.terms.chance.is_some() => {
                return Vec::new();
            }
            GameAction::Draw if self.game.is_small() => return Vec::new(),
            GameAction::Coach(coaching) => self.set_coaching(coaching),
            GameAction::Yes => self.say_yes(),
            GameAction::No => self.say_no(),
            GameAction::AskThreat | GameAction::Draw | GameAction::Resign
                if !self.awaits_move() =>
            {
                return Vec::new();
            }
            GameAction::AskThreat => self.ask_threat(),
            GameAction::Draw => self.ask_draw(),
            GameAction::Resign => self.ask_resign(),
        };
        self.browsing = None;
        self.settle(was_over, events, journal)
    }

    pub(super) fn act_on_board(
        &mut self,
        action: BoardAction,
        journal: &mut Journal,
    ) -> Vec<Event> {
        let was_over = self.game.ending().is_some();
        let events = match action {
            BoardAction::Flip => {
                self.flip.toggle();
                return Vec::new();
            }
            BoardAction::Replay => {
                self.browsing = None;
                vec![Event::Played(self.said.frames.clone())]
            }
            BoardAction::Input(input) if self.awaits_move() => self.input(input, journal),
            BoardAction::Touch(square) if self.awaits_move() => {
                self.touch(square);
                return Vec::new();
            }
            BoardAction::Hint if self.awaits_move() && self.game.terms.chance.is_none() => {
                self.hint()
            }
            BoardAction::Undo if self.turn.picker.promoting.is_some() => {
                self.turn.picker = Picker::default();
                self.say(Reaction::default())
            }
            BoardAction::Undo if self.game.takeback().is_some() && self.is_won() => {
                self.undo_in_a_copy(journal)
            }
            BoardAction::Undo if self.game.takeback().is_some() => self.take_back(),
            BoardAction::Input(_)
            | BoardAction::Touch(_)
            | BoardAction::Hint
            | BoardAction::Undo
            | BoardAction::ShowMe
            | BoardAction::Restart => return Vec::new(),
        };
        self.settle(was_over, events, journal)
    }

    /// Each second is drafted, so that closing the program gives none back.
    fn elapse(&mut self, time: Duration, journal: &mut Journal) -> Vec<Event> {
        if !self.is_clock_running() {
            return Vec::new();
        }
        let turn = self.game.game().position().turn();
        let seconds =
            |game: &Match| game.time_left(turn).map(|left| left.as_millis().div_ceil(1000));
        let before = seconds(&self.game);
        self.game.elapse(time);
        if self.game.ending().is_some() {
            let events = self.go_on_in_silence();
            return self.settle(false, events, journal);
        } else if seconds(&self.game) != before {
            journal.draft_game(&self.record, &Saved::of(&self.game, self.offer_answered));
        }
        Vec::new()
    }

    pub(super) fn work(&mut self, journal: &mut Journal) -> Vec<Event> {
        let was_over = self.game.ending().is_some();
        let Some(done) = self.job.as_mut().and_then(Job::work) else { return Vec::new() };
        self.job = None;
        let events = match done {
            Done::Verdict(findings) => self.coach(findings, journal),
            Done::Quiz(threat) => {
                (self.turn.threat, self.question) = (Some(threat), Some(Question::AnyThreat));
                Vec::new()
            }
            Done::Reply(reply) => self.reply(reply),
            Done::Hint(line) => self.give_reason(&line),
            Done::Threat(text, marks) => {
                self.say(Reaction::saying(Mood::Hint, msg!("threat-title"), text).marked(marks))
            }
        };
        self.settle(was_over, events, journal)
    }

    /// Saves the game before anything is announced.
    fn settle(
        &mut self,
        was_over: bool,
        mut events: Vec<Event>,
        journal: &mut Journal,
    ) -> Vec<Event> {
        self.save(journal);
        if let Some(result) = self.game.result().filter(|_| !was_over) {
            journal.record(Key::Game(self.record.id.clone()), None, EntryKind::Ended { result });
        }
        if !was_over && self.is_won() {
            events.push(Event::Won);
        }
        events
    }

    fn input(&mut self, input: Input, journal: &mut Journal) -> Vec<Event> {
        self.browsing = None;
        if let Input::Click(square) | Input::Move(Attempt { from: square, .. }) = input {
            self.touch(square);
        }
        let (game, key) = (self.game.game(), self.key_of_ply(self.plies()));
        // Whose mistake it was is not known where two people share a profile.
        let is_learner = self.game.terms.learner().is_some();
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
                self.turn.tally.note_move(played.attempt(), &key, journal);
                let events = self.play(played);
                self.watch_move(journal);
                events
            }
            Some(Picked::Said(reaction)) => {
                let Some(Verdict::Wrong(outcome)) = reaction.verdict else {
                    return self.say(reaction);
                };
                if is_learner {
                    self.turn.tally.note(outcome, &key, None, journal);
                    self.watch_refusal(outcome);
                }
                self.turn.refusals += 1;
                if self.is_young() && self.turn.refusals >= MISSES_BEFORE_HELP {
                    self.think_of_a_hint();
                }
                [self.say(reaction), vec![Event::Judged(outcome)]].concat()
            }
        }
    }

    fn touch(&mut self, square: Square) {
        if self.game.terms.touch_move && self.turn.touch.is_none() && self.browsing.is_none() {
            self.turn.touch = Touch::of(self.game.game().position(), square);
        }
    }

    fn play(&mut self, played: Move) -> Vec<Event> {
        self.game.play(played);
        self.said = Reaction::default();
        self.explain_if_new(played);
        self.go_on();
        self.offer_answered = false;
        self.follow_up();
        vec![self.pause_for_effect()]
    }

    /// After a person's move: first the draw that it lets them claim, and then the coach.
    fn follow_up(&mut self) {
        match self.game.game().claims().first().filter(|_| self.game.ending().is_none()) {
            Some(&claim) if self.is_young() => _ = self.declare(Declaration::Claimed(claim)),
            Some(&claim) => self.offer_claim(claim),
            None => self.ask_coach(),
        }
    }

    /// About the latest move.
    fn ask_coach(&mut self) {
        if self.game.is_chess() && self.game.terms.coaching != Coaching::Off {
            let is_own = |(index, _): &&(usize, Kind)| index % 2 != self.plies() % 2;
            let said = Vec::from_iter(self.remarks.iter().filter(is_own).copied());
            let examination = Examination::new(self.game.game().plies(), &said);
            self.job = examination.map(|it| Job::Verdict(Box::new(it)));
        }
    }

    fn reply(&mut self, reply: Move) -> Vec<Event> {
        match self.turn.claim.filter(|_| self.game.would_draw(self.game.game().position().turn())) {
            Some(claim) => self.claim(claim),
            None => {
                self.game.play(reply);
                self.explain_if_new(reply);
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
        if let Some(reason) = self.game.reason_to_stop().filter(|_| self.is_young()) {
            self.game.declare(reason);
        }
        self.turn = Turn { claim: self.game.claim(), ..Turn::default() };
        self.job = match self.game.terms.players.computer_as(self.game.game().position().turn()) {
            _ if self.game.ending().is_some() => None,
            Some(opponent) => {
                let candidates = self.steered().unwrap_or_else(|| self.familiar_moves());
                Some(Job::Reply(opponent.think(
                    self.game.game(),
                    &self.game.victory(),
                    candidates,
                    &mut self.rng,
                )))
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
        self.offer_answered = true;
        let events = self.go_on_in_silence();
        // That question has been answered once.
        self.job.take_if(|job| matches!(job, Job::Quiz(_)));
        events
    }

    /// A game that was won stays as it is among the learner's games.
    fn undo_in_a_copy(&mut self, journal: &mut Journal) -> Vec<Event> {
        self.record = journal.new_game();
        self.take_back();
        self.say(Reaction::note(msg!("win-is-kept")))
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
    fn key_of_ply(&self, index: usize) -> Key {
        Key::Move(self.record.id.clone(), index + 1)
    }

    fn plies(&self) -> usize {
        self.game.game().plies().len()
    }
}
