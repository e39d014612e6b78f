//! Ctrl-C and SIGTERM, for commands that have something to save or clear away first.

use std::io;
use std::process::ExitCode;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};

use signal_hook::consts::{SIGINT, SIGTERM};

static CAUGHT: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// From now on a signal only makes [`caught`] true, so the caller must poll it.
pub fn catch() -> io::Result<()> {
    for signal in [SIGINT, SIGTERM] {
        signal_hook::flag::register_usize(signal, Arc::clone(&CAUGHT), signal as usize)?;
    }
    Ok(())
}

/// Whether the user has asked the program to stop.
pub fn caught() -> bool {
    CAUGHT.load(Ordering::Relaxed) != 0
}

/// 128 plus the number of the signal that was caught, if one was.
pub fn exit_code() -> Option<ExitCode> {
    caught().then(|| ExitCode::from(128 + CAUGHT.load(Ordering::Relaxed) as u8))
}
