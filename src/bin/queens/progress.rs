//! Signs of life during long work: a bar on a terminal, and plain lines in a log if asked.

use std::io::{self, IsTerminal};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

/// Work that ends sooner than this shows nothing.
const QUIET_START: Duration = Duration::from_secs(1);
const REDRAW: Duration = Duration::from_millis(100);
const LOG_INTERVAL: Duration = Duration::from_secs(30);
const BAR_STEPS: u64 = 1000;

/// Shows progress on standard error, and clears it away when dropped.
pub struct Progress {
    started: Instant,
    on_terminal: bool,
    logged: bool,
    shown: Mutex<Shown>,
}

struct Shown {
    next_at: Duration,
    bar: Option<ProgressBar>,
}

impl Progress {
    /// Progress that appears only on a terminal.
    pub fn new() -> Self {
        Self {
            started: Instant::now(),
            on_terminal: io::stderr().is_terminal(),
            logged: false,
            shown: Mutex::new(Shown { next_at: QUIET_START, bar: None }),
        }
    }

    /// Progress that, off a terminal, writes a plain line now and then.
    pub fn logged() -> Self {
        let mut progress = Self::new();
        progress.logged = true;
        progress
    }

    /// Shows how much is done, from 0 to 1, if that is known. Cheap enough to call often.
    pub fn update(&self, fraction: Option<f64>, message: impl FnOnce() -> String) {
        let Ok(mut shown) = self.shown.try_lock() else { return };
        let elapsed = self.started.elapsed();
        if elapsed < shown.next_at {
            return;
        }
        if self.on_terminal {
            shown.next_at = elapsed + REDRAW;
            let bar = shown.bar.get_or_insert_with(|| new_bar(fraction.is_some()));
            bar.set_position((fraction.unwrap_or(0.0) * BAR_STEPS as f64) as u64);
            bar.set_message(message());
        } else if self.logged {
            shown.next_at = elapsed + LOG_INTERVAL;
            match fraction {
                Some(fraction) => note!("{:.1}% done, {}", 100.0 * fraction, message()),
                None => note!("{}", message()),
            }
        }
    }

    /// Writes a note without garbling the bar.
    pub fn note(&self, text: &str) {
        match self.shown.lock().ok().and_then(|shown| shown.bar.clone()) {
            Some(bar) => bar.suspend(|| note!("{text}")),
            None => note!("{text}"),
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Ok(Shown { bar: Some(bar), .. }) = self.shown.get_mut() {
            bar.finish_and_clear();
        }
    }
}

fn new_bar(has_fraction: bool) -> ProgressBar {
    let template =
        if has_fraction { "{bar:20} {percent:>3}% {wide_msg}" } else { "{spinner} {wide_msg}" };
    let style = ProgressStyle::with_template(template).expect("the template is well formed");
    ProgressBar::new(BAR_STEPS).with_style(style)
}

/// A length of time in the unit that suits it, such as `3.2 hours`.
pub fn time_in_words(seconds: f64) -> String {
    let units = [("years", 31_557_600.0), ("days", 86_400.0), ("hours", 3600.0), ("minutes", 60.0)];
    let (unit, length) =
        units.into_iter().find(|&(_, length)| seconds >= 2.0 * length).unwrap_or(("seconds", 1.0));
    let amount = seconds / length;
    let decimals = if amount < 0.1 { 3 } else { usize::from(amount < 10.0) };
    format!("{amount:.decimals$} {unit}")
}
