//! Makes PDFs in the background.

use bevy::prelude::*;

use super::background;
use crate::app::Phase;
use crate::app::inbox::Inbox;
use crate::app::model::Asked;
use crate::session::Effect;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, print.in_set(Phase::Arrange));
}

fn print(mut effects: MessageReader<Asked>, inbox: Res<Inbox>) {
    for Asked(effect) in effects.read() {
        if let Effect::Print(job) = effect {
            let (job, inbox) = (job.clone(), inbox.clone());
            background::run(async move || inbox.send(job.run().await));
        }
    }
}
