//! Flags and values that several commands share.

use std::env;
use std::num::NonZeroUsize;
use std::time::Duration;

use clap::builder::PossibleValuesParser;

use crate::Language;
use crate::count::Kernel;

const MAX_THREADS: usize = 4096;

/// `--threads`.
#[derive(clap::Args)]
pub struct Threads {
    /// Number of threads [default: all cores]
    #[arg(id = "threads", long, value_name = "T", value_parser = parse_threads)]
    pub count: Option<NonZeroUsize>,
}

impl Threads {
    /// The number asked for, or else one for each core.
    pub fn or_all(&self) -> NonZeroUsize {
        self.count.unwrap_or_else(crate::threads::available)
    }
}

fn parse_threads(text: &str) -> Result<NonZeroUsize, String> {
    let count = text.parse::<NonZeroUsize>().ok().filter(|count| count.get() <= MAX_THREADS);
    count.ok_or_else(|| format!("give a whole number from 1 to {MAX_THREADS}"))
}

/// `--kernel`.
#[derive(clap::Args)]
pub struct KernelFlag {
    /// Vector instructions for the colour method
    #[arg(long, value_name = "KERNEL", default_value = "auto", value_parser = kernel_names())]
    kernel: String,
}

impl KernelFlag {
    /// The kernel that was named, unless it was `auto`.
    pub fn named(&self) -> Option<Kernel> {
        Kernel::ALL.iter().copied().find(|kernel| kernel.name() == self.kernel)
    }

    /// The kernel that was named, or else the fastest.
    pub fn chosen(&self) -> Kernel {
        self.named().unwrap_or_else(Kernel::fastest)
    }
}

fn kernel_names() -> PossibleValuesParser {
    PossibleValuesParser::new(["auto"].into_iter().chain(Kernel::ALL.iter().map(|k| k.name())))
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
        match self.lang.clone().or_else(locale) {
            Some(tag) if tag.starts_with("zh") => Language::Chinese,
            _ => Language::English,
        }
    }
}

/// The user's locale, unless it is C, in which gettext too takes no notice of `LANGUAGE`.
fn locale() -> Option<String> {
    let mut values = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().filter_map(|v| env::var(v).ok());
    let is_c = match values.find(|value| !value.is_empty()) {
        Some(name) => matches!(name.split('.').next(), Some("C" | "POSIX")),
        // Windows and macOS keep the user's language outside the environment.
        None => !cfg!(any(windows, target_os = "macos")),
    };
    if is_c { None } else { sys_locale::get_locale() }
}

/// Reads the value of `--time-limit`.
pub fn parse_seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse::<f64>().ok().filter(|seconds| (0.0..=1e9).contains(seconds));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or_else(|| "give a number of seconds from 0 to 1000000000, such as 2.5".to_owned())
}
