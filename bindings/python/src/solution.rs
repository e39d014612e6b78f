//! A solution as a Python sequence. It is made in Rust, since a listing makes millions.

use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;
use pyo3::pyclass::CompareOp;
use pyo3::types::{PyIterator, PyList, PySlice, PyTuple, PyType};

use crate::board::{Board, for_notebook};
use crate::columns::listed;
use crate::memory::{LISTED_NUMBER, afford};
use crate::words::bad_value;

/// A longer solution shows only this many columns in its `repr`.
const SHOWN_COLUMNS: usize = 100;

/// N queens, none attacking another: a sequence of the column of each row's queen, from 0.
#[pyclass(module = "queens_rs", frozen, sequence)]
pub struct Solution {
    columns: Box<[u32]>,
    /// What it solves, for drawing. It is Python's own object, so that a pickle holds it once.
    puzzle: Py<Board>,
}

impl Solution {
    pub fn of(columns: Vec<u32>, puzzle: Py<Board>) -> Self {
        Self { columns: columns.into(), puzzle }
    }

    fn tuple<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        afford(self.columns.len(), LISTED_NUMBER)?;
        PyTuple::new(py, &self.columns)
    }
}

#[pymethods]
impl Solution {
    #[new]
    #[pyo3(signature = (columns, _puzzle = None))]
    fn new(columns: &Bound<'_, PyAny>, _puzzle: Option<Py<Board>>) -> PyResult<Self> {
        let py = columns.py();
        let numbers = match listed(columns)? {
            Some(numbers) => numbers,
            None => {
                py.import("queens_rs._arguments")?.call_method1("columns", (columns,))?.extract()?
            }
        };
        // A number that is negative or huge is off the board like any other.
        let columns = numbers.into_iter().map(|number| number.try_into().unwrap_or(u32::MAX));
        let solution = queens::Solution::new(columns.collect()).map_err(bad_value)?;
        let empty =
            || Py::new(py, Board::from(queens::Board::new(solution.size()).map_err(bad_value)?));
        let puzzle = _puzzle.map_or_else(empty, Ok)?;
        Ok(Self::of(solution.into(), puzzle))
    }

    fn __len__(&self) -> usize {
        self.columns.len()
    }

    /// Even the solution with no queens is one, unlike `None`.
    fn __bool__(&self) -> bool {
        true
    }

    fn __getitem__<'py>(&self, index: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
        let (py, length) = (index.py(), self.columns.len() as isize);
        if let Ok(slice) = index.cast::<PySlice>() {
            let rows = slice.indices(length)?;
            afford(rows.slicelength, LISTED_NUMBER)?;
            let row = |place| (rows.start + place as isize * rows.step) as usize;
            let columns = (0..rows.slicelength).map(|place| self.columns[row(place)]);
            return Ok(PyList::new(py, columns)?.into_any());
        }
        let whole = py.import("operator")?.call_method1("index", (index,))?;
        let row = whole.extract::<isize>().ok().map(|row| if row < 0 { row + length } else { row });
        let column = row.and_then(|row| self.columns.get(usize::try_from(row).ok()?));
        let column = column.ok_or_else(|| PyIndexError::new_err("the board has no such row"))?;
        Ok(column.into_pyobject(py)?.into_any())
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        self.tuple(py)?.try_iter()
    }

    /// The row of the queen in a column.
    fn index<'py>(&self, column: &Bound<'py, PyAny>) -> PyResult<usize> {
        self.tuple(column.py())?.index(column)
    }

    /// The number of queens in a column.
    fn count<'py>(&self, column: &Bound<'py, PyAny>) -> PyResult<usize> {
        self.tuple(column.py())?.contains(column).map(usize::from)
    }

    /// It compares as its columns do, with solutions, lists and tuples.
    fn __richcmp__<'py>(
        &self,
        other: &Bound<'py, PyAny>,
        comparison: CompareOp,
    ) -> PyResult<Bound<'py, PyAny>> {
        let py = other.py();
        if let Ok(other) = other.cast::<Self>() {
            let holds = comparison.matches(self.columns.cmp(&other.get().columns));
            Ok(holds.into_pyobject(py)?.to_owned().into_any())
        } else if let Ok(list) = other.cast::<PyList>() {
            self.tuple(py)?.rich_compare(list.to_tuple(), comparison)
        } else if other.is_instance_of::<PyTuple>() {
            self.tuple(py)?.rich_compare(other, comparison)
        } else {
            Ok(py.NotImplemented().into_bound(py))
        }
    }

    fn __hash__(&self, py: Python<'_>) -> PyResult<isize> {
        self.tuple(py)?.hash()
    }

    fn __reduce__<'py>(
        &self,
        py: Python<'py>,
    ) -> PyResult<(Bound<'py, PyType>, Bound<'py, PyTuple>)> {
        Ok((py.get_type::<Self>(), (self.tuple(py)?, &self.puzzle).into_pyobject(py)?))
    }

    fn __repr__(&self) -> String {
        let shown = &self.columns[..self.columns.len().min(SHOWN_COLUMNS)];
        match self.columns.len() - shown.len() {
            0 => format!("Solution({shown:?})"),
            more => format!("Solution({shown:?} and {more} more)"),
        }
    }

    fn _repr_svg_(&self, py: Python<'_>) -> PyResult<String> {
        let board = self._board()?;
        Ok(py.detach(|| for_notebook(&board.0).given(self.puzzle.get().0.queens()).to_svg()))
    }

    /// The puzzle, with every queen on it.
    fn _board(&self) -> PyResult<Board> {
        let queens = (0..).zip(self.columns.iter().copied());
        afford(self.columns.len(), 16)?;
        Ok(Board::copy_of(&self.puzzle.get().0)?.with_queens(queens).map_err(bad_value)?.into())
    }
}
