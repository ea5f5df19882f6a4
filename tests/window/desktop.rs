//! A private X server with the real program in it, driven by xdotool and seen through ImageMagick.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use tempfile::TempDir;

const WIDTH: usize = 1280;
/// Only a limit on hanging: nothing here measures speed.
const PATIENCE: Duration = Duration::from_secs(90);

pub type Colour = [u8; 3];

/// A process that ends with the test.
pub struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Desktop {
    display: String,
    data: TempDir,
    _server: Running,
}

pub struct Screenshot(Vec<Colour>);

impl Desktop {
    pub fn new() -> Self {
        let mut server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-noreset", "-screen", "0", "1280x800x24"])
            .stdout(Stdio::piped())
            .spawn()
            .map(Running)
            .expect("Xvfb is installed");
        let mut number = String::new();
        BufReader::new(server.0.stdout.take().unwrap()).read_line(&mut number).unwrap();
        Self {
            display: format!(":{}", number.trim()),
            data: tempfile::tempdir().unwrap(),
            _server: server,
        }
    }

    pub fn tutor(&self) -> Command {
        let mut command = self.command(env!("CARGO_BIN_EXE_chess-tutor"));
        command
            .env("CHESS_TUTOR_DATA", self.data.path())
            .env("CHESS_TUTOR_BIND", "127.0.0.1")
            .env("LC_ALL", "C.UTF-8")
            .env_remove("LANGUAGE")
            .env("WINIT_X11_SCALE_FACTOR", "1")
            .stdin(Stdio::null());
        command
    }

    pub fn launch(&self, arguments: &[&str]) -> Running {
        Running(self.tutor().args(arguments).spawn().unwrap())
    }

    pub fn drag(&self, from: (usize, usize), to: (usize, usize)) {
        let script = format!(
            "mousemove {} {} sleep 0.2 mousedown 1 sleep 0.2 mousemove {} {} sleep 0.2 mouseup 1",
            from.0, from.1, to.0, to.1
        );
        assert!(self.command("xdotool").args(script.split(' ')).status().unwrap().success());
    }

    /// There is no window manager to give the window the focus. Each key needs a frame, even on a busy machine.
    pub fn keys(&self, keys: &str) {
        let script = format!(
            "search --sync --name Chess.Tutor windowfocus --sync sleep 0.2 key --window 0 --delay 400 {keys}"
        );
        assert!(self.command("xdotool").args(script.split(' ')).status().unwrap().success());
    }

    pub fn data(&self) -> &Path {
        self.data.path()
    }

    pub fn click(&self, at: (usize, usize)) {
        self.drag(at, at);
    }

    /// Looks at the screen until `find` finds something there.
    pub fn wait_for<T>(&self, what: &str, find: impl Fn(&Screenshot) -> Option<T>) -> T {
        let start = Instant::now();
        while start.elapsed() < PATIENCE {
            let pixels = self
                .command("import")
                .args(["-silent", "-window", "root", "-depth", "8", "rgb:-"])
                .output();
            if let Some(found) = find(&Screenshot(pixels.unwrap().stdout.as_chunks().0.to_vec())) {
                return found;
            }
            std::thread::sleep(Duration::from_millis(200));
        }
        panic!("the window never showed {what}");
    }

    pub fn saved_progress(&self) -> String {
        let files = std::fs::read_dir(self.data.path().join("profiles")).unwrap();
        files.map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap()).collect()
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env("DISPLAY", &self.display).env_remove("WAYLAND_DISPLAY");
        command
    }
}

impl Screenshot {
    pub fn is(&self, (x, y): (usize, usize), colour: Colour) -> bool {
        self.0.get(y * WIDTH + x).is_some_and(|&pixel| is_close(pixel, colour))
    }

    /// The first and last pixel of the runs of `colour` that are too long and thick to be text or outlines.
    pub fn patch(&self, colour: Colour) -> Option<[(usize, usize); 2]> {
        const RUN: usize = 60;
        const DEPTH: usize = 4 * WIDTH;
        let is_run =
            |start: usize| self.0[start..][..RUN].iter().all(|&pixel| is_close(pixel, colour));
        let is_patch = |&start: &usize| is_run(start) && is_run(start + DEPTH);
        let starts = || 0..self.0.len().saturating_sub(DEPTH + RUN);
        let (first, last) = (starts().find(is_patch)?, starts().rfind(is_patch)?);
        Some([first, last + DEPTH + RUN - 1].map(|index| (index % WIDTH, index / WIDTH)))
    }
}

fn is_close(a: Colour, b: Colour) -> bool {
    (0..3).all(|channel| a[channel].abs_diff(b[channel]) <= 2)
}
