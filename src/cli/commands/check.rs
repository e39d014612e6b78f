//! `queens check`: a verdict for each board.

mod report;

use std::io::{self, Write};

use anyhow::{Context, bail};

use crate::Board;
use crate::board::{LongRow, Verdict};
use crate::cli::flags::Lang;
use crate::cli::input::{Boards, BoardsArgs, ExplainFlag, SquareFlags};
use crate::cli::print;
use crate::cli::status::Status;
use crate::notation::{Entry, Purpose, ReadError, Streamed};
use report::{Checked, Report};

/// More sentences than this about one board help nobody.
const READABLE_LIMIT: usize = 20;

/// Check boards, and say which queens attack each other
///
/// The boards may be in any notation. Squares are named as (row, column), counted from the top left
/// as the text counts them, or else from 0. With --place or --block, a solution must have the given
/// queens and avoid the blocked squares. The status is 0 if every board is a solution, 1 if one is
/// not, and 2 if the text cannot be read or has a line that could change the answer.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  queens check '2 5 1 4 7 0 6 3'
  queens check 'a1 b3 c5' --size 8 --lang zh
  queens check answers.txt --json
  queens check answers.txt --explain --encoding gbk
  queens check '1 3 0 2' --place b4 --block a1
  python3 my_solver.py | queens check - --quiet")]
pub struct Args {
    /// Print one JSON object for each board
    #[arg(long)]
    json: bool,
    /// Report only the boards that are not solutions
    #[arg(long, short)]
    quiet: bool,
    /// List at most this many faults of each kind for a board [default: 20, or 100 with --json]
    #[arg(long, value_name = "K", value_parser = clap::value_parser!(u32).range(..=1_000_000))]
    max_faults: Option<u32>,
    #[command(flatten)]
    lang: Lang,
    #[command(flatten)]
    squares: SquareFlags,
    #[command(flatten)]
    boards: BoardsArgs,
    #[command(flatten)]
    explain: ExplainFlag,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let language = args.lang.language();
    let mut source = args.boards.source(Purpose::Solutions)?;
    if args.explain.explain {
        args.explain.print(&source.explain()?, language, args.json)?;
    }
    let mut boards = source.into_boards(language);
    let mut report = Report::new(args.json, args.quiet, language);
    print::long_result(Status::Done, |out| check_all(&args, &mut boards, &mut report, out))?;
    if !report.is_finished() {
        // Whoever read the output has gone, but the status must still speak for every board.
        check_all(&args, &mut boards, &mut report, &mut io::sink())?;
    }
    boards.print_notes();
    report.print_notes();
    if let Some(error) = report.first_error() {
        bail!("{error}");
    }
    Ok(if report.all_valid() { Status::Done } else { Status::No })
}

fn check_all(
    args: &Args,
    boards: &mut Boards,
    report: &mut Report,
    out: &mut dyn Write,
) -> anyhow::Result<()> {
    // One fault settles the status, so with nobody reading there is no need to find more.
    let is_unread = report.has_written();
    while report.all_valid() || !is_unread {
        match check_next(args, boards) {
            Ok(Some(Ok(checked))) => report.add(checked, out)?,
            Ok(Some(Err(error))) => report.add_error(&error, out)?,
            Ok(None) if report.is_empty() => return Err(boards.explain(boards.reader.no_board())),
            Ok(None) => break,
            Err(error) => {
                // The fault in the text matters more than a failure to write.
                _ = report.break_off(out);
                return Err(error);
            }
        }
    }
    Ok(report.finish(out)?)
}

/// With `--json`, a board that cannot be read is an item of its own.
fn check_next(
    args: &Args,
    boards: &mut Boards,
) -> anyhow::Result<Option<Result<Checked, ReadError>>> {
    let usual_limit = if args.json { Verdict::USUAL_LIMIT } else { READABLE_LIMIT };
    let limit = args.max_faults.map_or(usual_limit, |limit| limit as usize);
    let new_row = || LongRow::new(tempfile::tempfile()).counting_pairs(args.json);
    let mut long_row = None;
    let found = match args.squares.is_empty() {
        true => boards
            .reader
            .next_streaming(|numbers| long_row.get_or_insert_with(new_row).extend(numbers)),
        false => boards.reader.next().map(|entry| entry.map(Streamed::Held)),
    };
    let base = boards.summary().base;
    let found = match found.transpose() {
        Err(error @ ReadError::Line { .. }) if args.json => return Ok(Some(Err(error))),
        found => found.map_err(|error| boards.explain(error))?,
    };
    match found {
        Some(Streamed::Held(Entry { board, line, .. })) => {
            let puzzle = args.squares.add_to(Board::new(board.size())?)?;
            let mut verdict = board.check_against(&puzzle, limit);
            if args.json {
                verdict.count_pairs(|| board.queens().iter().copied());
            }
            let board = board.with_blocked(puzzle.blocked().iter().copied())?;
            Ok(Some(Ok(Checked::new(line, verdict, base, Some(board)))))
        }
        Some(Streamed::Passed { line, size, base }) => {
            let verdict =
                long_row.unwrap_or_else(new_row).verdict(size, base.first(), limit).context(
                    "the board is not a solution, but naming its faults needs a temporary file; \
                 set TMPDIR to a folder with room",
                )?;
            Ok(Some(Ok(Checked::new(line, verdict, Some(base), None))))
        }
        None => Ok(None),
    }
}
