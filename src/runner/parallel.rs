//! Sharing work among rayon's threads so that their number makes no difference to the result.

use std::ops::ControlFlow;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

/// The results of `work` on `0..count`, up to the first that breaks. Threads take the items in
/// order, and whatever they did beyond that one is dropped.
pub fn in_order<T: Send, E: Send>(
    count: usize,
    work: impl Fn(usize) -> Result<ControlFlow<T, T>, E> + Sync,
) -> Result<Vec<T>, E> {
    let (next, end) = (AtomicUsize::new(0), AtomicUsize::new(count));
    let results = Mutex::new(Vec::new());
    rayon::broadcast(|_| {
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            if index >= end.load(Ordering::Relaxed) {
                return;
            }
            let result = work(index);
            if !matches!(result, Ok(ControlFlow::Continue(_))) {
                end.fetch_min(index + 1, Ordering::Relaxed);
            }
            let mut results = results.lock().expect("no holder panics");
            results.push((index, result));
        }
    });
    let mut results = results.into_inner().expect("no holder panics");
    results.sort_by_key(|&(index, _)| index);
    let kept = results.into_iter().take(end.into_inner());
    kept.map(|(_, result)| {
        result.map(|(ControlFlow::Continue(value) | ControlFlow::Break(value))| value)
    })
    .collect()
}
