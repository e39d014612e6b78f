//! The verdict on a board. It is made in Rust, and says why only when it is asked, since checking
//! in bulk makes millions.

use std::sync::Arc;

use pyo3::prelude::*;
use pyo3::types::PyTuple;
use queens::board::Checker;

use crate::board::{Board, Pair, pairs};
use crate::memory::afford;
use crate::pickling::{parts, verdict_maker};
use crate::words::{Lang, bad_value};

/// Whether a board is a solution: true if it is, and otherwise false, with the reasons.
#[pyclass(module = "queens_rs", frozen)]
pub struct Verdict {
    board: Arc<queens::Board>,
    /// It is Python's own object, so that a pickle of many verdicts holds it once.
    puzzle: Option<Py<Board>>,
    lang: Lang,
    #[pyo3(get)]
    is_valid: bool,
}

impl Verdict {
    pub fn on(board: Arc<queens::Board>, puzzle: Option<Py<Board>>, lang: Lang) -> PyResult<Self> {
        let size = board.size();
        if let Some(other) = puzzle.as_ref().map(|it| it.get().0.size()).filter(|&it| it != size) {
            return Err(bad_value(format!("the board has size {size}, and its puzzle {other}")));
        }
        afford(size, 1)?;
        let mut verdict = Self { board, puzzle, lang, is_valid: false };
        verdict.is_valid = verdict.holds();
        Ok(verdict)
    }

    /// Naming the faults costs many times as much as finding that there is one.
    fn holds(&self) -> bool {
        let (board, mut checker) = (&self.board, Checker::new(self.board.size()));
        let is_bare =
            self.puzzle.is_none() && board.blocked().is_empty() && board.barred().is_empty();
        board.queens().iter().zip(0..).all(|(at, row)| at.row == row && checker.push(at.column))
            && checker.is_solution()
            && (is_bare || self.faults().is_valid())
    }

    fn faults(&self) -> queens::board::Verdict {
        match &self.puzzle {
            Some(it) => self.board.check_against(&it.get().0, queens::board::Verdict::USUAL_LIMIT),
            None => self.board.check(),
        }
    }

    /// The board, with the blocked squares of its puzzle.
    fn shown(&self) -> PyResult<Board> {
        let Some(puzzle) = &self.puzzle else { return Ok(Board(Arc::clone(&self.board))) };
        let (puzzle, board) = (&puzzle.get().0, Board::copy_of(&self.board)?);
        let board = board.with_blocked(puzzle.blocked().iter().copied());
        let board = board.and_then(|it| it.with_barred(puzzle.barred().iter().copied()));
        Ok(board.map_err(bad_value)?.into())
    }
}

#[pymethods]
impl Verdict {
    #[new]
    fn new(board: &Board, puzzle: Option<Py<Board>>, lang: Lang) -> PyResult<Self> {
        Self::on(Arc::clone(&board.0), puzzle, lang)
    }

    /// The verdict in one sentence.
    #[getter]
    fn headline(&self) -> String {
        self.faults().headline(self.lang.0)
    }

    /// A sentence for each fault.
    #[getter]
    fn reasons(&self) -> Vec<String> {
        self.faults().reasons(0, self.lang.0)
    }

    /// The pairs of queens that attack each other.
    #[getter]
    fn attacks(&self) -> Vec<(Pair, Pair)> {
        let pair = |at: queens::Square| (at.row, at.column);
        self.faults().attacks().iter().map(|it| (pair(it.upper), pair(it.lower))).collect()
    }

    /// The rows that have no queen.
    #[getter]
    fn empty_rows(&self) -> Vec<u32> {
        self.faults().empty_rows().to_vec()
    }

    /// The given queens that the board lacks.
    #[getter]
    fn missing_given(&self) -> PyResult<Vec<Pair>> {
        pairs(self.faults().missing_given())
    }

    /// The queens that stand on blocked squares.
    #[getter]
    fn on_blocked(&self) -> PyResult<Vec<Pair>> {
        pairs(self.faults().on_blocked())
    }

    /// The board that was checked.
    #[getter]
    fn board<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        py.import("queens_rs")?.getattr("Board")?.call_method1("_of", (self.shown()?,))
    }

    fn __bool__(&self) -> bool {
        self.is_valid
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.lang.0 == other.lang.0 && self.faults() == other.faults()
    }

    fn __str__(&self) -> String {
        [vec![self.headline()], self.reasons()].concat().join("\n")
    }

    fn __repr__(&self) -> String {
        let first = [self.headline()].into_iter().chain(self.reasons().into_iter().take(3));
        let answer = if self.is_valid { "True" } else { "False" };
        format!("<{answer}: {}>", Vec::from_iter(first).join(" "))
    }

    fn _repr_html_<'py>(this: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
        this.py().import("queens_rs._check")?.call_method1("as_html", (this,))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let arguments = (parts(py, &self.board)?, &self.puzzle, self.lang);
        (verdict_maker(py)?, arguments).into_pyobject(py)
    }
}
