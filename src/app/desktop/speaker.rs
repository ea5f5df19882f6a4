//! Sound and speech, through programs that the system has. So building needs no audio library, and
//! a computer without them is merely silent.

use std::io::Write;
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use crate::app::voice::Audio;
use crate::words::Language;

/// Programs in order of preference, each with its arguments. What is to be heard is also in the
/// environment, since PowerShell would read it on a command line as code.
type Programs = &'static [(&'static str, &'static [&'static str])];

const PLAYERS: Programs = &[
    ("paplay", &["{it}"]),
    ("pw-play", &["{it}"]),
    ("aplay", &["-q", "{it}"]),
    ("afplay", &["{it}"]),
];
const VOICES: Programs = &[
    ("spd-say", &["--wait", "--priority", "text", "--language", "{language}", "--", "{it}"]),
    ("espeak-ng", &["-v", "{language}", "--", "{it}"]),
    ("espeak", &["-v", "{language}", "--", "{it}"]),
    ("say", &["-v", "{voice}", "--", "{it}"]),
    ("say", &["--", "{it}"]),
    (
        "powershell",
        &[
            "-NoProfile",
            "-Command",
            concat!(
                "Add-Type -AssemblyName System.Speech; $voice = New-Object Speech.Synthesis.SpeechSynthesizer; ",
                "$voice.SelectVoiceByHints(0, 0, 0, $env:HEARD_IN); $voice.Speak($env:HEARD)"
            ),
        ],
    ),
];
#[cfg(windows)]
const CREATE_NO_WINDOW: u32 = 0x0800_0000;
const POLL: Duration = Duration::from_millis(20);

/// The two threads that run the system's player and its voice.
pub struct SystemPrograms {
    sounds: Sender<Vec<u8>>,
    sentences: Sender<(String, Language, usize)>,
    /// Counts the times that speech was cut short. A sentence from before the latest is dropped.
    hushes: Arc<AtomicUsize>,
    unsaid: Arc<AtomicUsize>,
}

impl SystemPrograms {
    pub(super) fn start() -> Self {
        let ((sounds, to_play), (sentences, to_say)) = (mpsc::channel(), mpsc::channel());
        let speaker = Self { sounds, sentences, hushes: Arc::default(), unsaid: Arc::default() };
        let (hushes, unsaid) = (Arc::clone(&speaker.hushes), Arc::clone(&speaker.unsaid));
        std::thread::spawn(move || play_each(&to_play));
        std::thread::spawn(move || say_each(&to_say, &hushes, &unsaid));
        speaker
    }
}

impl Audio for SystemPrograms {
    fn play(&self, wav: Vec<u8>) {
        let _ = self.sounds.send(wav);
    }

    fn can_speak(&self, _: Language) -> bool {
        let folders = std::env::var_os("PATH").unwrap_or_default();
        let has = |name| {
            std::env::split_paths(&folders).any(|folder| {
                folder.join(name).with_extension(std::env::consts::EXE_EXTENSION).is_file()
            })
        };
        VOICES.iter().any(|voice| has(voice.0))
    }

    fn speak(&self, text: &str, language: Language) {
        self.unsaid.fetch_add(1, Ordering::Relaxed);
        let _ =
            self.sentences.send((text.to_owned(), language, self.hushes.load(Ordering::Relaxed)));
    }

    fn unsaid(&self) -> usize {
        self.unsaid.load(Ordering::Relaxed)
    }

    fn hush(&self) {
        self.hushes.fetch_add(1, Ordering::Relaxed);
    }
}

fn play_each(sounds: &Receiver<Vec<u8>>) {
    let mut players = PLAYERS;
    while let Ok(first) = sounds.recv() {
        // A sound that comes late is worse than none.
        let wav = sounds.try_iter().last().unwrap_or(first);
        #[cfg(windows)]
        super::windows::play(&wav);
        if cfg!(windows) {
            continue;
        }
        let file = tempfile::Builder::new().suffix(".wav").tempfile();
        if let Ok(file) =
            file.and_then(|mut file| file.write_all(&wav).map(|()| file.into_temp_path()))
        {
            run_first(&mut players, &file.to_string_lossy(), Language::ENGLISH, || false);
        }
    }
}

fn say_each(
    sentences: &Receiver<(String, Language, usize)>,
    hushes: &AtomicUsize,
    unsaid: &AtomicUsize,
) {
    let mut voices = VOICES;
    for (text, language, hushes_before) in sentences {
        let is_hushed = || hushes.load(Ordering::Relaxed) != hushes_before;
        if !is_hushed() {
            run_first(&mut voices, &text, language, is_hushed);
            // Its server would talk on. A new text ends the one before, whereas `--stop` would
            // also silence a screen reader.
            if is_hushed() && voices.first().is_some_and(|voice| voice.0 == "spd-say") {
                let _ = Command::new("spd-say").args(["--priority", "text", " "]).output();
            }
        }
        unsaid.fetch_sub(1, Ordering::Relaxed);
    }
}

/// Runs the first program that works, and starts with that one next time.
fn run_first(
    programs: &mut Programs,
    it: &str,
    language: Language,
    should_stop: impl Fn() -> bool,
) {
    for (index, (name, arguments)) in programs.iter().enumerate() {
        let arguments = arguments.iter().map(|&argument| match argument {
            "{it}" => it,
            "{language}" => language.code(),
            "{voice}" => apple_voice(language).unwrap_or_default(),
            plain => plain,
        });
        if arguments.clone().any(str::is_empty) {
            continue;
        }
        let mut command = Command::new(name);
        // Or each sentence would open a console.
        #[cfg(windows)]
        std::os::windows::process::CommandExt::creation_flags(&mut command, CREATE_NO_WINDOW);
        command.args(arguments).env("HEARD", it).env("HEARD_IN", language.code());
        let child =
            command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).spawn();
        if child.is_ok_and(|child| works(child, &should_stop)) {
            return *programs =
                &programs[programs.iter().position(|it| it.0 == *name).unwrap_or(index)..];
        }
    }
}

/// The last resort, `say` without a voice, speaks the system's language.
fn apple_voice(language: Language) -> Option<&'static str> {
    static LIST: LazyLock<String> = LazyLock::new(|| {
        let listing = Command::new("say").args(["-v", "?"]).output();
        listing.map_or(String::new(), |it| String::from_utf8_lossy(&it.stdout).into_owned())
    });
    let system = sys_locale::get_locale().unwrap_or_default().replace('-', "_");
    // The user's own choice is best where it fits.
    voice_in(&LIST, language.code()).filter(|_| !system.starts_with(language.code()))
}

/// Lines are such as `Paulina    es_MX    # Hola`. The robotic voices have their language in brackets.
fn voice_in<'a>(listing: &'a str, code: &str) -> Option<&'a str> {
    let voices =
        listing.lines().filter_map(|line| line.split('#').next()?.trim_end().rsplit_once(' '));
    let names =
        voices.filter(|(_, locale)| locale.split('_').next() == Some(code)).map(|it| it.0.trim());
    names.min_by_key(|name| (!["Samantha", "Daniel"].contains(name), name.contains('(')))
}

fn works(mut child: Child, should_stop: impl Fn() -> bool) -> bool {
    while !should_stop() {
        match child.try_wait() {
            Ok(None) => std::thread::sleep(POLL),
            ended => return ended.ok().flatten().is_some_and(|status| status.success()),
        }
    }
    child.kill().and_then(|()| child.wait()).is_ok()
}

#[test]
fn a_natural_voice_of_the_language_is_taken_from_apples_list() {
    let list = "Albert    en_US    # Hello\nEddy (Spanish (Spain)) es_ES    # Hola\nMónica    es_ES    # Hola\nSamantha   en_US    # Hello";
    assert_eq!(
        ["es", "en", "fr"].map(|code| voice_in(list, code)),
        [Some("Mónica"), Some("Samantha"), None]
    );
}
