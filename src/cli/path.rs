use std::io::{self, Write};

use serde::Serialize;

use super::{Common, Failure, write_json};
use crate::lesson::{Audience, Course, Stop, StopKind};
use crate::words::{Words, msg};

/// A stop as `--json` prints it.
#[derive(Serialize)]
struct StopRecord<'a> {
    id: &'a str,
    part: usize,
    title: String,
    kind: &'static str,
    steps: usize,
}

pub fn run(audience: Audience, common: &Common, words: &Words) -> Result<(), Failure> {
    let mut out = io::stdout().lock();
    for part in &Course::built_in().path_for(audience).parts {
        if !common.json {
            let heading = msg!("home-chapter", number = part.number, title = part.title.clone());
            writeln!(out, "{}", words.say(&heading))?;
        }
        for stop in part.stops.iter().filter(|stop| !stop.is_side_trip) {
            let (id, title, kind, steps) =
                (stop.id.as_str(), words.say(&stop.title), kind(stop), stop.steps());
            if common.json {
                write_json(&mut out, &StopRecord { id, part: part.number, title, kind, steps })?;
                continue;
            }
            let size = (!stop.is_game()).then(|| msg!("listed-steps", count = steps));
            let about = [msg!("listed-kind", kind = kind)].into_iter().chain(size);
            let about = Vec::from_iter(about.map(|it| words.say(&it))).join(", ");
            writeln!(out, "  {id:<28} {title:<28} {about}")?;
        }
    }
    Ok(())
}

fn kind(stop: &Stop) -> &'static str {
    match stop.kind {
        StopKind::Lesson(_) => "lesson",
        StopKind::Drill(..) | StopKind::Mixed(_) => "drill",
        StopKind::MiniGame(..) | StopKind::Chances(_) => "mini_game",
        StopKind::Game(_) => "game",
        StopKind::Exam(_) => "exam",
    }
}
