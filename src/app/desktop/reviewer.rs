//! Reviews a game on a thread. In slices between frames, drawing would cost more than the review.

use std::sync::{Arc, Weak};
use std::time::{Duration, Instant};

use bevy::prelude::*;

use crate::app::Phase;
use crate::app::inbox::Inbox;
use crate::app::model::Model;
use crate::app::work::HasReviewer;
use crate::coach::Review;
use crate::session::StudyAction;

/// Each report wakes the window for a few frames.
const BETWEEN_REPORTS: Duration = Duration::from_secs(2);

pub fn plugin(app: &mut App) {
    app.insert_resource(HasReviewer).add_systems(Update, follow.in_set(Phase::Arrange));
}

/// A thread goes on for as long as `wanted` holds the number of its review.
fn follow(model: Res<Model>, inbox: Res<Inbox>, mut wanted: Local<Option<Arc<u64>>>) {
    let Some((number, game)) = model.long_review() else { return *wanted = None };
    if wanted.as_deref() != Some(&number) {
        let number = Arc::downgrade(wanted.insert(Arc::new(number)));
        let (review, inbox) = (Review::new(game.clone()), inbox.clone());
        std::thread::spawn(move || run(review, &number, &inbox));
    }
}

fn run(mut review: Review, number: &Weak<u64>, inbox: &Inbox) {
    let (mut reported, all_but_one) = (Instant::now(), review.game().plies().len() - 1);
    while let Some(number) = number.upgrade() {
        review.work();
        let is_done = review.findings().len() >= all_but_one;
        if is_done || reported.elapsed() >= BETWEEN_REPORTS {
            inbox.send(StudyAction::Reviewed(*number, review.findings().to_vec()));
            reported = Instant::now();
        }
        if is_done {
            return;
        }
    }
}
