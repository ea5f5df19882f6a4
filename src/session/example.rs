use crate::board::Input;
use crate::lesson::Course;
use crate::progress::{Profile, Timestamp};
use crate::rules::{Attempt, Square};
use crate::session::view::Word;
use crate::session::{Go, Journal, Session};

#[test]
fn a_front_end_paints_the_view_and_sends_back_its_actions() {
    let mut session = Session::new(Course::built_in(), Journal::of(Profile::default(), None));
    let hears = |session: &Session, text| {
        session.view().spoken().iter().any(|it| session.words().say(it).contains(text))
    };

    session.act(Go::Continue, Timestamp::now());
    assert!(hears(&session, "Move the piece to the star."));

    session.act(Input::Move(Attempt::new(Square::D2, Square::F4)), Timestamp::now());
    assert!(hears(&session, "The rook on d2 moves only in straight lines"));

    // A painter does not know what a button does. It sends the action that the button holds.
    let skip = session.view().action_for(Word::Next).unwrap().clone();
    session.act(skip, Timestamp::now());
    assert!(hears(&session, "Collect both stars"));
}
