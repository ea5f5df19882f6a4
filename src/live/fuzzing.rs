//! A class with one device, which says whatever a fuzzer likes.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use serde_json::Value;
use tokio::sync::mpsc::channel;

use super::class::{Class, Input};
use super::server::limits::MOST_UNSENT;
use crate::class::Roster;
use crate::lesson::Course;
use crate::progress::Timestamp;
use crate::session::live::{Order, Task};

const MOST_MESSAGES: usize = 24;

/// A message on each line. No fuzzer could guess the class code, the page's id or a button's key, so
/// `$C`, `$P` and `$0` to `$9` stand for them. No answer has a script, or a path of the teacher's.
pub fn talk(course: Arc<Course>, text: &str) {
    let (Ok(folder), now) = (tempfile::tempdir(), Timestamp(1_800_000_000)) else { return };
    let Ok(mut class) = Class::open(course, Roster::new(folder.path().to_owned()), now) else {
        return;
    };
    let ((outbox, mut inbox), mut page) = (channel(MOST_UNSENT), Value::Null);
    class.take(Input::Order(Order::Set(Task::Path, Vec::new())), now);
    class.take(Input::Connected(0, IpAddr::from([127, 0, 0, 1]), outbox), now);
    for line in text.lines().take(MOST_MESSAGES) {
        let (html, id) = (page.to_string(), page["id"].as_str().unwrap_or_default());
        let keys = html.split(r#"data-key=\""#).skip(1).filter_map(|it| it.split('\\').next());
        let line = line.replace("$C", &class.record.door.code).replace("$P", id);
        let line = (0..10)
            .zip(keys)
            .fold(line, |line, (place, key)| line.replace(&format!("${place}"), key));
        serde_json::from_str(&line).into_iter().for_each(|it| class.take(Input::Said(0, it), now));
        while class.settle(now) | class.is_busy() {
            class.work(Duration::from_secs(1));
        }
        while let Ok(sent) = inbox.try_recv() {
            page = serde_json::from_str::<Value>(&sent).unwrap_or_default()["page"].take();
            assert!(
                !page["shots"][0]["panel"].to_string().contains("<script")
                    && !sent.contains(&*folder.path().to_string_lossy())
            );
        }
    }
}
