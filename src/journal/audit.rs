//! Computing recorded pieces again, to catch a wrong value that has a good checksum.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use web_time::Instant;

use super::{JournalError, Ledger, Record, Shard};
use crate::count::{CountError, Devices, Finished, Kernel, Progress, SCALAR_SLOWNESS, Schedule};
use crate::random::Random;
use crate::settings::{Settings, setters};
use crate::threads;

/// A record whose piece came out differently when it was computed again.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Difference {
    /// What the journal says.
    pub record: Record,
    /// What the audit found.
    pub recomputed: u128,
}

/// The outcome of an audit.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Findings {
    /// How many pieces were computed again.
    pub checked: usize,
    /// How many were not, because the audit was stopped.
    pub unchecked: usize,
    /// The records that differ, in the order of their pieces.
    pub differences: Vec<Difference>,
}

/// A check of some of a ledger's records.
///
/// It uses a scalar routine that shares only the list of pieces with the kernels, and is hundreds
/// of times slower. See the [module](super) for an example.
#[must_use]
pub struct Audit<'a> {
    ledger: &'a Ledger,
    /// Ascending, and all recorded.
    pieces: Vec<u32>,
    kernel: Option<Kernel>,
    devices: Option<Devices>,
    memory: Option<u64>,
    settings: Settings<'a, Progress>,
}

impl<'a> Audit<'a> {
    /// Checks `count` of the recorded pieces, each as likely as any other, and every piece in
    /// dispute. The same seed draws the same pieces, in whatever order the journals were read.
    pub fn sample(ledger: &'a Ledger, count: usize, seed: u64) -> Self {
        let all = Shard::WHOLE.pieces(&ledger.plan);
        let mut pieces: Vec<u32> = all.filter(|&at| !ledger.records_of(at).is_empty()).collect();
        Random::new(seed).shuffle(&mut pieces);
        pieces.truncate(count);
        pieces.extend(ledger.conflicts().map(|records| records[0].piece));
        Self::of(ledger, pieces)
    }

    /// Checks just these pieces, which must be recorded.
    pub fn pieces(ledger: &'a Ledger, pieces: &[u32]) -> Result<Self, JournalError> {
        match pieces.iter().find(|&&piece| ledger.records_of(piece).is_empty()) {
            Some(&piece) => Err(JournalError::NotRecorded(piece)),
            None => Ok(Self::of(ledger, pieces.to_vec())),
        }
    }

    fn of(ledger: &'a Ledger, mut pieces: Vec<u32>) -> Self {
        pieces.sort_unstable();
        pieces.dedup();
        Self {
            ledger,
            pieces,
            kernel: None,
            devices: None,
            memory: None,
            settings: Settings::default(),
        }
    }

    /// Uses this kernel instead of the scalar routine. That catches a fault of a machine or of
    /// another kernel, but not one in the code that all kernels share.
    pub fn kernel(self, kernel: Kernel) -> Self {
        Self { kernel: Some(kernel), ..self }
    }

    /// Uses these devices instead of the scalar routine. They have no join in common with the
    /// kernels, so each catches any fault in the other's.
    #[cfg(feature = "opencl")]
    pub fn devices(self, devices: Devices) -> Self {
        Self { devices: Some(devices), ..self }
    }

    /// Keeps the processor's threads within this many bytes together, at some cost in speed. They
    /// never take more than 1 GiB each, and fewer run if each would have under 32 MiB.
    pub fn memory(self, bytes: u64) -> Self {
        Self { memory: Some(bytes), ..self }
    }

    setters!(Progress);

    /// The records that it checks.
    pub fn records(&self) -> impl Iterator<Item = &'a Record> {
        self.pieces.iter().flat_map(|&piece| self.ledger.records_of(piece))
    }

    /// A rough projection of how long the scalar routine would take, on the audit's threads.
    pub fn scalar_time(&self) -> Duration {
        let costs = || self.pieces.iter().map(|&piece| self.ledger.plan.cost(piece));
        let cores = self.settings.threads.min(threads::available()).get() as f64;
        let longest_thread = costs().fold(costs().sum::<f64>() / cores, f64::max);
        Duration::try_from_secs_f64(longest_thread * SCALAR_SLOWNESS).unwrap_or(Duration::MAX)
    }

    /// Runs the audit. If it is stopped, it gives the findings so far.
    pub fn run(&self) -> Result<Findings, JournalError> {
        let values = Mutex::new(Vec::new());
        let found = |piece, value| values.lock().expect("no holder panics").push((piece, value));
        match self.kernel.or(self.devices.as_ref().map(|_| Kernel::fastest())) {
            Some(kernel) => self.by_kernel(kernel, &found)?,
            None => self.by_scalar(&found),
        }
        let mut values = values.into_inner().expect("no holder panics");
        values.sort_unstable();
        let differences = values.iter().flat_map(|&(piece, recomputed)| {
            let records = self.ledger.records_of(piece).iter();
            let wrong = records.filter(move |record| record.value != recomputed);
            wrong.map(move |record| Difference { record: record.clone(), recomputed })
        });
        let (checked, unchecked) = (values.len(), self.pieces.len() - values.len());
        Ok(Findings { checked, unchecked, differences: differences.collect() })
    }

    fn by_kernel(
        &self,
        kernel: Kernel,
        found: &(dyn Fn(u32, u128) + Sync),
    ) -> Result<(), CountError> {
        let schedule = Schedule::new(kernel, self.devices.as_ref(), self.memory, &self.settings);
        let finished = |Finished { piece, value, .. }| found(piece, value);
        match schedule.run(&self.ledger.plan, &self.pieces, &finished) {
            Ok(_) | Err(CountError::Stopped) => Ok(()),
            Err(error) => Err(error),
        }
    }

    fn by_scalar(&self, found: &(dyn Fn(u32, u128) + Sync)) {
        let plan = &self.ledger.plan;
        // Longest first, so that the threads end together.
        let mut queue = self.pieces.clone();
        queue.sort_by(|&a, &b| plan.cost(b).total_cmp(&plan.cost(a)));
        let (next, done) = (AtomicUsize::new(0), AtomicUsize::new(0));
        let (started, projected) = (Instant::now(), self.scalar_time());
        threads::run(self.settings.threads.get().min(queue.len()), || {
            // A piece may take hours, and this is the only sign of life within one.
            let asked = AtomicUsize::new(0);
            let stop = || {
                if asked.fetch_add(1, Relaxed).is_multiple_of(1 << 10) {
                    let done = done.load(Relaxed) as f64 / queue.len() as f64;
                    let time_left = projected.saturating_sub(started.elapsed());
                    (self.settings.progress)(Progress { done, time_left });
                }
                (self.settings.stop)()
            };
            while let Some(&piece) = queue.get(next.fetch_add(1, Relaxed))
                && let Some(value) = plan.scalar_value(piece, &stop)
            {
                found(piece, value);
                done.fetch_add(1, Relaxed);
            }
        });
    }
}
