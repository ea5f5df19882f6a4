//! A live class on loopback, with the real `serve` in another process. It reads that one's memory and
//! time from `/proc`, so it needs Linux.

#[path = "../tests/commands/device.rs"]
mod device;

use std::sync::Barrier;
use std::time::{Duration, Instant};
use std::{fs, thread};

use device::{Device, Served};
use serde_json::{Value, json};

const ROUNDS: usize = 25;
const IDLE_SECONDS: u64 = 20;

fn main() {
    [40, 400].into_iter().for_each(measure);
}

fn measure(pupils: usize) {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let mut class = Served::start(folder.path());
    let empty = megabytes(&class);
    let mut devices = Vec::new();
    for number in 0..pupils {
        devices.push(Device::join(&class.host, &class.code, &format!("Pupil {number}")));
        if number % 50 == 0 {
            devices.iter_mut().for_each(ping);
        }
    }
    println!("{pupils} pupils");
    let mut verdicts = Vec::new();
    for _ in 0..ROUNDS {
        class.types("eyes");
        devices.iter_mut().for_each(|it| it.awaits("Look at your teacher"));
        class.types("set no-castling/which-side");
        devices.iter_mut().for_each(|it| it.awaits("Castle on the only side"));
        for to in ["g1", "c1"] {
            verdicts.extend(at_once(&mut devices, |_| json!({ "drag": ["e1", to] })));
        }
    }
    report("a verdict on your own", verdicts);
    let mut receipts = Vec::new();
    for _ in 0..ROUNDS {
        class.types("present welcome");
        devices.iter_mut().for_each(|it| it.awaits("Hand it in"));
        at_once(&mut devices, |_| json!({ "drag": ["d2", "d6"] }));
        receipts.extend(at_once(&mut devices, |it| it.pressing("Hand it in")));
    }
    report("an answer together", receipts);
    println!("  memory: {:.2} MB a pupil", (megabytes(&class) - empty) / pupils as f64);
    let before = seconds_of_work(&class);
    for _ in 0..IDLE_SECONDS / 10 {
        for device in &mut devices {
            ping(device);
            thread::sleep(Duration::from_secs(10) / pupils as u32);
        }
    }
    println!(
        "  idle: {:.2}% of a core",
        (seconds_of_work(&class) - before) / IDLE_SECONDS as f64 * 100.0
    );
}

/// As a page does every ten seconds.
fn ping(device: &mut Device) {
    device.socket.send("".into()).unwrap();
}

/// From each device's gesture to the page that acknowledges it.
fn at_once(devices: &mut [Device], gesture: impl Fn(&Device) -> Value + Sync) -> Vec<Duration> {
    let (start, gesture) = (&Barrier::new(devices.len()), &gesture);
    // A class does not answer fifteen times a second, and the server would not let it.
    thread::sleep(Duration::from_millis(100));
    thread::scope(|scope| {
        let threads = Vec::from_iter(devices.iter_mut().map(|device| {
            scope.spawn(move || {
                let gesture = gesture(device);
                start.wait();
                let began = Instant::now();
                device.act(gesture);
                began.elapsed()
            })
        }));
        threads.into_iter().map(|it| it.join().unwrap()).collect()
    })
}

fn report(what: &str, mut times: Vec<Duration>) {
    times.sort();
    let [median, tail, slowest] =
        [50, 99, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
    println!(
        "  {what}: {} runs, median {median:.1?}, 99% {tail:.1?}, slowest {slowest:.1?}",
        times.len()
    );
}

fn megabytes(class: &Served) -> f64 {
    let status = fs::read_to_string(format!("/proc/{}/status", class.process.id())).unwrap();
    let line = status.lines().find(|line| line.starts_with("VmRSS")).unwrap();
    line.split_whitespace().nth(1).unwrap().parse::<f64>().unwrap() / 1000.0
}

fn seconds_of_work(class: &Served) -> f64 {
    let stat = fs::read_to_string(format!("/proc/{}/stat", class.process.id())).unwrap();
    stat.split(' ').skip(13).take(2).map(|ticks| ticks.parse::<f64>().unwrap() / 100.0).sum()
}
