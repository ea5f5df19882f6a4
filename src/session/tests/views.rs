//! What is heard of the view.

use super::*;
use crate::rules::Attempt;
use view::{Narrator, News};

fn news(narrator: &mut Narrator, session: &mut Session, action: impl Into<Action>) -> News {
    let events = session.act_and_work(action, session.now());
    narrator.news(&session.view(), &events, session.words())
}

#[test]
fn only_what_is_new_is_told_and_a_second_refusal_is_new() {
    let (narrator, session) = (&mut Narrator::default(), &mut session());
    let opening = news(narrator, session, Go::Continue);
    assert_eq!(opening.texts[0], "Move the piece to the star.");
    assert!(opening.with_board.last().unwrap().contains("Rook on d2"));
    assert_eq!(news(narrator, session, BoardAction::Flip), News::default());
    for _ in 0..2 {
        let refusal = news(narrator, session, Input::Move(Attempt::new(Square::D2, Square::F4)));
        assert!(matches!(&refusal.texts[..], [text] if text.contains("only in straight lines")));
    }
    assert_eq!(news(narrator, session, Menu::Topics).with_board, ["Practise"]);
}
