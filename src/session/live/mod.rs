//! The teacher's side of a live class. The class itself runs apart, in the module `live`: it is
//! sent [`Order`]s, and answers with [`Overview`]s.

mod order;
mod overview;

pub use order::{Order, Phase, Slide, Task};
pub use overview::{Overview, Poll, Reach, Standing, Stuck, Tally, Whereabouts};

use super::{Done, Effect, Go, LiveAction, LivePage, Menu, Screen, Session};
use crate::IS_WEB;
use crate::board::Feedback;
use crate::class::Roster;
use crate::progress::Profile;
use crate::words::msg;

/// The live class as the teacher sees it.
#[derive(Default)]
pub struct Live {
    /// `None` while there is no class.
    pub overview: Option<Overview>,
    /// Those whom the next task is for. If there are none, it is for all.
    pub chosen: Vec<Profile>,
    /// The names are laid out to choose from.
    pub is_choosing: bool,
    pub watched: Option<Profile>,
    /// The teacher has been asked whether to end it.
    pub is_ending: bool,
    address: Option<String>,
    /// What the class was last told to show.
    shown: Option<Box<Slide>>,
}

impl Live {
    pub fn is_on(&self) -> bool {
        !IS_WEB && self.overview.is_some()
    }

    pub fn seat_of(&self, pupil: &Profile) -> Option<&Standing> {
        self.overview.as_ref()?.seats.iter().find(|seat| seat.pupils.iter().any(|it| it.is(pupil)))
    }

    /// The one that pupils are told to open.
    pub fn address(&self) -> Option<&String> {
        let addresses = &self.overview.as_ref()?.addresses;
        self.address.as_ref().filter(|it| addresses.contains(it)).or(addresses.first())
    }

    /// The address with the code, which a browser sends to nobody.
    pub fn link(&self) -> Option<String> {
        Some(format!("http://{}/#{}", self.address()?, self.overview.as_ref()?.code))
    }
}

impl Session {
    pub fn live(&self) -> &Live {
        &self.live
    }

    pub fn roster(&self) -> Option<&Roster> {
        self.classroom.roster.as_ref()
    }

    pub(super) fn order(&mut self, order: Order) {
        self.effects.extend(self.live.is_on().then_some(Effect::Class(order)));
    }

    pub(super) fn act_on_live(&mut self, action: LiveAction) -> Done {
        // Presenting asks for no PIN, and nor does its key for the class's eyes.
        if !matches!(action, LiveAction::Began(_) | LiveAction::Heard(_) | LiveAction::EyesOnMe(_))
        {
            self.classroom.require_teacher()?;
        }
        match action {
            LiveAction::Start if self.live.is_on() => self.show_live(LivePage::Room),
            LiveAction::Start => self.effects.push(Effect::StartClass),
            LiveAction::Began(route) => {
                self.live = Live { overview: Some(Overview::default()), ..Live::default() };
                self.become_teacher();
                self.show_live(LivePage::Join);
                route.into_iter().for_each(|route| self.go(Go::Route(route)));
            }
            LiveAction::Heard(overview) if self.live.is_on() => {
                let mut results = overview.results();
                let known = self.live.overview.replace(*overview).unwrap_or_default().results();
                results.retain(|it| !known.contains(it));
                self.take_live_results(&results)?;
            }
            LiveAction::Heard(_) => {}
            LiveAction::ChooseSome(is_choosing) => {
                (self.live.is_choosing, self.live.chosen) = (is_choosing, Vec::new())
            }
            LiveAction::Choose(pupil) => {
                if self.live.chosen.extract_if(.., |it| *it == pupil).count() == 0 {
                    self.live.chosen.push(pupil);
                }
            }
            LiveAction::Set(_) if self.live.is_choosing && self.live.chosen.is_empty() => {
                return Err(msg!("live-choose-first"));
            }
            LiveAction::Set(task) => {
                self.live.is_choosing = false;
                let pupils = std::mem::take(&mut self.live.chosen);
                self.order_from_the_room(Order::Set(task, pupils));
            }
            LiveAction::Pair(game) => self.order_from_the_room(Order::Pair(game)),
            LiveAction::FreeName(pupil) => self.order_from_the_room(Order::FreeName(pupil)),
            LiveAction::RemoveDevice(pupil) => {
                self.order_from_the_room(Order::RemoveDevice(pupil));
                self.news = Some(Feedback::success(msg!("live-removed")));
            }
            LiveAction::EyesOnMe(is_on) => self.order(Order::EyesOnMe(is_on)),
            LiveAction::OpenDoor(is_open) => self.order(Order::OpenDoor(is_open)),
            LiveAction::Watch(pupil) => {
                self.live.watched = Some(pupil);
                self.show_live(LivePage::Watch);
                self.events.push(super::Event::BoardBegan);
            }
            LiveAction::UseAddress(address) => {
                self.live.address = Some(address);
                self.show_live(LivePage::Join);
            }
            LiveAction::End { is_sure: false } => self.live.is_ending ^= true,
            LiveAction::End { is_sure: true } => self.end_class(),
        }
        Ok(())
    }

    /// The devices show what the projector shows, and the projector counts their answers.
    pub(super) fn keep_class_in_step(&mut self) {
        if !self.live.is_on() {
            return;
        }
        self.live.is_ending &= self.menu() == Some(Menu::Live(LivePage::Room));
        let (route, poll) =
            (self.route(), self.live.overview.as_ref().and_then(|it| it.poll.as_ref()));
        let slide = if let Screen::Presentation(presentation) = self.stack.top_mut() {
            presentation.poll = poll.filter(|it| it.slide == presentation.question_id()).cloned();
            Some(Box::new(presentation.for_devices(route)))
        } else {
            None
        };
        if slide != self.live.shown {
            self.live.shown = slide.clone();
            self.order(Order::Show(slide));
        }
    }

    fn show_live(&mut self, page: LivePage) {
        self.show(Screen::Menu(Menu::Live(page)));
    }

    pub(super) fn order_from_the_room(&mut self, order: Order) {
        self.order(order);
        self.show_live(LivePage::Room);
    }

    fn end_class(&mut self) {
        if self.live.is_on() {
            self.order(Order::End);
            self.effects.push(Effect::StopClass);
            self.live = Live::default();
            self.show(Screen::Menu(Menu::Report));
        }
    }
}
