//! `brain-sim view`

use std::fs::File;
use std::io::BufReader;
use std::path::PathBuf;

use anyhow::{Result, anyhow};
use brain_sim::trace::{self, Ending, PageError};

use crate::output::Output;
use crate::terminal::remark;

#[derive(Debug, clap::Args)]
pub(crate) struct Arguments {
    /// A file that `run --trace` wrote
    trace: PathBuf,
    /// Where to write the page
    #[arg(long, value_name = "FILE")]
    html: PathBuf,
}

pub(crate) fn view(arguments: &Arguments) -> Result<String> {
    let name = arguments.trace.display();
    let trace = File::open(&arguments.trace).map_err(|error| anyhow!("{name}: {error}"))?;
    let mut page = Output::create(&arguments.html)?;
    page.keep_clear_of(&arguments.trace, "the trace")?;

    let ending = trace::write_page(BufReader::new(trace), &mut page).map_err(|error| match error {
        PageError::Trace { line, cause, .. } => anyhow!("{name}:{line}: {cause}"),
        PageError::Write(error) => error.into(),
        error => anyhow!("{name}: {error}"),
    })?;
    Output::commit([page])?;
    if let Ending::CutOff { tick } = ending {
        remark(&format!("warning: {name}: the trace is cut off in tick {tick}, and the page ends there"));
    }
    Ok(format!("Wrote {}", arguments.html.display()))
}
