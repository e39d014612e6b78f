//! Whether a changed program is right. It is built alone, and judged as any submission is.

use std::time::Duration;

use super::case::{Case, plain, sizes};
use super::changes::Change;
use crate::lesson::judge::{CLASSIC_SIZE, FIRST_PLAIN_SIZE};
use crate::lesson::{Diagnosis, Execution, Task, Verdict};
use crate::marking::runner::Runner;
use crate::marking::trial::Trial;
use crate::programs::Sources;

/// One solution can be right by luck, so such a program is tried this far if it has room.
const FURTHEST_SIZE: u32 = 12;
/// A random program must fail this often as it was, and pass this often once it is changed.
const REPEATS: usize = 4;

impl Case<'_> {
    /// The sizes at which the program was found right with this change, if it was at all of them.
    pub fn prove(&self, trial: &Trial, change: &Change) -> Option<Vec<u32>> {
        let changed = self.sources.edited(&change.edits);
        let (program, habits) = (trial.build(&changed).ok()?, changed.habits());
        let (after, way) = trial.examine(&program, Some(&changed)).ok()?;
        let way = way.filter(|it| it.kind() == self.way.kind())?;
        let (before, mut proved) = (sizes(self.before), sizes(&after));
        let has_every_size = before.iter().all(|it| proved.contains(it));
        (after.is_correct() && has_every_size && self.is_same_job(&after)).then_some(())?;
        self.hides_nothing(trial, &changed)?.then_some(())?;

        let mut further = self.further_sizes(trial, &changed, &after, before.last()? + 1);
        further.retain(|it| !proved.contains(it));
        let run = |&size: &u32| {
            let copy = match self.own_size() {
                Some(own) => &trial.build(&changed.wholly_resized(own, size)?).ok()?,
                None => &program,
            };
            let runner = Runner::new(trial.judge, copy, trial.time_limit);
            Some((size, runner.execute(way, size).ok()?))
        };
        let mut runs = further.iter().map(run).collect::<Option<Vec<_>>>()?;
        if !runs.is_empty() {
            // These show how the others are to be read.
            let known = plain(&after).take(2);
            runs.extend(known.map(|it| (it.size(), Execution::new(it.run.text.as_bytes()))));
            let more = self.read(trial.judge, &runs);
            let has_every_size = further.iter().all(|it| sizes(&more).contains(it));
            (more.is_correct() && more.job() == after.job() && has_every_size).then_some(())?;
        }

        // By luck, a change that does nothing could pass where the program failed.
        if habits.is_random {
            let original = trial.build(self.sources).ok()?;
            let pair =
                [(&program, &changed, Verdict::Correct), (&original, self.sources, Verdict::Wrong)];
            for (program, sources, verdict) in pair.repeat(REPEATS) {
                let again = trial.examine(program, Some(sources)).ok()?;
                (again.0.verdict() == verdict).then_some(())?;
            }
        }
        proved.extend(further);
        proved.sort_unstable();
        Some(proved)
    }

    /// Where else it must be right. `next` is the first size past those at which it was wrong.
    fn further_sizes(
        &self,
        trial: &Trial,
        changed: &Sources,
        after: &Diagnosis,
        next: u32,
    ) -> Vec<u32> {
        let seeks_one = after.job() == Some(Task::One);
        let mut sizes = match self.own_size() {
            Some(_) if seeks_one => {
                Vec::from_iter((FIRST_PLAIN_SIZE..=CLASSIC_SIZE + 1).chain([next]))
            }
            Some(_) => vec![6, next.max(7)],
            // That was tried, and the program may decline it or be too slow for it.
            None if next == CLASSIC_SIZE + 1 && trial.judge.assignment.sizes.is_none() => {
                Vec::new()
            }
            None => vec![next],
        };
        let is_quick = after.sizes().iter().all(|it| it.time < Duration::from_millis(200));
        let has_nine = self.own_size().is_some() || after.sizes().iter().any(|it| it.size == 9);
        if seeks_one && is_quick && has_nine && !changed.habits().is_random {
            // Its arrays may end there, and those for diagonals need twice the size.
            let bound = changed.sizes().into_iter().filter(|&it| it > CLASSIC_SIZE).min();
            let last = if self.own_size().is_some() { 10 } else { FURTHEST_SIZE };
            sizes.extend(10..=bound.map_or(last, |it| last.min((it - 1) / 2)));
        }
        sizes.sort_unstable();
        sizes.dedup();
        sizes
    }
}
