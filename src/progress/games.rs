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
    /// The game as it stood before each takeback.
    pub undone: Vec<Saved>,
}

/// A change to a game, with its entry.
#[derive(Clone, Copy)]
struct Link<'a> {
    entry: &'a Entry,
    after: Option<&'a EntryId>,
    change: &'a Change,
}

/// One way in which a game went on.
struct Branch<'a> {
    tip: &'a Entry,
    saved: Saved,
    undone: Vec<Saved>,
}

/// The latest first, of entries in their order.
pub fn of<'a>(entries: impl Iterator<Item = &'a Entry>) -> Vec<StoredGame> {
    let mut by_game = BTreeMap::<&GameId, Vec<Link>>::new();
    let mut deleted = HashSet::new();
    for entry in entries {
        match (&entry.key, &entry.kind) {
            (Key::Game(id), EntryKind::Played { after, change }) => {
                by_game.entry(id).or_default().push(Link { entry, after: after.as_ref(), change });
            }
            (_, EntryKind::Deleted { latest }) => _ = deleted.insert(latest),
            (_, EntryKind::Restored { latest }) => _ = deleted.remove(latest),
            _ => {}
        }
    }
    let mut games = Vec::new();
    for (id, links) in by_game {
        let links = in_playing_order(links);
        let Some(began) = links.first().map(|first| first.entry.time) else { continue };
        let kept = branches(&links).into_iter().filter(|it| !deleted.contains(&it.tip.id));
        games.extend(kept.map(|Branch { tip, saved, undone }| {
            (
                tip.order(),
                StoredGame { id: id.clone(), began, latest: tip.id.clone(), saved, undone },
            )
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

/// One that another has gone beyond is left out.
fn branches<'a>(links: &[Link<'a>]) -> Vec<Branch<'a>> {
    let index_of: HashMap<&EntryId, usize> = links.iter().map(|it| &it.entry.id).zip(0..).collect();
    // Where the change before is lost or not named, the nearest stands in for it.
    let parent = |index: usize| {
        let named = links[index].after.and_then(|id| index_of.get(id).copied());
        named.filter(|&parent| parent < index).or(index.checked_sub(1))
    };
    let parents: HashSet<usize> = (0..links.len()).filter_map(parent).collect();
    let tips = (0..links.len()).rev().filter(|index| !parents.contains(index));
    let mut branches: Vec<Branch> = Vec::new();
    for tip in tips.take(MOST_BRANCHES) {
        let path: Vec<usize> = std::iter::successors(Some(tip), |&index| parent(index)).collect();
        let mut undone = Vec::new();
        let saved = path.iter().rev().fold(None, |saved: Option<Saved>, &index| {
            let change = links[index].change;
            undone.extend(saved.as_ref().filter(|saved| change.takes_back_from(saved)).cloned());
            change.apply(saved)
        });
        if let Some(saved) = saved.filter(|it| !branches.iter().any(|kept| kept.saved.covers(it))) {
            branches.retain(|kept| !saved.covers(&kept.saved));
            branches.push(Branch { tip: links[tip].entry, saved, undone });
        }
    }
    branches
}
