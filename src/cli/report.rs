use std::io::{self, Write};

use serde_json::{Value, json};

use super::start::{course_with_own, roster};
use super::{Common, Failure, arguments, tell, write_json};
use crate::class::{self, Pupil, Report};
use crate::words::{Words, msg};

pub fn run(order: arguments::Report, common: &Common, words: &Words) -> Result<(), Failure> {
    let local =
        roster(common).map(|roster| roster.profiles_folder()).filter(|folder| folder.is_dir());
    let places = if order.paths.is_empty() { Vec::from_iter(local) } else { order.paths };
    let report = Report::read(&places, &course_with_own(common).0);
    report.faults.iter().for_each(|fault| tell(format_args!("warning: {}", words.say(fault))));
    if report.pupils.is_empty() {
        return Err(Failure::Input(words.say(&msg!("report-nobody"))));
    }
    let (report, mut out) =
        (if order.hide_names { report.without_names() } else { report }, io::stdout().lock());
    if order.csv || order.html {
        return Ok(write!(
            out,
            "{}",
            if order.csv { class::csv(&report, words) } else { class::html(&report, words) }
        )?);
    }
    for pupil in &report.pupils {
        let (name, scores) = (words.say(&pupil.name), || pupil.scores.iter().flatten());
        if common.json {
            let ids =
                report.chapters.iter().flat_map(|(_, lessons)| lessons).map(|(id, _)| id.clone());
            let solved: Value = ids.zip(scores().map(|score| score.solved)).collect();
            let work = work_of(pupil, &report, words);
            write_json(
                &mut out,
                &json!({"pupil": name, "solved": solved, "needs_help": pupil.needs_help, "work": work}),
            )?;
        } else {
            let done = msg!(
                "home-done",
                done = scores().filter(|score| score.is_complete).count(),
                lessons = scores().count()
            );
            writeln!(
                out,
                "{name:<24} {:<14} {}",
                words.say(&done),
                words.say(&pupil.weak_skills())
            )?;
        }
    }
    for it in &report.misconceptions {
        if common.json {
            let tried: Value = it.tried.iter().copied().collect();
            write_json(
                &mut out,
                &json!({"skill": it.skill, "pupils": it.pupils.len(), "of": report.pupils.len(), "tried": tried}),
            )?;
        } else {
            writeln!(
                out,
                "\n{}\n  {}",
                words.say(&report.headline(it)),
                words.say(&report.evidence(it))
            )?;
        }
    }
    Ok(())
}

fn work_of(pupil: &Pupil, report: &Report, words: &Words) -> Vec<Value> {
    let done = report.columns.iter().filter_map(|it| Some((it, pupil.marks.get(&it.work)?)));
    Vec::from_iter(done.map(|(column, mark)| {
                let tried = Vec::from_iter(mark.wrong_moves.iter().map(|it| it.0));
                json!({"title": words.say(&column.title), "score": mark.score, "of": mark.of, "time": mark.latest, "wrong_moves": tried})
            }))
}
