//! Running a club tournament. Each change is read from its file and written back, so a second
//! window and a restart see the same.

use super::live::Order;
use super::pupils::typed_name;
use super::{Done, Effect, Field, Session};
use crate::class::{Score, Tournament, TournamentFile};
use crate::progress::Profile;
use crate::rules::Conclusion;
use crate::words::{Message, Words, msg};
use crate::worksheet::{Flow, Paper, name_or_line};

/// What the teacher does with the tournament.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TournamentAction {
    SetPresence(Profile, bool),
    /// Enters the name that has been typed.
    AddGuest,
    PairNextRound,
    TakeBackRound,
    /// By its index.
    ShowRound(usize),
    /// By the round's index, and whoever has White.
    SetResult(usize, Profile, Option<Score>),
    /// The games that are still to be played, between pupils who are in the live class.
    PlayOnDevices,
    Print,
    PutAway,
    BringBack,
}

/// The tournament as it was last read.
pub struct Club {
    pub tournament: Result<Tournament, Message>,
    /// The index of an earlier round that is being corrected.
    pub shown: Option<usize>,
    pub can_bring_back: bool,
}

impl Default for Club {
    fn default() -> Self {
        Self { tournament: Ok(Tournament::default()), shown: None, can_bring_back: false }
    }
}

impl Session {
    pub(super) fn act_on_tournament(&mut self, action: TournamentAction) -> Done {
        self.classroom.require_teacher()?;
        self.news = None;
        let done = match action {
            TournamentAction::SetPresence(name, is_here) => {
                self.change_tournament(|it| it.set_presence(name, is_here))
            }
            TournamentAction::AddGuest => self.add_guest(),
            TournamentAction::PairNextRound => {
                let seed = self.journal.fresh_seed();
                self.club.shown = None;
                self.change_tournament(|it| it.pair_next_round(seed))
            }
            TournamentAction::TakeBackRound => self.change_tournament(|it| {
                it.take_back_round();
                Ok(())
            }),
            TournamentAction::ShowRound(round) => {
                self.club.shown = Some(round);
                Ok(())
            }
            TournamentAction::SetResult(round, white, score) => self.change_tournament(|it| {
                it.set_result(round, &white, score);
                Ok(())
            }),
            TournamentAction::PlayOnDevices => self.play_round_on_devices(),
            TournamentAction::Print => self.print_tournament(),
            TournamentAction::PutAway => self.tournament_file()?.put_away(),
            TournamentAction::BringBack => self.tournament_file()?.bring_back(),
        };
        self.read_tournament();
        done
    }

    pub(super) fn read_tournament(&mut self) {
        self.classroom.read(&Profile::TEACHER);
        self.club.tournament = self.stored_tournament();
        self.club.can_bring_back = self.tournament_file().is_ok_and(|it| it.has_last());
    }

    /// Each with its round's id, and the pupil who had White. What the teacher has entered stands.
    pub(super) fn take_live_results(&mut self, results: &[(u64, Profile, Conclusion)]) -> Done {
        if results.is_empty() {
            return Ok(());
        }
        self.change_tournament(|it| {
            let (id, Some(round)) = (it.round_id(), it.rounds.last().cloned()) else {
                return Ok(());
            };
            for (_, white, end) in results.iter().filter(|result| result.0 == id) {
                if round
                    .games
                    .iter()
                    .any(|game| game.result.is_none() && it.name(game.white).is(white))
                {
                    it.set_result(it.rounds.len() - 1, white, Some(Score::from(*end)));
                }
            }
            Ok(())
        })?;
        self.club.tournament = self.stored_tournament();
        Ok(())
    }

    fn tournament_file(&self) -> Result<TournamentFile, Message> {
        Ok(TournamentFile::new(self.classroom.roster()?.data_folder()))
    }

    /// Before there is one, it is among the pupils of the live class, or else among them all.
    fn stored_tournament(&self) -> Result<Tournament, Message> {
        let seated = self.live.overview.iter().flat_map(|it| &it.seats).flat_map(|it| &it.pupils);
        let seated = Vec::from_iter(seated.cloned());
        let pupils = if seated.is_empty() { self.classroom.roster()?.profiles() } else { seated };
        Ok(self.tournament_file()?.read()?.unwrap_or_else(|| Tournament::among(pupils)))
    }

    fn change_tournament(&mut self, change: impl FnOnce(&mut Tournament) -> Done) -> Done {
        let before = self.stored_tournament()?;
        let mut after = before.clone();
        change(&mut after)?;
        if after == before { Ok(()) } else { self.tournament_file()?.write(&after) }
    }

    fn add_guest(&mut self) -> Done {
        if self.typed(Field::GuestName).trim().is_empty() {
            return Ok(());
        }
        let name = typed_name(self.typed(Field::GuestName))?;
        self.change_tournament(|it| match it.is_here(&name) {
            true => Err(msg!("pupil-name-taken", name = name.name())),
            false => it.set_presence(name, true),
        })?;
        self.typed.remove(&Field::GuestName);
        Ok(())
    }

    fn play_round_on_devices(&mut self) -> Done {
        let tournament = self.stored_tournament()?;
        // A device has one game, that of its first pupil.
        let seated = |player| {
            let name = tournament.name(player);
            self.live.seat_of(name).map(|seat| seat.pupils[0].clone()).filter(|it| it.is(name))
        };
        let open = tournament
            .rounds
            .last()
            .into_iter()
            .flat_map(|it| &it.games)
            .filter(|it| it.result.is_none());
        let games =
            Vec::from_iter(open.filter_map(|it| Some([seated(it.white)?, seated(it.black)?])));
        if games.is_empty() {
            return Err(msg!("tournament-no-devices"));
        }
        self.order_from_the_room(Order::PlayRound(tournament.round_id(), games));
        Ok(())
    }

    fn print_tournament(&mut self) -> Done {
        let tournament = self.stored_tournament()?;
        let round = msg!("tournament-round", number = tournament.rounds.len());
        let name = msg!("teach-tournament").title().then([round]);
        let job = self.print_job(name, move |paper, words| Ok(pages(&tournament, paper, words)));
        self.effects.push(Effect::Print(job));
        Ok(())
    }
}

/// Who has no game in the latest round, and why.
pub fn without_a_game(tournament: &Tournament) -> Vec<Message> {
    let name = |player| tournament.name(player).shown();
    let bye = tournament
        .rounds
        .last()
        .and_then(|it| it.bye)
        .map(|it| msg!("tournament-bye", name = name(it)));
    let idle = tournament.sitting_out();
    let idle = (!idle.is_empty())
        .then(|| msg!("tournament-sitting-out", names = Message::list(idle.into_iter().map(name))));
    bye.into_iter().chain(idle).collect()
}

/// The latest round, with room to write its results, and the standings.
fn pages(tournament: &Tournament, paper: Paper, words: &Words) -> Vec<String> {
    let (mut flow, figures) =
        (Flow::new(paper, words), |it: usize| Message::Written(it.to_string()));
    let name = |name: &Profile| name_or_line(name.shown(), words);
    flow.title(msg!("teach-tournament").title());
    flow.heading(msg!("tournament-round", number = tournament.rounds.len()));
    let row =
        |board, white, black, result| [(board, 0.12), (white, 0.36), (black, 0.36), (result, 0.16)];
    flow.row(&row(
        msg!("column-board"),
        msg!("column-white"),
        msg!("column-black"),
        msg!("column-result"),
    ));
    for (board, game) in (1..).zip(tournament.rounds.last().into_iter().flat_map(|it| &it.games)) {
        let result = Message::Joined(Vec::from_iter(game.result.map(|it| it.name().title())));
        flow.row(&row(
            figures(board),
            name(tournament.name(game.white)),
            name(tournament.name(game.black)),
            result,
        ));
    }
    without_a_game(tournament).into_iter().for_each(|line| flow.row(&[(line, 1.0)]));
    if tournament.rounds.iter().any(|it| it.has_results()) {
        flow.heading(msg!("tournament-standings"));
        for it in tournament.standings() {
            flow.row(&[
                (figures(it.place), 0.12),
                (name(it.name), 0.72),
                (Message::Written(it.points()), 0.16),
            ]);
        }
    }
    flow.pages()
}
