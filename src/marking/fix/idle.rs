//! A change could hide a crash, or an endless loop, by keeping that part of the program from running.
//! So every statement that ran without the change must run with it.

use super::case::Case;
use super::code::Code;
use crate::marking::runner::Runner;
use crate::marking::trial::Trial;
use crate::programs::{Input, Sources, ran};

/// Between them, these take a right program both ways: one has solutions, and one has none.
const SIZES: [u32; 2] = [6, 3];
/// A program that never ends gets this share of the time limit to show where it goes.
const SHARE_IF_ENDLESS: u32 = 5;

impl Case<'_> {
    /// Whether all still runs that ran before the program failed. `None` if that cannot be told.
    pub fn hides_nothing(&self, trial: &Trial, changed: &Sources) -> Option<bool> {
        let failed = self.before.answers.iter().map(|it| &it.run).find(|it| !it.has_ended());
        let Some(failed) = failed else { return Some(true) };
        let more = SIZES.into_iter().filter(|_| self.own_size().is_none());
        let mut idle = self.idle(trial, changed, more.chain([failed.size]))?;
        if !idle.is_empty() {
            let share = if failed.ending.is_stopped() { SHARE_IF_ENDLESS } else { 1 };
            let trial = Trial { time_limit: trial.time_limit / share, ..*trial };
            for excused in self.idle(&trial, self.sources, [failed.size].into_iter())? {
                idle.iter().position(|it| *it == excused).map(|at| idle.swap_remove(at));
            }
        }
        Some(idle.is_empty())
    }

    /// The first line of each statement that runs at none of these sizes.
    fn idle<'a>(
        &self,
        trial: &Trial,
        sources: &'a Sources,
        sizes: impl Iterator<Item = u32>,
    ) -> Option<Vec<&'a str>> {
        let mut statements = Vec::new();
        for file in 0..sources.files().len() {
            statements.extend(Code::new(sources, file).all("Traced").iter().map(|&it| (file, it)));
        }
        let program = trial.build(&sources.traced(&statements)).ok()?;
        let (limits, mut said) =
            (Runner::new(trial.judge, &program, trial.time_limit).limits(), String::new());
        for (arguments, typed) in sizes.map(|it| self.way.telling(it)) {
            let run = program.run(&arguments, Input::Whole(&typed), limits, trial.judge.stop);
            said += &run.ok()?.error_output;
        }
        let idle = statements.iter().enumerate().filter(|it| !said.contains(&ran(it.0)));
        Some(idle.filter_map(|(_, (_, it))| it.text().lines().next()).collect())
    }
}
