//! `queens mark`: a verdict for every submission in a folder.

mod table;

use std::path::PathBuf;

use anyhow::bail;

use super::diagnose::assignment::{Assignment, voice};
use crate::cli::files::{Force, Kind};
use crate::cli::flags::{Lang, Threads};
use crate::cli::print;
use crate::cli::progress::Progress;
use crate::cli::status::Status;
use crate::language::say;
use crate::lesson::{Remedy, Voice};
use crate::marking::{Mark, MarkError, pages, summary, write_csv};

/// Mark a class: build, run and judge every submission in a folder
#[derive(clap::Args)]
#[command(after_help = "\
Each file or folder in FOLDER is one student's work, in Python, Java, C, C++ or JavaScript. It is \
built and run confined, with limits on time, output and memory. Work that cannot be judged for sure \
is left `unjudged`, for you to look at.

Examples:
  queens mark handed-in
  queens mark handed-in --task all --size 4..9 --csv marks.csv --report feedback
  queens mark handed-in --task one --size 8,50,1000 --runs 5 --lang zh")]
pub struct Args {
    /// The folder of submissions
    #[arg(value_name = "FOLDER")]
    folder: PathBuf,
    /// Print one JSON object for each submission
    #[arg(long)]
    json: bool,
    /// Also write the marks to a file for a spreadsheet
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Also write a page of feedback for each student, and index.html for the teacher
    #[arg(long, value_name = "FOLDER")]
    report: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
    #[command(flatten)]
    lang: Lang,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    assignment: Assignment,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let (folder, language) = (&args.folder, args.lang.language());
    if !folder.is_dir() {
        bail!("{folder:?} is not a folder; for one program, use `queens diagnose FILE`");
    }
    let mut files = args.force.files(language).reading(folder);
    let csv = args.csv.as_ref().map(|path| files.file("--csv", path, Kind::Marks)).transpose()?;
    let index = args.report.as_ref().map(|report| {
        files.folder("--report", report)?;
        files.file("--report", &report.join("index.html"), Kind::Report)
    });
    let index = index.transpose()?;

    let progress = Progress::new();
    let marker = args.assignment.marker()?.threads(args.threads.or_all()).on_progress(|now| {
        let fraction = now.marked as f64 / now.submissions as f64;
        progress.update(Some(fraction), || format!("{} / {}", now.marked, now.submissions));
    });
    let marks = marker.run(folder);
    drop(marker);
    drop(progress);
    let (marks, status) = match marks {
        Err(MarkError::Stopped(marks)) if marks.is_empty() => return Ok(Status::GaveUp),
        Err(MarkError::Stopped(marks)) => (marks, Status::GaveUp),
        marks => (marks?, Status::Done),
    };
    let voice = voice(language);
    if marks.is_empty() {
        bail!("{folder:?} holds no submissions");
    } else if let Some(mark) = marks.iter().find(|it| it.remedy() == Some(Remedy::Unconfined)) {
        bail!(mark.headline(voice));
    }

    // If one way out fails, the others still get the marks.
    let mut outcomes = vec![
        print::result(status, |out| {
            if args.json {
                return marks.iter().try_for_each(|mark| print::json(out, &mark.to_json(voice)));
            }
            table::write(out, &marks, language)?;
            Ok(writeln!(out, "\n{}", summary(&marks, voice).join("\n"))?)
        })
        .map(drop),
    ];
    note_remedies(&marks, voice);
    if let Some(csv) = csv {
        let mut bytes = Vec::new();
        write_csv(&marks, language, &mut bytes)?;
        outcomes.push(csv.write(bytes));
    }
    if let Some((report, index)) = args.report.as_ref().zip(index) {
        let mut pages = pages(&marks, language);
        outcomes.extend(pages.pop().map(|(_, page)| index.write(page)));
        let write = |(name, page): (String, String)| {
            files.file("--report", &report.join(name), Kind::Report)?.write(page)
        };
        outcomes.extend(pages.into_iter().map(write));
        let path = index.path().display();
        note!(
            "{}",
            say!(language, "note: the teacher's page is {path}", "提示：教师页面在 {path}")
        );
    }
    if status == Status::GaveUp {
        let count = marks.len();
        note!(
            "{}",
            say!(
                language,
                "note: stopped early, with {count} marks",
                "提示：批改被中止，已保留 {count} 份结果"
            )
        );
    }
    outcomes.into_iter().collect::<anyhow::Result<()>>().map(|()| status)
}

/// Says once for each flag which submissions it might settle.
fn note_remedies(marks: &[Mark], voice: Voice) {
    let remedy = |mark: &Mark| mark.remedy().filter(|_| !mark.is_correct());
    let mut noted = Vec::new();
    for own in marks.iter().filter_map(remedy) {
        if !noted.contains(&own) {
            let helped = marks.iter().filter(|mark| remedy(mark) == Some(own));
            let names: Vec<_> = helped.map(|mark| mark.row(voice.language)[0].clone()).collect();
            note!(
                "{}: {}",
                names.join(", "),
                (voice.advise)(own, voice.language).unwrap_or_default()
            );
            noted.push(own);
        }
    }
}
