use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use super::*;

fn source_below(folder: &Path) -> String {
    let read = |path: &Path| match path.is_dir() {
        true => source_below(path),
        false => fs::read_to_string(path).unwrap_or_default(),
    };
    fs::read_dir(folder).unwrap().map(|entry| read(&entry.unwrap().path())).collect()
}

#[test]
fn the_locale_files_parse() {
    for source in ENGLISH {
        assert_eq!(
            FluentResource::try_new(source.to_owned()).err().map(|(_, errors)| errors),
            None
        );
    }
}

#[test]
fn the_code_and_the_locale_files_name_the_same_messages() {
    let code = source_below(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let call = concat!("msg", "!(");
    let used: BTreeSet<&str> = code
        .split(call)
        .skip(1)
        .filter_map(|rest| rest.trim_start().strip_prefix('"')?.split('"').next())
        .collect();
    let locale = ENGLISH.concat();
    let defined: BTreeSet<&str> = locale
        .lines()
        .filter(|line| line.starts_with(|c: char| c.is_ascii_lowercase()))
        .filter_map(|line| Some(line.split_once(" =")?.0))
        .collect();
    assert_eq!(
        used.difference(&defined).collect::<Vec<_>>(),
        [""; 0].iter().collect::<Vec<_>>(),
        "missing"
    );
    let is_part = |id: &&&str| locale.contains(&format!("{{ {id} }}"));
    let unused: Vec<_> = defined.difference(&used).filter(|id| !is_part(id)).collect();
    assert!(unused.is_empty(), "never used: {unused:?}");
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
fn a_language_is_found_by_its_code() {
    assert!(Words::for_language("en_GB").is_some());
    assert!(Words::for_language("xx").is_none());
}
