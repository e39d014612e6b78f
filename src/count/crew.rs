//! The processor's threads at work on a count, within its memory.
//!
//! A thread slices a stage of its own while there is room for one, and otherwise helps with the jobs
//! of another's. So on small boards threads seldom meet, and on large ones they share deep pools.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use web_time::Instant;

use super::jobs::Jobs;
use super::join::Stopped;
use super::stage::{Layout, Memory, Patch, Stage, Worker};
use super::{Finished, Kernel, Plan, Schedule};

/// A job of a tile that had to be cut finishes only with its last patch. So jobs then go in batches,
/// each of which slices the patches again, and takes a thread about this many seconds.
const BATCH_SECONDS: f64 = if cfg!(test) { 1e-3 } else { 600.0 };

/// A thread keeps its buffers after a stage that needed less than this share of its memory, since
/// making them is much of a small count.
const KEPT_SHARE: f64 = 1.0 / 32.0;

/// The jobs in a batch, for jobs like this one.
pub(super) fn batch_length(plan: &Plan, job: &[u32], kernel: Kernel, memory: Memory) -> usize {
    let seconds = plan.cost_of(job) * kernel.slowness();
    memory.team() * (BATCH_SECONDS / seconds).round().clamp(1.0, 1e6) as usize
}

struct Job<'a> {
    pieces: &'a [u32],
    /// The size of the whole tile, as a patch.
    size: u64,
    /// From the patches so far: their size, the time that they took, and the pieces' values.
    done: Mutex<(u64, Duration, Vec<u128>)>,
}

/// Some jobs on one patch, which wait for a layout and then for memory.
struct Lot<'a> {
    jobs: Vec<Arc<Job<'a>>>,
    patch: Patch,
    layout: Option<Layout<'a>>,
}

/// A lot that has been sliced.
struct Open<'a> {
    stage: Stage<'a>,
    jobs: Vec<Arc<Job<'a>>>,
    taken: AtomicUsize,
    slicing: Duration,
}

/// The memory that one stage holds.
struct Claim<'a> {
    number: usize,
    shared: f64,
    own: f64,
    threads: usize,
    /// `None` while it is sliced.
    open: Option<Arc<Open<'a>>>,
}

#[derive(Default)]
struct State<'a> {
    lots: VecDeque<Lot<'a>>,
    claims: Vec<Claim<'a>>,
    claims_made: usize,
    /// Threads that may yet add a lot or open a stage.
    preparing: usize,
    halted: bool,
}

pub(super) struct Crew<'a> {
    plan: &'a Plan,
    how: Schedule<'a>,
    memory: Memory,
    jobs: &'a Jobs<'a>,
    finished: &'a (dyn Fn(Finished) + Sync),
    state: Mutex<State<'a>>,
    changed: Condvar,
}

type Locked<'s, 'a> = MutexGuard<'s, State<'a>>;

impl<'a> Crew<'a> {
    pub fn new(
        plan: &'a Plan,
        (how, memory): (Schedule<'a>, Memory),
        jobs: &'a Jobs<'a>,
        finished: &'a (dyn Fn(Finished) + Sync),
    ) -> Self {
        Self { plan, how, memory, jobs, finished, state: Mutex::default(), changed: Condvar::new() }
    }

    /// One thread's part, until no job is left for it.
    pub fn work(&self) -> Result<(), Stopped> {
        /// Wakes the others if this thread is stopped, or panics.
        struct Alarm<'s, 'a>(&'s Crew<'a>);
        impl Drop for Alarm<'_, '_> {
            fn drop(&mut self) {
                self.0.lock().halted = true;
                self.0.changed.notify_all();
            }
        }
        let (alarm, mut report) = (Alarm(self), self.jobs.reporter());
        let (worker, mut state) = (&mut Worker::new(self.how.kernel), self.lock());
        while !state.halted {
            if state.lots.is_empty() {
                state.lots.extend(self.jobs.next_tile().map(|pieces| self.whole_tile(pieces)));
            }
            let can_start = state
                .lots
                .front()
                .is_some_and(|lot| lot.layout.as_ref().is_none_or(|it| self.has_room(&state, it)));
            let has_jobs = |open: &Arc<Open<'_>>| open.taken.load(Relaxed) < open.jobs.len();
            if can_start {
                let lot = state.lots.pop_front().expect("it was just seen");
                state = self.start(state, lot, worker, &mut report)?;
            } else if let Some(claim) =
                state.claims.iter_mut().find(|it| it.open.as_ref().is_some_and(has_jobs))
            {
                claim.threads += 1;
                let number = claim.number;
                state = self.help(state, number, worker, &mut report)?;
            } else if state.lots.is_empty() && state.preparing == 0 {
                std::mem::forget(alarm);
                return Ok(());
            } else {
                state = self.changed.wait(state).unwrap_or_else(PoisonError::into_inner);
            }
        }
        Err(Stopped)
    }

    fn lock(&self) -> Locked<'_, 'a> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn whole_tile(&self, pieces: &'a [u32]) -> Lot<'a> {
        let patch = Patch::of(self.plan, self.plan.piece(pieces[0]).tile);
        let job = |pieces: &'a [u32]| {
            let done = Mutex::new((0, Duration::ZERO, vec![0; pieces.len()]));
            Arc::new(Job { pieces, size: patch.size(), done })
        };
        let jobs = pieces.chunk_by(|&a, &b| self.plan.are_alike(a, b)).map(job).collect();
        Lot { jobs, patch, layout: None }
    }

    /// Whether every thread could still work on any stage, with this one too.
    fn has_room(&self, state: &State<'_>, layout: &Layout<'_>) -> bool {
        let shared =
            state.claims.iter().fold(layout.shared_bytes(), |sum, claim| sum + claim.shared);
        let own = state.claims.iter().fold(layout.own_bytes(), |most, claim| most.max(claim.own));
        state.claims.is_empty()
            || shared / self.memory.threads as f64 + own <= self.memory.each as f64
    }

    /// Takes a lot one step further: lays it out or cuts it, or else slices it and works on it.
    fn start<'s>(
        &'s self,
        mut state: Locked<'s, 'a>,
        mut lot: Lot<'a>,
        worker: &mut Worker,
        report: &mut dyn FnMut(f64),
    ) -> Result<Locked<'s, 'a>, Stopped> {
        state.preparing += 1;
        let Some(layout) = lot.layout.take() else {
            drop(state);
            let lots = self.lay_out(lot, worker);
            return Ok(self.put_back(self.lock(), lots));
        };
        let (number, shared, own) = (state.claims_made, layout.shared_bytes(), layout.own_bytes());
        state.claims_made += 1;
        state.claims.push(Claim { number, shared, own, threads: 1, open: None });
        drop(state);
        let started = Instant::now();
        let stage = Stage::new(layout, worker, self.how.stop)?;
        let mut state = self.lock();
        let Some(stage) = stage else {
            state.claims.retain(|claim| claim.number != number);
            lot.patch.expect_more();
            return Ok(self.put_back(state, vec![lot]));
        };
        let claim = state.claim(number);
        claim.shared = stage.bytes() as f64;
        claim.open = Some(Arc::new(Open {
            stage,
            jobs: lot.jobs,
            taken: 0.into(),
            slicing: started.elapsed(),
        }));
        self.help(self.put_back(state, Vec::new()), number, worker, report)
    }

    /// The lot with its layout, or the smaller lots into which it has to be cut.
    fn lay_out(&self, lot: Lot<'a>, worker: &mut Worker) -> Vec<Lot<'a>> {
        let jobs = lot.jobs.iter().map(|job| job.pieces);
        let layout = Layout::of_jobs(self.plan, (jobs, &lot.patch), self.memory, worker);
        let Some(patches) = layout.cut(self.memory) else {
            return vec![Lot { layout: Some(layout), ..lot }];
        };
        let batches = lot.jobs.len().div_ceil(batch_length(
            self.plan,
            lot.jobs[0].pieces,
            self.how.kernel,
            self.memory,
        ));
        let lots_of = |batch: &[Arc<Job<'a>>]| {
            let lot =
                |patch: &Patch| Lot { jobs: batch.to_vec(), patch: patch.clone(), layout: None };
            patches.iter().map(lot).collect::<Vec<_>>()
        };
        lot.jobs.chunks(lot.jobs.len().div_ceil(batches)).flat_map(lots_of).collect()
    }

    /// Ends a thread's preparing, with these lots to come next.
    fn put_back<'s>(&self, mut state: Locked<'s, 'a>, lots: Vec<Lot<'a>>) -> Locked<'s, 'a> {
        lots.into_iter().rev().for_each(|lot| state.lots.push_front(lot));
        state.preparing -= 1;
        self.changed.notify_all();
        state
    }

    /// Takes jobs of an open stage until none is left. The last thread to leave frees it.
    fn help<'s>(
        &'s self,
        mut state: Locked<'s, 'a>,
        number: usize,
        worker: &mut Worker,
        report: &mut dyn FnMut(f64),
    ) -> Result<Locked<'s, 'a>, Stopped> {
        let open = state.claim(number).open.clone().expect("it was sliced");
        drop(state);
        let size = open.stage.layout.patch.size();
        while let Some(job) = open.jobs.get(open.taken.fetch_add(1, Relaxed)) {
            let (started, whole) =
                (Instant::now(), self.jobs.share(job.pieces) * size as f64 / job.size as f64);
            let values = open
                .stage
                .run(worker, job.pieces, self.how.stop, &mut |share| report(share * whole))?;
            let (covered, time, sums) = &mut *job.done.lock().expect("no holder panics");
            *covered += size;
            *time += started.elapsed() + open.slicing / open.jobs.len() as u32;
            sums.iter_mut().zip(values).for_each(|(sum, value)| *sum += value);
            for (&piece, &value) in job.pieces.iter().zip(&*sums).filter(|_| *covered == job.size) {
                (self.finished)(Finished { piece, value, time: *time / job.pieces.len() as u32 });
            }
        }
        if open.stage.layout.own_bytes() > KEPT_SHARE * self.memory.each as f64 {
            worker.shed(self.how.kernel);
        }
        drop(open);
        let mut state = self.lock();
        state.claim(number).threads -= 1;
        state.claims.retain(|claim| claim.threads > 0);
        self.changed.notify_all();
        Ok(state)
    }
}

impl<'a> State<'a> {
    fn claim(&mut self, number: usize) -> &mut Claim<'a> {
        self.claims
            .iter_mut()
            .find(|claim| claim.number == number)
            .expect("a thread still holds it")
    }
}
