//! glibc keeps what is freed in the middle of its heap, and resizing the window frees a great deal.

use bevy::prelude::*;

use crate::app::awake::Awake;

unsafe extern "C" {
    safe fn malloc_trim(kept: usize) -> std::ffi::c_int;
}

pub fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, give_back);
}

/// In the last frame before the window sleeps, when nobody waits for it.
fn give_back(awake: Res<Awake>, mut was_asleep: Local<bool>) {
    if !std::mem::replace(&mut *was_asleep, awake.is_asleep()) && awake.is_asleep() {
        malloc_trim(0);
    }
}
