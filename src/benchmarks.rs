//! The workloads of `cargo bench`. They report the slow tail, since that is what a learner feels.

use std::fs::File;
use std::hint::black_box;
use std::path::Path;
use std::time::{Duration, Instant};

use fastrand::Rng;
use strum::VariantArray;

use crate::board::{Input, Stars};
use crate::cast::Character;
use crate::class;
use crate::coach::Examination;
use crate::drill::{Dealer, Difficulty, Subject, Topic, try_to_prepare};
use crate::lesson::{Course, Rigor, Runner, Step, Task};
use crate::pgn::{self, Reader};
use crate::play::Thought;
use crate::progress::{EntryId, FileStore, Key, Profile, Store};
use crate::progress::{EntryKind, Log, Timestamp};
use crate::rules::{Attempt, Color, Game, Position, Square, judge, read_fen};
use crate::search::{Chance, Victory};
use crate::session::{Go, Journal, Session};
use crate::words::Words;

pub fn run() {
    let (course, words) = (Course::built_in(), Words::english());
    let steps: Vec<&Step> = course.lessons().flat_map(|lesson| lesson.exercises()).collect();
    large_classroom(&course);
    println!("{:<34}{:>8}{:>12}{:>12}{:>12}", "", "runs", "median", "99%", "slowest");
    report("a verdict with its sentence", steps.iter().flat_map(|step| verdicts(step, &words)));
    report("a hint", steps.iter().flat_map(|step| hints(step, &words)));
    report("loading the course", (0..20).map(|_| timed(Course::built_in)));
    report("proving the course", (0..5).map(|_| timed(|| Course::report(Rigor::Prove))));
    for &topic in Topic::VARIANTS {
        report(
            &format!("a drill: {topic}"),
            drills(topic).into_iter().map(|tries| tries.into_iter().sum()),
        );
    }
    report("one try at a drill", Topic::VARIANTS.iter().flat_map(|&topic| drills(topic)).flatten());
    answers(&course);
    classroom(&course, &words);
    let games = games();
    let sliced = |name: &str, jobs: Vec<Vec<Duration>>| {
        report(name, jobs.iter().map(|slices| slices.iter().sum()));
        report("  one slice of it", jobs.into_iter().flatten());
    };
    let mut dice = Rng::with_seed(1);
    let chances = Chance::VARIANTS.iter().cycle().take(120);
    sliced(
        "a position for Eyes open",
        chances.map(|&it| slices(|| try_to_prepare(it, Color::White, &mut dice))).collect(),
    );
    sliced("the coach's verdict", games.iter().flat_map(coach).collect());
    let positions = || games.iter().flat_map(|game| game.plies()).map(|ply| Game::new(ply.before));
    let (victory, rng) = (Victory::default(), &mut Rng::with_seed(1));
    let think = |mut thought: Thought| slices(|| thought.work());
    let moves = |game: &Game| game.position().legal_moves();
    sliced(
        "a move of level 6",
        positions()
            .map(|it| think(Character::BEST.think(&it, &victory, moves(&it), rng)))
            .collect(),
    );
    sliced(
        "a hint in a game",
        positions()
            .step_by(5)
            .map(|it| think(Thought::for_hint(&it, &victory, moves(&it), rng)))
            .collect(),
    );
}

/// A file in which a learner has gone through the course, again and again, until it has so many
/// entries. Every other exercise has a mistake.
fn save_history(course: &Course, data: &Path, profile: &Profile, entries: usize) {
    let (rng, mut log) = (&mut Rng::with_seed(1), Log::default());
    let steps = course.lessons().flat_map(|lesson| &lesson.steps).cycle();
    for step in steps {
        if log.entries().len() >= entries {
            break;
        }
        let tried = Some(Attempt::new(Square::E1, Square::G1));
        let missed = (step.is_exercise() && rng.bool()).then_some(EntryKind::Missed { tried });
        let done = if step.is_exercise() {
            EntryKind::Solved { stars: Stars::Three, first_try: missed.is_none() }
        } else {
            EntryKind::Read
        };
        for kind in missed.into_iter().chain([done]) {
            let id = EntryId::new(rng.u64(..));
            log.merge([log.next_entry(id, Timestamp(0), (Key::of(step), step.skill, kind))]);
        }
    }
    FileStore::new(data, profile).sync(&mut log).expect("a temporary file");
}

/// It comes first, since it reads the most memory that the process has ever had. Only Linux tells that.
fn large_classroom(course: &Course) {
    let Ok(folder) = tempfile::tempdir() else { return };
    for pupil in 0..300 {
        save_history(
            course,
            folder.path(),
            &format!("Pupil {pupil}").parse().unwrap_or_default(),
            10_000,
        );
    }
    let time = timed(|| class::Report::read(&[folder.path().to_owned()], course));
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap_or("unknown");
    println!("a report on 300 pupils of 10,000 entries: {time:.1?}, at most {}\n", peak.trim());
}

/// Each pupil has done the whole course once.
fn classroom(course: &Course, words: &Words) {
    let Ok(folder) = tempfile::tempdir() else { return };
    for pupil in 0..300 {
        save_history(
            course,
            folder.path(),
            &format!("Pupil {pupil}").parse().unwrap_or_default(),
            900,
        );
    }
    let places = [folder.path().to_owned()];
    report(
        "a report on 300 pupils",
        (0..5).map(|_| timed(|| class::html(&class::Report::read(&places, course), words))),
    );
}

/// From the move to the next view, with the entry safely on disk. The two learners take turns, so
/// that a slow moment of the disk falls on both.
fn answers(course: &Course) {
    let Ok(folder) = tempfile::tempdir() else { return };
    let mut learners = [1_000, 100_000].map(|entries| {
        let profile: Profile = entries.to_string().parse().unwrap_or_default();
        save_history(course, folder.path(), &profile, entries);
        let roster = class::Roster::new(folder.path().to_owned());
        let mut session = Session::new(course.clone(), Journal::of(profile, Some(&roster)));
        session.act(Go::Lesson("welcome".to_owned()), Timestamp::now());
        (entries, session, Vec::new())
    });
    for _ in 0..300 {
        for (_, session, times) in &mut learners {
            let wrong = Input::Move(Attempt::new(Square::D2, Square::F4));
            times.push(timed(|| (session.act(wrong, Timestamp::now()), session.view())));
        }
    }
    for (entries, _, times) in learners {
        report(&format!("an answer after {entries} entries"), times.into_iter());
    }
}

/// The leaves of the tree of legal moves.
pub fn perft(fen: &str, depth: u8) -> u64 {
    fn count(position: &Position, depth: u8) -> u64 {
        let moves = position.legal_moves();
        if depth <= 1 {
            moves.len() as u64
        } else {
            moves.into_iter().map(|played| count(&position.after(played), depth - 1)).sum()
        }
    }
    read_fen(fen).map_or(0, |(position, _)| count(&position, depth))
}

/// Those of the file that `GAMES_PGN` names, or else some between two weak levels.
fn games() -> Vec<Game> {
    const COUNT: usize = 40;
    if let Some(text) =
        std::env::var_os("GAMES_PGN").and_then(|path| pgn::read_file(File::open(path)).ok())
    {
        return Reader::new(&text).flatten().take(COUNT).map(|record| record.game()).collect();
    }
    let play = |seed| {
        let (mut game, rng) = (Game::new(Position::start()), &mut Rng::with_seed(seed));
        while game.plies().len() < 60 && !game.position().legal_moves().is_empty() {
            let mut thought = Character::WEAKEST.think(
                &game,
                &Victory::default(),
                game.position().legal_moves(),
                rng,
            );
            std::iter::repeat_with(|| thought.work())
                .flatten()
                .take(1)
                .for_each(|played| game.play(played));
        }
        game
    };
    (0..COUNT as u64).map(play).collect()
}

fn coach(game: &Game) -> Vec<Vec<Duration>> {
    let examinations = (1..=game.plies().len())
        .filter_map(|length| Examination::new(&game.plies()[..length], &[]));
    examinations.map(|mut examination| slices(|| examination.work())).collect()
}

/// How long each call takes, until one gives an answer.
fn slices<T>(mut work: impl FnMut() -> Option<T>) -> Vec<Duration> {
    let (mut times, mut answer) = (Vec::new(), None);
    while answer.is_none() {
        times.push(timed(|| answer = work()));
    }
    times
}

/// The tries that each of 300 drills at each difficulty takes. The last includes opening it.
fn drills(topic: Topic) -> Vec<Vec<Duration>> {
    let mut dealer = Dealer::new(Subject::Topic(topic), 1);
    let tries = |&difficulty| slices(|| dealer.try_to_deal(difficulty).map(Runner::new));
    Difficulty::VARIANTS.iter().cycle().take(900).map(tries).collect()
}

/// Every piece of the position, tried on every square.
fn verdicts(step: &Step, words: &Words) -> Vec<Duration> {
    let position = step.game.position();
    let pieces = position.placement().occupied().into_iter();
    let attempts = pieces.flat_map(|from| Square::ALL.map(|to| Attempt::new(from, to)));
    let verdict = |attempt| match judge(&step.game, attempt) {
        Ok(played) => words.say(&played.describe(position.turn())),
        Err(illegal) => words.say(&illegal.message()),
    };
    attempts.map(|attempt| timed(|| verdict(attempt))).collect()
}

/// The search is done as the learner moves, so time that too: open the step, make each legal move
/// in turn, and ask for all three hints.
fn hints(step: &Step, words: &Words) -> Vec<Duration> {
    let Task::Play(_) = step.task else { return Vec::new() };
    let hint_after = |attempt| {
        let mut runner = Runner::new(step.clone());
        runner.input(Input::Move(attempt));
        (0..3).for_each(|_| runner.hint());
        runner.feedback().map(|feedback| words.say(&feedback.body))
    };
    let moves = step.game.position().legal_moves();
    moves.into_iter().map(|played| timed(|| hint_after(played.attempt()))).collect()
}

fn timed<T>(work: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    black_box(work());
    start.elapsed()
}

fn report(name: &str, times: impl Iterator<Item = Duration>) {
    let mut times: Vec<Duration> = times.collect();
    times.sort();
    let [median, tail, slowest] = [50, 99, 100].map(|share| times[(times.len() - 1) * share / 100]);
    println!("{name:<34}{:>8}{median:>12.2?}{tail:>12.2?}{slowest:>12.2?}", times.len());
}
