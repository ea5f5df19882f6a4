//! Text, in which square names are bold and light their square when pointed at.

use std::sync::Arc;

use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::text::{LayoutJob, TextFormat};
use bevy_egui::egui::{Align, Color32, FontId, Galley, Rect, Sense, Ui, Vec2, vec2};

use super::style::bold;
use super::{Widgets, scripts};
use crate::app::palette::Themed;
use crate::rules::written::square_names;
use crate::session::view::TextStyle;
use crate::words::Message;

impl Widgets<'_, '_> {
    pub fn say(&self, message: &Message) -> String {
        self.view.words.say(message)
    }

    /// Lays text out for the caller to paint. What exceeds `rows` ends in an ellipsis.
    pub fn galley(
        &self,
        ui: &Ui,
        message: &Message,
        style: TextStyle,
        width: f32,
        rows: usize,
    ) -> Arc<Galley> {
        self.shortened(ui, message, self.font(style), width, rows)
    }

    /// In smaller letters if it would not fit otherwise.
    pub fn fitted(&self, ui: &Ui, message: &Message, style: TextStyle, room: Vec2) -> Arc<Galley> {
        let usual = self.font(style);
        let rows = |font: &FontId| (room.y / font.size / 1.3).max(1.0) as usize;
        let smaller = [1.0, 0.9, 0.8, 0.72].map(|share| FontId {
            size: (usual.size * share * 2.0).round() / 2.0,
            ..usual.clone()
        });
        let fits = |font: &&FontId| {
            let galley = self.lay_out(ui, message, (*font).clone(), room.x, rows(font));
            let breaks_a_word = || {
                galley
                    .rows
                    .iter()
                    .rev()
                    .skip(1)
                    .any(|row| row.glyphs.last().is_some_and(|it| it.chr.is_alphabetic()))
            };
            !galley.elided && !breaks_a_word()
        };
        let font = smaller.iter().find(fits).unwrap_or(&smaller[3]).clone();
        self.shortened(ui, message, font.clone(), room.x, rows(&font))
    }

    /// As [`Self::fitted`], with each row around the upright at which it is painted.
    pub fn centred(&self, ui: &Ui, message: &Message, style: TextStyle, room: Vec2) -> Arc<Galley> {
        let job = LayoutJob::clone(&self.fitted(ui, message, style, room).job);
        ui.painter().layout_job(LayoutJob { halign: Align::Center, ..job })
    }

    /// A name loses its middle, since names often differ only at the end.
    fn shortened(
        &self,
        ui: &Ui,
        message: &Message,
        font: FontId,
        width: f32,
        rows: usize,
    ) -> Arc<Galley> {
        let whole = self.lay_out(ui, message, font.clone(), width, rows);
        let (Message::Written(name), true) = (message, whole.elided) else { return whole };
        let letters = Vec::from_iter(name.chars());
        let shown: usize = whole.rows.iter().map(|row| row.glyphs.len()).sum();
        let shorter = (1..=shown.min(letters.len()) / 2).rev().map(|half| {
            let (start, end) = (&letters[..half], &letters[letters.len() - half..]);
            let text = start.iter().chain(&['…']).chain(end).collect();
            self.lay_out(ui, &Message::Written(text), font.clone(), width, rows)
        });
        shorter.into_iter().find(|galley| !galley.elided).unwrap_or(whole)
    }

    /// In one row.
    pub fn text_width(&self, ui: &Ui, message: &Message, style: TextStyle) -> f32 {
        self.galley(ui, message, style, f32::INFINITY, 1).size().x
    }

    /// Paints texts one above the other, in the middle of `room`, each in at most so many rows.
    pub fn stack<'a>(
        &self,
        ui: &Ui,
        room: Rect,
        lines: impl IntoIterator<Item = (&'a Message, TextStyle, usize)>,
    ) {
        let lay_out =
            |(text, style, rows)| (self.galley(ui, text, style, room.width(), rows), style, text);
        let lines: Vec<_> = lines.into_iter().map(lay_out).collect();
        let height: f32 = lines.iter().map(|(line, ..)| line.size().y).sum();
        let mut corner = room.left_center() - vec2(0.0, height / 2.0);
        for (line, style, text) in lines {
            let rect = Rect::from_min_size(corner, line.size());
            let ink =
                if style == TextStyle::Small { ui.palette().quiet } else { ui.palette().text };
            self.describe(ui, rect, text, |_| {});
            ui.painter().galley(corner, line, ink);
            corner = rect.left_bottom();
        }
    }

    fn lay_out(
        &self,
        ui: &Ui,
        message: &Message,
        font: FontId,
        width: f32,
        rows: usize,
    ) -> Arc<Galley> {
        let text = self.say(message);
        scripts::provide_for(ui.ctx(), &text);
        let mut job = LayoutJob::default();
        (job.wrap.max_width, job.wrap.max_rows, job.wrap.break_anywhere) = (width, rows, rows == 1);
        let extra_letter_spacing = font.size * scripts::missing_width(&text);
        let plain = TextFormat {
            extra_letter_spacing,
            ..TextFormat::simple(font.clone(), Color32::PLACEHOLDER)
        };
        let mut done = 0;
        for (name, _) in square_names(&text) {
            job.append(&text[done..name.start], 0.0, plain.clone());
            done = name.end;
            job.append(
                &text[name],
                0.0,
                TextFormat::simple(bold(font.clone()), Color32::PLACEHOLDER),
            );
        }
        job.append(&text[done..], 0.0, plain);
        ui.painter().layout_job(job)
    }

    pub fn forget_pointed_square(&mut self) {
        self.pointed_at.0 = None;
    }

    /// A paragraph that wraps to the `Ui`.
    pub fn text(&mut self, ui: &mut Ui, message: &Message, style: TextStyle, color: Color32) {
        let font = self.font(style);
        let font =
            FontId { size: (font.size * self.layout.text_scale * 2.0).round() / 2.0, ..font };
        let galley = self.lay_out(ui, message, font, ui.available_width(), usize::MAX);
        if galley.text().is_empty() {
            return;
        }
        let (rect, response) = ui.allocate_exact_size(galley.size(), Sense::hover());
        self.describe(ui, rect, message, |node| {
            if matches!(style, TextStyle::Title | TextStyle::Heading) {
                node.set_role(Role::Heading);
            }
        });

        if let Some(pointer) = response.hover_pos() {
            let letter = usize::from(galley.cursor_from_pos(pointer - rect.min).index);
            let text = galley.text();
            let byte = text.char_indices().nth(letter).map_or(text.len(), |(byte, _)| byte);
            let mut names = square_names(text);
            self.pointed_at.0 =
                names.find(|(name, _)| (name.start..=name.end).contains(&byte)).map(|name| name.1);
        }
        ui.painter().galley(rect.min, galley, color);
    }
}
