//! What a compiler or a student's program may reach: a few variables, its toolchain and its build to
//! read, and one scratch folder to write.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

use tempfile::TempDir;

use super::confinement::{Cell, system};
use super::installation::Installation;
use super::process::{self, ENVIRONMENT, Input, Limits};
use crate::settings::Stop;

/// The parts of a prefix that hold programs and libraries. What lies beside them is the user's.
const PARTS: &str = "bin conf include lib lib32 lib64 libexec pyvenv.cfg";
/// The only variables of ours that a program sees. They say where the system's own things are.
const INHERITED: &[&str] = if cfg!(windows) {
    &["PATH", "PATHEXT", "SystemRoot", "SystemDrive", "ComSpec", "windir", "NUMBER_OF_PROCESSORS"]
} else {
    &["LD_LIBRARY_PATH", "SDKROOT", "DEVELOPER_DIR"]
};

/// Where one submission is built and run.
#[derive(Debug)]
pub(super) struct Room {
    is_confined: bool,
    /// The compiler's folder, which comes first on `PATH`.
    tools: Option<PathBuf>,
    packages: Option<PathBuf>,
    readable: Vec<PathBuf>,
}

impl Room {
    /// Nothing in `hidden`, or in the user's own folders, is readable unless the toolchain is there.
    pub fn new<'a>(
        installation: &Installation,
        is_confined: bool,
        hidden: impl Iterator<Item = &'a PathBuf>,
    ) -> Self {
        let home = env::home_dir().and_then(|it| it.canonicalize().ok());
        let own = [Some(env::temp_dir()), env::current_dir().ok(), home.clone()];
        let hidden = hidden.cloned().chain(own.into_iter().flatten());
        let hidden: Vec<_> = hidden.filter_map(|it| it.canonicalize().ok()).collect();

        let prefixes = installation.prefixes.iter().filter(|&it| Some(it) != home.as_ref());
        let prefixes =
            prefixes.cloned().chain(system::PREFIXES.split_whitespace().map(PathBuf::from));
        let libraries = env::var_os("LD_LIBRARY_PATH").unwrap_or_default();
        let wanted = (prefixes.flat_map(parts_of))
            .chain(system::SHARED.split_whitespace().flat_map(matching))
            .chain(env::split_paths(&libraries).filter(|it| it.is_absolute()))
            .chain(installation.packages.clone())
            .chain([installation.compiler.clone()]);
        let mut wanted: Vec<_> = wanted.filter_map(|it| it.canonicalize().ok()).collect();
        wanted.sort();
        wanted.dedup();
        let readable = wanted.into_iter().flat_map(|it| without(it, &hidden)).collect();
        let tools = installation.compiler.parent().map(Path::to_owned);
        Self { is_confined, tools, packages: installation.packages.clone(), readable }
    }

    /// A new folder in which a program may write.
    pub fn scratch(&self) -> io::Result<TempDir> {
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let folder = builder.prefix("queens-").tempdir()?;
        #[cfg(windows)]
        if self.is_confined {
            system::label(folder.path(), system::LOW)?;
        }
        Ok(folder)
    }

    /// Makes a finished build ready to run, and no longer a place to write.
    pub fn seal(&self, build: &Path, program: &Path) -> io::Result<()> {
        #[cfg(windows)]
        if self.is_confined {
            system::label(build, system::MEDIUM)?;
        }
        // A confined linker may not change the rights of any file, even its own.
        #[cfg(unix)]
        if program.starts_with(build) && program.symlink_metadata()?.is_file() {
            fs::set_permissions(program, std::os::unix::fs::PermissionsExt::from_mode(0o700))?;
        }
        _ = program;
        Ok(())
    }

    /// The command of these words, working in `scratch`, and the cell to start it in.
    pub fn command<'a>(
        &'a self,
        words: &[OsString],
        build: &'a Path,
        scratch: &'a Path,
    ) -> (Command, Option<Cell<'a>>) {
        let cell = self.is_confined.then_some(Cell { readable: &self.readable, build, scratch });
        let words = [cell.as_ref().map_or(Vec::new(), system::wrapper), words.to_vec()].concat();
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).current_dir(scratch);
        if self.is_confined {
            let path =
                self.tools.iter().cloned().chain(env::split_paths("/usr/local/bin:/usr/bin:/bin"));
            command.env_clear().env("PATH", env::join_paths(path).unwrap_or_default());
            command.envs(INHERITED.iter().filter_map(|name| Some((name, env::var_os(name)?))));
            command.envs(["HOME", "USERPROFILE"].map(|name| (name, scratch)));
            command
                .envs(self.packages.iter().map(|it| ("PYTHONPATH", it)))
                .env("QUEENS_CONFINED", "1");
        }
        command.envs(ENVIRONMENT).envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, scratch)));
        for name in ["DISPLAY", "WAYLAND_DISPLAY", "FORCE_COLOR", "LANGUAGE"] {
            command.env_remove(name);
        }
        (command, cell)
    }
}

/// Whether a confined shell, which tries to write in two folders, succeeds only in its own.
pub(super) fn stops_writes(stop: Stop) -> io::Result<bool> {
    let windows = env::var_os("ComSpec").unwrap_or("cmd.exe".into());
    let (shell, flag) = if cfg!(windows) { (windows, "/c") } else { ("/bin/sh".into(), "-c") };
    let shell = Installation { compiler: shell.into(), ..Installation::default() };
    let room = Room::new(&shell, true, [].iter());
    let outer = tempfile::Builder::new().prefix("queens-").tempdir()?;
    let Ok(scratch) = room.scratch() else { return Ok(false) };
    let name = outer.path().file_name().unwrap_or_default().to_string_lossy();
    let outside = Path::new("..").join(&*name).join("written");
    let script = format!("echo>written&&echo>{}", outside.display());
    let words = [shell.compiler.into(), flag.into(), script.into()];
    let (command, cell) = room.command(&words, scratch.path(), scratch.path());
    match process::run(command, cell, Input::Whole(""), Limits::BUILD, stop) {
        Err(error) if error.kind() == io::ErrorKind::Interrupted => Err(error),
        _ => Ok(scratch.path().join("written").exists() && !outer.path().join("written").exists()),
    }
}

fn parts_of(prefix: PathBuf) -> Vec<PathBuf> {
    // A compiler keeps its own linker and headers in a folder such as `x86_64-conda-linux-gnu`.
    let targets = matching(&format!("{}/{}-*", prefix.display(), env::consts::ARCH));
    PARTS.split(' ').map(|part| prefix.join(part)).chain(targets).collect()
}

/// The path, or if it ends in `*`, those whose names start so.
fn matching(pattern: &str) -> Vec<PathBuf> {
    let Some((folder, start)) = pattern.strip_suffix('*').and_then(|it| it.rsplit_once('/')) else {
        return vec![pattern.into()];
    };
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries
        .filter(|it| it.file_name().to_string_lossy().starts_with(start))
        .map(|it| it.path())
        .collect()
}

/// Paths that cover `path`, but for the hidden folders inside it.
fn without(path: PathBuf, hidden: &[PathBuf]) -> Vec<PathBuf> {
    if hidden.contains(&path) {
        Vec::new()
    } else if hidden.iter().any(|it| it.starts_with(&path)) {
        let entries = fs::read_dir(path).into_iter().flatten().flatten();
        let entries = entries.filter(|it| it.file_type().is_ok_and(|kind| !kind.is_symlink()));
        entries.flat_map(|it| without(it.path(), hidden)).collect()
    } else {
        vec![path]
    }
}
