use std::collections::{BTreeMap, BTreeSet};

use crate::board::Input;
use crate::lesson::{ClassPlan, Course, Runner};
use crate::rules::{Attempt, Square};
use crate::words::tests::{complete_translations, lesson_texts, spanish};
use crate::words::{Message, Words};

/// The English texts of each built-in lesson.
fn authored() -> BTreeSet<(String, String)> {
    let course = Course::built_in();
    let lessons = course.lessons().chain(&course.placement).chain(&course.reference);
    let texts =
        lessons.flat_map(|lesson| Vec::from_iter(lesson.clone().texts().map(|text| text.clone())));
    let key = |message| match message {
        Message::Authored { lesson, text } => Some((lesson, text)),
        _ => None,
    };
    let parts = [&course.path, &course.young_path]
        .into_iter()
        .flat_map(|it| &it.parts)
        .flat_map(|it| [&it.title, &it.diploma, &it.can]);
    let of_path = parts
        .chain(course.stops().flat_map(|it| it.can.iter().chain(&it.tonight).chain([&it.title])))
        .cloned();
    texts
        .chain(of_path)
        .chain(ClassPlan::all().iter().flat_map(ClassPlan::texts).map(|it| it.message()))
        .chain(course.chapters.iter().map(|chapter| chapter.title.clone()))
        .filter_map(key)
        .collect()
}

fn squares_in(text: &str) -> BTreeSet<Square> {
    (0..text.len()).filter_map(|start| text.get(start..start + 2)?.parse().ok()).collect()
}

#[test]
fn every_text_of_the_course_is_translated_and_names_the_same_squares() {
    let (english, mut faults) = (authored(), Vec::new());
    for language in complete_translations() {
        let (code, lessons, words) =
            (language.code(), lesson_texts(language), Words::new(language));
        let mut theirs = BTreeMap::new();
        for (lesson, texts) in lessons {
            theirs.extend(
                texts
                    .into_iter()
                    .map(|(text, translation)| ((lesson.to_owned(), text), translation)),
            );
        }
        for key @ (lesson, text) in &english {
            match theirs.remove(key) {
                None => faults.push(format!("{code}/lessons/{lesson}.ron lacks {text:?}")),
                Some(it) if squares_in(&it) != squares_in(text) => faults
                    .push(format!("{code}/lessons/{lesson}.ron names other squares in {it:?}")),
                Some(it) => {
                    let message = Message::Authored { lesson: lesson.clone(), text: text.clone() };
                    assert_eq!(words.say(&message), it);
                }
            }
        }
        faults.extend(
            theirs
                .keys()
                .map(|(lesson, text)| format!("{code}/lessons/{lesson}.ron is stale at {text:?}")),
        );
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// Words that agree in English by themselves must be made to in Spanish.
#[test]
fn what_the_course_says_in_spanish_agrees_in_gender() {
    let (words, course, rng) = (spanish(), Course::built_in(), &mut fastrand::Rng::with_seed(1));
    let slips = [
        " a el ",
        " de el ",
        " el torre ",
        " el dama ",
        " un torre ",
        " un dama ",
        " al torre ",
        " al dama ",
        " del torre ",
        " del dama ",
        " la rey ",
        " la alfil ",
        " la caballo ",
        " la peón ",
        " torre negro ",
        " torre blanco ",
        " dama negro ",
        " dama blanco ",
        " rey negra ",
        " rey blanca ",
        " alfil negra ",
        " caballo blanca ",
        " peón negra ",
        " the ",
    ];
    let mut sentences = BTreeSet::new();
    for step in course.lessons().flat_map(|lesson| &lesson.steps) {
        let (mut runner, board) = (Runner::new(step.clone()), step.game.position().placement());
        let mut hear = |runner: &mut Runner| {
            let feedback = runner
                .feedback()
                .cloned()
                .into_iter()
                .flat_map(|it| it.title.into_iter().chain([it.body]));
            let captions = runner.take_frames().into_iter().filter_map(|frame| frame.caption);
            sentences.extend(feedback.chain(captions).map(|it| {
                format!(" {} ", words.say(&it).to_lowercase().replace(['.', ',', ':'], " . "))
            }));
        };
        assert!(!words.say(&runner.scene().description()).is_empty());
        for from in rng.choose_multiple(board.occupied(), 8) {
            runner.input(Input::Move(Attempt::new(from, Square::index(rng.usize(..64)))));
            hear(&mut runner);
            runner.input(Input::Choose(rng.usize(..3)));
            hear(&mut runner);
            runner.restart();
        }
        for help in [Runner::hint, Runner::hint, Runner::hint, Runner::show_me] {
            help(&mut runner);
            hear(&mut runner);
        }
    }
    assert!(sentences.len() > 2000, "{}", sentences.len());
    let wrong: Vec<_> =
        sentences.iter().filter(|text| slips.iter().any(|slip| text.contains(slip))).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}
