//! What the tests share. Those that need more than a C compiler are run by `.ci/checks/compilers`.

mod dialects;
mod reading;
#[cfg(unix)]
mod running;
#[cfg(windows)]
mod windows;

use std::fs;
use std::io::Write;
use std::time::Duration;

use super::{Limits, Obstacle, Sources, room};

pub(super) const LIMITS: Limits = Limits { time: Duration::from_secs(20), output: 1 << 20 };

pub(super) fn folder_of(files: &[(&str, &[u8])]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (path, text) in files {
        let path = folder.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

pub(super) fn sources(files: &[(&str, &str)]) -> Sources {
    let files = files.iter().map(|&(path, text)| (path.into(), text.into()));
    Sources::from_files(files.collect(), None).unwrap()
}

/// A short name for an obstacle, or else its sentence.
pub(super) fn kind(obstacle: &Obstacle) -> String {
    let kinds =
        [("a library", "Lack"), ("no main", "NoStart"), ("another version", "OtherVersion")];
    let [sentence, _] = &obstacle.sentences;
    kinds.iter().find(|it| sentence.contains(it.0)).map_or(sentence.clone(), |it| it.1.into())
}

/// Says so if this system cannot. `.ci/checks/compilers` fails then.
pub(super) fn can_confine() -> bool {
    let can = room::stops_writes(&|| false).unwrap();
    if !can {
        writeln!(std::io::stdout(), "SKIPPED: this system cannot confine a program").unwrap();
    }
    can
}
