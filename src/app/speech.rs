//! The words of whichever language the learner reads.

use std::sync::Arc;

use bevy::prelude::*;

use super::Phase;
use super::tutor::Tutor;
use crate::session::Launch;
use crate::words::{Language, Words};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, follow_the_learner.in_set(Phase::Direct));
}

#[derive(Resource, Deref)]
pub struct Speech {
    #[deref]
    words: Arc<Words>,
    usual: Language,
    /// Holds for this run, until somebody chooses one.
    pub asked: Option<Language>,
}

impl Speech {
    pub fn new(launch: &Launch) -> Self {
        Self {
            words: Arc::new(Words::new(launch.language())),
            usual: launch.usual_language,
            asked: launch.asked_language,
        }
    }

    pub fn shared(&self) -> Arc<Words> {
        Arc::clone(&self.words)
    }
}

fn follow_the_learner(tutor: Res<Tutor>, mut speech: ResMut<Speech>) {
    let wanted = speech.asked.or(tutor.settings().language()).unwrap_or(speech.usual);
    if wanted != speech.language() {
        speech.words = Arc::new(Words::new(wanted));
    }
}
