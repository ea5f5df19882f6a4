//! A tournament in words, and on paper.

use super::Tournament;
use crate::progress::Profile;
use crate::words::{Message, Words, msg};
use crate::worksheet::{Flow, Paper, name_or_line};

impl Tournament {
    /// Who has no game in the latest round, and why.
    pub fn without_a_game(&self) -> Vec<Message> {
        let name = |player| self.name(player).shown();
        let bye = self
            .rounds
            .last()
            .and_then(|it| it.bye)
            .map(|it| msg!("tournament-bye", name = name(it)));
        let idle = self.sitting_out();
        let idle = (!idle.is_empty()).then(|| {
            msg!("tournament-sitting-out", names = Message::list(idle.into_iter().map(name)))
        });
        bye.into_iter().chain(idle).collect()
    }

    /// The latest round, with room to write its results, and the standings.
    pub fn pages(&self, paper: Paper, words: &Words) -> Vec<String> {
        let (mut flow, figures) =
            (Flow::new(paper, words), |it: usize| Message::Written(it.to_string()));
        let name = |name: &Profile| name_or_line(name.shown(), words);
        flow.title(msg!("teach-tournament").title());
        flow.heading(msg!("tournament-round", number = self.rounds.len()));
        let row = |board, white, black, result| {
            [(board, 0.12), (white, 0.36), (black, 0.36), (result, 0.16)]
        };
        flow.row(&row(
            msg!("column-board"),
            msg!("column-white"),
            msg!("column-black"),
            msg!("column-result"),
        ));
        for (board, game) in (1..).zip(self.rounds.last().into_iter().flat_map(|it| &it.games)) {
            let result = Message::Joined(Vec::from_iter(game.result.map(|it| it.name().title())));
            flow.row(&row(
                figures(board),
                name(self.name(game.white)),
                name(self.name(game.black)),
                result,
            ));
        }
        self.without_a_game().into_iter().for_each(|line| flow.row(&[(line, 1.0)]));
        if self.rounds.iter().any(|it| it.has_results()) {
            flow.heading(msg!("tournament-standings"));
            for it in self.standings() {
                flow.row(&[
                    (figures(it.place), 0.12),
                    (name(it.name), 0.72),
                    (Message::Written(it.points()), 0.16),
                ]);
            }
        }
        flow.pages()
    }
}
