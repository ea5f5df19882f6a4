//! Files that the user takes away: games and lessons.

use std::path::Path;

use super::{Done, Download, EditAction, Effect, Exercise, Field, Screen, Session};
use crate::board::Feedback;
use crate::lesson::draft::StepDraft;
use crate::play::{Declaration, Ending, Match};
use crate::progress::{StoredGame, Timestamp};
use crate::rules::Color;
use crate::words::{Message, msg};
use crate::{files, pgn};

/// In PGN, before its level.
pub const COMPUTER_NAME: &str = "Chess Tutor level";

impl Session {
    /// Files that belong together, each with its ending.
    pub(super) fn download(&mut self, name: &str, files: Vec<(&'static str, Vec<u8>)>) {
        self.effects.push(Effect::Save(Download::new(name, files)));
    }

    pub(super) fn save_games(&mut self, pgn: String) {
        self.download("games", vec![("pgn", pgn.into())]);
    }

    /// Of the game that is being played, or gone over.
    pub(super) fn pgn_of_open_game(&self) -> Result<String, Message> {
        let export = |screen: &Screen| {
            let Screen::Game(open) = screen else { return None };
            self.pgn(&open.game, open.record.began)
        };
        self.stack.screens().find_map(export).ok_or_else(|| msg!("no-games-to-save"))
    }

    /// The oldest first.
    pub(super) fn pgn_of_all_games(&self) -> Result<String, Message> {
        let export = |it: &StoredGame| self.pgn(&it.saved.restore(&self.course)?, it.began);
        let pgn: String = self.journal.log().games().iter().rev().filter_map(export).collect();
        if pgn.is_empty() { Err(msg!("no-games-to-save")) } else { Ok(pgn) }
    }

    pub(super) fn save_lesson(&mut self, path: &Path) -> Done {
        let bytes = files::read(path).map_err(files::unreadable)?;
        self.download(files::name_of(path).trim_end_matches(".ron"), vec![("ron", bytes)]);
        Ok(())
    }

    /// With the title of the lesson that it is for.
    pub(super) fn exercise_in_the_editor(&self) -> Option<(String, StepDraft)> {
        let Some(Exercise(Some((objective, _)))) = self.editor.exercise else { return None };
        let typed_or = |field, usual| match self.typed(field).trim() {
            "" => self.words().say(&usual),
            typed => typed.to_owned(),
        };
        let step = self.editor.draft(&typed_or(Field::ExercisePrompt, objective.prompt()))?;
        Some((typed_or(Field::ExerciseLesson, msg!("editor-usual-lesson")), step))
    }

    pub(super) fn save_exercise(&mut self) -> Done {
        let Some((lesson, step)) = self.exercise_in_the_editor() else { return Ok(()) };
        if self.own.is_correcting {
            return self.correct_step(step);
        }
        let (_, index) = self.library.lock().add_step(&lesson, step)?;
        self.reload_library();
        self.edit(EditAction::Set(self.editor.setup()));
        self.news =
            Some(Feedback::success(msg!("editor-saved", title = lesson, number = index + 1)));
        Ok(())
    }

    /// Tags are for other programs, so they are in English. A mini-game with rules of its own has no PGN.
    fn pgn(&self, game: &Match, began: Timestamp) -> Option<String> {
        let players = game.terms.players;
        let name = |color| match players.computer_as(color) {
            Some(level) => format!("{COMPUTER_NAME} {}", u8::from(level)),
            None if let Some(other) =
                game.terms.classmate.as_ref().filter(|it| it.color == color) =>
            {
                other.name.clone()
            }
            None if game.terms.learner().is_none() => "?".to_owned(),
            None => self.journal.profile().name().to_owned(),
        };
        let clock = game.terms.clock.map_or("-".to_owned(), |control| {
            format!("{}+{}", control.at_start().as_secs(), control.increment)
        });
        let termination = match game.ending() {
            Some(Ending::Declared(Declaration::OutOfTime(_))) => "time forfeit",
            Some(_) => "normal",
            None => "unterminated",
        };
        let tags = [
            ("Event", "Chess Tutor game".to_owned()),
            ("Date", began.date().strftime("%Y.%m.%d").to_string()),
            ("Round", "-".to_owned()),
            ("White", name(Color::White)),
            ("Black", name(Color::Black)),
            ("Termination", termination.to_owned()),
            ("TimeControl", clock),
        ];
        game.is_chess().then(|| pgn::write(&tags, game.game(), game.conclusion()))
    }
}
