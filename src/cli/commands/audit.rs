//! `queens audit`: whether recorded pieces come out the same when they are computed again.

mod means;

use std::io::Write;

use anyhow::{anyhow, ensure};
use clap::builder::PossibleValuesParser;
use serde_json::json;

use super::merge::files::Journals;
use super::merge::report::{self, several};
use crate::cli::device::{self, DeviceFlag};
use crate::cli::flags::Threads;
use crate::cli::progress::Progress;
use crate::cli::status::Status;
use crate::cli::{print, signals};
use crate::count::Kernel;
use crate::journal::{Audit, Difference, Findings, Ledger, Shard};
use means::Means;

/// Compute a sample of recorded pieces again, and name any that differ
///
/// The scalar routine is independent of the kernels that count, and hundreds of times slower.
/// Pieces whose records disagree always join the sample. If any record differs, the exit status
/// is 1.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  queens audit q22.journal                     ten pieces, by the scalar routine
  queens audit q22.journal --sample 50 --seed 7
  queens audit q26 --sample 500 --kernel auto  a folder of journals, by another kernel
  queens audit q26 --sample 500 --device gpu   the same, on every GPU
  queens audit q26 --piece 1234                one piece")]
pub struct Args {
    #[command(flatten)]
    journals: Journals,
    /// How many pieces to draw, or `all`
    #[arg(long, value_name = "K", default_value = "10", value_parser = parse_sample)]
    sample: usize,
    /// Draw the same pieces as another audit with this seed [default: a new one]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Check this piece instead of a sample; may be repeated
    #[arg(long, value_name = "P", conflicts_with_all = ["sample", "seed"])]
    piece: Vec<u32>,
    /// What computes them again; auto is the kernel that recorded the fewest
    #[arg(long, value_name = "KERNEL", default_value = "scalar", value_parser = kernel_names())]
    kernel: String,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    memory: super::count::memory::MemoryFlag,
    #[command(flatten)]
    device: DeviceFlag,
    /// Print a JSON object for each record that differs, and then a summary
    #[arg(long)]
    json: bool,
}

fn parse_sample(text: &str) -> Result<usize, String> {
    let count = if text == "all" { Some(usize::MAX) } else { text.parse().ok() };
    count.filter(|&count| count > 0).ok_or_else(|| "give a whole number from 1, or all".to_owned())
}

fn kernel_names() -> PossibleValuesParser {
    let kernels = Kernel::ALL.iter().map(|kernel| kernel.name());
    PossibleValuesParser::new(["scalar", "auto"].into_iter().chain(kernels))
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let ledger = args.journals.read()?;
    let outlook = ledger.outlook(Shard::WHOLE);
    ensure!(outlook.recorded > 0 || outlook.pieces == 0, "these journals hold no records yet");
    let progress = Progress::logged();
    let (audit, seed) = draw(&args, &ledger)?;
    let audit =
        audit.threads(args.threads.or_all()).memory(args.memory.bound()).stop_when(signals::caught);
    let means = Means::chosen(&args, &audit)?;
    if let same @ 1.. = means.records(&audit) {
        note!(
            "note: {} itself made {same} of these records, so that check is weaker",
            means.name()
        );
    }
    let audit = match &means {
        Means::Scalar => audit,
        Means::Kernel(kernel) => audit.kernel(*kernel),
        Means::Devices(devices) => audit.devices(devices.clone()),
    };
    signals::catch()?;
    let audit = audit.on_progress(|now| progress.update(Some(now.done), || "auditing".to_owned()));
    let findings = audit.run()?;
    drop(audit);
    drop(progress);

    let status = match &findings {
        found if !found.differences.is_empty() => Status::No,
        found if found.unchecked > 0 => Status::GaveUp,
        _ => Status::Done,
    };
    print::result(status, |out| match args.json {
        true => print_json(out, &findings, &ledger, &means, seed),
        false => print_words(out, &findings, outlook.recorded, &means, seed),
    })
}

/// The audit, and the seed of its sample if it has one.
fn draw<'a>(args: &Args, ledger: &'a Ledger) -> anyhow::Result<(Audit<'a>, Option<u64>)> {
    if !args.piece.is_empty() {
        return Ok((Audit::pieces(ledger, &args.piece)?, None));
    }
    let seed = args.seed.map_or_else(|| getrandom::u32().map(u64::from), Ok);
    let seed = seed.map_err(|error| anyhow!("no random seed: {error}"))?;
    Ok((Audit::sample(ledger, args.sample, seed), Some(seed)))
}

fn print_words(
    out: &mut dyn Write,
    findings: &Findings,
    recorded: u32,
    means: &Means,
    seed: Option<u64>,
) -> anyhow::Result<()> {
    for Difference { record, recomputed, .. } in &findings.differences {
        let says = report::record_in_words(record);
        writeln!(out, "piece {} differs: {says}, but it comes to {recomputed}", record.piece)?;
    }
    let verdict = match findings.differences.len() {
        0 if findings.unchecked > 0 => "stopped early, with no difference so far".to_owned(),
        0 => "all agree".to_owned(),
        1 => "1 record differs".to_owned(),
        many => format!("{many} records differ"),
    };
    let by = means.in_words();
    let seed = seed.map(|seed| format!(" (seed {seed})")).unwrap_or_default();
    let (checked, all) = (findings.checked, several(recorded.into(), "recorded piece"));
    writeln!(out, "computed {checked} of {all} again by {by}{seed}: {verdict}")?;
    if !findings.differences.is_empty() {
        note!("note: {}", report::HOW_TO_REPLACE);
    }
    Ok(())
}

fn print_json(
    out: &mut dyn Write,
    findings: &Findings,
    ledger: &Ledger,
    means: &Means,
    seed: Option<u64>,
) -> anyhow::Result<()> {
    for Difference { record, recomputed, .. } in &findings.differences {
        let mut object = report::record_json(record);
        object["recomputed"] = recomputed.to_string().into();
        print::json(out, &object)?;
    }
    let summary = json!({
        "n": ledger.size(),
        "kernel": means.name(),
        "devices": device::numbers(means.devices()),
        "seed": seed.map(|seed| seed.to_string()),
        "checked": findings.checked,
        "unchecked": findings.unchecked,
        "differences": findings.differences.len(),
    });
    print::json(out, &summary)
}
