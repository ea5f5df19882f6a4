//! The course map.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Color32, Rect, Stroke, StrokeKind, Ui, pos2, vec2};

use super::{notice, page};
use crate::app::art::{Art, Icon};
use crate::app::kit::{Button, Emphasis, Kit, Type, card};
use crate::app::kit::{paint_art, paint_icon, paint_mini_board, paint_stars};
use crate::app::palette;
use crate::app::tutor::{Page, Tutor};
use crate::lesson::{Chapter, Lesson, Scene};
use crate::progress::Score;
use crate::rules::{self, Position};
use crate::session::{Action, Bookmark, Session};
use crate::words::msg;

const LEAST_TILE_WIDTH: f32 = 186.0;

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw_home.run_if(in_state(Page::Home)));
}

fn draw_home(mut kit: Kit, tutor: Res<Tutor>) -> Result {
    let bookmark = tutor.bookmark();
    page(&mut kit, "home", 1188.0, |kit, ui| {
        notice::show(kit, ui, &tutor);
        let (_, top) = ui.allocate_space(vec2(ui.available_width(), kit.sized(164.0, 172.0)));
        if top.width() > 940.0 {
            let (left, right) = top.split_left_right_at_fraction(0.68);
            continue_card(kit, ui, left.with_max_x(left.right() - 16.0), bookmark);
            stars_card(kit, ui, right, &tutor);
        } else {
            continue_card(kit, ui, top, bookmark);
        }
        let current = bookmark.map(|bookmark| bookmark.lesson.id.as_str());
        for (index, chapter) in tutor.course().chapters.iter().enumerate() {
            ui.add_space(kit.sized(6.0, 4.0));
            chapter_heading(kit, ui, index + 1, chapter, &tutor);
            lesson_tiles(kit, ui, chapter, current, &tutor);
        }
    })
}

fn continue_card(kit: &mut Kit, ui: &mut Ui, rect: Rect, bookmark: Option<Bookmark>) {
    ui.painter().add(card().paint(rect));
    let mut room = rect.shrink2(kit.sized(vec2(24.0, 18.0), vec2(12.0, 12.0)));
    let (lead, title, summary, scene, view) = match bookmark {
        Some(Bookmark { lesson, index }) => {
            let step = &lesson.steps[index];
            let lead = if index == 0 { msg!("home-next") } else { msg!("home-carry-on") };
            (lead, lesson.title.clone(), lesson.summary.clone(), step.preview(), step.look.view)
        }
        None => {
            let start = Scene::of(&Position::start());
            (
                msg!("home-finished-lead"),
                msg!("home-finished"),
                Some(msg!("home-finished-more")),
                start,
                rules::Color::White,
            )
        }
    };
    if bookmark.is_some() {
        let height = kit.button_height();
        let place = if room.width() > 560.0 {
            room.max.x -= 180.0;
            Rect::from_min_size(
                pos2(room.right() + 12.0, room.center().y - height / 2.0),
                vec2(168.0, height),
            )
        } else {
            room.max.y -= height + 8.0;
            Rect::from_min_size(room.left_bottom() + vec2(0.0, 8.0), vec2(room.width(), height))
        };
        let button =
            Button::new(msg!("button-continue"), Action::Continue).emphasis(Emphasis::Main);
        kit.button_at(ui, place, button.icon(Icon::Right));
    }
    paint_mini_board(
        ui,
        Rect::from_min_size(room.min, egui::Vec2::splat(room.height())),
        &scene,
        view,
    );
    room.min.x += room.height() + kit.sized(22.0, 12.0);
    let is_long = kit.galley(ui, &title, Type::Title, room.width(), 1).elided;
    let title_type = if is_long { Type::Heading } else { Type::Title };
    let lines =
        [(Some(lead), Type::Small, 1), (Some(title), title_type, 1), (summary, Type::Body, 2)];
    let lines = lines
        .map(|(text, kind, rows)| Some((kit.galley(ui, &text?, kind, room.width(), rows), kind)));
    let mut top =
        room.center().y - lines.iter().flatten().map(|line| line.0.size().y).sum::<f32>() / 2.0;
    for (line, kind) in lines.into_iter().flatten() {
        let (corner, ink) = (
            pos2(room.left(), top),
            if kind == Type::Small { palette::QUIET } else { palette::TEXT },
        );
        top += line.size().y;
        ui.painter().galley(corner, line, ink);
    }
}

fn stars_card(kit: &mut Kit, ui: &mut Ui, rect: Rect, session: &Session) {
    let scores: Vec<Score> =
        session.course().lessons().map(|lesson| session.journal().log().score(lesson)).collect();
    let total = |part: fn(&Score) -> usize| scores.iter().map(part).sum::<usize>();
    let (solved, exercises) = (total(|score| score.solved), total(|score| score.exercises));
    ui.painter().add(card().paint(rect));
    let room = rect.shrink2(vec2(24.0, 20.0));
    let line = |text, kind, corner, ink| {
        ui.painter().galley(corner, kit.galley(ui, &text, kind, room.width(), 1), ink)
    };
    line(msg!("home-progress"), Type::Small, room.min, palette::QUIET);
    paint_icon(ui, Icon::Star, room.min + vec2(15.0, 43.0), 30.0, palette::STAR);
    let stars = msg!("home-stars", stars = total(|score| score.collected), most = 3 * exercises);
    line(stars, Type::Prompt, room.min + vec2(38.0, 28.0), palette::TEXT);
    meter(
        ui,
        Rect::from_min_size(room.min + vec2(0.0, 80.0), vec2(room.width(), 10.0)),
        solved,
        exercises,
    );
    let solved = msg!("home-solved", solved = solved, exercises = exercises);
    line(solved, Type::Small, room.min + vec2(0.0, 100.0), palette::QUIET);
}

fn meter(ui: &Ui, rect: Rect, part: usize, whole: usize) {
    ui.painter().rect_filled(rect, 5, palette::BORDER);
    if part > 0 {
        let width = (rect.width() * part as f32 / whole as f32).max(rect.height());
        ui.painter().rect_filled(rect.with_max_x(rect.left() + width), 5, palette::ACTION);
    }
}

fn chapter_heading(
    kit: &mut Kit,
    ui: &mut Ui,
    number: usize,
    chapter: &Chapter,
    session: &Session,
) {
    let done = chapter
        .lessons
        .iter()
        .filter(|lesson| session.journal().log().score(lesson).is_complete)
        .count();
    ui.horizontal(|ui| {
        let title = msg!("home-chapter", number = number, title = chapter.title.clone());
        kit.text(ui, &title, Type::Heading, palette::TEXT);
        if done > 0 {
            kit.text(
                ui,
                &msg!("home-done", done = done, lessons = chapter.lessons.len()),
                Type::Small,
                palette::QUIET,
            );
        }
    });
}

fn lesson_tiles(
    kit: &mut Kit,
    ui: &mut Ui,
    chapter: &Chapter,
    current: Option<&str>,
    session: &Session,
) {
    let (gap, room) = (kit.gap(), ui.available_width());
    let columns = ((room + gap) / (kit.sized(LEAST_TILE_WIDTH, 156.0) + gap)).floor().max(1.0);
    let size = vec2((room + gap) / columns - gap, kit.sized(88.0, 76.0));
    for lessons in chapter.lessons.chunks(columns as usize) {
        let (_, row) = ui.allocate_space(vec2(room, size.y));
        for (column, lesson) in lessons.iter().enumerate() {
            let rect =
                Rect::from_min_size(row.min + vec2(column as f32 * (size.x + gap), 0.0), size);
            lesson_tile(
                kit,
                ui,
                rect,
                lesson,
                session.journal().log().score(lesson),
                current == Some(&lesson.id),
            );
        }
    }
}

fn lesson_tile(
    kit: &mut Kit,
    ui: &Ui,
    rect: Rect,
    lesson: &Lesson,
    score: Score,
    is_current: bool,
) {
    let is_hovered =
        kit.pressable(ui, rect, &lesson.title, Action::Open(lesson.id.clone())).hovered();
    let outline = match (is_current, is_hovered) {
        (true, _) => Stroke::new(2.0, palette::ACTION),
        (_, true) => Stroke::new(1.0, palette::ACTION),
        _ => Stroke::new(1.0, palette::BORDER),
    };
    let fill = if is_hovered { palette::ACTION_TINT } else { palette::CARD };
    ui.painter().rect(rect, 14, fill, outline, StrokeKind::Inside);

    let (side, margin) = kit.sized((54.0, 11.0), (42.0, 8.0));
    let tile = Rect::from_min_size(
        rect.left_center() + vec2(margin, -side / 2.0),
        egui::Vec2::splat(side),
    );
    ui.painter().rect_filled(tile, 10, palette::LIGHT_SQUARE);
    paint_art(ui, Art::Piece(lesson.icon), tile.shrink(2.0), Color32::WHITE);
    if score.is_complete {
        let badge =
            Rect::from_center_size(tile.right_top() + vec2(-3.0, 3.0), egui::Vec2::splat(28.0));
        paint_art(ui, Art::Tick, badge, Color32::WHITE);
    }

    let left = tile.right() + margin - 1.0;
    let width = rect.right() - left - 4.0;
    let title = kit.galley(ui, &lesson.title, Type::Tile, width, 2);
    let top = rect.center().y - (title.size().y + 22.0) / 2.0;
    let below = pos2(left, top + title.size().y + 11.0);
    ui.painter().galley(pos2(left, top), title, palette::TEXT);
    if score.is_complete || score.solved == 0 {
        paint_stars(ui, below, 20.0, score.stars);
    } else {
        meter(
            ui,
            Rect::from_min_size(below - vec2(0.0, 4.0), vec2(width - 10.0, 8.0)),
            score.solved,
            score.exercises,
        );
    }
}
