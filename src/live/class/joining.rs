//! From a page's hello to its seat.

use super::{Class, LinkId, Place};
use crate::avatar::Avatar;
use crate::class::{MOST_NAMES, Portrait};
use crate::lesson::Audience;
use crate::live::door::new_token;
use crate::live::lobby::Lobby;
use crate::live::protocol::{Gesture, Hello};
use crate::live::record::SeatRecord;
use crate::live::seat::Seat;
use crate::progress::{Profile, Settings, Timestamp};
use crate::rules::excerpt;
use crate::session::{Action, SeatAction};
use crate::words::{Language, Message, Words, msg};

pub const MOST_SEATS: usize = 500;
/// In seconds. The teacher may add a pupil meanwhile, but reading the list means reading every file.
const LIST_KEPT_FOR: u64 = 5;

impl Class {
    pub(super) fn greet(&mut self, id: LinkId, hello: Hello, now: Timestamp) {
        let holds_token = |seat: &Seat| hello.token.is_some() && seat.record.token == hello.token;
        let seat = self.seats.iter().find(|(_, seat)| holds_token(seat)).map(|it| it.0.clone());
        let Some(link) = self.links.get_mut(&id) else { return };
        let code = hello.code.clone();
        link.hello = hello;
        if let Some(key) = seat {
            return self.connect(id, key, now);
        }
        let mut lobby = Lobby::default();
        code.into_iter()
            .for_each(|code| lobby.complaint = self.admit(id, &mut lobby, &code, now).err());
        self.put_in_lobby(id, lobby);
    }

    pub(super) fn put_in_lobby(&mut self, id: LinkId, lobby: Lobby) {
        if let Some(link) = self.links.get_mut(&id) {
            link.place =
                Place::Lobby { lobby: Box::new(lobby), screen: Box::default(), is_stale: true };
        }
    }

    pub(super) fn act_in_lobby(
        &mut self,
        id: LinkId,
        page: &str,
        gesture: &Gesture,
        now: Timestamp,
    ) {
        let Some(Place::Lobby { lobby, screen, is_stale }) =
            self.links.get_mut(&id).map(|it| &mut it.place)
        else {
            return;
        };
        *is_stale = true;
        let Some(action) = screen.action_for(gesture).filter(|_| screen.is_at(page)) else {
            return;
        };
        let mut lobby = std::mem::take(&mut **lobby);
        match action {
            Action::Type(_, text) => lobby.typed = text,
            Action::Seat(action) => {
                lobby.complaint = self.go_through_lobby(id, &mut lobby, action, now).err()
            }
            _ => {}
        }
        if let Some(Place::Lobby { lobby: place, .. }) =
            self.links.get_mut(&id).map(|it| &mut it.place)
        {
            **place = lobby;
        }
    }

    pub(super) fn paint_lobbies(&mut self) {
        let mut pages = Vec::new();
        for (&id, link) in &mut self.links {
            if let Place::Lobby { lobby, screen, is_stale: is_stale @ true } = &mut link.place {
                *is_stale = false;
                let words =
                    Words::shared(Language::best_of(&link.hello.languages), link.hello.uses_touch);
                let view = lobby
                    .view(&self.portraits.0, |pupil| self.seats.values().any(|it| it.has(pupil)));
                let mut page =
                    screen.paint(|_| view.clone(), None, &[], &words, &Action::is_for_a_seat);
                page.code = lobby.is_admitted.then(|| self.record.door.code.clone());
                pages.push((id, page));
            }
        }
        pages.into_iter().for_each(|(id, page)| self.send(id, &page));
    }

    fn go_through_lobby(
        &mut self,
        id: LinkId,
        lobby: &mut Lobby,
        action: SeatAction,
        now: Timestamp,
    ) -> Result<(), Message> {
        match action {
            SeatAction::GiveCode if lobby.typed.trim().is_empty() => {}
            SeatAction::GiveCode => {
                let code = std::mem::take(&mut lobby.typed);
                self.admit(id, lobby, &code, now)?;
            }
            // The door may have been closed since the page was painted.
            _ if !lobby.is_admitted => return Err(msg!("seat-door-closed")),
            SeatAction::AddName => {
                let pupil = self.add_name(lobby)?;
                lobby.pick(self.portrait_of(&pupil)?);
            }
            SeatAction::Pick(pupil) => lobby.pick(self.portrait_of(&pupil)?),
            SeatAction::ChoosePicture(avatar) => {
                lobby.picked.last_mut().into_iter().for_each(|it| it.avatar = avatar)
            }
            SeatAction::Share => lobby.is_sharing = true,
            SeatAction::StartOver => (lobby.picked, lobby.is_sharing) = (Vec::new(), false),
            SeatAction::Sit(audience) => {
                self.sit(id, &std::mem::take(&mut lobby.picked), audience, now)?
            }
            SeatAction::BackToTask
            | SeatAction::HandIn
            | SeatAction::Erase
            | SeatAction::Rematch => {}
        }
        Ok(())
    }

    fn admit(
        &mut self,
        id: LinkId,
        lobby: &mut Lobby,
        code: &str,
        now: Timestamp,
    ) -> Result<(), Message> {
        let Some(link) = self.links.get(&id) else { return Ok(()) };
        self.record.door.admit(code, link.address, now)?;
        lobby.is_admitted = true;
        if self.portraits.1.0.abs_diff(now.0) >= LIST_KEPT_FOR {
            self.portraits = (self.roster.portraits(), now);
        }
        Ok(())
    }

    /// Only of somebody who is at no other device.
    fn portrait_of(&self, pupil: &Profile) -> Result<Portrait, Message> {
        let portrait = self.portraits.0.iter().find(|it| it.profile.is(pupil));
        portrait
            .filter(|it| self.key_of(&it.profile).is_none())
            .cloned()
            .ok_or(msg!("seat-name-taken"))
    }

    fn add_name(&mut self, lobby: &mut Lobby) -> Result<Profile, Message> {
        let pupil: Profile =
            lobby.typed.parse().map_err(|_| msg!("seat-bad-name", text = excerpt(&lobby.typed)))?;
        let list = &mut self.portraits.0;
        if list.iter().all(|it| !it.profile.is(&pupil)) {
            if list.len() >= MOST_NAMES || !lobby.may_add_a_name() {
                return Err(msg!("seat-class-full"));
            }
            // Why it failed names the teacher's folders.
            self.roster.add(std::slice::from_ref(&pupil)).map_err(|why| {
                self.trouble = Some(why);
                msg!("seat-not-saved")
            })?;
            lobby.names_added += 1;
            let avatar =
                Avatar::for_name(pupil.name(), &Vec::from_iter(list.iter().map(|it| it.avatar)));
            list.push(Portrait {
                profile: pupil.clone(),
                avatar,
                audience: Audience::Reader,
                is_new: true,
            });
        }
        Ok(pupil)
    }

    fn sit(
        &mut self,
        id: LinkId,
        picked: &[Portrait],
        audience: Option<Audience>,
        now: Timestamp,
    ) -> Result<(), Message> {
        picked.iter().try_for_each(|it| self.portrait_of(&it.profile).map(drop))?;
        if self.seats.len() >= MOST_SEATS {
            return Err(msg!("seat-class-full"));
        }
        let pupils = Vec::from_iter(picked.iter().map(|it| it.profile.clone()));
        // Somebody whose tablet has died goes on where they were.
        let earlier = pupils.first().and_then(|first| self.folder.seat(first)).unwrap_or_default();
        let record =
            SeatRecord { token: Some(new_token()?), pupils, entries: Vec::new(), ..earlier };
        let Some(mut seat) = Seat::open(record, &self.course, &self.roster, now) else {
            return Ok(());
        };
        let chosen = |place: usize, settings: &Settings| {
            let audience = audience.filter(|_| picked[place].is_new).unwrap_or(settings.audience);
            Settings { avatar: Some(picked[place].avatar), ..settings.for_audience(audience) }
        };
        seat.configure(chosen, now);
        for listed in &mut self.portraits.0 {
            if let Some(own) = picked.iter().find(|it| it.profile == listed.profile) {
                (listed.avatar, listed.is_new) = (own.avatar, false);
            }
        }
        seat.assign(self.record.assignments.of(seat.pupil()), now);
        let slide = self.room.question.as_ref().map(|it| (it.slide.id, it.slide.phase));
        seat.follow_slide(slide, self.room.question.as_mut(), now);
        let key = seat.pupil().spelling();
        self.seats.insert(key.clone(), seat);
        self.connect(id, key, now);
        Ok(())
    }

    /// A seat has one page at a time: the latest.
    fn connect(&mut self, id: LinkId, key: String, now: Timestamp) {
        self.link_of(&key).into_iter().for_each(|older| self.dismiss(older, "elsewhere"));
        if let (Some(link), Some(seat)) = (self.links.get_mut(&id), self.seats.get_mut(&key)) {
            seat.welcome(&link.hello, now);
            link.place = Place::Seat(key.clone());
        }
        self.relay(&key, now);
    }
}
