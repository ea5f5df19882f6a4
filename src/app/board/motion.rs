//! Sliding and fading.

use bevy::prelude::*;

use crate::app::Phase;
use crate::app::awake::Awake;
use crate::app::playback::CurrentView;
use crate::board::BoardView;

const SLIDE_SECONDS: f32 = 0.22;
/// What the ghost hand carries must be easy to follow.
const CARRY_SECONDS: f32 = 0.8;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (slide, fade).in_set(Phase::Animate));
}

/// A piece's way from one place on the board to another.
#[derive(Component)]
pub struct Slide {
    from: Vec2,
    pub to: Vec2,
    progress: f32,
}

/// Changes a sprite's opacity and size over time. One that ends unseen is despawned.
#[derive(Component)]
pub struct Fade {
    opacity: [f32; 2],
    growth: f32,
    seconds: f32,
    progress: f32,
}

impl Slide {
    pub fn new(from: Vec2, to: Vec2) -> Self {
        Self { from, to, progress: if from == to { 1.0 } else { 0.0 } }
    }

    pub fn is_moving(&self) -> bool {
        self.progress < 1.0
    }

    pub fn place(&self) -> Vec2 {
        self.from.lerp(self.to, EaseFunction::CubicOut.sample_clamped(self.progress))
    }
}

impl Fade {
    pub fn appear(opacity: f32) -> Self {
        Self { opacity: [0.0, opacity], growth: 0.0, seconds: 0.14, progress: 0.0 }
    }

    pub fn vanish(sprite: &Sprite, seconds: f32) -> Self {
        Self { opacity: [sprite.color.alpha(), 0.0], growth: 0.0, seconds, progress: 0.0 }
    }

    pub fn growing(self, growth: f32) -> Self {
        Self { growth, ..self }
    }
}

/// With reduced motion, everything is over at once.
fn seconds_passed(time: &Time, view: &CurrentView) -> f32 {
    if view.settings.reduced_motion { 1.0 } else { time.delta_secs() }
}

fn slide(
    time: Res<Time>,
    view: Res<CurrentView>,
    mut slides: Query<&mut Slide>,
    mut awake: ResMut<Awake>,
) {
    let is_carried = |it: &BoardView| it.scene.hand.is_some() && it.scene.trying.is_some();
    let seconds =
        if view.board.as_ref().is_some_and(is_carried) { CARRY_SECONDS } else { SLIDE_SECONDS };
    for mut slide in slides.iter_mut().filter(|slide| slide.is_moving()) {
        slide.progress += seconds_passed(&time, &view) / seconds;
        awake.stay();
    }
}

fn fade(
    time: Res<Time>,
    view: Res<CurrentView>,
    mut fades: Query<(Entity, &mut Fade, &mut Sprite, &mut Transform)>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    for (entity, mut fade, mut sprite, mut transform) in &mut fades {
        let step = (seconds_passed(&time, &view) / fade.seconds).min(1.0 - fade.progress);
        fade.progress += step;
        let [from, to] = fade.opacity;
        sprite.color.set_alpha(from.lerp(to, fade.progress));
        transform.scale += Vec2::splat(fade.growth * step).extend(0.0);
        match fade.progress >= 1.0 {
            true if to == 0.0 => commands.entity(entity).despawn(),
            true => _ = commands.entity(entity).remove::<Fade>(),
            false => {}
        }
        awake.stay();
    }
}
