//! All the files that the server has. They are in the program, and no path reaches the disk.

use std::hash::BuildHasher;
use std::sync::LazyLock;

use maud::{DOCTYPE, PreEscaped, html};
use rustc_hash::FxBuildHasher;

use super::pictures::sprites;
use crate::words::{Language, Words, msg};

const SCRIPT: &str = "text/javascript; charset=utf-8";

/// Each with its path and its kind.
pub const FILES: [(&str, &str, &str); 7] = [
    ("/live/page.css", "text/css; charset=utf-8", include_str!("../../../assets/live/page.css")),
    ("/live/page.js", SCRIPT, include_str!("../../../assets/live/page.js")),
    ("/live/board.js", SCRIPT, include_str!("../../../assets/live/board.js")),
    ("/live/link.js", SCRIPT, include_str!("../../../assets/live/link.js")),
    ("/live/morph.js", SCRIPT, include_str!("../../../assets/live/morph.js")),
    ("/web/sound.js", SCRIPT, include_str!("../../../assets/web/sound.js")),
    ("/icon.svg", "image/svg+xml", include_str!("../../../assets/icon.svg")),
];

/// A page that was loaded from another version of the program sees that it differs, and loads again.
pub static VERSION: LazyLock<String> =
    LazyLock::new(|| format!("{:x}", FxBuildHasher.hash_one((FILES, sprites()))));

/// Its kind and its text.
pub fn named(path: &str, language: Language) -> Option<(&'static str, String)> {
    if path == "/" {
        return Some(("text/html; charset=utf-8", document(&Words::shared(language, false))));
    }
    FILES.iter().find(|file| file.0 == path).map(|&(_, kind, text)| (kind, text.to_owned()))
}

fn document(words: &Words) -> String {
    let curtains = [
        ("connecting", msg!("seat-connecting")),
        ("elsewhere", msg!("seat-elsewhere")),
        ("ended", msg!("seat-ended")),
    ];
    let page = html! {
        (DOCTYPE)
        html lang=(words.language().code()) data-version=(*VERSION) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (words.say(&msg!("app-name"))) }
                link rel="icon" href="/icon.svg";
                link rel="stylesheet" href="/live/page.css";
                script type="module" src="/live/page.js" {}
            }
            body data-curtain="connecting" {
                svg id="sprites" aria-hidden="true" { defs { (PreEscaped(sprites())) } }
                header id="badge" {}
                main id="view" tabindex="-1" {
                    div id="top" {}
                    div id="board" hidden {
                        svg viewBox="-30 -30 860 860" aria-hidden="true" { g id="under" {} g id="pieces" {} g id="over" {} }
                        div id="squares" {}
                    }
                    div id="panel" {}
                }
                div id="curtain" role="alert" {
                    @for (name, text) in curtains { p class=(name) { (words.say(&text)) } }
                }
                div id="live" class="unseen" role="log" {}
            }
        }
    };
    page.into_string()
}
