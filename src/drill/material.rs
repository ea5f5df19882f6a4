//! Something to teach from: a lesson, or drills on a subject.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{Dealer, Difficulty, Subject};
use crate::lesson::{Course, Lesson, Step};
use crate::rules::{Color, Piece, Role};

/// What a teacher presents, prints or sets: a lesson, or some drills.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Material {
    Lesson(String),
    Drills(Subject),
}

impl Difficulty {
    /// For the drill at `index` of `count` that go from easy to hard.
    pub fn on_a_ramp(index: usize, count: usize) -> Self {
        Self::VARIANTS
            .get(index * Self::VARIANTS.len() / count.max(1))
            .copied()
            .unwrap_or(Self::Hard)
    }
}

impl Material {
    /// A lesson's id, or a topic's name. `practise/` before it means the topic where both exist.
    pub fn named(name: &str, course: &Course) -> Option<Self> {
        let lower = name.trim().to_lowercase();
        let lesson = course.lesson(name.trim()).or(course.lesson(&lower));
        let topic = || lower.trim_start_matches("practise/").parse().ok().map(Subject::Topic);
        lesson.map(|lesson| Self::Lesson(lesson.id.clone())).or_else(|| topic().map(Self::Drills))
    }

    /// Drills come as a lesson of `count` steps, from easy to hard. Those on a skill stay easy,
    /// since they are for a class that is stuck on it.
    pub fn lesson(&self, course: &Course, count: usize, seed: u64) -> Option<Lesson> {
        let subject = match self {
            Self::Lesson(id) => return course.lesson(id).cloned(),
            Self::Drills(subject) => *subject,
        };
        let mut dealer = Dealer::new(subject, seed);
        let difficulty = |index| match subject {
            Subject::Topic(_) => Difficulty::on_a_ramp(index, count),
            Subject::Skill(_) => Difficulty::Easy,
        };
        let steps: Vec<Step> = (0..count).map(|index| dealer.deal(difficulty(index))).collect();
        let (about, icon) = match subject {
            Subject::Topic(topic) => (topic.summary(), topic.icon()),
            Subject::Skill(skill) => (skill.rule(), Piece::new(Color::White, Role::Pawn)),
        };
        (!steps.is_empty()).then(|| Lesson {
            summary: Some(about.clone()),
            icon,
            ..Lesson::new(about.title(), steps)
        })
    }
}
