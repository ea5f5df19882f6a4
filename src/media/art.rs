//! Every picture, as SVG.

use crate::art::{self, CROSS, STAR, TICK};
use crate::avatar::Avatar;
use crate::board::{Sign, Tone};
use crate::cast::{Character, GuideMood, Newcomer};
use crate::rules::Piece;
use crate::session::view::Icon;

/// The inks of what is drawn on a board, which are the same in every theme.
pub const DANGER: u32 = 0xc2410c;
pub const GUIDE: u32 = 0x1d5fa8;
pub const RIGHT: u32 = 0x1f6b53;
pub const FRAME: u32 = 0x33473e;

/// To be stroked, in a box of 20 by 36. Pictures are drawn without a typeface.
const DIGITS: [&str; 10] = [
    "M10 0C-3 0-3 36 10 36S23 0 10 0",
    "M3 7l9-7v36",
    "M1 5C7-4 24 0 17 15Q13 23 1 36h19",
    "M2 3c18-10 24 14 5 14 21 0 14 27-6 16",
    "M15 36V0L0 26h21",
    "M18 0H4L2 15c23-7 23 29-1 19",
    "M17 1C-4-3-4 36 10 36S22 7 1 20",
    "M0 0h20L7 36",
    "M10 17C-2 12-1 0 10 0s12 12 0 17C-4 23-2 36 10 36s14-13 0-19",
    "M3 35C24 39 24 0 10 0S-2 29 19 16",
];

/// A picture one square in size, except for arrows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Art {
    Piece(Piece),
    Face(Character),
    /// One that has not been beaten.
    GreyFace(Character),
    Guide(GuideMood),
    Newcomer(Newcomer),
    Avatar(Avatar),
    Sign(Sign),
    /// The ghost hand.
    Hand,
    /// The ribbons and the disc behind a diploma's piece.
    Medal {
        is_earned: bool,
    },
    Tree,
    Star,
    Ring(Tone),
    Dot,
    /// A dot's stand-in, on a square that already shows something.
    Halo,
    Cross,
    Tick,
    CheckGlow,
    /// So many squares right and up.
    Arrow([i32; 2], Tone),
    /// A number on a disc.
    Count(u16, Tone),
    /// The program's own.
    Emblem,
    /// White, to be tinted.
    Disc,
    /// White, to be tinted.
    Icon(Icon),
}

impl Art {
    /// Its width and height.
    pub fn squares(self) -> [f32; 2] {
        match self {
            Self::Arrow(reach, _) => reach.map(|length| length.abs() as f32 + 1.0),
            _ => [1.0; 2],
        }
    }

    /// A whole document.
    pub fn svg(self) -> String {
        let (danger, frame) = (css(DANGER), css(FRAME));
        let body = match self {
            Self::Piece(piece) => return art::piece(piece).to_owned(),
            Self::Face(character) | Self::GreyFace(character) => {
                return character.portrait().to_owned();
            }
            Self::Guide(mood) => return mood.portrait().to_owned(),
            Self::Newcomer(who) => return who.portrait().to_owned(),
            Self::Avatar(avatar) => return avatar.drawing().to_owned(),
            Self::Sign(sign) => return sign.drawing().to_owned(),
            Self::Star => return Sign::Star.drawing().to_owned(),
            Self::Hand => return include_str!("../../assets/signs/hand.svg").to_owned(),
            Self::Emblem => return include_str!("../../assets/icon.svg").to_owned(),
            Self::Medal { is_earned: true } => medal(&danger, "#f7dd93", "#a87411"),
            Self::Medal { is_earned: false } => medal("#d9d2c3", "#ffffff", "#b9b09c"),
            Self::Tree => r##"<path d="M50 60v34" stroke="#a9744f" stroke-width="12"/>
                <circle cx="50" cy="38" r="34" fill="#9bc485"/>"##
                .to_owned(),
            Self::Ring(tone) => format!(
                r#"<circle cx="50" cy="50" r="45" stroke="{}" stroke-width="7"/>"#,
                ink(tone)
            ),
            Self::Dot => {
                format!(r#"<circle cx="50" cy="50" r="14" fill="{frame}" opacity=".72"/>"#)
            }
            Self::Halo => format!(
                r#"<circle cx="50" cy="50" r="45" stroke="{frame}" stroke-width="7" opacity=".72"/>"#
            ),
            Self::Cross => format!(
                r##"<path d="{CROSS}" stroke="#fff" stroke-width="19"/><path d="{CROSS}" stroke="{danger}" stroke-width="11"/>"##
            ),
            Self::Tick => format!(
                r##"<circle cx="50" cy="50" r="33" fill="{}" stroke="#fff" stroke-width="4"/>
                <path d="{TICK}" transform="translate(19 19) scale(.62)" stroke="#fff" stroke-width="13"/>"##,
                css(RIGHT)
            ),
            Self::CheckGlow => r##"<radialGradient id="g"><stop offset=".35" stop-color="#f0330f"/>
                <stop offset="1" stop-color="#f0330f" stop-opacity="0"/></radialGradient>
                <circle cx="50" cy="50" r="62" fill="url(#g)"/>"##
                .to_owned(),
            Self::Arrow(reach, tone) => arrow(reach, self.squares(), &ink(tone)),
            Self::Count(number, tone) => count(number, &ink(tone)),
            Self::Disc => r##"<circle cx="50" cy="50" r="50" fill="#fff"/>"##.to_owned(),
            Self::Icon(Icon::Star) => {
                format!(r##"<path d="{STAR}" fill="#fff" stroke="#fff" stroke-width="4"/>"##)
            }
            Self::Icon(icon) => {
                format!(r##"<path d="{}" stroke="#fff" stroke-width="9.5"/>"##, icon.path())
            }
        };
        let [width, height] = self.squares().map(|side| side * 100.0);
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" fill="none"
            stroke-linecap="round" stroke-linejoin="round">{body}</svg>"#
        )
    }
}

fn medal(ribbon: &str, disc: &str, rim: &str) -> String {
    format!(
        r#"<path d="M32 62L22 94l13-5 8 9 8-30zM68 62l10 32-13-5-8 9-8-30z" fill="{ribbon}" stroke="{rim}" stroke-width="2"/>
        <circle cx="50" cy="40" r="37" fill="{disc}" stroke="{rim}" stroke-width="4"/>"#
    )
}

fn css(color: u32) -> String {
    format!("#{color:06x}")
}

fn ink(tone: Tone) -> String {
    css(match tone {
        Tone::Guide => GUIDE,
        Tone::Danger => DANGER,
        Tone::Right => RIGHT,
    })
}

/// Starts and ends short of the squares' centres, so that it hides neither piece.
fn arrow([right, up]: [i32; 2], [width, height]: [f32; 2], ink: &str) -> String {
    let (x, y) = (right as f32 * 100.0, up as f32 * -100.0);
    let (tail, tip) = (34.0 - x.hypot(y) / 2.0, x.hypot(y) / 2.0 - 22.0);
    let (neck, degrees) = (tip - 30.0, y.atan2(x).to_degrees());
    format!(
        r#"<path transform="translate({} {}) rotate({degrees})" fill="{ink}" stroke="{ink}" stroke-width="3" opacity=".92"
        d="M{tail} -6H{neck}V-18L{tip} 0L{neck} 18V6H{tail}z"/>"#,
        width * 50.0,
        height * 50.0
    )
}

fn count(number: u16, ink: &str) -> String {
    let digits =
        Vec::from_iter(number.to_string().bytes().map(|it| DIGITS[usize::from(it - b'0')]));
    let width = 31.0 * digits.len() as f32 - 11.0;
    let (scale, left) = ((54.0 / width).min(1.2), -width / 2.0);
    let digit =
        |(place, path)| format!(r#"<path transform="translate({} 0)" d="{path}"/>"#, 31 * place);
    format!(
        r##"<circle cx="50" cy="50" r="45" fill="#fff" stroke="{ink}" stroke-width="9"/>
        <g transform="translate(50 50) scale({scale}) translate({left} -18)" stroke="#111" stroke-width="7.5">{}</g>"##,
        String::from_iter(digits.into_iter().enumerate().map(digit))
    )
}
