//! Writing a listing: the workers turn jobs into text, and the caller's thread writes it.

use std::io::{self, Write};
use std::ops::ControlFlow::{Break, Continue};
use std::sync::atomic::{AtomicBool, Ordering};
use std::{iter, mem};

use super::packed::{self, Unpacker};
use super::run::{Format, Listed, Progress, Request, Run};
use crate::search::jobs::{Job, Jobs};
use crate::search::pipeline::{self, Outbox};
use crate::search::puzzle::{Cursor, Puzzle};
use crate::settings::Settings;

/// The bytes of text that may wait for the output.
const WAITING_TEXT: usize = 8 << 20;
/// More threads would pass the bound on memory, and would only wait for the one output.
const MAX_THREADS: usize = 64;
/// The solutions of a larger board wait packed, instead of as text.
const MAX_UNPACKED_SIZE: u32 = 100;

/// Some solutions as text, each after a separator.
#[derive(Default)]
struct Chunk {
    text: Vec<u8>,
    /// Where each solution ends.
    ends: Vec<usize>,
    /// In a job's last chunk, its share of the search.
    share: f64,
}

pub(super) fn list(
    request: &Request,
    settings: &Settings<Progress>,
    puzzle: &Puzzle,
    output: &mut dyn Write,
    format: &Format,
) -> io::Result<Listed> {
    // Each thread holds a whole solution, so a huge board gets fewer threads.
    let affordable = WAITING_TEXT / (size_of_val(&*puzzle.given) + 1);
    let threads = settings.threads.get().min(affordable.clamp(1, MAX_THREADS));
    let mut run =
        Run { request, settings, puzzle, threads, listed: Listed::default(), searched: 0.0 };
    let mut jobs = puzzle.jobs(threads);
    if run.skip_jobs(&mut jobs) {
        let within_first = request.skip - mem::replace(&mut run.listed.skipped, request.skip);
        let separator = request.separator;
        if request.board.size() <= MAX_UNPACKED_SIZE {
            run.write(jobs, within_first, output, separator, format)?;
        } else {
            let (rows, columns) = (&puzzle.rules.rows, puzzle.given.clone());
            let mut output =
                Unpacker { rows, columns, format, separator, output, text: Vec::new() };
            run.write(jobs, within_first, &mut output, "", &|columns, bytes| {
                packed::pack(puzzle, columns, bytes)
            })?;
        }
    }
    Ok(run.listed)
}

impl Run<'_> {
    /// Writes the solutions of each job, but for the first `skip` of the first.
    fn write(
        &mut self,
        mut jobs: Jobs,
        skip: u128,
        output: &mut dyn Write,
        separator: &str,
        format: &Format,
    ) -> io::Result<()> {
        let (puzzle, settings, is_over) = (self.puzzle, self.settings, AtomicBool::new(false));
        // The solver must not hold up the end of the listing.
        let stop = &|| is_over.load(Ordering::Relaxed) || (settings.stop)();
        let skips = iter::once(skip).chain(iter::repeat(0));
        let jobs = iter::from_fn(|| jobs.next(&puzzle.rules, stop)).zip(skips);
        let chunk_bytes = WAITING_TEXT / pipeline::most_results(self.threads);
        let new_worker = || {
            let mut cursor = Cursor::new(puzzle);
            move |(job, mut skip): (Job, u128), outbox: &Outbox<Chunk>| {
                let (mut chunk, mut steps) = (Chunk::default(), 0u32);
                cursor.start(&job.position);
                while cursor.step(puzzle, stop) {
                    while let Some(columns) = cursor.next(puzzle).filter(|_| !outbox.is_closed()) {
                        if skip > 0 {
                            skip -= 1;
                            continue;
                        }
                        chunk.text.extend_from_slice(separator.as_bytes());
                        format(columns, &mut chunk.text);
                        chunk.ends.push(chunk.text.len());
                        if chunk.text.len() + size_of_val(&*chunk.ends) >= chunk_bytes {
                            outbox.send(mem::take(&mut chunk));
                        }
                    }
                    if outbox.is_closed() {
                        return;
                    }
                    // A job far larger than it seemed must not hold back its solutions or a stop.
                    steps = steps.wrapping_add(1);
                    if steps.is_multiple_of(2048) || cursor.is_overdue() {
                        outbox.send(mem::take(&mut chunk));
                    }
                }
                outbox.send(Chunk { share: job.share, ..chunk });
            }
        };
        let ended = pipeline::run(self.threads, jobs, new_worker, |chunk| {
            self.listed.stopped = (settings.stop)();
            let written =
                if self.listed.stopped { Ok(()) } else { self.put(&chunk, separator, output) };
            if written.is_ok() && !self.listed.stopped && self.listed.written < self.request.limit {
                return Continue(());
            }
            is_over.store(true, Ordering::Relaxed);
            Break(written)
        });
        ended.unwrap_or(Ok(()))
    }

    fn put(&mut self, chunk: &Chunk, separator: &str, output: &mut dyn Write) -> io::Result<()> {
        let start = if self.listed.written == 0 { separator.len() } else { 0 };
        let solutions = (self.request.limit - self.listed.written).min(chunk.ends.len() as u128);
        self.listed.written += solutions;
        self.report(chunk.share);
        if let Some(&end) = chunk.ends[..solutions as usize].last() {
            output.write_all(&chunk.text[start..end])?;
            output.flush()?;
        }
        Ok(())
    }
}
