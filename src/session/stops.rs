//! The ways into the stops of the path.

use fastrand::Rng;
use strum::VariantArray;

use super::{Go, Menu, Plan, Screen, Session, Wait};
use crate::cast::Character;
use crate::drill::try_to_prepare;
use crate::lesson::{Audience, MiniGame, StopKind};
use crate::play::{Coaching, Players, Terms};
use crate::rules::Color;
use crate::search::Chance;

/// A game that tests for a chance, while its position is looked for.
pub struct Preparation {
    terms: Terms,
    rng: Rng,
}

impl Preparation {
    /// One short try.
    pub fn work(&mut self) -> Option<Terms> {
        let (chance, us) = self.terms.chance.zip(self.terms.players.learner())?;
        Some(Terms { start: try_to_prepare(chance, us, &mut self.rng)?, ..self.terms.clone() })
    }
}

impl Session {
    pub(super) fn open_stop(&mut self, id: &str) {
        let found = self.course.stops().enumerate().find(|(_, stop)| stop.id == id);
        let Some((index, stop)) = found.map(|(index, stop)| (index, stop.clone())) else { return };
        if stop.is_game() && self.resume_game_for(id) {
            return;
        }
        let part = self.course.part_with(id);
        let is_young = self.course.audience_of(id) == Audience::Young;
        let won = part.filter(|it| self.journey().diploma(it).is_some()).map(|it| it.number);
        match (stop.kind, won) {
            (StopKind::Lesson(_), _) => self.open_by_id(id),
            (StopKind::Exam(_), Some(part)) => self.show(Screen::Menu(Menu::Diploma(part))),
            (StopKind::Drill(..) | StopKind::Mixed(_) | StopKind::Exam(_), _) => {
                self.go(Go::Practice(Plan::Stop(index)));
            }
            (StopKind::MiniGame(game, _), _) => {
                let Some(terms) = self.course.mini_game(&game).map(|it| self.terms_of(it)) else {
                    return;
                };
                let terms = Terms { stop: Some(stop.id), ..terms };
                if is_young { self.start_young_game(terms) } else { self.set_up(terms) }
            }
            (StopKind::Game(opponent), _) if is_young => {
                self.start_young_game(Terms {
                    stop: Some(stop.id),
                    ..Terms::default().against(opponent)
                });
            }
            (StopKind::Chances(chances), _) => self.prepare_chance(chances, Some(stop.id)),
            (StopKind::Game(opponent), _) => {
                self.start_game(Terms {
                    stop: Some(stop.id),
                    ..self.usual_terms().against(opponent)
                });
            }
        }
    }

    /// With nothing to choose first, and a coach who speaks only of real danger.
    fn start_young_game(&mut self, terms: Terms) {
        self.start_game(Terms { coaching: Coaching::Quiet, ..terms });
    }

    /// Against the opponent that the path has for it.
    pub(super) fn terms_of(&self, game: &MiniGame) -> Terms {
        let opponent = self.course.stops().find_map(|stop| match &stop.kind {
            StopKind::MiniGame(id, opponent) if *id == game.id => Some(*opponent),
            _ => None,
        });
        opponent.into_iter().fold(Terms::of_mini_game(game), Terms::against)
    }

    /// Tells whether there was an unfinished one.
    pub(super) fn resume_game_for(&mut self, stop: &str) -> bool {
        let games = self.journal.log().games();
        let latest = games.iter().find(|it| it.saved.terms.stop.as_deref() == Some(stop));
        let open = latest
            .filter(|it| it.saved.restore(&self.course).is_some_and(|it| it.ending().is_none()));
        open.inspect(|game| self.resume_game(&game.latest)).is_some()
    }

    /// Those whose skills have been met.
    pub(super) fn known_chances(&self) -> Vec<Chance> {
        let met = self.journey().met();
        Vec::from_iter(Chance::VARIANTS.iter().copied().filter(|it| met.contains(&it.skill())))
    }

    /// For the one of these at which the learner is weakest.
    pub(super) fn prepare_chance(&mut self, mut chances: Vec<Chance>, stop: Option<String>) {
        let mut rng = Rng::with_seed(self.journal.fresh_seed());
        rng.shuffle(&mut chances);
        let level = |chance: &Chance| self.journal.log().skills().get(chance.skill()).level();
        let chance = chances.into_iter().min_by_key(level).or(Some(Chance::FreePiece));
        let learner = if rng.bool() { Color::White } else { Color::Black };
        // The fox sets traps, and is careful enough to give little else away.
        let players = Players::Computer { level: Character::Fox, learner };
        let terms = Terms { players, coaching: Coaching::Off, stop, chance, ..Terms::default() };
        self.wait = Some(Wait::Chance(Box::new(Preparation { terms, rng })));
    }
}
