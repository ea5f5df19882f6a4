//! A game under its terms: the moves, the clocks, and whether it is over.

use std::time::Duration;

use super::{Declaration, Ending, Players, Terms};
use crate::lesson::MiniGame;
use crate::rules::{Claim, Color, Conclusion, Game, Move, Position, Role, Status};
use crate::search::Victory;
use crate::search::material::lead;
use crate::words::{Message, msg};

/// The computer agrees to a draw in a level game only once there has been a real game.
const MOVES_BEFORE_A_DRAW: usize = 30;

/// Each, in a game that tests for a chance.
pub const MOVES_FOR_A_CHANCE: usize = 8;

/// A game together with the terms and the clocks that it is played under.
#[derive(Clone, Debug)]
pub struct Match {
    pub terms: Terms,
    mini_game: Option<MiniGame>,
    game: Game,
    /// White's and Black's.
    pub(super) clocks: Option<[Duration; 2]>,
    ending: Option<Ending>,
}

impl Match {
    /// `mini_game` is the one that the terms name.
    pub fn new(terms: Terms, mini_game: Option<MiniGame>) -> Self {
        Self::resumed(Game::new(terms.start), terms, mini_game)
    }

    pub(super) fn resumed(game: Game, terms: Terms, mini_game: Option<MiniGame>) -> Self {
        let clocks = terms.clock.map(|control| [control.at_start(); 2]);
        let unjudged = Self { terms, mini_game, game, clocks, ending: None };
        Self { ending: unjudged.ending_on_the_board(), ..unjudged }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn mini_game(&self) -> Option<&MiniGame> {
        self.mini_game.as_ref()
    }

    pub fn victory(&self) -> Victory {
        self.mini_game().map(|game| game.victory.clone()).unwrap_or_default()
    }

    pub fn move_limit(&self) -> Option<usize> {
        self.mini_game()
            .and_then(|game| game.move_limit)
            .or(self.terms.chance.map(|_| MOVES_FOR_A_CHANCE))
    }

    /// Where the learner first had the terms' chance: how many plies came before, and its move.
    pub fn chance(&self) -> Option<(usize, Move)> {
        let (chance, learner) = self.terms.chance.zip(self.terms.players.learner())?;
        // A chance that the last move of all leaves is none.
        let now = Some(self.game.position()).filter(|_| self.ending != Some(Ending::MoveLimit));
        let positions = self.game.plies().iter().map(|ply| &ply.before).chain(now);
        let mut ours = positions.enumerate().filter(|(_, it)| it.turn() == learner);
        ours.find_map(|(index, position)| Some((index, chance.in_position(position)?)))
    }

    /// Whether it is short or has its own rules, and so does without notation and draws.
    pub fn is_small(&self) -> bool {
        let is_whole = self.is_chess() && self.terms.start == Position::start();
        self.terms.chance.is_some() || (self.mini_game.is_some() && !is_whole)
    }

    /// Only then do the coach and PGN know what the game is about.
    pub fn is_chess(&self) -> bool {
        self.terms.start.placement().has_both_kings() && self.victory() == Victory::default()
    }

    pub fn title(&self) -> Message {
        match (self.mini_game(), self.terms.players) {
            (Some(game), _) => game.title.clone(),
            _ if self.terms.chance.is_some() => msg!("chances").title(),
            _ if let Some(other) = &self.terms.classmate => {
                msg!("game-against", name = other.name.as_str())
            }
            (None, Players::Computer { level, .. }) => {
                msg!("game-against", name = level.name())
            }
            (None, Players::TwoPeople) => msg!("game-for-two"),
        }
    }

    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    pub fn conclusion(&self) -> Option<Conclusion> {
        match (self.ending?, self.terms.chance.and(self.terms.players.learner())) {
            (Ending::MoveLimit, Some(learner)) => {
                Some(self.chance().map_or(Conclusion::Draw, |_| Conclusion::Win(learner)))
            }
            (ending, _) => Some(ending.conclusion(self.game.position())),
        }
    }

    /// Why it is over, with the ending's name as the title.
    pub fn why_over(&self) -> Option<Message> {
        Some(match (self.ending?, self.terms.chance, self.conclusion()?) {
            (Ending::MoveLimit, Some(_), Conclusion::Draw) => msg!("ending-no-chance"),
            (Ending::MoveLimit, Some(_), _) => msg!("ending-noticed"),
            (ending, ..) => ending.message(self.game.position()),
        })
    }

    pub fn overlook(&mut self) {
        let learner = self.terms.players.learner();
        learner.into_iter().for_each(|it| self.declare(Declaration::Overlooked(it)));
    }

    pub fn is_overlooked(&self) -> bool {
        matches!(self.ending, Some(Ending::Declared(Declaration::Overlooked(_))))
    }

    /// "You win", "A draw" and so on, once it is over.
    pub fn verdict(&self) -> Option<Message> {
        if self.terms.chance.is_some() {
            return Some(self.why_over()?.title());
        }
        Some(match (self.conclusion()?, self.terms.learner()) {
            (Conclusion::Draw, _) => msg!("verdict-draw"),
            (Conclusion::Win(color), None) => msg!("verdict-side", color = color),
            (Conclusion::Win(color), Some(learner)) if color == learner => msg!("verdict-won"),
            (Conclusion::Win(color), Some(_)) => {
                msg!("verdict-lost", name = self.terms.name(color))
            }
        })
    }

    /// How it ended or how far it has got.
    pub fn summary(&self) -> Message {
        let length = msg!("pgn-length", moves = self.game.plies().len().div_ceil(2));
        let ending = self.why_over().map(|why| why.title());
        let outcome = match self.verdict().zip(ending) {
            Some((verdict, ending)) if verdict == ending => verdict,
            Some((verdict, ending)) => msg!("titled", title = verdict, body = ending),
            None => msg!("game-unfinished"),
        };
        msg!("titled", title = outcome, body = length)
    }

    /// How it stands, for somebody who is looking on.
    pub fn progress(&self) -> Message {
        match self.conclusion() {
            Some(Conclusion::Win(color)) => msg!("verdict-side", color = color),
            Some(Conclusion::Draw) => msg!("verdict-draw"),
            None => msg!("pgn-length", moves = self.game.plies().len().div_ceil(2)),
        }
    }

    pub fn time_left(&self, color: Color) -> Option<Duration> {
        Some(self.clocks?[color as usize])
    }

    /// Nobody's time runs before the first move.
    pub fn is_clock_running(&self) -> bool {
        self.clocks.is_some() && self.ending.is_none() && !self.game.plies().is_empty()
    }

    /// The pieces that `color` has captured, greatest first.
    pub fn captures(&self, color: Color) -> Vec<Role> {
        let own = self.game.plies().iter().filter(|ply| ply.mover() == color);
        let mut roles: Vec<Role> = own.filter_map(|ply| ply.played.captured).collect();
        roles.sort_by(|a, b| b.cmp(a));
        roles
    }

    /// Plays a legal move of a game that is not over.
    pub fn play(&mut self, played: Move) {
        if let Some((clocks, control)) = self.clocks.as_mut().zip(self.terms.clock) {
            clocks[self.game.position().turn() as usize] +=
                Duration::from_secs(control.increment.into());
        }
        self.game.play(played);
        self.ending = self.ending_on_the_board();
    }

    pub fn elapse(&mut self, time: Duration) {
        let (turn, is_running) = (self.game.position().turn(), self.is_clock_running());
        if let Some(clocks) = self.clocks.as_mut().filter(|_| is_running) {
            let left = &mut clocks[turn as usize];
            *left = left.saturating_sub(time);
            if left.is_zero() {
                self.declare(Declaration::OutOfTime(turn));
            }
        }
    }

    pub fn declare(&mut self, declaration: Declaration) {
        // An oversight on the last move counts for more than its being the last.
        let stands = self.ending.filter(|_| !matches!(declaration, Declaration::Overlooked(_)));
        self.ending = stands.or(Some(Ending::Declared(declaration)));
    }

    /// A draw that the player to move may claim, now or with the move that they are about to play.
    pub fn claim(&self) -> Option<(Claim, Option<Move>)> {
        // Nothing can repeat three times sooner, and the rest is slow enough to be worth skipping.
        if self.ending.is_some() || self.game.position().setup().quiet_plies < 7 {
            return None;
        }
        let with_a_move = |played| Some((self.game.claim_with(played)?, Some(played)));
        let now = self.game.claims().first().map(|&claim| (claim, None));
        now.or_else(|| self.game.position().legal_moves().into_iter().find_map(with_a_move))
    }

    /// Whether the computer, playing `color`, is content with a draw.
    pub fn would_draw(&self, color: Color) -> bool {
        let lead = lead(self.game.position().placement(), color);
        let is_long = self.game.plies().len() >= 2 * MOVES_BEFORE_A_DRAW;
        if self.is_chess() { lead < 0 || (lead == 0 && is_long) } else { is_long }
    }

    /// How many plies would be left after taking back a person's latest move.
    pub fn takeback(&self) -> Option<usize> {
        let is_final = matches!(self.ending, Some(Ending::Declared(_)))
            || self.terms.chance.is_some()
            || self.terms.classmate.is_some();
        self.game
            .plies()
            .iter()
            .rposition(|ply| self.terms.players.computer_as(ply.mover()).is_none())
            .filter(|_| !is_final)
    }

    /// The clocks lose the increments of the moves taken back, and keep the rest as it is.
    pub fn take_back(&mut self) {
        let Some(plies) = self.takeback() else { return };
        if let Some((clocks, control)) = self.clocks.as_mut().zip(self.terms.clock) {
            for ply in &self.game.plies()[plies..] {
                let (left, increment) = (
                    &mut clocks[ply.mover() as usize],
                    Duration::from_secs(control.increment.into()),
                );
                *left = left.checked_sub(increment).unwrap_or(*left);
            }
        }
        self.game.rewind(plies);
        self.ending = None;
    }

    fn ending_on_the_board(&self) -> Option<Ending> {
        let goal = self.game.plies().last().and_then(|&ply| self.victory().won_by(ply));
        let limit = self.move_limit();
        match self.game.status() {
            Status::Checkmate => Some(Ending::OnTheBoard(Status::Checkmate)),
            _ if goal.is_some() => goal.map(Ending::Goal),
            Status::Stalemate if !self.is_chess() => Some(Ending::NoMove),
            Status::Playing | Status::Check => limit
                .filter(|&moves| self.game.plies().len() / 2 >= moves)
                .map(|_| Ending::MoveLimit),
            status => Some(Ending::OnTheBoard(status)),
        }
    }
}
