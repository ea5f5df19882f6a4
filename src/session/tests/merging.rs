//! One pupil on several devices, whose clocks are wrong.

use std::sync::{Arc, Mutex};

use fastrand::Rng;

use super::games::{for_two, game_screen, play};
use super::*;
use crate::progress::format::{Contents, Header, whole_file};
use crate::progress::{Entry, SkillLevel, TextSize, Theme};
use crate::rules::Attempt;

const YEAR: i64 = 365 * 24 * 60 * 60;

/// Entries on their way to a device.
#[derive(Clone, Default)]
struct Post(Arc<Mutex<Vec<Entry>>>);

impl Store for Post {
    fn sync(&mut self, log: &mut Log) -> Result<(), Trouble> {
        log.merge(self.0.lock().unwrap().drain(..));
        Ok(())
    }
}

struct Device {
    session: Session,
    post: Post,
}

impl Device {
    fn new(seed: u64, year: i64) -> Self {
        let post = Post::default();
        let journal = Journal::open(Profile::default(), Box::new(post.clone()), seed);
        let mut session = Session::new(Course::built_in(), journal);
        wait(&mut session, (year - 1970) * YEAR);
        Self { session, post }
    }

    fn export(&mut self) -> Vec<Entry> {
        Contents::read(&self.session.journal.export().unwrap()[..]).unwrap().entries
    }

    fn import(&mut self, entries: Vec<Entry>) {
        self.post.0.lock().unwrap().extend(entries);
        act(&mut self.session, Menu::Play(0));
    }

    fn configure(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.session.settings().clone();
        change(&mut settings);
        act(&mut self.session, ProgramAction::Configure(settings));
    }

    fn resume(&mut self) {
        press(&mut self.session, &say(&msg!("play-carry-on")));
    }
}

fn through_a_file(entries: &[Entry]) -> Vec<Entry> {
    let mut log = Log::default();
    log.merge(entries.iter().cloned());
    let file = whole_file(&Header::new(&Profile::default()), &log).unwrap();
    Contents::read(&file[..]).unwrap().entries
}

/// Three devices, which begin with format 1, meet now and then, and have their clocks moved.
fn history(rng: &mut Rng) -> [Device; 3] {
    let old = [
        &include_bytes!("../../../tests/fixtures/progress-v1-drills.jsonl")[..],
        include_bytes!("../../../tests/fixtures/progress-v1-games.jsonl"),
        include_bytes!("../../../tests/fixtures/progress-v1-settings.jsonl"),
    ];
    let mut devices = old.map(|file| {
        let mut device = Device::new(rng.u64(..), rng.i64(1971..2090));
        device.import(Contents::read(file).unwrap().entries);
        device
    });
    for _ in 0..12 {
        let (from, to) = (rng.usize(..3), rng.usize(..3));
        let entries = devices[from].export();
        devices[to].import(entries);
        let session = &mut devices[to].session;
        wait(session, rng.i64(-YEAR..YEAR));
        for _ in 0..80 {
            let now = Timestamp(session.now().0.saturating_add_signed(rng.i64(-2..3)));
            match monkey::action(rng, session) {
                // These make the device somebody else's, such as the teacher's.
                Action::Pupils(_) => continue,
                action => _ = session.act(action, now),
            }
            (0..20).for_each(|_| _ = session.work());
        }
    }
    devices
}

#[test]
fn any_split_of_a_history_merged_in_any_order_any_number_of_times_gives_the_same_learner() {
    for seed in 0..monkey::setting("MERGE_SEEDS", 6) {
        let rng = &mut Rng::with_seed(seed);
        let mut devices = history(rng);
        let mut all = devices.each_mut().map(Device::export).concat();
        devices.iter_mut().for_each(|device| device.import(all.clone()));
        let expected = devices[0].session.journal.log();
        assert!(expected.entries().len() > 60 && expected.games().len() > 1, "seed {seed}");
        let is_the_same = |log: &Log| **log == **expected && log.games() == expected.games();
        assert!(
            devices.iter().all(|device| is_the_same(device.session.journal.log())),
            "seed {seed}"
        );

        let mut one_by_one = Log::default();
        expected.entries().for_each(|entry| _ = one_by_one.merge([entry.clone()]));
        assert!(is_the_same(&one_by_one), "seed {seed}");
        for _ in 0..20 {
            rng.shuffle(&mut all);
            let mut files = Vec::from_iter(all.chunks(rng.usize(1..all.len())).map(through_a_file));
            files.extend_from_within(..rng.usize(..=files.len()));
            rng.shuffle(&mut files);
            let mut log = Log::default();
            files.into_iter().for_each(|file| _ = log.merge(file));
            assert!(is_the_same(&log), "seed {seed}");
        }
    }
}

#[test]
fn an_older_export_turns_nothing_back_even_if_its_clock_was_years_ahead() {
    let (mut home, mut school) = (Device::new(1, 2080), Device::new(2, 2026));
    home.configure(|it| it.theme = Theme::Dark);
    act(&mut home.session, Go::Continue);
    act(&mut home.session, Input::Move(Attempt::new(Square::D2, Square::G4)));
    act(&mut home.session, Go::NewGame(for_two()));
    play(&mut home.session, "e4");
    let older = home.export();

    school.import(older.clone());
    school.resume();
    play(&mut school.session, "e5");
    wait(&mut school.session, -YEAR);
    play(&mut school.session, "Nf3");
    school.configure(|it| it.theme = Theme::HighContrast);
    act(&mut school.session, Go::Practice(Plan::Skill(Skill::RookMoves)));
    (0..5).for_each(|_| answer(&mut school.session, true));
    school.import(older);
    home.import(school.export());
    for mut device in [home, school] {
        let level = device.session.journal.log().skills().get(Skill::RookMoves).level();
        assert_ne!(level, SkillLevel::Shaky);
        assert_eq!(device.session.settings().theme, Theme::HighContrast);
        device.resume();
        assert_eq!(game_screen(&device.session).game.game().plies().len(), 3);
    }
}

#[test]
fn what_was_done_apart_on_two_devices_is_all_kept() {
    let (mut home, mut school) = (Device::new(1, 2026), Device::new(2, 2026));
    act(&mut home.session, Go::NewGame(for_two()));
    play(&mut home.session, "e4");
    school.import(home.export());
    school.resume();
    play(&mut school.session, "c5");
    play(&mut home.session, "e5 Nf3");
    home.configure(|it| it.theme = Theme::Dark);
    school.configure(|it| it.text_size = TextSize::Large);
    home.import(school.export());
    let (settings, pgn) = (home.session.settings(), home.session.pgn_of_all_games().unwrap());
    assert_eq!((settings.theme, settings.text_size), (Theme::Dark, TextSize::Large));
    assert!(pgn.contains("1. e4 c5 *") && pgn.contains("1. e4 e5 2. Nf3 *"), "{pgn}");
}
