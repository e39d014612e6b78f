//! `queens submit`.

use crate::status::Status;

/// Not built yet
#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: Args) -> anyhow::Result<Status> {
    anyhow::bail!("`submit` is not built yet")
}
