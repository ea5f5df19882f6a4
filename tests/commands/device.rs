//! A pupil's device without a browser, and the `serve` that it talks to. The benchmark uses them too.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};
use tungstenite::client::IntoClientRequest;
use tungstenite::{Message, WebSocket};

/// Only a limit on hanging.
const PATIENCE: Duration = Duration::from_secs(120);

/// It ends with the test.
pub struct Served {
    pub process: Child,
    /// Such as `127.0.0.1:8064`.
    pub host: String,
    pub code: String,
}

pub struct Device {
    pub socket: WebSocket<TcpStream>,
    pub page: Value,
    sent: u64,
}

impl Served {
    pub fn start(data: &Path) -> Self {
        let mut process = Command::new(env!("CARGO_BIN_EXE_chess-tutor"))
            .args(["serve", "--bind", "127.0.0.1", "--port", "0", "--lang", "en", "--data-dir"])
            .arg(data)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let line = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let host = line.split('/').nth(2).unwrap().to_owned();
        Self { process, host, code: line.rsplit(' ').next().unwrap().to_owned() }
    }

    pub fn types(&mut self, command: &str) {
        writeln!(self.process.stdin.as_mut().unwrap(), "{command}").unwrap();
    }
}

impl Drop for Served {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

pub fn connect(host: &str) -> TcpStream {
    let stream = TcpStream::connect(host).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).and_then(|()| stream.set_nodelay(true)).unwrap();
    stream
}

impl Device {
    /// `None` where it is refused.
    pub fn open(host: &str, origin: Option<&str>) -> Option<Self> {
        let mut request = format!("ws://{host}/class").into_client_request().unwrap();
        origin
            .into_iter()
            .for_each(|it| _ = request.headers_mut().insert("Origin", it.parse().unwrap()));
        let (socket, _) = tungstenite::client(request, connect(host)).ok()?;
        Some(Self { socket, page: Value::Null, sent: 0 })
    }

    pub fn greet(host: &str, hello: Value) -> Self {
        let mut device = Self::open(host, Some(&format!("http://{host}"))).unwrap();
        device.send(&json!({ "hello": hello }));
        device.await_reply();
        device
    }

    pub fn join(host: &str, code: &str, name: &str) -> Self {
        let mut device = Self::greet(host, json!({ "code": code }));
        device.act(json!({ "type": ["PupilName", name] }));
        device.press("Add");
        device.press("I can read");
        device
    }

    fn send(&mut self, message: &Value) {
        self.sent += 1;
        self.socket.send(Message::text(message.to_string())).unwrap();
    }

    /// Gives how many of our messages the next page acknowledges.
    fn read(&mut self) -> u64 {
        loop {
            if let Ok(mut message) =
                serde_json::from_str::<Value>(self.socket.read().unwrap().to_text().unwrap())
            {
                self.page = message["page"].take();
                return message["heard"].as_u64().unwrap();
            }
        }
    }

    pub fn await_reply(&mut self) {
        while self.read() < self.sent {}
    }

    pub fn awaits(&mut self, text: &str) {
        while !self.panel().contains(text) {
            self.read();
        }
    }

    pub fn panel(&self) -> &str {
        self.page["shots"].as_array().unwrap().last().unwrap()["panel"].as_str().unwrap()
    }

    pub fn act_without_waiting(&mut self, gesture: Value) {
        self.send(&json!({ "act": [self.page["id"], gesture] }));
    }

    pub fn act(&mut self, gesture: Value) {
        self.act_without_waiting(gesture);
        self.await_reply();
    }

    pub fn pressing(&self, label: &str) -> Value {
        let button =
            self.panel().split("<button").find(|it| it.contains(&format!(">{label}<"))).unwrap();
        json!({ "press": button.split("data-key=\"").nth(1).unwrap().split('"').next() })
    }

    pub fn press(&mut self, label: &str) {
        self.act(self.pressing(label));
    }
}
