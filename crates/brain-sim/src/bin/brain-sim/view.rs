//! `brain-sim view`

use anyhow::{Result, bail};

#[derive(Debug, clap::Args)]
pub(crate) struct Arguments {}

pub(crate) fn view(_: &Arguments) -> Result<String> {
    bail!("`view` is not built yet")
}
