//! Pictures in a page. Each is in the document once, and is used by its number.

use std::sync::LazyLock;

use maud::{Markup, PreEscaped, html};
use strum::VariantArray;

use super::board;
use crate::avatar::Avatar;
use crate::board::{Sign, Tone};
use crate::cast::{Character, GuideMood, Newcomer};
use crate::lesson::Cell;
use crate::media::Art;
use crate::rules::{Color, Piece, Role};
use crate::session::view::{Icon, Picture};

static SPRITES: LazyLock<Vec<Art>> = LazyLock::new(|| {
    let pieces = Color::ALL
        .into_iter()
        .flat_map(|color| Role::ALL.map(|role| Art::Piece(Piece::new(color, role))));
    let moods = [GuideMood::Talking, GuideMood::Thinking, GuideMood::Cheering, GuideMood::Oops];
    let marks = [Art::Hand, Art::Star, Art::Dot, Art::Halo, Art::Cross, Art::Tick, Art::CheckGlow];
    (pieces.chain(marks).chain(moods.map(Art::Guide)))
        .chain([Tone::Guide, Tone::Danger, Tone::Right].map(Art::Ring))
        .chain([true, false].map(|is_earned| Art::Medal { is_earned }))
        .chain(Character::all().map(Art::Face))
        .chain(Newcomer::VARIANTS.iter().copied().map(Art::Newcomer))
        .chain(Avatar::VARIANTS.iter().copied().map(Art::Avatar))
        .chain(Sign::VARIANTS.iter().copied().map(Art::Sign))
        .collect()
});

pub fn sprites() -> String {
    let named = |(index, art): (usize, &Art)| {
        art.svg().replacen("<svg", &format!("<svg id=\"a{index}\""), 1)
    };
    SPRITES.iter().enumerate().map(named).collect()
}

/// What a `use` element calls it, if it is in the document.
pub fn reference(art: Art) -> Option<String> {
    SPRITES.iter().position(|it| *it == art).map(|index| format!("#a{index}"))
}

/// With its top left corner there, and so many units to a square.
pub fn placed(art: Art, [x, y]: [f32; 2], size: f32) -> Markup {
    let [width, height] = art.squares().map(|side| side * size);
    html! {
        @match reference(art) {
            Some(href) => use href=(href) x=(x) y=(y) width=(width) height=(height) {},
            None => svg x=(x) y=(y) width=(width) height=(height) { (PreEscaped(art.svg())) },
        }
    }
}

fn framed(inside: Markup) -> Markup {
    html! { svg.picture viewBox="0 0 100 100" aria-hidden="true" { (inside) } }
}

pub fn art(art: Art) -> Markup {
    framed(placed(art, [0.0; 2], 100.0))
}

pub fn icon(icon: Icon) -> Markup {
    html! { svg.icon.filled[icon == Icon::Star] viewBox="0 0 100 100" aria-hidden="true" { path d=(icon.path()) {} } }
}

pub fn picture(picture: &Picture) -> Markup {
    let whole = |art| placed(art, [0.0; 2], 100.0);
    let on_a_square =
        |inside: Markup| framed(html! { rect.light width="100" height="100" rx="16" {} (inside) });
    match picture {
        Picture::None | Picture::Level(_) => html! {},
        Picture::Piece(piece) => on_a_square(whole(Art::Piece(*piece))),
        Picture::Diagram(diagram) => board::diagram(diagram),
        Picture::Icon(it) => icon(*it),
        Picture::Face(character) => art(Art::Face(*character)),
        Picture::Avatar(avatar) => art(Art::Avatar(*avatar)),
        Picture::Guide(mood) => art(Art::Guide(*mood)),
        Picture::Newcomer(who) => art(Art::Newcomer(*who)),
        // This sign is drawn for the corner of a piece.
        Picture::Cell(Cell { piece: None, sign: Some(Sign::Question) }) => {
            on_a_square(placed(Art::Sign(Sign::Question), [-72.0, 12.0], 160.0))
        }
        Picture::Cell(Cell { piece, sign }) => {
            let layers = piece.map(Art::Piece).into_iter().chain(sign.map(Art::Sign));
            on_a_square(html! { @for layer in layers { (whole(layer)) } })
        }
        &Picture::Medal { piece, is_earned } => framed(html! {
            (whole(Art::Medal { is_earned })) (placed(Art::Piece(piece), [23.0, 12.0], 54.0))
        }),
    }
}
