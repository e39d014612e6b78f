//! Slips in walking over a grid of queens, or a grid of attacked squares.

use super::list::Rank::{Common, Plain, Rare};
use super::list::{List, either};
use crate::lesson::diagnosis::model::{Cell, Check, Model, Undo, Walk};

type WalkEdit = fn(&mut Walk);

const COLUMN: &[usize] = &[0];
const LEFT: &[usize] = &[1];
const RIGHT: &[usize] = &[2];
const DIAGONALS: &[usize] = &[1, 2];
const ALL: &[usize] = &[0, 1, 2];

pub(super) fn add(list: &mut List) {
    let right = Model::right(Check::Walks);
    list.in_styles([right]);
    short_walks(list);
    list.in_styles(either([right], start_on_the_square));
    // In an array with room to spare, only the walk to the right stops short of the extra column.
    list.add(Common, "extra-column", |it| {
        it.to = |spot| spot.size + 1;
        for lines in [COLUMN, LEFT] {
            edit(&mut it.walks.lines, lines, |walk| walk.margins[Walk::RIGHT] = -1);
        }
    });
    // A walk tests only the edge that it runs towards, so one that strays can leave the grid.
    let unbounded = |wraps| {
        right.with(|it| {
            edit(&mut it.walks.lines, RIGHT, |walk| {
                (walk.margins[Walk::LEFT], walk.wraps) = (i32::MIN, wraps);
            })
        })
    };
    list.in_styles(either([right, unbounded(false), unbounded(true)], start_on_the_square));
    stray_walks(list);
    list.in_styles(reaches());
    leftover_queens(list);
    attacked_squares(list);
}

fn edit(lines: &mut [Option<Walk>; 8], chosen: &[usize], edit: impl Fn(&mut Walk)) {
    for &line in chosen {
        lines[line].iter_mut().for_each(&edit);
    }
}

fn start_on_the_square(model: &mut Model) {
    edit(&mut model.walks.lines, DIAGONALS, |walk| walk.start = (0, 0));
}

/// Makes a program walk the lines that it need not: bit 0 of `extra` for the rest of the column,
/// 1 for the rest of the diagonals, 2 for the row to the left and 3 for the row to the right.
fn extend(lines: &mut [Option<Walk>; 8], extra: u32, rows: i32) {
    let steps = [(0, (rows, 0)), (1, (rows, -1)), (1, (rows, 1)), (2, (0, -1)), (3, (0, 1))];
    for (line, (bit, step)) in lines[3..].iter_mut().zip(steps) {
        *line = (extra >> bit & 1 == 1).then(|| Walk::along(step));
    }
}

const EXTRAS: [u32; 12] = [0, 1, 3, 15, 2, 4, 5, 6, 7, 12, 13, 14];

/// Right programs that differ only once a queen is left behind.
fn reaches() -> Vec<Model> {
    let right = Model::right(Check::Walks);
    let reaches = EXTRAS.map(|extra| right.with(|it| extend(&mut it.walks.lines, extra, 1)));
    either(reaches, start_on_the_square)
}

/// The edge that a diagonal runs towards, at the side.
fn side(walk: &Walk) -> usize {
    if walk.step.1 < 0 { Walk::LEFT } else { Walk::RIGHT }
}

fn short_walks(list: &mut List) {
    for lines in [LEFT, RIGHT, DIAGONALS] {
        for (top, sideways) in [(0, 1), (1, 0), (1, 1)] {
            list.add(Common, "diagonal-edge-missed", move |it| {
                edit(&mut it.walks.lines, lines, |walk| {
                    walk.margins[Walk::TOP] = top;
                    walk.margins[side(walk)] = sideways;
                });
            });
        }
    }
    // Both rows are tested with `> 0`, and so is the left edge; or a 1-based right edge with `<`.
    for line in [LEFT, RIGHT] {
        list.add(Rare, "diagonal-edge-missed", move |it| {
            edit(&mut it.walks.lines, DIAGONALS, |walk| walk.margins[Walk::TOP] = 1);
            edit(&mut it.walks.lines, line, |walk| walk.margins[side(walk)] = 1);
        });
    }
    list.add(Common, "walk-wraps", |it| {
        edit(&mut it.walks.lines, LEFT, |walk| {
            walk.margins[Walk::LEFT] = i32::MIN;
            walk.wraps = true;
        });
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
    for lines in [COLUMN, LEFT, RIGHT, DIAGONALS, ALL] {
        for (id, change) in edits {
            if id != "diagonal-edge-missed" || !lines.contains(&0) {
                list.add(Rare, id, move |it| edit(&mut it.walks.lines, lines, change));
            }
        }
    }
    // A bound that is missing, or one too wide, where an index of -1 or N still reads something.
    for lines in [LEFT, RIGHT, DIAGONALS] {
        for (top, sideways) in [(0, -1), (-1, 0), (-1, -1), (0, -99), (-99, 0)] {
            list.add(Rare, "walk-wraps", move |it| {
                edit(&mut it.walks.lines, lines, |walk| {
                    (walk.margins[Walk::TOP], walk.wraps) = (top, true);
                    walk.margins[side(walk)] = sideways;
                });
            });
            list.add(Rare, "walk-wraps", move |it| {
                edit(&mut it.walks.lines, lines, |walk| {
                    (walk.margins[Walk::TOP], walk.margins[side(walk)]) = (top, sideways);
                    walk.touches = |spot, row, column| {
                        (row + column.div_euclid(spot.size), column.rem_euclid(spot.size))
                    };
                });
            });
        }
    }
    list.add(Rare, "walk-off-course", |it| it.walks.carries_on = Some(2));
    list.add(Rare, "wrong-variable", |it| {
        it.walks.lines.iter_mut().flatten().for_each(|walk| {
            walk.touches =
                |spot, row, column| (row - spot.row + spot.column, column - spot.column + spot.row);
        });
    });
}

fn leftover_queens(list: &mut List) {
    list.add(Plain, "no-undo", |it| it.wiped = None);
    list.add(Rare, "undo-misplaced", |it| it.undo = Undo::AfterLoop);
    list.add(Rare, "undo-misplaced", |it| it.places_first = true);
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
    for cell in &cells[..3] {
        let cell = *cell;
        list.add(Rare, "wrong-variable", move |it| it.drawn = cell);
        list.add(Rare, "wrong-variable", move |it| (it.drawn, it.wiped) = (cell, Some(cell)));
    }
}

fn attacked_squares(list: &mut List) {
    let right = Model::right(Check::Rays);
    let reach =
        |extra| right.with(|it| it.rays.lines.iter_mut().for_each(|it| extend(it, extra, -1)));
    list.in_styles([0, 15, 1, 3, 2, 12, 13, 14].map(reach));
    list.add(Plain, "undo-clears-too-much", |it| it.rays.updates = [|_| 1, |_| 0]);
    list.in_styles(either([reach(0), reach(15)], |it| it.rays.refuses = |mark| mark > 0));
    list.add(Rare, "undo-clears-too-much", |it| it.rays.updates[0] = |_| 1);
    list.add(Rare, "undo-clears-too-much", |it| it.rays.updates[1] = |_| 0);
    list.add(Rare, "undo-clears-too-much", |it| it.rays.updates = [|mark| mark ^ 1; 2]);
    list.add(Rare, "undo-clears-too-much", |it| it.rays.updates = [|_| 1, |_| -1]);
    list.add(Rare, "wrong-comparison", |it| it.rays.refuses = |mark| mark == 1);
    list.add(Rare, "wrong-comparison", |it| it.rays.refuses = |mark| mark > 1);
    list.add(Rare, "undo-misplaced", |it| it.undo = Undo::EveryColumn);
    for lines in [COLUMN, LEFT, RIGHT, DIAGONALS] {
        list.add(Rare, "no-undo", move |it| {
            lines.iter().for_each(|&line| it.rays.lines[1][line] = None)
        });
        list.add(Rare, "marks-mismatched", move |it| {
            lines.iter().for_each(|&line| it.rays.lines[0][line] = None);
        });
    }
    let short: [WalkEdit; 2] =
        [|walk| walk.margins[side(walk)] = 1, |walk| walk.margins[Walk::BOTTOM] = 1];
    for (lines, short) in [LEFT, RIGHT, DIAGONALS].into_iter().flat_map(|it| short.map(|s| (it, s)))
    {
        list.add(Rare, "no-undo", move |it| edit(&mut it.rays.lines[1], lines, short));
        list.add(Rare, "diagonal-edge-missed", move |it| {
            it.rays.lines.iter_mut().for_each(|rays| edit(rays, lines, short));
        });
    }
}
