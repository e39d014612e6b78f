//! A puzzle as a problem for another solver.

mod cnf;
mod minizinc;

use std::io::{self, Write};

use crate::Board;
use crate::names::names;

/// The side of the largest puzzle. The formula of an empty one takes about 200 MB.
const MAX_SIZE: u32 = 1000;

/// A language in which other solvers take their problems. An export has exactly the solutions of
/// its puzzle. The reader takes the solver's answer, and not the export itself.
///
/// ```
/// use queens::{Board, notation::Export};
///
/// let mut text = Vec::new();
/// Export::Cnf.write(&Board::new(4)?, &mut text)?;
/// assert!(String::from_utf8(text)?.contains("p cnf 16 84\n1 2 3 4 0\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Export {
    /// DIMACS CNF, for a SAT solver. Variable `row * N + column + 1` is a queen on that square.
    Cnf,
    /// A MiniZinc model, which prints each row's column.
    Minizinc,
}

/// Why a puzzle was not exported.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ExportError {
    /// The puzzle has this size, which is not from 1 to 1000.
    #[error("an export holds a puzzle of size 1 to {MAX_SIZE}, and this one has size {0}")]
    Size(u32),
    /// The output failed.
    #[error("cannot write the output")]
    Io(#[from] io::Error),
}

names!(Export: Cnf "cnf", Minizinc "minizinc");

impl Export {
    /// Whether the solver's answer will not show the size, since it has more than the squares.
    pub fn hides_size(self, puzzle: &Board) -> bool {
        self == Self::Cnf && puzzle.size() <= MAX_SIZE && cnf::Formula::new(puzzle).has_helpers()
    }

    /// Writes `puzzle`, in many small writes.
    pub fn write(self, puzzle: &Board, output: &mut impl Write) -> Result<(), ExportError> {
        if !(1..=MAX_SIZE).contains(&puzzle.size()) {
            return Err(ExportError::Size(puzzle.size()));
        }
        Ok(match self {
            Self::Cnf => cnf::Formula::new(puzzle).write(output),
            Self::Minizinc => minizinc::write(puzzle, output),
        }?)
    }
}
