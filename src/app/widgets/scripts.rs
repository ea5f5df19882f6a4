//! Letters that our own typeface lacks, as in a pupil's name, are borrowed from the system's fonts.

use std::sync::LazyLock;

use bevy_egui::egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
use bevy_egui::egui::{Context, FontData, FontFamily, Id};
use ttf_parser::Face;
use usvg::fontdb::Database;

use super::style::BOLD;
use crate::IS_WEB;

/// Latin, Greek and Cyrillic end here.
const LAST_OWN_LETTER: char = '\u{52f}';
const FIRST_WIDE_LETTER: char = '\u{2e80}';

/// Listing them takes a moment, so it is done only when a letter is missing.
static SYSTEM_FONTS: LazyLock<Database> = LazyLock::new(|| {
    let mut fonts = Database::new();
    fonts.load_system_fonts();
    fonts
});

/// The letters show from the next frame on. Each is looked for once.
pub fn provide_for(ctx: &Context, text: &str) {
    for letter in text.chars().filter(|&letter| is_foreign(letter)) {
        if !ctx.data_mut(|data| {
            std::mem::replace(data.get_temp_mut_or_default(Id::new(("letter", letter))), true)
        }) {
            borrow_font(ctx, letter);
        }
    }
}

pub fn is_foreign(letter: char) -> bool {
    letter > LAST_OWN_LETTER && !has(notosans::REGULAR_TTF, 0, letter)
}

/// In a browser, the room for a letter that we lack is that of an empty box, and Chinese, Japanese and
/// Korean need more. Gives how much more for each letter of the text, as a share of the font's size.
pub fn missing_width(text: &str) -> f32 {
    let wide = text.chars().filter(|&letter| IS_WEB && letter >= FIRST_WIDE_LETTER).count();
    0.55 * wide as f32 / text.chars().count().max(1) as f32
}

fn has(font: &[u8], index: u32, letter: char) -> bool {
    Face::parse(font, index).is_ok_and(|face| face.glyph_index(letter).is_some())
}

fn borrow_font(ctx: &Context, letter: char) -> Option<()> {
    let covers =
        |id| SYSTEM_FONTS.with_face_data(id, |font, index| has(font, index, letter)) == Some(true);
    let face = SYSTEM_FONTS.faces().find(|face| covers(face.id))?;
    let data = SYSTEM_FONTS.with_face_data(face.id, |font, index| FontData {
        index,
        ..FontData::from_owned(font.to_vec())
    })?;
    let families = [FontFamily::Proportional, FontFamily::Name(BOLD.into())];
    let families =
        families.map(|family| InsertFontFamily { family, priority: FontPriority::Lowest });
    ctx.add_font(FontInsert::new(&face.post_script_name, data, families.into()));
    ctx.request_repaint();
    Some(())
}
