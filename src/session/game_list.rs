//! A page of games to choose from.

use std::ops::Range;

use super::Go;
use crate::board::{Mood, Scene};
use crate::lesson::Course;
use crate::pgn::{Fault, Record};
use crate::progress::{EntryId, GameId, Log};
use crate::rules::Color;
use crate::words::{Message, msg};

const PER_PAGE: usize = 12;

/// One page of games, kept or brought.
#[derive(Default)]
pub struct GameList {
    pub games: Vec<Listing>,
    /// What is wrong with this page's games: a refusal where one is missing, or else a warning.
    pub faults: Vec<(Mood, Message)>,
    pub page: usize,
    pub pages: usize,
}

/// What a list shows of one game.
pub struct Listing {
    pub title: Message,
    pub summary: Message,
    pub scene: Scene,
    pub orientation: Color,
    pub is_unfinished: bool,
    pub open: Go,
    pub kept: Option<Kept>,
}

/// What it takes to delete one of the learner's own games.
pub struct Kept {
    pub id: GameId,
    pub latest: EntryId,
    pub is_deleted: bool,
}

impl GameList {
    pub(super) fn of_kept(log: &Log, course: &Course, page: usize) -> Self {
        let all = log.games();
        let (mut list, shown) = Self::page_of(all.len(), page);
        for stored in &all[shown] {
            list.games.extend(stored.saved.restore(course).map(|game| Listing {
                title: game.title(),
                summary: msg!("titled", title = game.summary(), body = stored.began.in_words()),
                scene: Scene::of_game(game.game()),
                orientation: game.terms.learner().unwrap_or(Color::White),
                is_unfinished: game.ending().is_none(),
                open: Go::KeptGame(stored.latest.clone()),
                kept: Some(Kept {
                    id: stored.id.clone(),
                    latest: stored.latest.clone(),
                    is_deleted: false,
                }),
            }));
        }
        list
    }

    pub(super) fn of_brought(all: &[Result<Record, Fault>], page: usize) -> Self {
        let (mut list, shown) = Self::page_of(all.len(), page);
        for index in shown {
            let number = index + 1;
            match &all[index] {
                Err(fault) => list.faults.push((
                    Mood::Refusal,
                    msg!("game-unreadable", number = number, fault = fault.message()),
                )),
                Ok(record) => {
                    let warning = |fault: &Fault| {
                        (
                            Mood::Miss,
                            msg!("game-doubtful", number = number, fault = fault.message()),
                        )
                    };
                    list.faults.extend(record.warnings.iter().map(warning));
                    list.games.push(Listing {
                        title: msg!("titled", title = number, body = record.title()),
                        summary: record.summary(),
                        scene: Scene::of_game(&record.game()),
                        orientation: Color::White,
                        is_unfinished: false,
                        open: Go::BroughtGame(index),
                        kept: None,
                    });
                }
            }
        }
        list
    }

    /// An empty list, and which of so many games belong on it.
    fn page_of(count: usize, page: usize) -> (Self, Range<usize>) {
        let pages = count.div_ceil(PER_PAGE);
        let page = page.min(pages.saturating_sub(1));
        (Self { page, pages, ..Self::default() }, page * PER_PAGE..count.min((page + 1) * PER_PAGE))
    }
}
