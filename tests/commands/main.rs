//! The commands, run as a user would run them.

mod classroom;
mod device;
mod drill;
mod durability;
mod explain;
mod games;
mod languages;
mod lessons;
mod live;
mod terminal;

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::Value;

const PROGRAM: &str = env!("CARGO_BIN_EXE_chess-tutor");

struct Ran {
    status: i32,
    out: String,
    err: String,
}

impl Ran {
    fn records(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

/// Without a display, in English, and never with the real data folder.
fn command(program: &str, data: &Path) -> Command {
    let mut command = Command::new(program);
    command.current_dir(data).env("CHESS_TUTOR_DATA", data).env("LC_ALL", "en");
    for name in ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET", "LANGUAGE"] {
        command.env_remove(name);
    }
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn run(arguments: &[&str], input: impl AsRef<[u8]>) -> Ran {
    finish(command(PROGRAM, tempfile::tempdir().unwrap().path()).args(arguments), input)
}

fn finish(command: &mut Command, input: impl AsRef<[u8]>) -> Ran {
    let mut child = command.spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    std::thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[test]
fn wrong_usage_is_status_2_and_bad_input_is_status_1() {
    assert_eq!(run(&["explain", "--nonsense"], "").status, 2);
    assert_eq!(run(&["text", "--profile", " "], "").status, 2);
    assert_eq!(run(&["text", "no-such-lesson"], "").status, 1);
    assert_eq!(run(&["check", "no-such-file.ron"], "").status, 1);
    assert_eq!(run(&["explain", "--fen", "8/8"], "").status, 1);
    assert_eq!(run(&["explain", "e5"], "").status, 0, "an illegal move is an answer, not a fault");
}
