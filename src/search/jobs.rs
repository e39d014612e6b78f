//! The top of the search tree, cut into subtrees of about a millisecond each.
//!
//! Sizes are guessed by Knuth's method: walk down at random, and multiply the numbers of choices.

use super::rules::{Position, Rules, SIDE, bits};
use crate::random::Random;

/// A subtree that seems to have more nodes than this is cut further. Tests need many jobs.
const JOB_NODES: f64 = if cfg!(test) { 2e4 } else { 5e5 };
const PROBES: u32 = 8;

/// The order in which a search fills the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Order {
    /// From the top, which meets the solutions in ascending order.
    Ascending,
    /// The lines with the fewest open squares first, which makes the tree smaller.
    Tightest,
}

impl Order {
    /// The free rows of `position`, in this order.
    pub fn rows(self, position: &Position) -> Vec<usize> {
        let mut rows: Vec<_> = bits(position.rows).collect();
        if self == Self::Tightest {
            rows.sort_by_key(|&row| position.open[row].count_ones());
        }
        rows
    }

    /// The open squares of the line to fill next.
    fn choices(self, position: &Position) -> Vec<(usize, usize)> {
        let in_row = |row: usize| bits(position.open[row]).map(|column| (row, column)).collect();
        let in_column = |column: usize| {
            let rows = (0..SIDE).filter(|&row| position.open[row] >> column & 1 == 1);
            rows.map(|row| (row, column)).collect()
        };
        let lines = bits(position.rows).map(in_row).chain(bits(position.columns).map(in_column));
        let considered = if self == Self::Ascending { 1 } else { usize::MAX };
        lines.take(considered).min_by_key(Vec::len).unwrap_or_default()
    }
}

/// A subtree.
#[derive(Clone, Debug)]
pub(super) struct Job {
    pub position: Position,
    /// The part of the whole search that it seems to be. The shares of all jobs add up to 1.
    pub share: f64,
    /// The nodes that it seems to have.
    pub nodes: f64,
}

/// The jobs of one search, made as they are needed.
#[derive(Clone, Debug)]
pub(super) struct Jobs {
    order: Order,
    /// The next subtree is last.
    waiting: Vec<Job>,
    prober: Prober,
}

impl Jobs {
    pub fn new(rules: &Rules, order: Order) -> Self {
        let mut prober = Prober::new();
        let nodes = prober.estimate(rules, &rules.start, order, PROBES);
        Self {
            order,
            waiting: vec![Job { position: rules.start.clone(), share: 1.0, nodes }],
            prober,
        }
    }

    pub fn next(&mut self, rules: &Rules) -> Option<Job> {
        self.next_sparing(rules, |_| false)
    }

    /// The next job, or a larger subtree if `keep_whole` wants it.
    pub fn next_sparing(
        &mut self,
        rules: &Rules,
        keep_whole: impl Fn(&Job) -> bool,
    ) -> Option<Job> {
        loop {
            let job = self.waiting.pop()?;
            if job.nodes <= JOB_NODES || keep_whole(&job) {
                return Some(job);
            }
            self.cut(rules, &job);
        }
    }

    /// Hands back a subtree that was just taken, cut into its children.
    pub fn cut(&mut self, rules: &Rules, job: &Job) {
        // Errors near the root weigh most on the progress shown, and are cheapest to mend.
        let probes = PROBES.max((job.share * 1024.0) as u32);
        let first = self.waiting.len();
        for (row, column) in self.order.choices(&job.position).into_iter().rev() {
            let position = rules.place(&job.position, row, column);
            let nodes = self.prober.estimate(rules, &position, self.order, probes);
            self.waiting.push(Job { position, share: 0.0, nodes });
        }
        let children = &mut self.waiting[first..];
        let nodes: f64 = children.iter().map(|child| child.nodes).sum();
        children.iter_mut().for_each(|child| child.share = job.share * child.nodes / nodes);
    }

    /// Hands back the jobs that were taken last, to come next in the same order.
    pub fn put_back(&mut self, jobs: impl DoubleEndedIterator<Item = Job>) {
        self.waiting.extend(jobs.rev());
    }
}

/// Takes random ways down the tree, the same ones in every run.
#[derive(Clone, Debug)]
pub(super) struct Prober(Random);

impl Prober {
    pub fn new() -> Self {
        Self(Random::new(92))
    }

    /// The place of one of the bits that are set in `mask`, which is not 0.
    pub fn choose_bit(&mut self, mask: u32) -> usize {
        bits(mask).nth(self.0.below(mask.count_ones() as usize)).unwrap_or(0)
    }

    /// About how many nodes a sweep from `top` visits; at least 1.
    pub fn estimate(&mut self, rules: &Rules, top: &Position, order: Order, probes: u32) -> f64 {
        let rows = order.rows(top);
        let mut nodes = 0.0;
        for _ in 0..probes {
            let (mut position, mut width) = (top.clone(), 1.0);
            for &row in &rows {
                if !position.is_alive() {
                    break;
                }
                width *= f64::from(position.open[row].count_ones());
                nodes += width;
                position = rules.place(&position, row, self.choose_bit(position.open[row]));
            }
        }
        1.0 + nodes / f64::from(probes)
    }
}
