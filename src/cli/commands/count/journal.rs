//! `queens count N --journal FILE`: a count that can be stopped, resumed and shared out.

use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{anyhow, bail};
use serde_json::json;

use super::advice::Advice;
use crate::Board;
use crate::cli::commands::merge::report;
use crate::cli::progress::{Progress, time_in_words};
use crate::cli::status::Status;
use crate::cli::{device, print, signals};
use crate::count::{CountError, Devices, Method};
use crate::journal::{Journal, JournalError, Ledger, Shard};

#[derive(clap::Args)]
pub struct Flags {
    /// Keep each finished piece in FILE, and resume from it
    #[arg(long, value_name = "FILE", conflicts_with = "estimate", help_heading = "Long runs")]
    journal: Option<PathBuf>,
    /// Count only share I of K, with I from 0; `queens merge` adds the shares up
    #[arg(long, value_name = "I/K", requires = "journal", conflicts_with = "estimate")]
    #[arg(help_heading = "Long runs")]
    shard: Option<Shard>,
}

impl Flags {
    pub fn is_given(&self) -> bool {
        self.journal.is_some()
    }
}

pub fn run(args: &super::Args, board: &Board, devices: Option<&Devices>) -> anyhow::Result<Status> {
    let Some(path) = &args.journal.journal else { bail!("--journal needs a file") };
    if !board.is_empty() {
        bail!("a journal is for an empty board, with no given queens or blocked squares");
    }
    if args.unique {
        bail!("a journal counts all the solutions, so it cannot go with --unique");
    }
    // A limit on the size of files then fails a write, instead of killing the process.
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default())?;

    let started = Instant::now();
    let opened = match args.scheme {
        Some(scheme) => Journal::open_in(path, board.size(), scheme),
        None => Journal::open(path, board.size()),
    };
    let journal = opened.map_err(|error| explain(error, path))?;
    report::note_damage(journal.ledger());
    if report::note_conflicts(journal.ledger()) {
        return Ok(Status::No);
    }
    let ledger = finish(args, board, devices, journal).map_err(|error| explain(error, path))?;

    let mut object = json!({
        "n": board.size(),
        "scheme": ledger.scheme().number(),
        "method": Method::Colour.name(),
        "kernel": devices.map_or(args.kernel.chosen().name(), |_| device::KERNEL),
        "devices": device::numbers(devices),
        "threads": args.threads.or_all(),
        "seconds": started.elapsed().as_secs_f64(),
    });
    let line = if let Some(shard) = args.journal.shard {
        object["shard"] = shard.to_string().into();
        object["pieces"] = ledger.outlook(shard).pieces.into();
        format!("shard {shard} is finished; `queens merge` gives the total")
    } else {
        let Some((total, _)) = report::checked_total(&ledger) else { return Ok(Status::No) };
        object["solutions"] = total.to_string().into();
        total.to_string()
    };
    print::result(Status::Done, |out| {
        Ok(writeln!(out, "{}", if args.json { object.to_string() } else { line })?)
    })
}

fn finish(
    args: &super::Args,
    board: &Board,
    devices: Option<&Devices>,
    journal: Journal<'_>,
) -> Result<Ledger, JournalError> {
    let shard = args.journal.shard.unwrap_or(Shard::WHOLE);
    let (kernel, threads) = (args.kernel.chosen(), args.threads.or_all());
    let outlook = journal.ledger().outlook(shard);
    if outlook.recorded > 0 {
        note!("note: resuming: {}", report::how_far(&outlook));
    }
    let (progress, advice) = (Progress::logged(), Advice::new(args, board));
    let cores = || format!("{}, {kernel}", report::several(threads.get() as u64, "thread"));
    let workers = devices.map_or_else(cores, device::in_words);
    let journal = devices.cloned().into_iter().fold(journal, Journal::devices);
    let journal = journal.shard(shard).kernel(kernel).threads(threads).memory(args.memory.bound());
    let journal = journal.stop_when(signals::caught);
    let journal = journal.on_progress(|now| {
        advice.give(now.time_left, &progress);
        let left = now.time_left.as_secs_f64();
        progress
            .update(Some(now.done), || format!("about {} left ({workers})", time_in_words(left)));
    });
    journal.run()
}

/// Says what became of the work. A `CountError` is left for `count` to turn into a status.
fn explain(error: JournalError, path: &Path) -> anyhow::Error {
    match error {
        JournalError::Count(CountError::Stopped) => {
            note!("note: stopped, and saved in {}; the same command resumes", path.display());
            CountError::Stopped.into()
        }
        JournalError::Count(CountError::Device(error)) => {
            anyhow!(
                "{error}\n{} keeps its records, and any device or the processor can resume it",
                path.display()
            )
        }
        JournalError::Count(error) => error.into(),
        JournalError::Write { ref source, .. } => {
            anyhow!("{error}: {source}; it keeps its records, and the same command resumes")
        }
        error => error.into(),
    }
}
