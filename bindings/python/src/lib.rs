//! `queens_rs._native`: the library, as Python calls it.
//!
//! The Python files beside it turn what users pass into the plain values that these functions take.

mod board;
mod bulk;
mod columns;
mod diagnosis;
mod listing;
mod memory;
mod methods;
mod pickling;
mod solution;
mod verdict;
mod words;
mod work;

use pyo3::prelude::*;

#[pymodule]
mod _native {
    use std::ffi::OsString;
    use std::io::{self, Write};
    use std::sync::Arc;

    use pyo3::prelude::*;
    use queens::count::Counter;
    use queens::generate::Generator;
    use queens::solve::{Outcome, Solver};

    #[pymodule_export]
    use crate::board::Board;
    #[pymodule_export]
    use crate::bulk::check_many;
    #[pymodule_export]
    use crate::diagnosis::diagnose;
    #[pymodule_export]
    use crate::listing::Solutions;
    #[pymodule_export]
    use crate::methods::{learn, trials};
    #[pymodule_export]
    use crate::pickling::{board_of_parts, verdict_of_parts};
    #[pymodule_export]
    use crate::solution::Solution;
    #[pymodule_export]
    use crate::verdict::Verdict;
    use crate::words::{Lang, bad_value};
    use crate::work::Work;

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
    #[pymodule_export]
    const MAX_SIZE: u32 = queens::board::MAX_SIZE;

    #[pyfunction]
    fn count(py: Python<'_>, puzzle: &Board, unique: bool, work: Work) -> PyResult<u128> {
        let (board, threads) = (Arc::clone(&puzzle.0), work.threads);
        let counted = work.run(py, move |watch| {
            Counter::for_puzzle(&board)
                .unique(unique)
                .threads(threads)
                .on_progress(|progress| watch.report(progress.done))
                .stop_when(|| watch.is_stopped())
                .run()
        })?;
        Ok(counted.map_err(bad_value)?.solutions)
    }

    /// A solution, or else the reason why there is none.
    #[pyfunction]
    fn solve(
        py: Python<'_>,
        puzzle: Py<Board>,
        seed: Option<u64>,
        lang: Lang,
        work: Work,
    ) -> PyResult<(Option<Solution>, Option<String>)> {
        let (board, threads) = (Arc::clone(&puzzle.get().0), work.threads);
        afford(board.size().into(), if board.is_empty() { 5 } else { 16 })?;
        let outcome = work.run(py, move |watch| {
            let solver = Solver::new(&board).threads(threads).stop_when(|| watch.is_stopped());
            seed.into_iter().fold(solver, Solver::seed).run()
        })?;
        Ok(match outcome {
            Outcome::Solved(found) => (Some(Solution::of(found.into(), puzzle)), None),
            Outcome::Impossible(reason) => (None, Some(reason.sentence(lang.0))),
            Outcome::GaveUp => unreachable!("work that is stopped raises an exception"),
        })
    }

    #[pyfunction]
    fn generate(
        py: Python<'_>,
        size: u32,
        count: usize,
        seed: u64,
        work: Work,
    ) -> PyResult<Vec<Board>> {
        let threads = work.threads;
        let made = work.run(py, move |watch| {
            Generator::new(size)
                .count(count)
                .seed(seed)
                .threads(threads)
                .on_progress(|made| watch.report(made as f64 / count as f64))
                .stop_when(|| watch.is_stopped())
                .run()
        })?;
        Ok(made.map_err(bad_value)?.into_iter().map(|made| made.puzzle.into()).collect())
    }

    #[pyfunction]
    fn afford(count: u64, bytes: u64) -> PyResult<()> {
        crate::memory::afford(count, bytes)
    }

    /// Runs the `queens` command, and gives its exit status.
    #[pyfunction]
    fn command(py: Python<'_>, args: Vec<OsString>) -> u8 {
        py.detach(|| {
            let status = queens::cli::run(args);
            // Only a Rust `main` does this by itself.
            _ = io::stdout().flush();
            status
        })
    }
}
