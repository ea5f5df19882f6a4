//! Choosing a lesson or a topic, to present or to print.

use bevy::prelude::*;
use bevy_egui::egui::{Ui, vec2};
use strum::VariantArray;

use super::introduce;
use crate::app::errands::{Errand, Importer};
use crate::app::kit::{Command, Kit, Type};
use crate::app::palette::Themed;
use crate::app::screens::{WIDE, file_buttons, heading, page};
use crate::app::tutor::Tutor;
use crate::drill::{Material, Subject, Topic};
use crate::lesson::{Course, Lesson};
use crate::session::Action;
use crate::words::msg;
use crate::worksheet::Paper;

/// How worksheets are to be made.
#[derive(Resource)]
pub struct Printing {
    pub paper: Paper,
    pub diagrams: usize,
}

impl Default for Printing {
    fn default() -> Self {
        Self { paper: Paper::A4, diagrams: 6 }
    }
}

impl Printing {
    pub fn errand(&self, material: Material) -> Errand {
        Errand::Worksheet(material, self.paper, self.diagrams)
    }
}

pub fn draw_slides(mut kit: Kit, tutor: Res<Tutor>, importer: Res<Importer>) -> Result {
    page(&mut kit, "slides", WIDE, |kit, ui| {
        introduce(kit, ui, &msg!("teach-present"), &tutor);
        if let Some(progress) = importer.progress() {
            return kit.progress_bar(ui, &msg!("reading-games"), progress);
        }
        kit.text(ui, &msg!("slides-own-game"), Type::Small, ui.palette().quiet);
        file_buttons(kit, ui);
        shelves(kit, ui, &tutor.course().own, tutor.course(), |material| {
            Action::Present(material).into()
        });
    })
}

pub fn draw_worksheets(mut kit: Kit, tutor: Res<Tutor>, mut printing: ResMut<Printing>) -> Result {
    page(&mut kit, "worksheets", WIDE, |kit, ui| {
        introduce(kit, ui, &msg!("teach-worksheets"), &tutor);
        kit.options(
            ui,
            &mut printing.paper,
            [(msg!("paper-a4"), Paper::A4), (msg!("paper-letter"), Paper::Letter)],
        );
        kit.options(
            ui,
            &mut printing.diagrams,
            [1usize, 2].map(|pages| (msg!("paper-pages", pages = pages), 6 * pages)),
        );
        shelves(kit, ui, &tutor.course().own, tutor.course(), |material| {
            printing.errand(material).into()
        });
    })
}

pub fn draw_links(mut kit: Kit, tutor: Res<Tutor>) -> Result {
    page(&mut kit, "links", WIDE, |kit, ui| {
        introduce(kit, ui, &msg!("teach-links"), &tutor);
        // A teacher's own lessons are not on the pupils' computers.
        shelves(kit, ui, &[], tutor.course(), |material| Errand::LinkTo(material).into());
    })
}

fn shelves(
    kit: &mut Kit,
    ui: &mut Ui,
    own: &[Lesson],
    course: &Course,
    command: impl Fn(Material) -> Command,
) {
    let lesson = |it: &Lesson| (it.title.clone(), it.icon, Material::Lesson(it.id.clone()));
    let topic =
        |&it: &Topic| (it.summary().title(), it.icon(), Material::Drills(Subject::Topic(it)));
    let own = (msg!("my-lessons"), own.iter().map(lesson).collect::<Vec<_>>());
    let chapters = course
        .chapters
        .iter()
        .map(|chapter| (chapter.title.clone(), chapter.lessons.iter().map(lesson).collect()));
    let drills = (msg!("shelf-drills"), Topic::VARIANTS.iter().map(topic).collect());
    for (title, items) in
        [own].into_iter().chain(chapters).chain([drills]).filter(|(_, items)| !items.is_empty())
    {
        heading(kit, ui, &title);
        let places = kit.grid(ui, items.len(), kit.sized(vec2(186.0, 72.0), vec2(156.0, 60.0)));
        for ((name, icon, material), rect) in items.into_iter().zip(places) {
            kit.tile(ui, rect, &name, command(material));
            let (_, room) = kit.emblem(ui, rect, icon);
            kit.stack(ui, room, [(name, Type::Tile, 2)]);
        }
    }
}
