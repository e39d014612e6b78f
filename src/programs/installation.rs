//! Finding a language's compiler on this computer, and where it really lives.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

use super::process::{self, Input, Limits};
use super::toolchain::Toolchain;
use crate::execution::Ending;
use crate::settings::Stop;

/// A compiler or an interpreter that answers.
#[derive(Clone, Debug, Default)]
pub(super) struct Installation {
    /// The compiler itself, behind any shim of a version manager.
    pub compiler: PathBuf,
    /// Its major version, if it told one.
    pub version: u32,
    pub is_clang: bool,
    /// The folders that it is installed in, each with a `bin` or a `lib`.
    pub prefixes: Vec<PathBuf>,
    /// The folder of Python packages that the user installed for themselves.
    pub packages: Option<PathBuf>,
}

impl Installation {
    pub fn find(toolchain: &Toolchain, stop: Stop) -> io::Result<Option<Self>> {
        for path in toolchain.compilers.iter().filter_map(|name| on_path(name)) {
            let mut command = Command::new(&path);
            command.args(toolchain.greeting).envs(process::ENVIRONMENT);
            match process::run(command, None, Input::Whole(""), Limits::BUILD, stop) {
                Ok(reply) if reply.ending == Ending::Normal => {
                    let said = String::from_utf8_lossy(&reply.output) + &*reply.error_output;
                    return Ok(Some(Self::from_greeting(path, &said)));
                }
                Err(error) if error.kind() == io::ErrorKind::Interrupted => return Err(error),
                _ => {}
            }
        }
        Ok(None)
    }

    fn from_greeting(path: PathBuf, said: &str) -> Self {
        let lines = said.lines().map(|line| line.strip_prefix("    java.home = ").unwrap_or(line));
        let told = lines.map(PathBuf::from).filter(|it| it.is_absolute() && it.exists());
        let (files, folders): (Vec<_>, Vec<_>) = told.partition(|it| it.is_file());
        let (mut packages, mut prefixes): (Vec<_>, Vec<_>) =
            folders.into_iter().partition(|it| it.ends_with("site-packages"));
        let in_prefix =
            prefixes.iter().map(|it| it.join("bin").join(path.file_name().unwrap_or_default()));
        let compiler = files.into_iter().chain(in_prefix).find(|it| it.is_file()).unwrap_or(path);
        if let Ok(real) = fs::canonicalize(&compiler) {
            let above = real.ancestors().skip(1);
            let is_prefix = |it: &&Path| {
                it.join("conda-meta").is_dir() || real.parent() == Some(&it.join("bin"))
            };
            prefixes.extend(above.filter(is_prefix).map(Path::to_owned));
        }
        let line = said.lines().find(|it| it.starts_with("javac ")).or(said.lines().next());
        let major = |word: &str| word.split('.').next()?.parse().ok();
        let version = line.and_then(|it| it.split(' ').filter_map(major).next()).unwrap_or(0);
        Self {
            compiler,
            version,
            is_clang: said.contains("clang"),
            prefixes,
            packages: packages.pop(),
        }
    }

    /// A program that comes with the compiler.
    pub fn beside(&self, name: &str) -> PathBuf {
        self.compiler.with_file_name(name).with_extension(env::consts::EXE_EXTENSION)
    }
}

fn on_path(name: &str) -> Option<PathBuf> {
    let folders: Vec<_> = env::split_paths(&env::var_os("PATH")?).collect();
    let extensions: &[&str] = if cfg!(windows) { &["exe", "bat", "cmd"] } else { &[""] };
    let paths = folders
        .iter()
        .flat_map(|it| extensions.iter().map(|end| it.join(name).with_extension(end)));
    // The shop's programs on Windows are links that cannot be followed.
    let exists = |it: &PathBuf| it.is_file() || cfg!(windows) && it.symlink_metadata().is_ok();
    paths.filter(exists).find_map(|it| std::path::absolute(it).ok())
}
