//! A whole program, as the choices that its author made.

use super::compare::Compare;
use super::flags::Flags;
use super::spot::{Cell, Masks, Spot, Union};
use super::walks::{Walk, Walks};

/// Declares the choices of a [`Model`], each beside what a right program chooses.
macro_rules! choices {
    ($($(#[$doc:meta])* $name:ident: $kind:ty = $right:expr,)*) => {
        /// A whole program.
        #[derive(Clone, Copy, Debug)]
        pub struct Model { $($(#[$doc])* pub $name: $kind,)* }

        impl Model {
            /// A right program with this check.
            pub fn right(check: Check) -> Self {
                Self { check, prints_grid: check == Check::Walks, ..Self { $($name: $right,)* } }
            }
        }
    };
}

choices! {
    /// The size that it solves, given the size that it is asked for.
    size: fn(i32) -> i32 = |size| size,
    /// The number of its first row and column.
    base: i32 = 0,
    first_row: i32 = 0,
    /// The row at which a board is complete, given the size.
    end_row: fn(i32) -> i32 = |size| size,
    next_row: fn(&Spot) -> i32 = |spot| spot.row + 1,
    row_source: RowSource = RowSource::Parameter,

    /// The loop over columns. Its bounds are given the column of the queen above.
    from: fn(&Spot) -> i32 = |_| 0,
    to: fn(&Spot) -> i32 = |spot| spot.size,
    /// The step after a square that was refused, and after one that was taken.
    steps: [i32; 2] = [1, 1],
    /// The squares that are taken without a check.
    trusts: fn(&Spot) -> bool = |_| false,
    on_clash: OnClash = OnClash::Continue,
    /// Whether it returns after the deeper call, given whether that found a solution.
    leaves: fn(&Spot, bool) -> bool = |_, _| false,
    /// Whether it then makes its undo first.
    undoes_on_leaving: bool = true,

    store: Store = Store::Array,
    /// Whether an undo pops the list or swaps back, and whether it pops the wrong end.
    restores: bool = true,
    pops_first: bool = false,
    /// What the array holds at first, and after an undo if `erases`.
    blank: i32 = -1,
    erases: bool = false,
    /// Whether a queen is placed before its square is checked.
    places_first: bool = false,
    undo: Undo = Undo::AfterCall,
    /// The entry of the array that takes a queen, and the number that it takes.
    entered: Cell = |row, column| (row, column),
    /// Where a queen is put on the grid, and where it is wiped.
    drawn: Cell = |row, column| (row, column),
    wiped: Option<Cell> = Some(|row, column| (row, column)),
    shares_rows: bool = false,

    check: Check = Check::Compare,
    /// How flags or masks for the column and the two diagonals are joined.
    union: Union = |[columns, left, right]| columns | left | right,
    compare: Compare = Compare::right(),
    flags: Flags = Flags::right(),
    /// Looking for attackers on a grid of queens.
    walks: Walks = Walk::lines(-1),
    /// The walk that starts where the one before it ended, as its counters are not set again.
    carries_on: Option<usize> = None,
    /// Marking the squares that a queen attacks, on placing it and on lifting it.
    rays: [Walks; 2] = [Walk::lines(1); 2],
    /// What each of those does to a square's mark, and the marks that refuse a square.
    updates: [fn(i8) -> i8; 2] = [|mark| mark.saturating_add(1), |mark| mark.saturating_sub(1)],
    refuses: fn(i8) -> bool = |mark| mark != 0,
    /// Each bit mask for the deeper call.
    next_masks: [NextMask; 3] =
        [|m, bit| m[0] | bit, |m, bit| (m[1] | bit) << 1, |m, bit| (m[2] | bit) >> 1],
    /// What each of this call's own masks is afterwards, where the program changes it in place.
    masks_left: [Option<NextMask>; 3] = [None; 3],
    /// Whether a board is complete when the mask of columns is full, whatever the row.
    ends_when_full: bool = false,
    /// Whether it heeds a puzzle's given queens, and its blocked squares.
    heeds: [bool; 2] = [true; 2],

    prints_grid: bool = false,
    /// Where a queen appears in print, given the size.
    printed: fn(i32, i32, i32) -> Option<(i32, i32)> = |row, column, _| Some((row, column)),
    kept: Kept = Kept::All,
    /// How often each solution is reported, given the size.
    copies: fn(u64) -> u64 = |_| 1,
    /// The least size at which each board's mirror image is reported too.
    mirrors_from: u32 = u32::MAX,
    /// How a call's result takes in that of a deeper call.
    gather: fn(i64, i64) -> i64 = i64::saturating_add,
    /// Whether the count so far is handed to the deeper call.
    hands_down: bool = false,
    /// The total, where it is not the number of boards reported.
    total: Option<fn(&Counts) -> i64> = None,
}

/// How a square is found to be safe. Each way has its own fields in the [`Model`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Check {
    Compare,
    Flags,
    Walks,
    Rays,
    Bits,
}

/// Where a call gets its row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowSource {
    Parameter,
    /// A parameter that each deeper call changes for good, as `++row` does.
    Drifting,
    LengthOnEntry,
    Length,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OnClash {
    Continue,
    Leave,
    /// The deeper call stands outside the `if`.
    Descend,
}

/// How the columns of the queens are kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Store {
    Array,
    List,
    /// A permutation, in which a queen is placed by a swap.
    Swaps,
    /// A list of free columns, from which one is taken and to whose end it goes back.
    Pool,
}

/// Where the undo stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Undo {
    AfterCall,
    BeforeCall,
    /// In the loop, but outside the `if`.
    EveryColumn,
    /// After the loop, for the last column that was tried.
    AfterLoop,
}

/// Which of the boards that are found get printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kept {
    All,
    ButFirst,
    ButLast,
    Last,
    /// One object for all, printed once for each solution when the search is over.
    Shared,
    /// Whatever is left when the search is over.
    Leftover,
}

impl Model {
    /// This model, with `edit` made to it.
    pub fn with(mut self, edit: impl FnOnce(&mut Self)) -> Self {
        edit(&mut self);
        self
    }
}

/// A mask, given all of them and the new queen's bit.
pub type NextMask = fn(Masks, u32) -> u32;

/// Everything that a program could take for its total.
#[derive(Clone, Copy, Debug, Default)]
pub struct Counts {
    pub size: i64,
    /// The boards reported.
    pub found: i64,
    /// What the outermost call returns.
    pub returned: i64,
    pub calls: i64,
    pub tries: i64,
    pub placements: i64,
    /// The calls that could place no queen.
    pub dead_ends: i64,
}
