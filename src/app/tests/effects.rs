//! Each effect is done, and answered.

use std::fs;

use bevy::window::{WindowCloseRequested, WindowMode};

use super::*;
use crate::session::{FileAction, PupilAction};

impl Learner {
    fn hears(&self, text: &str) -> bool {
        self.view().spoken().iter().any(|message| say(message).contains(text))
    }
}

#[test]
fn a_position_is_copied_from_the_editor_and_pasted_to_play() {
    let mut learner = Learner::new();
    learner.send(FileAction::Copy("7k/8/8/8/8/8/8/KR6 w".to_owned()));
    assert!(learner.hears(&say(&msg!("copied"))));
    learner.resize((1280.0, 1000.0));
    learner.send(Menu::Play(0));
    learner.press(msg!("button-paste"), FileAction::Paste);
    learner.wait();
    assert_eq!(learner.page(), "Setup");
}

#[test]
fn a_download_never_replaces_a_file_and_is_not_called_saved_if_it_failed() {
    let mut learner = Learner::new();
    (0..2).for_each(|_| learner.send(PupilAction::Export));
    assert!(learner.hears("learner-1-2.jsonl"));
    assert_eq!(fs::read_dir(learner.downloads()).unwrap().count(), 2);
    fs::remove_dir_all(learner.downloads()).unwrap();
    learner.send(PupilAction::Export);
    assert!(learner.hears(&say(&msg!("errand-failed"))));
}

#[test]
fn a_file_is_picked_imported_and_presented_on_the_whole_screen() {
    let mut learner = Learner::new();
    let (file, window) = (learner.downloads().join("game.pgn"), learner.window());
    fs::write(&file, "1. f3 e5 2. g4 Qh4# 0-1").unwrap();
    learner.send(Menu::Slides);
    learner.send(FileAction::Pick);
    learner.press(words::Message::Written("game.pgn".to_owned()), FileAction::Read(file));
    while learner.page() == "Slides" {
        learner.app.update();
    }
    let mode = |learner: &Learner| learner.app.world().get::<Window>(window).unwrap().mode;
    assert!(learner.page() == "Presentation" && mode(&learner) != WindowMode::Windowed);
    learner.key(egui::Key::Q);
    assert!(learner.page() == "Slides" && mode(&learner) == WindowMode::Windowed);
}

#[test]
fn closing_the_window_ends_the_program_unless_progress_would_be_lost() {
    let mut learner = Learner::new();
    let (profiles, window) = (learner.folder.path().join("profiles"), learner.window());
    fs::remove_dir_all(&profiles).unwrap();
    fs::write(&profiles, "a file where the folder should be").unwrap();
    learner.drag(Square::D2, Square::D6);
    let mut close = || {
        learner.app.world_mut().write_message(WindowCloseRequested { window });
        learner.app.update();
        learner.app.should_exit().is_some()
    };
    assert!(!close());
    fs::remove_file(profiles).unwrap();
    assert!(close());
}
