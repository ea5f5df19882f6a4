//! Kept games as PGN.

use super::Session;
use crate::pgn;
use crate::play::{Declaration, Ending, Players};
use crate::progress::StoredGame;
use crate::rules::Color;

impl Session {
    /// One kept game, or else all of them, the oldest first. Mini-games with rules of their own have no PGN.
    pub fn pgn(&self, id: Option<&str>) -> String {
        let games = self.journal.log().games().into_iter().rev();
        games
            .filter(|game| id.is_none_or(|id| game.id == id))
            .filter_map(|game| self.export(game))
            .collect()
    }

    /// Tags are for other programs, so they are in English.
    fn export(&self, stored: &StoredGame) -> Option<String> {
        let game = stored.saved.restore(&self.course).filter(|game| game.is_chess())?;
        let players = game.terms.players;
        let name = |color| match players.computer_as(color) {
            Some(level) => format!("Chess Tutor level {}", u8::from(level)),
            None if players == Players::TwoPeople => "?".to_owned(),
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
            ("Date", stored.began.date().strftime("%Y.%m.%d").to_string()),
            ("Round", "-".to_owned()),
            ("White", name(Color::White)),
            ("Black", name(Color::Black)),
            ("Termination", termination.to_owned()),
            ("TimeControl", clock),
        ];
        Some(pgn::write(&tags, game.game(), game.conclusion()))
    }
}
