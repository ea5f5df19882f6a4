use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{Entry, Resource};
use fluent_syntax::serializer::serialize;
use proc_macro2::{TokenStream, TokenTree};

use super::*;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

pub fn spanish() -> Words {
    Words::new(Language::of("es").unwrap())
}

pub fn translations() -> impl Iterator<Item = Language> {
    Language::all().into_iter().filter(|&language| language != Language::ENGLISH)
}

/// Those that must have every text. Any other may lag behind the English.
pub fn complete_translations() -> impl Iterator<Item = Language> {
    translations().filter(|it| it.code() == "es")
}

/// By lesson, and then by English text.
pub fn lesson_texts(language: Language) -> HashMap<&'static str, Translations> {
    language.lessons().map(|(id, file)| (id, ron::from_str(file).unwrap())).collect()
}

fn source_below(folder: &Path) -> String {
    let read = |path: &Path| match path.is_dir() {
        true => source_below(path),
        false => fs::read_to_string(path).unwrap_or_default(),
    };
    fs::read_dir(folder).unwrap().map(|entry| read(&entry.unwrap().path())).collect()
}

/// Each message as it is written, in a standard layout and without its comment.
fn messages(language: Language) -> BTreeMap<&'static str, String> {
    let mut messages = BTreeMap::new();
    for entry in
        language.messages().flat_map(|text| fluent_syntax::parser::parse(text).unwrap().body)
    {
        if let Entry::Message(mut message) = entry {
            let (id, _) = (message.id.name, message.comment.take());
            let text = serialize(&Resource { body: vec![Entry::Message(message)] });
            assert!(messages.insert(id, text).is_none(), "{language:?} has {id} twice");
        }
    }
    messages
}

fn names(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_alphanumeric() && !"-_$.".contains(c))
}

/// The names between a message's braces: its arguments, and the messages that it refers to.
fn mentioned(text: &str) -> impl Iterator<Item = &str> {
    text.split('{').skip(1).flat_map(|rest| names(rest.split(['}', '\n']).next().unwrap_or(rest)))
}

/// Those of a message and its title, or of the one of them that `reference` names.
fn arguments<'a>(
    reference: &str,
    messages: &'a BTreeMap<&str, String>,
    depth: u8,
) -> BTreeSet<&'a str> {
    let of_name = |name: &'a str| match name.starts_with('$') {
        true => BTreeSet::from([name]),
        false if depth < 5 => arguments(name, messages, depth + 1),
        false => BTreeSet::new(),
    };
    let id = reference.trim_end_matches(".title");
    let whole = messages.get(id).map_or("", String::as_str);
    let (value, title) = whole.split_once(".title =").unwrap_or((whole, ""));
    let text = if depth == 0 {
        whole
    } else if id == reference {
        value
    } else {
        title
    };
    mentioned(text).flat_map(of_name).collect()
}

fn is_part(id: &str, messages: &BTreeMap<&str, String>) -> bool {
    messages.iter().any(|(other, text)| {
        *other != id && mentioned(text).any(|name| name.split('.').next() == Some(id))
    })
}

#[test]
fn the_code_and_the_english_files_name_the_same_messages() {
    let (code, english) = (source_below(&Path::new(ROOT).join("src")), messages(Language::ENGLISH));
    let used: BTreeSet<&str> = code
        .split(concat!("msg", "!("))
        .skip(1)
        .filter_map(|rest| rest.trim_start().strip_prefix('"')?.split('"').next())
        .collect();
    let missing: Vec<_> = used.iter().filter(|id| !english.contains_key(*id)).collect();
    assert!(missing.is_empty(), "missing: {missing:?}");
    let page = source_below(&Path::new(ROOT).join("assets/web"));
    let is_used = |id: &str| {
        used.contains(id)
            || is_part(id, &english)
            || id == "language-name"
            || page.contains(&format!("say(\"{id}\")"))
    };
    let unused: Vec<_> = english.keys().filter(|id| !is_used(id)).collect();
    assert!(unused.is_empty(), "never used: {unused:?}");
}

/// The id and the arguments' names of every use of the macro.
fn calls(tokens: TokenStream, found: &mut Vec<(String, BTreeSet<String>)>) {
    let tokens = Vec::from_iter(tokens);
    for (index, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        calls(group.stream(), found);
        if matches!(&tokens[..index], [.., TokenTree::Ident(name), TokenTree::Punct(_)] if name == "msg")
        {
            let inside = Vec::from_iter(group.stream().into_iter().map(|it| it.to_string()));
            let named = inside.windows(3).filter(|it| it[0] == "," && it[2] == "=");
            let id = inside[0].trim_matches('"').to_owned();
            found.push((id, named.map(|it| format!("${}", it[1])).collect()));
        }
    }
}

#[test]
fn every_message_is_given_the_arguments_that_any_language_needs() {
    let mut found = Vec::new();
    calls(source_below(&Path::new(ROOT).join("src")).parse().unwrap(), &mut found);
    assert!(found.len() > 500, "{}", found.len());
    let languages =
        Vec::from_iter(complete_translations().chain([Language::ENGLISH]).map(messages));
    let wrong = Vec::from_iter(found.iter().filter_map(|(id, given)| {
        let needed: BTreeSet<String> =
            languages.iter().flat_map(|it| arguments(id, it, 0)).map(str::to_owned).collect();
        (needed != *given).then(|| format!("{id} needs {needed:?} and is given {given:?}"))
    }));
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_users_text_cannot_give_orders_to_a_terminal() {
    let text = "a\u{1b}[2J\u{9b}\r\u{7}b";
    for message in [Message::Written(text.to_owned()), msg!("file-failed", name = text)] {
        assert!(!Words::english().say(&message).contains(char::is_control));
    }
}

#[test]
fn a_complete_translation_has_every_message_and_no_other() {
    let english = messages(Language::ENGLISH);
    let has_title = |text: &String| text.contains("\n    .title =");
    let mut faults = Vec::new();
    for language in complete_translations() {
        assert_eq!(language.partial(), None);
        let (theirs, code) = (messages(language), language.code());
        for (id, text) in &english {
            let (given, taken) = (arguments(id, &english, 0), arguments(id, &theirs, 0));
            match theirs.get(id) {
                None => faults.push(format!("{code} lacks {id}")),
                Some(theirs) if has_title(theirs) != has_title(text) => {
                    faults.push(format!("{code}: the .title of {id}"))
                }
                Some(_) if !taken.is_subset(&given) => {
                    faults.push(format!("{code}: {id} is given only {given:?}"))
                }
                Some(_) => {}
            }
        }
        let extra = theirs.keys().filter(|id| !english.contains_key(*id) && !is_part(id, &theirs));
        faults.extend(extra.map(|id| format!("{code} has {id}, which nothing uses")));
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

/// `translated-from.txt` has a checksum of each English message as it was when it was translated.
#[test]
fn no_translated_message_is_stale() {
    let checksum = |text: &String| {
        text.bytes().fold(0u32, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()))
    };
    let now: String = messages(Language::ENGLISH)
        .iter()
        .map(|(id, text)| format!("{id} {:08x}\n", checksum(text)))
        .collect();
    for code in translations().map(Language::code) {
        let path = format!("{ROOT}/assets/locales/{code}/translated-from.txt");
        if std::env::var("TRANSLATED").is_ok_and(|it| it == code) {
            fs::write(&path, &now).unwrap();
        }
        let then = fs::read_to_string(path).unwrap_or_default();
        let then: BTreeSet<&str> = then.lines().collect();
        let stale: Vec<_> = now
            .lines()
            .filter(|line| !then.contains(line))
            .filter_map(|line| names(line).next())
            .collect();
        let advice =
            format!("translate these, and run this test with TRANSLATED={code}: {stale:?}");
        assert!(
            stale.is_empty() || complete_translations().all(|it| it.code() != code),
            "{advice}"
        );
        println!("{advice}");
    }
}

#[test]
fn lists_read_naturally() {
    let say = |items: &[&str]| {
        let Arg::Message(list) = Message::list(items.iter().copied()) else { panic!() };
        Words::english().say(&list)
    };
    assert_eq!(say(&["a1", "b2"]), "a1 and b2");
    assert_eq!(say(&["a1", "b2", "c3"]), "a1, b2 and c3");
}

#[test]
fn a_language_is_found_by_its_code_and_by_preference() {
    for code in ["es", "ES", "es-419", "es_MX.UTF-8", "es_ES@euro"] {
        assert_eq!(Language::of(code).map(Language::name), Some("Español"), "{code}");
    }
    assert_eq!([Language::of("xx"), Language::of(""), Language::of("est")], [None; 3]);
    assert_eq!(Language::best_of(["ca-ES", "es", "en"]).code(), "es");
    assert_eq!(Language::best_of(["fr"]), Language::ENGLISH);
}

#[test]
fn notation_takes_the_letters_of_the_language() {
    let line = Message::Notation("Kb1 Qxb2 Rd1 Bb5 Nbd7 b8=N+ O-O".to_owned());
    assert_eq!(spanish().say(&line), "Rb1 Dxb2 Td1 Ab5 Cbd7 b8=C+ O-O");
}

#[test]
fn a_partial_language_falls_back_to_english_also_where_it_has_fallen_behind() {
    let messages = "button-next = Дальше\nfile-failed = { $gone }\npiece-letters = КрФЛСК";
    let words = Words::with_messages(spanish().language(), [messages].into_iter(), false);
    assert_eq!(
        [msg!("button-next"), msg!("button-back")].map(|it| words.say(&it)),
        ["Дальше", "Back"]
    );
    let behind = msg!("file-failed", name = "a.pgn");
    assert_eq!(words.say(&behind), Words::english().say(&behind));
    assert_eq!(words.say(&Message::Notation("Kb1 Nf3 e8=Q".to_owned())), "Крb1 Кf3 e8=Ф");
}

#[test]
fn a_piece_of_two_letters_is_told_from_one_with_the_first_of_them() {
    use crate::rules::{read_attempt_in, tests::game};
    let game = game("7k/P7/8/8/8/8/8/R3K1N1 w", "");
    // Turkish has a K for the rook.
    for (letters, typed) in [
        ("КрФЛСК", ["Крe2", "крe2", "Кe2", "Лd1", "a8=Ф"]),
        ("ŞVKFA", ["Şe2", "şe2", "Ae2", "Kd1", "a8=V"]),
    ] {
        let read = typed.map(|it| {
            read_attempt_in(Letters::read(letters).unwrap(), &game, it).unwrap().to_string()
        });
        assert_eq!(read, ["e1e2", "e1e2", "g1e2", "a1d1", "a7a8q"]);
    }
}

/// `glossary.txt` describes its own format.
#[test]
fn every_translation_keeps_to_its_glossary() {
    let padded = |text: &str| format!(" {} ", plain_words(text).join(" "));
    let patterns = |list: &str| {
        let pattern = |it: &str| {
            if it.trim().ends_with('*') { padded(it).trim_end().to_owned() } else { padded(it) }
        };
        Vec::from_iter(list.split(',').filter(|it| !it.trim().is_empty()).map(pattern))
    };
    let (english, mut faults) = (messages(Language::ENGLISH), Vec::new());
    for language in translations() {
        let glossary =
            fs::read_to_string(format!("{ROOT}/assets/locales/{}/glossary.txt", language.code()))
                .unwrap();
        let of_messages = messages(language)
            .into_iter()
            .filter_map(|(id, text)| Some((english.get(id)?.clone(), text)));
        let texts = of_messages.chain(lesson_texts(language).into_values().flatten());
        let texts =
            Vec::from_iter(texts.map(|(english, theirs)| (padded(&english), padded(&theirs))));
        for line in glossary.lines().filter(|it| !it.trim().is_empty() && !it.starts_with('#')) {
            let [from, term, avoid] = Vec::from_iter(line.split('|'))[..] else { panic!("{line}") };
            let (from, avoid) = (patterns(from), patterns(avoid));
            let has = |text: &String, list: &[String]| list.iter().any(|it| text.contains(it));
            let wrong =
                texts.iter().filter(|(english, theirs)| has(english, &from) && has(theirs, &avoid));
            faults.extend(wrong.map(|(_, theirs)| format!("use{term}in:{theirs}")));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_message_whose_title_is_shown_has_one() {
    let english = messages(Language::ENGLISH);
    let code = String::from_iter(source_below(&Path::new(ROOT).join("src")).split_whitespace());
    let pieces = Vec::from_iter(code.split(concat!("msg", "!(\"")));
    let titled = Vec::from_iter(pieces.windows(2).filter_map(|pair| {
        let is_titled = ["success(", "page("].iter().any(|it| pair[0].ends_with(it))
            || pair[1].split_once(')')?.1.starts_with(".title()")
                && !pair[1].split_once(')')?.0.contains('(');
        pair[1].split('"').next().filter(|_| is_titled)
    }));
    assert!(titled.len() > 50, "{}", titled.len());
    let bare = Vec::from_iter(titled.into_iter().filter(|id| !english[id].contains(".title =")));
    assert!(bare.is_empty(), "{bare:?}");
}
