//! Boards: reading, writing and drawing them.

use std::sync::Arc;

use pyo3::prelude::*;
use queens::Square;
use queens::draw::{Coordinates, Picture};
use queens::notation::{self, Base, Encoding, Format, Purpose, ReadOptions, Writer};

use crate::columns::{board_of, listed_or_written};
use crate::memory::{LISTED_SQUARE, afford};
use crate::pickling::{Parts, board_maker, parts};
use crate::words::{Lang, bad_value, unreadable};

const NOTEBOOK_PIXELS: u32 = 360;

pub type Pair = (u32, u32);

/// A small picture, numbered as the lists and the sentences beside it are.
pub fn for_notebook(board: &queens::Board) -> Picture<'_> {
    Picture::new(board).coordinates(Coordinates::FromZero).width(NOTEBOOK_PIXELS)
}

pub fn pairs(squares: &[Square]) -> PyResult<Vec<Pair>> {
    afford(squares.len(), LISTED_SQUARE)?;
    Ok(squares.iter().map(|square| (square.row, square.column)).collect())
}

/// The arguments that settle how text is read.
#[derive(FromPyObject)]
pub struct Reading {
    pub base: Option<u32>,
    queen_symbol: Option<char>,
    blocked_symbol: Option<char>,
    encoding: Option<String>,
    skip_unexplained: bool,
    pub lang: Lang,
}

impl Reading {
    pub fn options(&self) -> PyResult<ReadOptions> {
        let encoding = self.encoding.as_deref().map(str::parse::<Encoding>).transpose();
        Ok(ReadOptions {
            base: self.base.map(base_from),
            queen_symbol: self.queen_symbol,
            blocked_symbol: self.blocked_symbol,
            encoding: encoding.map_err(bad_value)?,
            skip_unexplained: self.skip_unexplained,
            ..ReadOptions::new()
        })
    }

    /// The one board in `text`.
    pub fn board(
        &self,
        py: Python<'_>,
        text: &[u8],
        size: Option<u32>,
        is_puzzle: bool,
    ) -> PyResult<queens::Board> {
        afford(text.len(), 16)?;
        let purpose = if is_puzzle { Purpose::Puzzle } else { Purpose::Any };
        let options = self.options()?.purpose(purpose).size(size);
        match py.detach(|| options.read(text).single()) {
            Ok(entry) => Ok(entry.board),
            Err(error) => Err(unreadable(error.sentence(self.lang.0), &error, self.lang)),
        }
    }
}

fn base_from(first: u32) -> Base {
    if first == 0 { Base::Zero } else { Base::One }
}

#[pyclass(module = "queens_rs._native", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub struct Board(pub Arc<queens::Board>);

impl From<queens::Board> for Board {
    fn from(board: queens::Board) -> Self {
        Self(Arc::new(board))
    }
}

impl Board {
    /// A copy, to add to.
    pub fn copy_of(board: &queens::Board) -> PyResult<queens::Board> {
        afford(board.queens().len() + board.blocked().len(), 24)?;
        Ok(board.clone())
    }
}

#[pymethods]
impl Board {
    #[new]
    fn new(size: u32) -> PyResult<Self> {
        Ok(queens::Board::new(size).map_err(bad_value)?.into())
    }

    #[staticmethod]
    fn read(
        py: Python<'_>,
        text: &[u8],
        size: Option<u32>,
        is_puzzle: bool,
        reading: Reading,
    ) -> PyResult<Self> {
        Ok(reading.board(py, text, size, is_puzzle)?.into())
    }

    /// The board of a list that is plainly its columns.
    #[staticmethod]
    fn of_columns(
        value: &Bound<'_, PyAny>,
        size: Option<u32>,
        base: Option<u32>,
    ) -> PyResult<Option<Self>> {
        Ok(listed_or_written(value)?
            .and_then(|numbers| board_of(&numbers, size, base))
            .map(Self::from))
    }

    /// The square with this name.
    fn square(&self, name: &str) -> PyResult<Pair> {
        let square = notation::parse_square(name, self.0.size());
        let square = square.map_err(|cause| bad_value(format!("{name:?}: {cause}")))?;
        Ok((square.row, square.column))
    }

    /// A board with more on it.
    fn adding(&self, queens: Vec<Pair>, blocked: Vec<Pair>) -> PyResult<Self> {
        let board = Self::copy_of(&self.0)?.with_queens(queens);
        Ok(board.and_then(|board| board.with_blocked(blocked)).map_err(bad_value)?.into())
    }

    fn size(&self) -> u32 {
        self.0.size()
    }

    fn queens(&self) -> PyResult<Vec<Pair>> {
        pairs(self.0.queens())
    }

    fn blocked(&self) -> PyResult<Vec<Pair>> {
        pairs(self.0.blocked())
    }

    fn attackers(&self, square: Pair) -> PyResult<Vec<Pair>> {
        pairs(&Vec::from_iter(self.0.attackers(square.into())))
    }

    fn write(&self, py: Python<'_>, notation: &str, base: u32) -> PyResult<String> {
        let format = Format::named(notation).ok_or_else(|| {
            let names = Vec::from_iter(Format::ALL.iter().map(|format| format.name())).join(", ");
            bad_value(format!("no notation is called {notation:?}; choose from {names}"))
        })?;
        let writer = Writer::new(format).base(base_from(base));
        writer.check_board(&self.0).map_err(bad_value)?;
        // The text is held twice over, by Rust and by Python.
        let size = u64::from(self.0.size());
        let is_list = matches!(format, Format::Row | Format::Pairs | Format::Squares | Format::Fen);
        afford(if is_list { 16 * self.0.queens().len() as u64 } else { size * size }, 6)?;
        py.detach(|| writer.to_text(&self.0)).map_err(bad_value)
    }

    fn text(&self) -> String {
        self.0.to_string()
    }

    fn notebook_svg(&self, py: Python<'_>) -> String {
        py.detach(|| for_notebook(&self.0).to_svg())
    }

    fn svg(&self, py: Python<'_>, width: u32) -> String {
        py.detach(|| Picture::new(&self.0).width(width).to_svg())
    }

    fn png(&self, py: Python<'_>, width: u32) -> PyResult<Vec<u8>> {
        // A picture past the limit is refused in other words.
        afford(u64::from(width).pow(2).min(1 << 26), 6)?;
        py.detach(|| Picture::new(&self.0).width(width).to_png()).map_err(bad_value)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (Parts<'py>,))> {
        Ok((board_maker(py)?.clone(), (parts(py, &self.0)?,)))
    }
}
