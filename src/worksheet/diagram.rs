//! A board in black, white and one light grey, which is what survives a photocopier.

use crate::art::{self, CROSS, STAR};
use crate::board::{Look, Mark, Scene};
use crate::rules::{BitBoard, Color, File, Ply, Rank, Square};

/// Room for the coordinates, where a square is 100.
const BORDER: f32 = 52.0;

/// The moves of `line` are arrows, numbered if there are several.
pub fn draw(scene: &Scene, line: &[Ply], look: Look, side: f32) -> String {
    let corner = |square: Square| {
        let seen =
            if look.orientation == Color::White { square.flip_rank() } else { square.flip_file() };
        (100.0 * seen.file() as u8 as f32, 100.0 * seen.rank() as u8 as f32)
    };
    let on = |square, svg: &str| super::at(corner(square).0, corner(square).1, svg);
    let arrow = |from, to, dashes: &str| {
        let ((x, y), (to_x, to_y)) = (corner(from), corner(to));
        let (length, degrees) =
            ((to_x - x).hypot(to_y - y), (to_y - y).atan2(to_x - x).to_degrees());
        let (tail, neck, tip) = (30.0, length - 52.0, length - 18.0);
        format!(
            r#"<g transform="translate({} {}) rotate({degrees})"><path d="M{tail} 0H{neck}" stroke="black" stroke-width="10" {dashes}/><path d="M{neck} -19L{tip} 0L{neck} 19z"/></g>"#,
            x + 50.0,
            y + 50.0
        )
    };
    let mut svg = String::new();
    for square in
        Square::ALL.into_iter().filter(|&square| BitBoard::DARK_SQUARES.has(square) != look.turned)
    {
        svg += &on(square, r##"<rect width="100" height="100" fill="#c9c9c9"/>"##);
    }
    for at in scene.placement.all() {
        svg += &on(
            at.square,
            &art::piece(at.piece).replacen("<svg", r#"<svg width="100" height="100""#, 1),
        );
    }
    for square in scene.stars {
        let place = if scene.placement.occupied().has(square) {
            "translate(52 -2) scale(.5)"
        } else {
            "translate(10 11) scale(.8)"
        };
        svg += &on(
            square,
            &format!(
                r#"<path d="{STAR}" transform="{place}" fill="white" stroke="black" stroke-width="7"/>"#
            ),
        );
    }
    svg.extend(scene.last_move.map(|(from, to)| arrow(from, to, r#"stroke-dasharray="13 11""#)));
    for &mark in &scene.marks {
        svg += &match mark {
            Mark::Arrow(from, to, _) => arrow(from, to, ""),
            Mark::Ring(square, _) | Mark::Tick(square) => on(
                square,
                r#"<circle cx="50" cy="50" r="45" fill="none" stroke="black" stroke-width="7"/>"#,
            ),
            Mark::Light(square) => on(
                square,
                r#"<rect x="6" y="6" width="88" height="88" fill="none" stroke="black" stroke-width="6"/>"#,
            ),
            Mark::Dot(square) => on(square, r#"<circle cx="50" cy="50" r="13"/>"#),
            Mark::Cross(square) => {
                on(square, &format!(r#"<path d="{CROSS}" stroke="black" stroke-width="9"/>"#))
            }
        };
    }
    svg.extend(line.iter().map(|ply| arrow(ply.played.from, ply.played.to, "")));
    for (number, ply) in (1..).zip(line).filter(|_| line.len() > 1) {
        let ((x, y), (to_x, to_y)) = (corner(ply.played.from), corner(ply.played.to));
        // Off the middle, so that the numbers of a way there and back stay apart.
        let (x, y) = (0.6 * x + 0.4 * to_x + 50.0, 0.6 * y + 0.4 * to_y + 50.0);
        let disc = r#"<circle r="23" fill="white" stroke="black" stroke-width="4"/>"#;
        svg += &super::at(
            x,
            y,
            &format!(
                r#"{disc}<text y="14" font-size="38" font-weight="bold" text-anchor="middle">{number}</text>"#
            ),
        );
    }
    svg += r#"<rect width="800" height="800" fill="none" stroke="black" stroke-width="7"/>"#;
    for (file, rank) in File::ALL.into_iter().zip(Rank::ALL).filter(|_| look.coordinates) {
        let (x, y) = corner(Square::new(file, rank));
        let label = |x, y, text: String| {
            format!(r#"<text x="{x}" y="{y}" font-size="44" text-anchor="middle">{text}</text>"#)
        };
        svg +=
            &(label(x + 50.0, 846.0, file.to_string()) + &label(-28.0, y + 66.0, rank.to_string()));
    }
    format!(r#"<g transform="scale({}) translate({BORDER} 4)">{svg}</g>"#, side / (808.0 + BORDER))
}
