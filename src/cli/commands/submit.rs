//! `queens submit`: hands the unfinished shards of a count to Slurm.

mod cost;
mod history;
mod options;
mod scripts;
mod slurm;
mod submission;

use std::num::NonZeroU32;
use std::path::PathBuf;

use anyhow::{Context, ensure};
use serde_json::json;

use super::merge::parse_shards;
use super::merge::report::{self, several};
use crate::cli::device::{Choice, DeviceFlag};
use crate::cli::files::Force;
use crate::cli::status::Status;
use crate::cli::{arguments, print};
use crate::journal::{self, Journal, Ledger, Scheme, Shard};
use history::{History, Queued};
use options::Options;
use scripts::{Array, RESULT, Scripts, plain};
use submission::{Accepted, Submission};

/// Run a count on a Slurm cluster
///
/// Submits the shards as a job array, and a merge that follows it and writes the total to
/// DIR/result.txt. Prints the job ids, the merge's last. Submitting again runs only the shards that
/// are neither finished nor in the queue. Every node must be able to reach DIR and this program.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  queens submit 26 --shards 64 --dir q26
  queens submit 27 --shards 200 --dir q27 -- --cpus-per-task=16 --time=24:00:00
  queens submit 28 --shards 16 --dir q28 --device gpu -- --gres=gpu:1
  queens submit 26 --shards 64 --dir q26 --dry-run")]
pub struct Args {
    /// The size of the board
    #[arg(value_name = "N")]
    size: u32,
    /// How many tasks to share the work among
    #[arg(long, value_name = "K", value_parser = parse_shards)]
    shards: NonZeroU32,
    /// The folder for the journals, the logs and the result
    #[arg(long, value_name = "DIR")]
    dir: PathBuf,
    #[command(flatten)]
    device: DeviceFlag,
    /// The list of pieces [default: that of the count in DIR, or else 2 from N = 21 and 1 below]
    #[arg(long, value_name = "1|2", value_parser = super::count::parse_scheme)]
    scheme: Option<Scheme>,
    #[command(flatten)]
    force: Force,
    /// Print the scripts and the sbatch commands, and change nothing
    #[arg(long)]
    dry_run: bool,
    /// Print a JSON object for each job
    #[arg(long, conflicts_with = "dry_run")]
    json: bool,
    /// Options for sbatch, such as --partition=long; those for resources go to the shards alone
    #[arg(last = true, value_name = "SBATCH_OPTIONS")]
    options: Vec<String>,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let (size, shards, device) = (args.size, args.shards, &args.device.choice);
    let options = &Options::parse(&args.options)?;
    let folder = std::path::absolute(&args.dir).context("--dir must name a folder")?;
    let program = arguments::this_program().context("cannot find this program's own path")?;
    let (folder_text, program) = (plain(&folder)?, plain(&program)?);

    let mut ledger =
        args.scheme.map_or_else(|| Ledger::new(size), |it| Ledger::in_scheme(size, it))?;
    // In this order, a task that ends in between is seen in the queue or in the journals.
    let mut history = History::read(&folder)?;
    let queued = history.queued(size, shards)?;
    let journals = if folder.exists() { journal::files_in(&folder)? } else { Vec::new() };
    journals.iter().try_for_each(|journal| ledger.add(journal))?;
    // Tasks that wait in the queue have begun the count too, though they have written nothing.
    let is_only_queued = journals.is_empty() && !queued.jobs.is_empty();
    if let Some(scheme) = scripts::scheme_in(&folder).filter(|_| is_only_queued) {
        ensure!(
            args.scheme.is_none_or(|it| it == scheme),
            "the shards in the queue are of scheme {scheme}, and a count keeps to one scheme"
        );
        ledger = Ledger::in_scheme(size, scheme)?;
    }
    report::note_damage(&ledger);
    if report::note_conflicts(&ledger) {
        return Ok(Status::No);
    }
    let mut to_run: Vec<u32> = ledger.unfinished(shards).iter().map(|it| it.index()).collect();
    if to_run.is_empty() && journals.is_empty() {
        // The merge needs a journal, even of a board so small that it has no pieces.
        to_run.push(0);
    }
    let is_unfinished = !to_run.is_empty();
    to_run.retain(|shard| !queued.shards.contains(shard));
    let (named, in_use) = (options.clusters(), queued.cluster.clone());
    let clusters = clusters(&named, (!queued.jobs.is_empty()).then_some(in_use.as_deref()))?;
    let arrays = into_arrays(&to_run, &clusters)?;
    note_plan(&ledger, shards, to_run.len(), &queued);
    if !to_run.is_empty() {
        note_mismatch(device, options);
        cost::note(
            &ledger,
            (shards, journals.is_empty() && queued.jobs.is_empty()),
            device,
            options,
        )?;
    }

    let (scheme, pieces) = (ledger.scheme(), ledger.outlook(Shard::WHOLE).pieces);
    let scripts =
        &Scripts { size, shards, scheme, pieces, device, folder: folder_text, program, options };
    let submission = Submission { scripts, arrays, earlier: queued, clusters };
    if args.dry_run {
        return print::result(Status::Done, |out| Ok(submission.print(out)?));
    }
    submission.prepare(&mut history, &args.force, is_unfinished)?;
    if let Some(shard) =
        to_run.first().filter(|_| is_only_queued && scheme != Scheme::for_size(size))
    {
        // The queued tasks may name no scheme, and then take it from their neighbours.
        drop(Journal::open_in(
            folder.join(format!("shard-{shard}-of-{shards}.journal")),
            size,
            scheme,
        )?);
    }
    // Output that fails must not cost the count its merge.
    let mut printed = Ok(Status::Done);
    submission.run(history, |Accepted { job, kind, tasks }| {
        let result = print::result(Status::Done, |out| match args.json {
            true => print::json(out, &json!({ "job": job, "kind": kind, "tasks": tasks })),
            false => Ok(writeln!(out, "{job}")?),
        });
        if printed.is_ok() {
            printed = result;
        }
    })?;
    note!("note: the total will be in {}", args.dir.join(RESULT).display());
    printed
}

/// Where new jobs may go: to the cluster that is `in_use` for this count, or else to those `named`.
fn clusters<'a>(
    named: &'a [String],
    in_use: Option<Option<&'a str>>,
) -> anyhow::Result<Vec<Option<&'a str>>> {
    let Some(in_use) = in_use else {
        let named = named.iter().map(|name| Some(name.as_str()));
        return Ok(named.clone().chain((named.len() == 0).then_some(None)).collect());
    };
    let is_named = |cluster| named.iter().any(|name| name == cluster || name == "all");
    ensure!(
        named.is_empty() || in_use.is_some_and(is_named),
        "shards of this count are still queued on {}, and a merge cannot wait for two clusters; \
         submit there, or cancel them",
        in_use.unwrap_or("the local cluster"),
    );
    Ok(vec![in_use])
}

fn into_arrays(shards: &[u32], clusters: &[Option<&str>]) -> anyhow::Result<Vec<Array>> {
    let limits = slurm::limits(clusters);
    let array_size = NonZeroU32::new(limits.array_size)
        .context("this cluster allows no job arrays (its MaxArraySize is 0)")?;
    if let Some(most) = limits.jobs {
        ensure!(
            shards.len() < most as usize,
            "{} shards and a merge are more than the {most} jobs that this cluster holds \
             (MaxJobCount); use fewer shards",
            shards.len(),
        );
    }
    Ok(Array::all(shards, array_size))
}

fn note_plan(ledger: &Ledger, shards: NonZeroU32, to_run: usize, queued: &Queued) {
    let outlook = ledger.outlook(Shard::WHOLE);
    if outlook.recorded > 0 {
        note!("note: {}", report::how_far(&outlook));
        let before = ledger.best_sharding();
        if to_run > 0 && before != shards {
            note!(
                "note: this count was begun with --shards {before}, so some work may be repeated"
            );
        }
    }
    if !queued.shards.is_empty() {
        note!("note: still in the queue: {}", several(queued.shards.len() as u64, "shard"));
    }
    note!("note: {to_run} of {} to submit, and a merge", several(shards.get().into(), "shard"));
}

/// Slurm must be asked for GPUs and the count told to use them, and either is easy to forget.
fn note_mismatch(device: &Choice, options: &Options) {
    match (device, options.asks_for_gpus()) {
        (Choice::Cpu, true) => {
            note!("note: the tasks ask for GPUs, but use none without --device gpu")
        }
        (Choice::Gpu, false) => {
            note!("note: most clusters give a task no GPU unless it asks, as by -- --gres=gpu:1");
        }
        _ => {}
    }
}
