//! A class list as a school has it. What it seems to mean is shown to the teacher, who can correct that.

mod headings;
#[cfg(test)]
mod tests;

use std::collections::{BTreeSet, HashMap, HashSet};

use super::MOST_NAMES;
use crate::progress::Profile;
use crate::words::{Message, msg};
use headings::{Heading, name_columns};

const MOST_BYTES: usize = 1 << 20;
const MOST_COLUMNS: usize = 40;
/// A school's export may begin with its name and the date.
const MOST_ROWS_ABOVE_HEADINGS: usize = 10;

/// The cells of a list, and how they are being read.
#[derive(Clone)]
pub struct ClassList {
    /// Empty where it has none.
    headings: Vec<String>,
    rows: Vec<Vec<String>>,
    /// Those that make a name, in order.
    pub columns: Vec<usize>,
    /// The rows with which the teacher wants the opposite of the usual done.
    overruled: BTreeSet<usize>,
}

/// What would be done with one row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reading {
    New(Profile),
    /// Somebody else has the name, so this one gets a number.
    Namesake(Profile),
    Known(Profile),
    LeftOut(Profile),
    /// With its text.
    NoName(String),
}

impl ClassList {
    pub fn read(text: &str) -> Result<Self, Message> {
        let too_long = || msg!("pupil-list-size", most = MOST_NAMES);
        let (mut rows, is_surname_first) =
            cells(Some(text).filter(|it| it.len() <= MOST_BYTES).ok_or_else(too_long)?);
        let mut headings = Vec::new();
        if let Some(place) =
            (0..rows.len().min(MOST_ROWS_ABOVE_HEADINGS)).find(|&it| is_headings(&rows, it))
        {
            headings = rows.drain(..=place).next_back().unwrap_or_default();
            // A list of several pages repeats them.
            rows.retain(|row| *row != headings);
        }
        if !(1..=MOST_NAMES).contains(&rows.len()) {
            return Err(too_long());
        }
        let mut columns = name_columns(&headings);
        if columns.is_empty() {
            columns = columns_like_names(&rows);
            if is_surname_first {
                columns.reverse();
            }
        }
        Ok(Self { headings, rows, columns, overruled: BTreeSet::new() })
    }

    /// For each column, its heading or else its first cell.
    pub fn column_names(&self) -> Vec<String> {
        let name = |index| {
            [&self.headings]
                .into_iter()
                .chain(&self.rows)
                .find_map(|row| row.get(index).filter(|it: &&String| !it.is_empty()))
        };
        (0..width(&self.rows)).map(|index| name(index).cloned().unwrap_or_default()).collect()
    }

    pub fn toggle_column(&mut self, column: usize) {
        if self.columns.extract_if(.., |it| *it == column).count() == 0 {
            self.columns.push(column);
        }
    }

    /// Leaves out one that would be added, or adds one that is known as another pupil.
    pub fn overrule(&mut self, row: usize) {
        if !self.overruled.remove(&row) {
            self.overruled.insert(row);
        }
    }

    /// What a row has besides the name, which tells namesakes apart.
    pub fn rest_of(&self, row: usize) -> String {
        let cells = self.rows.get(row).into_iter().flatten().enumerate();
        let rest = cells.filter(|(index, cell)| !self.columns.contains(index) && !cell.is_empty());
        Vec::from_iter(rest.take(3).map(|it| crate::rules::excerpt(it.1))).join(" · ")
    }

    /// One for each row. The same list again adds nobody.
    pub fn readings(&self, known: &[Profile]) -> Vec<Reading> {
        let known = HashSet::<String>::from_iter(known.iter().map(Profile::spelling));
        let (mut counts, mut given) = (HashMap::<String, usize>::new(), HashSet::new());
        let read = |(index, row): (usize, &Vec<String>)| {
            let parts =
                self.columns.iter().filter_map(|&it| row.get(it)).filter(|it| !it.is_empty());
            let text = Vec::from_iter(parts.map(|it| as_it_is_said(it))).join(" ");
            let Some(name) = text.parse::<Profile>().ok().filter(|_| !text.contains(['\n', '\r']))
            else {
                return Reading::NoName(if text.is_empty() { row.join(" ") } else { text });
            };
            let count = counts.entry(name.spelling()).or_default();
            let numbered = name.and_namesakes().nth(*count).unwrap_or(name.clone());
            let is_known = known.contains(&numbered.spelling());
            if is_known == self.overruled.contains(&index) {
                let is_free = |it: &Profile| {
                    !known.contains(&it.spelling()) && !given.contains(&it.spelling())
                };
                let free = name.and_namesakes().skip(*count).find(is_free).unwrap_or(numbered);
                *count += usize::from(!is_known);
                given.insert(free.spelling());
                if free == name { Reading::New(free) } else { Reading::Namesake(free) }
            } else if is_known {
                *count += 1;
                Reading::Known(numbered)
            } else {
                Reading::LeftOut(name)
            }
        };
        self.rows.iter().enumerate().map(read).collect()
    }

    pub fn newcomers(&self, known: &[Profile]) -> Vec<Profile> {
        let added = |it| {
            if let Reading::New(name) | Reading::Namesake(name) = it { Some(name) } else { None }
        };
        self.readings(known).into_iter().filter_map(added).collect()
    }
}

/// The rows that are not blank. Also tells whether they look like "Surname, Name" as people type it.
fn cells(text: &str) -> (Vec<Vec<String>>, bool) {
    let text = text.trim_start_matches('\u{feff}');
    let lines = Vec::from_iter(text.split(['\n', '\r']).filter(|line| !line.trim().is_empty()));
    let is_in_most =
        |sign: &str| 2 * lines.iter().filter(|line| line.contains(sign)).count() >= lines.len();
    let separator =
        if is_in_most("\t") || (text.contains('\t') && !is_in_most(",") && !is_in_most(";")) {
            b'\t'
        } else if is_in_most(";") {
            b';'
        } else {
            b','
        };
    let mut reader = csv::ReaderBuilder::new();
    // A quotation mark that is never closed would swallow all the rows below it.
    reader
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .quoting(text.matches('"').count().is_multiple_of(2));
    let tidy = |cell: &str| {
        cell.trim_matches(|it: char| it.is_whitespace() || "\";".contains(it)).to_owned()
    };
    let records = reader.from_reader(text.as_bytes()).into_records().flatten();
    let rows = records.map(|record| Vec::from_iter(record.iter().take(MOST_COLUMNS).map(tidy)));
    let is_wanted =
        |row: &Vec<String>| row.iter().any(|it| !it.is_empty()) && !row[0].starts_with("sep=");
    (
        rows.filter(is_wanted).collect(),
        separator == b','
            && lines.iter().all(|it| !it.contains(',') || it.contains(", ") && !it.contains('"')),
    )
}

fn width(rows: &[Vec<String>]) -> usize {
    rows.iter().map(Vec::len).max().unwrap_or(0)
}

/// A pupil's row may say "Student" too, but then so do the rows below it.
fn is_headings(rows: &[Vec<String>], place: usize) -> bool {
    let is_alone = |index: usize, cell: &String| {
        rows.iter().filter(|row| row.get(index) == Some(cell)).count() <= 1 + rows.len() / 20
    };
    let is_as_wide = rows[place].iter().filter(|it| !it.is_empty()).count() > 1 || width(rows) <= 2;
    let kinds = rows[place]
        .iter()
        .enumerate()
        .filter_map(|(index, cell)| Heading::of(cell).filter(|_| is_alone(index, cell)));
    let kinds = Vec::from_iter(kinds);
    let is_a_pupil = width(rows) > 1 && kinds.len() == 1 && kinds[0] != Heading::Name;
    is_as_wide
        && !is_a_pupil
        && (kinds.iter().any(|it| *it != Heading::Other) || place == 0 && kinds.len() > 1)
}

/// The first that holds names, and the next too unless those names are whole already.
fn columns_like_names(rows: &[Vec<String>]) -> Vec<usize> {
    let column = |index: usize| {
        Vec::from_iter(rows.iter().filter_map(|row| row.get(index)).filter(|it| !it.is_empty()))
    };
    let most = |cells: &[&String], test: fn(&str) -> bool| {
        2 * cells.iter().filter(|it| test(it)).count() > cells.len()
    };
    let holds_names = |&index: &usize| {
        let cells = column(index);
        let is_varied = 2 * BTreeSet::from_iter(&cells).len() > cells.len();
        is_varied
            && most(&cells, |it| {
                (it.len() > 1) && !it.contains(|sign: char| sign.is_ascii_digit() || sign == '@')
            })
    };
    let first = (0..width(rows)).find(holds_names).unwrap_or(0);
    let is_whole = most(&column(first), |it| it.contains(','))
        || most(&column(first), |it| it.contains(' '))
            && !most(&column(first + 1), |it| {
                it.chars().all(|sign| sign.is_alphabetic() || " -'".contains(sign))
            });
    [first].into_iter().chain(Some(first + 1).filter(|it| !is_whole && holds_names(it))).collect()
}

/// "Lee, Ann" and "3. Ann Lee" are both "Ann Lee".
fn as_it_is_said(cell: &str) -> String {
    let unnumbered =
        cell.trim_start_matches(|it: char| it.is_ascii_digit()).strip_prefix(['.', ')']);
    let cell = unnumbered.filter(|it| it.starts_with(' ')).unwrap_or(cell).trim();
    let is_suffix = |it: &str| {
        ["jr", "sr", "ii", "iii"].contains(&it.trim_matches([' ', '.']).to_lowercase().as_str())
    };
    match cell.split_once(',') {
        Some((surname, given)) if !given.contains(',') && !is_suffix(given) => {
            format!("{} {surname}", given.trim())
        }
        _ => cell.to_owned(),
    }
}
