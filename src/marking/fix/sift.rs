//! A quick first look at many changes. It only chooses which are worth a proof.

use std::collections::{BTreeMap, HashMap};
use std::time::Duration;

use super::{case::Case, changes::Change};
use crate::lesson::judge::{Assignment, CLASSIC_SIZE, FIRST_PLAIN_SIZE, Judge};
use crate::lesson::verdict::{Doubt, Grounds};
use crate::lesson::{Execution, Task};
use crate::marking::trial::Trial;
use crate::programs::{Batch, FIRST_VARIANT};

/// What a change may take for N = 5. That is quadrupled for each size above, and after the first pass.
const BUDGET: Duration = Duration::from_millis(8);
/// Reading an output costs more than making it, so one that prints faster is dropped unread.
const BYTES_A_MILLISECOND: u128 = 2500;
/// The distance from right of a program that fails, or finds nothing.
const FAR: u32 = 9;

/// Changes, each with about how far from right it is and a hash of its outputs, unless it may be right.
pub(super) type Sifted = Vec<(Change, Option<(u32, u32)>)>;

impl Case<'_> {
    /// Runs the changes at one size after another, and drops each at the first that it gets wrong.
    pub fn sift(&self, trial: &Trial, changes: &[&Change]) -> Sifted {
        let (Self { sources, before, .. }, stop) = (*self, trial.judge.stop);
        let assignment = Assignment { sizes: None, runs: None, ..trial.judge.assignment.clone() };
        let judge = Judge::new(&assignment, trial.judge.threads, stop);
        let prefers_count = assignment.tasks == Task::Count.into();
        // The first is the smallest size that fails and has enough solutions to show it.
        let is_right = |n| before.sizes().iter().any(|it| it.size == n && it.solved == it.count());
        let first = (5..=CLASSIC_SIZE).find(|&it| !is_right(it)).unwrap_or(before.size.max(5));
        let mut sizes = self.own_size().map_or(vec![first, first + 1], |own| vec![6, own.max(7)]);
        sizes.extend(Some(before.size).filter(|it| !sizes.contains(it)));

        let numbered = (FIRST_VARIANT..).zip(changes).map(|it| (it.0, (*it.1, Vec::new())));
        let (mut alive, mut hosts) = (BTreeMap::from_iter(numbered), Vec::new());
        let (mut sifted, mut seen) = (Vec::new(), HashMap::new());
        for &size in &sizes {
            let resize = self.own_size().map(|own| [own, size]);
            let batch = Batch { workshop: trial.workshop, sources, resize, prefers_count, stop };
            let mut waiting = std::mem::take(&mut alive);
            let left = Vec::from_iter(waiting.iter().map(|it| (*it.0, &it.1.0.edits[..])));
            if !left.is_empty() && (hosts.is_empty() || resize.is_some()) {
                hosts = batch.build(left.clone());
            }
            let steps = size.clamp(5, 9) - 5 + u32::from(size != sizes[0]);
            let (budget, told) = (BUDGET * 4_u32.pow(steps), self.way.telling(size));
            for (number, run) in hosts.iter().flat_map(|it| it.run(&left, &told, budget, stop)) {
                let (change, mut runs) = waiting.remove(&number).expect("it was asked for");
                let has_failed = size >= FIRST_PLAIN_SIZE && run.ending.is_crash()
                    || run.ending.is_stopped()
                    || run.output.len() as u128 > BYTES_A_MILLISECOND * budget.as_millis();
                runs.push((size, run));
                // Most changes give the outputs that another gave, and those are judged only once.
                let outputs = Vec::from_iter(runs.iter().map(|it| &*it.1.output));
                let hash = crc32fast::hash(&outputs.concat());
                let distance = match has_failed || stop() {
                    true => Some(FAR),
                    false => *seen.entry(hash).or_insert_with(|| self.distance(&judge, &runs)),
                };
                match distance {
                    Some(distance) => sifted.push((change.clone(), Some((distance, hash)))),
                    None => _ = alive.insert(number, (change, runs)),
                }
            }
        }
        alive.into_values().map(|it| (it.0.clone(), None)).chain(sifted).collect()
    }

    /// About how far these runs are from right, unless they may be right.
    fn distance(&self, judge: &Judge, runs: &[(u32, Execution)]) -> Option<u32> {
        let (after, is_first) = (self.read(judge, runs), runs.len() == 1);
        let is_promising = match after.ruling.grounds {
            Grounds::Right if is_first => after.job() != Some(Task::One) || self.may_seek_one(),
            Grounds::Right => self.is_same_job(&after),
            // One size may be too few to show how an output is to be read.
            Grounds::Doubt(Doubt::Unread(..)) => is_first,
            _ => matches!(after.ruling.grounds, Grounds::Doubt(Doubt::GivesUp(..))),
        };
        let claimed = after.total.unwrap_or(after.boards.into());
        let flaws = claimed.abs_diff(after.solutions).saturating_add(after.invalid.into());
        let share = (flaws.saturating_mul(4) / after.solutions.max(1)).saturating_add(1).ilog2();
        (!is_promising).then_some(if claimed == 0 { FAR } else { share })
    }
}
