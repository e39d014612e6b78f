//! Running a model, for the boards that it prints and the total that it gives.

use std::ops::ControlFlow::{self, Break, Continue};

use super::program::{Check, Counts, Kept, Model, OnClash, RowSource, Store, Undo};
use super::spot::{Masks, SIDE, Spot};
use super::state::State;
use crate::board::{Board, Square, Symmetry};
use crate::lesson::judge::Judge;
use crate::notation::layouts::Queens;

const CALLS_BETWEEN_POLLS: u64 = 1024;
/// Setting up, and printing a board, each cost about as much as trying this many squares.
const WORK_OF_A_RUN: i64 = 20;
const WORK_OF_A_BOARD: i64 = 8;
/// A recursion this deep never ends.
const MOST_DEPTH: u32 = 64;

/// Why a run ended early.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    /// Whoever took its boards has seen enough.
    Dismissed,
    /// The real program would crash.
    Crashed,
    /// It used up its work, or the caller asked to stop.
    Unfinished,
}

/// Takes a board and how often it is printed, and says whether to go on.
type Printer<'a> = &'a mut dyn FnMut(&Queens, u64) -> bool;

struct Run<'a> {
    model: &'a Model,
    judge: &'a Judge<'a>,
    puzzle: Option<&'a Board>,
    print: Printer<'a>,
    /// The size that was asked for, and the one that the model solves.
    asked: u32,
    size: i32,
    state: State,
    counts: Counts,
    work: &'a mut i64,
}

/// Runs `model` for a size, and gives its total. The squares that it tries are taken from `work`.
pub fn run(
    model: &Model,
    judge: &Judge,
    asked: u32,
    work: &mut i64,
    print: Printer,
) -> Result<i64, Halt> {
    let size = (model.size)(asked as i32);
    let counts = Counts { size: size.into(), ..Counts::default() };
    let (state, puzzle) = (State::new(model), judge.puzzle(asked));
    let mut run = Run { model, judge, puzzle, print, asked, size, state, counts, work };
    let outcome = run.whole();
    *run.work = run.work_left();
    match outcome {
        Continue(()) => Ok(model.total.map_or(run.counts.found, |total| total(&run.counts))),
        Break(halt) => Err(halt),
    }
}

impl Run<'_> {
    fn work_left(&self) -> i64 {
        *self.work - self.counts.tries - WORK_OF_A_RUN
    }

    fn whole(&mut self) -> ControlFlow<Halt> {
        // A size below 0 stands for a program that does not search at all.
        if self.size >= 0 {
            self.counts.returned = self.call(self.model.first_row, [0; 3], 0, 0)?;
        }
        match (self.model.kept, self.state.held.take()) {
            (Kept::Last, Some(last)) => self.print(&last, 1),
            (Kept::Shared, Some(_)) => self.print(&self.shown(), self.counts.found as u64),
            (Kept::Leftover, _) => self.print(&self.shown(), 1),
            _ => Continue(()),
        }
    }

    fn spot(&self, row: i32, column: i32) -> Spot {
        Spot {
            size: self.size,
            row,
            column,
            stored: self.state.array[row as usize],
            length: self.state.length,
            is_revisit: self.state.finished_rows >> row & 1 == 1,
        }
    }

    fn call(&mut self, row: i32, masks: Masks, mut sum: i64, depth: u32) -> ControlFlow<Halt, i64> {
        let model = self.model;
        self.counts.calls += 1;
        let is_due = (self.counts.calls as u64).is_multiple_of(CALLS_BETWEEN_POLLS);
        if self.work_left() < 0 || is_due && (self.judge.stop)() {
            return Break(Halt::Unfinished);
        }
        let end = (model.end_row)(self.size);
        let (mut row, is_complete) = match model.row_source {
            _ if model.ends_when_full => (row, masks[0] == (1 << self.size) - 1),
            RowSource::Parameter => (row, row >= end),
            RowSource::Drifting => (row, row == end),
            RowSource::LengthOnEntry | RowSource::Length => {
                (self.state.length, self.state.length == end)
            }
        };
        if is_complete {
            return Continue(sum.saturating_add(self.report()?));
        }
        let is_lost = |row: i32| row < 0 || row >= SIDE as i32 || depth > MOST_DEPTH;
        if is_lost(row) {
            return Break(Halt::Crashed);
        }
        let above = if row > 0 { self.state.array[row as usize - 1] } else { -1 };
        let entry = self.spot(row, above);
        let (mut turn, end) = ((model.from)(&entry), (model.to)(&entry));
        let (mut own_masks, mut last, placements) = (masks, None, self.counts.placements);
        while turn < end {
            if model.row_source == RowSource::Length {
                row = self.state.length;
            }
            if is_lost(row) || self.state.length < 0 {
                return Break(Halt::Crashed);
            }
            let swaps = matches!(model.store, Store::Swaps | Store::Pool);
            let mut spot =
                self.spot(row, if swaps { self.state.array[turn as usize] } else { turn });
            self.counts.tries += 1;
            if model.places_first {
                self.state.place(model, &spot, turn);
                spot.stored = spot.column;
            }
            let is_safe = self.is_allowed(&spot)
                && (self.state.is_safe(model, &spot, masks) || (model.trusts)(&spot));
            if !is_safe && model.on_clash == OnClash::Leave {
                break;
            }
            if is_safe && !model.places_first {
                self.state.place(model, &spot, turn);
            }
            if is_safe || model.on_clash == OnClash::Descend {
                self.counts.placements += 1;
                if model.undo == Undo::BeforeCall {
                    self.state.lift(model, &spot, turn);
                }
                let (found, next_row) = (self.counts.found, (model.next_row)(&spot));
                let deeper = self.next_masks(&mut own_masks, spot.column);
                let so_far = if model.hands_down { sum } else { 0 };
                sum = (model.gather)(sum, self.call(next_row, deeper, so_far, depth + 1)?);
                let leaves = (model.leaves)(&spot, self.counts.found > found);
                if model.row_source == RowSource::Drifting {
                    row = next_row;
                }
                if model.undo == Undo::AfterCall && (!leaves || model.undoes_on_leaving) {
                    self.state.lift(model, &spot, turn);
                }
                if leaves {
                    break;
                }
            }
            if model.undo == Undo::EveryColumn {
                self.state.lift(model, &spot, turn);
            }
            last = Some((spot, turn));
            turn += model.steps[usize::from(is_safe)];
        }
        if let (Undo::AfterLoop, Some((spot, turn))) = (model.undo, last) {
            self.state.lift(model, &spot, turn);
        }
        self.state.finished_rows |= 1 << entry.row;
        self.counts.dead_ends += i64::from(self.counts.placements == placements);
        Continue(sum)
    }

    fn is_allowed(&self, spot: &Spot) -> bool {
        let Some(puzzle) = self.puzzle else { return true };
        let square = Square::new(spot.row as u32, spot.column as u32);
        let displaces = |given: &Square| given.row == square.row && *given != square;
        !(self.model.heeds[0] && puzzle.queens().iter().any(displaces)
            || self.model.heeds[1] && puzzle.is_blocked(square))
    }

    fn next_masks(&self, own: &mut Masks, column: i32) -> Masks {
        if self.model.check != Check::Bits {
            return *own;
        }
        let (left, before, bit) = (&self.model.masks_left, *own, 1 << column);
        *own = std::array::from_fn(|it| left[it].map_or(before[it], |left| left(before, bit)));
        self.model.next_masks.map(|next| next(before, bit))
    }

    fn shown(&self) -> Queens {
        self.state.shown(self.model, self.size, self.asked as i32)
    }

    /// Reports the board that stands, and gives the number of solutions that it is taken for.
    fn report(&mut self) -> ControlFlow<Halt, i64> {
        *self.work -= WORK_OF_A_BOARD;
        let model = self.model;
        let reports = model.compare.reports(&self.state.array, self.spot(0, 0), model.base);
        if reports == 0 {
            return Continue(0);
        }
        let (shown, before) = (self.shown(), self.counts.found);
        let copies = (model.copies)(self.size as u64) * u64::from(reports);
        let mirrored = || shown.turned(Symmetry::Mirror, self.asked);
        let mirrored = (self.asked >= model.mirrors_from).then(mirrored);
        for board in [Some(shown), mirrored].into_iter().flatten() {
            self.counts.found = self.counts.found.saturating_add(copies as i64);
            match (model.kept, self.state.held.take()) {
                (Kept::All, _) | (Kept::ButFirst, Some(_)) => self.print(&board, copies)?,
                (Kept::ButLast, Some(earlier)) => self.print(&earlier, copies)?,
                _ => {}
            }
            self.state.held = Some(board);
        }
        Continue(self.counts.found - before)
    }

    fn print(&mut self, board: &Queens, times: u64) -> ControlFlow<Halt> {
        if (self.print)(board, times) { Continue(()) } else { Break(Halt::Dismissed) }
    }
}
