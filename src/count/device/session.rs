//! An open device: its queue, its compiled kernels, and the buffers that all its work shares.

use std::rc::Rc;

use super::clock::Clock;
use super::error::Halt;
use super::launcher::{Launcher, Paced};
use super::limits::Limits;
use super::opencl::{Buffer, Queue};
use super::programs::{Joins, Kernels};
use super::shape::Shape;
use super::{Device, DeviceFault};
use crate::count::halves::BySide;
use crate::settings::Stop;

/// The sums in a report: one for each piece that is computed together, and one for a spot check.
pub(super) const MOST_SUMS: usize = 16;

/// The most strips in a round.
pub(super) const MOST_STRIPS: usize = 4096;

/// The words of a report before its sums.
const REPORT_HEAD: usize = 4;

/// `Report` in `common.cl`.
pub(super) struct Report {
    pub full: bool,
    pub carried: bool,
    pub wrapped: bool,
    pub sums: [u128; MOST_SUMS],
}

pub(super) struct Session<'a> {
    pub device: &'a Device,
    pub limits: Limits,
    pub launcher: Launcher<'a>,
    pub clock: Clock,
    pub kernels: Kernels,
    pub report: Buffer<u32>,
    /// The entries in each strip of a round; and zeros, for the next round.
    pub strip_counts: [Buffer<u32>; 2],
    pub lists: Buffer<[u32; 2]>,
    pub entries: Buffer<u64>,
    joins: Joins,
    pub queue: Queue,
}

impl<'a> Session<'a> {
    pub fn open(device: &'a Device, limits: Limits, stop: Stop<'a>) -> Result<Self, DeviceFault> {
        let queue = Queue::open(device)?;
        let zeros = || {
            let mut counts = queue.allocate(MOST_STRIPS)?;
            queue.clear(&mut counts, 0..MOST_STRIPS).map(|()| counts)
        };
        Ok(Self {
            device,
            limits,
            launcher: Launcher::new(limits.compute_units, stop),
            clock: Clock::new(),
            kernels: Kernels::build(&queue, &limits)?,
            report: queue.allocate(REPORT_HEAD + 4 * MOST_SUMS)?,
            strip_counts: [zeros()?, zeros()?],
            lists: queue.allocate(0)?,
            entries: queue.allocate(0)?,
            joins: Joins::default(),
            queue,
        })
    }

    /// The join for a colour with these queens, unless the device cannot run that shape.
    pub fn join(
        &mut self,
        shape: Shape,
        queens: BySide<usize>,
    ) -> Result<Option<Rc<Paced>>, DeviceFault> {
        self.joins.get((&self.queue, &self.limits), shape, queens)
    }

    pub fn clear_report(&mut self) -> Result<(), DeviceFault> {
        let all = 0..self.report.length;
        self.queue.clear(&mut self.report, all)
    }

    /// Waits for the device, and reads what it has found since the report was cleared.
    pub fn read_report(&mut self) -> Result<Report, Halt> {
        self.launcher.wait()?;
        let words = self.queue.read(&self.report)?;
        let sum = |index: usize| {
            let words = words[REPORT_HEAD + 4 * index..][..4].iter().rev();
            words.fold(0, |sum, &word| sum << 32 | u128::from(word))
        };
        let [full, carried, wrapped] = [1, 2, 3].map(|flag| words[flag] != 0);
        Ok(Report { full, carried, wrapped, sums: std::array::from_fn(sum) })
    }
}

/// Makes a buffer at least this long. It loses its contents if it grows.
pub(super) fn make_room<T: bytemuck::Pod>(
    (queue, clock): (&Queue, &Clock),
    buffer: &mut Buffer<T>,
    length: usize,
) -> Result<(), DeviceFault> {
    if buffer.length < length {
        // The old one must be gone first, since the device may not hold both.
        *buffer = queue.allocate(0)?;
        queue.finish()?;
        clock.without(|| {
            *buffer = queue.allocate(length)?;
            // A driver may put the allocation off until the buffer's first use.
            queue.clear(buffer, 0..length)?;
            queue.finish()
        })?;
    }
    Ok(())
}
