//! `queens count`: how many solutions a board has.

mod advice;
mod estimate;
mod journal;
pub mod memory;

use std::num::NonZeroU32;
use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use anyhow::bail;
use serde_json::json;

use crate::Board;
use crate::cli::conflicts::note_conflicts;
use crate::cli::device::{self, Choice, DeviceFlag};
use crate::cli::flags::{KernelFlag, Threads, parse_seconds};
use crate::cli::input::PuzzleArgs;
use crate::cli::progress::{Progress, time_in_words};
use crate::cli::status::Status;
use crate::cli::{print, published, signals};
use crate::count::{Count, CountError, Counter, Devices, Method, Scheme};
use crate::search::MAX_FREE_ROWS;
use advice::Advice;
use memory::MemoryFlag;

/// Count the solutions, exactly
///
/// PUZZLE may also be a range of sizes, such as 4..12, which includes both ends. A puzzle may have
/// any size if at most 32 rows have no given queen.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  queens count 8                          92
  queens count 4..12 --unique             each size, counting turns and reflections as one
  queens count 20 --place a1 --block b3   completions of a puzzle
  queens count 24 --device gpu            on every GPU
  queens count 27 --estimate              how long it would take, and about what it would give
  queens count 25 --journal q25.journal   a count that can be stopped and resumed")]
pub struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,
    /// Count solutions that are turns or reflections of each other as one (on an empty board)
    #[arg(long)]
    unique: bool,
    /// How to count
    #[arg(long, value_enum, default_value = "auto")]
    method: MethodName,
    #[command(flatten)]
    kernel: KernelFlag,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    memory: MemoryFlag,
    #[command(flatten)]
    device: DeviceFlag,
    /// Print a JSON object for each count
    #[arg(long)]
    json: bool,
    /// Project the time and the result from a random sample of the work
    #[arg(long, conflicts_with = "unique", help_heading = "Long runs")]
    estimate: bool,
    /// How long --estimate samples [default: 10]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds, requires = "estimate")]
    #[arg(help_heading = "Long runs")]
    time_limit: Option<Duration>,
    /// Let --estimate also project the count in K shards, which repeat some set-up
    #[arg(long, value_name = "K", value_parser = super::merge::parse_shards, requires = "estimate")]
    #[arg(help_heading = "Long runs")]
    shards: Option<NonZeroU32>,
    #[command(flatten)]
    journal: journal::Flags,
    /// The list of pieces for a new journal [default: that of the journals beside it, or else 2 from
    /// N = 21 and 1 below]
    #[arg(long, value_name = "1|2", value_parser = parse_scheme, help_heading = "Long runs")]
    scheme: Option<Scheme>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum MethodName {
    Auto,
    #[value(alias = "color")]
    Colour,
    Backtrack,
}

/// Reads the value of `--scheme`.
pub fn parse_scheme(text: &str) -> Result<Scheme, String> {
    text.parse().ok().and_then(Scheme::numbered).ok_or_else(|| "give 1 or 2".to_owned())
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let range = sizes(&args.puzzle.puzzle)?;
    if args.scheme.is_some() && !args.estimate && !args.journal.is_given() {
        bail!("--scheme goes with --journal or --estimate, since no count depends on it");
    }
    if args.method == MethodName::Backtrack && (args.estimate || args.journal.is_given()) {
        bail!("--estimate and --journal belong to the colour method, not to --method backtrack");
    }
    if args.method == MethodName::Backtrack && args.device.choice != Choice::Cpu {
        bail!("--device belongs to the colour method, not to --method backtrack");
    }
    let boards = match range.clone() {
        Some(_) if args.journal.is_given() => bail!("a journal holds one size, not a range"),
        Some(sizes) => sizes.map(|size| args.puzzle.complete(Board::new(size)?)).collect(),
        None => args.puzzle.read().map(|board| vec![board]),
    }?;
    let devices = args.device.choice.find()?;
    signals::catch()?;
    let mut status = Status::Done;
    for board in &boards {
        let label = if range.is_some() { format!("{}\t", board.size()) } else { String::new() };
        if devices.is_some() && !board.is_empty() {
            note!("note: devices count only empty boards, so this puzzle stays on the processor");
        }
        let devices = devices.as_ref().filter(|_| board.is_empty());
        let ended = if args.journal.is_given() {
            journal::run(&args, board, devices)
        } else if args.estimate {
            estimate::run(&args, board, devices, &label)
        } else {
            count(&args, board, devices, &label)
        };
        match ended {
            Ok(Status::Done) => {}
            Ok(other) => status = other,
            Err(error) => return explain(error),
        }
    }
    Ok(status)
}

/// The sizes of an argument such as `4..12` or `4-12`, or `None` if it is no range.
fn sizes(argument: &str) -> anyhow::Result<Option<RangeInclusive<u32>>> {
    let ends = argument.trim().split_once("..").or(argument.trim().split_once('-'));
    let Some((first, last)) = ends else { return Ok(None) };
    let last = last.strip_prefix('=').unwrap_or(last);
    if ![first, last].iter().all(|end| !end.is_empty() && end.bytes().all(|b| b.is_ascii_digit())) {
        return Ok(None);
    }
    match (first.parse::<u32>(), last.parse::<u32>()) {
        (Ok(first), Ok(last)) if first > last => bail!("the range {argument} runs backwards"),
        (Ok(first), Ok(last)) if last <= MAX_FREE_ROWS => Ok(Some(first..=last)),
        _ => bail!("the range {argument} passes the limit of {MAX_FREE_ROWS}"),
    }
}

fn explain(error: anyhow::Error) -> anyhow::Result<Status> {
    match error.downcast_ref() {
        Some(CountError::Stopped) => Ok(Status::GaveUp),
        Some(CountError::Inconsistent) => {
            note!("error: {error}");
            Ok(Status::No)
        }
        Some(CountError::TooManyFreeRows(_)) => {
            bail!("{error}; `queens solve` finds one solution of a larger board")
        }
        _ => Err(error),
    }
}

impl Args {
    fn counter<'a>(&self, board: &'a Board, devices: Option<&Devices>) -> Counter<'a> {
        let counter = Counter::for_puzzle(board).unique(self.unique).kernel(self.kernel.chosen());
        let counter = match self.method {
            MethodName::Auto => counter,
            MethodName::Colour => counter.method(Method::Colour),
            MethodName::Backtrack => counter.method(Method::Backtrack),
        };
        let counter = devices.cloned().into_iter().fold(counter, Counter::devices);
        let counter = self.scheme.into_iter().fold(counter, Counter::scheme);
        counter
            .threads(self.threads.or_all())
            .memory(self.memory.bound())
            .stop_when(signals::caught)
    }
}

fn count(
    args: &Args,
    board: &Board,
    devices: Option<&Devices>,
    label: &str,
) -> anyhow::Result<Status> {
    let (started, progress, advice) = (Instant::now(), Progress::new(), Advice::new(args, board));
    let place = devices.map(|it| format!(" on {}", device::in_words(it))).unwrap_or_default();
    note_conflicts(board);
    let counted = (args.counter(board, devices))
        .on_progress(|report| {
            advice.give(report.time_left, &progress);
            let left = || time_in_words(report.time_left.as_secs_f64());
            progress.update(Some(report.done), || format!("about {} left{place}", left()));
        })
        .run();
    drop(progress);
    let Count { solutions, method, kernel, on_devices, threads, .. } = counted?;
    let status = match board.is_empty() {
        true => published::compare(board.size(), solutions, args.unique).status(),
        false => Status::Done,
    };
    print::result(status, |out| {
        if !args.json {
            return Ok(writeln!(out, "{label}{solutions}")?);
        }
        let object = json!({
            "n": board.size(),
            "solutions": solutions.to_string(),
            "unique": args.unique,
            "method": method.name(),
            "kernel": kernel.map_or(if on_devices { device::KERNEL } else { "none" }, |kernel| kernel.name()),
            "devices": device::numbers(devices),
            "threads": threads,
            "memory_bytes": args.memory.bound(),
            "seconds": started.elapsed().as_secs_f64(),
        });
        print::json(out, &object)
    })
}
