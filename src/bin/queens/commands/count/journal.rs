//! `queens count N --journal FILE`.

use std::path::PathBuf;

use queens::Board;

use crate::status::Status;

#[derive(clap::Args)]
pub struct Flags {
    /// Not built yet
    #[arg(long, value_name = "FILE", conflicts_with = "estimate", help_heading = "Long runs")]
    journal: Option<PathBuf>,
}

impl Flags {
    pub fn is_given(&self) -> bool {
        self.journal.is_some()
    }
}

pub fn run(_: &super::Args, _: &Board) -> anyhow::Result<Status> {
    anyhow::bail!("--journal is not built yet")
}
