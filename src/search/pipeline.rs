//! Jobs done on many threads, with their results heard in order and in bounded memory.

use std::io;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{SyncSender, sync_channel};
use std::thread;

use crate::threads;

/// The results of one job that may wait to be heard.
const WAITING_RESULTS: usize = 3;

/// How far the workers may run ahead of the listener.
fn waiting_jobs(threads: usize) -> usize {
    (4 * threads).max(16)
}

/// The most results that can be in memory at once, with those being made and heard.
pub(super) fn most_results(threads: usize) -> usize {
    (waiting_jobs(threads) + 1) * WAITING_RESULTS + threads + 1
}

/// Where a worker puts the results of one job.
pub(super) struct Outbox<'a, R> {
    results: SyncSender<R>,
    closed: &'a AtomicBool,
}

impl<R> Outbox<'_, R> {
    /// Waits for room, or for the listener to leave.
    pub fn send(&self, result: R) {
        if self.results.send(result).is_err() {
            self.closed.store(true, Ordering::Relaxed);
        }
    }

    /// Whether the listener has left, so that the work is of no use.
    pub fn is_closed(&self) -> bool {
        self.closed.load(Ordering::Relaxed)
    }
}

/// Gives each thread a worker from `new_worker`, and lets `listen` hear their results on the
/// caller's thread, in the order of the jobs. The workers end when it returns.
pub(super) fn run<J, R: Send, W: FnMut(J, &Outbox<R>), T>(
    threads: usize,
    jobs: impl Iterator<Item = J> + Send,
    new_worker: impl Fn() -> W + Sync,
    listen: impl FnOnce(&mut dyn Iterator<Item = R>) -> io::Result<T>,
) -> io::Result<T> {
    let closed = AtomicBool::new(false);
    let (queue, inboxes) = sync_channel(waiting_jobs(threads));
    thread::scope(|scope| {
        thread::Builder::new().spawn_scoped(scope, || {
            let shared = Mutex::new((jobs, queue));
            // A job and its place in the queue are taken under one lock, which keeps the order.
            let take = || {
                let (jobs, queue) = &mut *shared.lock().ok()?;
                let (job, (results, inbox)) = (jobs.next()?, sync_channel(WAITING_RESULTS));
                queue.send(inbox).ok()?;
                Some((job, Outbox { results, closed: &closed }))
            };
            threads::run(threads, || {
                let mut work = new_worker();
                while let Some((job, outbox)) = take() {
                    work(job, &outbox);
                }
            });
        })?;
        let heard = listen(&mut inboxes.into_iter().flatten());
        closed.store(true, Ordering::Relaxed);
        heard
    })
}
