//! What is wrong with a board: the attacking pairs, the empty rows and the misplaced queens.

use std::collections::HashMap;

use super::lines::{Lines, keys};
use crate::board::{Board, Line, Square};

/// Two queens on one line. Queens between them do not shield them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Attack {
    /// The queen that comes first in reading order.
    pub upper: Square,
    /// The other queen.
    pub lower: Square,
    /// The line that they share.
    pub line: Line,
}

/// Whether a board is a solution, and if not, why not.
///
/// ```
/// use queens::{Board, Language, Square};
///
/// let verdict = Board::from_columns(&[1, 3, 5, 7, 2, 0, 4, 6])?.check();
/// assert!(!verdict.is_valid());
/// assert_eq!(verdict.attacks()[0].upper, Square::new(3, 7));
/// assert_eq!(verdict.reasons(0, Language::English).len(), 2);
/// # Ok::<(), queens::board::BoardError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    size: u32,
    attacks: Vec<Attack>,
    more_attacks: bool,
    empty_rows: Vec<u32>,
    empty_row_count: u32,
    on_blocked: Vec<Square>,
    on_blocked_count: usize,
    missing_given: Vec<Square>,
    missing_given_count: usize,
    /// The number of pairs, if they are more than are listed and have been counted.
    pairs: Option<u64>,
}

impl Board {
    /// Checks the board, listing up to [`Verdict::USUAL_LIMIT`] faults of each kind.
    pub fn check(&self) -> Verdict {
        self.check_up_to(Verdict::USUAL_LIMIT)
    }

    /// Checks the board, listing up to `limit` faults of each kind. The time is in proportion to
    /// the queens and the faults listed.
    pub fn check_up_to(&self, limit: usize) -> Verdict {
        self.check_on(None, limit)
    }

    /// Checks the board as an answer to `puzzle`: it must also have the puzzle's queens, and avoid
    /// its blocked squares.
    ///
    /// ```
    /// use queens::{Board, Square};
    ///
    /// let puzzle = Board::new(4)?.with_queens([(0, 2)])?;
    /// let verdict = Board::from_columns(&[1, 3, 0, 2])?.check_against(&puzzle, 10);
    /// assert_eq!((verdict.is_valid(), verdict.missing_given()), (false, &[Square::new(0, 2)][..]));
    /// # Ok::<(), queens::board::BoardError>(())
    /// ```
    pub fn check_against(&self, puzzle: &Board, limit: usize) -> Verdict {
        let mut verdict = self.check_on(Some(puzzle), limit);
        let given = puzzle.queens().iter().copied();
        let mut missing = given.filter(|queen| self.queens().binary_search(queen).is_err());
        verdict.missing_given = missing.by_ref().take(limit).collect();
        verdict.missing_given_count = verdict.missing_given.len() + missing.count();
        verdict
    }

    fn check_on(&self, puzzle: Option<&Board>, limit: usize) -> Verdict {
        let queens = || self.queens().iter().copied();
        let mut verdict = Verdict::of_queens(self.size(), limit, queens);
        let mut on_blocked = queens().filter(|&queen| {
            self.is_blocked(queen) || puzzle.is_some_and(|it| it.is_blocked(queen))
        });
        verdict.on_blocked = on_blocked.by_ref().take(limit).collect();
        verdict.on_blocked_count = verdict.on_blocked.len() + on_blocked.count();
        verdict
    }
}

impl Verdict {
    /// How many faults of each kind [`Board::check`] lists: every pair among 14 queens.
    pub const USUAL_LIMIT: usize = 100;

    /// Checks queens that are too many to hold, listing up to `limit` faults of each kind.
    ///
    /// `queens` must give distinct squares of the board, in reading order. It is called a second
    /// time only if there are pairs to name.
    pub fn of_queens<I: Iterator<Item = Square>>(
        size: u32,
        limit: usize,
        mut queens: impl FnMut() -> I,
    ) -> Self {
        let mut lines = Lines::default();
        let mut crowded = Crowded::new();
        let (mut empty_rows, mut empty_row_count, mut next_row) = (Vec::new(), 0, 0);
        let mut pass_over = |rows: std::ops::Range<u32>| {
            empty_row_count += rows.len() as u32;
            empty_rows.extend(rows.take(limit - empty_rows.len()));
        };
        for queen in queens() {
            pass_over(next_row..queen.row);
            next_row = queen.row + 1;
            // Each crowded line holds a pair, so one more than the limit is enough.
            if crowded.len() <= limit {
                for (key, taken) in keys(queen).into_iter().zip(lines.take(queen)) {
                    if taken {
                        crowded.entry(key).or_default();
                    }
                }
            }
        }
        pass_over(next_row..size);
        let (attacks, more_attacks) =
            if crowded.is_empty() { (Vec::new(), false) } else { pairs(crowded, queens(), limit) };
        let (on_blocked, on_blocked_count) = (Vec::new(), 0);
        Self {
            size,
            attacks,
            more_attacks,
            empty_rows,
            empty_row_count,
            on_blocked,
            on_blocked_count,
            missing_given: Vec::new(),
            missing_given_count: 0,
            pairs: None,
        }
    }

    /// Counts the pairs among the board's `queens`, if they are more than are listed.
    pub(crate) fn count_pairs<I: Iterator<Item = Square>>(&mut self, queens: impl FnMut() -> I) {
        self.pairs = self.more_attacks.then(|| super::pairs::count(self.size, queens));
    }

    pub(super) fn valid(size: u32) -> Self {
        Self { size, ..Self::of_queens(0, 0, std::iter::empty) }
    }

    /// Whether the board is a solution.
    pub fn is_valid(&self) -> bool {
        !self.has_conflict() && self.empty_row_count == 0 && self.missing_given_count == 0
    }

    /// Whether queens attack each other or stand on blocked squares, so that no more can mend it.
    pub fn has_conflict(&self) -> bool {
        !self.attacks.is_empty() || self.more_attacks || self.on_blocked_count > 0
    }

    /// The size of the board.
    pub fn size(&self) -> u32 {
        self.size
    }

    /// The attacking pairs, sorted. Past the limit, those nearest the top are kept.
    pub fn attacks(&self) -> &[Attack] {
        &self.attacks
    }

    /// Whether there are more attacking pairs than [`attacks`](Self::attacks) lists.
    pub fn has_more_attacks(&self) -> bool {
        self.more_attacks
    }

    /// The number of attacking pairs, unless they are more than are listed and were not counted.
    /// [`Board::attacking_pairs`] always counts them.
    pub fn attacking_pairs(&self) -> Option<u64> {
        if self.more_attacks { self.pairs } else { Some(self.attacks.len() as u64) }
    }

    /// The puzzle's queens that the board lacks, up to the limit.
    pub fn missing_given(&self) -> &[Square] {
        &self.missing_given
    }

    /// The number of the puzzle's queens that the board lacks, listed or not.
    pub fn missing_given_count(&self) -> usize {
        self.missing_given_count
    }

    /// The rows with no queen, up to the limit.
    pub fn empty_rows(&self) -> &[u32] {
        &self.empty_rows
    }

    /// The number of rows with no queen, listed or not.
    pub fn empty_row_count(&self) -> u32 {
        self.empty_row_count
    }

    /// The queens on blocked squares or barred diagonals, up to the limit.
    pub fn on_blocked(&self) -> &[Square] {
        &self.on_blocked
    }

    /// The number of queens on blocked squares or barred diagonals, listed or not.
    pub fn on_blocked_count(&self) -> usize {
        self.on_blocked_count
    }
}

/// The lines with several queens, and the queens met on each so far.
type Crowded = HashMap<(Line, usize), Vec<Square>>;

/// The first `limit` pairs on the crowded lines, and whether there are more.
fn pairs(
    mut crowded: Crowded,
    queens: impl Iterator<Item = Square>,
    limit: usize,
) -> (Vec<Attack>, bool) {
    let mut attacks = Vec::new();
    for lower in queens {
        for key @ (line, _) in keys(lower) {
            if let Some(earlier) = crowded.get_mut(&key) {
                attacks.extend(earlier.iter().map(|&upper| Attack { upper, lower, line }));
                earlier.push(lower);
            }
        }
        if attacks.len() > limit {
            break;
        }
    }
    let more = attacks.len() > limit;
    attacks.truncate(limit);
    attacks.sort_unstable();
    (attacks, more)
}
