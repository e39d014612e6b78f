//! `queens diagnose`: what is wrong with a program's answer, and why.

pub mod assignment;

use std::ffi::{OsStr, OsString};
use std::io::Write;
use std::path::Path;
use std::time::{Duration, Instant};

use anstyle::{AnsiColor, Style};
use anyhow::{anyhow, bail};

use crate::Language;
use crate::cli::flags::{Lang, Threads, parse_seconds};
use crate::cli::input::{ExplainFlag, open_source};
use crate::cli::progress::Progress;
use crate::cli::screen::Screen;
use crate::cli::status::Status;
use crate::cli::{print, signals};
use crate::language::say;
use crate::lesson::{Diagnoser, Diagnosis, MAX_DIAGNOSED_SIZE, Part, Verdict};
use crate::marking::{Fix, Mark, MarkError, Marker};
use crate::notation::{Base, Purpose};
use crate::programs::is_source;
use assignment::{Assignment, Sizes, voice};

/// Clap takes `{n}` for a line break. A colour reset inside it hides it from clap, and prints nothing.
const PLACEHOLDER_IN_HELP: &str = "{\x1b[0mn}";

/// Tell why a program's answer is wrong, and how to mend it
#[derive(clap::Args)]
#[command(
    arg_required_else_help = true,
    override_usage = "queens diagnose [OPTIONS] FILE
       queens diagnose [OPTIONS] [N] BOARDS
       queens diagnose [OPTIONS] N --count C
       queens diagnose [OPTIONS] -- PROGRAM [ARGS]...",
    after_help = format!("\
Give the program's source, its output, its count, or a command that runs it. A source file or folder \
in Python, Java, C, C++ or JavaScript is built and run, confined, for N = 1 up to 9. If it is wrong, \
queens looks for a small change that makes it right, and shows it; your file is never changed. A \
command runs as it is, without a shell: N replaces {PLACEHOLDER_IN_HELP} in its arguments, or else goes to its standard input. A \
program may print all the solutions, their total or one solution, in any layout.

Examples:
  queens diagnose queens.py
  queens diagnose Queens.java --task one --size 4..9
  queens diagnose 8 output.txt
  java Queens | queens diagnose 8 -
  queens diagnose 8 --count 5242
  queens diagnose --lang zh -- ./queens {PLACEHOLDER_IN_HELP}")
)]
pub struct Args {
    /// A source file or folder; or the number of queens that an output or a count is for
    #[arg(value_name = "FILE|N")]
    first: Option<OsString>,
    /// The output: a file, - for standard input, or the text itself
    #[arg(value_name = "BOARDS", conflicts_with_all = ["count", "program"])]
    #[arg(allow_negative_numbers = true)]
    boards: Option<OsString>,
    /// The number of solutions that the program found
    #[arg(long, value_name = "C", conflicts_with_all = ["program", "explain"])]
    count: Option<u128>,
    /// The program to run, and its arguments
    #[arg(value_name = "PROGRAM", last = true)]
    program: Vec<OsString>,
    /// Print the diagnosis as one JSON object
    #[arg(long)]
    json: bool,
    /// Seconds to search for a change that makes a wrong source right, or 0 not to
    #[arg(long, value_name = "SECONDS", default_value = "20", value_parser = parse_seconds)]
    fix_time: Duration,
    #[command(flatten)]
    lang: Lang,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    assignment: Assignment,
    #[command(flatten)]
    explain: ExplainFlag,
}

pub fn run(mut args: Args) -> anyhow::Result<Status> {
    let is_alone = args.boards.is_none() && args.count.is_none() && args.program.is_empty();
    if let Some(first) = args.first.clone() {
        let path = Path::new(&first);
        match (first.to_str().and_then(|text| text.parse::<u32>().ok()), &args.assignment.size) {
            (Some(size), Some(other)) if other.0 != [size] => {
                bail!("the size is given twice, as {size} and with --size")
            }
            // By itself, a number above every counted size is a count.
            (Some(count), None) if is_alone && count > MAX_DIAGNOSED_SIZE && !path.exists() => {
                args.boards = Some(first)
            }
            (Some(size), _) if !(is_alone && path.exists()) => {
                args.assignment.size = Some(Sizes(vec![size]))
            }
            _ if is_alone && (path.is_dir() || path.is_file() && is_source(path)) => {
                return run_program(&args, |marker| marker.source(path));
            }
            _ if is_alone && (first == "-" || path.extension().is_some_and(|it| it == "txt")) => {
                args.boards = Some(first)
            }
            _ if is_alone && path.is_file() => bail!(
                "{path:?} is not a source file in Python, Java, C, C++ or JavaScript. For a \
                 program's output give N too, as in `queens diagnose 8 output.txt`; put -- before a \
                 program that is ready to run"
            ),
            _ if is_alone => bail!(
                "there is no file {first:?}; give a program's source, or N and its output, as in \
                 `queens diagnose 8 output.txt`"
            ),
            _ => bail!(
                "give the number of queens first, as in `queens diagnose 8 output.txt`; or one \
                 source file or folder; or put -- before a command"
            ),
        }
    }
    let sizes = args.assignment.size.as_ref().map_or(&[][..], |sizes| &sizes.0);
    match (sizes, &args.boards, args.count, args.program.split_first()) {
        (.., Some((program, arguments))) => {
            run_program(&args, |marker| marker.command(program, arguments))
        }
        ([_, _, ..], ..) => {
            bail!(
                "several sizes are for a program; give its source file, or put -- before a command"
            )
        }
        (_, Some(boards), ..) => output(&args, sizes.first().copied(), boards),
        (&[size], _, Some(count), _) => {
            finish(&args, verdict(&args, Diagnoser::count(size, count))?)
        }
        (&[size], ..) => bail!(
            "give the program's output too, as in `queens diagnose {size} output.txt` (- reads \
             standard input), or its count, as in `queens diagnose {size} --count 92`"
        ),
        ([], ..) => {
            bail!("give N, as in `queens diagnose 8 --count 92`, or a program's source file")
        }
    }
}

fn run_program(
    args: &Args,
    mark_with: impl FnOnce(&Marker) -> Result<Mark, MarkError>,
) -> anyhow::Result<Status> {
    let (progress, language) = (Progress::new(), args.lang.language());
    let marker = args.assignment.marker()?.threads(args.threads.or_all()).on_progress(move |now| {
        now.size.inspect(|size| progress.update(None, || format!("N = {size}")));
    });
    let mark = mark_with(&marker);
    // The bar goes with the callback that owns it.
    let marker = marker.on_progress(|_| {});
    let mut mark = match mark {
        Err(MarkError::Stopped(_)) => return Ok(Status::GaveUp),
        mark => mark?,
    };
    let (status, shown) = show_verdict(args, &mut mark.diagnosis)?;
    let searches = mark.may_be_fixed() && !args.fix_time.is_zero();
    let started = Instant::now();
    if searches {
        let progress = Progress::new();
        let marker = marker.on_progress(move |now| {
            let share = started.elapsed().div_duration_f64(args.fix_time).min(1.0);
            let tried = now.changes.unwrap_or(0);
            progress.update(Some(share), || {
                say!(
                    language,
                    "looking for a fix: {tried} changes tried",
                    "正在寻找改法：已试过 {tried} 种"
                )
            });
        });
        marker.find_fix(&mut mark, args.fix_time);
    }
    show_mistakes(args, &mark, status, shown)?;
    print::result(status, |out| match &mark.fix {
        _ if args.json => print::json(out, &mark.to_json(voice(language))),
        Some(fix) => write_fix(out, fix, language),
        None if searches && !signals::caught() => {
            let none = say!(
                language,
                "No small change was found that makes the program right.",
                "没有找到能让程序变对的小改动。"
            );
            let more = say!(
                language,
                " A larger `--fix-time` searches for longer.",
                "加大 `--fix-time` 可以多找一会儿。"
            );
            Ok(writeln!(
                out,
                "\n{none}{}",
                if started.elapsed() < args.fix_time { "" } else { &more }
            )?)
        }
        None => Ok(()),
    })
}

fn write_fix(out: &mut dyn Write, fix: &Fix, language: Language) -> anyhow::Result<()> {
    let bold = Style::new().bold();
    writeln!(out, "\n{bold}{}{bold:#}", fix.headline(language))?;
    for line in &fix.change {
        let style = match line.chars().next() {
            Some('-') => AnsiColor::Red.on_default(),
            Some('+') => AnsiColor::Green.on_default(),
            _ => Style::new(),
        };
        writeln!(out, "{style}{line}{style:#}")?;
    }
    Ok(writeln!(out, "{}", fix.reason(language))?)
}

fn output(args: &Args, size: Option<u32>, boards: &OsStr) -> anyhow::Result<Status> {
    let (input, source) = open_source(boards)?;
    let diagnosis = verdict(args, Diagnoser::output(size, input))?;
    let is_word = source.is_none() && boards.to_string_lossy().chars().all(char::is_alphabetic);
    if is_word && !boards.is_empty() && diagnosis.boards == 0 && !diagnosis.is_correct() {
        bail!("{boards:?} is not a file, and holds no board and no total");
    }
    finish(args, diagnosis)
}

fn verdict(args: &Args, diagnoser: Diagnoser) -> anyhow::Result<Diagnosis> {
    let assignment = &args.assignment;
    let options = assignment.notation.options(Purpose::Solutions)?;
    let diagnoser = diagnoser.puzzle(assignment.puzzle()?).task(assignment.tasks());
    let verdict = diagnoser.read_options(options).threads(args.threads.or_all()).verdict();
    verdict.map_err(|error| anyhow!(error.sentence(args.lang.language())))
}

/// Shows all that there is to say of an output or a count.
fn finish(args: &Args, mut diagnosis: Diagnosis) -> anyhow::Result<Status> {
    let (status, shown) = show_verdict(args, &mut diagnosis)?;
    show_mistakes(args, &diagnosis, status, shown)?;
    if args.json {
        print::result(status, |out| {
            print::json(out, &diagnosis.to_json(voice(args.lang.language())))
        })?;
    }
    Ok(status)
}

/// Prints the verdict, and then looks for the mistake. Also gives how many parts of the report were
/// printed. JSON is left for later.
fn show_verdict(args: &Args, diagnosis: &mut Diagnosis) -> anyhow::Result<(Status, usize)> {
    let voice = voice(args.lang.language());
    if let Some(explanation) = args.explain.explain.then(|| diagnosis.explanation()).flatten() {
        args.explain.print(&explanation, voice.language, args.json)?;
    }
    let first = diagnosis.report(voice);
    let status = match first.verdict {
        Verdict::Correct => Status::Done,
        Verdict::Wrong => Status::No,
        _ => Status::Failed,
    };
    let screen = Screen::new(Base::Zero);
    let shown = first.parts.iter().take_while(|part| !matches!(part, Part::Note(_))).count();
    if status == Status::Failed {
        note!("error: {}", first.to_text().trim_end());
    } else if !args.json {
        let style = screen.verdict_style(status == Status::Done);
        print::result(status, |out| {
            writeln!(out, "{style}{}{style:#}", first.headline)?;
            write_parts(out, &first.parts[..shown], screen)
        })?;
    }
    diagnosis.find_mistakes(args.assignment.effort(), args.threads.or_all(), signals::caught);
    Ok((status, shown))
}

/// Prints the rest of the report. It waits for the search for a fix, which may rule mistakes out.
fn show_mistakes(
    args: &Args,
    diagnosis: &Diagnosis,
    status: Status,
    shown: usize,
) -> anyhow::Result<()> {
    if !args.json && status != Status::Failed {
        let rest = &diagnosis.report(voice(args.lang.language())).parts[shown..];
        print::result(status, |out| write_parts(out, rest, Screen::new(Base::Zero)))?;
    }
    Ok(())
}

fn write_parts(out: &mut dyn Write, parts: &[Part], screen: Screen) -> anyhow::Result<()> {
    for part in parts {
        let style =
            if matches!(part, Part::Heading(_)) { Style::new().bold() } else { Style::new() };
        let text = part.to_text(|board| screen.indented(2).draw(board).attacks(true).to_string());
        write!(out, "{style}{text}{style:#}")?;
    }
    Ok(())
}
