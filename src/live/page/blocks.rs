//! Blocks as HTML. Whatever a message holds stays text, since `html!` escapes it.

use maud::{Markup, html};

use super::Painter;
use super::pictures::{art, icon, picture};
use crate::board::{Feedback, Mood};
use crate::media::Art;
use crate::rules::written::square_names;
use crate::rules::{Piece, Role};
use crate::session::view::{
    self, Bar, Block, Card, Icon, Ink, Middle, Picture, Player, Setting, Speech, Text, TextStyle,
    TopBar,
};
use crate::words::{Message, msg};

/// Of a unit variant, for the style sheet.
fn class(variant: impl std::fmt::Debug) -> String {
    format!("{variant:?}").to_lowercase().chars().take_while(char::is_ascii_alphabetic).collect()
}

impl Painter<'_> {
    pub fn blocks(&mut self, blocks: &[Block]) -> Markup {
        html! { @for block in blocks { (self.block(block)) } }
    }

    pub fn block(&mut self, block: &Block) -> Markup {
        html! {
            @match block {
                Block::Text(Text { message, style: TextStyle::Title, .. }) => h2.title { (self.text(message)) },
                Block::Text(Text { message, style, ink, .. }) => p class={ "style-" (class(style)) @if *ink == Ink::Quiet { " quiet" } } { (self.text(message)) },
                Block::Card(card) => (self.card(card)),
                Block::Cards(cards) => @for card in cards { (self.card(card)) },
                Block::Columns { lead, main, side } => { (self.block(lead)) (self.blocks(main)) (self.blocks(side)) },
                Block::Feedback(feedback) => (self.feedback(feedback, html! {})),
                Block::Response { feedback, stars, is_urgent } => div data-urgent[*is_urgent] {
                    (self.feedback(feedback, html! { @if let Some(stars) = stars { (self.stars(*stars as usize)) } }))
                },
                Block::Notice(feedback, buttons) => { @let more = self.buttons(buttons); (self.feedback(feedback, more)) },
                Block::Buttons(arrangement, buttons) => div class={ "buttons " (class(arrangement)) } { (self.buttons(buttons)) },
                Block::Setting(setting) => (self.setting(setting)),
                Block::Form(settings, submit) => { (self.button(submit)) @for it in settings { (self.setting(it)) } },
                Block::Tiles(kind, tiles) => div class={ "tiles " (class(kind)) } { @for tile in tiles { (self.tile(tile)) } },
                Block::Stretch(it) => section.card {
                    p.quiet { (self.text(&it.lead)) } h2 { (self.text(&it.title)) } (self.buttons(&it.next))
                    div.tiles.stop { @for stop in &it.stops { (self.tile(stop)) } }
                },
                Block::Field(field) => (self.field(field)),
                Block::Quote(who, line) => (self.said(Art::Face(*who), line)),
                Block::Remark(mood, line) => (self.said(Art::Guide(*mood), line)),
                Block::Picture(it) => div.large { (picture(it)) },
                Block::Emblem { piece, .. } => div.large { (picture(&Picture::Piece(*piece))) },
                Block::Introduction(Some(diagram), ..) => { div.large { (super::board::diagram(diagram)) } (self.plainly(block)) },
                Block::Stars(earned) => div.earned { (self.stars(*earned)) },
                Block::Answers(all) => div.drills { @for (diagram, is_right) in all { span.right[*is_right] { (super::board::diagram(diagram)) } } },
                Block::StepTitle { title, count, bar, .. } => div.steps {
                    strong { (self.text(title)) } span.quiet { (self.text(count)) } @if let Some(bar) = bar { (self.bar(bar)) }
                },
                Block::Turn { side, count } => p.turn.quiet {
                    @if let Some((color, side)) = side { (art(Art::Piece(Piece::new(*color, Role::Pawn)))) (self.text(side)) }
                    @if let Some(count) = count { b { (self.text(count)) } }
                },
                Block::Tray(slots) => div.tray { @for slot in slots { (self.slot(slot)) } },
                Block::Players(both) => div.players { @for it in both.iter() { (self.player(it)) } },
                Block::TopBar(bar) => (self.top_bar(bar)),
                Block::Speech(speech) => (self.speech(speech)),
                Block::Goal(cells) => div.goal {
                    @for (place, cell) in cells.iter().enumerate() { @if place > 0 { (icon(Icon::Arrow)) } (picture(&Picture::Cell(*cell))) }
                },
                _ => (self.plainly(block)),
            }
        }
    }

    /// As a screen reader has it, for the blocks that a pupil seldom or never meets.
    fn plainly(&mut self, block: &Block) -> Markup {
        html! {
            @for part in block.outline() {
                @match &part.role {
                    view::Role::Heading => h2 { (self.text(&part.name)) },
                    view::Role::Text => p { (self.text(&part.name)) },
                    view::Role::Button(button) => (self.button(button)),
                    _ => {},
                }
            }
        }
    }

    /// The names of squares stand out, as in the window.
    fn text(&self, message: &Message) -> Markup {
        let text = self.say(message);
        let names = Vec::from_iter(square_names(&text).map(|it| it.0));
        let starts = [0].into_iter().chain(names.iter().map(|it| it.end));
        html! {
            @for (start, name) in starts.zip(&names) { (text[start..name.start]) b { (text[name.clone()]) } }
            (text[names.last().map_or(0, |it| it.end)..])
        }
    }

    fn card(&mut self, card: &Card) -> Markup {
        html! { section class={ "card " (class(&card.kind)) } { (self.blocks(&card.blocks)) } }
    }

    fn feedback(&self, Feedback { mood, title, body }: &Feedback, more: Markup) -> Markup {
        let sign = match mood {
            Mood::Neutral => None,
            Mood::Hint => Some(Icon::Bulb),
            Mood::Miss => Some(Icon::Undo),
            Mood::Refusal => Some(Icon::Alert),
            Mood::Success => Some(Icon::Tick),
        };
        html! {
            section class={ "feedback " (class(mood)) } {
                @if let Some(title) = title { h2 { @if let Some(sign) = sign { (icon(sign)) } span { (self.text(title)) } } }
                p { (self.text(body)) }
                (more)
            }
        }
    }

    fn said(&self, who: Art, line: &Message) -> Markup {
        html! { div.said { span { (art(who)) } p.card { (self.text(line)) } } }
    }

    fn setting(&mut self, Setting { name, answers, note }: &Setting) -> Markup {
        html! {
            h2 { (self.text(name)) }
            div.buttons { (self.buttons(answers)) }
            @if let Some(note) = note { p.quiet.style-small { (self.text(note)) } }
        }
    }

    fn bar(&mut self, bar: &Bar) -> Markup {
        html! {
            div.bar {
                @match bar {
                    Bar::Steps(steps) => @for (state, _) in steps { i class=(class(state)) {} },
                    Bar::Drills(states) => @for state in states { i class=(class(state)) {} },
                    Bar::Time(share) => progress value=(share) {},
                }
            }
        }
    }

    fn player(&self, player: &Player) -> Markup {
        let face = player.face.map_or(Art::Piece(Piece::new(player.color, Role::King)), Art::Face);
        html! {
            div.player.current[player.is_to_move] {
                (art(face))
                bdi { (self.say(&player.name)) }
                span.unseen { (self.say(&msg!("side-name", color = player.color))) }
                span.captures { @for piece in &player.captures { (art(Art::Piece(*piece))) } }
                @for fact in player.lead.iter().map(|it| self.say(it)).chain(player.clock()) { b { (fact) } }
            }
        }
    }

    fn top_bar(&mut self, TopBar { left, middle, right }: &TopBar) -> Markup {
        html! {
            div.topbar {
                (self.picture_button(&left.button, &left.picture))
                @match middle {
                    Middle::Nothing => {},
                    Middle::Progress(done, all) => div.bar { @for place in 0..*all { i.done[place < *done] {} } },
                    Middle::Opponent(who) => (art(Art::Face(*who))),
                    Middle::Button(button) => (self.button(button)),
                }
                @if let Some(it) = right { (self.picture_button(&it.button, &it.picture)) }
            }
        }
    }

    fn speech(&mut self, Speech { mood, sentence, stars, again }: &Speech) -> Markup {
        html! {
            div.said {
                (self.pressable(again, "guide", Some(&again.label), art(Art::Guide(*mood))))
                p.card.style-prompt { (self.text(sentence)) @if let Some(earned) = stars { (self.stars(*earned)) } }
            }
        }
    }
}
