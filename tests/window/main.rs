//! The real program in a real window. `.ci/run` lists the packages that these tests need.

mod desktop;

use std::net::TcpStream;

use desktop::{Colour, Desktop};

const LIGHT_SQUARE: Colour = [0xef, 0xe3, 0xc8];
const WHITE_PIECE: Colour = [0xff, 0xfa, 0xf0];
const STAR: Colour = [0xf7, 0xc1, 0x37];
const REFUSAL_CARD: Colour = [0xfd, 0xee, 0xe3];
const PLAIN_BUTTON: Colour = [0xff; 3];
const MAIN_BUTTON: Colour = [0x1f, 0x6b, 0x53];

/// Where the first screen has its answers.
const CHILD: (usize, usize) = (380, 480);
const READER: (usize, usize) = (640, 480);
const TEACHER: (usize, usize) = (900, 480);

fn introduce(desktop: &Desktop, who: (usize, usize)) {
    desktop
        .wait_for("the first screen", |screen| screen.is((280, 380), PLAIN_BUTTON).then_some(()));
    desktop.click(who);
}

fn sees_the_teach_page(desktop: &Desktop) {
    desktop.wait_for("the next class", |screen| screen.is((80, 272), MAIN_BUTTON).then_some(()));
}

/// Waits for a board seen from White's side, and gives the centre of a square by its name.
fn board(desktop: &Desktop) -> impl Fn(&str) -> (usize, usize) + use<> {
    let [a8, h1] = desktop.wait_for("a board", |screen| screen.patch(LIGHT_SQUARE));
    let size = (h1.0 + 1 - a8.0) / 8;
    move |name| {
        let (file, row) = (name.as_bytes()[0] - b'a', b'8' - name.as_bytes()[1]);
        (a8.0 + usize::from(file) * size + size / 2, a8.1 + usize::from(row) * size + size / 2)
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool, ImageMagick and a graphics driver"]
fn a_learner_is_refused_solves_a_step_and_finds_it_saved() {
    let desktop = Desktop::new();
    let first_run = desktop.launch(&[]);
    introduce(&desktop, READER);
    let square = board(&desktop);
    let sees = |what, name, colour| {
        desktop.wait_for(what, |screen| screen.is(square(name), colour).then_some(()))
    };
    sees("the rook", "d2", WHITE_PIECE);

    desktop.drag(square("d2"), square("f4"));
    desktop.wait_for("the refusal", |screen| screen.patch(REFUSAL_CARD));
    sees("the rook back where it was", "d2", WHITE_PIECE);
    assert!(desktop.saved_progress().contains(r#""reason":"wrong_shape","tried":"d2f4""#));

    desktop.drag(square("d2"), square("d6"));
    desktop.wait_for("the Next button", |screen| screen.patch(MAIN_BUTTON));
    sees("the rook on the star's square", "d6", WHITE_PIECE);
    drop(first_run);
    desktop.wait_for("an empty screen", |screen| screen.is((5, 5), [0; 3]).then_some(()));

    let _second_run = desktop.launch(&[]);
    let [(x, y), _] = desktop.wait_for("the button of Today", |screen| screen.patch(MAIN_BUTTON));
    desktop.click((x + 60, y + 20));
    sees("the second step's rook", "b3", WHITE_PIECE);
    sees("the second step's star", "f7", STAR);
}

#[test]
#[ignore = "needs Xvfb, xdotool, ImageMagick and a graphics driver"]
fn a_young_child_follows_the_green_buttons_and_collects_a_star() {
    let desktop = Desktop::new();
    let _running = desktop.launch(&[]);
    introduce(&desktop, CHILD);
    desktop.wait_for("the play button", |screen| screen.is((520, 50), MAIN_BUTTON).then_some(()));
    desktop.click((520, 50));
    let square = board(&desktop);
    desktop.drag(square("d2"), square("d6"));
    desktop.wait_for("the star saved", |_| {
        desktop.saved_progress().contains(r#""stars":"three""#).then_some(())
    });
    assert!(desktop.saved_progress().contains(r#""audience":"young""#));
}

#[test]
#[ignore = "needs Xvfb, xdotool, ImageMagick and a graphics driver"]
fn a_lesson_is_finished_by_keys_alone() {
    let desktop = Desktop::new();
    let _running = desktop.launch(&["open", "welcome"]);
    desktop.wait_for("a board", |screen| screen.patch(LIGHT_SQUARE));
    let solve = |step: &str, keys: &str| {
        desktop.keys(keys);
        let is_it = |line: &str| {
            line.contains(&format!("welcome/{step}"))
                && (line.contains("solved") || line.contains("read"))
        };
        desktop.wait_for(step, |_| desktop.saved_progress().lines().any(is_it).then_some(()));
    };
    solve("first-move", "Tab Return Up Up Up Up Return");
    solve("two-stars", "Return b 3 f 3 Return R f 7 Return");
    solve("two-players", "Return Return");
    solve("blacks-pieces", "Up Up Up Up Up Up space");
    solve("no-luck", "Return 2");
    solve("same-rules", "Return Return");
}

#[test]
#[ignore = "needs Xvfb, xdotool, ImageMagick and a graphics driver"]
fn a_lesson_is_presented_by_keys_alone() {
    let desktop = Desktop::new();
    let _running = desktop.launch(&["present", "welcome"]);
    let square = board(&desktop);
    let after = |keys, what, name, colour| {
        desktop.keys(keys);
        desktop.wait_for(what, |screen| screen.is(square(name), colour).then_some(()))
    };
    after("Home", "the star, with the answer hidden", "d6", STAR);
    after("space", "the answer played", "d6", WHITE_PIECE);
    after("b", "a blank screen", "d6", [0; 3]);
    after("b Next", "the second step", "b3", WHITE_PIECE);
    after("Left", "the first step again", "d2", WHITE_PIECE);
    assert_eq!(desktop.saved_progress(), "");
}

#[test]
#[ignore = "needs Xvfb, xdotool, ImageMagick and a graphics driver"]
fn a_teacher_builds_an_exercise_in_the_editor() {
    let [teach, editor, clear, copy_fen, make, mate_in_one] =
        [(645, 30), (1040, 650), (810, 252), (780, 385), (1150, 751), (830, 150)];
    let [white_king, white_rook, black_king] = [(785, 115), (930, 115), (785, 185)];
    let desktop = Desktop::new();
    let _running = desktop.launch(&["open", "welcome"]);
    let square = board(&desktop);
    let sees = |what, name, colour| {
        desktop.wait_for(what, |screen| screen.is(square(name), colour).then_some(()))
    };
    desktop.click(teach);
    sees_the_teach_page(&desktop);
    desktop.click(editor);
    sees("the starting position", "a1", WHITE_PIECE);
    // On a busy machine, a click that does not wait for the one before lands on the old screen.
    let covers =
        |what, at, colour| desktop.wait_for(what, |screen| (!screen.is(at, colour)).then_some(()));
    desktop.click(clear);
    covers("an empty board", square("a1"), WHITE_PIECE);
    for (king, name) in [(black_king, "g8"), (white_king, "g6")] {
        desktop.drag(king, square(name));
        covers("a king", square(name), LIGHT_SQUARE);
    }
    desktop.drag(white_rook, square("b2"));
    sees("the rook", "b2", WHITE_PIECE);
    desktop.click(make);
    covers("the goals", copy_fen, PLAIN_BUTTON);
    desktop.click(mate_in_one);
    let [(x, y), _] = desktop.wait_for("the Save button", |screen| screen.patch(MAIN_BUTTON));
    desktop.click((x + 60, y + 20));
    let file = desktop.data().join("lessons/my-exercises.ron");
    desktop.wait_for("the lesson saved", |_| file.exists().then_some(()));
    let listing = desktop.tutor().args(["lessons", "--json"]).arg(file).output().unwrap().stdout;
    assert!(String::from_utf8(listing).unwrap().contains(r#""answers":["b2b8"]"#));
}

#[test]
#[ignore = "needs Xvfb, xdotool, ImageMagick and a graphics driver"]
fn one_press_starts_a_class_and_it_goes_on_by_itself_after_a_kill() {
    let desktop = Desktop::new();
    let first_run = desktop.launch(&[]);
    introduce(&desktop, TEACHER);
    sees_the_teach_page(&desktop);
    let record = desktop.data().join("class/class.json");
    assert!(!record.exists());
    desktop.click((250, 390));
    let class = desktop.wait_for("the class saved", |_| std::fs::read_to_string(&record).ok());
    let port = serde_json::from_str::<serde_json::Value>(&class).unwrap()["port"].as_u64().unwrap();
    let is_listening = || TcpStream::connect(("127.0.0.1", port as u16)).is_ok();
    desktop.wait_for("the class on", |_| is_listening().then_some(()));
    drop(first_run);
    assert!(!is_listening());
    let _second_run = desktop.launch(&[]);
    desktop.wait_for("the class on again", |_| is_listening().then_some(()));
}

#[test]
#[ignore = "needs Xvfb, xdotool, ImageMagick and a graphics driver"]
fn the_next_class_is_given_to_its_last_slide_and_ticked_off() {
    let desktop = Desktop::new();
    let _running = desktop.launch(&[]);
    introduce(&desktop, TEACHER);
    sees_the_teach_page(&desktop);
    desktop.click((635, 272));
    desktop.wait_for("a slide", |screen| screen.is((1260, 770), MAIN_BUTTON).then_some(()));
    desktop.keys("End");
    let is_in_the_panel = |[(x, y), _]: &[(usize, usize); 2]| *x > 700 && *y < 700;
    let [(x, y), _] =
        desktop.wait_for("its last button", |it| it.patch(MAIN_BUTTON).filter(is_in_the_panel));
    desktop.click((x + 60, y + 20));
    let folder = desktop.data().join("teacher/profiles");
    let is_ticked = |file: std::fs::DirEntry| {
        std::fs::read_to_string(file.path()).is_ok_and(|it| it.contains("class:class-rook-bishop"))
    };
    desktop.wait_for("the tick", |_| {
        std::fs::read_dir(&folder).ok()?.flatten().any(is_ticked).then_some(())
    });
}

#[test]
#[ignore = "needs Xvfb"]
fn without_a_graphics_driver_it_says_why_and_teaches_in_the_terminal() {
    let desktop = Desktop::new();
    // No Linux machine has Metal.
    let output = desktop.tutor().env("WGPU_BACKEND", "metal").output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(
        output.status.success() && err.contains("no graphics driver") && !err.contains("panic"),
        "{err}"
    );
    assert!(out.contains("Move the piece to the star."), "{out}");
}
