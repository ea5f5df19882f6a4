//! Ten minutes in one press: a warm-up, the next stop and a game.

use super::journey::Journey;
use super::{Go, Menu, Plan, Screen, Session};
use crate::cast::Character;
use crate::lesson::{Stop, StopKind};
use crate::play::{GameKind, TODAY, Terms};
use crate::progress::{Agenda, EntryKind, Key, SkillLevel, Timestamp};

/// The day's errands, and how far the learner is with them.
pub struct Today<'a> {
    /// When Today was pressed. Until then the errands follow the learner along the path.
    pub began: Option<Timestamp>,
    /// Each with whether it is done.
    pub errands: Vec<(Errand<'a>, bool)>,
    agenda: Agenda,
}

/// One of the day's things to do.
#[derive(Clone, Copy)]
pub enum Errand<'a> {
    WarmUp,
    Learn(&'a Stop),
    PlayAt(&'a Stop),
    Play(Character),
    /// A short game on a skill that needs it.
    Chances,
}

impl<'a> Today<'a> {
    pub fn next(&self) -> Option<Errand<'a>> {
        self.errands.iter().find(|(_, is_done)| !is_done).map(|(errand, _)| *errand)
    }

    /// Whether the way on from this stop leads through the day's errands, or to their end.
    pub fn leads_on_from(&self, stop: &str) -> bool {
        let Agenda { learn, play, .. } = &self.agenda;
        let is_errand = stop == TODAY || stop == learn || Some(stop) == play.as_deref();
        self.began.is_some() && (is_errand || self.next().is_some())
    }
}

impl Journey<'_> {
    fn agenda(&self) -> Agenda {
        let ahead = self.ahead();
        // After the course, the practice that was done longest ago comes round again.
        let is_practice = |it: &&Stop| matches!(it.kind, StopKind::Drill(..) | StopKind::Mixed(_));
        let later = self.course.path.parts.iter().skip(1).flat_map(|part| &part.stops);
        let oldest =
            || later.filter(is_practice).min_by_key(|it| self.finish(&it.id).map(|it| it.latest));
        let learn = ahead.iter().copied().find(|stop| !stop.is_game()).or_else(oldest);
        let has_played_whole = self.behind().any(|it| matches!(it.kind, StopKind::Game(_)));
        let again = || {
            let known = self.behind().rev().filter(|it| it.is_game() && !has_played_whole);
            known.min_by_key(|stop| self.stars(stop))
        };
        let play = ahead.iter().copied().take(2).find(|stop| stop.is_game()).or_else(again);
        Agenda {
            has_warm_up: self.behind().next().is_some(),
            learn: learn.map(|stop| stop.id.clone()).unwrap_or_default(),
            play: play.map(|stop| stop.id.clone()),
        }
    }
}

impl Session {
    pub(super) fn today(&self) -> Today<'_> {
        let (journey, history) = (self.journey(), self.journal.log().history());
        let planned = history.agenda.clone().filter(|(time, _)| time.date() == self.now().date());
        let (began, agenda) =
            planned.map_or_else(|| (None, journey.agenda()), |it| (Some(it.0), it.1));
        let is_since = |time| began.is_some_and(|began| time >= began);
        let is_finished = |key| history.finish(&key).is_some_and(|it| is_since(it.latest));

        let warm_up = agenda.has_warm_up.then(|| (Errand::WarmUp, is_finished(Key::Today)));
        let learn = self.course.stop(&agenda.learn).map(|stop| {
            let is_learnt = stop.lesson().is_some() && journey.stars(stop).is_some();
            (Errand::Learn(stop), is_learnt || is_finished(Key::Lesson(stop.id.clone())))
        });
        let played = history.games.iter().find(|(_, time, _)| is_since(*time));
        let game = match (agenda.play.as_ref().and_then(|id| self.course.stop(id)), played) {
            (Some(stop), _) => Errand::PlayAt(stop),
            (None, Some((.., result))) => Errand::Play(result.opponent),
            (None, None) if self.needs_a_chance() => Errand::Chances,
            (None, None) => Errand::Play(journey.results.suggested()),
        };
        let errands = warm_up.into_iter().chain(learn).chain([(game, played.is_some())]).collect();
        Today { began, errands, agenda }
    }

    /// Never two days running, so that whole games are not crowded out.
    fn needs_a_chance(&self) -> bool {
        let log = self.journal.log();
        let is_weak = |skill| log.skills().get(skill).level() < SkillLevel::Untried;
        let latest = log.history().games.last();
        latest.is_some_and(|(.., result)| result.game != GameKind::FromAPosition)
            && self.known_chances().iter().any(|it| is_weak(it.skill()))
    }

    /// To the next errand, or else to what has got better.
    pub(super) fn go_on_with_today(&mut self) {
        if let Today { began: None, agenda, .. } = self.today() {
            self.journal.record(Key::Today, None, EntryKind::Planned { agenda });
        }
        let stop = Some(TODAY.to_owned());
        match self.today().next() {
            Some(Errand::WarmUp) => self.go(Go::Practice(Plan::WarmUp)),
            Some(Errand::Learn(stop) | Errand::PlayAt(stop)) => self.open_stop(&stop.id.clone()),
            Some(Errand::Play(opponent)) => {
                if !self.resume_game_for(TODAY) {
                    self.start_game(Terms { stop, ..self.usual_terms().against(opponent) });
                }
            }
            Some(Errand::Chances) => {
                if !self.resume_game_for(TODAY) {
                    self.prepare_chance(self.known_chances(), stop);
                }
            }
            None => self.show(Screen::Menu(Menu::Today)),
        }
    }
}
