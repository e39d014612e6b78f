//! A model's variables, and what placing, checking and lifting a queen do with them.

use super::compare::Memo;
use super::flags::Marks;
use super::program::{Check, Model, Store};
use super::spot::{Masks, SIDE, Spot};
use super::walks::{self, Attackers, Drawn};
use crate::notation::layouts::Queens;

#[derive(Default)]
pub(super) struct State {
    pub array: [i32; SIDE],
    /// Of the list. It goes below 0 if an empty one is popped, which ends a real program.
    pub length: i32,
    /// A bit for each row whose loop has run to its end.
    pub finished_rows: u32,
    /// The last board found, where it is not printed at once.
    pub held: Option<Queens>,
    queens: Drawn,
    memo: Memo,
    marks: Marks,
    /// The marks as they were before each row's queen.
    earlier_marks: [Marks; SIDE],
    attackers: Attackers,
}

impl State {
    pub fn new(model: &Model) -> Self {
        let array = match model.store {
            Store::Swaps | Store::Pool => std::array::from_fn(|row| row as i32),
            Store::Array | Store::List => [model.blank; SIDE],
        };
        Self { array, ..Self::default() }
    }

    pub fn is_safe(&mut self, model: &Model, spot: &Spot, masks: Masks) -> bool {
        match model.check {
            Check::Compare => model.compare.is_safe(&self.array, spot, model.base, &mut self.memo),
            Check::Flags => (model.union)(model.flags.test(&self.marks, spot, model.base)) == 0,
            Check::Walks => walks::are_clear(&model.walks, model.carries_on, &self.queens, spot),
            Check::Rays => {
                !(model.refuses)(self.attackers[spot.row as usize][spot.column as usize])
            }
            Check::Bits => (model.union)(masks) >> spot.column & 1 == 0,
        }
    }

    /// `turn` is the loop's counter: the column itself, or its place in a permutation.
    pub fn place(&mut self, model: &Model, spot: &Spot, turn: i32) {
        self.memo = None;
        match model.store {
            Store::Array => {
                let (row, column) = (model.entered)(spot.row, spot.column);
                if let Some(entry) = self.array.get_mut(row as usize) {
                    *entry = column;
                }
            }
            Store::Pool => self.array[spot.row as usize..=turn as usize].rotate_right(1),
            Store::Swaps => self.array.swap(spot.row as usize, turn as usize),
            Store::List => {
                if let Some(entry) = self.array.get_mut(self.length as usize) {
                    *entry = spot.column;
                }
                self.length += 1;
            }
        }
        if model.prints_grid {
            walks::draw(&mut self.queens, model.drawn, spot, model.shares_rows, true);
        }
        match model.check {
            Check::Flags => {
                self.earlier_marks[spot.row as usize] = self.marks;
                model.flags.place(&mut self.marks, spot, model.base);
            }
            Check::Rays => walks::mark(&model.rays[0], model.updates[0], &mut self.attackers, spot),
            Check::Compare | Check::Walks | Check::Bits => {}
        }
    }

    pub fn lift(&mut self, model: &Model, spot: &Spot, turn: i32) {
        self.memo = None;
        match model.store {
            Store::Array if model.erases => self.array[spot.row as usize] = model.blank,
            Store::Swaps if model.restores => self.array.swap(spot.row as usize, turn as usize),
            Store::Pool => self.array[spot.row as usize..spot.size as usize].rotate_left(1),
            Store::List if model.restores => {
                self.array.rotate_left(model.pops_first.into());
                self.length -= 1;
            }
            Store::Array | Store::Swaps | Store::List => {}
        }
        if let Some(cell) = model.wiped.filter(|_| model.prints_grid) {
            walks::draw(&mut self.queens, cell, spot, model.shares_rows, false);
        }
        match model.check {
            Check::Flags if model.flags.is_copied => {
                self.marks = self.earlier_marks[spot.row as usize]
            }
            Check::Flags => model.flags.lift(&mut self.marks, spot, model.base),
            Check::Rays => walks::mark(&model.rays[1], model.updates[1], &mut self.attackers, spot),
            Check::Compare | Check::Walks | Check::Bits => {}
        }
    }

    /// What the program prints now, having solved for `solved`, on a board of `size`.
    pub fn shown(&self, model: &Model, solved: i32, size: i32) -> Queens {
        let rows = if model.store == Store::List { self.length } else { solved };
        let mut shown = Vec::with_capacity(size as usize);
        for row in 0..rows.min(solved) {
            let (drawn, entry) = (self.queens[row as usize], self.array[row as usize]);
            let columns = if model.prints_grid { 0..solved } else { entry..entry + 1 };
            for column in columns.filter(|it| !model.prints_grid || drawn >> it & 1 == 1) {
                // An entry of -1 is an empty row.
                shown.extend((model.printed)(row, column, size).filter(|it| it.1 != -1));
            }
        }
        shown.into_iter().map(<[i32; 2]>::from).collect()
    }
}
