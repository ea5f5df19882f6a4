//! A device on its way to a seat: the code, a name, a picture.

use strum::VariantArray;

use crate::avatar::Avatar;
use crate::board::Feedback;
use crate::cast::{GuideMood, Newcomer};
use crate::class::Portrait;
use crate::lesson::Audience;
use crate::progress::Profile;
use crate::session::view::{
    Block, Button, Icon, Picture, Shape, TextField, TextStyle, Tile, TileKind, View, Width,
};
use crate::session::{Field, SeatAction};
use crate::words::{Message, msg};

const MOST_AT_A_DEVICE: usize = 2;

/// How far a device has come.
#[derive(Default)]
pub struct Lobby {
    /// It has given the code.
    pub is_admitted: bool,
    pub picked: Vec<Portrait>,
    /// A second name is being chosen.
    pub is_sharing: bool,
    pub typed: String,
    pub complaint: Option<Message>,
    /// One device adds few names, so that a joker cannot fill the class list.
    pub names_added: usize,
}

impl Lobby {
    pub fn pick(&mut self, portrait: Portrait) {
        self.picked.retain(|it| self.is_sharing && it.profile != portrait.profile);
        self.picked.push(portrait);
        (self.is_sharing, self.typed) = (false, String::new());
    }

    pub fn may_add_a_name(&self) -> bool {
        self.names_added < MOST_AT_A_DEVICE
    }

    /// `is_seated` tells whether a pupil is at another device.
    pub fn view(&self, class: &[Portrait], is_seated: impl Fn(&Profile) -> bool) -> View {
        let complaint =
            self.complaint.clone().map(|it| Block::Feedback(Feedback::failure(it.title(), it)));
        let (title, mut body, shape) = match self.picked.last() {
            _ if !self.is_admitted => (msg!("seat-code").title(), self.code(), Shape::Centred),
            Some(latest) if !self.is_sharing => {
                (self.greeting(), self.picture(latest), Shape::Page(Width::Medium))
            }
            _ if self.is_sharing => {
                (msg!("seat-who-else"), self.names(class, is_seated), Shape::Page(Width::Wide))
            }
            _ => (
                if class.is_empty() { msg!("seat-type-name") } else { msg!("seat-find-name") },
                self.names(class, is_seated),
                Shape::Page(Width::Wide),
            ),
        };
        body.splice(
            ..0,
            [Block::text(TextStyle::Title, title.clone())].into_iter().chain(complaint),
        );
        View::new(shape, body).titled(title).in_part((
            self.is_admitted,
            self.picked.len(),
            self.is_sharing,
        ))
    }

    fn field(&self, field: Field, hint: Message, submit: SeatAction) -> Block {
        let wants_focus = field == Field::ClassCode;
        Block::Field(TextField {
            field,
            text: self.typed.clone(),
            hint,
            submit: Some(submit.into()),
            wants_focus,
        })
    }

    fn code(&self) -> Vec<Block> {
        vec![
            Block::Remark(GuideMood::Talking, msg!("seat-code")),
            self.field(Field::ClassCode, msg!("live-code"), SeatAction::GiveCode),
            Block::button(Button::new(msg!("button-join"), SeatAction::GiveCode).main()),
        ]
    }

    fn names(&self, class: &[Portrait], is_seated: impl Fn(&Profile) -> bool) -> Vec<Block> {
        let tile = |it: &Portrait| {
            let is_free =
                !is_seated(&it.profile) && self.picked.iter().all(|own| own.profile != it.profile);
            let button = Button::new(it.profile.shown(), SeatAction::Pick(it.profile.clone()));
            Tile::of_button(Picture::Avatar(it.avatar), button.enabled(is_free))
        };
        let mut body = vec![Block::Tiles(TileKind::Portrait, class.iter().map(tile).collect())];
        body.extend(
            class
                .iter()
                .any(|it| is_seated(&it.profile))
                .then(|| Block::note(msg!("seat-name-taken"))),
        );
        if self.may_add_a_name() {
            body.extend((!class.is_empty()).then(|| Block::heading(msg!("pupils-new"))));
            body.extend([
                self.field(Field::PupilName, msg!("pupils-name"), SeatAction::AddName),
                Block::button(
                    Button::new(msg!("button-add"), SeatAction::AddName).icon(Icon::Person),
                ),
            ]);
        }
        body.extend(self.is_sharing.then(|| {
            Block::button(Button::new(msg!("button-back"), SeatAction::StartOver).icon(Icon::Left))
        }));
        body
    }

    fn greeting(&self) -> Message {
        msg!("seat-hello", names = Message::list(self.picked.iter().map(|it| it.profile.shown())))
    }

    fn picture(&self, latest: &Portrait) -> Vec<Block> {
        let as_a = |(who, audience): (Newcomer, Audience)| {
            Tile::new(Picture::Newcomer(who), who.name(), SeatAction::Sit(Some(audience)))
        };
        let start = if self.picked.first().is_some_and(|it| it.is_new) {
            let ways = [(Newcomer::Child, Audience::Young), (Newcomer::Reader, Audience::Reader)];
            vec![
                Block::spoken_body(msg!("seat-which-are-you")),
                Block::Tiles(TileKind::Answer, ways.map(as_a).into()),
            ]
        } else {
            vec![Block::button(
                Button::new(msg!("button-join"), SeatAction::Sit(None)).main().icon(Icon::Play),
            )]
        };
        let share = Button::new(msg!("button-share"), SeatAction::Share).icon(Icon::Person);
        let not_me = Button::new(msg!("button-not-me"), SeatAction::StartOver).icon(Icon::Left);
        let avatar = |&it: &Avatar| {
            Tile::of_button(
                Picture::Avatar(it),
                Button::new(it.name(), SeatAction::ChoosePicture(it)).lit(it == latest.avatar),
            )
        };
        let rest = [
            Block::row(
                [not_me].into_iter().chain((self.picked.len() < MOST_AT_A_DEVICE).then_some(share)),
            ),
            Block::heading(msg!("seat-picture", name = latest.profile.shown())),
            Block::Tiles(TileKind::Portrait, Avatar::VARIANTS.iter().map(avatar).collect()),
        ];
        [Block::Picture(Picture::Avatar(latest.avatar))]
            .into_iter()
            .chain(start)
            .chain(rest)
            .collect()
    }
}
