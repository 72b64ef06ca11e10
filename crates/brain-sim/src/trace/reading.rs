//! Reading a trace, to make its page.

use std::io::{self, BufRead, Read, Write};

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::check::Checker;
use super::format::{FORMAT, Header, Line, VERSION};
use super::page::Page;

const LONGEST_LINE: u64 = 32 << 20;
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// Makes the page of a trace, a line at a time.
///
/// # Errors
/// The first faulty line, or the first error of the reader or the writer. Part of the page may have been written.
pub fn write_page(trace: impl BufRead, page: impl Write) -> Result<Ending, PageError> {
    let mut lines = Lines { source: trace, text: Vec::new(), number: 0 };
    let header = lines.header()?;
    let mut page = Page::begin(page, &header).map_err(PageError::Write)?;
    let mut checker = Checker::default();
    while lines.advance()? {
        let line = match serde_json::from_slice::<Line>(lines.content()) {
            Err(_) if lines.is_cut_short() && !checker.has_ended() => break,
            line => line.map_err(|error| lines.misread(&error))?,
        };
        checker.check(&line).map_err(|cause| lines.fault(cause))?;
        page.add(&line).map_err(PageError::Write)?;
    }
    page.finish().map_err(PageError::Write)?;
    Ok(if checker.has_ended() { Ending::Whole } else { Ending::CutOff { tick: checker.tick().into() } })
}

/// How a trace ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// With its last record.
    Whole,
    /// Too soon. The page shows what there is, and says so.
    CutOff {
        /// The last tick that it begins.
        tick: u64,
    },
}

/// Why no page was made of a trace.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum PageError {
    /// A line is faulty, or is of a newer version of the format.
    #[error("line {line}: {cause}")]
    #[non_exhaustive]
    Trace {
        /// Its number, from 1.
        line: u64,
        /// What is wrong with it.
        cause: String,
    },
    /// The trace could not be read.
    #[error(transparent)]
    Read(io::Error),
    /// The page could not be written.
    #[error(transparent)]
    Write(io::Error),
}

struct Lines<R> {
    source: R,
    /// The current line, with its line break if it has one.
    text: Vec<u8>,
    number: u64,
}

impl<R: BufRead> Lines<R> {
    fn header(&mut self) -> Result<Header, PageError> {
        /// All that every version's header is sure to have.
        #[derive(Deserialize)]
        struct Stamp {
            format: String,
            version: u64,
        }
        if !self.advance()? {
            return Err(PageError::Trace { line: 1, cause: "the trace is empty".to_owned() });
        }
        match self.parse::<Stamp>().ok().filter(|stamp| stamp.format == FORMAT).map(|stamp| stamp.version) {
            Some(VERSION) => self.parse(),
            Some(newer) if newer > VERSION => Err(self.fault(format!(
                "this trace is of version {newer}, and this brain-sim reads up to version {VERSION}: update brain-sim"
            ))),
            _ => Err(self.fault("this is not the header of a trace; `brain-sim run --trace` writes one".to_owned())),
        }
    }

    /// Moves to the next line that is not blank, and says whether there is one.
    fn advance(&mut self) -> Result<bool, PageError> {
        loop {
            self.text.clear();
            self.number += 1;
            match self.source.by_ref().take(LONGEST_LINE + 1).read_until(b'\n', &mut self.text) {
                Err(error) => return Err(PageError::Read(error)),
                Ok(0) => return Ok(false),
                Ok(length) if length as u64 > LONGEST_LINE => {
                    return Err(self.fault(format!("the line is longer than {} MiB", LONGEST_LINE >> 20)));
                }
                Ok(_) if self.content().is_empty() => {}
                Ok(_) => return Ok(true),
            }
        }
    }

    fn content(&self) -> &[u8] {
        self.text.strip_prefix(BYTE_ORDER_MARK).unwrap_or(&self.text).trim_ascii_end()
    }

    /// Whether the file ends in the middle of the line's JSON.
    fn is_cut_short(&self) -> bool {
        !self.text.ends_with(b"\n") && self.parse::<serde::de::IgnoredAny>().is_err()
    }

    fn parse<T: DeserializeOwned>(&self) -> Result<T, PageError> {
        serde_json::from_slice(self.content()).map_err(|error| self.misread(&error))
    }

    fn misread(&self, error: &serde_json::Error) -> PageError {
        // The parser was given one line, so its own line number says nothing.
        self.fault(error.to_string().replace(" at line 1 column ", " at column "))
    }

    fn fault(&self, cause: String) -> PageError {
        PageError::Trace { line: self.number, cause }
    }
}
