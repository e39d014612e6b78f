//! Slips in the recursion and its loop over columns, which any kind of program can make.

use super::list::Rank::{Common, Plain, Rare};
use super::list::{List, array_styles, either};
use crate::lesson::diagnosis::model::{
    Change, Check, Model, OnClash, RowSource, Spot, Store, Term, Undo, first_rows,
};

pub(super) fn add(list: &mut List) {
    let right = Model::right(Check::Compare);
    list.in_styles([right]);
    columns(list);
    leaving(list);
    for heeds in [[false, false], [false, true], [true, false]] {
        list.add(Plain, "puzzle-ignored", move |it| it.heeds = heeds);
    }

    // What these print in a row that was never filled depends on how the queens are kept.
    let others = [Model::right(Check::Walks), Model::right(Check::Flags)];
    let flags_from_zero = Model::right(Check::Flags).with(|it| it.blank = 0);
    list.in_styles(array_styles().into_iter().chain(others).chain([flags_from_zero]));
    rows(list);

    list.is_general = false;
    lists(list);
    swaps(list);
    list.is_general = true;
}

fn columns(list: &mut List) {
    list.add(Common, "last-column-skipped", |it| it.to = |spot| spot.size - 1);
    list.add(Common, "first-column-skipped", |it| it.from = |_| 1);
    list.add(Plain, "extra-column", |it| it.to = |spot| spot.size + 1);
    list.add(Plain, "fixed-width", |it| it.to = |_| 8);
    list.add(Common, "wrong-size", |it| it.size = |size| size - 1);
    list.add(Common, "wrong-size", |it| it.size = |size| size + 1);
    list.add(Plain, "one-queen-missed", |it| it.size = |size| if size == 1 { -1 } else { size });

    // With an explicit stack, each row's loop is started and resumed by hand.
    list.add(Common, "first-column-skipped", |it| it.from = |spot| i32::from(spot.row > 0));
    list.add(Common, "first-column-skipped", |it| it.from = |spot| i32::from(spot.row == 0));
    list.add(Rare, "first-column-skipped", |it| it.from = |spot| i32::from(!spot.is_revisit));
    list.add(Common, "last-column-skipped", |it| {
        it.to = |spot| spot.size - i32::from(spot.row == 0);
    });
    list.add(Common, "column-not-reset", |it| it.from = |spot| spot.column + 1);
    list.add(Rare, "column-unchecked", |it| it.trusts = |spot| spot.column + 1 == spot.size);
    list.add(Rare, "column-unchecked", |it| it.trusts = |spot| spot.column == 0);
    for steps in [[1, 2], [2, 1]] {
        list.add(Rare, "columns-stepped-over", move |it| it.steps = steps);
    }
    list.add(Plain, "first-queen-fixed", |it| {
        it.to = |spot| if spot.row == 0 { 1 } else { spot.size };
    });

    let halves: [fn(&Spot) -> i32; 3] = [
        |spot| if spot.row == 0 { spot.size / 2 } else { spot.size },
        |spot| if spot.row == 0 { (spot.size + 1) / 2 } else { spot.size },
        |spot| if spot.row == 0 { spot.size / 2 + 1 } else { spot.size },
    ];
    let ids = ["mirror-middle-skipped", "mirror-middle-twice", "mirror-middle-twice"];
    for (id, to) in ids.into_iter().zip(halves) {
        // Programs with this shortcut often treat N = 1 apart.
        for from in [1, 2] {
            list.add(Plain, id, move |it| (it.to, it.mirrors_from) = (to, from));
        }
        list.add(Common, "mirror-half-missing", move |it| it.to = to);
    }
}

fn leaving(list: &mut List) {
    let below_first: fn(&Spot, bool) -> bool = |spot, found| found && spot.row > 0;
    list.add(Plain, "stops-at-first", |it| it.leaves = |_, found| found);
    list.add(Plain, "one-for-each-column", move |it| it.leaves = below_first);
    list.add(Common, "first-try-only", |it| it.leaves = |_, _| true);
    list.add(Common, "break-for-continue", |it| it.on_clash = OnClash::Leave);
    let forgets = |check| Model::right(check).with(|it| it.undoes_on_leaving = false);
    list.in_styles([Check::Flags, Check::Walks].map(forgets));
    list.add(Rare, "one-for-each-column", move |it| it.leaves = below_first);
    // The last row reports its board and returns.
    list.add(Rare, "no-undo", |it| it.leaves = |spot, _| spot.row + 1 == spot.size);
}

fn rows(list: &mut List) {
    list.add(Plain, "ends-one-row-early", |it| it.end_row = |size| size - 1);
    list.add(Rare, "ends-one-row-early", |it| it.end_row = |size| size - 2);
    list.add(Common, "ends-one-row-late", |it| it.end_row = |size| size + 1);
    list.add(Rare, "fixed-height", |it| it.end_row = |_| 8);
    list.add(Common, "starts-at-second-row", |it| it.first_row = 1);
    list.add(Rare, "wrong-next-row", |it| it.next_row = |spot| spot.row + 2);
    list.add(Rare, "wrong-next-row", |it| it.next_row = |spot| spot.column + 1);
    list.add(Rare, "wrong-next-row", |it| it.row_source = RowSource::Drifting);
    list.add(Common, "call-outside-check", |it| it.on_clash = OnClash::Descend);
    list.add(Rare, "undo-misplaced", |it| it.undo = Undo::BeforeCall);
}

/// The queens are appended to a list, which may also tell the row.
fn lists(list: &mut List) {
    let listed = |check| Model::right(check).with(|it| it.store = Store::List);
    let whole_list = listed(Check::Compare).with(|it| {
        it.compare.tests.iter_mut().flatten().for_each(|it| it.rows = |it| first_rows(it.length));
    });
    let sources = [RowSource::Parameter, RowSource::Length, RowSource::LengthOnEntry];
    let styles = [whole_list, listed(Check::Compare), listed(Check::Flags)];
    list.in_styles(
        styles.iter().flat_map(|it| sources.map(|row| it.with(|it| it.row_source = row))),
    );
    list.add(Common, "no-undo", |it| (it.store, it.restores) = (Store::List, false));
    list.add(Rare, "undo-wrong-mark", |it| it.pops_first = true);
    list.add(Rare, "undo-misplaced", |it| it.undo = Undo::AfterLoop);
    list.add(Rare, "undo-misplaced", |it| it.places_first = true);
}

/// The permutations are made by swaps, and checked as they grow or when they are whole.
fn swaps(list: &mut List) {
    let right = Model::right(Check::Compare).with(|it| {
        it.store = Store::Swaps;
        it.from = |spot| spot.row;
        it.compare.tests[0] = None;
    });
    list.in_styles([right]);
    list.add(Rare, "list-changed-in-loop", |it| it.store = Store::Pool);
    let mut styles = either([right], |it| (it.places_first, it.undo) = (true, Undo::EveryColumn));
    styles.push(right.with(|it| it.compare.at_end = Some(|found| u32::from(found.count == 0))));
    list.in_styles(styles);
    list.add(Rare, "no-undo", |it| it.restores = false);
    list.add(Rare, "undo-misplaced", |it| it.undo = Undo::EveryColumn);
    list.add(Rare, "undo-misplaced", |it| it.undo = Undo::AfterLoop);
    list.add(Rare, "swap-range", |it| it.from = |_| 0);
    list.add(Rare, "swap-range", |it| it.from = |spot| (spot.row + 1).min(spot.size - 1));
    list.add(Rare, "swap-range", |it| it.to = |spot| (spot.size - 1).max(spot.row + 1));
    list.add(Rare, "stale-entries", |it| {
        let tests = it.compare.tests.iter_mut().flatten();
        tests.for_each(|test| test.change(Change::Replace(Term::Column, Term::Stored)));
    });
}
