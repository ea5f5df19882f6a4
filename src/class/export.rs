//! The report for a spreadsheet, and for a printer.

use super::Report;
use crate::art::escaped;
use crate::progress::Score;
use crate::words::{Message, Words, msg};

const STYLE: &str = "body{font:11pt sans-serif;margin:2em;color:#111}table{border-collapse:collapse;margin-bottom:1em}\
th,td{border:1px solid #999;padding:.25em .5em;text-align:center}th[scope=row],td.text{text-align:start}\
td.done{background:#dfece4;font-weight:bold}tr,li{break-inside:avoid}h2{break-after:avoid}li{margin-bottom:.5em}";

/// A row for each pupil, with the exercises solved in each lesson.
pub fn csv(report: &Report, words: &Words) -> String {
    let lessons = report.chapters.iter().flat_map(|(_, lessons)| lessons).map(|(id, _)| id.clone());
    let headings = [msg!("report-pupil"), msg!("report-solved"), msg!("report-needs-help")]
        .map(|text| words.say(&text));
    let mut rows = vec![Vec::from_iter(headings.into_iter().chain(lessons))];
    for pupil in &report.pupils {
        let solved = || pupil.scores.iter().flatten().map(|score| score.solved);
        let first = [
            words.say(&pupil.name),
            solved().sum::<usize>().to_string(),
            words.say(&pupil.weak_skills()),
        ];
        rows.push(first.into_iter().chain(solved().map(|count| count.to_string())).collect());
    }
    let line = |row: &Vec<String>| {
        row.iter().map(|text| cell(text)).collect::<Vec<_>>().join(",") + "\r\n"
    };
    // Without the mark, Excel reads UTF-8 as Windows-1252.
    "\u{feff}".to_owned() + &rows.iter().map(line).collect::<String>()
}

/// An apostrophe stops a spreadsheet from running text as a formula.
fn cell(text: &str) -> String {
    let text = if text.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) {
        format!("'{text}")
    } else {
        text.to_owned()
    };
    if text.contains([',', ';', '"']) { format!("\"{}\"", text.replace('"', "\"\"")) } else { text }
}

pub fn html(report: &Report, words: &Words) -> String {
    let say = |text: &Message| escaped(&words.say(text));
    let name = |text: &Message| format!(r#"<th scope="row"><bdi>{}</bdi></th>"#, say(text));
    let title = say(&msg!("report-title"));
    let mut page = format!(
        "<!doctype html>\n<meta charset=\"utf-8\">\n<title>{title}</title>\n<style>{STYLE}</style>\n<h1>{title}</h1>\n"
    );
    page.extend(report.faults.iter().map(|fault| format!("<p>{}</p>\n", say(fault))));
    page += &format!("<h2>{}</h2>\n<ol>\n", say(&msg!("report-misconceptions")));
    for it in &report.misconceptions {
        page += &format!(
            "<li><strong>{}</strong><br>{}</li>\n",
            say(&report.headline(it)),
            say(&report.evidence(it))
        );
    }
    page += &format!("</ol>\n<h2>{}</h2>\n<table>\n", say(&msg!("report-needs-help")));
    for pupil in &report.pupils {
        page += &format!(
            "<tr>{}<td class=\"text\">{}</td></tr>\n",
            name(&pupil.name),
            say(&pupil.weak_skills())
        );
    }
    page += "</table>\n";
    for (index, (chapter, lessons)) in
        report.chapters.iter().enumerate().filter(|&(index, _)| report.has_begun(index))
    {
        let headings: String =
            lessons.iter().map(|(_, title)| format!("<th>{}</th>", say(title))).collect();
        page += &format!(
            "<h2>{}</h2>\n<table>\n<thead><tr><td></td>{headings}</tr></thead>\n",
            say(chapter)
        );
        for pupil in &report.pupils {
            let cell = |score: &Score| {
                format!(
                    "<td{}>{}</td>",
                    if score.is_complete { r#" class="done""# } else { "" },
                    score.fraction()
                )
            };
            page += &format!(
                "<tr>{}{}</tr>\n",
                name(&pupil.name),
                pupil.scores[index].iter().map(cell).collect::<String>()
            );
        }
        page += "</table>\n";
    }
    page
}
