//! Slips in keeping, printing and counting the solutions that a search finds.

use super::list::Rank::{Common, Plain, Rare};
use super::list::{List, array_styles};
use crate::lesson::diagnosis::model::{Check, Counts, Kept, Model};

type Misprint = fn(i32, i32, i32) -> Option<(i32, i32)>;
type Total = fn(&Counts) -> i64;

pub(super) fn add(list: &mut List) {
    list.in_styles(array_styles());
    list.add(Common, "success-ignored", |it| it.kept = Kept::Leftover);
    list.add(Plain, "shared-board", |it| it.kept = Kept::Shared);
    // With flags, the array is only printed, so the search stays right.
    list.in_styles([Model::right(Check::Flags)]);
    list.add(Common, "wrong-variable", |it| it.entered = |row, _| (row, row));
    list.in_styles([Model::right(Check::Compare)]);
    boards(list);
    totals(list);
}

fn boards(list: &mut List) {
    list.add(Plain, "no-undo", |it| (it.prints_grid, it.wiped) = (true, None));
    list.add(Common, "shared-rows", |it| (it.prints_grid, it.shares_rows) = (true, true));
    for kept in [Kept::ButFirst, Kept::ButLast, Kept::Last] {
        list.add(Common, "solution-dropped", move |it| it.kept = kept);
    }
    list.add(Plain, "reported-again", |it| it.copies = |_| 2);
    list.add(Plain, "reported-again", |it| it.copies = |size| size);
    list.add(Plain, "every-order", |it| it.copies = |size| (1..=size).product());
    let misprints: [Misprint; 10] = [
        |row, column, _| Some((row, column + 1)),
        |row, column, _| Some((row, column - 1)),
        |row, column, size| Some((row, (column + size - 1) % size)),
        |row, column, _| (row > 0).then_some((row - 1, column)),
        |row, column, size| (row + 1 < size).then_some((row + 1, column)),
        |row, column, _| (row > 0).then_some((row, column)),
        |row, column, size| (row + 1 < size).then_some((row, column)),
        |row, column, _| (column > 0).then_some((row, column)),
        |row, column, size| (column + 1 < size).then_some((row, column)),
        |row, column, _| (row > 0 && column > 0).then_some((row - 1, column - 1)),
    ];
    for printed in misprints {
        list.add(Rare, "printed-askew", move |it| it.printed = printed);
    }
}

fn totals(list: &mut List) {
    let mut total = |rank, id, total: Total| list.add(rank, id, move |it| it.total = Some(total));
    total(Plain, "counter-off-by-one", |it| it.found + 1);
    total(Common, "counter-off-by-one", |it| it.found - 1);
    total(Rare, "counter-lost", |_| 0);
    total(Common, "counter-overwritten", |it| it.found.min(1));
    total(Rare, "reported-again", |it| it.found.saturating_mul(2));
    total(Rare, "reported-again", |it| it.found.saturating_mul(it.size));
    total(Common, "counter-misplaced", |it| it.placements);
    total(Common, "counter-misplaced", |it| it.calls);
    total(Common, "counter-misplaced", |it| it.tries);
    total(Rare, "counter-misplaced", |it| it.calls - it.found);
    // In a loop over permutations.
    total(Rare, "counter-misplaced", |it| (1..=it.size).fold(1, i64::saturating_mul));
    total(Rare, "counter-misplaced", |it| it.dead_ends);
    total(Rare, "counter-misplaced", |it| it.dead_ends + it.found);
    total(Rare, "counter-misplaced", |it| it.placements + it.found);
    total(Rare, "counter-misplaced", |it| it.tries + it.found);
    let returned: Option<Total> = Some(|it| it.returned);
    let mut gather = |rank, id, gather: fn(i64, i64) -> i64| {
        list.add(rank, id, move |it| (it.gather, it.total) = (gather, returned))
    };
    gather(Common, "counter-overwritten", |_, deeper| deeper);
    gather(Rare, "counter-misplaced", |so_far, deeper| so_far + i64::from(deeper > 0));
    gather(Rare, "counter-misplaced", |so_far, _| so_far + 1);
    gather(Rare, "counter-overwritten", |so_far, deeper| deeper.saturating_sub(so_far));
    list.add(Rare, "counter-added-again", move |it| (it.hands_down, it.total) = (true, returned));
}
