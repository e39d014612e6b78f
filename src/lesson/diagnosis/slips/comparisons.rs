//! Slips in comparing the new queen with the earlier ones, and in checking a whole permutation.

use super::list::Rank::{self, Common, Plain, Rare};
use super::list::{List, array_styles, either};
use crate::lesson::diagnosis::model::Term::{self, Column, OldColumn, OldRow, Row, Size, Stored};
use crate::lesson::diagnosis::model::{
    Cell, Change, Check, Clashes, Model, Rows, Sum, Test, Undo, first_rows,
};

type Refusal = fn(&Clashes) -> u32;

const ALL: &[usize] = &[0, 1, 2];
const COLUMN: &[usize] = &[0];
const DIAGONALS: &[usize] = &[1, 2];
const FALLING: &[usize] = &[1];
const RISING: &[usize] = &[2];
const VARIABLES: [Term; 4] = [OldRow, OldColumn, Row, Column];

pub(super) fn add(list: &mut List) {
    list.in_styles([Model::right(Check::Compare)]);
    missing_tests(list);
    whole_boards(list);
    short_loops(list);
    long_loops(list);
    mistyped_tests(list);
}

fn edit_tests(model: &mut Model, tests: &[usize], edit: impl Fn(&mut Test)) {
    for &test in tests {
        model.compare.tests[test].iter_mut().for_each(&edit);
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
    let checks: [(_, _, Refusal); 10] = [
        (Common, "and-for-or", |it| u32::from(it.by_test[1] == 0 || it.by_test[2] == 0)),
        (Rare, "all-for-any", |it| u32::from(2 * it.count() < it.size * (it.size - 1))),
        (Rare, "all-for-any", |it| {
            u32::from(it.size == 1 || 2 * it.count() < it.size * (it.size - 1))
        }),
        (Rare, "wrong-comparison", |it| u32::from(it.count() <= 1)),
        // The report stands in the outer loop of the check, which may leave out the last row.
        (Rare, "reported-inside-check", |it| it.upper.trailing_zeros().min(it.size)),
        (Rare, "reported-inside-check", |it| it.upper.trailing_zeros().min(it.size - 1)),
        (Rare, "reported-inside-check", |it| it.lower.trailing_zeros().min(it.size)),
        (Rare, "reported-inside-check", |it| it.size - it.upper.count_ones()),
        (Rare, "reported-inside-check", |it| it.size - 1 - it.upper.count_ones()),
        (Rare, "reported-inside-check", |it| it.size - it.lower.count_ones()),
    ];
    for (rank, id, reports) in checks {
        list.add(rank, id, move |it| it.compare.at_end = Some(reports));
    }
}

fn short_loops(list: &mut List) {
    let from_second: Rows = |spot| first_rows(spot.row) & !1;
    let but_previous: Rows = |spot| first_rows(spot.row - 1);
    let not_in_last: Rows = |spot| if spot.row + 1 == spot.size { 0 } else { first_rows(spot.row) };
    let previous: Rows = |spot| 1 << spot.row >> 1;
    let first: Rows = |spot| first_rows(spot.row) & 1;
    let mut add = |rank: Rank, id, tests: &'static [usize], rows: Rows| {
        list.add(rank, id, move |it| edit_tests(it, tests, |test| test.rows = rows));
    };
    add(Plain, "previous-row-only", DIAGONALS, previous);
    add(Common, "previous-row-only", FALLING, previous);
    add(Common, "previous-row-only", RISING, previous);
    add(Plain, "last-comparison-only", ALL, previous);
    add(Common, "last-comparison-only", COLUMN, previous);
    for (id, rows) in [
        ("first-row-skipped", from_second),
        ("previous-row-skipped", but_previous),
        ("last-row-unchecked", not_in_last),
        ("first-row-only", first),
    ] {
        add(Plain, id, ALL, rows);
        add(Common, id, DIAGONALS, rows);
        add(Common, id, COLUMN, rows);
        add(Rare, id, FALLING, rows);
        add(Rare, id, RISING, rows);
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
            add(Rare, id, tests, rows);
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
            list.add(rank, id, move |it| edit_tests(it, tests, |test| test.rows = rows));
        }
    }
    list.in_styles(array_styles());
    let entries: [(_, Cell); 5] = [
        ("wrong-variable", |row, column| (column, row)),
        ("wrong-variable", |row, _| (row, row)),
        ("wrong-variable", |_, column| (column, column)),
        ("off-by-one", |row, column| (row, column + 1)),
        ("off-by-one", |row, column| (row + 1, column)),
    ];
    for (id, entered) in entries {
        list.add(Rare, id, move |it| it.entered = entered);
    }
    for tests in [ALL, COLUMN, DIAGONALS] {
        for meant in [Column, OldColumn] {
            list.add(Rare, "stale-entries", move |it| {
                change(it, tests, Change::Replace(meant, Stored))
            });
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

fn change(model: &mut Model, tests: &[usize], change: Change) {
    edit_tests(model, tests, |test| test.sides.iter_mut().for_each(|side| side.change(change)));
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
    // The distance is worked out once, and used on both sides of the column.
    for by in [-1, 1] {
        list.add(Rare, "off-by-one", move |it| {
            edit_tests(it, FALLING, |test| test.sides[1].change(Change::Add(by)));
            edit_tests(it, RISING, |test| test.sides[1].change(Change::Add(-by)));
        });
    }

    mistyped_distances(list);

    list.in_styles(either(with_absolute, from_one));
    mistype(list, FALLING);
    mistype(list, ALL);
    list.in_styles([right]);
    for (left, right) in [
        (Sum::of(&[OldColumn], &[OldRow]), Sum::of(&[Column], &[Row])),
        (Sum::of(&[OldColumn], &[Row]), Sum::of(&[Column], &[OldRow])),
        (Sum::of(&[OldColumn], &[Column]), Sum::of(&[Term::One], &[])),
    ] {
        let test = Test::equal(left.absolute(), right.absolute());
        list.add(Rare, "wrong-variable", move |it| {
            it.compare.tests = [it.compare.tests[0], Some(test), None]
        });
    }
    for by in [-1, 1] {
        list.add(Common, "off-by-one", move |it| {
            it.compare.tests = absolute(false);
            edit_tests(it, FALLING, |test| test.sides[1].change(Change::Add(by)));
        });
    }
}

/// The diagonals are tested as `old column == column ± distance`, with a wrong distance.
fn mistyped_distances(list: &mut List) {
    let distances: [(_, &[Term], &[Term]); 5] = [
        ("wrong-variable", &[OldRow], &[]),
        ("wrong-variable", &[Row], &[]),
        ("wrong-variable", &[Size], &[OldRow]),
        ("wrong-variable", &[Column], &[OldRow]),
        ("wrong-sign", &[Row, OldRow], &[]),
    ];
    for (id, added, taken) in distances {
        let (before, after) = (Sum::of(taken, added), Sum::of(added, taken));
        for tests in [FALLING, RISING, DIAGONALS] {
            list.add(Rare, id, move |it| {
                for &test in tests {
                    let distance = if FALLING.contains(&test) { before } else { after };
                    let apart = Sum::of(&[OldColumn], &[Column]);
                    it.compare.tests[test] = Some(Test::equal(apart, distance));
                }
            });
        }
    }
}

/// Every way to get one sign, variable, number or operator of these tests wrong.
fn mistype(list: &mut List, tests: &'static [usize]) {
    for term in VARIABLES {
        list.add(Rare, "wrong-sign", move |it| change(it, tests, Change::Negate(term)));
        list.add(Rare, "wrong-variable", move |it| change(it, tests, Change::Drop(term)));
        for other in VARIABLES.into_iter().chain([Size]).filter(|&other| other != term) {
            let replace = Change::Replace(term, other);
            list.add(Rare, "wrong-variable", move |it| change(it, tests, replace));
        }
    }
    for (one, other) in [(Row, Column), (OldRow, OldColumn)] {
        list.add(Rare, "wrong-variable", move |it| change(it, tests, Change::Exchange(one, other)));
    }
    for side in [0, 1] {
        list.add(Rare, "wrong-sign", move |it| {
            edit_tests(it, tests, |test| {
                VARIABLES
                    .into_iter()
                    .for_each(|term| test.sides[side].change(Change::Negate(term)));
            });
        });
        for by in [-1, 1] {
            list.add(Rare, "off-by-one", move |it| {
                edit_tests(it, tests, |test| test.sides[side].change(Change::Add(by)));
            });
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
        list.add(Rare, "wrong-comparison", move |it| edit_tests(it, tests, |it| it.holds = holds));
    }
}
