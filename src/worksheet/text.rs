//! Text that wraps, and shrinks where it must to fit its box.

use std::sync::LazyLock;

use ttf_parser::Face;

use crate::art::{TICK, escaped};
use crate::words::{Message, Words};

const LEADING: f32 = 1.24;
const LEAST_SCALE: f32 = 0.4;

static FACES: LazyLock<[Option<Face>; 2]> = LazyLock::new(|| {
    [notosans::REGULAR_TTF, notosans::BOLD_TTF].map(|font| Face::parse(font, 0).ok())
});

/// How a line of a worksheet is set.
#[derive(Clone, Copy)]
pub struct Style {
    size: f32,
    is_bold: bool,
    /// A box before it, and whether that is ticked.
    tick_box: Option<bool>,
}

impl Style {
    pub const BANNER: Self = Self { size: 36.0, is_bold: true, tick_box: None };
    pub const LARGE: Self = Self { size: 21.0, is_bold: false, tick_box: None };
    pub const TITLE: Self = Self { size: 17.0, is_bold: true, tick_box: None };
    pub const HEADING: Self = Self { size: 13.0, is_bold: true, tick_box: None };
    pub const READING: Self = Self { size: 13.0, is_bold: false, tick_box: None };
    pub const SCRIPT: Self = Self { size: 10.5, is_bold: false, tick_box: None };
    pub const PROMPT: Self = Self { size: 10.5, is_bold: true, tick_box: None };
    pub const BODY: Self = Self { size: 9.5, is_bold: false, tick_box: None };
    pub const SMALL: Self = Self { size: 8.5, is_bold: false, tick_box: None };

    pub const fn choice(is_ticked: bool) -> Self {
        Self { tick_box: Some(is_ticked), ..Self::BODY }
    }

    fn width(self, text: &str) -> f32 {
        let Some(face) = &FACES[usize::from(self.is_bold)] else { return 0.0 };
        let advance = |c| {
            face.glyph_hor_advance(face.glyph_index(c).unwrap_or_default()).map_or(0.0, f32::from)
        };
        text.chars().map(advance).sum::<f32>() * self.size / f32::from(face.units_per_em())
    }

    fn wrap(self, text: &str, width: f32) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for word in text.split_whitespace() {
            match lines.last_mut() {
                Some(line) if self.width(&format!("{line} {word}")) <= width => {
                    *line += &format!(" {word}")
                }
                _ => lines.push(word.to_owned()),
            }
        }
        lines
    }
}

/// The paragraphs one below another, and the height that they take.
pub fn paragraphs(
    texts: &[(Message, Style)],
    (width, height): (f32, f32),
    words: &Words,
) -> (String, f32) {
    let lines = |(text, style): &(Message, Style)| {
        let said = in_letters(&words.say(text), words);
        Vec::from_iter(said.lines().map(|line| (line.to_owned(), *style)))
    };
    let (texts, mut scale) = (Vec::from_iter(texts.iter().flat_map(lines)), 1.0);
    loop {
        let (svg, used, widest) = set(&texts, width, scale);
        if (used <= height && widest <= width) || scale <= LEAST_SCALE {
            return (svg, used.min(height));
        }
        scale -= 0.05;
    }
}

/// One line around the origin's upright, in smaller letters where it would be too wide.
pub fn centred(text: &str, style: Style, width: f32) -> String {
    let scale = (width / style.width(text)).min(1.0);
    let (svg, ..) = set(&[(text.to_owned(), style)], f32::INFINITY, scale);
    super::at(-scale * style.width(text) / 2.0, (1.0 - scale) * style.size, &svg)
}

/// Whether the fonts have all its letters.
pub fn can_print(text: &str) -> bool {
    FACES.iter().flatten().all(|face| text.chars().all(|it| face.glyph_index(it).is_some()))
}

/// A line to write it on takes the place of one that cannot be printed.
pub fn name_or_line(name: Message, words: &Words) -> Message {
    if can_print(&words.say(&name)) { name } else { Message::Written("_".repeat(18)) }
}

/// The fonts have no figurines.
fn in_letters(text: &str, words: &Words) -> String {
    let letter = |sign: char| match "♔♕♖♗♘♙♚♛♜♝♞♟".chars().position(|it| it == sign)
    {
        Some(place) => {
            words.say(&Message::Notation(["K", "Q", "R", "B", "N", ""][place % 6].to_owned()))
        }
        None => sign.to_string(),
    };
    text.chars().map(letter).collect()
}

/// Also gives the height, and the width of the longest line.
fn set(texts: &[(String, Style)], width: f32, scale: f32) -> (String, f32, f32) {
    let (mut svg, mut top, mut widest) = (String::new(), 0.0, 0.0f32);
    for (text, style) in texts.iter().filter(|(text, _)| !text.trim().is_empty()) {
        let style @ Style { size, .. } = Style { size: style.size * scale, ..*style };
        let (indent, weight) = (
            style.tick_box.map_or(0.0, |_| size * 1.5),
            if style.is_bold { "bold" } else { "normal" },
        );
        top += if top > 0.0 { size * style.tick_box.map_or(0.25, |_| 0.6) } else { 0.0 };
        if let Some(is_ticked) = style.tick_box {
            let tick = if is_ticked {
                format!(r#"<path d="{TICK}" stroke-width="16"/>"#)
            } else {
                String::new()
            };
            let place = format!("translate(0 {}) scale({})", top + size * 0.12, size / 95.0);
            svg += &format!(
                r#"<g transform="{place}" fill="none" stroke="black"><rect width="100" height="100" stroke-width="8"/>{tick}</g>"#
            );
        }
        for line in style.wrap(text, width - indent) {
            widest = widest.max(indent + style.width(&line));
            svg += &format!(
                r#"<text x="{indent}" y="{}" font-size="{size}" font-weight="{weight}">{}</text>"#,
                top + size,
                escaped(&line)
            );
            top += size * LEADING;
        }
    }
    (svg, top, widest)
}
