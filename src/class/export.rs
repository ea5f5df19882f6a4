//! The report for a spreadsheet, and for a printer.

use super::{Column, Mark, Report, Sheet};
use crate::art::escaped;
use crate::words::{Message, Words, msg};

const STYLE: &str = "body{font:11pt sans-serif;margin:2em;color:#111}table{border-collapse:collapse;margin-bottom:1em}\
th,td{border:1px solid #999;padding:.25em .5em;text-align:center}th[scope=row],td.text{text-align:start}\
td.done{background:#dfece4;font-weight:bold}tr,li{break-inside:avoid}h2{break-after:avoid}li{margin-bottom:.5em}";

const COLUMNS_ON_PAPER: usize = 8;
/// All but the latest, which repeats the others.
const SHEETS: [Sheet; 5] =
    [Sheet::Lessons, Sheet::Drills, Sheet::Games, Sheet::Exams, Sheet::Homework];

/// A row for each pupil. Programs read the first columns, which are headed by the lessons' ids.
/// The totals and the columns with titles come after those.
pub fn csv(report: &Report, words: &Words) -> String {
    let lessons = report.chapters.iter().flat_map(|(_, lessons)| lessons).map(|(id, _)| id.clone());
    let headings = [msg!("report-pupil"), msg!("report-solved"), msg!("report-needs-help")];
    let columns = Vec::from_iter(SHEETS.into_iter().flat_map(|sheet| report.sheet(sheet)));
    let totals = SHEETS.map(|sheet| msg!("report-total", what = sheet.name()));
    let titles = columns
        .iter()
        .map(|it| msg!("report-column", title = it.title.clone(), measure = it.work.measure()));
    // "3/5" in one cell would become a date.
    let in_pairs = totals
        .into_iter()
        .chain(titles)
        .flat_map(|title| [title.clone(), msg!("report-out-of", title = title)]);
    let mut rows = vec![Vec::from_iter(
        headings
            .iter()
            .map(|it| words.say(it))
            .chain(lessons)
            .chain(in_pairs.map(|it| words.say(&it))),
    )];
    for pupil in &report.pupils {
        let solved = || pupil.scores.iter().flatten().map(|score| score.solved);
        let first = [
            words.say(&pupil.name),
            solved().sum::<usize>().to_string(),
            words.say(&pupil.weak_skills()),
        ];
        let total = |sheet| {
            let marks = pupil.marks.iter().filter(|it| it.0.sheet() == sheet).map(|it| it.1);
            Some(marks.fold([0, 0], |[score, of], it| [score + it.score, of + it.of]))
        };
        let marks =
            columns.iter().map(|column| pupil.marks.get(&column.work).map(|it| [it.score, it.of]));
        let pairs = SHEETS
            .map(total)
            .into_iter()
            .chain(marks)
            .flat_map(|it| it.map_or(Default::default(), |it| it.map(|it| it.to_string())));
        rows.push(
            first.into_iter().chain(solved().map(|count| count.to_string())).chain(pairs).collect(),
        );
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
    if text.contains([',', ';', '"', '\n', '\t']) {
        format!("\"{}\"", text.replace('"', "\"\""))
    } else {
        text
    }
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
    for sheet in SHEETS {
        for (place, columns) in report.sheet(sheet).chunks(COLUMNS_ON_PAPER).enumerate() {
            let heading = |it: &&Column| {
                format!("<th>{}<br><small>{}</small></th>", say(&it.title), say(&it.work.measure()))
            };
            page.extend((place == 0).then(|| format!("<h2>{}</h2>\n", say(&sheet.name()))));
            page += &format!(
                "<table>\n<thead><tr><td></td>{}</tr></thead>\n",
                String::from_iter(columns.iter().map(heading))
            );
            for pupil in &report.pupils {
                let cell = |column: &&Column| match pupil.marks.get(&column.work) {
                    Some(mark) if mark.score == mark.of => {
                        format!(r#"<td class="done">{}</td>"#, mark.fraction())
                    }
                    mark => format!("<td>{}</td>", mark.map_or("–".to_owned(), Mark::fraction)),
                };
                page += &format!(
                    "<tr>{}{}</tr>\n",
                    name(&pupil.name),
                    String::from_iter(columns.iter().map(cell))
                );
            }
            page += "</table>\n";
        }
    }
    page
}
