//! Keeping launches short, for display watchdogs and Ctrl-C, while the device never runs dry.

use std::collections::{HashMap, VecDeque};

use web_time::Instant;

use super::error::Halt;
use super::opencl::{Argument, Kernel, Launch, Queue};
use crate::settings::Stop;

/// The aim for one launch. Work is only modelled, and may take several times as long.
const LAUNCH_SECONDS: f64 = 0.1;

/// The host runs ahead of the device by at most two launches of that length, or this many short ones.
const MOST_QUEUED: usize = 256;

/// The weight that earlier timings keep at each new one.
const MEMORY: f64 = 0.95;

/// A kernel, and a name for its kind of work, which has one speed.
pub(super) struct Paced {
    pub kernel: Kernel,
    pub kind: usize,
}

/// Recent work of one kind, and the time that it took.
#[derive(Clone, Copy, Default)]
struct Speed {
    work: f64,
    seconds: f64,
    /// Whether the driver gave no time for the latest launch.
    is_untold: bool,
}

struct Queued {
    launch: Launch,
    kind: usize,
    work: f64,
    /// Its expected length, as a share of [`LAUNCH_SECONDS`].
    share: f64,
    /// When it was queued, if the device had nothing else to do.
    alone_since: Option<Instant>,
}

pub(super) struct Launcher<'a> {
    stop: Stop<'a>,
    /// Fewer groups than this would take no less time.
    least_groups: usize,
    speeds: HashMap<usize, Speed>,
    queued: VecDeque<Queued>,
    /// The seconds of the longest launch so far.
    pub longest: f64,
    pub launches: u64,
}

impl<'a> Launcher<'a> {
    pub fn new(compute_units: usize, stop: Stop<'a>) -> Self {
        let (speeds, queued) = Default::default();
        Self { stop, least_groups: compute_units.max(1), speeds, queued, longest: 0.0, launches: 0 }
    }

    /// Queues `groups` work-groups, in as many launches as they need. `work` is that of each, in any
    /// unit that stays the same for the kernel.
    pub fn run(
        &mut self,
        queue: &Queue,
        kernel: &Paced,
        groups: (usize, f64),
        arguments: &[&dyn Argument],
    ) -> Result<(), Halt> {
        self.run_telling(queue, kernel, groups, arguments, &mut |_| {})
    }

    /// The same, and `advance` is told each share of the groups that has been queued.
    pub fn run_telling(
        &mut self,
        queue: &Queue,
        Paced { kernel, kind }: &Paced,
        (groups, work): (usize, f64),
        arguments: &[&dyn Argument],
        advance: &mut dyn FnMut(f64),
    ) -> Result<(), Halt> {
        let mut first = 0;
        while first < groups {
            while self.queued.len() >= MOST_QUEUED
                || self.queued.iter().map(|queued| queued.share).sum::<f64>() >= 2.0
            {
                self.wait_for_oldest()?;
            }
            // Where the driver may give no time, the host times the launch, which must run alone.
            let is_alone = self.speeds.get(kind).is_none_or(|speed| speed.is_untold);
            if is_alone {
                self.wait()?;
            }
            if (self.stop)() {
                return Err(Halt::Stopped);
            }
            let speed = self.speeds.get(kind).map_or(0.0, |speed| speed.work / speed.seconds);
            let fitting = speed * LAUNCH_SECONDS / work;
            let count = (fitting as usize).max(self.least_groups).min(groups - first);
            let alone_since = is_alone.then(Instant::now);
            let launch = queue.launch(kernel, first..first + count, arguments)?;
            queue.flush()?;
            let (work, share) = (work * count as f64, (count as f64 / fitting).min(2.0));
            self.queued.push_back(Queued { launch, kind: *kind, work, share, alone_since });
            self.launches += 1;
            if is_alone {
                self.wait()?;
            }
            advance(count as f64 / groups as f64);
            first += count;
        }
        Ok(())
    }

    /// Waits for every launch, so that one that failed is noticed.
    pub fn wait(&mut self) -> Result<(), Halt> {
        while !self.queued.is_empty() {
            self.wait_for_oldest()?;
        }
        Ok(())
    }

    /// For when launches ended early, and so seemed faster than they are.
    pub fn forget_speeds(&mut self) {
        self.speeds.clear();
    }

    fn wait_for_oldest(&mut self) -> Result<(), Halt> {
        let Queued { launch, kind, work, alone_since, .. } =
            self.queued.pop_front().expect("one is queued");
        let told = launch.wait()?;
        let Some(seconds) = told.or(alone_since.map(|since| since.elapsed().as_secs_f64())) else {
            self.speeds.entry(kind).and_modify(|speed| speed.is_untold = true);
            return Ok(());
        };
        let (seconds, speed) = (seconds.max(1e-6), self.speeds.entry(kind).or_default());
        // One that ran too long overrules all before it.
        let kept = if seconds > 2.0 * LAUNCH_SECONDS { 0.0 } else { MEMORY };
        *speed = Speed {
            work: kept * speed.work + work,
            seconds: kept * speed.seconds + seconds,
            is_untold: told.is_none(),
        };
        self.longest = self.longest.max(seconds);
        Ok(())
    }
}
