//! The pages and diplomas that a class takes home.

use super::{pupils, teach, worksheets};
use crate::lesson::Part;
use crate::session::view::{Block, Button, Icon, Picture, Tile, TileKind, View};
use crate::session::{PrintAction, Session};
use crate::words::{Message, msg};
use crate::worksheet::can_print;

pub fn view(session: &Session) -> View {
    let pupils = &session.classroom.profiles;
    if session.classroom.is_locked() {
        return teach::page(msg!("teach-home"), pupils::ask_for_pin(session));
    } else if pupils.is_empty() {
        return teach::page(msg!("teach-home"), super::term::no_pupils());
    }
    let diplomas = |part: &Part| {
        let medal = Picture::Medal { piece: part.icon, is_earned: true };
        Tile::new(medal, part.diploma.clone(), PrintAction::ClassDiplomas(part.number))
            .detail(part.title.clone())
    };
    let print =
        Button::new(msg!("button-home-pages", count = pupils.len()), PrintAction::HomePages);
    let mut body = vec![
        Block::options(worksheets::papers(session)),
        Block::heading(msg!("home-pages").title()),
        Block::body(msg!("home-pages")),
        Block::grid([print.icon(Icon::Save).main()]),
        Block::heading(msg!("home-diplomas").title()),
        Block::body(msg!("home-diplomas")),
        Block::Tiles(TileKind::Part, session.course.path.parts.iter().map(diplomas).collect()),
    ];
    let by_hand =
        Vec::from_iter(pupils.iter().filter(|it| !can_print(it.name())).map(|it| it.shown()));
    body.extend(
        (!by_hand.is_empty())
            .then(|| Block::note(msg!("home-by-hand", names = Message::list(by_hand)))),
    );
    teach::page(msg!("teach-home"), body)
}
