//! The reader against the outputs of real programs, against faulty text, and against the writers.

mod faults;
mod forms;
mod leftovers;
mod outputs;
mod properties;
mod puzzles;
mod streams;

use super::*;
use crate::Board;

const FIRST: &str = "1 3 0 2";
const BOTH: &str = "1 3 0 2; 2 0 3 1";

fn read(text: &str, options: ReadOptions) -> Result<(Vec<Board>, Summary), ReadError> {
    let mut reader = options.read(text.as_bytes());
    let boards = reader.by_ref().map(|entry| Ok(entry?.board)).collect::<Result<_, ReadError>>()?;
    Ok((boards, reader.summary().clone()))
}

fn read_boards(text: &str) -> Result<Vec<Board>, ReadError> {
    Ok(read(text, ReadOptions::new())?.0)
}

/// Checks every text, and reports all that fail together.
fn assert_none(failures: impl Iterator<Item = String>) {
    let failures: Vec<_> = failures.collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

/// The boards in row notation, or the error.
fn as_rows(text: &str, options: ReadOptions) -> String {
    let row = |board: &Board| match board.columns() {
        Some(columns) => columns.iter().map(u32::to_string).collect::<Vec<_>>().join(" "),
        None => {
            Writer::new(Format::Grid).to_text(board).unwrap_or_default().trim().replace('\n', "/")
        }
    };
    match read(text, options) {
        Ok((boards, _)) => boards.iter().map(row).collect::<Vec<_>>().join("; "),
        Err(error) => error.to_string(),
    }
}

fn assert_all_read(expected: &str, options: ReadOptions, texts: &[&str]) {
    let results = texts.iter().map(|text| (text, as_rows(text, options)));
    assert_none(
        results
            .filter(|(_, rows)| rows != expected)
            .map(|(text, rows)| format!("{text:?} gave {rows:?}")),
    );
}

/// Reads each text with and without the size.
fn assert_solutions(expected: &str, texts: &[&str]) {
    let options = ReadOptions::new().purpose(Purpose::Solutions);
    assert_all_read(expected, options, texts);
    assert_all_read(expected, options.size(4), texts);
}

/// The first solution, with each row's cells joined and wrapped.
fn grid(empty: &str, queen: &str, [before, between, after]: [&str; 3]) -> String {
    let row =
        |at| [0, 1, 2, 3].map(|column| if column == at { queen } else { empty }).join(between);
    [1, 3, 0, 2].map(|at| format!("{before}{}{after}\n", row(at))).concat()
}
