//! The top of the search tree, cut into subtrees of about a millisecond each.
//!
//! Sizes are guessed by Knuth's method: walk down at random, and multiply the numbers of choices.
//! Before a large subtree is cut, the solver is asked whether it holds any solution.

use super::rules::{Position, Rules, SIDE, bits};
use crate::random::Random;
use crate::settings::Stop;

/// A subtree that seems to have more nodes than this is cut further. Tests need many jobs.
const JOB_NODES: f64 = if cfg!(test) { 2e4 } else { 5e5 };
/// The solver is asked about a subtree from some size in this range. An answer costs about half as
/// much as searching the least, and next to nothing beside the greatest.
const ASKING_NODES: [f64; 2] = [JOB_NODES / 4.0, JOB_NODES * 32.0];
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

    /// `position` with a queen on each open square of the line to fill next.
    pub fn children(
        self,
        rules: &Rules,
        position: &Position,
    ) -> impl DoubleEndedIterator<Item = Position> {
        debug_assert!(position.rows != 0, "a solution has no children");
        self.choices(position).into_iter().map(|(row, column)| rules.place(position, row, column))
    }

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
    /// The solver may use this many, since the workers wait for it.
    threads: usize,
    /// The size from which it is asked.
    asking_nodes: f64,
    /// The next subtree is last.
    waiting: Vec<Job>,
    prober: Prober,
}

impl Jobs {
    pub fn new(rules: &Rules, order: Order, threads: usize) -> Self {
        let mut prober = Prober::new();
        let nodes = prober.estimate(rules, &rules.start, order, PROBES);
        Self {
            order,
            threads,
            asking_nodes: ASKING_NODES[0],
            waiting: vec![Job { position: rules.start.clone(), share: 1.0, nodes }],
            prober,
        }
    }

    /// The next job. `stop` only cuts the solver short, and never ends the jobs.
    pub fn next(&mut self, rules: &Rules, stop: Stop) -> Option<Job> {
        self.next_sparing(rules, stop, |_| false)
    }

    /// The next job, or a larger subtree if `keep_whole` wants it.
    pub fn next_sparing(
        &mut self,
        rules: &Rules,
        stop: Stop,
        keep_whole: impl Fn(&Job) -> bool,
    ) -> Option<Job> {
        loop {
            let mut job = self.waiting.pop()?;
            if self.is_dead(rules, &job, stop) {
                // It stays a job, though with nothing to search, so that its share is reported.
                (job.position.open, job.nodes) = ([0; SIDE], 1.0);
            }
            if job.nodes <= JOB_NODES || keep_whole(&job) {
                return Some(job);
            }
            self.cut(rules, &job);
        }
    }

    /// Asks the solver about a large job. The more often that pays, the smaller the jobs it asks about.
    fn is_dead(&mut self, rules: &Rules, job: &Job, stop: Stop) -> bool {
        if job.nodes < self.asking_nodes {
            return false;
        }
        let is_dead = rules.is_dead(&job.position, self.threads, stop);
        let nodes = self.asking_nodes * if is_dead { 0.5 } else { 1.25 };
        self.asking_nodes = nodes.clamp(ASKING_NODES[0], ASKING_NODES[1]);
        is_dead
    }

    /// Hands back a subtree that was just taken, cut into its children.
    pub fn cut(&mut self, rules: &Rules, job: &Job) {
        // Errors near the root weigh most on the progress shown, and are cheapest to mend.
        let probes = PROBES.max((job.share * 1024.0) as u32);
        let first = self.waiting.len();
        for position in self.order.children(rules, &job.position).rev() {
            let nodes = self.prober.estimate(rules, &position, self.order, probes);
            self.waiting.push(Job { position, share: 0.0, nodes });
        }
        let children = &mut self.waiting[first..];
        let nodes: f64 = children.iter().map(|child| child.nodes).sum();
        debug_assert!(nodes >= children.len() as f64, "no share is divided by 0");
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
        debug_assert!(mask != 0);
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
