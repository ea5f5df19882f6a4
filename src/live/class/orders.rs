//! What the teacher decides, and the games that pupils play against each other.

use std::sync::Arc;

use fastrand::Rng;

use super::{Class, Place};
use crate::live::assignments::Work;
use crate::live::lobby::Lobby;
use crate::live::question::Question;
use crate::progress::{Profile, Timestamp};
use crate::session::live::{Order, Phase, Slide};
use crate::words::msg;

impl Class {
    pub(super) fn obey(&mut self, order: Order, now: Timestamp) {
        self.is_record_unsaved |= !matches!(order, Order::Show(_));
        match order {
            Order::Show(slide) => self.show(slide.map(|it| *it), now),
            Order::Set(task, pupils) => {
                self.record.assignments.set(Work::Task(task), &pupils);
                self.ask_for_eyes(false);
                self.assign_all(now);
            }
            Order::Pair(mini_game) => {
                let present = |is_young| {
                    let seats = self.seats.iter().filter(|(key, it)| {
                        it.session.is_young() == is_young && self.link_of(key).is_some()
                    });
                    seats.map(|(_, seat)| seat.pupil().clone()).collect()
                };
                let groups = [false, true].map(present);
                self.record.assignments.pair(mini_game, groups, &mut Rng::new());
                self.ask_for_eyes(false);
                self.assign_all(now);
            }
            Order::PlayRound(round, games) => {
                self.record.assignments.play_round(round, &games);
                self.ask_for_eyes(false);
                self.assign_all(now);
            }
            Order::EyesOnMe(is_on) => self.ask_for_eyes(is_on),
            Order::OpenDoor(is_open) => self.open_door(is_open),
            Order::FreeName(pupil) => {
                self.unseat(&pupil, Lobby { is_admitted: true, ..Lobby::default() })
            }
            Order::RemoveDevice(pupil) => self.unseat(
                &pupil,
                Lobby { complaint: Some(msg!("seat-removed")), ..Lobby::default() },
            ),
            Order::Lessons(own) => {
                Arc::make_mut(&mut self.course).own = own;
                self.seats.values_mut().for_each(|seat| seat.set_course(&self.course));
            }
            // Whoever runs the class ends it.
            Order::End => {}
        }
    }

    pub(super) fn assign_all(&mut self, now: Timestamp) {
        for seat in self.seats.values_mut() {
            seat.assign(self.record.assignments.of(seat.pupil()), now);
        }
        Vec::from_iter(self.seats.keys().cloned()).iter().for_each(|key| self.relay(key, now));
    }

    /// Brings a seat's game and its classmate's into step, or begins their next.
    pub(super) fn relay(&mut self, key: &str, now: Timestamp) {
        let Some(seat) = self.seats.get(key).filter(|it| it.session.relay().is_some()) else {
            return;
        };
        let (pupil, pairing) =
            (seat.pupil().clone(), self.record.assignments.pairing(seat.pupil()));
        let rival = pairing.map(|it| it.1.spelling()).unwrap_or_default();
        if seat.wants_rematch && self.seats.get(&rival).is_some_and(|it| it.wants_rematch) {
            self.record.assignments.rematch(&pupil);
            self.is_record_unsaved = true;
            return self.assign_all(now);
        }
        for [to, from] in [[key, &rival], [&rival, key]] {
            let other = self.seats.get(from).and_then(|it| it.session.relay()).unwrap_or_default();
            let is_asked = self.seats.get(from).is_some_and(|it| it.wants_rematch);
            if let Some(seat) = self.seats.get_mut(to) {
                seat.follow_classmate(&other, is_asked, now);
            }
        }
    }

    fn show(&mut self, slide: Option<Slide>, now: Timestamp) {
        let route = serde_json::to_value(slide.as_ref().and_then(|it| it.route.as_ref()))
            .unwrap_or_default();
        self.is_record_unsaved |= route != self.record.slide;
        self.record.slide = route;
        let before = self.room.question.as_ref().map(|it| (it.slide.id, it.slide.phase));
        self.room.question = match (self.room.question.take(), slide) {
            (Some(mut question), Some(slide)) if question.slide.id == slide.id => {
                question.slide = slide;
                Some(question)
            }
            (_, slide) => {
                if slide.as_ref().is_some_and(|it| it.phase == Phase::Asking) && before.is_some() {
                    self.ask_for_eyes(false);
                }
                slide.map(Question::new)
            }
        };
        for seat in self.seats.values_mut() {
            seat.follow_slide(before, self.room.question.as_mut(), now);
        }
    }

    fn ask_for_eyes(&mut self, is_on: bool) {
        if is_on != self.room.wants_eyes {
            (self.room.wants_eyes, self.record.wants_eyes, self.is_record_unsaved) =
                (is_on, is_on, true);
            self.seats
                .values_mut()
                .for_each(|seat| seat.tell([crate::session::Event::Played(Vec::new())]));
        }
    }

    /// Closing it also turns away those who have given the code and have no seat yet.
    fn open_door(&mut self, is_open: bool) {
        self.record.door.is_open = is_open;
        let waiting =
            self.links.iter().filter(|(_, link)| matches!(link.place, Place::Lobby { .. }));
        for id in Vec::from_iter(waiting.map(|it| *it.0).filter(|_| !is_open)) {
            self.put_in_lobby(
                id,
                Lobby { complaint: Some(msg!("seat-door-closed")), ..Lobby::default() },
            );
        }
    }

    fn unseat(&mut self, pupil: &Profile, lobby: Lobby) {
        let Some(key) = self.key_of(pupil) else { return };
        if let Some(id) = self.link_of(&key) {
            self.put_in_lobby(id, lobby);
        }
        self.trouble = self.seats.remove(&key).and_then(|seat| seat.free(&self.folder).err());
    }
}
