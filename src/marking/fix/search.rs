//! The order in which changes are tried: single ones in rounds, then the slow ones, then pairs.

use std::collections::HashMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::case::Case;
use super::changes::{Change, changes};
use super::look::{Look, Seen};
use super::reasons::agrees;
use crate::lesson::judge::Judge;
use crate::marking::trial::Trial;
use crate::threads;

/// How many changes share a first round of an interpreter, and of a compiler. Later rounds have
/// twice as many.
const ROUND: [usize; 2] = [60, 200];
/// How many of the changes that ran out of time get more, and how many times as much.
const SLOW: (usize, u32) = (12, 20);
/// Changes within this many bytes are equally close.
const NEAR: usize = 100;
const MOST_PAIRS: usize = 20_000;

/// The least is shown: one that the named slip agrees with, then the smallest, then the likeliest.
type Rank = (bool, usize, usize);

pub(super) struct Search<'a> {
    pub case: Case<'a>,
    pub trial: &'a Trial<'a>,
    pub threads: usize,
    pub tried: &'a AtomicUsize,
    pub seen: Seen,
    pub best: Mutex<Option<(Rank, Change, Vec<u32>)>>,
}

impl Search<'_> {
    /// The best change that is proved before the judge's `stop`, and the sizes at which it was.
    pub fn run(self) -> Option<(Change, Vec<u32>)> {
        let (sources, before) = (self.case.code.sources, self.case.before);
        let mut singles = changes(self.case.code, self.trial.judge.stop);
        for change in &mut singles {
            let text = &sources.files()[change.edits[0].file].text;
            let line = 1 + text[..change.edits[0].range.start].matches('\n').count();
            let is_blamed = [format!("line {line},"), format!(":{line})"), format!("js:{line}:")]
                .iter()
                .any(|it| before.ruling.quote.contains(it));
            change.weight += i32::from(!sources.can_share(&change.edits))
                - 2 * i32::from(is_blamed)
                - 3 * i32::from(self.is_named(change));
        }
        singles.sort_by_key(|it| it.weight);
        let looks = self.try_all(&singles, 1);

        let slow = |stage| singles.iter().zip(&looks).filter(move |it| *it.1 == Look::Slow(stage));
        let slow = Vec::from_iter(slow(1).chain(slow(0)).take(SLOW.0).map(|it| it.0.clone()));
        if self.rank().is_none() {
            self.try_all(&slow, SLOW.1);
        }
        if self.rank().is_none() && !(self.trial.judge.stop)() {
            self.try_all(&self.pairs(&singles, &looks), 1);
        }
        self.best.into_inner().ok()?.map(|it| (it.1, it.2))
    }

    fn is_named(&self, change: &Change) -> bool {
        let likely = &self.case.before.likely;
        likely.iter().any(|it| change.kinds.iter().any(|kind| agrees(kind, it.mistake)))
    }

    fn rank(&self) -> Option<Rank> {
        self.best.lock().ok()?.as_ref().map(|it| it.0)
    }

    /// A change that brings the output nearer, or at least to something new, with each other change.
    fn pairs(&self, singles: &[Change], looks: &[Look]) -> Vec<Change> {
        let can_share = |it: &&Change| self.case.code.sources.can_share(&it.edits);
        let (mut seen, mut firsts) = (HashMap::<u64, i32>::new(), Vec::new());
        for (change, look) in singles.iter().zip(looks).filter(|it| can_share(&it.0)) {
            if let Look::Wrong(distance, output) = *look {
                let again = seen.entry(output).and_modify(|it| *it += 2).or_default();
                firsts.push((distance as i32 + change.weight + *again, change));
            }
        }
        firsts.sort_by_key(|it| it.0);
        let seconds = Vec::from_iter(singles.iter().filter(can_share).enumerate());
        let all = firsts.iter().take(100).enumerate().flat_map(|(at, first)| {
            seconds.iter().map(move |(other, second)| ((at + 2) * (other + 50), first.1, *second))
        });
        let mut all = Vec::from_iter(all);
        all.sort_by_key(|it| it.0);
        all.into_iter().filter_map(|it| it.1.and(it.2)).take(MOST_PAIRS).collect()
    }

    /// Tries the changes in rounds, until one is proved. If it is more than a word, some more
    /// are tried that would be better.
    fn try_all(&self, changes: &[Change], patience: u32) -> Vec<Look> {
        let sources = self.case.code.sources;
        let rank = |(index, it): (usize, &Change)| match it.kinds.len() {
            1 => (!self.is_named(it), it.size(sources), index),
            // There are too many pairs to try them all.
            _ => (true, 0, index),
        };
        let ranks = Vec::from_iter(changes.iter().enumerate().map(rank));
        let is_beaten = |index: usize| self.rank().is_some_and(|best| best < ranks[index]);
        let size = ROUND[usize::from(!["Python", "JavaScript"].contains(&sources.language()))];
        let queue = Mutex::new((Vec::from_iter(0..changes.len()), 0));
        let next_round = || {
            let mut queue = queue.lock().ok().filter(|_| !(self.trial.judge.stop)())?;
            let ((waiting, turn), best) = (&mut *queue, self.rank());
            let can_share = |it: usize| sources.can_share(&changes[it].edits);
            if let Some((_, best_size, found)) = best {
                waiting.retain(|&it| best_size > 0 && !is_beaten(it) && can_share(it));
                // A smaller change most likely lies close to the one that works.
                let place = |it: usize| changes[it].edits[0].range.start;
                waiting.sort_by_key(|&it| place(it).abs_diff(place(found)) / NEAR);
                waiting.truncate(ROUND[1]);
            }
            *turn += 1;
            // A change that needs a build of its own must not keep the many others waiting.
            let is_shared = can_share(*waiting.first()?)
                || *turn % 3 == 1 && waiting.iter().any(|&it| can_share(it));
            let size = if *turn > 2 { 2 * size } else { size };
            Some(match is_shared {
                true => waiting.extract_if(.., |it| can_share(*it)).take(size).collect(),
                false => vec![waiting.remove(0)],
            })
        };
        let looks = Mutex::new(vec![Look::Failed; changes.len()]);
        let try_round = |mut round: Vec<usize>| {
            round.sort_by_key(|&it| ranks[it]);
            let stop = || (self.trial.judge.stop)() || is_beaten(round[0]);
            let judge = Judge::new(self.trial.judge.assignment, self.trial.judge.threads, &stop);
            let trial = Trial { judge: &judge, ..*self.trial };
            let members = Vec::from_iter(round.iter().map(|&it| &changes[it]));
            let found = self.case.look(&trial, &members, patience, &self.seen).unwrap_or_default();
            self.tried.fetch_add(found.len(), Ordering::Relaxed);
            for (&index, look) in round.iter().zip(found) {
                _ = looks.lock().map(|mut it| it[index] = look);
                // Once the judge is stopped, its answers are worthless.
                if look == Look::Promising
                    && !is_beaten(index)
                    && let Some(sizes) = self.case.prove(&trial, &changes[index])
                    && !stop()
                    && let Ok(mut best) = self.best.lock()
                    && best.as_ref().is_none_or(|it| ranks[index] < it.0)
                {
                    *best = Some((ranks[index], changes[index].clone(), sizes));
                }
            }
        };
        threads::run(self.threads, || std::iter::from_fn(next_round).for_each(try_round));
        looks.into_inner().unwrap_or_default()
    }
}
