use bevy::prelude::*;
use bevy_egui::egui::{Align2, Rect, ScrollArea, Ui, vec2};

use super::materials::Printing;
use super::{introduce, pin};
use crate::app::art::Icon;
use crate::app::errands::{Chore, Errand, Office};
use crate::app::kit::{Button, Command, Kit, Type, card};
use crate::app::palette::Themed;
use crate::app::screens::{WIDE, heading, page};
use crate::app::tutor::Tutor;
use crate::board::{Feedback, Mood};
use crate::class::{Misconception, Report};
use crate::drill::{Material, Subject};
use crate::files::name_of;
use crate::session::Action;
use crate::words::{self, msg};

const MISCONCEPTIONS_SHOWN: usize = 6;
const ROW: f32 = 44.0;
const NAME: f32 = 230.0;
const CELL: f32 = 84.0;
const HELP: f32 = 260.0;

pub fn draw_report(
    mut kit: Kit,
    tutor: Res<Tutor>,
    office: Res<Office>,
    printing: Res<Printing>,
    mut typed: Local<String>,
    mut chapter: Local<usize>,
    mut shows_all: Local<bool>,
) -> Result {
    page(&mut kit, "report", WIDE, |kit, ui| {
        introduce(kit, ui, &msg!("teach-report"), &tutor);
        if office.is_locked() {
            return pin::ask(kit, ui, &mut typed);
        }
        let chore = |label, chore| Button::new(label, Errand::Class(chore));
        let folder = match &office.included {
            Some(folder) => {
                chore(msg!("button-leave-out", name = name_of(folder)), Chore::Include(None))
                    .icon(Icon::Cross)
            }
            None => Button::new(msg!("button-add-folder"), Errand::Browse(None)).icon(Icon::Folder),
        };
        let hide = chore(msg!("button-hide-names"), Chore::HideNames(!office.hides_names))
            .chosen(office.hides_names);
        let saves = [
            (msg!("button-save-csv"), Chore::SaveCsv),
            (msg!("button-save-html"), Chore::SaveHtml),
        ];
        kit.button_grid(
            ui,
            [hide, folder]
                .into_iter()
                .chain(saves.map(|(label, it)| chore(label, it).icon(Icon::Save)))
                .collect(),
        );
        let Some(report) = &office.report else { return };
        if !report.faults.is_empty() {
            let body = words::Message::paragraphs(report.faults.iter().take(10).cloned());
            kit.feedback_card(ui, &Feedback { mood: Mood::Miss, title: None, body }, |_, _| {});
        }
        if report.pupils.is_empty() {
            return kit.text(ui, &msg!("report-nobody"), Type::Body, ui.palette().text);
        }
        heading(kit, ui, &msg!("report-misconceptions"));
        if report.misconceptions.is_empty() {
            kit.text(ui, &msg!("report-no-misconceptions"), Type::Body, ui.palette().text);
        }
        let columns = (ui.available_width() / 380.0).max(1.0) as usize;
        let (first, others) =
            report.misconceptions.split_at(report.misconceptions.len().min(MISCONCEPTIONS_SHOWN));
        for row in if *shows_all { &report.misconceptions } else { first }.chunks(columns) {
            ui.columns(columns, |uis| {
                row.iter()
                    .zip(uis)
                    .for_each(|(it, ui)| misconception(kit, ui, report, it, &printing))
            });
        }
        if !*shows_all && !others.is_empty() {
            *shows_all = kit.wide_button(
                ui,
                Button::new(msg!("report-others", count = others.len()), Command::Nothing),
            );
        }
        heading(kit, ui, &msg!("report-solved"));
        kit.options(
            ui,
            &mut *chapter,
            report.chapters.iter().map(|(title, _)| title.clone()).zip(0..),
        );
        ScrollArea::horizontal()
            .show(ui, |ui| table(kit, ui, report, (*chapter).min(report.chapters.len() - 1)));
    })
}

fn misconception(
    kit: &mut Kit,
    ui: &mut Ui,
    report: &Report,
    it: &Misconception,
    printing: &Printing,
) {
    ui.vertical(|ui| {
        kit.card(ui, card(ui), |kit, ui| {
            kit.text(ui, &report.headline(it), Type::Label, ui.palette().text);
            kit.text(ui, &report.evidence(it), Type::Small, ui.palette().quiet);
            let material = Material::Drills(Subject::Skill(it.skill));
            let present =
                Button::new(msg!("teach-present").title(), Action::Present(material.clone()))
                    .icon(Icon::Play);
            kit.buttons(
                ui,
                vec![
                    present,
                    Button::new(msg!("button-worksheet"), printing.errand(material))
                        .icon(Icon::Clipboard),
                ],
            );
        })
    });
}

fn table(kit: &mut Kit, ui: &mut Ui, report: &Report, chapter: usize) {
    let lessons = &report.chapters[chapter].1;
    let width = ui.available_width().max(NAME + HELP + CELL * lessons.len() as f32);
    let (_, all) = ui.allocate_space(vec2(width, ROW * (report.pupils.len() + 1) as f32 + 16.0));
    ui.painter().add(card(ui).paint(all));
    let cells = |row: Rect| {
        (0..).map(move |index| {
            Rect::from_min_size(
                row.min + vec2(NAME + CELL * index as f32, 0.0),
                vec2(CELL, row.height()),
            )
        })
    };
    let help = |row: Rect| {
        row.with_min_x(row.left() + NAME + CELL * lessons.len() as f32 + 12.0).shrink(4.0)
    };
    let head = all.with_max_y(all.top() + ROW + 12.0);
    for ((_, title), cell) in lessons.iter().zip(cells(head)) {
        let width = kit.galley(ui, title, Type::Tiny, CELL - 8.0, 3).size().x + 1.0;
        kit.stack(
            ui,
            Rect::from_center_size(cell.center(), vec2(width, ROW)),
            [(title.clone(), Type::Tiny, 3)],
        );
    }
    kit.stack(ui, help(head), [(msg!("report-needs-help"), Type::Tile, 1)]);
    for (index, pupil) in report.pupils.iter().enumerate() {
        let row = Rect::from_min_size(
            head.left_bottom() + vec2(0.0, ROW * index as f32),
            vec2(width, ROW),
        );

        if !ui.is_rect_visible(row) {
            continue;
        }
        ui.painter().hline(row.x_range(), row.top(), (1.0, ui.palette().border));
        kit.stack(
            ui,
            row.with_max_x(row.left() + NAME).shrink2(vec2(10.0, 0.0)),
            [(pupil.name.clone(), Type::Tile, 1)],
        );
        for ((score, cell), (_, title)) in pupil.scores[chapter].iter().zip(cells(row)).zip(lessons)
        {
            kit.describe(
                ui,
                cell,
                &msg!("titled", title = title.clone(), body = score.fraction()),
                |_| {},
            );
            let (fill, ink) = match score.solved {
                _ if score.is_complete => (ui.palette().action, ui.palette().card),
                0 => (ui.palette().page, ui.palette().quiet),
                _ => (ui.palette().star_tint, ui.palette().text),
            };
            ui.painter().rect_filled(cell.shrink(5.0), 7, fill);
            ui.painter().text(
                cell.center(),
                Align2::CENTER_CENTER,
                score.fraction(),
                kit.font(Type::Small),
                ink,
            );
        }
        kit.stack(ui, help(row), [(pupil.weak_skills(), Type::Small, 2)]);
    }
}
