//! The iterator over a puzzle's solutions, fed by a listing that runs a little ahead of it.

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Mutex};
use std::thread::JoinHandle;

use pyo3::prelude::*;
use queens::search::{Listed, Listing, SearchError};

use crate::board::Board;
use crate::memory::afford;
use crate::solution::Solution;
use crate::words::bad_value;
use crate::work::{self, Waiter, Work};

/// The solutions of a puzzle, in ascending order.
#[pyclass(module = "queens_rs")]
pub struct Solutions {
    puzzle: Py<Board>,
    unique: bool,
    work: Work,
    search: Search,
    /// Each solution is its columns and one word more, so that none is empty.
    words: Vec<u8>,
    taken: usize,
}

enum Search {
    NotStarted,
    /// The lock is never taken: Python asks that its objects be `Sync`, and a receiver is not.
    Running(Waiter, Mutex<Receiver<Vec<u8>>>, JoinHandle<Result<Listed, SearchError>>),
    Ended,
}

#[pymethods]
impl Solutions {
    #[new]
    fn new(puzzle: Py<Board>, unique: bool, work: Work) -> PyResult<Self> {
        // A puzzle past the limits is refused now, and not at the first solution.
        let nothing = Listing::new(&puzzle.get().0).unique(unique).limit(0);
        nothing.run(io::sink(), |_, _| {}).map_err(bad_value)?;
        afford(puzzle.get().0.size(), 48)?;
        let (search, words) = (Search::NotStarted, Vec::new());
        Ok(Self { puzzle, unique, work, search, words, taken: 0 })
    }

    fn __iter__(this: PyRef<'_, Self>) -> PyRef<'_, Self> {
        this
    }

    fn __next__(&mut self, py: Python<'_>) -> PyResult<Option<Solution>> {
        let length = 4 * (self.puzzle.get().0.size() as usize + 1);
        while self.words.len() - self.taken < length {
            let Some(more) = self.receive(py)? else { return Ok(None) };
            self.words.drain(..std::mem::take(&mut self.taken));
            self.words.extend(more);
        }
        let words = self.words[self.taken..][..length - 4].as_chunks().0;
        self.taken += length;
        let columns = words.iter().copied().map(u32::from_ne_bytes).collect();
        Ok(Some(Solution::of(columns, self.puzzle.clone_ref(py))))
    }
}

impl Solutions {
    fn receive(&mut self, py: Python<'_>) -> PyResult<Option<Vec<u8>>> {
        if let Search::NotStarted = self.search {
            self.search = self.start()?;
        }
        let Search::Running(waiter, batches, _) = &mut self.search else { return Ok(None) };
        let batches = batches.get_mut().expect("the lock is never taken");
        match waiter.receive(py, &self.work, batches) {
            Ok(Some(batch)) => Ok(Some(batch)),
            Ok(None) => self.finish(py).map(|()| None),
            // As with a generator, an exception is the end.
            Err(interrupt) => {
                self.search = Search::Ended;
                Err(interrupt)
            }
        }
    }

    fn start(&self) -> io::Result<Search> {
        let (sender, batches) = mpsc::sync_channel(1);
        let (puzzle, unique, threads) =
            (Arc::clone(&self.puzzle.get().0), self.unique, self.work.threads);
        let waiter = Waiter::new();
        let watch = waiter.watch();
        let running = work::worker().spawn(move || {
            Listing::new(&puzzle)
                .unique(unique)
                .threads(threads)
                .on_progress(|progress| watch.report(progress.done))
                .stop_when(|| watch.is_stopped())
                .run(Batches(sender), |columns, bytes| {
                    columns.iter().chain([&0]).for_each(|word| bytes.extend(word.to_ne_bytes()));
                })
        })?;
        Ok(Search::Running(waiter, batches.into(), running))
    }

    fn finish(&mut self, py: Python<'_>) -> PyResult<()> {
        if let Search::Running(.., running) = std::mem::replace(&mut self.search, Search::Ended) {
            let listed = running.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
            listed.map_err(io::Error::other)?;
        }
        self.work.report(py, Some(1.0))
    }
}

/// The listing's output. It waits while the iterator has enough.
struct Batches(SyncSender<Vec<u8>>);

impl Write for Batches {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.send(bytes.to_vec()).map_err(|_| io::ErrorKind::BrokenPipe)?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
