//! A board in black, white and one light grey, which is what survives a photocopier.

use crate::art::{self, CROSS, STAR};
use crate::board::{Look, Mark, Scene, Tone};
use crate::rules::{BitBoard, Color, File, MoveKind, Ply, Rank, Square};

/// Room for the coordinates, where a square is 100.
const BORDER: f32 = 52.0;

/// Draws on a board that is seen from one side.
#[derive(Clone, Copy)]
struct Pen(Color);

/// The moves of `line` are arrows, numbered if there are several.
pub fn draw(scene: &Scene, line: &[Ply], look: Look, side: f32) -> String {
    let (pen, mut svg) = (Pen(look.orientation), String::new());
    let dark = if look.turned { BitBoard::LIGHT_SQUARES } else { BitBoard::DARK_SQUARES };
    for square in dark {
        svg += &pen.on(square, r##"<rect width="100" height="100" fill="#c9c9c9"/>"##);
    }
    for at in scene.placement.all() {
        svg += &pen.on(at.square, &sized(art::piece(at.piece)));
    }
    for square in scene.stars {
        let is_taken = scene.placement.occupied().has(square);
        let place =
            if is_taken { "translate(52 -2) scale(.5)" } else { "translate(10 11) scale(.8)" };
        let style = r#"fill="white" stroke="black" stroke-width="7""#;
        svg += &pen.on(square, &format!(r#"<path d="{STAR}" transform="{place}" {style}/>"#));
    }
    svg.extend(
        scene.last_move.map(|(from, to)| pen.arrow(from, to, r#"stroke-dasharray="13 11""#)),
    );
    svg.extend(scene.marks.iter().map(|&mark| pen.mark(mark)));
    for ply in line {
        for (index, mark) in whole_move(ply).into_iter().enumerate() {
            // The rook's arrow would otherwise lie on the king's.
            let is_a_hop = index > 0 && matches!(mark, Mark::Arrow(..));
            svg += &super::at(0.0, if is_a_hop { -34.0 } else { 0.0 }, &pen.mark(mark));
        }
    }
    svg.extend(
        (1..).zip(line).filter(|_| line.len() > 1).map(|(number, ply)| pen.number(number, ply)),
    );
    svg += r#"<rect width="800" height="800" fill="none" stroke="black" stroke-width="7"/>"#;
    svg.extend(look.coordinates.then(|| pen.coordinates()));
    format!(r#"<g transform="scale({}) translate({BORDER} 4)">{svg}</g>"#, side / (808.0 + BORDER))
}

/// With the rook's hop in castling, and the pawn that is taken en passant.
pub fn whole_move(ply: &Ply) -> Vec<Mark> {
    let more = match ply.played.kind {
        MoveKind::Castle(wing) => {
            let castling = wing.castling(ply.mover());
            Some(Mark::Arrow(castling.rook_from, castling.rook_to, Tone::Guide))
        }
        MoveKind::EnPassant => ply.played.victim(ply.mover()).map(|it| Mark::Cross(it.square)),
        MoveKind::Plain | MoveKind::Promotion(_) => None,
    };
    [Mark::Arrow(ply.played.from, ply.played.to, Tone::Guide)].into_iter().chain(more).collect()
}

/// A whole document, made to fill one square.
pub fn sized(picture: &str) -> String {
    picture.replacen("<svg", r#"<svg width="100" height="100""#, 1)
}

impl Pen {
    fn corner(self, square: Square) -> (f32, f32) {
        let seen = if self.0 == Color::White { square.flip_rank() } else { square.flip_file() };
        (100.0 * seen.file() as u8 as f32, 100.0 * seen.rank() as u8 as f32)
    }

    fn on(self, square: Square, svg: &str) -> String {
        let (x, y) = self.corner(square);
        super::at(x, y, svg)
    }

    fn arrow(self, from: Square, to: Square, dashes: &str) -> String {
        let ((x, y), (to_x, to_y)) = (self.corner(from), self.corner(to));
        let (length, degrees) =
            ((to_x - x).hypot(to_y - y), (to_y - y).atan2(to_x - x).to_degrees());
        let (tail, neck, tip) = (30.0, length - 52.0, length - 18.0);
        format!(
            r#"<g transform="translate({} {}) rotate({degrees})"><path d="M{tail} 0H{neck}" stroke="black" stroke-width="10" {dashes}/><path d="M{neck} -19L{tip} 0L{neck} 19z"/></g>"#,
            x + 50.0,
            y + 50.0
        )
    }

    fn mark(self, mark: Mark) -> String {
        let ring =
            r#"<circle cx="50" cy="50" r="45" fill="none" stroke="black" stroke-width="7"/>"#;
        let frame = r#"<rect x="6" y="6" width="88" height="88" fill="none" stroke="black" stroke-width="6"/>"#;
        match mark {
            Mark::Arrow(from, to, _) => self.arrow(from, to, ""),
            Mark::Ring(square, _) | Mark::Tick(square) | Mark::Count(square, ..) => {
                self.on(square, ring)
            }
            Mark::Light(square) => self.on(square, frame),
            Mark::Sign(square, sign) | Mark::Wish(square, sign) => {
                self.on(square, &sized(sign.drawing()))
            }
            Mark::Ghost(placed) => self.on(placed.square, frame),
            Mark::Dot(square) => self.on(square, r#"<circle cx="50" cy="50" r="13"/>"#),
            Mark::Cross(square) => {
                self.on(square, &format!(r#"<path d="{CROSS}" stroke="black" stroke-width="9"/>"#))
            }
        }
    }

    /// Off the middle of its arrow, so that the numbers of a way there and back stay apart.
    fn number(self, number: usize, ply: &Ply) -> String {
        let ((x, y), (to_x, to_y)) = (self.corner(ply.played.from), self.corner(ply.played.to));
        let disc = r#"<circle r="23" fill="white" stroke="black" stroke-width="4"/>"#;
        let text = r#"<text y="14" font-size="38" font-weight="bold" text-anchor="middle">"#;
        super::at(
            0.6 * x + 0.4 * to_x + 50.0,
            0.6 * y + 0.4 * to_y + 50.0,
            &format!("{disc}{text}{number}</text>"),
        )
    }

    fn coordinates(self) -> String {
        let label = |x, y, text: String| {
            format!(r#"<text x="{x}" y="{y}" font-size="44" text-anchor="middle">{text}</text>"#)
        };
        let pair = |(file, rank): (File, Rank)| {
            let (x, y) = self.corner(Square::new(file, rank));
            label(x + 50.0, 846.0, file.to_string()) + &label(-28.0, y + 66.0, rank.to_string())
        };
        File::ALL.into_iter().zip(Rank::ALL).map(pair).collect()
    }
}
