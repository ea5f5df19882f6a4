use std::fs;

use super::*;
use crate::class::{Backup, Score, TournamentFile};

fn at_the_desk(folder: &Path) -> Session {
    let mut session = teacher_of(folder, &["Ann", "Ben", "Cai", "Dev"]);
    act(&mut session, Menu::Tournament);
    session
}

fn results(session: &Session) -> Vec<Vec<Option<Score>>> {
    let rounds = session.club.tournament.iter().flat_map(|it| &it.rounds);
    rounds.map(|round| round.games.iter().map(|it| it.result).collect()).collect()
}

#[test]
fn results_take_one_press_are_corrected_and_survive_a_restart_and_a_backup() {
    let (folder, elsewhere) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let mut session = at_the_desk(folder.path());
    press(&mut session, "Dev");
    (0..2).for_each(|_| act(&mut session, TournamentAction::PairNextRound));
    ["Black", "Clear"].into_iter().for_each(|it| press(&mut session, it));
    assert_eq!(results(&session), [[None]]);
    press(&mut session, "White");
    press(&mut session, "Pair round 2");
    act(&mut session, Action::Type(Field::GuestName, "Zoë".to_owned()));
    press(&mut session, "Add");
    let mut session = at_the_desk(folder.path());
    press(&mut session, "Round 1");
    press(&mut session, "Draw");
    let expected = [vec![Some(Score::Drawn)], vec![None, None]];
    assert_eq!(results(&session), expected);
    (0..2).for_each(|_| press(&mut session, "Save to print"));
    assert_eq!(printed(&mut session).name, "club-tournament-round-2");
    press(&mut session, "Standings");
    assert!(shown(&session).contains("Zoë (0 points)") && !shown(&session).contains("Dev"));

    let backup = Backup::of(session.roster().unwrap(), &session.library.lock()).unwrap();
    assert!(
        backup
            .restore(&Roster::new(elsewhere.path().to_owned()), &Library::new(None, None))
            .is_empty()
    );
    let mut session = at_the_desk(elsewhere.path());
    press(&mut session, "Start a new tournament");
    press(&mut session, "Ann");
    act(&mut session, TournamentAction::PutAway);
    assert!(results(&session).is_empty());
    press(&mut session, "Bring back the last one");
    assert_eq!(results(&session), expected);
}

#[test]
fn a_damaged_file_is_named_and_never_written_over() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("tournament.json"), "{\"version\":1,\"tourn").unwrap();
    let mut session = at_the_desk(folder.path());
    act(&mut session, TournamentAction::PairNextRound);
    assert!(notice(&session).contains("damaged"));
    press(&mut session, "Start a new tournament");
    assert!(
        fs::read_to_string(folder.path().join("last-tournament.json")).unwrap().ends_with("tourn")
    );
    assert_eq!(TournamentFile::new(folder.path()).read(), Ok(None));
}
