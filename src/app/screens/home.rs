//! The course map.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Rect, Stroke, StrokeKind, Ui, pos2, vec2};

use super::{WIDE, chooser, heading, notice, page, review, shortcuts};
use crate::app::IS_WEB;
use crate::app::art::{Art, Icon};
use crate::app::errands::Errand;
use crate::app::kit::{Button, Emphasis, Kit, Type, card};
use crate::app::kit::{paint_art, paint_icon, paint_meter, paint_mini_board, paint_stars};
use crate::app::palette::Themed;
use crate::app::tutor::{Page, Tutor};
use crate::board::Scene;
use crate::lesson::{Chapter, Lesson};
use crate::progress::Score;
use crate::rules::{self, Position};
use crate::session::{Action, Bookmark, Session};
use crate::words::msg;

pub fn plugin(app: &mut App) {
    super::add_pages(app, draw_home.run_if(in_state(Page::Home)).run_if(chooser::is_closed));
}

fn draw_home(mut kit: Kit, tutor: Res<Tutor>) -> Result {
    let bookmark = tutor.bookmark();
    page(&mut kit, "home", WIDE, |kit, ui| {
        notice::float(kit, ui, &tutor);
        let (_, top) = ui.allocate_space(vec2(ui.available_width(), kit.sized(164.0, 172.0)));
        if top.width() > 940.0 {
            let (left, right) = top.split_left_right_at_fraction(0.68);
            continue_card(kit, ui, left.with_max_x(left.right() - 16.0), bookmark);
            match tutor.review().len() {
                0 => stars_card(kit, ui, right, &tutor),
                count => review::card_at(kit, ui, right, count),
            }
        } else {
            continue_card(kit, ui, top, bookmark);
            review::banner(kit, ui, &tutor);
        }
        kit.button_grid(ui, shortcuts::buttons(tutor.course()));
        // Whoever has lessons of their own has come for those.
        let own_come_first =
            !tutor.course().own.is_empty() || tutor.broken_files_in_view().next().is_some();
        if own_come_first {
            own_lessons(kit, ui, &tutor, bookmark);
        }
        for (index, chapter) in tutor.course().chapters.iter().enumerate() {
            ui.add_space(kit.sized(6.0, 4.0));
            chapter_heading(kit, ui, index + 1, chapter, &tutor);
            lesson_tiles(kit, ui, &chapter.lessons, kit.sized(186.0, 156.0), &tutor, bookmark);
        }
        if !own_come_first {
            own_lessons(kit, ui, &tutor, bookmark);
        }
    })
}

fn own_lessons(kit: &mut Kit, ui: &mut Ui, session: &Session, bookmark: Option<Bookmark>) {
    heading(kit, ui, &msg!("my-lessons"));
    if session.course().own.is_empty() {
        kit.text(ui, &msg!("own-lessons-about"), Type::Small, ui.palette().quiet);
    }
    // Their titles are often those of files, and long.
    lesson_tiles(kit, ui, &session.course().own, 330.0, session, bookmark);
    for file in session.broken_files_in_view() {
        kit.feedback_card(ui, &file.feedback(), |_, _| {});
    }
    let add = Button::new(msg!("button-add-lesson"), Errand::Browse(None)).icon(Icon::Folder);
    let new = Button::new(msg!("button-new-lesson"), Errand::NewLesson).icon(Icon::Book);
    // On a desktop they are files already.
    let save = (IS_WEB && !session.course().own.is_empty())
        .then(|| Button::new(msg!("button-save-lessons"), Errand::SaveLessons).icon(Icon::Save));
    kit.button_grid(ui, [add, new].into_iter().chain(save).collect());
}

fn lesson_tiles(
    kit: &mut Kit,
    ui: &mut Ui,
    lessons: &[Lesson],
    least_width: f32,
    session: &Session,
    bookmark: Option<Bookmark>,
) {
    let places = kit.grid(ui, lessons.len(), vec2(least_width, kit.sized(88.0, 76.0)));
    for (lesson, rect) in lessons.iter().zip(places) {
        lesson_tile(kit, ui, rect, lesson, session.journal().log().score(lesson));
        if bookmark.is_some_and(|bookmark| bookmark.lesson.id == lesson.id) {
            ui.painter().rect_stroke(
                rect,
                14,
                Stroke::new(2.0, ui.palette().action),
                StrokeKind::Inside,
            );
        }
    }
}

fn continue_card(kit: &mut Kit, ui: &mut Ui, rect: Rect, bookmark: Option<Bookmark>) {
    ui.painter().add(card(ui).paint(rect));
    let mut room = rect.shrink2(kit.sized(vec2(24.0, 18.0), vec2(12.0, 12.0)));
    let (lead, title, summary, scene, view) = match bookmark {
        Some(Bookmark { lesson, index }) => {
            let step = &lesson.steps[index];
            let lead = if index == 0 { msg!("home-next") } else { msg!("home-carry-on") };
            (
                lead,
                lesson.title.clone(),
                lesson.summary.clone(),
                step.preview(),
                step.look.orientation,
            )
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
    let summary = summary.map(|summary| (summary, Type::Body, 2));
    kit.stack(
        ui,
        room,
        [(lead, Type::Small, 1), (title, title_type, 1)].into_iter().chain(summary),
    );
}

fn stars_card(kit: &mut Kit, ui: &mut Ui, rect: Rect, session: &Session) {
    let scores: Vec<Score> =
        session.course().lessons().map(|lesson| session.journal().log().score(lesson)).collect();
    let total = |part: fn(&Score) -> usize| scores.iter().map(part).sum::<usize>();
    let (solved, exercises) = (total(|score| score.solved), total(|score| score.exercises));
    ui.painter().add(card(ui).paint(rect));
    let room = rect.shrink2(vec2(24.0, 20.0));
    let line = |text, kind, corner, ink| {
        ui.painter().galley(corner, kit.galley(ui, &text, kind, room.width(), 1), ink)
    };
    line(msg!("home-progress"), Type::Small, room.min, ui.palette().quiet);
    paint_icon(ui, Icon::Star, room.min + vec2(15.0, 43.0), 30.0, ui.palette().star);
    let stars = msg!("home-stars", stars = total(|score| score.collected), most = 3 * exercises);
    line(stars, Type::Prompt, room.min + vec2(38.0, 28.0), ui.palette().text);
    paint_meter(
        ui,
        Rect::from_min_size(room.min + vec2(0.0, 80.0), vec2(room.width(), 10.0)),
        solved,
        exercises,
    );
    let solved = msg!("home-solved", solved = solved, exercises = exercises);
    line(solved, Type::Small, room.min + vec2(0.0, 100.0), ui.palette().quiet);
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
        kit.text(ui, &title, Type::Heading, ui.palette().text);
        if done > 0 {
            kit.text(
                ui,
                &msg!("home-done", done = done, lessons = chapter.lessons.len()),
                Type::Small,
                ui.palette().quiet,
            );
        }
    });
}

fn lesson_tile(kit: &mut Kit, ui: &Ui, rect: Rect, lesson: &Lesson, score: Score) {
    let solved = msg!("home-solved", solved = score.solved, exercises = score.exercises);
    kit.tile(
        ui,
        rect,
        &msg!("titled", title = lesson.title.clone(), body = solved),
        Action::Open(lesson.id.clone()),
    );
    let (emblem, room) = kit.emblem(ui, rect, lesson.icon);
    if score.is_complete {
        let badge =
            Rect::from_center_size(emblem.right_top() + vec2(-3.0, 3.0), egui::Vec2::splat(28.0));
        paint_art(ui, Art::Tick, badge, Color32::WHITE);
    }
    let title = kit.galley(ui, &lesson.title, Type::Tile, room.width(), 2);
    let top = rect.center().y - (title.size().y + 22.0) / 2.0;
    let below = pos2(room.left(), top + title.size().y + 11.0);
    ui.painter().galley(pos2(room.left(), top), title, ui.palette().text);
    if score.is_complete || score.solved == 0 {
        paint_stars(ui, below, 20.0, score.stars);
    } else {
        let bar = Rect::from_min_size(below - vec2(0.0, 4.0), vec2(room.width() - 10.0, 8.0));
        paint_meter(ui, bar, score.solved, score.exercises);
    }
}
