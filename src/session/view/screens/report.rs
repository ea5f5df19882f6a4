//! The class report, and each pupil's page of it.

use strum::VariantArray;

use super::{open_file, paste, pupils, teach};
use crate::board::{Feedback, Mood};
use crate::class::{Column, Mark, Misconception, Pupil, Report, Sheet, squares};
use crate::drill::{Material, Subject};
use crate::files::name_of;
use crate::session::view::{
    Block, Button, Card, CardKind, Icon, Key, Table, TableRow, TextStyle, View, Width,
};
use crate::session::{Go, Menu, PrintAction, ReportAction, ReportPage, Session};
use crate::skill::Skill;
use crate::words::{Message, msg};

const MISCONCEPTIONS_SHOWN: usize = 6;
const FAULTS_SHOWN: usize = 10;

/// Of the pupil at this place, or else of the class. It has no title, so that the whole class is in view.
pub fn view(session: &Session, pupil: Option<usize>) -> View {
    let page = &session.report;
    if let Some((done, whole)) = session.progress() {
        let meter = Block::Meter(msg!("report-title"), done, whole);
        return View::page(Width::Wide, vec![meter]).titled(msg!("report-title"));
    }
    let Some(report) = page.report.as_ref().filter(|_| !session.classroom.is_locked()) else {
        return teach::page(msg!("teach-report"), pupils::ask_for_pin(session));
    };
    if let Some(one) = pupil.and_then(|index| report.pupils.get(index)) {
        return of_pupil(report, one).in_part(pupil);
    }
    let mut body = vec![buttons(page)];
    if !report.faults.is_empty() {
        let faults = Message::paragraphs(report.faults.iter().take(FAULTS_SHOWN).cloned());
        body.push(Block::Feedback(Feedback { mood: Mood::Miss, title: None, body: faults }));
    }
    if report.pupils.is_empty() {
        body.push(Block::body(msg!("report-nobody")));
        return teach::page(msg!("teach-report"), body);
    }
    let [sheets, table] = heat_map(report, page.sheet);
    if report.columns.is_empty() {
        body.extend([Block::body(msg!("report-nothing-yet")), table]);
        return teach::page(msg!("teach-report"), body);
    }
    body.extend([sheets, table, Block::note(msg!("report-colours"))]);
    body.extend(misconceptions(report, page));
    View::page(Width::Wide, body).titled(msg!("report-title"))
}

fn buttons(page: &ReportPage) -> Block {
    let folder = match &page.included {
        Some(folder) => {
            let label = msg!("button-leave-out", name = name_of(folder));
            Button::new(label, ReportAction::Include(None)).icon(Icon::Cross)
        }
        None => open_file(msg!("button-add-folder")),
    };
    Block::grid([
        paste(msg!("button-paste-hand-ins")).icon(Icon::Clipboard),
        Button::new(msg!("button-hide-names"), ReportAction::ToggleNames).chosen(page.hides_names),
        folder,
        Button::new(msg!("button-save-csv"), ReportAction::SaveCsv).icon(Icon::Save),
        Button::new(msg!("button-save-html"), ReportAction::SaveHtml).icon(Icon::Save),
    ])
}

fn remedies(skill: Skill) -> Block {
    let material = Material::Drills(Subject::Skill(skill));
    let present = Button::new(msg!("teach-present").title(), Go::Present(material.clone()));
    let print = Button::new(msg!("button-worksheet"), PrintAction::Preview(material));
    Block::row([present.icon(Icon::Play), print.icon(Icon::Clipboard)])
}

fn misconceptions(report: &Report, page: &ReportPage) -> Vec<Block> {
    let card = |it: &Misconception| {
        let blocks = vec![
            Block::text(TextStyle::Label, report.headline(it)),
            Block::note(report.evidence(it)),
            remedies(it.skill),
        ];
        Card::new(CardKind::Plain, blocks)
    };
    let all = &report.misconceptions;
    let shown =
        if page.shows_all_misconceptions { all.len() } else { all.len().min(MISCONCEPTIONS_SHOWN) };
    let mut body = vec![Block::heading(msg!("report-misconceptions"))];
    body.extend(all.is_empty().then(|| Block::body(msg!("report-no-misconceptions"))));
    body.push(Block::Cards(all[..shown].iter().map(card).collect()));
    body.extend((shown < all.len()).then(|| {
        let label = msg!("report-others", count = all.len() - shown);
        Block::button(Button::new(label, ReportAction::ShowAllMisconceptions))
    }));
    body
}

fn heat_map(report: &Report, chosen: Sheet) -> [Block; 2] {
    let tab =
        |&sheet: &Sheet| Button::new(sheet.name(), ReportAction::Show(sheet)).lit(sheet == chosen);
    let columns = report.sheet(chosen);
    let row = |(index, pupil): (usize, &Pupil)| TableRow {
        open: Button::new(pupil.name.clone(), Menu::Pupil(index)),
        cells: columns
            .iter()
            .map(|it| pupil.marks.get(&it.work).map(|it| (it.fraction(), it.ease())))
            .collect(),
        remark: pupil.weak_skills(),
    };
    let table = Table {
        columns: columns.iter().map(|it| (it.title.clone(), it.work.measure())).collect(),
        remarks: msg!("report-needs-help"),
        rows: report.pupils.iter().enumerate().map(row).collect(),
    };
    [Block::options(Sheet::VARIANTS.iter().map(tab)), Block::Table(table)]
}

fn of_pupil(report: &Report, pupil: &Pupil) -> View {
    let back = Button::new(msg!("report-title"), Menu::Report).icon(Icon::Left).on(Key::Escape);
    let mut body = vec![Block::grid([back]), Block::text(TextStyle::Title, pupil.name.clone())];
    let work = |(column, mark): (&Column, &Mark)| {
        let score = msg!(
            "report-mark",
            score = mark.score,
            of = mark.of,
            measure = column.work.measure(),
            date = mark.latest.in_words()
        );
        let wrong = mark.wrong_moves.iter().map(|(tried, skill)| match skill {
            Some(skill) => {
                msg!("report-move", squares = squares(tried), count = skill.rule().title())
            }
            None => Message::Written(squares(tried)),
        });
        let wrong = (!mark.wrong_moves.is_empty())
            .then(|| Block::note(msg!("report-wrong-moves", moves = Message::list(wrong))));
        let lines = [
            Block::text(TextStyle::Label, column.title.clone()),
            Block::Meter(score, mark.score, mark.of),
        ];
        Card::new(CardKind::Plain, lines.into_iter().chain(wrong).collect())
    };
    let done = Vec::from_iter(
        report
            .columns
            .iter()
            .rev()
            .filter_map(|it| Some((it, pupil.marks.get(&it.work)?)))
            .map(work),
    );
    let skill = |&it: &Skill| {
        Card::new(
            CardKind::Plain,
            vec![Block::text(TextStyle::Label, it.rule().title()), remedies(it)],
        )
    };
    if !pupil.needs_help.is_empty() {
        let skills = pupil.needs_help.iter().take(MISCONCEPTIONS_SHOWN).map(skill);
        body.extend([Block::heading(msg!("report-needs-help")), Block::Cards(skills.collect())]);
    }
    body.push(Block::heading(if done.is_empty() {
        msg!("report-nothing-yet")
    } else {
        msg!("report-latest")
    }));
    body.push(Block::Cards(done));
    View::page(Width::Wide, body).titled(pupil.name.clone())
}
