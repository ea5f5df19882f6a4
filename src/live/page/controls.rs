//! What can be pressed or typed in.

use maud::{Markup, html};

use super::pictures::{art, icon, picture};
use super::{LONGEST_TEXT, Painter, key_of};
use crate::board::{BoardView, Controls, Input, Spot};
use crate::media::Art;
use crate::rules::{Attempt, PROMOTIONS, Piece};
use crate::session::view::{
    Button, Emphasis, Icon, MoveList, Picture, Role, Slot, TextField, Tile,
};
use crate::session::{Action, Field};
use crate::words::{Message, msg};

impl Painter<'_> {
    fn offer(&mut self, action: &Action) -> String {
        let key = key_of(action);
        self.offers.buttons.insert(key.clone(), action.clone());
        key
    }

    /// A button with anything on it.
    pub fn pressable(
        &mut self,
        button: &Button,
        class: &str,
        name: Option<&Message>,
        face: Markup,
    ) -> Markup {
        if !(self.is_offered)(&button.action) {
            return html! {};
        }
        let key = button.is_enabled.then(|| self.offer(&button.action));
        let emphasis = match button.emphasis {
            Emphasis::Main => "main",
            Emphasis::Usual | Emphasis::Chosen | Emphasis::Quiet => "",
        };
        html! {
            button type="button" class={ (class) " " (emphasis) } data-key=[key]
                aria-disabled=[(!button.is_enabled).then_some("true")]
                aria-pressed=[(button.emphasis == Emphasis::Chosen).then_some("true")]
                aria-label=[name.map(|it| self.say(it))]
                title=[button.excuse.as_ref().map(|it| self.say(it))] { (face) }
        }
    }

    pub fn button(&mut self, button: &Button) -> Markup {
        let face = html! { @if let Some(it) = button.icon { (icon(it)) } span { (self.say(&button.label)) } };
        self.pressable(button, "", button.subject.as_ref().map(|_| button.name()).as_ref(), face)
    }

    pub fn buttons<'a>(&mut self, buttons: impl IntoIterator<Item = &'a Button>) -> Markup {
        html! { @for button in buttons { (self.button(button)) } }
    }

    /// Only its picture is seen.
    pub fn picture_button(&mut self, button: &Button, it: &Picture) -> Markup {
        self.pressable(button, "round", Some(&button.name()), picture(it))
    }

    pub fn tile(&mut self, tile: &Tile) -> Markup {
        let face = html! {
            (picture(&tile.picture))
            span {
                strong { bdi { (self.say(&tile.title)) } }
                @for detail in &tile.details { small { (self.say(detail)) } }
                @if let Some(earned) = tile.stars { (self.stars(earned)) }
            }
            @if tile.is_current { span.pointer { (art(Art::Hand)) } }
        };
        let name = tile.details.is_empty().then(|| tile.button.name());
        self.pressable(
            &tile.button,
            if tile.is_current { "tile current" } else { "tile" },
            name.as_ref(),
            face,
        )
    }

    pub fn stars(&self, earned: usize) -> Markup {
        html! {
            span.stars role="img" aria-label=(self.say(&msg!("terminal-stars", stars = earned))) {
                @for place in 0..3 { (icon(if place < earned { Icon::Star } else { Icon::EmptyStar })) }
            }
        }
    }

    pub fn slot(&mut self, Slot { piece, count, button }: &Slot) -> Markup {
        let face = html! { (picture(&Picture::Piece(*piece))) @if *count > 1 { b { (count) } } };
        self.pressable(button, "round", Some(&button.name()), face)
    }

    pub fn field(&mut self, field: &TextField) -> Markup {
        let (key, hint) = (format!("{:?}", field.field), self.say(&field.hint));
        self.offers.fields.insert(key.clone(), field.field);
        html! {
            input data-field=(key) data-submit=[field.submit.as_ref().map(|it| self.offer(it))] value=(field.text)
                aria-label=(hint) placeholder=(hint) maxlength=(LONGEST_TEXT) autocomplete="off" spellcheck="false"
                autocapitalize=(if field.field == Field::PupilName { "words" } else { "off" })
                inputmode=[(field.field == Field::ClassCode).then_some("numeric")] data-focus[field.wants_focus];
        }
    }

    pub fn moves(&mut self, list: &MoveList) -> Markup {
        let listed = list.moves.iter().enumerate().map(|(index, it)| {
            Button::new(it.label(), it.action.clone()).lit(index + 1 == list.cursor)
        });
        html! { div.moves { (self.buttons(&Vec::from_iter(listed))) } }
    }

    pub fn squares(&mut self, board: &BoardView) -> Markup {
        let parts = board.outline();
        let ranks = parts.iter().filter(|it| it.role == Role::Board).flat_map(|it| &it.children);
        html! {
            div role="grid" aria-label=(self.say(&msg!("board-name"))) {
                @for rank in ranks {
                    div role="row" {
                        @for part in &rank.children {
                            @if let Role::Square { square, is_held } = part.role {
                                div role="gridcell" data-square=(square) aria-label=(self.say(&part.name)) aria-selected=[is_held.then_some("true")] {}
                            }
                        }
                    }
                }
            }
        }
    }

    /// The choice of what a pawn becomes, and the board in words for somebody who cannot see it.
    pub fn beside_the_board(&mut self, board: &BoardView) -> Markup {
        let line = self.say(&msg!("board-line"));
        html! {
            div.unseen role="img" aria-label=(self.say(&board.scene.description())) {}
            input.line data-line aria-label=(line) placeholder=(line) maxlength=(LONGEST_TEXT) autocomplete="off" autocapitalize="off" spellcheck="false";
            @if let Some(Controls::Moves { promoting: Some(pawn), side, .. }) = board.controls {
                div.promotion {
                    @for (index, role) in PROMOTIONS.into_iter().enumerate() {
                        @let button = Button::new(msg!("role-name", role = role), Input::Move(Attempt { promotion: Some(role), ..pawn }));
                        (self.picture_button(&button.lit(board.scene.hand == Some(Spot::Answer(index))), &Picture::Piece(Piece::new(side, role))))
                    }
                }
            }
        }
    }
}
