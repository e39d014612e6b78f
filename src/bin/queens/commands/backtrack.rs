//! `queens backtrack`.

use crate::status::Status;

/// Not built yet
#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: Args) -> anyhow::Result<Status> {
    anyhow::bail!("`backtrack` is not built yet")
}
