//! `brain-sim inspect`

use anyhow::{Result, bail};

#[derive(Debug, clap::Args)]
pub(crate) struct Arguments {}

pub(crate) fn inspect(_: &Arguments) -> Result<String> {
    bail!("`inspect` is not built yet")
}
