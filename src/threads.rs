//! One way to spread work over threads, shared by every search.

use std::num::NonZeroUsize;
use std::sync::{Mutex, OnceLock};
use std::thread;

/// The number of threads that this process may run at once. Asking reads several files.
pub(crate) fn available() -> NonZeroUsize {
    static CORES: OnceLock<NonZeroUsize> = OnceLock::new();
    *CORES.get_or_init(|| thread::available_parallelism().unwrap_or(NonZeroUsize::MIN))
}

/// Runs `work` on up to `threads` threads, the caller's among them, and returns what each gave.
///
/// The workers must take their jobs from a shared queue: if the system refuses to start a thread,
/// the others do its share.
pub(crate) fn run<T: Send>(threads: usize, work: impl Fn() -> T + Sync) -> Vec<T> {
    thread::scope(|scope| {
        let others: Vec<_> = (1..threads)
            .map_while(|_| thread::Builder::new().spawn_scoped(scope, &work).ok())
            .collect();
        let mut results = vec![work()];
        for other in others {
            results.push(other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        results
    })
}

/// What `work` makes of each item, in their order. The threads take one item at a time.
pub(crate) fn map<Item: Sync, T: Send>(
    threads: NonZeroUsize,
    items: &[Item],
    work: impl Fn(&Item) -> T + Sync,
) -> Vec<T> {
    let mut made = Vec::from_iter(items.iter().map(|_| None));
    let queue = Mutex::new(made.iter_mut().zip(items));
    let next = || queue.lock().ok()?.next();
    run(threads.get().min(items.len()), || {
        while let Some((slot, item)) = next() {
            *slot = Some(work(item));
        }
    });
    made.into_iter().map(|it| it.expect("each item was taken")).collect()
}
