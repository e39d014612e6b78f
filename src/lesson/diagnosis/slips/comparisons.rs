//! Slips in comparing the new queen with the earlier ones, and in checking a whole permutation.

use super::list::Rank::{self, Common, Plain, Rare};
use super::list::*;
use crate::lesson::diagnosis::model::Term::{self, Column, OldColumn, OldRow, Row, Size, Stored};
use crate::lesson::diagnosis::model::{
    Change, Check, Clashes, Model, Rows, Sum, Test, Undo, first_rows,
};

const VARIABLES: [Term; 4] = [OldRow, OldColumn, Row, Column];

pub(super) fn add(list: &mut List) {
    list.in_styles([Model::right(Check::Compare)]);
    missing_tests(list);
    whole_boards(list);
    short_loops(list);
    long_loops(list);
    mistyped_tests(list);
}

impl List {
    fn tests(&mut self, rank: Rank, id: &str, tests: Lines, edit: impl Edit<Test>) {
        self.add(rank, id, move |it| edit_some(&mut it.compare.tests, tests, &edit));
    }

    fn rows(&mut self, rank: Rank, id: &str, tests: Lines, rows: Rows) {
        self.tests(rank, id, tests, move |test| test.rows = rows);
    }

    /// A rare slip, with this change on both sides of these tests.
    fn mistyped(&mut self, id: &str, tests: Lines, change: Change) {
        self.tests(Rare, id, tests, move |test| test.change(change));
    }
}

fn missing_tests(list: &mut List) {
    for (rank, id, tests) in [
        (Plain, "one-diagonal", FALLING),
        (Plain, "one-diagonal", RISING),
        (Plain, "no-column-check", COLUMN),
        (Plain, "no-diagonal-check", DIAGONALS),
        // No one queen is on two of these lines, so tests that are joined by "and" never hold.
        (Plain, "and-for-or", ALL),
        (Common, "and-for-or", &[0, 1]),
        (Common, "and-for-or", &[0, 2]),
    ] {
        list.add(rank, id, move |it| tests.iter().for_each(|&test| it.compare.tests[test] = None));
    }
    list.add(Common, "all-for-any", |it| it.compare.needs_every_row = true);
}

fn whole_boards(list: &mut List) {
    let mut reports = |rank, id, times: fn(&Clashes) -> u32| {
        list.add(rank, id, move |it| it.compare.at_end = Some(times));
    };
    reports(Common, "and-for-or", |it| u32::from(it.by_test[1] == 0 || it.by_test[2] == 0));
    reports(Rare, "all-for-any", |it| u32::from(it.count < it.pairs));
    reports(Rare, "all-for-any", |it| u32::from(it.size == 1 || it.count < it.pairs));
    reports(Rare, "wrong-comparison", |it| u32::from(it.count <= 1));
    // The report stands in the outer loop of the check, which may leave out the last row.
    reports(Rare, "reported-inside-check", |it| it.upper.trailing_zeros().min(it.size));
    reports(Rare, "reported-inside-check", |it| it.upper.trailing_zeros().min(it.size - 1));
    reports(Rare, "reported-inside-check", |it| it.lower.trailing_zeros().min(it.size));
    reports(Rare, "reported-inside-check", |it| it.size - it.upper.count_ones());
    reports(Rare, "reported-inside-check", |it| it.size - 1 - it.upper.count_ones());
    reports(Rare, "reported-inside-check", |it| it.size - it.lower.count_ones());
}

fn short_loops(list: &mut List) {
    let from_second: Rows = |spot| first_rows(spot.row) & !1;
    let but_previous: Rows = |spot| first_rows(spot.row - 1);
    let not_in_last: Rows = |spot| if spot.row + 1 == spot.size { 0 } else { first_rows(spot.row) };
    let previous: Rows = |spot| 1 << spot.row >> 1;
    let first: Rows = |spot| first_rows(spot.row) & 1;
    list.rows(Plain, "previous-row-only", DIAGONALS, previous);
    list.rows(Common, "previous-row-only", FALLING, previous);
    list.rows(Common, "previous-row-only", RISING, previous);
    list.rows(Plain, "last-comparison-only", ALL, previous);
    list.rows(Common, "last-comparison-only", COLUMN, previous);
    for (id, rows) in [
        ("first-row-skipped", from_second),
        ("previous-row-skipped", but_previous),
        ("last-row-unchecked", not_in_last),
        ("first-row-only", first),
    ] {
        list.rows(Plain, id, ALL, rows);
        list.rows(Common, id, DIAGONALS, rows);
        list.rows(Common, id, COLUMN, rows);
        list.rows(Rare, id, FALLING, rows);
        list.rows(Rare, id, RISING, rows);
    }
    // Two loops over the pairs of a whole board can also go wrong in the outer one.
    let others: [(&str, Rows); 18] = [
        // An `elif` or a `break` ties one test to whether another is still on the board.
        ("rows-left-out", |spot| first_rows(spot.row - spot.column)),
        ("rows-left-out", |spot| first_rows(spot.row) & !first_rows(spot.row - spot.column)),
        ("rows-left-out", |spot| first_rows(spot.row + spot.column + 1 - spot.size)),
        ("rows-left-out", |spot| {
            first_rows(spot.row) & !first_rows(spot.row + spot.column + 1 - spot.size)
        }),
        ("first-row-only", |spot| u32::from(spot.row == 1)),
        ("last-comparison-only", |spot| u32::from(spot.row + 1 == spot.size) << spot.row >> 1),
        ("last-comparison-only", |spot| {
            first_rows(spot.row * i32::from(spot.row + 1 == spot.size))
        }),
        ("last-row-unchecked", |spot| first_rows(spot.row.min(spot.size - 2))),
        ("first-row-skipped", |spot| first_rows(spot.row) & !u32::from(spot.row == 1)),
        ("first-row-skipped", |spot| first_rows(spot.row) & !3),
        ("rows-left-out", |spot| first_rows(spot.row) & 0x5555_5555),
        ("rows-left-out", |spot| first_rows(spot.row) & 0x5555_5555 << (1 - spot.row % 2)),
        ("rows-left-out", |spot| first_rows(spot.row) & 0x5555_5555 << (spot.row % 2)),
        ("rows-left-out", |spot| first_rows(spot.row) & !first_rows(spot.row - 2)),
        ("rows-left-out", |spot| first_rows(spot.row) & !first_rows(spot.row - 3)),
        ("rows-left-out", |spot| first_rows(spot.row / 2)),
        ("rows-left-out", |spot| first_rows(spot.row.min(spot.size - spot.row))),
        ("rows-left-out", |spot| first_rows(spot.row.min(spot.size / 2))),
    ];
    for (id, rows) in others {
        for tests in [ALL, DIAGONALS, COLUMN, FALLING, RISING] {
            list.rows(Rare, id, tests, rows);
        }
    }
}

/// Loops that reach rows with no queen, where what they meet depends on how the array is kept.
fn long_loops(list: &mut List) {
    let stores_first = |it: &mut Model| (it.places_first, it.undo) = (true, Undo::EveryColumn);
    let with_absolute = |it: &mut Model| it.compare.tests = absolute(true);
    list.in_styles(either(either(array_styles(), stores_first), with_absolute));
    let loops: [(Rank, &str, Rows); 6] = [
        (Common, "compares-with-itself", |spot| first_rows(spot.row + 1)),
        (Common, "stale-entries", |spot| first_rows(spot.size)),
        (Common, "stale-entries", |spot| first_rows(spot.size) & !(1 << spot.row)),
        (Rare, "wrong-variable", |spot| first_rows(spot.column)),
        (Rare, "wrong-variable", |spot| first_rows(spot.column) & !(1 << spot.row)),
        (Rare, "wrong-variable", |spot| first_rows(spot.column.min(spot.row))),
    ];
    for (rank, id, rows) in loops {
        for (rank, tests) in [(rank, ALL), (Rare, COLUMN), (Rare, DIAGONALS)] {
            list.rows(rank, id, tests, rows);
        }
    }
    list.in_styles(array_styles());
    list.add(Rare, "wrong-variable", |it| it.entered = |row, column| (column, row));
    list.add(Rare, "wrong-variable", |it| it.entered = |row, _| (row, row));
    list.add(Rare, "wrong-variable", |it| it.entered = |_, column| (column, column));
    list.add(Rare, "off-by-one", |it| it.entered = |row, column| (row, column + 1));
    list.add(Rare, "off-by-one", |it| it.entered = |row, column| (row + 1, column));
    for tests in [ALL, COLUMN, DIAGONALS] {
        for meant in [Column, OldColumn] {
            list.mistyped("stale-entries", tests, Change::Replace(meant, Stored));
        }
    }
}

/// The tests with one absolute value for both diagonals, or with one on each side.
fn absolute(on_both_sides: bool) -> [Option<Test>; 3] {
    let rows = Sum::of(&[Row], &[OldRow]);
    let rows = if on_both_sides { rows.absolute() } else { rows };
    let diagonals = Test::equal(Sum::of(&[OldColumn], &[Column]).absolute(), rows);
    [Model::right(Check::Compare).compare.tests[0], Some(diagonals), None]
}

fn mistyped_tests(list: &mut List) {
    let right = Model::right(Check::Compare);
    let with_absolute =
        [false, true].map(|both| right.with(|it| it.compare.tests = absolute(both)));
    list.in_styles([right]);
    list.add(Common, "stale-entries", |it| it.compare.reads_entry_zero = true);
    let from_one = |it: &mut Model| it.base = 1;

    list.in_styles(either([right], from_one));
    for tests in [COLUMN, FALLING, RISING, DIAGONALS, ALL] {
        mistype(list, tests);
    }
    // The distance is taken to be the number of the earlier row.
    for tests in [FALLING, RISING] {
        let changes = [Change::Negate(OldRow), Change::Drop(Row)];
        list.tests(Rare, "wrong-variable", tests, move |test| {
            changes.iter().for_each(|&it| test.change(it))
        });
    }

    list.in_styles(either(with_absolute, from_one));
    mistype(list, FALLING);
    mistype(list, ALL);
    list.in_styles([right]);
    let [old, new] =
        [[OldColumn, OldRow], [Column, Row]].map(|[column, row]| Sum::of(&[column], &[row]));
    let test = Test::equal(old.absolute(), new.absolute());
    list.add(Rare, "wrong-variable", move |it| {
        it.compare.tests[1..].copy_from_slice(&[Some(test), None])
    });
    for by in [-1, 1] {
        list.add(Common, "off-by-one", move |it| {
            it.compare.tests = absolute(false);
            edit_some(&mut it.compare.tests, FALLING, |test| test.sides[1].change(Change::Add(by)));
        });
    }
}

/// Every way to get one sign, variable, number or operator of these tests wrong.
fn mistype(list: &mut List, tests: Lines) {
    for term in VARIABLES {
        list.mistyped("wrong-sign", tests, Change::Negate(term));
        list.mistyped("wrong-variable", tests, Change::Drop(term));
        for other in VARIABLES.into_iter().chain([Size]).filter(|&other| other != term) {
            list.mistyped("wrong-variable", tests, Change::Replace(term, other));
        }
    }
    list.mistyped("wrong-variable", tests, Change::Exchange(Row, Column));
    list.mistyped("wrong-variable", tests, Change::Exchange(OldRow, OldColumn));
    for side in [0, 1] {
        list.tests(Rare, "wrong-sign", tests, move |test| {
            VARIABLES.iter().for_each(|&term| test.sides[side].change(Change::Negate(term)));
        });
        for by in [-1, 1] {
            list.tests(Rare, "off-by-one", tests, move |it| it.sides[side].change(Change::Add(by)));
        }
    }
    let operators: [fn(i32, i32) -> bool; 6] = [
        |a, b| a != b,
        |a, b| a <= b,
        |a, b| a < b,
        |a, b| a >= b,
        |a, b| a > b,
        |a, b| b != 0 && a / b == 1,
    ];
    for holds in operators {
        list.tests(Rare, "wrong-comparison", tests, move |test| test.holds = Some(holds));
    }
}
