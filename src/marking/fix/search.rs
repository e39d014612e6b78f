//! The order in which changes are tried: single ones from the likeliest, and then pairs.

use std::collections::HashMap;
use std::num::NonZeroUsize;
use std::sync::Mutex;
use std::time::Duration;

use web_time::Instant;

use super::{Fix, case::Case, changes::Change, code::Code, sift::Sifted};
use crate::lesson::judge::Judge;
use crate::marking::{Mark, trial::Trial};
use crate::threads;

/// How many changes share a run of an interpreter or a compiler.
const ROUND: usize = 120;
const MOST_PAIRS: usize = 20_000;

impl Trial<'_> {
    /// Searches for `time` at most. `report` is told how many changes have been tried.
    pub(in crate::marking) fn find_fix(
        &self,
        mark: &Mark,
        time: Duration,
        threads: NonZeroUsize,
        report: &(dyn Fn(usize) + Sync),
    ) -> Option<Fix> {
        let (sources, way) =
            mark.work.as_ref().filter(|_| mark.may_be_fixed() && !time.is_zero())?;
        let (started, tried) = (Instant::now(), Mutex::new(Sifted::new()));
        // This is asked all the time, even while a compiler works, so it keeps the progress moving.
        let stop = || {
            report(tried.lock().map_or(0, |it| it.len()));
            (self.judge.stop)() || started.elapsed() >= time
        };
        let judge = &Judge::new(self.judge.assignment, threads, &stop);
        let trial = &Trial { judge, report: &|_| {}, ..*self };
        let files = Vec::from_iter((0..sources.files().len()).map(|it| Code::new(sources, it)));
        let draws = files.iter().any(|it| it.all("Drawing").next().is_some());
        let case = Case { sources, draws, way: *way, before: mark };
        let mut singles = Vec::from_iter(files.iter().flat_map(|it| it.changes(&stop)));
        for change in &mut singles {
            let mut ids = mark.likely.iter().map(|it| it.mistake.id()).chain(mark.failure());
            change.weight -= 2 * i32::from(ids.any(|it| change.kinds[0].mends(it)));
        }
        singles.sort_by_key(|it| it.weight);
        case.try_all(trial, &singles, &tried).or_else(|| {
            let mut missed = tried.lock().ok()?.clone();
            missed.retain(|it| sources.can_share(&it.0.edits));
            case.try_all(trial, &pairs(missed), &tried)
        })
    }
}

impl Case<'_> {
    /// Each thread sifts a round, and what they leave is put to the proof, the smallest first.
    fn try_all(&self, trial: &Trial, all: &[Change], tried: &Mutex<Sifted>) -> Option<Fix> {
        let (Self { sources, before, .. }, Judge { threads, stop, .. }) = (self, trial.judge);
        let (shared, lone): (Vec<_>, Vec<_>) =
            all.iter().partition(|it| sources.can_share(&it.edits));
        // A change that needs a build of its own must not keep likelier ones, or many, waiting.
        let mut rounds = Vec::from_iter(shared.chunks(ROUND).map(|it| (it[0].weight, it)));
        rounds.extend((0..).zip(lone.chunks(1)).map(|(turn, it)| (it[0].weight + turn / 2, it)));
        rounds.sort_by_key(|it| it.0);
        for wave in rounds.chunks(threads.get()).take_while(|_| !stop()) {
            let sifted = threads::map(*threads, wave, |it| self.sift(trial, it.1)).concat();
            tried.lock().ok()?.extend(sifted.clone());
            let left = sifted.iter().filter(|it| it.1.is_none()).map(|it| &it.0);
            let mut fixes = Vec::from_iter(left.map(|it| (Fix::new(sources, it, before), it)));
            fixes.sort_by_key(|it| (it.0.rank, it.1.weight));
            for (mut fix, change) in fixes.into_iter().take_while(|_| !stop()) {
                // Once the judge is stopped, its answers are worthless.
                if let Some(sizes) = self.prove(trial, change).filter(|_| !stop()) {
                    fix.sizes = sizes;
                    return Some(fix);
                }
            }
        }
        None
    }
}

/// Each change that brings the output nearer, or at least to something new, with each other change.
fn pairs(mut singles: Sifted) -> Vec<Change> {
    singles.sort_by_key(|it| it.0.weight);
    let (mut seen, mut firsts) = (HashMap::<u32, i32>::new(), Vec::new());
    for (change, (distance, output)) in singles.iter().filter_map(|it| Some((&it.0, it.1?))) {
        let again = seen.entry(output).and_modify(|it| *it += 2).or_default();
        firsts.push((distance as i32 + change.weight + *again, change));
    }
    firsts.sort_by_key(|it| it.0);
    // A likely first change gets many partners, and an unlikely one only the likeliest.
    let mut all = Vec::from_iter((2..100).zip(firsts).flat_map(|(at, (_, first))| {
        (50..).zip(&singles).map(move |(other, second)| (at * other, first, &second.0))
    }));
    all.sort_by_key(|it| it.0);
    all.into_iter().filter_map(|it| it.1.and(it.2)).take(MOST_PAIRS).collect()
}
