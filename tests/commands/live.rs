//! `serve`, over real sockets on loopback.

use std::io::{ErrorKind, Read, Write};
use std::net::TcpStream;

use serde_json::json;
use tungstenite::Message;

use super::device::{Device, Served, connect};
use super::run;

fn class() -> (tempfile::TempDir, Served) {
    let folder = tempfile::tempdir().unwrap();
    let served = Served::start(folder.path());
    (folder, served)
}

/// The whole answer, which is empty where the server only hangs up.
fn ask(class: &Served, request_line: &str, headers: &str) -> String {
    let (mut stream, mut answer) = (connect(&class.host), String::new());
    let _ = write!(stream, "{request_line} HTTP/1.1\r\n{headers}\r\n\r\n");
    let _ = stream.read_to_string(&mut answer);
    answer
}

fn get(class: &Served, path: &str) -> String {
    ask(class, &format!("GET {path}"), &format!("Host: {}", class.host))
}

fn is_hung_up_on(device: &mut Device) -> bool {
    let error = std::iter::repeat_with(|| device.socket.read()).find_map(Result::err);
    !matches!(error, Some(tungstenite::Error::Io(it)) if [ErrorKind::WouldBlock, ErrorKind::TimedOut].contains(&it.kind()))
}

#[test]
fn only_the_embedded_files_are_served() {
    let (folder, class) = class();
    assert!(get(&class, "/").contains("content-security-policy: default-src 'none'"));
    assert!(folder.path().join("class/class.json").exists());
    for path in [
        "/class/class.json",
        "/../class/class.json",
        "/live/../../Cargo.toml",
        "/%2e%2e/teacher.json",
        "//etc/passwd",
        "/live/",
        "/live/tsconfig.json",
    ] {
        assert!(get(&class, path).starts_with("HTTP/1.1 404"), "{path}");
    }
    assert!(ask(&class, "POST /", &format!("Host: {}", class.host)).starts_with("HTTP/1.1 405"));
}

#[test]
fn another_host_or_origin_is_refused() {
    let (_folder, class) = class();
    let (host, port) = (&class.host, class.host.rsplit(':').next().unwrap());
    for headers in [
        format!("Host: elsewhere.example:{port}"),
        "Accept: */*".to_owned(),
        format!("Host: {host}\r\nOrigin: http://elsewhere.example"),
    ] {
        assert!(ask(&class, "GET /", &headers).starts_with("HTTP/1.1 403"), "{headers}");
    }
    for origin in [
        None,
        Some("null"),
        Some("http://127.0.0.1"),
        Some(&format!("http://{host}.elsewhere.example")),
    ] {
        assert!(Device::open(host, origin).is_none(), "{origin:?}");
    }
    assert!(ask(&class, "GET /", &format!("Host: localhost:{port}")).starts_with("HTTP/1.1 200"));
}

#[test]
fn a_device_past_a_limit_is_hung_up_on_and_the_class_goes_on() {
    let (_folder, mut class) = class();
    let mut ann = Device::join(&class.host, &class.code, "Ann");
    let large = json!({ "act": ["", { "line": "x".repeat(2048) }] }).to_string();
    let rubbish = [
        large,
        "[".repeat(2000),
        json!({ "hello": {} }).to_string(),
        json!({ "order": "end" }).to_string(),
    ];
    for messages in rubbish
        .map(|it| vec![Message::text(it)])
        .into_iter()
        .chain([vec![Message::binary([0].as_slice())], vec![Message::text(""); 5000]])
    {
        let mut joker = Device::greet(&class.host, json!({}));
        let _ = messages.into_iter().try_for_each(|it| joker.socket.send(it));
        assert!(is_hung_up_on(&mut joker));
    }
    assert!(
        !ask(&class, "GET /", &format!("Host: {}\r\nCookie: {}", class.host, "x".repeat(40_000)))
            .contains("200 OK")
    );
    class.types("eyes");
    ann.awaits("Look at your teacher");
}

#[test]
fn guesses_count_across_connections() {
    let (_folder, class) = class();
    let guess = |code: &str| Device::greet(&class.host, json!({ "code": code })).panel().to_owned();
    assert!(
        (0..25).map(|_| guess("guess")).filter(|it| it.contains("Too many tries")).count() >= 5
    );
}

#[test]
fn connections_past_the_limit_are_refused_and_silent_ones_hold_nobody_up() {
    let (_folder, mut class) = class();
    let mut ann = Device::join(&class.host, &class.code, "Ann");
    let origin = format!("http://{}", class.host);
    let silent = Vec::from_iter((0..600).map_while(|_| Device::open(&class.host, Some(&origin))));
    assert_eq!(silent.len(), 449);
    class.types("set castling/first-castle");
    ann.awaits("Skip");
    ann.act(json!({ "drag": ["e1", "g1"] }));
    assert!(ann.panel().contains("success"));
}

#[test]
fn no_acknowledged_answer_is_lost_or_counted_twice_whenever_it_is_killed() {
    let (folder, mut class) = class();
    let mut ann = Device::join(&class.host, &class.code, "Ann");
    class.types("set no-castling/which-side");
    ann.awaits("Castle on the only side");
    let count = || {
        let mut files =
            std::fs::read_dir(folder.path().join("profiles")).unwrap().map(|it| it.unwrap().path());
        let file = files.find(|it| it.extension().is_some_and(|it| it == "jsonl")).unwrap();
        std::fs::read_to_string(file).unwrap().matches("\"refused\"").count()
    };
    for round in 0..12 {
        let (before, host) = (count(), class.host.clone());
        ann.act(json!({ "drag": ["e1", "g1"] }));
        ann.act_without_waiting(json!({ "drag": ["e1", "g1"] }));
        std::thread::sleep(std::time::Duration::from_micros(250 * round));
        drop(class);
        class = Served::start(folder.path());
        ann = Device::greet(&host, json!({ "token": ann.page["token"] }));
        assert!(ann.panel().contains("through check") && [1, 2].contains(&(count() - before)));
    }
}

#[test]
fn it_listens_only_until_the_class_is_ended() {
    let (folder, mut class) = class();
    let second = run(
        &[
            "serve",
            "--bind",
            "127.0.0.1",
            "--port",
            "0",
            "--data-dir",
            folder.path().to_str().unwrap(),
        ],
        "",
    );
    assert!(second.status == 1 && second.err.contains("Another copy"), "{}", second.err);
    let taken = run(
        &["serve", "--bind", "127.0.0.1", "--port", class.host.rsplit(':').next().unwrap()],
        "",
    );
    assert!(taken.status == 1 && taken.err.contains("port"), "{}", taken.err);
    class.types("end");
    assert!(class.process.wait().unwrap().success() && TcpStream::connect(&class.host).is_err());
}
