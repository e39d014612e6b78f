//! `queens list`.

use crate::status::Status;

/// Not built yet
#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: Args) -> anyhow::Result<Status> {
    anyhow::bail!("`list` is not built yet")
}
