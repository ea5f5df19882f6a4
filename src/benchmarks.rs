//! The workloads of `cargo bench`. They report the slow tail, since that is what a learner feels.

use std::hint::black_box;
use std::time::{Duration, Instant};

use strum::VariantArray;

use crate::drill::{Dealer, Difficulty, Subject, Topic, Twins};
use crate::lesson::{Course, Input, Rigor, Runner, Step, Task};
use crate::rules::{Attempt, Square, judge};
use crate::words::Words;

pub fn run() {
    let (course, words) = (Course::built_in(), Words::english());
    let steps: Vec<&Step> = course.lessons().flat_map(|lesson| lesson.exercises()).collect();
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
}

/// The tries that each of 300 drills at each difficulty takes. The last includes opening it.
fn drills(topic: Topic) -> Vec<Vec<Duration>> {
    let mut dealer = Dealer::new(Subject::Topic(topic), 1);
    let tries = |&difficulty| {
        let (mut times, mut runner) = (Vec::new(), None);
        while runner.is_none() {
            let mut deal = || dealer.try_to_deal(difficulty, Twins::One)?.pop();
            times.push(timed(|| runner = deal().map(Runner::new)));
        }
        times
    };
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
