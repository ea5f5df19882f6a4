//! Every picture, as SVG that is rasterised at the size at which it is shown, so it is always sharp.

use bevy::math::{IVec2, UVec2, Vec2};
use resvg::{tiny_skia, usvg};

use super::palette::{board, css};
use crate::art::{self, CROSS, STAR, TICK};
use crate::avatar::Avatar;
use crate::board::{Sign, Tone};
use crate::cast::{Character, GuideMood, Newcomer};
use crate::rules::Piece;
use crate::session::view::Icon;

/// From the middle of its picture, in widths of that, with y upwards.
pub const FINGERTIP: Vec2 = Vec2::new(-0.21, 0.44);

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
    /// The ghost hand, with its fingertip at [`FINGERTIP`].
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
    Arrow(IVec2, Tone),
    /// The program's own.
    Emblem,
    /// White, to be tinted.
    Disc,
    /// White, to be tinted.
    Icon(Icon),
}

/// Rows of sRGB pixels with straight alpha.
pub struct Bitmap {
    pub size: UVec2,
    pub rgba: Vec<u8>,
}

impl Art {
    /// In squares.
    pub fn size(self) -> Vec2 {
        match self {
            Self::Arrow(reach, _) => reach.abs().as_vec2() + 1.0,
            _ => Vec2::ONE,
        }
    }

    pub fn rasterise(self, pixels_per_square: u32) -> Option<Bitmap> {
        let tree = usvg::Tree::from_str(&self.svg(), &usvg::Options::default()).ok()?;
        let size = self.size().as_uvec2() * pixels_per_square;
        let mut pixmap = tiny_skia::Pixmap::new(size.x, size.y)?;
        let scale = size.x as f32 / tree.size().width();
        resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixmap.as_mut());
        let mut rgba = pixmap.take_demultiplied();
        if let Self::GreyFace(_) = self {
            for [red, green, blue, _] in rgba.as_chunks_mut().0 {
                let pale = 150 + *red / 12 + *green / 4 + *blue / 24;
                (*red, *green, *blue) = (pale, pale, pale);
            }
        }
        Some(Bitmap { size, rgba })
    }

    fn svg(self) -> String {
        let (danger, frame) = (css(board::DANGER), css(board::FRAME));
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
                css(board::RIGHT)
            ),
            Self::CheckGlow => r##"<radialGradient id="g"><stop offset=".35" stop-color="#f0330f"/>
                <stop offset="1" stop-color="#f0330f" stop-opacity="0"/></radialGradient>
                <circle cx="50" cy="50" r="62" fill="url(#g)"/>"##
                .to_owned(),
            Self::Arrow(reach, tone) => arrow(reach, self.size() * 50.0, &ink(tone)),
            Self::Disc => r##"<circle cx="50" cy="50" r="50" fill="#fff"/>"##.to_owned(),
            Self::Icon(Icon::Star) => {
                format!(r##"<path d="{STAR}" fill="#fff" stroke="#fff" stroke-width="4"/>"##)
            }
            Self::Icon(icon) => {
                format!(r##"<path d="{}" stroke="#fff" stroke-width="9.5"/>"##, icon.path())
            }
        };
        let Vec2 { x: width, y: height } = self.size() * 100.0;
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" fill="none"
            stroke-linecap="round" stroke-linejoin="round">{body}</svg>"#
        )
    }
}

impl Icon {
    fn path(self) -> &'static str {
        match self {
            Self::Star | Self::EmptyStar => STAR,
            Self::Tick => TICK,
            Self::Cross => CROSS,
            Self::Bulb => "M38 70c0-12-14-16-14-34a26 26 0 0 1 52 0c0 18-14 22-14 34zM41 88h18",
            Self::Eye => "M7 50q43-54 86 0-43 54-86 0zM50 41a9 9 0 1 0 .1 0",
            Self::Undo => "M36 18L15 39l21 21M17 39h44a22 22 0 0 1 0 44H42",
            Self::Restart => "M81 60A33 33 0 1 1 77 30M81 12v22H59",
            Self::Flip => "M31 84V18M14 34l17-17 17 17M69 16v66M52 66l17 17 17-17",
            Self::Left => "M62 22L34 50l28 28",
            Self::Right => "M38 22l28 28-28 28",
            Self::Skip => "M22 24l26 26-26 26M54 24l26 26-26 26",
            Self::Play => "M32 20l46 30-46 30z",
            Self::Flag => "M25 88V16h55L66 36l14 20H25",
            Self::Person => "M50 14a18 18 0 1 0 .1 0M17 88q3-26 33-26t33 26",
            Self::Pen => "M16 84l5-21 47-47 16 16-47 47z",
            Self::Dots => {
                "M50 46v8M50 14v.1M50 86v.1M14 50v.1M86 50v.1M25 25v.1M75 25v.1M25 75v.1M75 75v.1"
            }
            Self::Shield => "M50 10l34 12v28q0 28-34 40-34-12-34-40V22z",
            Self::Crown => "M20 80L12 30l24 20 14-30 14 30 24-20-8 50z",
            Self::Question => "M32 34a18 18 0 1 1 26 16q-8 4-8 14M50 84v.1",
            Self::Pointer => "M28 12v66l18-15 12 26 13-6-12-25h23z",
            Self::Sliders => "M12 24h76M12 50h76M12 76h76M34 14v20M68 40v20M42 66v20",
            Self::Speaker => "M12 38h16l22-20v64L28 62H12zM66 36q10 14 0 28M79 24q19 26 0 52",
            Self::Link => {
                "M38 62l24-24M44 28l9-9a19 19 0 0 1 28 28l-9 9M56 72l-9 9a19 19 0 0 1-28-28l9-9"
            }
            Self::Arrow => "M12 50h74M60 24l26 26-26 26",
            Self::House => "M10 50L50 14l40 36M22 42v44h20V62h16v24h20V42",
            Self::Lock => "M22 46h56v40H22zM34 46V30a16 16 0 0 1 32 0v16M50 61v10",
            Self::Equals => "M22 36h56M22 64h56",
            Self::Speech => "M14 20h72v46H46L26 84V66H14z",
            Self::Folder => "M11 22h28l10 12h40v46H11z",
            Self::Save => "M50 12v48M30 42l20 20 20-20M16 68v18h68V68",
            Self::Clipboard => "M34 20H20v68h60V20H66M36 11h28v18H36z",
            Self::Book => "M50 28Q34 16 11 20v56q23-4 39 8 16-12 39-8V20q-23-4-39 8v54",
            Self::Alert => "M50 9a41 41 0 1 0 .1 0M50 30v24M50 70v.1",
        }
    }
}

fn medal(ribbon: &str, disc: &str, rim: &str) -> String {
    format!(
        r#"<path d="M32 62L22 94l13-5 8 9 8-30zM68 62l10 32-13-5-8 9-8-30z" fill="{ribbon}" stroke="{rim}" stroke-width="2"/>
        <circle cx="50" cy="40" r="37" fill="{disc}" stroke="{rim}" stroke-width="4"/>"#
    )
}

fn ink(tone: Tone) -> String {
    css(if tone == Tone::Danger { board::DANGER } else { board::GUIDE })
}

/// Starts and ends short of the squares' centres, so that it hides neither piece.
fn arrow(reach: IVec2, centre: Vec2, ink: &str) -> String {
    let reach = Vec2::new(reach.x as f32, -reach.y as f32) * 100.0;
    let (tail, tip) = (34.0 - reach.length() / 2.0, reach.length() / 2.0 - 22.0);
    let (neck, degrees) = (tip - 30.0, reach.to_angle().to_degrees());
    format!(
        r#"<path transform="translate({} {}) rotate({degrees})" fill="{ink}" stroke="{ink}" stroke-width="3" opacity=".92"
        d="M{tail} -6H{neck}V-18L{tip} 0L{neck} 18V6H{tail}z"/>"#,
        centre.x, centre.y
    )
}
