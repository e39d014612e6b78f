//! Feeding each device from a thread of its own, while another checks parts of what it computes.

use std::hash::{BuildHasher, RandomState};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, OnceLock};
use std::thread;
use std::time::Duration;

use web_time::Instant;

use super::checks::{self, check_small_pieces};
use super::error::Halt;
use super::limits::Limits;
use super::runner::Runner;
use super::session::Session;
use super::task::{SPOT_SUM, Spot, Task};
use super::{Device, Devices};
use crate::count::jobs::Jobs;
use crate::count::pace::Pace;
use crate::count::{CountError, Finished, Kernel, Plan, Schedule};
use crate::random::Random;
use crate::settings::Stop;

/// A spot check takes a core about a tenth of the time since the last, within these bounds.
const SPOT_SECONDS: [f64; 2] = [0.002, 1.0];

/// Tasks that follow a spot check sooner than this get none.
const SPOT_INTERVAL: Duration = Duration::from_millis(500);

/// A task's pieces, which wait for the processor to agree on its spot.
struct Held {
    pieces: Vec<Finished>,
    spot: Spot,
    value: u128,
    /// Shared with the thread that feeds, which so knows that a check is under way.
    _under_way: Arc<()>,
}

impl Devices {
    /// Opens and checks each device, and does `work` with it on a thread of its own. The first
    /// failure stops them all.
    pub(super) fn each(
        &self,
        how: &Schedule<'_>,
        work: impl Fn(&mut Session<'_>, &Failure<'_>) -> Result<(), Halt> + Sync,
    ) -> Result<(), CountError> {
        let first = OnceLock::new();
        let stop = || first.get().is_some() || (how.stop)();
        thread::scope(|scope| {
            for device in self.list() {
                let (failure, work) = (Failure { device, first: &first, stop: &stop }, &work);
                scope.spawn(move || {
                    let opened = Session::open(device, Limits::of(device), failure.stop);
                    failure.note(opened.map_err(Halt::from).and_then(|mut session| {
                        check_small_pieces(&mut session, how.kernel, failure.stop)?;
                        work(&mut session, &failure)?;
                        self.launches.fetch_add(session.launcher.launches, Relaxed);
                        Ok(())
                    }));
                });
            }
        });
        first.into_inner().map_or(Ok(()), Err)
    }

    /// As [`Schedule::run`].
    pub(in crate::count) fn count(
        &self,
        how: &Schedule<'_>,
        plan: &Plan,
        pieces: &[u32],
        finished: &(dyn Fn(Finished) + Sync),
    ) -> Result<u128, CountError> {
        let cores: f64 = self.list().iter().map(Device::guessed_cores).sum();
        let jobs = Jobs::new(plan, pieces, |cost| Pace::new(cost / cores, 1), how.progress);
        let sum = Mutex::new(0u128);
        let finish = |pieces: Vec<Finished>| {
            for piece in pieces {
                let mut sum = sum.lock().expect("adding does not panic");
                *sum = sum.saturating_add(piece.value);
                finished(piece);
            }
        };
        self.each(how, |session, failure| {
            let runner = Runner::new(session)?.tuned(self.tuning_file.as_deref());
            thread::scope(|scope| {
                let (checker, held) = mpsc::channel();
                scope.spawn(|| {
                    failure.note(check_spots(plan, how.kernel, held, &finish, failure.stop))
                });
                feed(runner, plan, &jobs, &finish, checker)
            })
        })?;
        Ok(sum.into_inner().expect("adding does not panic"))
    }
}

/// Where the threads of one device report a failure.
pub(super) struct Failure<'a> {
    device: &'a Device,
    first: &'a OnceLock<CountError>,
    pub stop: Stop<'a>,
}

impl Failure<'_> {
    fn note(&self, ended: Result<(), Halt>) {
        if let Err(halt) = ended {
            _ = self.first.set(halt.on(self.device));
        }
    }
}

/// Computes jobs until none is left. Those with a spot go to `checker`, and the others to `finish`.
fn feed(
    mut runner: Runner<'_, '_>,
    plan: &Plan,
    jobs: &Jobs<'_>,
    finish: &dyn Fn(Vec<Finished>),
    checker: Sender<Held>,
) -> Result<(), Halt> {
    let (mut report, mut checked, under_way) = (jobs.reporter(), Instant::now(), Arc::new(()));
    // Another run, or another device, checks other spots.
    let mut random = Random::new(RandomState::new().hash_one(()));
    for job in jobs.take() {
        let mut task = Task::new(plan, job);
        let due = checked.elapsed() >= SPOT_INTERVAL && Arc::strong_count(&under_way) == 1;
        // Each layer has kernels of its own, so its first task is always checked.
        if due || !runner.joiners.contains_key(&task.layer_number) {
            let seconds =
                (checked.elapsed().as_secs_f64() / 10.0).clamp(SPOT_SECONDS[0], SPOT_SECONDS[1]);
            (task.spot, checked) =
                (checks::random_spot(&task, job, seconds, &mut random), Instant::now());
        }
        if !task.members.is_empty() {
            runner.enter(&task)?;
        }
        let (started, whole) = (Instant::now(), jobs.share(job));
        let sums = runner.run(&task, &mut |share| report(share * whole))?;
        let time = started.elapsed() / job.len() as u32;
        let pieces =
            job.iter().zip(sums).map(|(&piece, value)| Finished { piece, value, time }).collect();
        match task.spot {
            // A checker that has gone has found a fault, which stops this thread too.
            Some(spot) => {
                _ = checker.send(Held {
                    pieces,
                    spot,
                    value: sums[SPOT_SUM],
                    _under_way: Arc::clone(&under_way),
                })
            }
            None => finish(pieces),
        }
    }
    Ok(())
}

/// Lets held pieces finish, unless their spot comes out differently on the processor.
fn check_spots(
    plan: &Plan,
    kernel: Kernel,
    held: Receiver<Held>,
    finish: &dyn Fn(Vec<Finished>),
    stop: Stop<'_>,
) -> Result<(), Halt> {
    let mut ended = Ok(());
    for Held { pieces, spot, value, _under_way } in held {
        match checks::check_spot(plan, kernel, &spot, value, stop) {
            Err(Halt::Fault(fault)) => return Err(fault.into()),
            // Most pieces have no spot at all, so a check that was cut short is no reason to lose one.
            checked => ended = ended.and(checked),
        }
        finish(pieces);
    }
    ended
}
