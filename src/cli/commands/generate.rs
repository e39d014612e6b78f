//! `queens generate`: puzzles with exactly one completion, as text or as a page to print.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{anyhow, ensure};
use serde_json::json;

use crate::cli::files::{Force, Kind, Output};
use crate::cli::flags::{Lang, Threads};
use crate::cli::input::parse_size;
use crate::cli::output::{BoardOutput, OutputArgs};
use crate::cli::print;
use crate::cli::progress::Progress;
use crate::cli::screen::Screen;
use crate::cli::signals;
use crate::cli::status::Status;
use crate::generate::{
    Challenge, GenerateError, Generator, MAX_WORKSHEET_COUNT, MAX_WORKSHEET_SIZE, MIN_SIZE, Pages,
    Worksheet,
};
use crate::notation::{Format, Writer};
use crate::{Board, Language};

/// Make puzzles that have exactly one completion
///
/// The puzzles all differ, and none has a given queen to spare. They are drawn on a terminal, or
/// else written as grids. A size and a seed give the same puzzles in every release.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  queens generate 8                                         a new puzzle each time
  queens generate 8 --count 12 --seed 7 --sheet class.html  pages to print, and class-key.html
  queens generate 10 --count 100 --seed 1 --format fen      one puzzle on each line
  queens generate 8 --seed 7 | queens solve -               a puzzle's answer")]
pub struct Args {
    /// Size of the board, from 4 to 100
    #[arg(value_name = "N", value_parser = parse_size)]
    size: u32,
    /// Number of puzzles
    #[arg(long, value_name = "K", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    count: u32,
    /// Make the puzzles that this number always gives [default: a new one, which is shown]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Also save pages to hand out, which hold no answers
    #[arg(long, value_name = "FILE.html")]
    sheet: Option<PathBuf>,
    /// Save the sheet's answer key here [default: FILE-key.html, beside the sheet]
    #[arg(long, value_name = "FILE.html", requires = "sheet")]
    key: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    lang: Lang,
    /// Print a JSON object for each puzzle, with its solution
    #[arg(long, conflicts_with_all = ["format", "base"])]
    json: bool,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let screen = Screen::new(args.output.base);
    let writer =
        args.output.writer(if screen.is_terminal() { Format::Board } else { Format::Grid });
    // Any board with some rows empty shows whether the notation can hold a puzzle.
    writer.check_board(&Board::new(MIN_SIZE)?.with_queens([(0, 1)])?)?;
    let sheet = args.sheet.as_deref().map(|sheet| args.claim(sheet)).transpose()?;
    let seed = match args.seed {
        Some(seed) => seed,
        None => getrandom::u32().map_err(|error| anyhow!("no random seed: {error}"))?.into(),
    };
    let challenges = match generate(&args, seed)? {
        Err(GenerateError::Stopped) => return Ok(Status::GaveUp),
        made => made?,
    };
    if args.seed.is_none() && !args.json {
        note!("note: --seed {seed} makes the same again");
    }
    if let Some([sheet, key]) = sheet {
        let pages = Worksheet::new(&challenges, args.lang.language()).seed(seed);
        key.write(pages.to_html(Pages::Answers))?;
        sheet.write(pages.to_html(Pages::Puzzles))?;
        let (sheet, key) = (sheet.path().display(), key.path().display());
        match args.lang.language() {
            Language::English => {
                note!("note: open {sheet} in a browser to print it; the answers are in {key}");
            }
            Language::Chinese => note!("提示：用浏览器打开 {sheet} 即可打印；答案在 {key} 里"),
        }
    }
    print::long_result(Status::Done, |out| match args.json {
        true => print_json(&challenges, seed, out),
        false => print_boards(&challenges, writer, screen, out),
    })
}

impl Args {
    /// The files for the sheet and for its key.
    fn claim(&self, sheet: &Path) -> anyhow::Result<[Output; 2]> {
        let key = self.key.clone().unwrap_or_else(|| key_beside(sheet));
        for file in [sheet, &key] {
            ensure!(Kind::Worksheet.is_name(file), "{file:?} must end in .html");
        }
        ensure!(
            self.size <= MAX_WORKSHEET_SIZE && self.count as usize <= MAX_WORKSHEET_COUNT,
            "--sheet holds up to {MAX_WORKSHEET_COUNT} puzzles, of a size up to {MAX_WORKSHEET_SIZE}"
        );
        let mut files = self.force.files(self.lang.language());
        let sheet = files.file("--sheet", sheet, Kind::Worksheet)?;
        Ok([sheet, files.file("--key", &key, Kind::Worksheet)?])
    }
}

fn key_beside(sheet: &Path) -> PathBuf {
    let mut name = sheet.file_stem().unwrap_or_default().to_owned();
    name.push("-key.html");
    sheet.with_file_name(name)
}

fn generate(args: &Args, seed: u64) -> anyhow::Result<Result<Vec<Challenge>, GenerateError>> {
    let (progress, count) = (Progress::new(), args.count as usize);
    let report = |made| {
        progress.update(Some(made as f64 / count as f64), || format!("{made} of {count} puzzles"));
    };
    let generator = Generator::new(args.size).seed(seed).count(count);
    // The bar must be cleared away after Ctrl-C, but writing the puzzles need not wait.
    signals::catch()?;
    let made = generator
        .threads(args.threads.or_all())
        .on_progress(report)
        .stop_when(signals::caught)
        .run();
    drop(progress);
    signals::exit_on_next()?;
    Ok(made)
}

fn print_boards(
    challenges: &[Challenge],
    writer: Writer,
    screen: Screen,
    out: &mut dyn Write,
) -> anyhow::Result<()> {
    let mut puzzles = challenges.iter().map(|challenge| &challenge.puzzle);
    if writer.format() != Format::Board {
        let mut output = BoardOutput::new(writer, out);
        return puzzles.try_for_each(|puzzle| output.board(puzzle));
    }
    for (index, puzzle) in puzzles.enumerate() {
        let separator = if index > 0 { Format::Board.separator() } else { "" };
        write!(out, "{separator}{}", screen.draw(puzzle))?;
    }
    Ok(())
}

fn print_json(challenges: &[Challenge], seed: u64, out: &mut dyn Write) -> anyhow::Result<()> {
    challenges.iter().zip(1..).try_for_each(|(Challenge { puzzle, solution }, number)| {
        let queens: Vec<_> = puzzle.queens().iter().map(|at| [at.row, at.column]).collect();
        let object = json!({
            "n": puzzle.size(),
            "seed": seed.to_string(),
            "number": number,
            "queens": queens,
            "solution": solution.columns(),
        });
        print::json(out, &object)
    })
}
