//! Games, pieced together from their changes.
//!
//! Each change names the one before it. A game that went on differently on two devices is thus a
//! tree, and each of its branches is kept as a game.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};

use super::{Entry, EntryId, EntryKind, GameId, Key, Timestamp};
use crate::play::{Change, Saved};

/// Of one game. A branch takes two devices that play on from one position without meeting.
const MOST_BRANCHES: usize = 100;

/// A game as the log has it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredGame {
    pub id: GameId,
    pub began: Timestamp,
    /// The entry of its latest change, which the next one must name.
    pub latest: EntryId,
    pub saved: Saved,
}

/// A change to a game, with its entry.
#[derive(Clone, Copy)]
struct Link<'a> {
    entry: &'a Entry,
    after: Option<&'a EntryId>,
    change: &'a Change,
}

/// The latest first, of entries in their order.
pub fn of<'a>(entries: impl Iterator<Item = &'a Entry>) -> Vec<StoredGame> {
    let mut by_game = BTreeMap::<&GameId, Vec<Link>>::new();
    for entry in entries {
        if let (Key::Game(id), EntryKind::Played { after, change }) = (&entry.key, &entry.kind) {
            by_game.entry(id).or_default().push(Link { entry, after: after.as_ref(), change });
        }
    }
    let mut games = Vec::new();
    for (id, links) in by_game {
        let links = in_playing_order(links);
        let Some(began) = links.first().map(|first| first.entry.time) else { continue };
        games.extend(branches(&links).into_iter().map(|(tip, saved)| {
            (tip.order(), StoredGame { id: id.clone(), began, latest: tip.id.clone(), saved })
        }));
    }
    games.sort_by_key(|(order, _)| Reverse(*order));
    games.into_iter().map(|(_, game)| game).collect()
}

/// The changes of format 1 name none before them, and come by the clock. Where that was set back in
/// mid-game, the later ones do not fit yet, and wait for the others.
fn in_playing_order(links: Vec<Link>) -> Vec<Link> {
    let (unnamed, named): (Vec<_>, Vec<_>) = links.into_iter().partition(|it| it.after.is_none());
    let mut plies = None;
    let fits = |link: &Link| {
        let after = link.change.plies_after(plies);
        plies = after.or(plies);
        after.is_some()
    };
    let (fitting, waiting): (Vec<_>, Vec<_>) = unnamed.into_iter().partition(fits);
    [fitting, waiting, named].concat()
}

/// Each with its last entry. One that another has gone beyond is left out.
fn branches<'a>(links: &[Link<'a>]) -> Vec<(&'a Entry, Saved)> {
    let index_of: HashMap<&EntryId, usize> = links.iter().map(|it| &it.entry.id).zip(0..).collect();
    // Where the change before is lost or not named, the nearest stands in for it.
    let parent = |index: usize| {
        let named = links[index].after.and_then(|id| index_of.get(id).copied());
        named.filter(|&parent| parent < index).or(index.checked_sub(1))
    };
    let parents: HashSet<usize> = (0..links.len()).filter_map(parent).collect();
    let tips = (0..links.len()).rev().filter(|index| !parents.contains(index));
    let mut branches: Vec<(&Entry, Saved)> = Vec::new();
    for tip in tips.take(MOST_BRANCHES) {
        let path: Vec<usize> = std::iter::successors(Some(tip), |&index| parent(index)).collect();
        let saved = path.iter().rev().fold(None, |saved, &index| links[index].change.apply(saved));
        if let Some(saved) = saved.filter(|it| !branches.iter().any(|(_, kept)| kept.covers(it))) {
            branches.retain(|(_, kept)| !saved.covers(kept));
            branches.push((links[tip].entry, saved));
        }
    }
    branches
}
