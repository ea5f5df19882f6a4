//! A class list as it would be read.

use super::teach;
use crate::board::Mood;
use crate::class::{ClassList, Reading};
use crate::rules::excerpt;
use crate::session::view::{Block, Button, Icon, Picture, Tile, TileKind, View};
use crate::session::{ListAction, PupilAction, Session};
use crate::words::{Message, msg};

pub fn view(session: &Session, list: &ClassList) -> View {
    let known = Vec::from_iter(session.classroom.portraits.iter().map(|it| it.profile.clone()));
    let count = list.newcomers(&known).len();
    let add =
        Button::new(msg!("button-add-pupils", count = count), PupilAction::List(ListAction::Add));
    let cancel = Button::new(msg!("button-back"), PupilAction::StopManaging).icon(Icon::Left);
    let mut body = vec![Block::grid([add.main().enabled(count > 0), cancel])];
    let names = list.column_names();
    if names.len() > 1 {
        let column = |(index, name): (usize, &String)| {
            let button = Button::new(
                Message::Written(excerpt(name)),
                PupilAction::List(ListAction::ToggleColumn(index)),
            );
            (!name.is_empty()).then(|| button.chosen(list.columns.contains(&index)))
        };
        let swap =
            Button::new(msg!("button-swap-columns"), PupilAction::List(ListAction::SwapColumns));
        let swap = swap.icon(Icon::Flip).enabled(list.columns.len() > 1);
        body.extend([
            Block::heading(msg!("list-columns")),
            Block::options(names.iter().enumerate().filter_map(column).chain([swap])),
        ]);
    }
    let tile = |(row, reading)| {
        let (icon, mood, name, remark) = match reading {
            Reading::New(name) => (Icon::Tick, Mood::Neutral, name.shown(), None),
            Reading::Namesake(name) => {
                (Icon::Tick, Mood::Miss, name.shown(), Some(msg!("list-namesake")))
            }
            Reading::Known(name) => {
                (Icon::Person, Mood::Miss, name.shown(), Some(msg!("list-known")))
            }
            Reading::LeftOut(name) => {
                (Icon::Cross, Mood::Miss, name.shown(), Some(msg!("list-left-out")))
            }
            Reading::NoName(text) => (
                Icon::Alert,
                Mood::Refusal,
                Message::Written(excerpt(&text)),
                Some(msg!("list-no-name")),
            ),
        };
        let rest = Some(list.rest_of(row)).filter(|it| !it.is_empty()).map(Message::Written);
        let details = vec![Message::Joined(remark.into_iter().chain(rest).collect())];
        Tile {
            mood,
            details,
            ..Tile::new(Picture::Icon(icon), name, PupilAction::List(ListAction::Overrule(row)))
        }
    };
    body.push(Block::Tiles(
        TileKind::Topic,
        list.readings(&known).into_iter().enumerate().map(tile).collect(),
    ));
    teach::page(msg!("list-preview"), body).in_part("list")
}
