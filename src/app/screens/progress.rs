//! How each skill stands.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, Stroke, Ui, vec2};
use strum::VariantArray;

use super::{WIDE, heading, page, review};
use crate::app::art::Icon;
use crate::app::kit::{Button, Emphasis, Kit, TARGET, Type, paint_icon};
use crate::app::palette::Themed;
use crate::app::tutor::{Page, Tutor};
use crate::progress::SkillLevel;
use crate::session::{Action, Plan, Session};
use crate::skill::{Area, Skill};
use crate::words::msg;

pub fn plugin(app: &mut App) {
    super::add_pages(app, draw_progress.run_if(in_state(Page::Progress)));
}

fn draw_progress(mut kit: Kit, tutor: Res<Tutor>) -> Result {
    page(&mut kit, "progress", WIDE, |kit, ui| {
        review::banner(kit, ui, &tutor);
        kit.text(ui, &msg!("skills-about"), Type::Body, ui.palette().quiet);
        for &area in Area::VARIANTS {
            heading(kit, ui, &area.name());
            let skills = || Skill::VARIANTS.iter().copied().filter(|skill| skill.area() == area);
            for (skill, rect) in skills().zip(kit.grid(ui, skills().count(), vec2(380.0, 80.0))) {
                skill_tile(kit, ui, rect, skill, &tutor);
            }
        }
    })
}

fn skill_tile(kit: &mut Kit, ui: &Ui, rect: Rect, skill: Skill, session: &Session) {
    let (name, mastery) = (skill.rule().title(), session.journal().skills().get(skill));
    kit.tile(ui, rect, &name, Action::Practise(Plan::Skill(skill)));
    let grip = mastery.level();
    let (icon, ink, tint) = match grip {
        SkillLevel::Untried => (None, ui.palette().outline, ui.palette().card),
        SkillLevel::Shaky => (Some(Icon::Alert), ui.palette().danger, ui.palette().danger_tint),
        SkillLevel::Mending => {
            (Some(Icon::Restart), ui.palette().star_text, ui.palette().star_tint)
        }
        SkillLevel::Steady => (Some(Icon::Tick), ui.palette().action, ui.palette().action_tint),
        SkillLevel::Strong => (Some(Icon::Star), ui.palette().card, ui.palette().action),
    };
    let centre = rect.left_center() + vec2(kit.sized(32.0, 26.0), 0.0);
    match icon {
        Some(icon) => {
            ui.painter().circle_filled(centre, 19.0, tint);
            paint_icon(ui, icon, centre, 23.0, ink);
        }
        None => _ = ui.painter().circle_stroke(centre, 17.0, Stroke::new(2.0, ink)),
    }
    let mut room = rect.with_min_x(centre.x + 28.0).with_max_x(rect.right() - 8.0);
    if let Some(lesson) = session.course().teaching(skill) {
        let button = Button::new(msg!("button-lesson"), Action::Open(lesson.id.clone()))
            .emphasis(Emphasis::Quiet)
            .about(&name);
        room.max.x -= kit.button_width(ui, &button);
        kit.button_at(
            ui,
            Rect::from_x_y_ranges(
                room.right()..=rect.right() - 8.0,
                centre.y - TARGET / 2.0..=centre.y + TARGET / 2.0,
            ),
            button,
        );
    }
    let record =
        (grip != SkillLevel::Untried).then(|| (mastery.record(session.now()), Type::Small, 1));
    kit.stack(
        ui,
        room,
        [(name, Type::Tile, 1), (grip.name(), Type::Small, 1)].into_iter().chain(record),
    );
}
