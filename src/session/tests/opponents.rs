use strum::VariantArray;

use super::path::{go_through, good_move, open_game, play_out, press_main, said};
use super::*;
use crate::cast::Character;
use crate::play::{Odds, Terms};
use crate::progress::SkillLevel;
use crate::rules::{Color, MoveKind, Ply, Role, Wing, read_fen};
use crate::search::Chance;

fn resign(session: &mut Session) {
    act(session, Action::Line("e4".to_owned()));
    act(session, GameAction::Resign);
    act(session, GameAction::Yes);
}

fn test_for(session: &mut Session, chance: Chance) {
    session.prepare_chance(vec![chance], None);
    act(session, ProgramAction::Tick);
}

#[test]
fn one_press_starts_a_game_and_a_win_suggests_the_next_opponent_for_good() {
    let mut session = session();
    act(&mut session, Menu::Play(0));
    press(&mut session, "Chick");
    play_out(&mut session, good_move);
    assert!(said(&session).contains("Well played") && said(&session).contains("Play Rabbit"));
    act(&mut session, Menu::Play(0));
    press(&mut session, "Delete");
    press_main(&mut session);
    assert_eq!(open_game(&session).game.terms.players.opponent(), Some(Character::Rabbit));
    assert_eq!(session.journey().results.wins_against(Character::Chick), 1);
}

#[test]
fn an_opponent_that_keeps_winning_offers_odds_and_a_weaker_one_is_suggested() {
    let mut session = session();
    act(&mut session, Go::NewGame(Terms::default().against(Character::Frog)));
    resign(&mut session);
    assert!(!said(&session).contains("without my queen"));
    press(&mut session, "Play again");
    resign(&mut session);
    press(&mut session, "Yes, no queen for you");
    let terms = &open_game(&session).game.terms;
    assert!(
        terms.odds() == Some(Odds::Queen)
            && terms.start.placement().pieces(Color::Black, Role::Queen).is_empty()
    );
    resign(&mut session);
    assert!(said(&session).contains("my rooks") && said(&session).contains("Play Rabbit"));
}

#[test]
fn an_early_opponent_captures_en_passant_only_once_it_has_been_taught() {
    let start = read_fen("4k3/8/8/8/3p4/8/4P3/K7 w - - 0 1").unwrap().0;
    let captures = |session: &mut Session| {
        let is_taken = |_: &usize| {
            let coaching = crate::play::Coaching::Off;
            act(
                session,
                Go::NewGame(Terms { start, coaching, ..Terms::default().against(Character::Frog) }),
            );
            act(session, Action::Line("e4".to_owned()));
            open_game(session).game.game().plies()[1].played.kind == MoveKind::EnPassant
        };
        (0..10).filter(is_taken).count()
    };
    let mut session = session();
    assert_eq!(captures(&mut session), 0);
    let start = read_fen("4k3/8/8/3pP3/8/8/8/K7 w - d6 0 1").unwrap().0;
    act(
        &mut session,
        Go::NewGame(Terms { start, coaching: crate::play::Coaching::Off, ..Terms::default() }),
    );
    act(&mut session, Action::Line("exd6".to_owned()));
    assert!(
        said(&session).contains(&say(&Skill::EnPassant.rule())),
        "the learner's own is explained"
    );
    go_through(&mut session, Go::Lesson("en-passant".to_owned()), |_| true);
    assert!(captures(&mut session) > 0);
}

#[test]
fn a_mini_game_shows_its_goal_has_no_notation_or_draws_and_keeps_its_best_medal() {
    let mut session = session();
    for game in session.course.mini_games() {
        let scene = game.how_to_win(game.side);
        assert!(!scene.stars.is_empty() || !scene.marks.is_empty(), "{}", game.id);
    }
    act(&mut session, Go::Stop("path-rook-game".to_owned()));
    press_main(&mut session);
    assert!(session.view().moves.is_none() && !said(&session).contains("Draw"));
    play_out(&mut session, good_move);
    press(&mut session, "Play again");
    let played = good_move(open_game(&session));
    act(&mut session, Input::Move(played.attempt()));
    act(&mut session, GameAction::Resign);
    act(&mut session, GameAction::Yes);
    act(&mut session, Menu::Play(0));
    assert!(said(&session).contains(&say(&msg!("terminal-stars", stars = 3usize))));
    assert!(!said(&session).contains("Queen"), "the queen has not been taught");
}

#[test]
fn the_opponent_steers_into_each_chance_and_noticing_it_counts() {
    for &chance in Chance::VARIANTS {
        let (mut session, mut came_up) = (session(), 0);
        for _ in 0..10 {
            test_for(&mut session, chance);
            play_out(&mut session, good_move);
            came_up += usize::from(open_game(&session).game.chance().is_some());
        }
        println!("{chance:?}: {came_up}");
        let mastery = session.journal.log().skills().get(chance.skill());
        assert!(
            came_up >= 7 && (mastery.rights, mastery.wrongs) == (came_up, 0),
            "{chance:?}: {came_up} {mastery:?}"
        );
    }
}

#[test]
fn a_chance_that_slips_by_is_shown_and_comes_back_in_the_review() {
    for chance in [Chance::EnPassant, Chance::Mate, Chance::NoCastling] {
        let mut session = session();
        while session.level(chance.skill()) != SkillLevel::Shaky {
            test_for(&mut session, chance);
            if chance == Chance::NoCastling {
                let turn = open_game(&session).game.game().position().turn();
                let game = open_game(&session).game.game().clone();
                let refused = Wing::ALL
                    .map(|it| it.castling(turn).attempt())
                    .into_iter()
                    .filter(|&it| crate::rules::judge(&game, it).is_err());
                refused.for_each(|attempt| act(&mut session, Input::Move(attempt)));
                break;
            }
            play_out(&mut session, |screen| {
                let before = *screen.game.game().position();
                let mut moves = before.legal_moves().into_iter();
                let misses = moves.find(|&played| !chance.is_taken(Ply { before, played }));
                misses
                    .filter(|_| screen.game.chance().is_some())
                    .unwrap_or_else(|| good_move(screen))
            });
        }
        let route = session.route().unwrap();
        act(&mut session, Menu::Course);
        act(&mut session, Go::Route(route));
        assert!(
            said(&session).contains("slipped by") && session.review().contains(&chance.skill()),
            "{chance:?}"
        );
    }
}
