//! The check that compares the new queen with each earlier entry of an array.

use super::spot::{SIDE, Spot};
use super::sum::Term::{Column, OldColumn, OldRow, Row};
use super::sum::{Change, Sum};

/// The rows that a loop visits, one bit for each.
pub type Rows = fn(&Spot) -> u32;

/// A row, the rows that each test visits, and the columns that are then refused. Most of a search is
/// spent in the tests, so this is kept until the array changes.
pub type Memo = Option<((i32, [u32; 3]), Option<u32>)>;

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
    pub pairs: u32,
    /// How many there are, and how many each test finds.
    pub count: u32,
    pub by_test: [u32; 3],
    /// A bit for each row whose queen clashes with a later one, and with an earlier one.
    pub upper: u32,
    pub lower: u32,
}

impl Compare {
    pub fn right() -> Self {
        let column = Test::equal(Sum::of(&[OldColumn], &[]), Sum::of(&[Column], &[]));
        let falling = Test::equal(Sum::of(&[OldColumn], &[OldRow]), Sum::of(&[Column], &[Row]));
        let rising = Test::equal(Sum::of(&[OldColumn, OldRow], &[]), Sum::of(&[Column, Row], &[]));
        Self { tests: [column, falling, rising].map(Some), ..Self::default() }
    }

    pub(super) fn is_safe(
        &self,
        array: &[i32; SIDE],
        spot: &Spot,
        base: i32,
        memo: &mut Memo,
    ) -> bool {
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
        let visits = |at: usize| {
            self.tests[at].as_ref().filter(|_| at < tests).map_or(0, |it| (it.rows)(spot))
        };
        let key = (spot.row, [visits(0), visits(1), visits(2)]);
        memo.take_if(|it| it.0 != key);
        match memo.get_or_insert_with(|| (key, self.refused(key.1, array, spot, base))).1 {
            Some(refused) => refused >> spot.column & 1 == 0,
            None => (0..tests).all(|test| self.clashes(test, array, spot, base) == 0),
        }
    }

    /// How often a whole board is reported, by a check that may have waited for it.
    pub(super) fn reports(&self, array: &[i32; SIDE], spot: Spot, base: i32) -> u32 {
        let Some(reports) = self.at_end else { return 1 };
        let size = spot.size as u32;
        let mut found =
            Clashes { size, pairs: size * size.saturating_sub(1) / 2, ..Clashes::default() };
        for (row, &column) in (0..spot.size).zip(array) {
            for test in 0..3 {
                let spot = Spot { row, column, stored: column, ..spot };
                let rows = self.clashes(test, array, &spot, base);
                found.by_test[test] += rows.count_ones();
                found.upper |= rows;
                found.lower |= u32::from(rows != 0) << row;
            }
        }
        reports(&Clashes { count: found.by_test.iter().sum(), ..found })
    }

    /// The rows in which a test finds a clash.
    fn clashes(&self, test: usize, array: &[i32; SIDE], spot: &Spot, base: i32) -> u32 {
        let Some(Test { sides, holds, rows }) = &self.tests[test] else { return 0 };
        let [left, right] = sides.each_ref().map(|side| side.given(&spot.values(base)));
        let (rows, holds) = (rows(spot), holds.unwrap_or(|a, b| a == b));
        rows & marked(rows, array, |old| u32::from(holds(left(old), right(old))) << old[0])
    }

    /// The columns that the tests refuse in a row, if each is an equation that names one.
    fn refused(&self, rows: [u32; 3], array: &[i32; SIDE], spot: &Spot, base: i32) -> Option<u32> {
        let (values, mut refused) = (Spot { column: 0, ..*spot }.values(base), 0);
        for (test, rows) in self.tests.iter().zip(rows).filter(|it| it.1 != 0) {
            let [left, right] = &test.as_ref().filter(|it| it.holds.is_none())?.sides;
            let column = left.column_at(right)?.given(&values);
            refused |=
                marked(rows, array, |old| (rows >> old[0] & 1).unbounded_shl(column(old) as u32));
        }
        Some(refused)
    }
}

/// The bits that `mark` gives for each queen down to the last of `rows`.
fn marked(rows: u32, array: &[i32; SIDE], mark: impl Fn([i32; 2]) -> u32) -> u32 {
    let queens = (0..).zip(&array[..(u32::BITS - rows.leading_zeros()) as usize]);
    queens.fold(0, |bits, (row, &column)| bits | mark([row, column]))
}
