//! The `PUZZLE` and `BOARDS` arguments.

use anyhow::Context;
use queens::Board;

/// A puzzle, and the flags that add to it.
#[derive(clap::Args)]
pub struct PuzzleArgs {
    /// A size N, a file, or - for standard input
    #[arg(value_name = "PUZZLE")]
    pub puzzle: String,
}

impl PuzzleArgs {
    /// Reads the puzzle that the argument names.
    pub fn read(&self) -> anyhow::Result<Board> {
        self.complete(Board::new(self.puzzle.parse().context("PUZZLE is not a size")?)?)
    }

    /// Adds what the flags give to `board`.
    pub fn complete(&self, board: Board) -> anyhow::Result<Board> {
        Ok(board)
    }
}
