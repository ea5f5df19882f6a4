//! Whatever the learner has been answered about is saved, whatever happens next.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::time::Duration;

use crate::{PROGRAM, command, finish};

const REFUSAL: &str = "A rook doesn't move that way";

fn saved(data: &Path) -> usize {
    let files = std::fs::read_dir(data.join("profiles")).unwrap().map(|file| file.unwrap().path());
    let logs = files.filter(|path| path.extension().is_some_and(|ending| ending == "jsonl"));
    logs.map(|path| std::fs::read_to_string(path).unwrap().matches("refused").count()).sum()
}

/// Kills a copy that is saving as fast as it can. Gives how many answers it had given.
fn kill_while_saving(data: &Path, delay: Duration) -> usize {
    let mut child = command(PROGRAM, data).args(["text", "welcome/first-move"]).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    stdin.write_all("d2f4\n".repeat(100).as_bytes()).unwrap();
    let lines = BufReader::new(child.stdout.take().unwrap()).lines().map_while(Result::ok);
    let mut answers = lines.filter(|line| line.contains(REFUSAL));
    answers.next().unwrap();
    std::thread::sleep(delay);
    child.kill().and_then(|()| child.wait()).unwrap();
    1 + answers.count()
}

/// `KILLS` asks for a longer run.
#[test]
fn two_copies_killed_at_random_moments_lose_nothing_that_was_answered() {
    let kills: usize = std::env::var("KILLS").map_or(20, |kills| kills.parse().unwrap());
    let (data, mut rng) = (tempfile::tempdir().unwrap(), fastrand::Rng::with_seed(1));
    let mut before = 0;
    for _ in 0..kills / 2 {
        let answered: usize = std::thread::scope(|scope| {
            let (data, delays) =
                (data.path(), [(); 2].map(|()| Duration::from_micros(rng.u64(..8000))));
            let copies = delays.map(|delay| scope.spawn(move || kill_while_saving(data, delay)));
            copies.into_iter().map(|copy| copy.join().unwrap()).sum()
        });
        assert!(saved(data.path()) >= before + answered);
        before = saved(data.path());
    }
}

#[test]
#[cfg(unix)]
fn a_disk_that_fills_up_is_reported_and_leaves_the_file_sound() {
    let data = tempfile::tempdir().unwrap();
    let script = r#"trap "" XFSZ; ulimit -f 2; exec "$0" text welcome/first-move"#;
    let cramped =
        finish(command("sh", data.path()).args(["-c", script, PROGRAM]), "d2f4\n".repeat(30));
    let (sound, _) = cramped.out.split_once("Saving in").unwrap();
    assert_eq!(
        (cramped.out.matches(REFUSAL).count(), saved(data.path())),
        (30, sound.matches(REFUSAL).count())
    );
    let roomy =
        finish(command(PROGRAM, data.path()).args(["text", "welcome/first-move"]), "d2f4\n");
    assert!(
        !roomy.out.contains("damaged") && saved(data.path()) == sound.matches(REFUSAL).count() + 1,
        "{}",
        roomy.out
    );
}
