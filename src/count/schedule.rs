//! Computing pieces, on the processor or on devices.

use std::sync::Mutex;
use std::time::Duration;

use super::crew::Crew;
use super::jobs::Jobs;
use super::join::Stopped;
use super::kernel::Kernel;
use super::pace::{Pace, Progress};
use super::plan::Plan;
use super::stage::Memory;
use super::{CountError, Devices};
use crate::settings::{Settings, Stop};
use crate::threads;

/// A piece that has been computed.
pub(crate) struct Finished {
    pub piece: u32,
    pub value: u128,
    /// That of one thread, or of one device.
    pub time: Duration,
}

/// How to run pieces.
#[derive(Clone, Copy)]
pub(crate) struct Schedule<'a> {
    pub kernel: Kernel,
    /// With these the processor only checks.
    pub devices: Option<&'a Devices>,
    pub threads: usize,
    /// The most bytes that the processor's threads may take together.
    pub memory: Option<u64>,
    pub stop: Stop<'a>,
    /// Called at the start, and then now and again from any thread.
    pub progress: &'a (dyn Fn(Progress) + Sync),
}

impl<'a> Schedule<'a> {
    pub fn new(
        kernel: Kernel,
        devices: Option<&'a Devices>,
        memory: Option<u64>,
        settings: &'a Settings<'_, Progress>,
    ) -> Self {
        let (stop, progress) = (&*settings.stop, &*settings.progress);
        Self { kernel, devices, threads: settings.threads.get(), memory, stop, progress }
    }

    /// Computes `pieces`, which must be ascending, and tells `finished` of each from some thread.
    /// Returns the sum of their values.
    pub fn run(
        &self,
        plan: &Plan,
        pieces: &[u32],
        finished: &(dyn Fn(Finished) + Sync),
    ) -> Result<u128, CountError> {
        self.kernel.require()?;
        #[cfg(feature = "opencl")]
        if let Some(devices) = self.devices {
            return devices.count(self, plan, pieces, finished);
        }
        Ok(self.on_processor(plan, pieces, finished)?)
    }

    /// The same without devices. The processor must have the kernel.
    pub(super) fn on_processor(
        &self,
        plan: &Plan,
        pieces: &[u32],
        finished: &(dyn Fn(Finished) + Sync),
    ) -> Result<u128, Stopped> {
        let memory = Memory::new(self.memory, self.threads.min(pieces.len()));
        let pace = |cost: f64| Pace::new(cost * self.kernel.slowness(), memory.threads);
        let (jobs, sum) = (Jobs::new(plan, pieces, pace, self.progress), Mutex::new(0));
        let finished = |piece: Finished| {
            *sum.lock().expect("adding does not panic") += piece.value;
            finished(piece);
        };
        let crew = Crew::new(plan, (*self, memory), &jobs, &finished);
        threads::run(memory.threads, || crew.work())
            .into_iter()
            .collect::<Result<(), Stopped>>()?;
        Ok(*sum.lock().expect("adding does not panic"))
    }
}

impl From<Stopped> for CountError {
    fn from(_: Stopped) -> Self {
        Self::Stopped
    }
}
