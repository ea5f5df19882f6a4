use crate::drill::Difficulty;

/// How a learner is doing in one topic. It settles where the steps up and down balance: four in five right.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rating(u8);

impl Rating {
    const UP: u8 = 1;
    const DOWN: u8 = 4;
    const PER_DIFFICULTY: u8 = 5;

    pub fn after(self, was_right: bool) -> Self {
        let top = 3 * Self::PER_DIFFICULTY - 1;
        Self(if was_right { top.min(self.0 + Self::UP) } else { self.0.saturating_sub(Self::DOWN) })
    }

    pub fn difficulty(self) -> Difficulty {
        match self.0 / Self::PER_DIFFICULTY {
            0 => Difficulty::Easy,
            1 => Difficulty::Medium,
            _ => Difficulty::Hard,
        }
    }
}
