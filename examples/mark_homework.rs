//! Marks what a class's programs printed for eight queens, with a line or two for each file.
//!
//! `cargo run --example mark_homework -- answers/*.txt`

use std::env;
use std::error::Error;
use std::fs::File;
use std::path::{Path, PathBuf};

use queens::Language::English;
use queens::lesson::{Diagnoser, Diagnosis};

fn main() {
    let files: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    if files.is_empty() {
        eprintln!("Name the files to mark.");
    }
    for file in files {
        match mark(&file) {
            Ok(diagnosis) => {
                println!("{}: {}", file.display(), diagnosis.headline(English));
                for suspect in &diagnosis.likely {
                    println!("  {}", suspect.mistake.description(English));
                }
            }
            Err(error) => println!("{}: not marked: {error}", file.display()),
        }
    }
}

fn mark(file: &Path) -> Result<Diagnosis, Box<dyn Error>> {
    Ok(Diagnoser::output(8, File::open(file)?).run()?)
}
