//! Work on many pupils at once.

/// Maps on at most so many threads, and keeps the order.
pub fn in_parallel<T: Send, U: Send>(
    mut items: Vec<T>,
    threads: usize,
    map: impl Fn(T) -> U + Sync,
) -> Vec<U> {
    // A browser has no threads.
    if crate::IS_WEB || items.len() < 2 {
        return items.into_iter().map(map).collect();
    }
    let share = items.len().div_ceil(threads);
    std::thread::scope(|scope| {
        let mut threads = Vec::new();
        while !items.is_empty() {
            let (part, map): (Vec<T>, _) = (items.drain(..share.min(items.len())).collect(), &map);
            threads.push(scope.spawn(move || Vec::from_iter(part.into_iter().map(map))));
        }
        threads
            .into_iter()
            .flat_map(|thread| {
                thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            })
            .collect()
    })
}
