//! One method's share of the race, on any number of threads, with one result.
//!
//! A team has runners, each with its own part of the search. Its rounds are measured in steps, never
//! in seconds, and its size depends only on how its search has gone. Threads decide how soon a round
//! ends, and nothing else.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::openings::{Opening, Openings};
use super::reason::Reason;
use super::watch::{Stage, Unsolved, Watch};
use crate::threads;

/// A runner's first turn and its longest, in steps: roughly 0.05 and 15 milliseconds.
const FIRST_TURN: u64 = 1 << 14;
const LONGEST_TURN: u64 = 1 << 22;
/// A promising team gets this many steps for one.
const DISCOUNT: u64 = 32;
/// The openings that a team's runners may hold between them, which bounds its memory.
const MAX_TEAM_OPENINGS: usize = 1 << 23;

/// One thread's worth of a method, which can pause and go on.
pub(super) trait Runner: Send + Sized {
    /// The most runners in a team.
    const MOST: usize = 256;

    /// Does a little work, and pays for it.
    fn work(&mut self, credit: &mut Credit) -> Turn;

    /// Gives part of the work to a new runner.
    fn split(&mut self) -> Option<Self>;

    /// A count that grows when the search proves hard enough to deserve more runners.
    fn setbacks(&self) -> u64;

    /// Whether it has found the puzzle to be of its own kind, and so deserves more steps.
    fn is_promising(&self) -> bool {
        false
    }
}

/// The steps that are left in a runner's turn. Any that it takes beyond them come off the next.
#[derive(Default)]
pub(super) struct Credit(i64);

impl Credit {
    pub fn spend(&mut self, steps: u64) {
        self.0 -= steps as i64;
    }

    pub fn left(&self) -> u64 {
        self.0.max(0) as u64
    }

    /// Adds `steps`, and lets the runner use them up.
    pub fn turn(&mut self, steps: u64, runner: &mut impl Runner) -> Turn {
        self.0 += steps as i64;
        while self.0 > 0 {
            let before = self.0;
            if let ended @ (Turn::Solved(_) | Turn::Exhausted) = runner.work(self) {
                return ended;
            }
            debug_assert!(self.0 < before, "work that is free would never end a turn");
        }
        Turn::Unfinished
    }
}

/// How a runner's turn ended.
pub(super) enum Turn {
    Solved(Vec<Opening>),
    /// Its part of the search holds no solution.
    Exhausted,
    Unfinished,
}

/// A method's runners, whatever their type.
pub(super) trait Team {
    /// Gives each runner a turn.
    fn round(&mut self, watch: &Watch) -> Result<Option<Vec<Opening>>, Unsolved>;

    /// The steps that it has been given so far, of which a promising team pays only a few.
    fn paid(&self) -> u64;
}

/// A team that starts with one runner.
pub(super) fn team<'a, R: Runner + 'a>(first: R, openings: &Openings) -> Box<dyn Team + 'a> {
    let max_runners = (MAX_TEAM_OPENINGS / openings.all.len().max(1)).min(R::MOST);
    let runners = vec![(first, Credit::default())];
    Box::new(Runners { runners, max_runners, steps: 0, paid: 0, setbacks: 0 })
}

struct Runners<R> {
    runners: Vec<(R, Credit)>,
    max_runners: usize,
    steps: u64,
    paid: u64,
    setbacks: u64,
}

impl<R: Runner> Team for Runners<R> {
    fn round(&mut self, watch: &Watch) -> Result<Option<Vec<Opening>>, Unsolved> {
        self.grow();
        let count = self.runners.len();
        let steps = (self.steps / (16 * count as u64)).clamp(FIRST_TURN, LONGEST_TURN);
        let discount = if self.runners[0].0.is_promising() { DISCOUNT } else { 1 };
        self.steps += steps * count as u64;
        self.paid += steps * count as u64 / discount;

        // The first runner in the list to find a solution wins, so later ones need not start.
        let winner = AtomicUsize::new(usize::MAX);
        let queue = Mutex::new(self.runners.iter_mut().enumerate());
        let next = || queue.lock().ok()?.next();
        let turns = threads::run(watch.threads().min(count), || {
            let mut turns = Vec::new();
            while let Some((index, (runner, credit))) = next()
                && index < winner.load(Ordering::Relaxed)
            {
                watch.report(Stage::ExactSearch, steps)?;
                let before = runner.setbacks();
                let turn = credit.turn(steps, runner);
                if matches!(turn, Turn::Solved(_)) {
                    winner.fetch_min(index, Ordering::Relaxed);
                }
                turns.push((index, turn, runner.setbacks() - before));
            }
            Ok(turns)
        });
        let turns: Vec<_> = turns.into_iter().collect::<Result<_, Unsolved>>()?;
        let mut turns: Vec<_> = turns.into_iter().flatten().collect();
        turns.sort_unstable_by_key(|&(index, ..)| index);

        // Only a winner ends a round early, so no runner is lost below.
        debug_assert!(turns.len() == count || winner.into_inner() < count);

        for (runner, (_, turn, setbacks)) in
            std::mem::take(&mut self.runners).into_iter().zip(turns)
        {
            self.setbacks += setbacks;
            match turn {
                Turn::Solved(solution) => return Ok(Some(solution)),
                Turn::Exhausted => {}
                Turn::Unfinished => self.runners.push(runner),
            }
        }
        if self.runners.is_empty() { Err(Reason::Exhausted.into()) } else { Ok(None) }
    }

    fn paid(&self) -> u64 {
        self.paid
    }
}

impl<R: Runner> Runners<R> {
    /// Splits runners, each at most once, until there are as many as the setbacks warrant.
    fn grow(&mut self) {
        // Slowly, since each new runner takes time from the likeliest branch.
        let wanted = (self.setbacks.isqrt() / 4).min(self.max_runners as u64) as usize;
        for index in 0..self.runners.len() {
            if self.runners.len() < wanted {
                let new = self.runners[index].0.split();
                self.runners.extend(new.map(|runner| (runner, Credit::default())));
            }
        }
    }
}
