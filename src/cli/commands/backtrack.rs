//! `queens backtrack`: the classic program's output, or its every step.

use std::io::{self, IsTerminal, Write};
use std::ops::ControlFlow;
use std::path::PathBuf;

use serde_json::{Value, json};

use super::learn::save;
use crate::Language;
use crate::board::Line;
use crate::cli::files::Force;
use crate::cli::flags::Lang;
use crate::cli::print;
use crate::cli::status::Status;
use crate::lesson::{Counters, Event, Step, backtrack};

/// From this size the whole search takes minutes, and each size more takes six times as long.
const SLOW_SIZE: u32 = 15;

/// Run the classic backtracking lesson, or watch it step by step
///
/// One array holds the board: entry r is the column of the queen in row r, counted from 0. Each
/// solution is printed as it is found, and then the totals.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  queens backtrack                      the 92 solutions of eight queens
  queens backtrack --lang zh            the same, with the classic program's Chinese totals
  queens backtrack 4 --steps            every try, rejection, placement and retreat
  queens backtrack --steps --limit 1    the steps up to the first solution
  queens backtrack 6 --steps --json     the steps as JSON lines
  queens backtrack 6 --html six.html    the steps as a page that needs no server")]
pub struct Args {
    /// Number of queens, from 1 to 32
    #[arg(value_name = "N", default_value_t = 8, value_parser = clap::value_parser!(u32).range(1..=32))]
    size: u32,
    /// Print every step, indented by its depth
    #[arg(long)]
    steps: bool,
    /// Stop after K solutions
    #[arg(long, value_name = "K")]
    limit: Option<u64>,
    /// Print JSON lines, with the totals last
    #[arg(long)]
    json: bool,
    /// Write the steps as one web page to hand out, for N up to 8; - is standard output
    #[arg(long, value_name = "FILE", conflicts_with_all = ["limit", "json"])]
    html: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
    #[command(flatten)]
    lang: Lang,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let language = args.lang.language();
    if let Some(path) = &args.html {
        return save::handout(path, &args.force, args.size, None, language);
    }
    if let Some(hint) = hint(&args, language) {
        note!("{hint}");
    }
    print::long_result(Status::Done, |out| write_search(out, &args, language))
}

fn write_search(out: &mut dyn Write, args: &Args, language: Language) -> anyhow::Result<()> {
    // Large boards yield solutions slowly, and nobody should wait for a buffer to fill.
    let flush_solutions = args.size >= SLOW_SIZE || io::stdout().is_terminal();
    let mut written = Ok(());
    let mut complete = args.limit != Some(0);
    let mut counters = Counters::default();
    if complete {
        counters = backtrack(args.size, |step| {
            let solved = step.event == Event::Solution;
            if solved || args.steps {
                written = write_step(out, &step, args, language)
                    .and_then(|()| if solved && flush_solutions { out.flush() } else { Ok(()) });
                complete = written.is_ok() && args.limit != Some(step.counters.solutions);
            }
            if complete { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
    }
    written?;
    if args.json {
        let mut summary = json!({ "n": args.size, "complete": complete });
        add_counters(&mut summary, counters);
        writeln!(out, "{summary}")?;
    } else {
        writeln!(out, "{}", totals(args.size, counters, complete, language))?;
    }
    Ok(())
}

fn write_step(out: &mut dyn Write, step: &Step, args: &Args, language: Language) -> io::Result<()> {
    if args.json {
        writeln!(out, "{}", step_json(step, language))
    } else if args.steps {
        let depth = step.depth as usize;
        let in_use = &step.array[..step.array.len().min(depth + 1)];
        let (checks, sentence) = (step.counters.checks, step.sentence(language));
        writeln!(out, "{checks:>6}  {:indent$}{in_use:?} {sentence}", "", indent = 2 * depth)
    } else {
        // The classic program leaves a space after every number, the last one too.
        step.array.iter().try_for_each(|column| write!(out, "{column} "))?;
        writeln!(out)
    }
}

fn step_json(step: &Step, language: Language) -> Value {
    let event = match step.event {
        Event::Try => "try",
        Event::Reject { .. } => "reject",
        Event::Place => "place",
        Event::Solution => "solution",
        Event::Back => "back",
    };
    let mut object = json!({ "event": event, "depth": step.depth, "array": step.array });
    if let Some(square) = step.square() {
        object["square"] = json!([square.row, square.column]);
    }
    if let Event::Reject { attacker, line } = step.event {
        object["attacker"] = json!([attacker.row, attacker.column]);
        object["line"] = json!(if line == Line::Column { "column" } else { "diagonal" });
    }
    add_counters(&mut object, step.counters);
    object["sentence"] = json!(step.sentence(language));
    object
}

fn add_counters(object: &mut Value, counters: Counters) {
    object["solutions"] = json!(counters.solutions.to_string());
    object["checks"] = json!(counters.checks.to_string());
    object["placements"] = json!(counters.placements.to_string());
    object["comparisons"] = json!(counters.comparisons.to_string());
}

fn totals(size: u32, counters: Counters, complete: bool, language: Language) -> String {
    let Counters { solutions, checks, placements, comparisons, .. } = counters;
    match language {
        Language::Chinese if complete => {
            format!("{size}皇后总共有{solutions}种摆法\n总共判断次数为:{checks}")
        }
        Language::Chinese => {
            format!("{size}皇后找到{solutions}种摆法后停止\n至此判断次数为:{checks}")
        }
        _ => format!(
            "{} for N = {size}: {solutions}\n\
             Checks: {checks}, placements: {placements}, comparisons: {comparisons}",
            if complete { "Solutions" } else { "Stopped at the limit. Solutions so far" },
        ),
    }
}

/// A pointer to a faster command, if this run will be long.
fn hint(args: &Args, language: Language) -> Option<String> {
    let size = args.size;
    let is_slow = match args.limit {
        None => size >= SLOW_SIZE,
        Some(limit) => limit > 0 && size >= 30 || limit > 100_000 && size >= SLOW_SIZE,
    };
    is_slow.then(|| match language {
        Language::Chinese => format!(
            "提示：经典回溯法在 N = {size} 时很慢（N 从 18 起，搜完要几个小时以上）。\
             只求解的个数可用 `queens count {size}`，只要一个解可用 `queens solve {size}`"
        ),
        _ => format!(
            "note: the classic method is slow at N = {size} (a whole search takes hours from N = 18); \
             `queens count {size}` counts far faster, and `queens solve {size}` finds one solution at once"
        ),
    })
}
