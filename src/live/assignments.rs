//! What each pupil has been set, and who plays whom.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use crate::play::Classmate;
use crate::progress::Profile;
use crate::rules::Color;
use crate::session::live::Task;

/// All that the teacher has set.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Assignments {
    /// Also for whoever comes later.
    for_all: Option<Assignment>,
    for_some: Vec<(Profile, Assignment)>,
    count: u64,
}

/// One thing that was set.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Assignment {
    /// Setting the same again gives another. The two players of a game have the same.
    pub number: u64,
    pub work: Work,
    /// The id of the tournament's round that it is a game of.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub round: Option<u64>,
}

/// What there is to do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Work {
    Task(Task),
    /// Without a classmate, against the computer.
    Game {
        mini_game: Option<String>,
        classmate: Option<Classmate>,
    },
}

impl Assignment {
    pub fn classmate(&self) -> Option<&Classmate> {
        if let Work::Game { classmate, .. } = &self.work { classmate.as_ref() } else { None }
    }
}

impl Assignments {
    pub fn of(&self, pupil: &Profile) -> Option<&Assignment> {
        let own = self.for_some.iter().find(|(other, _)| other == pupil);
        own.map(|it| &it.1).or(self.for_all.as_ref())
    }

    /// For these pupils, or else for all.
    pub fn set(&mut self, work: Work, pupils: &[Profile]) {
        self.count += 1;
        let assignment = Assignment { number: self.count, work, round: None };
        if pupils.is_empty() {
            (self.for_all, self.for_some) = (Some(assignment), Vec::new());
        } else {
            let rivals = Vec::from_iter(pupils.iter().filter_map(|pupil| self.pairing(pupil)));
            // They would wait for a move that never comes.
            self.for_some.retain(|(other, _)| rivals.iter().all(|(_, rival)| rival != other));
            pupils.iter().for_each(|pupil| self.give(pupil, assignment.clone()));
        }
    }

    /// At random within each group, such as those who read. Whoever is left over plays the computer.
    pub fn pair(
        &mut self,
        mini_game: Option<String>,
        mut groups: [Vec<Profile>; 2],
        rng: &mut Rng,
    ) {
        self.set(Work::Game { mini_game: mini_game.clone(), classmate: None }, &[]);
        groups.iter_mut().for_each(|group| rng.shuffle(group));
        for [white, black] in groups.concat().as_chunks().0 {
            self.start_game(mini_game.clone(), [white, black], None);
        }
    }

    /// Whoever has no game in it plays the computer. A game of this round that has begun goes on.
    pub fn play_round(&mut self, round: u64, games: &[[Profile; 2]]) {
        if self.for_some.iter().all(|(_, it)| it.round != Some(round)) {
            self.set(Work::Game { mini_game: None, classmate: None }, &[]);
        }
        for [white, black] in games {
            let has_begun = self.of(white).is_some_and(|it| it.round == Some(round))
                && self.pairing(white) == Some((Color::White, black.clone()));
            if !has_begun {
                self.start_game(None, [white, black], Some(round));
            }
        }
    }

    /// With the colours changed over.
    pub fn rematch(&mut self, pupil: &Profile) {
        if let Some((color, rival)) = self.pairing(pupil)
            && let Some(Work::Game { mini_game, .. }) = self.of(pupil).map(|it| it.work.clone())
        {
            let [white, black] =
                if color == Color::White { [&rival, pupil] } else { [pupil, &rival] };
            self.start_game(mini_game, [white, black], None);
        }
    }

    /// The pupil's side and their opponent, unless one of them has been set something else since.
    pub fn pairing(&self, pupil: &Profile) -> Option<(Color, Profile)> {
        let own = self.of(pupil)?;
        let color = !own.classmate()?.color;
        let (rival, _) =
            self.for_some.iter().find(|(other, it)| it.number == own.number && other != pupil)?;
        Some((color, rival.clone()))
    }

    fn start_game(
        &mut self,
        mini_game: Option<String>,
        [white, black]: [&Profile; 2],
        round: Option<u64>,
    ) {
        self.count += 1;
        for (pupil, rival, color) in [(white, black, Color::Black), (black, white, Color::White)] {
            let classmate = Some(Classmate { name: rival.name().to_owned(), color });
            let work = Work::Game { mini_game: mini_game.clone(), classmate };
            self.give(pupil, Assignment { number: self.count, work, round });
        }
    }

    fn give(&mut self, pupil: &Profile, assignment: Assignment) {
        self.for_some.retain(|(other, _)| other != pupil);
        self.for_some.push((pupil.clone(), assignment));
    }
}
