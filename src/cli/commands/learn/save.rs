//! Writing a handout, for `backtrack` and `learn`.

use std::path::Path;

use anyhow::anyhow;

use crate::Language;
use crate::cli::files::{Force, Kind};
use crate::cli::status::Status;
use crate::methods::Search;

/// Writes the page for `search`, or else for the classic backtracking.
pub fn handout(
    path: &Path,
    force: &Force,
    size: u32,
    search: Option<Search>,
    language: Language,
) -> anyhow::Result<Status> {
    let file = force.files(language).file("--html", path, Kind::Handout)?;
    let page = crate::page::export(size, search, language).map_err(|error| {
        let advice = match language {
            Language::English => "; --steps prints a search of any length",
            Language::Chinese => "；--steps 可以打印任意长的搜索",
        };
        anyhow!(
            "--html: {}{}",
            error.sentence(language),
            if error.is_limit() { advice } else { "" }
        )
    })?;
    file.write(page)?;
    Ok(Status::Done)
}
