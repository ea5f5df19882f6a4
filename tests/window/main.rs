//! The real program in a real window. `.ci/run` lists the packages that these tests need.

mod desktop;

use desktop::{Colour, Desktop};

const LIGHT_SQUARE: Colour = [0xef, 0xe3, 0xc8];
const WHITE_PIECE: Colour = [0xff, 0xfa, 0xf0];
const STAR: Colour = [0xf7, 0xc1, 0x37];
const REFUSAL_CARD: Colour = [0xfd, 0xee, 0xe3];
const MAIN_BUTTON: Colour = [0x1f, 0x6b, 0x53];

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
    let first_run = desktop.launch();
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

    let _second_run = desktop.launch();
    let [(x, y), _] = desktop.wait_for("the Continue button", |screen| screen.patch(MAIN_BUTTON));
    desktop.click((x + 60, y + 20));
    sees("the second step's rook", "b3", WHITE_PIECE);
    sees("the second step's star", "f7", STAR);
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
