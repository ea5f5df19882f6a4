//! What a seat's device shows: the class's business first, and otherwise the pupil's own.

use std::sync::Arc;

use super::{Room, Seat};
use crate::board::Feedback;
use crate::cast::{GuideMood, Newcomer};
use crate::live::assignments::Work;
use crate::live::page::{self, Badge, Page};
use crate::progress::Settings;
use crate::session::live::Task;
use crate::session::view::{Block, Button, Icon, Picture, Playing, Shape, TextStyle, View};
use crate::session::{Action, Aside, Go, Menu, ProgramAction, SeatAction};
use crate::words::{Message, msg};

impl Seat {
    /// `None` where nothing has changed.
    pub fn paint(&mut self, room: &Room) -> Option<Page> {
        let events = self.news.take()?;
        let own = (!self.is_waiting()).then(|| self.session.view());
        self.whereabouts = own.map(|view| self.session.whereabouts(&view));
        let is_covered = room.wants_eyes || room.question.is_some();
        let is_paired = self.assignment.as_ref().is_some_and(|it| it.classmate().is_some());
        let (words, mut screen) =
            (Arc::clone(self.session.words()), std::mem::take(&mut self.screen));
        // Whoever has a classmate waiting does not wander off.
        let is_offered = |action: &Action| match action {
            Action::Go(way) if is_paired => {
                matches!(way, Go::Aside(Aside::Settings))
                    || (*way == Go::Back && self.is_in_settings())
            }
            _ => action.is_for_a_seat(),
        };
        let mut page = screen.paint(
            |playing| self.view(room, playing),
            Some(self.badge(is_covered)),
            &events,
            &words,
            &is_offered,
        );
        page.patience = self.session.patience().filter(|_| !is_covered).map(|it| it.as_secs());
        page.token = self.record.token.clone();
        self.screen = screen;
        Some(page)
    }

    pub(super) fn page_id(&self, room: &Room) -> String {
        page::id_of(&self.view(room, None))
    }

    fn is_waiting(&self) -> bool {
        self.record.place.is_null()
    }

    fn is_in_settings(&self) -> bool {
        self.session.view().page.name == <&str>::from(Aside::Settings)
    }

    fn view(&self, room: &Room, playing: Option<Playing>) -> View {
        let view = match &room.question {
            _ if room.wants_eyes => {
                notice(Picture::Newcomer(Newcomer::Teacher), msg!("seat-eyes"), []).in_part("eyes")
            }
            Some(question) => {
                let (slide, given) = (&question.slide, self.answer_to(question));
                self.ballot.view(question, given, playing).in_part((
                    slide.id,
                    slide.phase,
                    given.is_some(),
                ))
            }
            None if self.is_waiting() => {
                let go_on =
                    Button::new(msg!("button-learn-meanwhile"), Go::Continue).icon(Icon::Play);
                let rest =
                    [Block::Remark(GuideMood::Cheering, msg!("seat-wait")), Block::button(go_on)];
                notice(Picture::Avatar(self.session.avatar()), msg!("seat-wait").title(), rest)
            }
            None => {
                let (mut view, asked) = (
                    self.session.view_while(playing),
                    self.is_asked_for_rematch.then(|| msg!("pair-rematch-offered")),
                );
                let news = self.wants_rematch.then(|| msg!("pair-rematch-asked")).or(asked);
                view.body.extend(news.map(|it| Block::Feedback(Feedback::neutral(it))));
                view
            }
        };
        View { settings: self.session.settings().clone(), ..view }
    }

    fn badge(&self, is_covered: bool) -> Badge {
        let (now, work) = (self.session.settings(), self.assignment.as_ref().map(|it| &it.work));
        let aloud =
            ProgramAction::Configure(Settings { read_aloud: !now.read_aloud, ..now.clone() });
        let mut buttons = vec![
            Button::new(msg!("settings-read-aloud"), aloud).icon(Icon::Speaker).lit(now.read_aloud),
        ];
        let has_board = self.whereabouts.as_ref().is_some_and(|it| it.board.is_some());
        if !is_covered && !self.is_in_settings() {
            buttons.splice(
                ..0,
                match work {
                    None | Some(Work::Task(Task::Path))
                        if has_board && !self.session.is_young() =>
                    {
                        Some(Button::new(msg!("button-the-path"), Menu::Course).icon(Icon::House))
                    }
                    Some(
                        Work::Task(Task::Open(_) | Task::Drills(_))
                        | Work::Game { classmate: None, .. },
                    ) if !has_board => Some(
                        Button::new(msg!("button-my-task"), SeatAction::BackToTask)
                            .icon(Icon::Flag),
                    ),
                    _ => None,
                },
            );
            let settings =
                Button::new(msg!("settings"), Go::Aside(Aside::Settings)).icon(Icon::Sliders);
            buttons.extend((!self.session.is_young()).then_some(settings));
        }
        let name = Message::list(self.record.pupils.iter().map(|it| it.shown())).into();
        Badge { avatar: self.session.avatar(), name, buttons }
    }
}

fn notice(picture: Picture, title: Message, rest: impl IntoIterator<Item = Block>) -> View {
    let top = [Block::Picture(picture), Block::text(TextStyle::Title, title.clone())];
    View::new(Shape::Centred, top.into_iter().chain(rest).collect()).titled(title)
}
