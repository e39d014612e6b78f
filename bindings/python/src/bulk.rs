//! Checking many boards in one call, where a board that cannot be read costs only itself.

use std::collections::HashMap;
use std::sync::Arc;

use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyList, PyString};

use crate::board::{Board, Reading};
use crate::columns::{board_of, listed_or_written};
use crate::memory::afford;
use crate::verdict::Verdict;

/// What Python has settled about a call of `check_many`.
#[derive(FromPyObject)]
pub struct Bulk<'py> {
    size: Option<u32>,
    reading: Reading,
    /// The puzzle of each board, or else a function that gives the puzzle for a size.
    puzzles: Option<Vec<Py<Board>>>,
    puzzle_for: Option<Bound<'py, PyAny>>,
    /// Gives the board for a value and a size, by the general way.
    board_for: Bound<'py, PyAny>,
    /// The class of the errors that stand in the place of verdicts.
    unreadable: Bound<'py, PyAny>,
}

/// A verdict or an error for each of the `boards`: a list, or else so many numbers of 64 bits each.
#[pyfunction]
pub fn check_many<'py>(
    boards: &Bound<'py, PyAny>,
    count: usize,
    bulk: Bulk<'py>,
) -> PyResult<Bound<'py, PyList>> {
    let py = boards.py();
    let array = boards.cast::<PyBytes>().ok().map(|bytes| bytes.as_bytes().as_chunks::<8>().0);
    afford(array.map_or(0, <[_]>::len), 8)?;
    afford(count, 256)?;
    let (results, mut numbers, mut by_size) = (PyList::empty(py), Vec::new(), HashMap::new());
    for index in 0..count {
        let puzzle = bulk.puzzles.as_ref().map(|puzzles| puzzles[index].clone_ref(py));
        let size = bulk.size.or(puzzle.as_ref().map(|puzzle| puzzle.get().0.size()));
        let board = match array {
            Some(array) => {
                let row = &array[index * (array.len() / count)..][..array.len() / count];
                numbers.clear();
                numbers.extend(row.iter().copied().map(i64::from_le_bytes));
                bulk.row(py, &numbers, size.or(u32::try_from(row.len()).ok()))
            }
            None => bulk.item(&boards.get_item(index)?, size),
        };
        let verdict = board.and_then(|board| {
            let puzzle = match puzzle {
                None => bulk.shared_puzzle(board.size(), &mut by_size)?,
                own => own,
            };
            Verdict::on(board, puzzle, bulk.reading.lang)
        });
        match verdict {
            Ok(verdict) => results.append(verdict)?,
            Err(error) if is_about_input(py, &error) => {
                results.append(bulk.unreadable.call1((error.value(py).str()?,))?)?;
            }
            Err(error) => return Err(error),
        }
        py.check_signals()?;
    }
    Ok(results)
}

fn is_about_input(py: Python<'_>, error: &PyErr) -> bool {
    error.is_instance_of::<PyValueError>(py) || error.is_instance_of::<PyTypeError>(py)
}

impl<'py> Bulk<'py> {
    fn row(
        &self,
        py: Python<'py>,
        numbers: &[i64],
        size: Option<u32>,
    ) -> PyResult<Arc<queens::Board>> {
        match board_of(numbers, size, self.reading.base) {
            Some(board) => Ok(Arc::new(board)),
            None => self.general(PyList::new(py, numbers)?.as_any(), size),
        }
    }

    fn item(&self, item: &Bound<'py, PyAny>, size: Option<u32>) -> PyResult<Arc<queens::Board>> {
        let numbers = listed_or_written(item)?;
        if let Some(board) = numbers.and_then(|it| board_of(&it, size, self.reading.base)) {
            Ok(Arc::new(board))
        } else if let Ok(text) = item.cast::<PyString>() {
            Ok(Arc::new(self.reading.board(item.py(), text.to_cow()?.as_bytes(), size, false)?))
        } else {
            self.general(item, size)
        }
    }

    fn general(&self, item: &Bound<'py, PyAny>, size: Option<u32>) -> PyResult<Arc<queens::Board>> {
        Ok(Arc::clone(&self.board_for.call1((item, size))?.cast::<Board>()?.get().0))
    }

    fn shared_puzzle(
        &self,
        size: u32,
        known: &mut HashMap<u32, Py<Board>>,
    ) -> PyResult<Option<Py<Board>>> {
        let Some(puzzle_for) = &self.puzzle_for else { return Ok(None) };
        if let Some(puzzle) = known.get(&size) {
            return Ok(Some(puzzle.clone_ref(puzzle_for.py())));
        }
        let puzzle = puzzle_for.call1((size,))?.cast_into::<Board>()?;
        known.insert(size, puzzle.clone().unbind());
        Ok(Some(puzzle.unbind()))
    }
}
