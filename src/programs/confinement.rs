//! The bounds on a process, as each system enforces them. `docs/confinement.md` says how far.

#[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
#[path = "confinement/linux.rs"]
pub(super) mod system;
#[cfg(all(
    unix,
    not(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))
))]
#[path = "confinement/macos.rs"]
pub(super) mod system;
#[cfg(windows)]
#[path = "confinement/windows.rs"]
pub(super) mod system;

use std::path::{Path, PathBuf};

/// The bounds of one process and its children.
#[cfg_attr(windows, expect(dead_code, reason = "Windows goes by the labels on folders"))]
pub(super) struct Cell<'a> {
    pub readable: &'a [PathBuf],
    pub build: &'a Path,
    pub scratch: &'a Path,
}
