use std::io::{self, Write};

use fastrand::Rng;
use serde::Serialize;
use strum::VariantArray;

use super::arguments::Drill;
use super::record::Record;
use super::terminal::diagram;
use super::{Common, Failure, tell, write_json};
use crate::board::Controls;
use crate::drill::{Dealer, Difficulty, Subject};
use crate::lesson::{Runner, Step};
use crate::rules::{Ply, san};
use crate::words::{Message, Words, msg};

/// A drill as `--json` prints it.
#[derive(Serialize)]
struct DrillRecord<'a> {
    #[serde(flatten)]
    exercise: Record<'a>,
    difficulty: Difficulty,
}

pub fn run(order: Drill, common: &Common, words: &Words) -> Result<(), Failure> {
    let seed = order.seed.unwrap_or_else(|| fastrand::u64(..1_000_000));
    if order.seed.is_none() && !common.json {
        tell(format_args!("--seed {seed} gives these drills again"));
    }
    let (mut dealer, mut rng) =
        (Dealer::new(Subject::Topic(order.topic), seed), Rng::with_seed(seed));
    let deals = std::iter::repeat_with(|| {
        let difficulty = order.difficulty.unwrap_or(Difficulty::VARIANTS[usize::from(rng.u8(..3))]);
        (dealer.deal(difficulty), difficulty)
    });
    let (mut out, topic) = (io::stdout().lock(), order.topic.to_string());
    for (index, (step, difficulty)) in deals.take(order.count).enumerate() {
        if common.json {
            write_json(
                &mut out,
                &DrillRecord { exercise: Record::of(&topic, &step, words), difficulty },
            )?;
        } else {
            print(&mut out, index + 1, step, words)?;
        }
    }
    Ok(())
}

/// The question, and then its answer.
fn print(out: &mut impl Write, number: usize, step: Step, words: &Words) -> io::Result<()> {
    writeln!(out, "{number}. {}", words.say(&step.say.clone().then(step.more.clone())))?;
    if !step.game.plies().is_empty() {
        // A + or # would often be the answer.
        let written = |ply: &Ply| san(&ply.before, ply.played).replace(['+', '#'], "");
        let moves: Vec<String> = step.game.plies().iter().map(written).collect();
        writeln!(
            out,
            "{}",
            words.say(&msg!("drill-just-played", moves = Message::Notation(moves.join(" "))))
        )?;
    }
    let mut runner = Runner::new(step);
    writeln!(out, "\n{}\n", diagram(&runner.scene(), runner.step().look, words))?;
    if let Controls::Choices(choices) = runner.controls() {
        for (letter, (label, _)) in ('a'..='z').zip(choices) {
            writeln!(out, "  {letter}) {}", words.say(&label))?;
        }
    }
    (0..3).for_each(|_| runner.hint());
    let answer = runner.feedback().map(|hint| msg!("drill-answer", answer = hint.body.clone()));
    writeln!(out, "{}\n", answer.map(|answer| words.say(&answer)).unwrap_or_default())
}
