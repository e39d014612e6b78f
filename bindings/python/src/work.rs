//! Long work on threads of its own, while the caller's thread lets go of the GIL.
//!
//! Python notices Ctrl-C only on its main thread, and callbacks belong on the thread that gave
//! them. So the caller's thread does nothing but wait, and now and then look up.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use pyo3::exceptions::PyTimeoutError;
use pyo3::prelude::*;

const LOOK_UP_EVERY: Duration = Duration::from_millis(100);
/// As much as the command has on its main thread.
const STACK_BYTES: usize = 8 << 20;

/// The settings that every long call takes.
#[derive(FromPyObject)]
pub struct Work {
    #[pyo3(from_py_with = threads_or_all)]
    pub threads: NonZeroUsize,
    progress: Option<Py<PyAny>>,
    time_limit: Option<f64>,
}

fn threads_or_all(threads: &Bound<'_, PyAny>) -> PyResult<NonZeroUsize> {
    let asked: Option<NonZeroUsize> = threads.extract()?;
    Ok(asked.or_else(|| thread::available_parallelism().ok()).unwrap_or(NonZeroUsize::MIN))
}

/// What the work and its caller tell each other.
#[derive(Default)]
pub struct Watch {
    stopped: AtomicBool,
    done: Mutex<Option<f64>>,
}

impl Watch {
    pub fn report(&self, share: f64) {
        if let Ok(mut done) = self.done.try_lock() {
            *done = Some(share);
        }
    }

    pub fn is_stopped(&self) -> bool {
        self.stopped.load(Ordering::Relaxed)
    }
}

/// A thread for the library's work.
pub fn worker() -> thread::Builder {
    thread::Builder::new().stack_size(STACK_BYTES)
}

impl Work {
    /// What `job` gives. On Ctrl-C, at the time limit or if `progress` raises, the job is told to
    /// stop, and the caller does not wait for it.
    pub fn run<T: Send + 'static>(
        &self,
        py: Python<'_>,
        job: impl FnOnce(&Watch) -> T + Send + 'static,
    ) -> PyResult<T> {
        self.run_serving(py, |watch, _| job(watch), |()| Ok(()))
    }

    /// Like [`run`](Self::run), and the job may send questions, which `serve` gets on this thread.
    pub fn run_serving<T: Send + 'static, Q: Send + 'static>(
        &self,
        py: Python<'_>,
        job: impl FnOnce(&Watch, &mpsc::Sender<Q>) -> T + Send + 'static,
        mut serve: impl FnMut(Q) -> PyResult<()>,
    ) -> PyResult<T> {
        let (sender, mut questions) = mpsc::channel();
        let mut waiter = Waiter::new();
        let watch = waiter.watch();
        // The channel closes when the job ends, however it ends.
        let running = worker().spawn(move || job(&watch, &sender))?;
        while let Some(question) = waiter.receive(py, self, &mut questions)? {
            serve(question)?;
        }
        let result = running.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        self.report(py, Some(1.0))?;
        Ok(result)
    }

    pub fn report(&self, py: Python<'_>, done: Option<f64>) -> PyResult<()> {
        self.progress.iter().try_for_each(|progress| progress.call1(py, (done,)).map(drop))
    }
}

/// A caller that waits for work. Once it is gone, the work is told to stop.
pub struct Waiter {
    watch: Arc<Watch>,
    started: Instant,
    looked_up: Instant,
}

impl Drop for Waiter {
    fn drop(&mut self) {
        self.watch.stopped.store(true, Ordering::Relaxed);
    }
}

impl Waiter {
    pub fn new() -> Self {
        Self { watch: Arc::default(), started: Instant::now(), looked_up: Instant::now() }
    }

    pub fn watch(&self) -> Arc<Watch> {
        Arc::clone(&self.watch)
    }

    /// The next message, or `None` once there can be no more.
    pub fn receive<M: Send>(
        &mut self,
        py: Python<'_>,
        work: &Work,
        messages: &mut Receiver<M>,
    ) -> PyResult<Option<M>> {
        loop {
            if self.looked_up.elapsed() >= LOOK_UP_EVERY {
                self.look_up(py, work)?;
            }
            let messages = &mut *messages;
            match py.detach(move || messages.recv_timeout(LOOK_UP_EVERY)) {
                Ok(message) => return Ok(Some(message)),
                Err(RecvTimeoutError::Disconnected) => return Ok(None),
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
    }

    /// For work on the caller's own thread, which has let go of the GIL.
    pub fn look_up_when_due(&mut self, work: &Work) -> PyResult<()> {
        if self.looked_up.elapsed() < LOOK_UP_EVERY {
            return Ok(());
        }
        Python::attach(|py| self.look_up(py, work))
    }

    fn look_up(&mut self, py: Python<'_>, work: &Work) -> PyResult<()> {
        py.check_signals()?;
        if let Some(limit) = work.time_limit.filter(|&s| self.started.elapsed().as_secs_f64() > s) {
            return Err(PyTimeoutError::new_err(format!("no answer within {limit} seconds")));
        }
        let done = self.watch.done.lock().ok().and_then(|done| *done);
        work.report(py, done)?;
        self.looked_up = Instant::now();
        Ok(())
    }
}
