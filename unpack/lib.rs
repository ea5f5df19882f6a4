//! Unpacks Brotli in a browser. `assets/web/unpack.js` is the other side.

use std::io::Read;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// What is to be unpacked, and afterwards what came of it.
static BYTES: Mutex<Vec<u8>> = Mutex::new(Vec::new());

fn bytes() -> MutexGuard<'static, Vec<u8>> {
    BYTES.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Makes the bytes so many, and gives their address.
#[unsafe(no_mangle)]
pub extern "C" fn place(length: usize) -> *mut u8 {
    let mut bytes = bytes();
    bytes.resize(length, 0);
    bytes.as_mut_ptr()
}

/// Gives their new length, or 0 where they are damaged.
#[unsafe(no_mangle)]
pub extern "C" fn unpack() -> usize {
    let packed = std::mem::take(&mut *bytes());
    brotli_decompressor::Decompressor::new(&packed[..], 1 << 16)
        .read_to_end(&mut bytes())
        .unwrap_or(0)
}
