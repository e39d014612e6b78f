//! `queens manual`: the help, as pages for `man`.

use std::io;
use std::path::{Path, PathBuf};

use anyhow::Context;
use clap::{Command, CommandFactory};
use clap_mangen::Man;

use crate::Language;
use crate::cli::arguments::Cli;
use crate::cli::files::{Files, Force, Kind};
use crate::cli::print;
use crate::cli::status::Status;

/// Print or install the manual pages
///
/// There is a page for queens itself, and one for each command, such as queens-count.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  queens manual --dir ~/.local/share/man/man1   install them all, for `man queens`
  queens manual count | man -l -                read one without installing it")]
pub struct Args {
    /// The command whose page to print [default: the page for queens itself]
    command: Option<String>,
    /// Write every page into this folder instead
    #[arg(long, value_name = "DIR", conflicts_with = "command")]
    dir: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let mut queens = Cli::command().disable_help_subcommand(true);
    queens.build();
    if let Some(folder) = args.dir {
        install(&queens, &folder, args.force.files(Language::English))?;
        note!("note: the pages are in {}", folder.display());
        return Ok(Status::Done);
    }
    let command = match &args.command {
        Some(name) => queens
            .find_subcommand(name)
            .with_context(|| format!("there is no command {name:?}; `queens --help` lists them"))?,
        None => &queens,
    };
    print::result(Status::Done, |out| Ok(out.write_all(roff(&page(command))?.as_bytes())?))
}

fn install(queens: &Command, folder: &Path, mut files: Files) -> anyhow::Result<()> {
    files.folder("--dir", folder)?;
    let mut pages = Vec::new();
    for page in [queens].into_iter().chain(queens.get_subcommands()).map(page) {
        pages.push((files.file("--dir", &folder.join(page.get_filename()), Kind::Manual)?, page));
    }
    pages.iter().try_for_each(|(file, page)| file.write(roff(page)?))
}

fn page(command: &Command) -> Man {
    Man::new(command.clone()).source(concat!("queens ", env!("CARGO_PKG_VERSION")))
}

/// The page's source. The tables that end the help become sections, which `man` must not reflow.
fn roff(page: &Man) -> io::Result<String> {
    let mut source = Vec::new();
    page.render(&mut source)?;
    Ok(String::from_utf8_lossy(&source)
        .replace(".SH EXTRA\nExamples:\n", "\nExamples:\n")
        .replace(".SH EXTRA\n", ".SH NOTES\n")
        .replace("\nExamples:\n", ".SH EXAMPLES\n.nf\n")
        .replace("\nExit status:\n", ".SH \"EXIT STATUS\"\n.nf\n"))
}
