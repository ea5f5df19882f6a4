//! What is heard of the view.

use super::*;
use crate::lesson::Step;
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
    for offer in [None, Some("Would a hint help? It is there whenever you want it.")] {
        let refusal = news(narrator, session, Input::Move(Attempt::new(Square::D2, Square::F4)));
        assert!(refusal.texts[0].contains("only in straight lines"));
        assert_eq!(refusal.texts[1..], *offer.as_slice());
    }
    assert_eq!(news(narrator, session, Menu::Topics).with_board, ["Practise"]);
}

#[test]
fn the_board_answers_where_pieces_are_what_is_on_a_line_and_what_attacks_a_square() {
    let mut session = session();
    act(&mut session, Go::NewGame(games::for_two()));
    ["e4", "d5", "Nc3"]
        .map(str::to_owned)
        .into_iter()
        .for_each(|it| act(&mut session, Action::Line(it)));
    for (line, answer) in [
        ("?N", "White: Knights on g1 and c3.\nBlack: Knights on b8 and g8."),
        ("?b", "White: Pawn on b2.\nBlack: Knight on b8. Pawn on b7."),
        ("? 4", "White: Pawn on e4."),
        ("?6", "There are none."),
        (
            "?D5",
            "d5, black pawn\nThese pieces attack d5.\nWhite: Knight on c3. Pawn on e4.\nBlack: Queen on d8.",
        ),
        ("?h4", "h4, dark square\nNo piece attacks h4."),
    ] {
        act(&mut session, Action::Line(line.to_owned()));
        assert_eq!(notice(&session), answer);
    }
    act(&mut session, ProgramAction::ChooseLanguage(Language::of("es").unwrap()));
    for (line, start) in [("¿R?", "White: King on e1"), ("?ñ♞", "Type ?N")] {
        act(&mut session, Action::Line(line.to_owned()));
        assert!(notice(&session).starts_with(start), "{line}");
    }
}

#[test]
fn touch_users_are_never_told_to_click_or_to_drop_a_file() {
    let mut session = session();
    act(&mut session, Fact::UsesTouch(true));
    for lesson in Course::built_in().lessons() {
        for Step { say, more, hint, .. } in &lesson.steps {
            let mut texts = [say].into_iter().chain(more).chain(hint);
            assert!(texts.all(|it| !session.words().say(it).to_lowercase().contains("click")));
        }
    }
    assert!(session.words().say(&msg!("file-failed", name = "click.pgn")).contains("click.pgn"));
    let offers_dropping = |session: &mut Session| {
        act(session, Menu::Play(0));
        session.view().outline().iter().any(|part| say(&part.name).contains("drop"))
    };
    assert!(!offers_dropping(&mut session));
    act(&mut session, Fact::UsesTouch(false));
    assert!(offers_dropping(&mut session));
    act(&mut session, Fact::TakesDrops(false));
    assert!(!offers_dropping(&mut session));
}

#[test]
fn the_outline_of_every_screen_has_one_title_and_every_button() {
    fn all(parts: &[view::Part]) -> Vec<&view::Role> {
        parts.iter().flat_map(|part| [vec![&part.role], all(&part.children)].concat()).collect()
    }
    let (rng, mut session) = (&mut fastrand::Rng::with_seed(3), session());
    for _ in 0..1500 {
        session.act(monkey::action(rng, &session), session.now());
        (0..20).for_each(|_| _ = session.work());
        let (view, outline) = (session.view(), session.view().outline());
        let roles = all(&outline);
        let count =
            |is_it: fn(&view::Role) -> bool| roles.iter().filter(|role| is_it(role)).count();
        assert_eq!(count(|it| *it == view::Role::Title), 1);
        assert_eq!(
            count(|it| matches!(it, view::Role::Square { .. })),
            64 * view.board.iter().len()
        );
        for button in view.buttons() {
            assert!(
                roles.iter().any(|it| matches!(it, view::Role::Button(it) if **it == *button)),
                "{button:?}"
            );
        }
    }
}
