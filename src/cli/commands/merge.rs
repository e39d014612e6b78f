//! `queens merge`: the total of a count from its journals, or else what it still lacks.

pub mod files;
mod layers;
pub mod quote;
pub mod report;
mod unique;

use std::num::NonZeroU32;
use std::path::Path;

use serde_json::{Value, json};

use crate::cli::flags::Threads;
use crate::cli::print;
use crate::cli::progress::time_in_words;
use crate::cli::status::Status;
use crate::count::Comparison;
use crate::journal::{Ledger, Outlook, Scheme, Shard};
use report::{MOST_LISTED, several};

/// Add up the journals of a count
///
/// Prints the total once every piece is there, and notes the subtotal of each layer. Otherwise it
/// says how much is done and which shards to run, or names the records that disagree, and the exit
/// status is 1. The journals may come from any mix of shardings, and may still be in use.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  queens merge a.journal b.journal   the total, if these two hold every piece
  queens merge q26                   all the journals in the folder q26
  queens merge q26 --unique          the total, and then the count up to symmetry
  queens merge q26 --json            the same, for a script")]
pub struct Args {
    #[command(flatten)]
    journals: files::Journals,
    /// Name what is missing as shards out of K [default: as the journals were sharded]
    #[arg(long, value_name = "K", value_parser = parse_shards)]
    shards: Option<NonZeroU32>,
    /// Also give the count with turns and reflections of a solution as one
    #[arg(long)]
    unique: bool,
    #[command(flatten)]
    threads: Threads,
    /// Print a JSON object, whether or not there is a total
    #[arg(long)]
    json: bool,
}

/// Reads the value of `--shards`.
pub fn parse_shards(text: &str) -> Result<NonZeroU32, String> {
    text.parse().map_err(|_| format!("give a whole number from 1 to {}", u32::MAX))
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let ledger = args.journals.read()?;
    let outlook = ledger.outlook(Shard::WHOLE);
    let to_run = ledger.unfinished(args.shards.unwrap_or_else(|| ledger.best_sharding()));
    if !args.json {
        layers::note(&ledger.layers());
    }
    report::note_conflicts(&ledger);
    note_missing(&ledger, &outlook, &to_run, args.journals.folder());
    let total = report::checked_total(&ledger);
    let mut status = if total.is_some() { Status::Done } else { Status::No };
    if let Some((total, comparison)) = total.filter(|_| !args.json) {
        print::result(status, |out| Ok(writeln!(out, "{total}")?))?;
        note_comparison(comparison);
    }
    let mut classes = None;
    if let Some((total, _)) = total.filter(|_| args.unique) {
        classes = unique::checked(ledger.size(), total, args.threads.or_all())?;
        status = if classes.is_some() { status } else { Status::No };
    }
    if args.json {
        let mut object = summary(&ledger, &outlook, &to_run, total);
        if args.unique {
            unique::add_json(&mut object, classes.map(|(classes, _)| classes));
        }
        return print::result(status, |out| print::json(out, &object));
    }
    if let Some((classes, comparison)) = classes {
        note!("note: {}", unique::in_words(classes));
        print::result(status, |out| Ok(writeln!(out, "{}", classes.solutions)?))?;
        note_comparison(comparison);
    }
    Ok(status)
}

/// One that differs has been reported already.
fn note_comparison(comparison: Comparison) {
    match comparison {
        Comparison::Agrees => note!("note: this agrees with the published value"),
        Comparison::Unpublished => note!("note: there is no published value to compare with"),
        _ => {}
    }
}

fn note_missing(ledger: &Ledger, outlook: &Outlook, to_run: &[Shard], folder: &Path) {
    let Some(count) = to_run.first().map(|shard| shard.count()) else { return };
    let size = ledger.size();
    note!("incomplete: for N = {size}, {}", report::how_far(outlook));
    let devices_alone = outlook.device_time_left.is_some() && outlook.core_time_spent.is_zero();
    if !devices_alone {
        note!("core time left: about {}", time_in_words(outlook.core_time_left.as_secs_f64()));
    }
    if let Some(left) = outlook.device_time_left {
        let or = if devices_alone { "" } else { "or " };
        note!("{or}device time left: about {}", time_in_words(left.as_secs_f64()));
    }
    if count.get() > 1 {
        let ranges = report::ranges(&to_run.iter().map(|shard| shard.index()).collect::<Vec<_>>());
        let shown = ranges.len().min(10 * MOST_LISTED);
        let more = if shown < ranges.len() { ",... (--json has them all)" } else { "" };
        note!("shards to run, out of {count}: {}{more}", ranges[..shown].join(","));
    }
    // The command may be run far from these journals.
    let scheme = Some(ledger.scheme()).filter(|&scheme| scheme != Scheme::for_size(size));
    let scheme = scheme.map(|scheme| format!(" --scheme {scheme}")).unwrap_or_default();
    for &shard in to_run.iter().take(MOST_LISTED) {
        let fresh = folder.join(format!("shard-{}-of-{count}.journal", shard.index()));
        let file = quote::for_this_system(ledger.journal_of(shard).unwrap_or(&fresh));
        let flag = if count.get() > 1 { format!(" --shard {shard}") } else { String::new() };
        let device = if devices_alone { " --device gpu" } else { "" };
        note!("  queens count {size}{flag}{scheme}{device} --journal {file}");
    }
    if let Some(rest @ 1..) = to_run.len().checked_sub(MOST_LISTED) {
        note!("  and so on for {}", several(rest as u64, "more shard"));
    }
}

fn summary(
    ledger: &Ledger,
    outlook: &Outlook,
    to_run: &[Shard],
    total: Option<(u128, Comparison)>,
) -> Value {
    let conflicts =
        ledger.conflicts().map(|records| Value::from_iter(records.iter().map(report::record_json)));
    json!({
        "n": ledger.size(),
        "solutions": total.map(|(total, _)| total.to_string()),
        "published": crate::count::published(ledger.size()).map(|it| it.solutions.to_string()),
        "layers": Value::from_iter(ledger.layers().iter().map(layers::to_json)),
        "scheme": ledger.scheme().number(),
        "pieces": outlook.pieces,
        "recorded": outlook.recorded,
        "done": outlook.done,
        "core_seconds": outlook.core_time_spent.as_secs_f64(),
        "core_seconds_left": outlook.core_time_left.as_secs_f64(),
        "device_seconds": outlook.device_time_spent.as_secs_f64(),
        "device_seconds_left": outlook.device_time_left.map(|left| left.as_secs_f64()),
        "shards_to_run": Value::from_iter(to_run.iter().map(Shard::to_string)),
        "repeats": ledger.repeats(),
        "damaged": ledger.damaged_lines(),
        "conflicts": Value::from_iter(conflicts),
    })
}
