//! `queens learn`: one of the methods after backtracking, or all of them side by side.

mod compare;
mod report;
pub(super) mod save;
mod settings;

use std::num::NonZeroU32;
use std::path::PathBuf;

use anyhow::anyhow;

use crate::Language;
use crate::cli::files::Force;
use crate::cli::flags::{Lang, Threads};
use crate::cli::status::Status;
use crate::methods::{Search, SearchError};
use settings::{Settings, Subject};

const USUAL_SIZE: u32 = 8;

/// Run a method that courses teach after backtracking, or compare them all
///
/// A board is the column of each row's queen, and its score is the number of pairs of queens that
/// attack each other. The same seed always gives the same steps. The exit status is 0 with a
/// solution, 1 if forward checking proves that there is none, and 3 if a method gives up.
#[derive(clap::Args)]
#[command(
    arg_required_else_help = true,
    after_help = "Examples:
  queens learn forward-checking 6 --steps                   the squares left, step by step
  queens learn min-conflicts 200 --seed 7                   repair a random board of 200 queens
  queens learn hill-climbing --trials 1000                  how often steepest ascent succeeds
  queens learn hill-climbing --sideways 100 --trials 1000   the same, with sideways moves
  queens learn genetic --html genetic.html                  a page that needs no server
  queens learn compare                                      the work of each method as N grows
  queens learn compare --chart work.svg                     the same, as a chart"
)]
pub struct Args {
    /// What to run
    #[arg(value_name = "METHOD", ignore_case = true)]
    subject: Subject,
    /// Number of queens, up to 100, or 1000 for min-conflicts [default: 8]. For compare, the
    /// largest size [default: 24]
    #[arg(value_name = "N")]
    size: Option<u32>,
    /// Print every step
    #[arg(long)]
    steps: bool,
    /// The number that fixes the random choices
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// Run K times, and print how often it succeeds and in how many steps [default for compare: 9]
    #[arg(long, value_name = "K", conflicts_with_all = ["steps", "html"], value_parser = parse_trials)]
    trials: Option<NonZeroU32>,
    /// Give up after K steps [default: 100 N for min-conflicts, 1000 for genetic, or else 10000000]
    #[arg(long, value_name = "K")]
    max_steps: Option<u64>,
    /// Print JSON lines, with the result last
    #[arg(long)]
    json: bool,
    /// Write the steps as one web page to hand out, for N up to 10; - is standard output
    #[arg(long, value_name = "FILE", conflicts_with = "json")]
    html: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
    #[command(flatten)]
    lang: Lang,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    settings: Settings,
    #[command(flatten)]
    compare: compare::Flags,
}

fn parse_trials(text: &str) -> Result<NonZeroU32, String> {
    text.parse().map_err(|_| format!("give a whole number from 1 to {}", u32::MAX))
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    settings::refuse_stray_flags(&args)?;
    let Some(method) = args.settings.method(args.subject) else { return compare::run(&args) };
    let search = Search::new(method).seed(args.seed);
    let search = args.max_steps.map_or(search, |steps| search.max_steps(steps));
    let size = args.size.unwrap_or(USUAL_SIZE);
    let language = args.lang.language();
    let status = match (&args.html, args.trials) {
        (Some(path), _) => save::handout(path, &args.force, size, Some(search), language)?,
        (None, Some(trials)) => return report::trials(search, size, trials.get().into(), &args),
        (None, None) => report::one(search, size, &args)?,
    };
    match (search.better_seed(size), language) {
        (None, _) => {}
        (Some(seed), Language::English) => {
            note!("note: this seed starts on a solution; --seed {seed} shows the method at work");
        }
        (Some(seed), Language::Chinese) => {
            note!("提示：这个种子一开始就得到了解；用 --seed {seed} 可以看到算法的过程");
        }
    }
    Ok(status)
}

impl Args {
    fn refusal(&self, error: SearchError) -> anyhow::Error {
        anyhow!(error.sentence(self.lang.language()))
    }
}
