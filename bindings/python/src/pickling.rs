//! Boards and verdicts as the plain values that a pickle holds.

use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyBytes;
use queens::Square;
use queens::board::Diagonal;

use crate::board::{Board, Pair};
use crate::memory::afford;
use crate::verdict::Verdict;
use crate::words::{Lang, bad_value};

/// A board in a pickle: its size, its queens and its blocked squares, and for each barred diagonal
/// whether it rises, and its number.
pub type Parts<'py> = (u32, Bound<'py, PyBytes>, Bound<'py, PyBytes>, Vec<(bool, i64)>);

/// A row and a column for each square, of four bytes each.
fn packed<'py>(py: Python<'py>, squares: &[Square]) -> PyResult<Bound<'py, PyBytes>> {
    afford(squares.len(), 24)?;
    let words = squares.iter().map(|at| [at.row.to_le_bytes(), at.column.to_le_bytes()]);
    Ok(PyBytes::new(py, Vec::from_iter(words).as_flattened().as_flattened()))
}

fn unpacked(bytes: &[u8]) -> impl Iterator<Item = Pair> {
    let squares = bytes.as_chunks().0.as_chunks().0.iter();
    squares.map(|&[row, column]| (u32::from_le_bytes(row), u32::from_le_bytes(column)))
}

pub fn parts<'py>(py: Python<'py>, board: &queens::Board) -> PyResult<Parts<'py>> {
    let barred = board.barred().iter().map(|&diagonal| match diagonal {
        Diagonal::Rising(sum) => (true, sum),
        Diagonal::Falling(difference) => (false, difference),
    });
    Ok((board.size(), packed(py, board.queens())?, packed(py, board.blocked())?, barred.collect()))
}

#[pyfunction]
pub fn board_of_parts(parts: Parts<'_>) -> PyResult<Board> {
    let (size, queens, blocked, barred) = parts;
    let (queens, blocked) = (queens.as_bytes(), blocked.as_bytes());
    afford(queens.len() + blocked.len(), 1)?;
    let barred = barred.into_iter().map(|(rises, number)| match rises {
        true => Diagonal::Rising(number),
        false => Diagonal::Falling(number),
    });
    let board = queens::Board::new(size)
        .and_then(|board| board.with_queens(unpacked(queens)))
        .and_then(|board| board.with_blocked(unpacked(blocked)))
        .and_then(|board| board.with_barred(barred));
    Ok(board.map_err(bad_value)?.into())
}

#[pyfunction]
pub fn verdict_of_parts(
    parts: Parts<'_>,
    puzzle: Option<Py<Board>>,
    lang: Lang,
) -> PyResult<Verdict> {
    Verdict::on(board_of_parts(parts)?.0, puzzle, lang)
}

/// The two functions above, as Python knows them.
pub fn board_maker(py: Python<'_>) -> PyResult<&Bound<'_, PyAny>> {
    static MAKER: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    MAKER.import(py, "queens_rs._native", "board_of_parts")
}

pub fn verdict_maker(py: Python<'_>) -> PyResult<&Bound<'_, PyAny>> {
    static MAKER: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    MAKER.import(py, "queens_rs._native", "verdict_of_parts")
}
