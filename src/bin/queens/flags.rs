//! Flags and values that several commands share.

use std::num::NonZeroUsize;
use std::time::Duration;

use queens::Language;

const MAX_THREADS: usize = 4096;

/// `--threads`.
#[derive(clap::Args)]
pub struct Threads {
    /// Number of threads [default: all cores]
    #[arg(long = "threads", value_name = "T", value_parser = parse_threads)]
    pub count: Option<NonZeroUsize>,
}

fn parse_threads(text: &str) -> Result<NonZeroUsize, String> {
    let count = text.parse::<NonZeroUsize>().ok().filter(|count| count.get() <= MAX_THREADS);
    count.ok_or_else(|| format!("give a whole number from 1 to {MAX_THREADS}"))
}

/// `--lang`.
#[derive(clap::Args)]
pub struct Lang {
    /// Language of the sentences [default: your locale's]
    #[arg(long, value_name = "LANG", value_parser = ["en", "zh"])]
    lang: Option<String>,
}

impl Lang {
    /// The language asked for, or else the locale's.
    pub fn language(&self) -> Language {
        match self.lang.clone().or_else(sys_locale::get_locale) {
            Some(tag) if tag.starts_with("zh") => Language::Chinese,
            _ => Language::English,
        }
    }
}

/// Reads the value of `--time-limit`.
pub fn parse_seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse::<f64>().ok().filter(|seconds| (0.0..=1e9).contains(seconds));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or_else(|| "give a number of seconds from 0 to 1000000000, such as 2.5".to_owned())
}
