//! Takes the label off a drill, since nobody announces the theme in a game.

use crate::lesson::{Question, Step, Task};
use crate::rules::Game;
use crate::search::{Aim, Challenge, Goal};
use crate::skill::Skill;
use crate::words::msg;

/// What the best move comes to, for the skills that are about finding one.
pub fn best_move_aim(skill: Skill) -> Option<Aim> {
    use Skill::*;
    match skill {
        MateInOne | BackRankMates | SmotheredMates => Some(Aim::Checkmate),
        FreeCaptures | Forks | PinsAndSkewers | DiscoveredAttacks | RemovingDefenders
        | TrappedPieces => Some(Aim::WinMaterial),
        SavingPieces => Some(Aim::LoseNothing),
        _ => None,
    }
}

impl Step {
    /// Its own prompt becomes its first hint. One that cannot do without its prompt keeps it.
    pub(super) fn unannounced(self) -> Self {
        let hint = Some(self.say.clone().then(self.more.clone()));
        match (&self.task, self.skill.and_then(best_move_aim)) {
            (Task::Play(challenge), Some(aim)) => Self {
                say: msg!("drill-best-move").title(),
                more: Some(msg!("drill-best-move")),
                hint,
                // Only some themes show the move before, which would tell them apart.
                game: Game::new(*self.game.position()),
                task: Task::Play(Challenge {
                    goal: Goal::Aims(aim, Vec::new()),
                    ..challenge.clone()
                }),
                ..self
            },
            (Task::Ask(Question::IsItLegal(_)), _) => {
                Self { say: msg!("drill-is-it-allowed"), more: None, ..self }
            }
            // Whoever answers while the last move is still being played would be judged on another position.
            (Task::Ask(Question::Status(_)), _) => {
                Self { game: Game::new(*self.game.position()), ..self }
            }
            _ => self,
        }
    }
}
