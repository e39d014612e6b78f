//! Slips in keeping sets, or arrays of flags, for the columns and diagonals that are taken.

use super::list::Rank::{Common, Plain, Rare};
use super::list::{List, either};
use crate::lesson::diagnosis::model::Term::{Column, One, Row, Size};
use crate::lesson::diagnosis::model::{Change, Check, Flags, Key, Model, Sum, Undo};

type KeyEdit = Box<dyn Fn(&mut Key, &Flags) + Send + Sync>;

const FALLING: usize = 1;
const RISING: usize = 2;
const EVERY_USE: &[usize] = &[Flags::TEST, Flags::SET, Flags::CLEAR];

pub(super) fn add(list: &mut List) {
    let right = Model::right(Check::Flags);
    list.in_styles(either([right], |it| it.prints_grid = true));
    list.add(Common, "undo-misplaced", |it| it.undo = Undo::EveryColumn);
    list.add(Rare, "undo-misplaced", |it| it.undo = Undo::AfterLoop);
    list.in_styles([right]);
    whole_arrays(list);
    list.in_styles(styles());
    mistyped_keys(list);
}

/// The ways to index the falling diagonals, each of which hides or shows other slips.
fn styles() -> Vec<Model> {
    let style = |added: &[_], taken: &[_], length: Option<fn(i32) -> i32>| {
        let flags = Flags { length, ..Flags::keyed(Sum::of(added, taken)) };
        Model::right(Check::Flags).with(|it| it.flags = flags)
    };
    let by_row = [
        style(&[Row], &[Column], None).with(|it| it.flags.is_copied = true),
        style(&[Row], &[Column], None),
        style(&[Row, Size], &[Column, One], Some(|size| 2 * size - 1)),
        style(&[Row, Size], &[Column], Some(|size| 2 * size)),
        style(&[Row, Size], &[Column], None).with(|it| it.base = 1),
        style(&[Row, Size], &[Column, One], Some(|size| 2 * size)),
        style(&[Row, Size], &[Column, One], None),
        style(&[Row], &[Column], Some(|size| 2 * size)),
    ];
    either(by_row, |it| {
        edit_keys(it, EVERY_USE, FALLING, |key| key.index.change(Change::Exchange(Row, Column)));
    })
}

fn edit_keys(model: &mut Model, uses: &[usize], line: usize, edit: impl Fn(&mut Key)) {
    for &used in uses {
        model.flags.keys[used][line].iter_mut().for_each(&edit);
    }
}

fn whole_arrays(list: &mut List) {
    for lines in 1..8 {
        let chosen = move || (0..3).filter(move |line| lines >> line & 1 == 1);
        list.add(Plain, "no-undo", move |it| {
            chosen().for_each(|line| it.flags.keys[Flags::CLEAR][line] = None);
        });
        list.add(Rare, "undo-clears-too-much", move |it| {
            chosen().for_each(|line| it.flags.emptied[line] = true);
        });
    }
    let joins: [fn([bool; 3]) -> bool; 7] = [
        |[a, b, c]| a && b && c,
        |[a, b, c]| a || b && c,
        |[a, b, c]| a && b || c,
        |[a, b, c]| a && c || b,
        |[a, b, c]| a && (b || c),
        |[a, b, c]| (a || b) && c,
        |[a, b, c]| (a || c) && b,
    ];
    for refuses in joins {
        list.add(Common, "and-for-or", move |it| it.flags.refuses = refuses);
    }
    list.add(Common, "wrong-comparison", |it| it.flags.refuses = |[a, b, c]| !a || b || c);
    list.add(Plain, "abs-diagonal-key", |it| {
        edit_keys(it, EVERY_USE, FALLING, |key| key.index = Sum::of(&[Row], &[Column]).absolute());
    });
    for (rank, lines) in [(Common, &[FALLING][..]), (Common, &[RISING]), (Rare, &[FALLING, RISING])]
    {
        list.add(rank, "diagonals-share-marks", move |it| {
            for &line in lines {
                edit_keys(it, EVERY_USE, line, |key| key.is_modulo_size = true);
            }
        });
    }
}

fn mistyped_keys(list: &mut List) {
    // What the same mistyping is called depends on how many of a key's uses it is in.
    let uses: [(&[usize], Option<&str>); 5] = [
        (EVERY_USE, None),
        (&[Flags::CLEAR], Some("undo-wrong-mark")),
        (&[Flags::TEST], Some("marks-mismatched")),
        (&[Flags::SET], Some("marks-mismatched")),
        (&[Flags::SET, Flags::CLEAR], Some("marks-mismatched")),
    ];
    let changes = [
        ("wrong-sign", Change::Negate(Row)),
        ("wrong-sign", Change::Negate(Column)),
        ("wrong-variable", Change::Replace(Column, Row)),
        ("wrong-variable", Change::Replace(Row, Column)),
        ("wrong-variable", Change::Exchange(Row, Column)),
        ("wrong-variable", Change::Drop(Row)),
        ("wrong-variable", Change::Drop(Column)),
        ("off-by-one", Change::Add(1)),
        ("off-by-one", Change::Add(-1)),
    ];
    for (uses, id) in uses {
        let mut add = |line: usize, alone: &str, edit: KeyEdit| {
            list.add(Rare, id.unwrap_or(alone), move |it| {
                let flags = it.flags;
                edit_keys(it, uses, line, |key| edit(key, &flags));
            });
        };
        for line in 0..3 {
            for (alone, change) in changes {
                add(line, alone, Box::new(move |key, _| key.index.change(change)));
            }
            for other in (0..3).filter(|&other| other != line) {
                add(line, "diagonals-share-marks", Box::new(move |key, _| key.array = other));
                add(
                    line,
                    "wrong-variable",
                    Box::new(move |key, flags| {
                        key.index = flags.keys[Flags::TEST][other].map_or(key.index, |it| it.index);
                    }),
                );
            }
        }
        add(
            FALLING,
            "diagonals-share-marks",
            Box::new(|key, _| {
                [Size, One].into_iter().for_each(|term| key.index.change(Change::Drop(term)));
            }),
        );
        add(
            FALLING,
            "abs-diagonal-key",
            Box::new(|key, _| {
                key.index = Sum::of(&[Row], &[Column]).absolute();
            }),
        );
        // The same wrong square, in all three indexes.
        let shifts =
            [Row, Column].into_iter().flat_map(|it| [-1, 1].map(|by| Change::Shift(it, by)));
        for change in shifts.chain([Change::Exchange(Row, Column), Change::Replace(Column, Row)]) {
            list.add(Rare, id.unwrap_or("wrong-variable"), move |it| {
                (0..3).for_each(|line| edit_keys(it, uses, line, |key| key.index.change(change)));
            });
        }
        list.add(Rare, id.unwrap_or("wrong-variable"), move |it| {
            edit_keys(it, uses, FALLING, |key| key.array = RISING);
            edit_keys(it, uses, RISING, |key| key.array = FALLING);
        });
    }
    list.add(Rare, "diagonals-share-marks", |it| {
        (0..3).for_each(|line| edit_keys(it, EVERY_USE, line, |key| key.array = 0));
    });
}
