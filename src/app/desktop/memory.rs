//! glibc keeps what is freed in the middle of its heap, and resizing the window frees a great deal.

use std::ffi::c_int;

use bevy::prelude::*;

use crate::app::awake::Awake;

unsafe extern "C" {
    safe fn malloc_trim(kept: usize) -> c_int;
    safe fn mallopt(option: c_int, value: c_int) -> c_int;
}

const M_MMAP_THRESHOLD: c_int = -3;

pub fn plugin(app: &mut App) {
    // Left alone it rises to the size of the largest block freed, and each thread then keeps twice that.
    mallopt(M_MMAP_THRESHOLD, 256 << 10);
    app.add_systems(PostUpdate, give_back);
}

/// In the last frame before the window sleeps, when nobody waits for it.
fn give_back(awake: Res<Awake>, mut was_asleep: Local<bool>) {
    if !std::mem::replace(&mut *was_asleep, awake.is_asleep()) && awake.is_asleep() {
        malloc_trim(0);
    }
}
