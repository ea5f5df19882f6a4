//! What must hold of any input to the readers that we wrote. `fuzz/` looks for inputs that break it.

use std::collections::HashSet;
use std::sync::{Arc, LazyLock};

use crate::class::{Backup, ClassList, Delivery, Homework, TournamentFile, pack};
use crate::encoding::decode;
use crate::import::{Filter, harvest};
use crate::lesson::{Course, Report, Rigor, Runner, Source};
use crate::pausing::finish;
use crate::pgn::{self, Reader};
use crate::progress::format::{Contents, Header, whole_file};
use crate::progress::{Entry, Log, Profile, Timestamp};
use crate::rules::{Game, Position, judge, read_attempt_in, read_fen, read_move, san};
use crate::words::{Language, Message, Words};

static LANGUAGES: LazyLock<Vec<Words>> =
    LazyLock::new(|| Language::all().into_iter().map(Words::new).collect());
static COURSE: LazyLock<Course> = LazyLock::new(Course::built_in);

fn say(message: &Message) {
    LANGUAGES.iter().for_each(|words| _ = words.say(message));
}

/// A position reads back as it is written, and so does each of its moves.
pub fn fen(bytes: &[u8]) {
    match read_fen(&decode(bytes)) {
        Err(why) => say(&why),
        Ok((position, _)) => {
            assert_eq!(read_fen(&position.fen()).map(|read| read.0.fen()), Ok(position.fen()));
            let game = Game::new(position);
            say(&game.status().message(&position));
            for played in position.legal_moves().into_iter().step_by(7) {
                assert_eq!(read_move(&game, &san(&position, played)), Ok(played));
            }
        }
    }
}

/// A FEN, and then a move on each line. Each is played legally, or explained.
pub fn moves(bytes: &[u8]) {
    let text = decode(bytes);
    let start = text.lines().next().and_then(|fen| read_fen(fen).ok());
    let mut game = Game::new(start.map_or_else(Position::start, |read| read.0));
    for (line, words) in text.lines().skip(1).zip(LANGUAGES.iter().cycle()) {
        match read_attempt_in(words.letters(), &game, line)
            .and_then(|attempt| judge(&game, attempt))
        {
            Err(illegal) => say(&illegal.message()),
            Ok(played) => {
                assert!(game.position().legal_moves().contains(&played));
                game.play(played);
            }
        }
    }
}

/// Games, and the lists of positions and puzzles that `import` takes as well.
pub fn games(bytes: &[u8]) {
    for record in
        Reader::new(&decode(bytes)).flatten().filter(|it| it.main.moves.iter().all(Option::is_some))
    {
        let game = record.game();
        let again = Reader::new(&pgn::write(&[], &game, record.result)).next().and_then(Result::ok);
        assert!(
            game.plies().is_empty() || again.is_some_and(|it| it.main.moves == record.main.moves)
        );
    }
    match finish(harvest(bytes, &Filter::default(), &LANGUAGES[0])) {
        Ok(found) => found.remarks().for_each(say),
        Err(why) => say(&why),
    }
}

/// A lesson that loads can be run, proved or not.
pub fn lesson(bytes: &[u8]) {
    let mut report = Report::default();
    report.read(Source::new("lesson.ron", &decode(bytes)), Rigor::Prove);
    report.read(Source::new("lesson.ron", &decode(bytes)), Rigor::Load);
    report.faults.iter().for_each(|fault| _ = fault.to_string());
    for step in report.lessons.iter().flat_map(|lesson| &lesson.steps) {
        let mut runner = Runner::new(step.clone());
        runner.hint();
        runner.show_me();
    }
}

/// Whatever is read of a file can be used, and is kept when the file is written again.
pub fn progress(bytes: &[u8]) {
    let Ok(Contents { entries, header, .. }) = Contents::read(bytes) else { return };
    let mut log = Log::default();
    log.merge(entries);
    log.skills().due(Timestamp(1 << 31));
    for game in log.games() {
        let _ = (game.saved.restore(&COURSE).map(|it| it.ending()), game.began.date());
    }
    let file = whole_file(&header.unwrap_or(Header::new(&Profile::default())), &log);
    let again = file.and_then(|file| Contents::read(&file[..])).ok().filter(|it| it.is_sound);
    let mut reread = Log::default();
    reread.merge(again.map_or(Vec::new(), |it| it.entries));
    assert!(reread.entries().eq(log.entries()));
}

/// Hand-in links and homework links, as they are and with the input packed inside them.
pub fn links(bytes: &[u8]) {
    let text = decode(bytes);
    for text in [format!("#handin={}", pack(&text)), text.clone()] {
        for delivery in Delivery::all_in(&text).into_iter().flatten().flatten() {
            assert!(Entry::read(delivery.entry(&Log::default()).line()).is_some());
            delivery.time.date();
        }
    }
    let link = Homework::link_with(&text, Timestamp(0)).unwrap_or_default();
    for text in [link, text] {
        Homework::in_link(&text).and_then(|it| Homework::read(it, &COURSE).err()).inspect(say);
    }
}

/// A backup, and the tournament's file, which a backup may hold. A tournament that opens can go on.
pub fn backup(bytes: &[u8]) {
    let text = decode(bytes);
    if let Ok(backup) = Backup::parse(&text) {
        backup.pupils.iter().for_each(|file| progress(file.as_bytes()));
        assert!(backup.bytes().is_ok_and(|bytes| Backup::parse(&decode(&bytes)).is_ok()));
    }
    if let Ok(mut tournament) = TournamentFile::parse(&text) {
        let _ = (tournament.set_presence(Profile::default(), true), tournament.pair_next_round(1));
        tournament.standings().iter().for_each(|it| _ = it.points());
        tournament.sitting_out().into_iter().for_each(|it| _ = tournament.name(it));
    }
}

/// No two of a class list's newcomers are one pupil.
pub fn class_list(bytes: &[u8]) {
    match ClassList::read(&decode(bytes)) {
        Err(why) => say(&why),
        Ok(list) => {
            let names = Vec::from_iter(list.newcomers(&[]).iter().map(Profile::spelling));
            assert_eq!(HashSet::<_>::from_iter(&names).len(), names.len());
        }
    }
}

/// What a pupil's device says to a live class.
pub fn live(bytes: &[u8]) {
    static SHARED: LazyLock<Arc<Course>> = LazyLock::new(|| Arc::new(COURSE.clone()));
    crate::live::fuzzing::talk(Arc::clone(&SHARED), &decode(bytes));
}

/// The seeds of the fuzzers, and every input with which they found a fault.
#[test]
fn the_readers_hold_on_the_kept_inputs() {
    let readers = [
        ("fen", fen as fn(&[u8])),
        ("moves", moves),
        ("games", games),
        ("lesson", lesson),
        ("progress", progress),
        ("links", links),
        ("backup", backup),
        ("class_list", class_list),
        ("live", live),
    ];
    for (name, read) in readers {
        let folder = format!("{}/tests/fixtures/fuzz/{name}", env!("CARGO_MANIFEST_DIR"));
        let inputs = crate::files::list(folder.as_ref()).unwrap();
        assert!(!inputs.is_empty());
        inputs.iter().for_each(|path| read(&crate::files::read(path).unwrap()));
    }
}
