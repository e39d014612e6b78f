//! The one rule for every flag that writes a file. The file is written whole or not at all. One that
//! exists is replaced only if it is of the kind that the flag writes and is not an input, or else
//! with `--force`.
//!
//! A command claims its outputs before it starts to work, so that a refusal wastes nothing.

mod kind;
mod place;
mod refusal;

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::Language;
use crate::cli::print;
use crate::cli::status::Status;
pub use kind::Kind;
use place::Place;
use refusal::Refusal;

/// `--force`.
#[derive(clap::Args)]
pub struct Force {
    /// Replace an existing file even if it is of another kind, or an input
    #[arg(long)]
    force: bool,
}

impl Force {
    /// No inputs and no outputs yet. Refusals will be in `language`.
    pub fn files(&self, language: Language) -> Files {
        Files { force: self.force, language, inputs: Vec::new(), outputs: Vec::new() }
    }
}

/// What one run of a command reads and writes.
pub struct Files {
    force: bool,
    language: Language,
    inputs: Vec<(PathBuf, Place)>,
    outputs: Vec<(&'static str, Place)>,
}

impl Files {
    /// Guards a file, a whole folder, or standard input for `-`.
    pub fn reading(mut self, input: impl AsRef<Path>) -> Self {
        debug_assert!(self.outputs.is_empty(), "inputs come first");
        let input = input.as_ref();
        let place = Place::of(if input == "-" { Path::new("/dev/stdin") } else { input });
        self.inputs.extend(place.ok().filter(Place::exists).map(|place| (input.into(), place)));
        self
    }

    /// Claims the file that `flag` names, or standard output for `-`.
    pub fn file(&mut self, flag: &'static str, path: &Path, kind: Kind) -> anyhow::Result<Output> {
        let Self { force, language, .. } = *self;
        let output = Output { flag, path: path.into(), kind, force, language };
        if path != "-" && !is_stream(path) {
            self.claim(&output).map_err(|refusal| refusal.about(flag, path, language))?;
        }
        Ok(output)
    }

    /// Makes the folder that `flag` names, if it is missing. Its files are then claimed one by one.
    pub fn folder(&self, flag: &'static str, path: &Path) -> anyhow::Result<()> {
        let make = || {
            self.spare_inputs(&Place::of(path)?)?;
            Ok(fs::create_dir_all(path)?)
        };
        make().map_err(|refusal: Refusal| refusal.about(flag, path, self.language))
    }

    fn claim(&mut self, output: &Output) -> Result<(), Refusal> {
        let place = Place::of(&output.path)?;
        if let Some((other, _)) = self.outputs.iter().find(|(_, other)| place.may_be(other)) {
            return Err(Refusal::Taken(other));
        }
        if Place::of(Path::new("/dev/stdout")).is_ok_and(|printed| place.is(&printed)) {
            return Err(Refusal::Printed);
        }
        self.spare_inputs(&place)?;
        output.may_replace(&place)?;
        place.try_writing()?;
        self.outputs.push((output.flag, place));
        Ok(())
    }

    fn spare_inputs(&self, place: &Place) -> Result<(), Refusal> {
        match self.inputs.iter().find(|(_, input)| place.is(input) || place.is_inside(input)) {
            Some((_, input)) if !self.force && place.is(input) => Err(Refusal::Input),
            Some((folder, _)) if !self.force => Err(Refusal::AmongInputs(folder.clone())),
            _ => Ok(()),
        }
    }
}

/// A file that has been claimed.
pub struct Output {
    flag: &'static str,
    path: PathBuf,
    kind: Kind,
    force: bool,
    language: Language,
}

impl Output {
    /// The file, as the user spelt it.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Makes `contents` the whole of the file.
    pub fn write(&self, contents: impl AsRef<[u8]>) -> anyhow::Result<()> {
        let contents = contents.as_ref();
        debug_assert!(self.kind.starts_like(contents), "{} must know its own files", self.flag);
        if self.path() == "-" {
            return print::long_result(Status::Done, |out| Ok(out.write_all(contents)?)).map(drop);
        }
        self.save(contents).map_err(|refusal| refusal.about(self.flag, &self.path, self.language))
    }

    fn save(&self, contents: &[u8]) -> Result<(), Refusal> {
        if is_stream(&self.path) {
            return Ok(fs::write(&self.path, contents)?);
        }
        // The user may have saved something there while the command worked.
        let place = Place::of(&self.path)?;
        self.may_replace(&place)?;
        Ok(place.replace(contents)?)
    }

    fn may_replace(&self, place: &Place) -> Result<(), Refusal> {
        if place.path().is_dir() {
            return Err(Refusal::Folder);
        } else if self.force || !place.exists() {
            return Ok(());
        }
        let start = start_of(place.path())?;
        let is_ours = self.kind.is_name(place.path()) && self.kind.starts_like(&start);
        // An empty file, such as `mktemp` makes, has nothing to lose.
        if is_ours || start.is_empty() { Ok(()) } else { Err(Refusal::OtherKind) }
    }
}

/// Whether it is a pipe or a device, such as /dev/null, which is written to and never replaced.
fn is_stream(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|it| !it.is_file() && !it.is_dir())
}

/// Enough of a file to hold the headings of a wide gradebook.
fn start_of(path: &Path) -> io::Result<Vec<u8>> {
    let mut start = Vec::new();
    File::open(path)?.take(1 << 16).read_to_end(&mut start)?;
    Ok(start)
}
