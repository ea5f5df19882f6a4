//! The class report.

use super::{open_file, pupils, teach};
use crate::board::{Feedback, Mood};
use crate::class::Misconception;
use crate::class::Report;
use crate::drill::{Material, Subject};
use crate::files::name_of;
use crate::session::view::{Block, Button, Card, CardKind, Icon, Table, TableRow, TextStyle, View};
use crate::session::{FileAction, Go, ReportAction, ReportPage, Session};
use crate::words::{Message, msg};

const MISCONCEPTIONS_SHOWN: usize = 6;
const FAULTS_SHOWN: usize = 10;

pub fn view(session: &Session) -> View {
    if session.classroom.is_locked() {
        return teach::page(msg!("teach-report"), pupils::ask_for_pin(session));
    }
    let page = &session.report;
    let mut body = vec![buttons(page)];
    if let Some(report) = &page.report {
        if !report.faults.is_empty() {
            let faults = Message::paragraphs(report.faults.iter().take(FAULTS_SHOWN).cloned());
            body.push(Block::Feedback(Feedback { mood: Mood::Miss, title: None, body: faults }));
        }
        if report.pupils.is_empty() {
            body.push(Block::body(msg!("report-nobody")));
        } else {
            body.extend(
                misconceptions(report, page).into_iter().chain(solved(report, page.chapter)),
            );
        }
    }
    teach::page(msg!("teach-report"), body)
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
        Button::new(msg!("button-hide-names"), ReportAction::ToggleNames).chosen(page.hides_names),
        folder,
        Button::new(msg!("button-save-csv"), ReportAction::SaveCsv).icon(Icon::Save),
        Button::new(msg!("button-save-html"), ReportAction::SaveHtml).icon(Icon::Save),
    ])
}

fn misconceptions(report: &Report, page: &ReportPage) -> Vec<Block> {
    let card = |it: &Misconception| {
        let material = Material::Drills(Subject::Skill(it.skill));
        let present = Button::new(msg!("teach-present").title(), Go::Present(material.clone()));
        let print = Button::new(msg!("button-worksheet"), FileAction::SaveWorksheet(material));
        let blocks = vec![
            Block::text(TextStyle::Label, report.headline(it)),
            Block::note(report.evidence(it)),
            Block::row([present.icon(Icon::Play), print.icon(Icon::Clipboard)]),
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

fn solved(report: &Report, chosen: usize) -> Vec<Block> {
    let chosen = chosen.min(report.chapters.len().saturating_sub(1));
    let Some((_, lessons)) = report.chapters.get(chosen) else { return Vec::new() };
    let chapters = report.chapters.iter().enumerate().map(|(index, (title, _))| {
        Button::new(title.clone(), ReportAction::Chapter(index)).chosen(index == chosen)
    });
    let rows = report.pupils.iter().map(|pupil| TableRow {
        name: pupil.name.clone(),
        scores: pupil.scores[chosen].clone(),
        remark: pupil.weak_skills(),
    });
    let table = Table {
        lessons: lessons.iter().map(|(_, title)| title.clone()).collect(),
        remarks: msg!("report-needs-help"),
        rows: rows.collect(),
    };
    vec![Block::heading(msg!("report-solved")), Block::options(chapters), Block::Table(table)]
}
