//! What a method tells its observer, and how it ends.

use super::{Columns, Search};
use crate::{Solution, Square};

/// How much work a method has done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Counters {
    /// Steps of the method's own kind, which each [`Method`](super::Method) names.
    pub steps: u64,
    /// Tests of whether two squares attack each other: the one unit that all methods share.
    pub comparisons: u64,
    /// Fresh starts after the first.
    pub restarts: u64,
    /// Solutions found.
    pub solutions: u64,
}

/// A board in the genetic algorithm.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Individual {
    /// The column of each row's queen.
    pub columns: Vec<u32>,
    /// Its attacking pairs.
    pub score: u32,
}

/// What has just happened.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event<'a> {
    /// Forward checking begins, on an empty board.
    Empty,
    /// Forward checking chose the row to fill next.
    Choose {
        /// The row.
        row: u32,
        /// It was chosen for having the fewest squares left.
        fewest: bool,
    },
    /// Forward checking placed a queen.
    Place {
        /// Where.
        square: Square,
        /// In each row, the columns that were left until it attacked them.
        struck: &'a [Columns],
    },
    /// Forward checking found a row with no squares left.
    DeadEnd {
        /// The row.
        row: u32,
    },
    /// Forward checking has a queen in every row.
    Solution,
    /// Forward checking lifted a queen. Each `Place` has one, if the search goes on.
    Back {
        /// From where.
        square: Square,
    },
    /// A local search begins, with a queen in every row.
    Start {
        /// Each queen went where the fewest earlier ones attack it, and not at random.
        greedy: bool,
    },
    /// Hill climbing was stuck, and begins again on a random board.
    Restart,
    /// Min-conflicts picked an attacked queen.
    Pick {
        /// Where it stands.
        queen: Square,
        /// For each column of its row, how many other queens attack that square.
        conflicts: &'a [u32],
    },
    /// Hill climbing weighed every move.
    Weigh {
        /// By row and column, the score if that row's queen stood there.
        scores: &'a [Vec<u32>],
        /// The lowest score that a move would leave.
        best: u32,
    },
    /// Min-conflicts or hill climbing moved a queen. Min-conflicts may leave it where it is.
    Move {
        /// Where it stood.
        from: Square,
        /// Where it stands.
        to: Square,
        /// What this added to the score.
        change: i32,
    },
    /// Simulated annealing proposed a move, and took it or not.
    Propose {
        /// Where the queen stood.
        from: Square,
        /// Where it would go.
        to: Square,
        /// What that would add to the score.
        change: i32,
        /// The temperature.
        temperature: f64,
        /// The chance that the move had of being taken.
        chance: f64,
        /// Whether it was.
        taken: bool,
    },
    /// The genetic algorithm has a whole generation. The step's board is the best of it.
    Generation {
        /// The boards, with the best first.
        population: &'a [Individual],
    },
    /// The genetic algorithm bred a child, which is the step's board.
    Child {
        /// Their places in the latest generation.
        parents: [usize; 2],
        /// The rows above this one are the first parent's, and the rest are the second's.
        cut: u32,
        /// The row whose queen then moved at random.
        mutated: Option<u32>,
    },
}

/// One moment of a search.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Step<'a> {
    /// What has just happened.
    pub event: Event<'a>,
    /// The queens after it: from the top, or in forward checking in the order of their placing.
    pub queens: &'a [Square],
    /// Their attacking pairs.
    pub score: u32,
    /// In forward checking, the safe columns of each row. A filled row has only its queen's.
    pub left: &'a [Columns],
    /// The counters, this step included.
    pub counters: Counters,
}

/// Why a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ending {
    /// It reached a solution.
    Solved,
    /// Forward checking tried everything. If it found no solution, there is none.
    Exhausted,
    /// Hill climbing has no move that it may make, and no restart left.
    Stuck,
    /// Simulated annealing has cooled.
    Frozen,
    /// It took as many steps as it may.
    OutOfSteps,
    /// The observer stopped it.
    Stopped,
}

/// The end of a search.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Outcome {
    /// What was run.
    pub search: Search,
    /// The number of queens.
    pub size: u32,
    /// Why it ended.
    pub ending: Ending,
    /// The first solution that it found.
    pub solution: Option<Solution>,
    /// The queens of its last step.
    pub queens: Vec<Square>,
    /// Their attacking pairs.
    pub score: u32,
    /// The work that it took.
    pub counters: Counters,
}
