//! Slow work is written as an `async fn` that pauses every few milliseconds. A thread runs it to its
//! end, and whoever also has frames to draw runs it a piece at a time.

use std::pin::Pin;
use std::task::{Context, Poll, Waker};

pub use futures_lite::future::{block_on as finish, yield_now as pause};

/// Runs it up to its next pause. `None` until it has ended.
pub fn resume<T>(work: Pin<&mut (impl Future<Output = T> + ?Sized)>) -> Option<T> {
    match work.poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => Some(result),
        Poll::Pending => None,
    }
}
