//! Slips in walking over a grid of queens, or a grid of attacked squares.

use super::list::Rank::{self, Common, Plain, Rare};
use super::list::*;
use crate::lesson::diagnosis::model::{Cell, Check, Model, Spot, Undo, Walk, Walks};

type WalkEdit = fn(&mut Walk);

pub(super) fn add(list: &mut List) {
    let right = Model::right(Check::Walks);
    list.in_styles([right]);
    short_walks(list);
    list.in_styles(either([right], start_on_the_square));
    // In an array with room to spare, only the walk to the right stops short of the extra column.
    list.add(Common, "extra-column", |it| {
        it.to = |spot| spot.size + 1;
        edit_some(&mut it.walks, &[0, 1], |walk| walk.margins[Walk::RIGHT] = -1);
    });
    // A walk tests only the edge that it runs towards, so one that strays can leave the grid.
    let unbounded = |wraps| {
        let unbind = |walk: &mut Walk| (walk.margins[Walk::LEFT], walk.wraps) = (i32::MIN, wraps);
        right.with(|it| edit_some(&mut it.walks, RISING, unbind))
    };
    list.in_styles(either([right, unbounded(false), unbounded(true)], start_on_the_square));
    stray_walks(list);
    list.in_styles(reaches());
    leftover_queens(list);
    attacked_squares(list);
}

impl List {
    fn walks(&mut self, rank: Rank, id: &str, lines: Lines, edit: impl Edit<Walk>) {
        self.add(rank, id, move |it| edit_some(&mut it.walks, lines, &edit));
    }
}

fn start_on_the_square(model: &mut Model) {
    edit_some(&mut model.walks, DIAGONALS, |walk| walk.start = (0, 0));
}

/// Makes a program walk the lines that it need not: bit 0 of `extra` for the rest of the column,
/// 1 for the rest of the diagonals, 2 for the row to the left and 3 for the row to the right.
fn extend(lines: &mut Walks, extra: u32, rows: i32) {
    let steps = [(0, (rows, 0)), (1, (rows, -1)), (1, (rows, 1)), (2, (0, -1)), (3, (0, 1))];
    for (line, (bit, step)) in lines[3..].iter_mut().zip(steps) {
        *line = (extra >> bit & 1 == 1).then(|| Walk::along(step));
    }
}

const EXTRAS: [u32; 12] = [0, 1, 3, 15, 2, 4, 5, 6, 7, 12, 13, 14];

/// Right programs that differ only once a queen is left behind.
fn reaches() -> Vec<Model> {
    let right = Model::right(Check::Walks);
    let reaches = EXTRAS.map(|extra| right.with(|it| extend(&mut it.walks, extra, 1)));
    either(reaches, start_on_the_square)
}

/// The edge that a diagonal runs towards, at the side.
fn side(walk: &Walk) -> usize {
    if walk.step.1 < 0 { Walk::LEFT } else { Walk::RIGHT }
}

/// Has a diagonal stop this far short of the top, and of its side.
fn stop_short(walk: &mut Walk, [top, sideways]: [i32; 2]) {
    (walk.margins[Walk::TOP], walk.margins[side(walk)]) = (top, sideways);
}

fn short_walks(list: &mut List) {
    for lines in [FALLING, RISING, DIAGONALS] {
        for margins in [[0, 1], [1, 0], [1, 1]] {
            list.walks(Common, "diagonal-edge-missed", lines, move |it| stop_short(it, margins));
        }
    }
    // Both rows are tested with `> 0`, and so is the left edge; or a 1-based right edge with `<`.
    for short in [Walk::LEFT, Walk::RIGHT] {
        let edit = move |it: &mut Walk| stop_short(it, [1, (side(it) == short).into()]);
        list.walks(Rare, "diagonal-edge-missed", DIAGONALS, edit);
    }
    list.walks(Common, "walk-wraps", FALLING, |it| {
        (it.margins[Walk::LEFT], it.wraps) = (i32::MIN, true)
    });
}

fn stray_walks(list: &mut List) {
    let edits: [(&str, WalkEdit); 20] = [
        ("walk-off-course", |walk| walk.step.1 = 0),
        ("walk-off-course", |walk| walk.step.0 = 0),
        ("walk-off-course", |walk| walk.step.1 *= -1),
        ("walk-off-course", |walk| walk.step.0 *= -1),
        ("walk-off-course", |walk| walk.step.1 *= 2),
        ("walk-off-course", |walk| walk.step.0 *= 2),
        ("walk-off-course", |walk| walk.step = (2 * walk.step.0, 2 * walk.step.1)),
        ("walk-off-course", |walk| walk.start = (-1, 0)),
        ("walk-off-course", |walk| walk.start = (0, walk.step.1)),
        ("walk-off-course", |walk| walk.start = (-1, -walk.step.1)),
        ("wrong-variable", |walk| walk.touches = |_, row, column| (column, row)),
        ("wrong-variable", |walk| walk.touches = |_, row, _| (row, row)),
        ("wrong-variable", |walk| walk.touches = |_, _, column| (column, column)),
        ("wrong-variable", |walk| walk.touches = |spot, row, _| (row, spot.row)),
        ("wrong-variable", |walk| walk.touches = |spot, _, column| (spot.column, column)),
        ("wrong-variable", |walk| walk.touches = |spot, row, _| (spot.column, row)),
        ("diagonal-edge-missed", |walk| walk.most_steps = |spot| spot.column),
        ("diagonal-edge-missed", |walk| walk.most_steps = |spot| spot.size - 1 - spot.column),
        ("diagonal-edge-missed", |walk| walk.margins[side(walk)] = 2),
        ("diagonal-edge-missed", |walk| walk.most_steps = |spot| spot.size - 2),
    ];
    for lines in [COLUMN, FALLING, RISING, DIAGONALS, ALL] {
        for (id, change) in edits {
            if id != "diagonal-edge-missed" || !lines.contains(&0) {
                list.walks(Rare, id, lines, change);
            }
        }
    }
    // A bound that is missing, or one too wide, where an index of -1 or N still reads something.
    for lines in [FALLING, RISING, DIAGONALS] {
        for margins in [[0, -1], [-1, 0], [-1, -1], [0, -99], [-99, 0]] {
            for wraps in [true, false] {
                list.walks(Rare, "walk-wraps", lines, move |walk| {
                    stop_short(walk, margins);
                    (walk.wraps, walk.touches) = (wraps, if wraps { walk.touches } else { flat });
                });
            }
        }
    }
    list.add(Rare, "walk-off-course", |it| it.carries_on = Some(2));
    list.walks(Rare, "wrong-variable", ALL, |walk| {
        walk.touches = |it, row, column| (row - it.row + it.column, column - it.column + it.row);
    });
}

/// The square that is read where the rows lie end to end, as in C.
fn flat(spot: &Spot, row: i32, column: i32) -> (i32, i32) {
    (row + column.div_euclid(spot.size), column.rem_euclid(spot.size))
}

fn leftover_queens(list: &mut List) {
    list.add(Plain, "no-undo", |it| it.wiped = None);
    list.add(Common, "shared-rows", |it| it.shares_rows = true);
    let cells: [Cell; 7] = [
        |row, column| (column, row),
        |row, _| (row, row),
        |_, column| (column, column),
        |row, column| (row + 1, column),
        |row, column| (row - 1, column),
        |row, column| (row, column + 1),
        |row, _| (row, 0),
    ];
    // A grid that is only printed can be wrong while the search is right.
    let only_printed = Model::right(Check::Compare).with(|it| it.prints_grid = true);
    list.in_styles(reaches().into_iter().take(8).chain([only_printed]));
    for cell in cells {
        list.add(Rare, "undo-wrong-mark", move |it| it.wiped = Some(cell));
    }
    for &cell in &cells[..3] {
        list.add(Rare, "wrong-variable", move |it| it.drawn = cell);
        list.add(Rare, "wrong-variable", move |it| (it.drawn, it.wiped) = (cell, Some(cell)));
    }
}

fn attacked_squares(list: &mut List) {
    let right = Model::right(Check::Rays);
    let reach = |extra| right.with(|it| it.rays.iter_mut().for_each(|it| extend(it, extra, -1)));
    list.in_styles([0, 15, 1, 3, 2, 12, 13, 14].map(reach));
    list.add(Plain, "undo-clears-too-much", |it| it.updates = [|_| 1, |_| 0]);
    list.in_styles(either([reach(0), reach(15)], |it| it.refuses = |mark| mark > 0));
    list.add(Rare, "undo-clears-too-much", |it| it.updates[0] = |_| 1);
    list.add(Rare, "undo-clears-too-much", |it| it.updates = [|mark| mark ^ 1; 2]);
    list.add(Rare, "wrong-comparison", |it| it.refuses = |mark| mark == 1);
    list.add(Rare, "wrong-comparison", |it| it.refuses = |mark| mark > 1);
    list.add(Rare, "undo-misplaced", |it| it.undo = Undo::EveryColumn);
    for (lifts, id) in ["marks-mismatched", "no-undo"].into_iter().enumerate() {
        for lines in [COLUMN, FALLING, RISING, DIAGONALS] {
            list.add(Rare, id, move |it| lines.iter().for_each(|&at| it.rays[lifts][at] = None));
        }
    }
    let short: [WalkEdit; 2] =
        [|walk| walk.margins[side(walk)] = 1, |walk| walk.margins[Walk::BOTTOM] = 1];
    for (lines, short) in
        [FALLING, RISING, DIAGONALS].into_iter().flat_map(|it| short.map(|s| (it, s)))
    {
        list.add(Rare, "no-undo", move |it| edit_some(&mut it.rays[1], lines, short));
        list.add(Rare, "diagonal-edge-missed", move |it| {
            it.rays.iter_mut().for_each(|rays| edit_some(rays, lines, short));
        });
    }
}
