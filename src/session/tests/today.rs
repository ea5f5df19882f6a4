use super::path::{go_through, good_move, open_game, play_out, press_main, said};
use super::*;
use crate::cast::Character;
use crate::play::Terms;
use crate::progress::{Key, SkillLevel};
use crate::rules::{Move, Position, read_fen};

const DAY: i64 = 24 * 60 * 60;
/// What a child is taken to need, in seconds.
const PER_STEP: usize = 30;
const PER_MISTAKE: usize = 15;
const PER_MOVE: usize = 8;

fn at_noon() -> Session {
    let mut session = session();
    session.act(ProgramAction::Tick, Timestamp(Timestamp(1_800_000_000).midnight().0 + 12 * 3600));
    session
}

/// Presses Today and then only the main button. Gives the seconds that it would take.
fn one_day(
    session: &mut Session,
    mut is_right: impl FnMut(&Session) -> bool,
    rng: &mut fastrand::Rng,
) -> usize {
    let mut seconds = 0;
    act(session, Go::Today);
    while session.menu() != Some(Menu::Today) {
        match session.screen() {
            Screen::Step(screen) => {
                let is_right = !screen.runner.step().is_exercise() || is_right(session);
                seconds += PER_STEP + usize::from(!is_right) * PER_MISTAKE;
                answer(session, is_right);
                continue;
            }
            Screen::Game(_) => {
                let as_a_learner = |screen: &GameScreen| -> Move {
                    let game = screen.game.game();
                    let mut thought = Character::Frog.think(
                        game,
                        &screen.game.victory(),
                        game.position().legal_moves(),
                        rng,
                    );
                    std::iter::repeat_with(|| thought.work()).flatten().next().unwrap()
                };
                seconds += PER_MOVE * play_out(session, as_a_learner);
            }
            _ => {}
        }
        press_main(session);
    }
    seconds
}

#[test]
fn weeks_of_today_stay_near_ten_minutes_and_mend_a_misconception() {
    let (mut session, mut minutes) = (at_noon(), Vec::new());
    let (mut dice, mut rng) = (fastrand::Rng::with_seed(1), fastrand::Rng::with_seed(2));
    // This learner gets pawn captures wrong until it has been put right six times.
    let (planted, mut corrections, mut was_shaky) = (Skill::PawnCaptures, 0, false);
    for day in 0..56 {
        let is_right = |session: &Session| {
            let is_planted = runner(session).step().skill == Some(planted);
            corrections += usize::from(is_planted);
            if is_planted { corrections > 6 } else { dice.u8(..10) > 0 }
        };
        // No chess on two days of the week.
        if day % 7 < 5 {
            minutes.push(one_day(&mut session, is_right, &mut rng) as f32 / 60.0);
            assert!(said(&session).contains("right first time"), "{}", said(&session));
        }
        was_shaky |= session.level(planted) == SkillLevel::Shaky;
        wait(&mut session, DAY);
    }
    minutes.sort_by(f32::total_cmp);
    println!("{minutes:.1?}");
    assert!((8.0..=12.0).contains(&minutes[minutes.len() / 2]), "{minutes:?}");
    assert!(minutes[minutes.len() * 9 / 10] <= 16.0, "{minutes:?}");
    assert!(was_shaky && session.level(planted) == SkillLevel::Strong);
    assert!(said(&session).contains("40 days of chess in all"));
}

#[test]
fn today_keeps_its_errands_through_the_day_and_has_new_ones_tomorrow() {
    let mut session = at_noon();
    let done = |session: &Session| Vec::from_iter(session.today().errands.iter().map(|it| it.1));
    go_through(&mut session, Go::Today, |_| true);
    assert_eq!(done(&session), [true, false], "nothing has been met that a warm-up could hold");
    press_main(&mut session);
    press_main(&mut session);
    let played = good_move(open_game(&session));
    act(&mut session, Input::Move(played.attempt()));
    act(&mut session, Menu::Course);
    press_main(&mut session);
    assert_eq!(open_game(&session).game.game().plies().len(), 2, "the game is taken up again");
    play_out(&mut session, good_move);
    press_main(&mut session);
    assert!(
        said(&session).contains("You won a game against Chick") && done(&session) == [true, true]
    );

    wait(&mut session, 9 * DAY);
    assert_eq!(done(&session), [false; 3]);
    go_through(&mut session, Go::Today, |it| {
        runner(it).step().skill == Some(Skill::RookMoves) || panic!("not met")
    });
    assert_eq!(done(&session), [true, false, false]);
}

#[test]
fn a_blunder_comes_back_in_the_warm_up_survives_a_reload_and_goes_once_it_is_put_right() {
    let mut session = at_noon();
    go_through(&mut session, Go::Continue, |_| true);
    let start: Position = read_fen("4k3/8/4p3/8/8/8/PP6/3QK3 w - - 0 1").unwrap().0;
    act(&mut session, Go::NewGame(Terms { start, ..Terms::default() }));
    act(&mut session, Action::Line("Qd5".to_owned()));
    act(&mut session, GameAction::Yes);
    wait(&mut session, DAY);

    act(&mut session, Go::Today);
    let route = session.route().unwrap();
    act(&mut session, Menu::Course);
    act(
        &mut session,
        Go::Route(serde_json::from_str(&serde_json::to_string(&route).unwrap()).unwrap()),
    );
    let step = runner(&session).step();
    assert!(matches!(Key::of(step), Key::Move(..)) && *step.game.position() == start);
    answer(&mut session, true);
    assert!(session.journal.log().history().blunders.is_empty());
}
