//! Confinement on macOS, by a profile for the system's sandbox. Other systems lack the command
//! that applies it, and so confine nothing and are refused.

use std::ffi::OsString;
use std::io;
use std::process::Command;

use super::Cell;

/// Where the system and its package managers keep programs and libraries.
pub const PREFIXES: &str = "/ /usr /usr/local /opt/homebrew /opt/local";
/// What else runtimes read, none of which is anybody's own.
pub const SHARED: &str = "/System/Library /System/Cryptexes /System/Volumes/Preboot \
    /Library/Apple /Library/Developer /Library/Frameworks /Library/Java /Library/Python \
    /Library/Preferences/com.apple.dt.Xcode.plist /Applications/Xcode* /usr/share /nix/store \
    /opt/homebrew/Cellar /usr/local/Cellar /private/var/db/dyld /private/var/db/timezone \
    /private/var/select /dev/zero /dev/random /dev/urandom /dev/dtracehelper";

/// Paths come in as parameters, so none is ever read as a rule.
const PROFILE: &str = r#"(version 1)
(deny default)
(allow process-fork process-exec sysctl-read file-read-metadata ipc-posix-sem)
(allow signal process-info* (target same-sandbox))
(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo" "com.apple.bsd.dirhelper"))
(allow file-read* (literal "/"))
(allow file-read* file-write-data (literal "/dev/null") (literal "/dev/stdin") (literal "/dev/stdout")
  (literal "/dev/stderr") (subpath "/dev/fd"))
(allow file-read* file-write* file-map-executable (subpath (param "P0")))
"#;

/// The words that go before a command.
pub fn wrapper(cell: &Cell) -> Vec<OsString> {
    let (mut words, mut profile) =
        (vec![OsString::from("/usr/bin/sandbox-exec")], PROFILE.to_owned());
    // The sandbox sees a path only with its links resolved, and the temporary folder is behind one.
    let own = [cell.scratch, cell.build].map(|it| it.canonicalize().unwrap_or(it.into()));
    for (index, path) in own.iter().chain(cell.readable).enumerate() {
        let mut parameter = OsString::from(format!("P{index}="));
        parameter.push(path);
        words.extend(["-D".into(), parameter]);
        profile +=
            &format!("(allow file-read* file-map-executable (subpath (param \"P{index}\")))\n");
    }
    words.extend(["-p".into(), profile.into()]);
    words
}

impl Cell<'_> {
    /// The wrapper does it all.
    pub fn enclose(&self, _: &mut Command) -> io::Result<()> {
        Ok(())
    }
}
