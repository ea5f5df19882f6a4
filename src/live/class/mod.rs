//! A class at work. It takes what devices and the teacher say, and knows nothing of the network.

mod joining;
mod orders;

use std::collections::BTreeMap;
use std::mem;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use serde_json::json;
use tokio::sync::mpsc::Sender;

use super::door::Door;
use super::lobby::Lobby;
use super::page::{Page, Screen};
use super::protocol::{Hello, Request};
use super::record::{ClassRecord, Folder, VERSION};
use super::seat::{Room, Seat};
use crate::class::{Portrait, Roster};
use crate::lesson::Course;
use crate::progress::{Profile, Timestamp};
use crate::session::Route;
use crate::session::live::{Order, Overview, Phase, Standing};
use crate::words::Message;

/// So that the record's age tells how long ago the class was last on.
const SAVE_AT_LEAST_EVERY: u64 = 5 * 60;
/// Most of saving is waiting for the disk, which can take many files at once.
const MOST_THREADS: usize = 16;

/// Tells one connection from all others.
pub type LinkId = u64;

/// Something that reaches a class.
pub enum Input {
    /// Dropping the sender hangs up.
    Connected(LinkId, IpAddr, Sender<String>),
    Said(LinkId, Request),
    Disconnected(LinkId),
    Order(Order),
}

/// Everybody who has joined, and all that the teacher has decided.
pub struct Class {
    course: Arc<Course>,
    roster: Roster,
    folder: Folder,
    pub record: ClassRecord,
    is_record_unsaved: bool,
    room: Room,
    /// By the spelling of the first pupil's name.
    seats: BTreeMap<String, Seat>,
    links: BTreeMap<LinkId, Link>,
    /// The class list, and when it was read.
    portraits: (Vec<Portrait>, Timestamp),
    trouble: Option<Message>,
}

/// A page that is connected.
struct Link {
    address: IpAddr,
    outbox: Sender<String>,
    hello: Hello,
    /// How many of its messages have been dealt with. A page that says so acknowledges them.
    heard: u64,
    place: Place,
}

/// Where in the class a page is.
enum Place {
    /// It has not said hello.
    Outside,
    Lobby {
        lobby: Box<Lobby>,
        screen: Box<Screen>,
        is_stale: bool,
    },
    Seat(String),
}

impl Class {
    /// Goes on with this lesson's class, if there is one.
    pub fn open(course: Arc<Course>, roster: Roster, now: Timestamp) -> Result<Self, Message> {
        let folder = Folder::open(roster.data_folder())?;
        let earlier = folder.class(now);
        let mut seats = BTreeMap::new();
        let known = roster.profiles();
        for record in
            folder.seats().into_iter().filter(|it| it.pupils.iter().all(|it| known.contains(it)))
        {
            // Also of an earlier lesson, for the answers that it may not have saved.
            let Some(mut seat) = Seat::open(record, &course, &roster, now) else { continue };
            seat.save(&folder)?;
            seats.extend(
                seat.record.token.as_ref().map(|_| seat.pupil().spelling()).map(|key| (key, seat)),
            );
        }
        if earlier.is_none() {
            folder.clear();
            seats.clear();
        }
        let new = ClassRecord {
            version: VERSION,
            saved: now,
            is_on: true,
            port: 0,
            door: Door::new()?,
            wants_eyes: false,
            assignments: Default::default(),
            slide: Default::default(),
        };
        let record = ClassRecord { is_on: true, ..earlier.unwrap_or(new) };
        let room = Room { question: None, wants_eyes: record.wants_eyes };
        let portraits = (roster.portraits(), now);
        let mut class = Self {
            course,
            roster,
            folder,
            record,
            is_record_unsaved: true,
            room,
            seats,
            links: BTreeMap::new(),
            portraits,
            trouble: None,
        };
        class.assign_all(now);
        Ok(class)
    }

    /// The teacher's way back to the slide that was showing.
    pub fn slide_route(&self) -> Option<Route> {
        serde_json::from_value(self.record.slide.clone()).ok()
    }

    pub fn take(&mut self, input: Input, now: Timestamp) {
        match input {
            Input::Connected(id, address, outbox) => {
                self.links.insert(
                    id,
                    Link {
                        address,
                        outbox,
                        hello: Hello::default(),
                        heard: 0,
                        place: Place::Outside,
                    },
                );
            }
            Input::Disconnected(id) => _ = self.links.remove(&id),
            Input::Order(order) => self.obey(order, now),
            Input::Said(id, request) => {
                let Some(link) = self.links.get_mut(&id) else { return };
                link.heard += 1;
                match (request, &link.place) {
                    (Request::Hello(hello), Place::Outside) => self.greet(id, hello, now),
                    (Request::Act(page, gesture), Place::Lobby { .. }) => {
                        self.act_in_lobby(id, &page, &gesture, now)
                    }
                    (Request::Act(page, gesture), Place::Seat(key)) => {
                        let key = key.clone();
                        if let Some(seat) = self.seats.get_mut(&key) {
                            seat.take(&page, gesture, &mut self.room, now);
                        }
                        self.relay(&key, now);
                    }
                    // No page of ours does that.
                    (Request::Hello(_), _) | (_, Place::Outside) => _ = self.links.remove(&id),
                }
            }
        }
    }

    /// Whether [`Self::work`] has anything to do.
    pub fn is_busy(&self) -> bool {
        self.seats.values().any(|seat| seat.session.is_busy())
    }

    /// Makes drills and the computer's moves for a little while, a slice for each seat in turn.
    pub fn work(&mut self, allowed: Duration) {
        let start = Instant::now();
        let mut busy =
            Vec::from_iter(self.seats.values_mut().filter(|seat| seat.session.is_busy()));
        fastrand::shuffle(&mut busy);
        while !busy.is_empty() && start.elapsed() < allowed {
            busy.retain_mut(|seat| {
                if start.elapsed() < allowed {
                    seat.work();
                }
                seat.session.is_busy()
            });
        }
    }

    /// Whether any seat has a clock that runs, or progress that could not be saved.
    pub fn needs_ticks(&self) -> bool {
        self.seats.values().any(needs_ticks)
    }

    pub fn tick(&mut self, elapsed: Duration, now: Timestamp) {
        self.is_record_unsaved |= self.record.saved.0.abs_diff(now.0) >= SAVE_AT_LEAST_EVERY;
        // Nobody's time runs while the teacher has the class's attention.
        if !self.room.wants_eyes && self.room.question.is_none() {
            self.seats
                .values_mut()
                .filter(|it| needs_ticks(it))
                .for_each(|seat| seat.tick(elapsed, now));
        }
    }

    /// Saves what has changed, and only then tells the devices. Tells whether anything had.
    pub fn settle(&mut self, now: Timestamp) -> bool {
        let has_news = mem::take(&mut self.is_record_unsaved);
        if has_news {
            self.record.saved = now;
            self.trouble = self.folder.save_class(&self.record).err();
        }
        let (folder, room) = (&self.folder, &self.room);
        let changed =
            Vec::from_iter(self.seats.iter_mut().filter(|(_, seat)| seat.needs_settling()));
        let settled = crate::class::in_parallel(changed, MOST_THREADS, |(key, seat)| {
            (key.clone(), seat.save(folder).err(), seat.paint(room))
        });
        let has_news = has_news || !settled.is_empty();
        for (key, trouble, page) in settled {
            self.trouble = trouble.or(self.trouble.take());
            self.link_of(&key).zip(page).into_iter().for_each(|(id, page)| self.send(id, &page));
        }
        self.paint_lobbies();
        has_news
    }

    /// Leaves it to be started again as it is, but not by itself.
    pub fn stop(mut self, now: Timestamp) {
        (self.record.is_on, self.is_record_unsaved) = (false, true);
        self.settle(now);
    }

    /// Forgets the code and the devices.
    pub fn end(mut self, now: Timestamp) {
        self.settle(now);
        Vec::from_iter(self.links.keys().copied())
            .into_iter()
            .for_each(|id| self.dismiss(id, "ended"));
        self.folder.clear();
    }

    pub fn overview(&mut self) -> Overview {
        let connected = Vec::from_iter(self.links.values().filter_map(Link::seat));
        let standing = |(key, seat): (&String, &Seat)| Standing {
            pupils: seat.record.pupils.clone(),
            avatar: seat.session.avatar(),
            is_connected: connected.contains(&key),
            is_done: seat.record.is_done,
            pairing: self.record.assignments.pairing(seat.pupil()),
            result: seat.assignment.as_ref().and_then(|it| it.round).zip(seat.session.conclusion()),
            whereabouts: seat.whereabouts.clone(),
        };
        let seats = Vec::from_iter(self.seats.iter().map(standing));
        let poll = self.room.question.as_mut().filter(|it| it.slide.phase != Phase::Showing).map(
            |question| {
                let answers = Vec::from_iter(
                    self.seats
                        .values()
                        .map(|seat| (seat.answer_to(question), seat.record.pupils.len())),
                );
                let present = answers
                    .iter()
                    .zip(&seats)
                    .filter(|(it, seat)| it.0.is_some() || seat.is_connected);
                let present = present.map(|(it, _)| it.1).sum();
                question.poll(
                    answers.into_iter().filter_map(|(answer, count)| Some((answer?, count))),
                    present,
                )
            },
        );
        Overview {
            code: self.record.door.code.clone(),
            is_door_open: self.record.door.is_open,
            wants_eyes: self.room.wants_eyes,
            seats,
            poll,
            trouble: self.seats.values().find_map(Seat::trouble).or(self.trouble.clone()),
            ..Overview::default()
        }
    }

    fn key_of(&self, pupil: &Profile) -> Option<String> {
        self.seats.iter().find(|(_, seat)| seat.has(pupil)).map(|it| it.0.clone())
    }

    fn link_of(&self, seat: &str) -> Option<LinkId> {
        self.links.iter().find(|(_, link)| link.seat().is_some_and(|it| it == seat)).map(|it| *it.0)
    }

    /// A device that is too slow to take it is hung up on. It gets a whole page when it is back.
    fn send(&mut self, id: LinkId, page: &Page) {
        let text = |link: &Link| json!({ "heard": link.heard, "page": page }).to_string();
        if self.links.get(&id).is_some_and(|link| link.outbox.try_send(text(link)).is_err()) {
            self.links.remove(&id);
        }
    }

    /// Hangs up, and says why, so that the page does not come back by itself.
    fn dismiss(&mut self, id: LinkId, why: &str) {
        let _ = self
            .links
            .remove(&id)
            .map(|link| link.outbox.try_send(json!({ "bye": why }).to_string()));
    }
}

impl Link {
    fn seat(&self) -> Option<&String> {
        if let Place::Seat(key) = &self.place { Some(key) } else { None }
    }
}

fn needs_ticks(seat: &Seat) -> bool {
    seat.session.has_running_game_clock()
        || seat.trouble().is_some() && !seat.session.journal().waiting().is_empty()
}
