//! A class without its sockets: the teacher's session, and devices that read what a page is sent.

mod guards;
mod modes;
mod restart;
#[cfg(feature = "gui")]
pub mod tour;

use std::net::IpAddr;
use std::time::Duration;

use serde_json::Value;
use tokio::sync::mpsc::{Receiver, channel};

use super::class::{Class, Input};
use super::protocol::{Gesture, Hello, Request};
use super::server::limits::MOST_UNSENT;
use crate::class::Roster;
use crate::drill::Material;
use crate::progress::{Entry, EntryKind, Timestamp};
use crate::rules::tests::say;
use crate::session::live::Overview;
use crate::session::tests::launch;
use crate::session::view::Block;
use crate::session::{Action, Effect, Go, Journal, LiveAction, Session, SlideAction};

struct School {
    folder: tempfile::TempDir,
    teacher: Session,
    class: Option<Class>,
    devices: Vec<Device>,
    now: Timestamp,
}

struct Device {
    inbox: Receiver<String>,
    page: Value,
    /// All that it has ever been sent.
    heard: String,
    is_asleep: bool,
}

impl School {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let teacher = launch(folder.path()).for_a_teacher();
        let mut school = Self {
            folder,
            teacher,
            class: None,
            devices: Vec::new(),
            now: Timestamp(1_800_000_000),
        };
        school.start();
        school
    }

    fn with(names: &[&str]) -> Self {
        let mut school = Self::new();
        names.iter().for_each(|name| _ = school.join(name));
        school
    }

    fn start(&mut self) {
        let class = Class::open(self.teacher.course().clone(), self.roster(), self.now).unwrap();
        let began = LiveAction::Began(class.slide_route());
        self.class = Some(class);
        self.teach(began);
    }

    /// Nothing more is saved. Each device then comes back with its token.
    fn kill_and_restart(&mut self) {
        self.class = None;
        self.teacher = launch(self.folder.path()).for_a_teacher();
        self.start();
        (0..self.devices.len()).for_each(|device| self.reconnect(device));
    }

    fn roster(&self) -> Roster {
        Roster::new(self.folder.path().to_owned())
    }

    fn overview(&self) -> &Overview {
        self.teacher.live().overview.as_ref().unwrap()
    }

    fn teach(&mut self, action: impl Into<Action>) {
        self.teacher.act_and_work(action, self.now);
        self.settle();
    }

    /// Until neither side has anything more to tell the other.
    fn settle(&mut self) {
        let class = self.class.as_mut().unwrap();
        for _ in 0..3 {
            for effect in self.teacher.take_effects() {
                if let Effect::Class(order) = effect {
                    class.take(Input::Order(order), self.now);
                }
            }
            while class.settle(self.now) | class.is_busy() {
                class.work(Duration::from_secs(1));
            }
            self.teacher.act(LiveAction::Heard(Box::new(class.overview())), self.now);
        }
        for device in self.devices.iter_mut().filter(|it| !it.is_asleep) {
            while let Ok(text) = device.inbox.try_recv() {
                device.page = serde_json::from_str::<Value>(&text).unwrap()["page"].take();
                device.heard += &text;
            }
        }
    }

    fn send(&mut self, input: Input) {
        self.now.0 += 5;
        self.class.as_mut().unwrap().take(input, self.now);
        self.settle();
    }

    fn plug_in(&mut self, device: usize, hello: Hello) {
        let (outbox, inbox) = channel(MOST_UNSENT);
        self.devices.drain(device..(device + 1).min(self.devices.len()));
        self.devices.insert(
            device,
            Device { inbox, page: Value::Null, heard: String::new(), is_asleep: false },
        );
        self.send(Input::Connected(device as u64, IpAddr::from([127, 0, 0, 1]), outbox));
        self.send(Input::Said(device as u64, Request::Hello(hello)));
    }

    fn arrive(&mut self, hello: Hello) -> usize {
        self.plug_in(self.devices.len(), hello);
        self.devices.len() - 1
    }

    fn arrive_with_the_code(&mut self) -> usize {
        self.arrive(Hello { code: Some(self.overview().code.clone()), ..Hello::default() })
    }

    fn token(&self, device: usize) -> Option<String> {
        self.devices[device].page["token"].as_str().map(str::to_owned)
    }

    fn reconnect(&mut self, device: usize) {
        self.plug_in(device, Hello { token: self.token(device), ..Hello::default() });
    }

    fn name(&mut self, device: usize, name: &str) {
        self.gesture(device, Gesture::Type("PupilName".to_owned(), name.to_owned()));
        self.press(device, "Add");
    }

    fn join(&mut self, name: &str) -> usize {
        let device = self.arrive_with_the_code();
        self.name(device, name);
        self.press(device, if self.key(device, "Join").is_some() { "Join" } else { "I can read" });
        device
    }

    fn gesture(&mut self, device: usize, gesture: Gesture) {
        let page = self.devices[device].page["id"].as_str().unwrap().to_owned();
        self.send(Input::Said(device as u64, Request::Act(page, gesture)));
    }

    fn html(&self, device: usize) -> String {
        let page = &self.devices[device].page;
        let last = page["shots"].as_array().unwrap().last().unwrap();
        [&page["badge"], &last["top"], &last["panel"]].map(|it| it.as_str().unwrap()).concat()
    }

    fn text(&self, device: usize) -> String {
        self.html(device).split('<').filter_map(|it| Some(it.split_once('>')?.1)).collect()
    }

    #[track_caller]
    fn shows(&self, device: usize, text: &str) {
        assert!(self.text(device).contains(text), "{text:?} is not in {:?}", self.text(device));
    }

    fn keys(&self, device: usize) -> Vec<(String, String)> {
        let key = |button: &str| {
            Some((
                button.split("data-key=\"").nth(1)?.split('"').next()?.to_owned(),
                button.to_owned(),
            ))
        };
        self.html(device)
            .split("<button")
            .skip(1)
            .filter_map(|it| key(it.split("</button>").next()?))
            .collect()
    }

    fn key(&self, device: usize, label: &str) -> Option<String> {
        self.keys(device).into_iter().find(|it| it.1.contains(&format!(">{label}<"))).map(|it| it.0)
    }

    #[track_caller]
    fn press(&mut self, device: usize, label: &str) {
        let key = self
            .key(device, label)
            .unwrap_or_else(|| panic!("no {label} in {}", self.text(device)));
        self.gesture(device, Gesture::Press(key));
    }

    /// Such as `e2e4`.
    fn drag(&mut self, device: usize, squares: &str) {
        self.gesture(device, Gesture::Drag(squares[..2].to_owned(), squares[2..].to_owned()));
    }

    fn vote(&mut self, device: usize, squares: &str) {
        self.drag(device, squares);
        self.press(device, "Hand it in");
    }

    fn has_piece(&self, device: usize, square_and_piece: &str) -> bool {
        self.devices[device].page["squares"].as_str().unwrap().contains(square_and_piece)
    }

    fn present(&mut self, step: &str) {
        let (lesson, index) =
            self.teacher.course().locate(step).map(|it| (it.0.id.clone(), it.1)).unwrap();
        self.teach(Go::Present(Material::Lesson(lesson)));
        self.teach(SlideAction::Jump(index));
    }

    /// The devices of White and of Black, in the only game.
    fn pair(&mut self, mini_game: Option<&str>) -> [usize; 2] {
        self.teach(LiveAction::Pair(mini_game.map(str::to_owned)));
        let with = |text| {
            (0..self.devices.len())
                .find(|&it| self.text(it).contains(text) && !self.text(it).contains("Chick"))
                .unwrap()
        };
        [with("Your move"), with("is thinking")]
    }

    fn projector(&self) -> String {
        let view = self.teacher.view();
        let told = view.blocks().into_iter().flat_map(Block::outline).map(|it| say(&it.name));
        Vec::from_iter(told).join("\n")
    }

    /// What is on the teacher's disk, settings apart.
    fn entries(&self, pupil: &str) -> Vec<Entry> {
        let journal = Journal::of(pupil.parse().unwrap(), Some(&self.roster()));
        journal
            .log()
            .entries()
            .filter(|it| !matches!(it.kind, EntryKind::Configured { .. }))
            .cloned()
            .collect()
    }

    fn outcomes(&self, pupil: &str) -> Vec<String> {
        let outcome = |entry: &Entry| {
            serde_json::from_str::<Value>(entry.line()).unwrap()["outcome"]
                .as_str()
                .unwrap()
                .to_owned()
        };
        self.entries(pupil).iter().map(outcome).collect()
    }
}
