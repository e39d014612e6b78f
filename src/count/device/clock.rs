//! The clock for timings. It stands still during what a whole count does only once.

use std::cell::Cell;
use std::time::Duration;

use web_time::Instant;

pub(super) struct Clock {
    started: Instant,
    stood: Cell<Duration>,
}

impl Clock {
    pub fn new() -> Self {
        Self { started: Instant::now(), stood: Cell::default() }
    }

    pub fn seconds(&self) -> f64 {
        self.started.elapsed().saturating_sub(self.stood.get()).as_secs_f64()
    }

    /// Does `work` off the clock.
    pub fn without<T>(&self, work: impl FnOnce() -> T) -> T {
        let (started, stood) = (Instant::now(), self.stood.get());
        let result = work();
        self.stood.set(stood + started.elapsed());
        result
    }
}
