//! Keeps the address and the browser's history in step with the session.

use bevy::prelude::*;

use super::messages::Heard;
use crate::app::Phase;
use crate::app::model::Model;
use crate::browser;
use crate::session::{Address, Route};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, locate.run_if(resource_changed::<Model>).in_set(Phase::Arrange));
}

fn locate(
    model: Res<Model>,
    mut heard: ResMut<Heard>,
    mut before: Local<Option<(Route, Option<String>)>>,
) {
    let Some(route) = model.route() else { return };
    let now = (route, model.learner().map(|profile| profile.name().to_owned()));
    let has_arrived = std::mem::take(&mut heard.has_travelled) || before.is_none();
    if (has_arrived || before.as_ref() != Some(&now))
        && let Ok(json) = serde_json::to_string(&now.0)
    {
        let Address { name, value } = model.address();
        browser::locate(&json, &now.0.key(), name, &value, now.1.as_deref(), has_arrived);
    }
    *before = Some(now);
}
