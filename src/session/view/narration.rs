//! What is heard of a view: whatever it says that the one before did not.

use super::{Arrangement, Block, TileKind, View};
use crate::board::Feedback;
use crate::rules::Square;
use crate::session::Event;
use crate::words::{Message, Words, msg};

/// Remembers what has been told, so that only news is.
#[derive(Default)]
pub struct Narrator {
    told: Vec<String>,
    last_move: Option<(Square, Square)>,
}

/// The difference between two views, in words.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct News {
    /// For reading aloud, to somebody who sees the board.
    pub texts: Vec<String>,
    /// For a screen reader: those, and what the eye would get from the board.
    pub with_board: Vec<String>,
}

impl View {
    /// What is told without being looked for, in the order in which it stands.
    pub fn spoken(&self) -> Vec<Message> {
        // A young child hears one sentence at a time.
        let title = self.title.iter().filter(|_| !self.is_young());
        title.cloned().chain(self.blocks().into_iter().flat_map(spoken)).collect()
    }
}

fn spoken(block: &Block) -> Vec<Message> {
    match block {
        Block::Text(text) if text.is_spoken => vec![text.message.clone()],
        Block::Feedback(feedback)
        | Block::Response { feedback, .. }
        | Block::Notice(feedback, _) => {
            vec![whole(feedback)]
        }
        Block::Speech(it) => vec![it.sentence.clone()],
        Block::Remark(_, remark) => vec![remark.clone()],
        Block::Tiles(TileKind::Answer, tiles) if tiles.len() > 1 => {
            tiles.iter().map(|it| it.title.clone()).collect()
        }
        Block::Buttons(Arrangement::Answers, answers) => (1usize..)
            .zip(answers)
            .map(|(number, it)| msg!("sheet-prompt", number = number, prompt = it.label.clone()))
            .collect(),
        _ => Vec::new(),
    }
}

fn whole(feedback: &Feedback) -> Message {
    Message::paragraphs(feedback.title.iter().chain([&feedback.body]).cloned())
}

impl Narrator {
    /// All that the latest view says.
    pub fn told(&self) -> &[String] {
        &self.told
    }

    /// `events` are those that led from the view before to this one.
    pub fn news(&mut self, view: &View, events: &[Event], words: &Words) -> News {
        // Two drills may have one prompt, and two tries one refusal.
        let has_begun = events.contains(&Event::BoardBegan);
        if has_begun {
            self.told.clear();
        } else if events.iter().any(|event| matches!(event, Event::Judged(_) | Event::Answered)) {
            for block in view.blocks() {
                if let Block::Speech(speech) = block {
                    self.told.retain(|text| *text != words.say(&speech.sentence));
                }
                let is_answered = events.contains(&Event::Answered);
                if let (Block::Response { feedback, .. }, false)
                | (Block::Notice(feedback, _), true) = (block, is_answered)
                {
                    self.told.retain(|text| *text != words.say(&whole(feedback)));
                }
            }
        }
        let mut now: Vec<String> = view.spoken().iter().map(|it| words.say(it)).collect();
        now.retain(|text| !text.trim().is_empty());
        let texts: Vec<String> = now.iter().filter(|it| !self.told.contains(it)).cloned().collect();
        self.told = now;

        let scene = view.board.as_ref().map(|board| &board.scene);
        let last_move = scene.and_then(|scene| scene.last_move);
        let has_moved = std::mem::replace(&mut self.last_move, last_move) != last_move;
        let is_said =
            |(_, to): (Square, Square)| texts.iter().any(|it| it.contains(&to.to_string()));
        let is_news = has_moved && !has_begun && !last_move.is_some_and(is_said);
        let moved = scene.filter(|_| is_news).and_then(|scene| scene.last_move_told());
        let board = scene.filter(|_| has_begun).map(|scene| scene.description());
        let [moved, board] = [moved, board].map(|text| text.map(|text| words.say(&text)));
        News { with_board: moved.into_iter().chain(texts.clone()).chain(board).collect(), texts }
    }
}
