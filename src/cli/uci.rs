//! The opponent as a UCI engine.

use std::collections::VecDeque;
use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use fastrand::Rng;

use super::arguments::Uci;
use super::{Failure, read_line};
use crate::cast::Character;
use crate::rules::{Color, Game, Move, Position, read_fen, read_move};
use crate::search::Victory;
use crate::words::{Message, Words};

/// The share of its remaining time that one move may take.
const MOVES_TO_GO: u32 = 30;

const COMMANDS: [&str; 11] = [
    "uci",
    "debug",
    "isready",
    "setoption",
    "register",
    "ucinewgame",
    "position",
    "go",
    "stop",
    "ponderhit",
    "quit",
];

/// The computer opponent, as another chess program talks to it.
struct Engine<'a> {
    strength: Character,
    rng: Rng,
    /// `None` after a faulty `position`, so that no move is given for the wrong one.
    game: Option<Game>,
    words: &'a Words,
    input: Receiver<String>,
    /// What arrived during a search and has to wait for its end.
    postponed: VecDeque<String>,
}

pub fn run(options: Uci, words: &Words) -> Result<(), Failure> {
    let (sender, input) = mpsc::channel();
    std::thread::spawn(move || {
        while let Ok(Some(line)) = read_line()
            && sender.send(line).is_ok()
        {}
    });
    let mut engine = Engine {
        strength: options.level,
        rng: options.seed.map_or_else(Rng::new, Rng::with_seed),
        game: Some(Game::new(Position::start())),
        words,
        input,
        postponed: VecDeque::new(),
    };
    while let Some(line) = engine.postponed.pop_front().or_else(|| engine.input.recv().ok()) {
        match command_in(&line)[..] {
            ["quit", ..] => break,
            ref command => engine.obey(command)?,
        }
    }
    Ok(())
}

/// The protocol says to pass over unknown words, and to read the rest of the line.
fn command_in(line: &str) -> Vec<&str> {
    line.split_whitespace().skip_while(|word| !COMMANDS.contains(word)).collect()
}

fn send(line: impl std::fmt::Display) -> io::Result<()> {
    writeln!(io::stdout(), "{line}")
}

impl Engine<'_> {
    /// The protocol says to ignore what is not understood.
    fn obey(&mut self, command: &[&str]) -> io::Result<()> {
        match command {
            ["uci", ..] => {
                let [level, most] = [self.strength, Character::BEST].map(u8::from);
                send(concat!("id name Chess Tutor ", env!("CARGO_PKG_VERSION")))?;
                send("id author the Chess Tutor project")?;
                send(format_args!("option name Level type spin default {level} min 1 max {most}"))?;
                send("uciok")
            }
            ["isready", ..] => send("readyok"),
            ["setoption", "name", name, "value", level] if name.eq_ignore_ascii_case("level") => {
                Character::try_from(level.parse().unwrap_or(0))
                    .map(|strength| self.strength = strength)
                    .or_else(|fault| send(format_args!("info string {fault}")))
            }
            ["position", position @ ..] => {
                let game = read_position(position);
                self.game = game.clone().ok();
                game.map(drop)
                    .or_else(|fault| send(format_args!("info string {}", self.words.say(&fault))))
            }
            ["go", options @ ..] => match self.go(options)? {
                Some(best) => send(format_args!("bestmove {best}")),
                None => send("bestmove 0000"),
            },
            _ => Ok(()),
        }
    }

    /// A level's search has its own size. Time can only cut it short.
    fn go(&mut self, options: &[&str]) -> io::Result<Option<Move>> {
        let Some(game) = &self.game else { return Ok(None) };
        let after = |name| options.iter().skip_while(move |&&word| word != name).skip(1);
        let time = |name| after(name).next()?.parse().ok().map(Duration::from_millis);
        let clock = time(if game.position().turn() == Color::White { "wtime" } else { "btime" });
        let allowed =
            time("movetime").or(clock.map(|left| left / MOVES_TO_GO)).unwrap_or(Duration::MAX);
        let mut candidates: Vec<Move> =
            after("searchmoves").map_while(|text| read_move(game, text).ok()).collect();
        if candidates.is_empty() {
            candidates = game.position().legal_moves();
        }
        if candidates.is_empty() {
            return Ok(None);
        }
        let is_endless = options.contains(&"infinite") || options.contains(&"ponder");
        let start = Instant::now();
        let mut thought = self.strength.think(game, &Victory::default(), candidates, &mut self.rng);
        let mut best = thought.work();
        while best.is_none() && start.elapsed() < allowed {
            if let Ok(line) = self.input.try_recv()
                && self.stops(line, is_endless)?
            {
                return Ok(thought.hurry());
            }
            best = thought.work();
        }
        if is_endless {
            while let Ok(line) = self.input.recv()
                && !self.stops(line, is_endless)?
            {}
        }
        Ok(best.or(thought.hurry()))
    }

    /// Deals with a line that arrives during a search.
    fn stops(&mut self, line: String, is_endless: bool) -> io::Result<bool> {
        // A `stop` that follows a postponed `go` is meant for that one.
        let is_next_waiting =
            self.postponed.iter().any(|line| command_in(line).first() == Some(&"go"));
        match command_in(&line).first() {
            Some(&("stop" | "ponderhit")) if !is_next_waiting => return Ok(true),
            Some(&"isready") if !is_next_waiting => send("readyok")?,
            Some(&command) => {
                let is_last_word = is_endless && ["quit", "stop"].contains(&command);
                self.postponed.push_back(line);
                return Ok(is_last_word);
            }
            None => {}
        }
        Ok(false)
    }
}

fn read_position(words: &[&str]) -> Result<Game, Message> {
    let mut parts = words.splitn(2, |&word| word == "moves");
    let mut game = Game::new(match parts.next().unwrap_or_default() {
        ["startpos"] => Position::start(),
        ["fen", fields @ ..] | fields => read_fen(&fields.join(" "))?.0,
    });
    for &text in parts.next().unwrap_or_default() {
        match text {
            "0000" if !game.position().is_check() => game.pass(),
            _ => game.play(read_move(&game, text).map_err(|illegal| illegal.message())?),
        }
    }
    Ok(game)
}
