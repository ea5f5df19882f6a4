//! A board for the page: SVG below and above the pieces, and the pieces as data, so that the page
//! can slide them. A square is 100 units wide. `assets/live/board.js` is the other side.

use std::collections::BTreeMap;

use maud::{Markup, html};
use serde::Serialize;

use super::pictures::{placed, reference};
use crate::board::{BoardView, Controls, Look, Mark, Scene, Sign, Spot};
use crate::media::Art;
use crate::rules::{Color, File, Placed, Rank, Square};
use crate::session::view::Diagram;

/// How far short of its aim a leaping piece stops.
const LUNGE_GAP: f32 = 55.0;

/// A board as the page takes it.
#[derive(Serialize)]
pub struct Board {
    under: String,
    over: String,
    /// Each with its picture, its square, and where it is drawn.
    pieces: Vec<(String, String, [f32; 2])>,
    /// The squares whose pieces can be dragged, each with the dots to show meanwhile.
    movable: BTreeMap<String, Vec<String>>,
}

/// Where things are on a board with this side at the bottom.
#[derive(Clone, Copy)]
struct Grid(Color);

impl Grid {
    fn corner(self, square: Square) -> [f32; 2] {
        let seen = if self.0 == Color::White { square.flip_rank() } else { square.flip_file() };
        [seen.file() as u8, seen.rank() as u8].map(|index| f32::from(index) * 100.0)
    }

    fn on(self, square: Square, art: Art) -> Markup {
        placed(art, self.corner(square), 100.0)
    }

    fn tint(self, square: Square, class: &str) -> Markup {
        let [x, y] = self.corner(square);
        html! { rect class=(class) x=(x) y=(y) width="100" height="100" {} }
    }

    /// It fills an empty square, and shrinks into the corner of one that has a piece.
    fn badge(self, square: Square, art: Art, scene: &Scene) -> Markup {
        let [x, y] = self.corner(square);
        if scene.placement.occupied().has(square) {
            placed(art, [x + 50.0, y - 5.0], 55.0)
        } else {
            self.on(square, art)
        }
    }

    fn ground(self, look: Look) -> Markup {
        let (light, dark) = if look.turned { ("dark", "light") } else { ("light", "dark") };
        let rows = (0..8).map(|row| format!("M{} {}h800", (1 - row % 2) * 100, row * 100 + 50));
        html! {
            rect.frame x="-30" y="-30" width="860" height="860" rx="14" {}
            rect class=(light) width="800" height="800" {}
            svg width="800" height="800" { path class={ "rows " (dark) } d=(String::from_iter(rows)) {} }
            @if look.coordinates {
                @for file in File::ALL { text x=(self.corner(Square::new(file, Rank::First))[0] + 50.0) y="822" { (file) } }
                @for rank in Rank::ALL { text x="-15" y=(self.corner(Square::new(File::A, rank))[1] + 57.0) { (rank) } }
            }
        }
    }

    fn under(self, scene: &Scene) -> Markup {
        let is_bare = |square| !(scene.placement.occupied() | scene.stars).has(square);
        html! {
            @for square in scene.last_move.into_iter().flat_map(<[Square; 2]>::from) { (self.tint(square, "moved")) }
            @if let Some(king) = scene.check { (self.on(king, Art::CheckGlow)) }
            @for mark in &scene.marks {
                @match *mark {
                    Mark::Light(square) => (self.tint(square, "lit")),
                    Mark::Cross(square) => (self.tint(square, "closed")),
                    Mark::Dot(square) => (self.on(square, if is_bare(square) { Art::Dot } else { Art::Halo })),
                    Mark::Ghost(Placed { piece, square }) => g.faint { (self.on(square, Art::Piece(piece))) },
                    _ => {},
                }
            }
        }
    }

    fn over(self, scene: &Scene) -> Markup {
        html! {
            @for square in scene.stars { (self.badge(square, Art::Star, scene)) }
            @for mark in &scene.marks { (self.mark(*mark, scene)) }
            @if let Some(Spot::Square(square)) = scene.hand {
                @let [x, y] = self.corner(square);
                g.hand { (placed(Art::Hand, [x + 18.0, y + 43.0], 110.0)) }
            }
        }
    }

    fn mark(self, mark: Mark, scene: &Scene) -> Markup {
        match mark {
            Mark::Arrow(from, to, tone) => {
                let ([x, y], [to_x, to_y]) = (self.corner(from), self.corner(to));
                let reach = [to_x - x, y - to_y].map(|length| length as i32 / 100);
                placed(Art::Arrow(reach, tone), [x.min(to_x), y.min(to_y)], 100.0)
            }
            Mark::Count(square, number, tone) => {
                let [x, y] = self.corner(square);
                placed(Art::Count(number, tone), [x + 50.0, y - 10.0], 60.0)
            }
            Mark::Ring(square, tone) => self.on(square, Art::Ring(tone)),
            Mark::Cross(square) => self.badge(square, Art::Cross, scene),
            Mark::Tick(square) => self.badge(square, Art::Tick, scene),
            Mark::Sign(square, sign @ (Sign::Star | Sign::Crown | Sign::Castle | Sign::Slot)) => {
                self.badge(square, Art::Sign(sign), scene)
            }
            Mark::Sign(square, sign) => self.on(square, Art::Sign(sign)),
            Mark::Wish(square, sign) => html! { g.faint { (self.on(square, Art::Sign(sign))) } },
            Mark::Light(_) | Mark::Dot(_) | Mark::Ghost(_) => html! {},
        }
    }

    /// Where the piece on this square is drawn, which is elsewhere while it tries a move.
    fn place_of(self, square: Square, scene: &Scene) -> [f32; 2] {
        let aim = |it: Option<(Square, Square)>| {
            it.filter(|it| it.0 == square).map(|it| self.corner(it.1))
        };
        let [x, y] = self.corner(square);
        let short_of = |[to_x, to_y]: [f32; 2]| {
            let share = 1.0 - LUNGE_GAP / (to_x - x).hypot(to_y - y).max(LUNGE_GAP);
            [x + (to_x - x) * share, y + (to_y - y) * share]
        };
        aim(scene.trying).or(aim(scene.lunge).map(short_of)).unwrap_or([x, y])
    }
}

impl Board {
    pub fn of(BoardView { scene, look, controls, .. }: &BoardView) -> Self {
        let (grid, mut scene, mut movable) =
            (Grid(look.orientation), scene.clone(), BTreeMap::new());
        if let Some(Controls::Moves { position, side, selected, promoting: None, .. }) = controls {
            let dots = |from| position.destinations(from).into_iter().filter(|_| look.dots);
            movable.extend(
                position
                    .placement()
                    .side(*side)
                    .into_iter()
                    .map(|from| (from.to_string(), dots(from).map(|to| to.to_string()).collect())),
            );
            scene.marks.extend(
                selected
                    .iter()
                    .flat_map(|&from| dots(from).map(Mark::Dot).chain([Mark::Light(from)])),
            );
        }
        let piece = |it: Placed| {
            Some((
                reference(Art::Piece(it.piece))?,
                it.square.to_string(),
                grid.place_of(it.square, &scene),
            ))
        };
        Self {
            under: html! { (grid.ground(*look)) (grid.under(&scene)) }.into_string(),
            over: grid.over(&scene).into_string(),
            pieces: scene.placement.all().filter_map(piece).collect(),
            movable,
        }
    }
}

pub fn diagram(Diagram { scene, orientation }: &Diagram) -> Markup {
    let grid = Grid(*orientation);
    html! {
        svg.picture.diagram viewBox="-30 -30 860 860" aria-hidden="true" {
            (grid.ground(Look { coordinates: false, ..Look::from(*orientation) }))
            (grid.under(scene))
            @for it in scene.placement.all() { (grid.on(it.square, Art::Piece(it.piece))) }
            (grid.over(scene))
        }
    }
}
