//! Running a club tournament. Each change is read from its file and written back, so a second
//! window and a restart see the same.

use super::live::Order;
use super::pupils::typed_name;
use super::{Done, Field, Session};
use crate::class::{Score, Tournament, TournamentFile};
use crate::progress::Profile;
use crate::rules::Conclusion;
use crate::words::{Message, msg};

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
    /// By the round's index, and the players with White first.
    SetResult(usize, [Profile; 2], Option<Score>),
    /// The games that are still to be played, between pupils who are in the live class.
    PlayOnDevices,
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
            TournamentAction::SetResult(round, pair, score) => self.change_tournament(|it| {
                it.game_mut(round, &pair).into_iter().for_each(|game| game.result = score);
                Ok(())
            }),
            TournamentAction::PlayOnDevices => self.play_round_on_devices(),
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

    /// Each with its round's id, and its players. What the teacher has entered stands.
    pub(super) fn take_live_results(
        &mut self,
        results: &[(u64, [Profile; 2], Conclusion)],
    ) -> Done {
        if results.is_empty() {
            return Ok(());
        }
        self.change_tournament(|it| {
            let (id, latest) = (it.round_id(), it.rounds.len().saturating_sub(1));
            for (_, pair, end) in results.iter().filter(|result| result.0 == id) {
                if let Some(game) = it.game_mut(latest, pair) {
                    game.result = game.result.or(Some(Score::from(*end)));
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
    pub(super) fn stored_tournament(&self) -> Result<Tournament, Message> {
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
}
