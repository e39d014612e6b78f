//! The reader's sentences in English.

use crate::board::MAX_SIZE;
use crate::notation::{Cause, Doubt, MAX_GRID_SIZE, Note, ParamFault};

pub const EMPTY: &str = "there is no board: the text is empty";

pub fn cause(cause: &Cause) -> String {
    match *cause {
        Cause::NoBoard => {
            "found no board here or below; write one as `1 3 0 2`, as `a2 b4 c1 d3` or as a grid"
                .into()
        }
        Cause::NoBoardEarly => "found no board in the first mebibyte of the text".into(),
        Cause::Binary => "this is not text; save the boards as plain text, in UTF-8".into(),
        Cause::SecondBoard => "a second board starts here, but only one is wanted".into(),
        Cause::RowLength { found: 1, size } => {
            format!("this has 1 column, but a board of size {size} needs {size}")
        }
        Cause::RowLength { found, size } => {
            format!("this has {found} columns, but a board of size {size} needs {size}")
        }
        Cause::RowTooLong { size } => {
            format!("this has more columns than the {size} that a board of size {size} needs")
        }
        Cause::Garbled => "this is nearly a board, but a part of it cannot be read".into(),
        Cause::GridWidth { found, size } => {
            format!("this row has {found} squares, but the board is {size} wide")
        }
        Cause::GridHeight { found, size } => format!(
            "the board that starts here is {size} wide, but ends after {found} of its rows, so it \
             is not square"
        ),
        Cause::OtherSize { found, size } => {
            format!("this board has size {found}, but the size should be {size}")
        }
        Cause::NumberOutside { number, size, base } => format!(
            "{number} is off the {size} by {size} board, whose rows and columns count from {base} \
             here"
        ),
        Cause::SquareOutside { size } => format!("a square is off the {size} by {size} board"),
        Cause::NotASquare => {
            "write a square as d8, or as a row and a column from 0, such as 0,3".into()
        }
        Cause::SizeUnknown => "these squares do not tell the size of the board".into(),
        Cause::Symbol(symbol) => {
            format!("{symbol:?} could be a queen, a blocked square or a free one")
        }
        Cause::Param(ref fault) => param_fault(fault),
        Cause::Json(ref words) => format!("the JSON object that starts here is no board: {words}"),
        Cause::SizeTooLarge => format!("this size is past the limit of {MAX_SIZE}"),
        Cause::GridTooLarge => {
            format!("this grid is past the limit of {MAX_GRID_SIZE} squares a side")
        }
        Cause::TooManySquares { limit } => {
            format!("this board lists more squares than the limit of {limit}")
        }
        Cause::OutOfMemory => "there is not enough memory to hold this board".into(),
        Cause::Board(ref error) => error.to_string(),
        Cause::Unexplained(it) => doubt(it),
        Cause::Undecodable => {
            "this line is in another encoding, and what it says could change the answer".into()
        }
        Cause::FirstEntry { size } => format!(
            "this could be a board of size {}, or one of size {size} that counts from 1 and leaves \
             entry 0 unused",
            size + 1
        ),
        Cause::NotSquare { rows, columns } => format!(
            "the board that starts here is not square: it has {rows} rows and {columns} columns"
        ),
        Cause::SourceCode => {
            "this is a program's source code; run the program, and give what it prints".into()
        }
        Cause::StackTrace => "this is the stack trace or report of a program that crashed".into(),
        Cause::CutShort => {
            "the output was cut short here, as Node does with `... more items`; print each board \
             by itself"
                .into()
        }
        Cause::Regions => {
            "this is a grid of coloured regions, which belongs to another puzzle called Queens"
                .into()
        }
        Cause::Unsatisfiable => "the solver found no solution, so there is no board".into(),
        Cause::ZeroMayBeEmpty => {
            "0 could be the first column or an empty row; write an empty row as -1".into()
        }
    }
}

fn doubt(doubt: Doubt) -> String {
    match doubt {
        Doubt::Board => {
            "this line seems to hold queens, but was not read as part of a board; write it as the \
             boards are written, or remove it"
                .into()
        }
        Doubt::Repeats => {
            "lines like this one repeat, but are neither boards nor their labels, so boards may \
             have gone unread; remove them, or write each board as `1 3 0 2` or as a grid"
                .into()
        }
        Doubt::Label => {
            "this line labels a board that was not read; write the board as `1 3 0 2` or as a \
             grid, or remove the label"
                .into()
        }
        Doubt::Size(size) => format!(
            "this line states the size {size}, which is not the size being read; mend or remove it"
        ),
    }
}

fn param_fault(fault: &ParamFault) -> String {
    match fault {
        ParamFault::UnknownKey(key) => {
            format!("a .param file may set only n, blocks, init, numdiags and diags, and not {key}")
        }
        ParamFault::SetTwice(key) => format!("{key} is set a second time"),
        ParamFault::NotAPair => "each entry needs two numbers".into(),
        ParamFault::NotANumber => format!("expected a whole number up to the limit of {MAX_SIZE}"),
        ParamFault::NotAList => {
            "expected a list of pairs of whole numbers, such as [[1, 2], [3, 4]]".into()
        }
        ParamFault::Unfinished => "the file ends before this value does".into(),
        ParamFault::NoSize => "the file does not set n, the size".into(),
        ParamFault::NegativeSize => "n cannot be negative".into(),
        ParamFault::DiagonalOutside { most } => {
            format!("a diagonal is a number up to {most}, then 0 or 1")
        }
        ParamFault::SquareOutside { size, first } => {
            format!("this square is off the {size} by {size} board; this list counts from {first}")
        }
        ParamFault::DiagonalCount(count) => format!("diags has {count} entries, not this many"),
    }
}

pub fn note(note: Note) -> String {
    match note {
        Note::BaseAssumed => "the numbers could count from 0 or from 1; took 0".into(),
        Note::QueenAssumed(symbol) => format!("took {symbol:?} for the queen"),
        Note::FirstEntryUnused => "took entry 0 of each list to be unused".into(),
        Note::Skipped(1) => "skipped 1 line that holds no board".into(),
        Note::Skipped(lines) => format!("skipped {lines} lines that hold no board"),
        Note::Unexplained(line) => format!("passed over unexplained text, first on line {line}"),
    }
}
