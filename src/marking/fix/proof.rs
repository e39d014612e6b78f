//! Whether a changed program is right. It is built alone, and judged as any submission is.

use std::collections::BTreeSet;
use std::time::Duration;

use super::case::{Case, plain, sizes};
use super::changes::Change;
use crate::lesson::judge::{CLASSIC_SIZE, FIRST_PLAIN_SIZE};
use crate::lesson::{Diagnosis, Execution, Task, Verdict};
use crate::marking::runner::Runner;
use crate::marking::trial::Trial;
use crate::programs::{Input, Sources};

/// One solution can be right by luck, so such a program is tried this far if it has room.
const FURTHEST_SIZE: u32 = 12;
/// A random program must fail this often as it was, and pass this often once it is changed.
const REPEATS: usize = 4;
/// A program that never ends gets this share of the time limit to show where it goes.
const SHARE_IF_ENDLESS: u32 = 5;

impl Case<'_> {
    /// The sizes at which the program was found right with this change, if it was at all of them.
    pub fn prove(&self, trial: &Trial, change: &Change) -> Option<Vec<u32>> {
        let changed = self.sources.edited(&change.edits);
        let (program, habits) = (trial.build(&changed).ok()?, changed.habits());
        let (after, way) = trial.examine(&program, Some(&changed)).ok()?;
        let way = way.filter(|it| it.kind() == self.way.kind())?;
        let (before, proved) = (sizes(self.before), sizes(&after));
        let has_every_size = before.iter().all(|it| proved.contains(it));
        (after.is_correct() && has_every_size && self.is_same_job(&after)).then_some(())?;
        self.hides_nothing(trial, &changed)?.then_some(())?;

        let mut further = self.further_sizes(trial, &changed, &after);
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
        further.extend(proved);
        Some(Vec::from_iter(further))
    }

    /// Where else it must be right, above all at the first size past those at which it was wrong.
    fn further_sizes(&self, trial: &Trial, changed: &Sources, after: &Diagnosis) -> BTreeSet<u32> {
        let next = sizes(self.before).pop().unwrap_or(0) + 1;
        let (is_fixed, seeks_one) = (self.own_size().is_some(), after.job() == Some(Task::One));
        let mut sizes: BTreeSet<_> = match is_fixed {
            true if seeks_one => (FIRST_PLAIN_SIZE..=CLASSIC_SIZE + 1).chain([next]).collect(),
            true => [6, next.max(7)].into(),
            // That was tried, and the program may decline it or be too slow for it.
            _ if next == CLASSIC_SIZE + 1 && trial.judge.assignment.sizes.is_none() => [].into(),
            _ => [next].into(),
        };
        let is_quick = after.sizes().iter().all(|it| it.time < Duration::from_millis(200));
        let has_nine = is_fixed || after.sizes().iter().any(|it| it.size == 9);
        if seeks_one && is_quick && has_nine && !changed.habits().is_random {
            // Its arrays may end there, and those for diagonals need twice the size.
            let bound = changed.sizes().into_iter().filter(|&it| it > CLASSIC_SIZE).min();
            let last = if is_fixed { 10 } else { FURTHEST_SIZE };
            sizes.extend(10..=bound.map_or(last, |it| last.min((it - 1) / 2)));
        }
        sizes
    }

    /// A change could hide a crash, or an endless loop, by keeping that part from running. So this is
    /// whether all still runs that ran before the program failed, if that can be told.
    pub fn hides_nothing(&self, trial: &Trial, changed: &Sources) -> Option<bool> {
        let failed = self.before.answers.iter().map(|it| &it.run).find(|it| !it.has_ended());
        let Some(failed) = failed else { return Some(true) };
        // Between them, these take a right program both ways: one has solutions, and one has none.
        let more = [6, 3].into_iter().filter(|_| self.own_size().is_none());
        let mut idle = self.idle(trial, changed, &Vec::from_iter(more.chain([failed.size])))?;
        if !idle.is_empty() {
            let share = if failed.ending.is_stopped() { SHARE_IF_ENDLESS } else { 1 };
            let trial = Trial { time_limit: trial.time_limit / share, ..*trial };
            for excused in self.idle(&trial, self.sources, &[failed.size])? {
                idle.iter().position(|it| *it == excused).map(|at| idle.swap_remove(at));
            }
        }
        Some(idle.is_empty())
    }

    /// The first line of each statement that runs at none of these sizes.
    fn idle<'a>(&self, trial: &Trial, sources: &'a Sources, sizes: &[u32]) -> Option<Vec<&'a str>> {
        let tell_once = match sources.language() {
            "Python" => "# in globals() or globals().update({#: __import__('os').write(2, b#)});",
            "Java" => "if (System.setProperty(#, \"\") == null) System.err.append(#).flush();",
            "JavaScript" => "if (!globalThis[#]) console.error(globalThis[#] = #);",
            _ => "{ static int queensRan; if (!queensRan) perror(#); queensRan = 1; }",
        };
        // The source has the tab as an escape, so a line that an error quotes is not taken for this.
        let ran = |index| format!("<ran\t{index}>");
        let (copy, all) = sources.probed(|it| tell_once.replace('#', &format!("{:?}", ran(it))));
        let (program, mut said) = (trial.build(&copy).ok()?, String::new());
        let limits = Runner::new(trial.judge, &program, trial.time_limit).limits();
        for (arguments, typed) in sizes.iter().map(|&it| self.way.telling(it)) {
            let run = program.run(&arguments, Input::Whole(&typed), limits, trial.judge.stop);
            said += &run.ok()?.error_output;
        }
        let idle = all.iter().enumerate().filter(|it| !said.contains(&ran(it.0)));
        Some(idle.filter_map(|it| it.1.text().lines().next()).collect())
    }
}
