//! Runs slow work beside the window.

/// On a thread of its own.
#[cfg(not(target_family = "wasm"))]
pub fn run(work: impl AsyncFnOnce() + Send + 'static) {
    std::thread::spawn(move || crate::pausing::finish(work()));
}

/// A page has one thread, so the work stops every so often for the browser to draw.
#[cfg(target_family = "wasm")]
pub fn run(work: impl AsyncFnOnce() + 'static) {
    const SLICE: std::time::Duration = std::time::Duration::from_millis(12);
    wasm_bindgen_futures::spawn_local(async move {
        let mut work = std::pin::pin!(work());
        loop {
            crate::browser::give_way().await;
            let start = web_time::Instant::now();
            while start.elapsed() < SLICE {
                if crate::pausing::resume(work.as_mut()).is_some() {
                    return;
                }
            }
        }
    });
}
