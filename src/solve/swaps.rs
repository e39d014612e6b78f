//! Local search for loose puzzles of any size, in four and a half bytes for each row.
//!
//! The free columns are dealt to the free rows, so only diagonals can clash. A row whose square
//! would clash stays a *hole*, with no queen. Swapping columns moves holes about until they fill.

use super::watch::{Meter, Unsolved};
use crate::board::{Diagonal, Remainder};
use crate::random::Random;
use crate::{Board, Square};

/// Marks the column of a hole. No board is wide enough to need this bit.
const HOLE: u32 = 1 << 31;
/// The greedy start tries this many columns for a row, and then leaves a hole.
const GREEDY_TRIES: usize = 128;

/// How long swaps may go nowhere: about as long as the next method takes to start.
pub(super) fn patience(free_rows: usize) -> u64 {
    let rows = free_rows as u64;
    (rows * rows).min(4 * rows + (1 << 20))
}

pub(super) struct Swaps<'a> {
    size: u32,
    /// `None` for an empty board, whose list of free rows would double the memory.
    remainder: Option<&'a Remainder<'a>>,
    /// The column of each free row.
    columns: Vec<u32>,
    /// Indices into `columns`: every hole, and perhaps some that have since been filled.
    holes: Vec<u32>,
    /// A bit for each diagonal that is barred or has a queen: the rising ones, then the falling.
    taken: Vec<u64>,
    random: Random,
}

impl<'a> Swaps<'a> {
    /// Places as many queens as a greedy pass can, around the given ones and those `fixed` since.
    pub fn new(
        puzzle: &Board,
        remainder: Option<&'a Remainder<'a>>,
        fixed: &[Square],
        random: Random,
        meter: &mut Meter,
    ) -> Result<Self, Unsolved> {
        let size = puzzle.size();
        debug_assert!(size <= HOLE && (remainder.is_some() || puzzle.is_empty()));
        let columns = remainder.map_or_else(|| (0..size).collect(), |left| left.columns.clone());
        let taken = vec![0; (size as usize).div_ceil(16)];
        let mut swaps = Self { size, remainder, columns, holes: Vec::new(), taken, random };
        let given = puzzle.queens().iter().chain(fixed).flat_map(|queen| queen.diagonals());
        for diagonal in given.chain(puzzle.barred().iter().copied()) {
            let bit = swaps.bit(diagonal);
            swaps.taken[bit / 64] |= 1 << (bit % 64);
        }
        let count = swaps.columns.len();
        for start in (0..count).step_by(Meter::INTERVAL) {
            let range = start..count.min(start + Meter::INTERVAL);
            meter.add(range.len())?;
            swaps.random.shuffle_in(&mut swaps.columns, range);
        }
        swaps.place_greedily(meter)?;
        Ok(swaps)
    }

    /// The columns are already shuffled, so reading them in a circle is as good as drawing at
    /// random, and far kinder to the cache.
    fn place_greedily(&mut self, meter: &mut Meter) -> Result<(), Unsolved> {
        let count = self.columns.len();
        let mut cursor = 0;
        for index in 0..count {
            let row = self.row(index);
            let mut tries = 0;
            let placed = loop {
                cursor = if cursor + 1 < count { index.max(cursor + 1) } else { index };
                tries += 1;
                if self.is_safe(Square::new(row, self.columns[cursor])) {
                    break true;
                } else if tries >= GREEDY_TRIES.min(count - index) {
                    break false;
                }
            };
            self.columns.swap(index, cursor);
            if placed {
                self.toggle(Square::new(row, self.columns[index]));
            } else {
                self.columns[index] |= HOLE;
                self.holes.push(index as u32);
            }
            meter.add(tries)?;
        }
        Ok(())
    }

    /// Fills every hole, or returns false after `patience` steps that bring it no nearer.
    pub fn mend(&mut self, patience: u64, meter: &mut Meter) -> Result<bool, Unsolved> {
        let count = self.columns.len();
        let (mut fewest, mut idle) = (self.holes.len(), 0);
        while !self.holes.is_empty() {
            if self.holes.len() < fewest {
                (fewest, idle) = (self.holes.len(), 0);
            } else if idle >= patience {
                return Ok(false);
            }
            let slot = self.random.below(self.holes.len());
            let hole = self.holes.swap_remove(slot) as usize;
            if !self.is_hole(hole) {
                continue;
            }
            let mut tries = 0;
            loop {
                tries += 1;
                meter.add(1)?;
                let other = self.random.below(count);
                if self.try_swap(hole, other) {
                    break;
                } else if tries >= 2 * count {
                    self.force(hole);
                    meter.add(3 * count)?;
                    break;
                }
            }
            if self.is_hole(hole) {
                self.holes.push(hole as u32);
            }
            idle += tries as u64;
        }
        Ok(true)
    }

    /// Swaps the columns of `hole` and `other` if that leaves a queen in one of them at least.
    fn try_swap(&mut self, hole: usize, other: usize) -> bool {
        debug_assert!(self.is_hole(hole));
        let (mine, theirs) = (self.square(hole), self.square(other));
        let new = [Square::new(mine.row, theirs.column), Square::new(theirs.row, mine.column)];
        if !self.is_safe(new[0]) && !self.is_safe(new[1]) {
            return false;
        }
        let had_queen = self.lift(other);
        self.columns.swap(hole, other);
        self.try_place(hole);
        if other != hole && !self.try_place(other) && had_queen {
            self.holes.push(other as u32);
        }
        true
    }

    /// Puts a queen on an open square of the hole's row or column, and lifts those that attack it.
    /// This is the way out for a line with so few open squares that all are under attack.
    fn force(&mut self, hole: usize) {
        let count = self.columns.len();
        let (start, along_row) = (self.random.below(count), self.random.below(2) == 0);
        let found = (start..count).chain(0..start).find_map(|other| {
            let (target, source) = if along_row { (hole, other) } else { (other, hole) };
            let square = Square::new(self.row(target), self.square(source).column);
            let is_open = self.remainder.is_none_or(|left| left.is_open(square));
            is_open.then_some((target, source, square))
        });
        let Some((target, source, square)) = found else { return };
        for index in 0..count {
            let in_the_way = index == target || square.line_to(self.square(index)).is_some();
            if in_the_way && self.lift(index) {
                self.holes.push(index as u32);
            }
        }
        self.columns.swap(target, source);
        let is_placed = self.try_place(target);
        debug_assert!(is_placed, "whatever attacked the square has been lifted");
    }

    fn try_place(&mut self, index: usize) -> bool {
        let square = self.square(index);
        let is_safe = self.is_safe(square);
        if is_safe {
            self.toggle(square);
            self.columns[index] = square.column;
        }
        is_safe
    }

    /// Makes the row a hole, and says whether it had a queen.
    fn lift(&mut self, index: usize) -> bool {
        let had_queen = !self.is_hole(index);
        if had_queen {
            self.toggle(self.square(index));
            self.columns[index] |= HOLE;
        }
        had_queen
    }

    /// The square of each free row, and whether a queen stands on it.
    pub fn squares(&self) -> impl Iterator<Item = (Square, bool)> {
        (0..self.columns.len()).map(|index| (self.square(index), !self.is_hole(index)))
    }

    /// The column of each free row, once there are no holes.
    pub fn into_columns(self) -> Vec<u32> {
        debug_assert!(self.columns.iter().all(|column| column & HOLE == 0));
        self.columns
    }

    fn is_hole(&self, index: usize) -> bool {
        self.columns[index] & HOLE != 0
    }

    fn row(&self, index: usize) -> u32 {
        self.remainder.map_or(index as u32, |left| left.rows[index])
    }

    fn square(&self, index: usize) -> Square {
        Square::new(self.row(index), self.columns[index] & !HOLE)
    }

    #[inline]
    fn is_safe(&self, square: Square) -> bool {
        let [falling, rising] = square.diagonals().map(|diagonal| {
            let bit = self.bit(diagonal);
            self.taken[bit / 64] >> (bit % 64)
        });
        (falling | rising) & 1 == 0 && self.remainder.is_none_or(|left| !left.is_blocked(square))
    }

    #[inline]
    fn toggle(&mut self, square: Square) {
        for diagonal in square.diagonals() {
            let bit = self.bit(diagonal);
            self.taken[bit / 64] ^= 1 << (bit % 64);
        }
    }

    fn bit(&self, diagonal: Diagonal) -> usize {
        (match diagonal {
            Diagonal::Rising(sum) => sum,
            Diagonal::Falling(difference) => 3 * i64::from(self.size) + difference,
        }) as usize
    }
}
