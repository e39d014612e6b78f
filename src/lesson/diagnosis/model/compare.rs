//! The check that compares the new queen with each earlier entry of an array.

use super::spot::{SIDE, Spot};
use super::sum::Term::{Column, OldColumn, OldRow, Row};
use super::sum::{Change, Sum};

/// The rows that a loop visits, one bit for each.
pub type Rows = fn(&Spot) -> u32;

/// The first `count` rows.
pub fn first_rows(count: i32) -> u32 {
    (1 << count.clamp(0, SIDE as i32)) - 1
}

/// One comparison, which finds a clash if it holds.
#[derive(Clone, Copy, Debug)]
pub struct Test {
    pub sides: [Sum; 2],
    /// Its operator, unless that is `==`.
    pub holds: Option<fn(i32, i32) -> bool>,
    pub rows: Rows,
}

impl Test {
    pub fn equal(left: Sum, right: Sum) -> Self {
        Self { sides: [left, right], holds: None, rows: |spot| first_rows(spot.row) }
    }

    pub fn change(&mut self, change: Change) {
        self.sides.iter_mut().for_each(|side| side.change(change));
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Compare {
    /// For the column, and for the diagonals. One test with an absolute value serves for both.
    pub tests: [Option<Test>; 3],
    /// Whether a square is refused only if every earlier queen clashes with it.
    pub needs_every_row: bool,
    /// Whether the loop also reads the unused entry before the first row.
    pub reads_entry_zero: bool,
    /// Where the check waits for a whole board, how often it then reports it.
    pub at_end: Option<fn(&Clashes) -> u32>,
}

/// What the tests find on a whole board.
#[derive(Clone, Copy, Debug, Default)]
pub struct Clashes {
    pub size: u32,
    /// How many each test finds.
    pub by_test: [u32; 3],
    /// A bit for each row whose queen clashes with a later one, and with an earlier one.
    pub upper: u32,
    pub lower: u32,
}

impl Clashes {
    pub fn count(&self) -> u32 {
        self.by_test.iter().sum()
    }
}

impl Compare {
    pub fn right() -> Self {
        let column = Test::equal(Sum::of(&[OldColumn], &[]), Sum::of(&[Column], &[]));
        let falling = Test::equal(Sum::of(&[OldColumn], &[OldRow]), Sum::of(&[Column], &[Row]));
        let rising = Test::equal(Sum::of(&[OldColumn, OldRow], &[]), Sum::of(&[Column, Row], &[]));
        Self { tests: [column, falling, rising].map(Some), ..Self::default() }
    }

    pub(super) fn is_safe(&self, array: &[i32; SIDE], spot: &Spot, base: i32) -> bool {
        // Entry 0 of an array that counts from 1 holds 0, which is on the long diagonal.
        if self.reads_entry_zero && spot.row == spot.column {
            return false;
        }
        if self.needs_every_row {
            let rows = (0..3).fold(0, |rows, test| rows | self.clashes(test, array, spot, base));
            return spot.row == 0 || rows != first_rows(spot.row);
        }
        // Where the diagonals wait for a whole board, the columns are those of a permutation.
        let tests = if self.at_end.is_some() { 1 } else { 3 };
        (0..tests).all(|test| self.clashes(test, array, spot, base) == 0)
    }

    /// How often a whole board is reported, by a check that may have waited for it.
    pub(super) fn reports(&self, array: &[i32; SIDE], spot: Spot, base: i32) -> u32 {
        let Some(reports) = self.at_end else { return 1 };
        let mut found = Clashes { size: spot.size as u32, ..Clashes::default() };
        for (row, &column) in (0..spot.size).zip(array) {
            for test in 0..3 {
                let spot = Spot { row, column, stored: column, ..spot };
                let rows = self.clashes(test, array, &spot, base);
                found.by_test[test] += rows.count_ones();
                found.upper |= rows;
                found.lower |= u32::from(rows != 0) << row;
            }
        }
        reports(&found)
    }

    /// The rows in which a test finds a clash.
    #[inline(always)]
    fn clashes(&self, test: usize, array: &[i32; SIDE], spot: &Spot, base: i32) -> u32 {
        let Some(Test { sides: [left, right], holds, rows }) = &self.tests[test] else { return 0 };
        let values = spot.values(base);
        // Most of the search is spent in these tests, so each is made one sum.
        if holds.is_none() && !left.is_absolute && !right.is_absolute {
            let difference = left.less(right).given(&values);
            return find(rows(spot), array, |old| difference(old) == 0);
        }
        let [left, right] = [left, right].map(|side| side.given(&values));
        find(rows(spot), array, |old| holds.unwrap_or(|a, b| a == b)(left(old), right(old)))
    }
}

/// Those of `rows` whose queens clash. It does not stop at the first, since that branch is hard to predict.
#[inline(always)]
fn find(rows: u32, array: &[i32; SIDE], clash: impl Fn([i32; 2]) -> bool) -> u32 {
    let queens = array[..(u32::BITS - rows.leading_zeros()) as usize].iter().enumerate().rev();
    rows & queens.fold(0, |found, (row, &it)| 2 * found + u32::from(clash([row as i32, it])))
}
