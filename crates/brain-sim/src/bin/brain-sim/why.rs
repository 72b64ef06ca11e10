//! `brain-sim why`

use anyhow::{Result, bail};

#[derive(Debug, clap::Args)]
pub(crate) struct Arguments {}

pub(crate) fn why(_: &Arguments) -> Result<String> {
    bail!("`why` is not built yet")
}
