//! The kinds of clue.

use crate::board::{Line, Square};
use crate::lesson::diagnosis::mistakes::Mistake;

#[derive(Clone, Debug)]
pub(crate) enum Clue {
    // Conclusions.
    NoneFits,
    OneFits,
    SeveralFit(usize),
    TooManyFit,
    PairFits,
    FitsLargerSizes(&'static Mistake),
    Exposure { size: u32, found: u128, solutions: u128 },
    CountIsThin,
    NotAllTried,
    // A mistake that shows only in the total.
    MiscountShows { size: u32, total: u128, solutions: u128 },
    Miscounted,
    // Across the sizes.
    NothingFound { finds_one_queen: Option<bool> },
    Sizes { right: Vec<u32>, wrong: Vec<u32> },
    TotalTimes(u128),
    TotalTooHigh,
    TotalTooLow,
    // The invalid boards.
    AllOffTheBoard { size: u32 },
    AllUnfinished { size: u32, row: Option<u32> },
    SeveralInARow { size: u32 },
    AttacksAlong { size: u32, lines: Vec<Line> },
    AttacksApart { size: u32, least: u32, most: u32 },
    AttacksFromRow { size: u32, row: u32 },
    AttacksFromColumn { size: u32, column: u32 },
    // The missing and the repeated ones.
    OnlyTheFirst { size: u32, found: usize },
    MissingUse { size: u32, squares: Vec<Square> },
    OnlyLoses { size: u32 },
    EachRepeated { size: u32, times: u64 },
    // The first departure from a right search.
    Accepts { size: u32, before: Vec<Square>, taken: Square, attacker: Square },
    NeverCompletes { size: u32, start: Vec<Square> },
}

pub(super) fn squares(squares: &[Square], separator: &str) -> String {
    let named = squares.iter().map(|square| format!("({}, {})", square.row, square.column));
    named.collect::<Vec<_>>().join(separator)
}

pub(super) fn numbers(numbers: &[u32], separator: &str) -> String {
    numbers.iter().map(u32::to_string).collect::<Vec<_>>().join(separator)
}
