//! The order in which changes are tried: single ones, then those that were slow, then pairs.

use std::collections::HashMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::Fix;
use super::case::Case;
use super::changes::Change;
use super::look::{Look, Seen};
use crate::lesson::judge::Judge;
use crate::marking::trial::Trial;
use crate::threads;

/// How many changes share a run of an interpreter, and of a compiler.
const ROUND: [usize; 2] = [100, 250];
/// How many of the changes that ran out of time get more, and how many times as much.
const SLOW: (usize, u32) = (12, 20);
const MOST_PAIRS: usize = 20_000;

pub(super) struct Search<'a> {
    pub case: Case<'a>,
    pub trial: &'a Trial<'a>,
    pub threads: usize,
    pub seen: Seen,
    /// The changes that have been tried, and what each came to.
    pub tried: &'a Mutex<Vec<(Change, Look)>>,
}

impl Search<'_> {
    /// The best of these changes and their pairs that is proved before the judge's `stop`.
    pub fn run(&self, mut singles: Vec<Change>) -> Option<Fix> {
        let Case { sources, before, .. } = self.case;
        // Those go first that lie on the line of a crash, or that agree with how it went wrong.
        for change in &mut singles {
            let text = &sources.files()[change.edits[0].file].text;
            let line = 1 + text[..change.edits[0].range.start].matches('\n').count();
            let is_blamed = [format!("line {line},"), format!(":{line})"), format!("js:{line}:")]
                .iter()
                .any(|it| before.ruling.quote.contains(it));
            let mut ids = before.likely.iter().map(|it| it.mistake.id()).chain(before.failure());
            let is_named = ids.any(|it| change.kinds[0].mends(it));
            change.weight -= 2 * (i32::from(is_blamed) + i32::from(is_named));
        }
        singles.sort_by_key(|it| it.weight);
        self.try_all(&singles, 1).or_else(|| {
            let mut tried = self.tried.lock().ok()?.clone();
            tried.sort_by_key(|(change, look)| (*look != Look::Slow(1), change.weight));
            let slow = tried.iter().filter(|it| matches!(it.1, Look::Slow(_))).take(SLOW.0);
            let fix = self.try_all(&Vec::from_iter(slow.map(|it| it.0.clone())), SLOW.1);
            tried.retain(|it| sources.can_share(&it.0.edits));
            fix.or_else(|| self.try_all(&pairs(&tried), 1))
        })
    }

    /// Tries the changes in rounds. The fix is the best of the earliest round that has one.
    fn try_all(&self, changes: &[Change], patience: u32) -> Option<Fix> {
        let (Case { sources, before, .. }, outer) = (self.case, self.trial.judge);
        let size = ROUND[usize::from(!["Python", "JavaScript"].contains(&sources.language()))];
        let (shared, lone): (Vec<_>, Vec<_>) =
            changes.iter().partition(|it| sources.can_share(&it.edits));
        // A change that needs a build of its own must not keep likelier ones, or many, waiting.
        let mut rounds = Vec::from_iter((0..).step_by(2).zip(shared.chunks(size)));
        let due = |it: &Change| 1 + 2 * shared.partition_point(|own| own.weight < it.weight) / size;
        rounds.extend((1..).zip(lone.chunks(1)).map(|(turn, it)| (due(it[0]).max(turn), it)));
        rounds.sort_by_key(|it| it.0);
        let (next, winner) = (AtomicUsize::new(0), AtomicUsize::new(usize::MAX));
        let proving = Mutex::new(());
        let work = || loop {
            // Most proofs succeed, so no new round takes the cores from one.
            drop(proving.lock());
            let turn = next.fetch_add(1, Relaxed);
            let stop = || (outer.stop)() || winner.load(Relaxed) < turn;
            let (_, round) = rounds.get(turn).filter(|_| !stop())?;
            let judge = Judge::new(outer.assignment, outer.threads, &stop);
            let trial = Trial { judge: &judge, ..*self.trial };
            let looks = self.case.look(&trial, round, patience, &self.seen).unwrap_or_default();
            let looks = round.iter().copied().zip(looks);
            self.tried.lock().ok()?.extend(looks.clone().map(|it| (it.0.clone(), it.1)));
            let promising = looks.filter(|it| it.1 == Look::Promising).map(|it| it.0);
            let mut fixes = Vec::from_iter(promising.map(|it| (Fix::new(sources, it, before), it)));
            fixes.sort_by_key(|it| it.0.rank);
            for (mut fix, change) in fixes.into_iter().take_while(|_| !stop()) {
                let _alone = proving.lock();
                // Once the judge is stopped, its answers are worthless.
                if let Some(sizes) = self.case.prove(&trial, change).filter(|_| !stop()) {
                    winner.fetch_min(turn, Relaxed);
                    fix.sizes = sizes;
                    return Some(fix);
                }
            }
        };
        threads::run(self.threads, work).into_iter().flatten().min_by_key(|it| it.rank)
    }
}

/// Each change that brings the output nearer, or at least to something new, with each other change.
fn pairs(singles: &[(Change, Look)]) -> Vec<Change> {
    let (mut seen, mut firsts) = (HashMap::<u64, i32>::new(), Vec::new());
    for (change, look) in singles {
        if let Look::Wrong(distance, output) = *look {
            let again = seen.entry(output).and_modify(|it| *it += 2).or_default();
            firsts.push((distance as i32 + change.weight + *again, change));
        }
    }
    firsts.sort_by_key(|it| it.0);
    // A likely first change gets many partners, and an unlikely one only the likeliest.
    let all = (2..100).zip(firsts).flat_map(|(at, (_, first))| {
        (50..).zip(singles).map(move |(other, (second, _))| (at * other, first, second))
    });
    let mut all = Vec::from_iter(all);
    all.sort_by_key(|it| it.0);
    all.into_iter().filter_map(|it| it.1.and(it.2)).take(MOST_PAIRS).collect()
}
