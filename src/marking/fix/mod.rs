//! The search for a small change to a student's own source that makes the program right.
//!
//! `changes` proposes, `search` orders, `look` sifts and `proof` decides. Only the last has to be
//! right.

mod case;
mod changes;
mod code;
mod idle;
mod layout;
mod look;
mod proof;
mod result;
mod rules;
mod search;
#[cfg(test)]
mod tests;

use std::sync::Mutex;
use std::time::Duration;

use web_time::Instant;

use super::mark::Mark;
use super::trial::Trial;
use crate::lesson::judge::Judge;
use crate::programs::Sources;
use case::Case;
use code::Code;
pub use result::Fix;
use search::Search;

/// Larger sources are not searched. Exercises have a tenth of this.
const MOST_BYTES: usize = 64 << 10;

impl Mark {
    /// Whether it is wrong in a way that a search for a [`Fix`] can work on.
    pub fn may_be_fixed(&self) -> bool {
        let is_small =
            |it: &Sources| it.files().iter().map(|it| it.text.len()).sum::<usize>() <= MOST_BYTES;
        self.first_failing_size().is_some() && self.work.as_ref().is_some_and(|it| is_small(&it.0))
    }

    /// Takes what a search found. A named mistake is only a fit, so those go that it rules out.
    pub(super) fn set_fix(&mut self, fix: Option<Fix>) {
        if let Some(fix) = &fix {
            self.diagnosis.keep_mistakes(|it| fix.mends(it));
        }
        self.fix = fix;
    }
}

impl Trial<'_> {
    /// Searches for `time` at most. `report` is told how many changes have been tried.
    pub(super) fn find_fix(
        &self,
        mark: &Mark,
        time: Duration,
        threads: usize,
        report: &(dyn Fn(usize) + Sync),
    ) -> Option<Fix> {
        let (sources, way) =
            mark.work.as_ref().filter(|_| mark.may_be_fixed() && !time.is_zero())?;
        let (started, tried) = (Instant::now(), Mutex::new(Vec::new()));
        // This is asked all the time, even while a compiler works, so it keeps the progress moving.
        let stop = || {
            report(tried.lock().map_or(0, |it| it.len()));
            (self.judge.stop)() || started.elapsed() >= time
        };
        let judge = Judge::new(self.judge.assignment, self.judge.threads, &stop);
        let files = Vec::from_iter((0..sources.files().len()).map(|it| Code::new(sources, it)));
        let draws = files.iter().any(|it| !it.all("Drawing").is_empty());
        let case = Case { sources, draws, way: *way, before: mark };
        let trial = &Trial { judge: &judge, report: &|_| {}, ..*self };
        let search = Search { case, trial, threads, tried: &tried, seen: Default::default() };
        search.run(files.iter().flat_map(|it| it.changes(&stop)).collect())
    }
}
