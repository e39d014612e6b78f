//! Jobs done on many threads, with their results heard in order and in bounded memory.

use std::cell::RefCell;
use std::ops::ControlFlow;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::sync_channel;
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
    /// Returns whether the listener wants more.
    deliver: &'a dyn Fn(R) -> bool,
    closed: &'a AtomicBool,
}

impl<R> Outbox<'_, R> {
    /// Waits for room, or for the listener to leave.
    pub fn send(&self, result: R) {
        if !self.is_closed() && !(self.deliver)(result) {
            self.closed.store(true, Ordering::Relaxed);
        }
    }

    /// [`Self::is_closed`], for other threads to ask.
    pub fn closing(&self) -> impl Fn() -> bool + Sync {
        let closed = self.closed;
        move || closed.load(Ordering::Relaxed)
    }

    /// Whether the listener has left, so that the work is of no use.
    pub fn is_closed(&self) -> bool {
        self.closed.load(Ordering::Relaxed)
    }
}

/// Gives each thread a worker from `new_worker`, and lets `listen` hear their results on the
/// caller's thread, in the order of the jobs. If it breaks off, the workers end and its value is
/// returned. Where no other thread is wanted or can start, the caller's does the jobs too.
pub(super) fn run<J, R: Send, W: FnMut(J, &Outbox<R>), T>(
    threads: usize,
    jobs: impl Iterator<Item = J> + Send,
    new_worker: impl Fn() -> W + Sync,
    listen: impl FnMut(R) -> ControlFlow<T>,
) -> Option<T> {
    let (jobs, closed, new_worker) = (&Mutex::new(jobs), &AtomicBool::new(false), &new_worker);
    let (queue, inboxes) = sync_channel(waiting_jobs(threads));
    let work_on_all_threads = move || {
        // A job and its turn in the queue are taken under one lock, which keeps the order.
        let take = || {
            let mut jobs = jobs.lock().ok()?;
            let (job, (results, inbox)) = (jobs.next()?, sync_channel(WAITING_RESULTS));
            queue.send(inbox).ok()?;
            Some((job, results))
        };
        threads::run(threads, || {
            let mut work = new_worker();
            while let Some((job, results)) = take() {
                work(job, &Outbox { deliver: &|result| results.send(result).is_ok(), closed });
            }
        });
    };
    thread::scope(|scope| {
        if threads <= 1 || thread::Builder::new().spawn_scoped(scope, work_on_all_threads).is_err()
        {
            return run_here(&mut *jobs.lock().expect("no worker has run"), new_worker(), listen);
        }
        let heard = inboxes.into_iter().flatten().try_for_each(listen);
        closed.store(true, Ordering::Relaxed);
        heard.break_value()
    })
}

fn run_here<J, R, T>(
    mut jobs: impl Iterator<Item = J>,
    mut work: impl FnMut(J, &Outbox<R>),
    listen: impl FnMut(R) -> ControlFlow<T>,
) -> Option<T> {
    let listener = RefCell::new((listen, None));
    let deliver = |result| {
        let (listen, ended) = &mut *listener.borrow_mut();
        *ended = listen(result).break_value();
        ended.is_none()
    };
    let outbox = Outbox { deliver: &deliver, closed: &AtomicBool::new(false) };
    while !outbox.is_closed()
        && let Some(job) = jobs.next()
    {
        work(job, &outbox);
    }
    listener.into_inner().1
}
