//! A page for one child to take home.

use super::text::{Style, name_or_line};
use super::{Flow, Paper, exercise};
use crate::lesson::{Solution, Step};
use crate::words::{Message, Words, msg};

const BOARD: f32 = 200.0;

/// What a child can do, in plain words. It knows of no other child.
pub struct HomePage {
    pub name: Message,
    pub date: Message,
    /// Each completes "Ann can ...". The latest is last.
    pub can: Vec<Message>,
    /// It completes "Ann is learning to ...".
    pub learning: Option<Message>,
    pub diploma: Option<Message>,
    pub game: Option<Message>,
    pub puzzle: Option<Step>,
}

impl HomePage {
    pub fn pages(&self, paper: Paper, words: &Words) -> Vec<String> {
        let mut flow = Flow::new(paper, words);
        let name = name_or_line(self.name.clone(), words);
        flow.title(msg!("home-page-title", name = name.clone()));
        flow.text(self.date.clone(), Style::SCRIPT);
        flow.heading(msg!("home-page-progress"));
        let news = match (self.can.last().cloned(), self.learning.clone()) {
            (Some(can), Some(next)) => {
                Some(msg!("home-page-both", name = name, can = can, next = next))
            }
            (Some(can), None) => Some(msg!("home-page-can", name = name, can = can)),
            (None, next) => next.map(|next| msg!("home-page-learning", name = name, next = next)),
        };
        let diploma = self.diploma.clone().map(|it| msg!("home-page-diploma", diploma = it));
        news.into_iter().chain(diploma).for_each(|it| flow.text(it, Style::READING));
        if let [earlier @ .., _] = &self.can[..]
            && !earlier.is_empty()
        {
            flow.heading(msg!("home-page-earlier"));
            let line = |can: &Message| msg!("feat-line", feat = can.clone());
            flow.text(Message::paragraphs(earlier.iter().map(line)), Style::READING);
        }
        if let Some(game) = &self.game {
            flow.heading(msg!("home-page-play").title());
            [game.clone(), msg!("home-page-play")]
                .into_iter()
                .for_each(|it| flow.text(it, Style::READING));
        }
        if let Some(step) = &self.puzzle {
            let solution = Solution::of(step);
            flow.heading(msg!("home-page-puzzle"));
            let prompt = [step.say.clone()].into_iter().chain(step.more.clone());
            let prompt = prompt.chain([msg!("to-move", color = step.game.position().turn())]);
            flow.figure(
                exercise::board(step, None, BOARD),
                BOARD,
                prompt.map(|it| (it, Style::READING)).collect(),
            );
            flow.skip_to_foot(BOARD / 2.5);
            let answer = vec![(exercise::answer(step, &solution), Style::SMALL)];
            flow.figure(exercise::board(step, Some(&solution), BOARD / 2.5), BOARD / 2.5, answer);
        }
        flow.pages()
    }
}
