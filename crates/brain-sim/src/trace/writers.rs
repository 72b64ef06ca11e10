//! Writing the lines of a recording to its trace and its page.

use std::fmt;
use std::io::{self, BufWriter, Write};

use serde::Serialize;

use super::format::{Header, Line};
use super::page::Page;

/// Where a recording is written. It does its own buffering.
#[derive(Default)]
pub struct Outputs<'a> {
    trace: Option<Box<dyn Write + 'a>>,
    page: Option<Box<dyn Write + 'a>>,
}

impl<'a> Outputs<'a> {
    /// Writes the trace here.
    #[must_use]
    pub fn trace(self, writer: impl Write + 'a) -> Self {
        Self { trace: Some(Box::new(writer)), ..self }
    }

    /// Writes the page here: the same that [`write_page`](super::write_page) makes of the trace.
    #[must_use]
    pub fn page(self, writer: impl Write + 'a) -> Self {
        Self { page: Some(Box::new(writer)), ..self }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.trace.is_none() && self.page.is_none()
    }
}

impl fmt::Debug for Outputs<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Outputs").field("trace", &self.trace.is_some()).field("page", &self.page.is_some()).finish()
    }
}

pub(super) struct Writers<'a> {
    trace: Option<BufWriter<Box<dyn Write + 'a>>>,
    page: Option<Page<Box<dyn Write + 'a>>>,
}

impl<'a> Writers<'a> {
    pub(super) fn begin(outputs: Outputs<'a>, header: &Header) -> io::Result<Self> {
        let page = outputs.page.map(|writer| Page::begin(writer, header)).transpose()?;
        let mut writers = Self { trace: outputs.trace.map(BufWriter::new), page };
        writers.write_to_trace(header)?;
        Ok(writers)
    }

    pub(super) fn write(&mut self, line: &Line) -> io::Result<()> {
        self.write_to_trace(line)?;
        self.page.as_mut().map_or(Ok(()), |page| page.add(line))
    }

    fn write_to_trace(&mut self, line: &impl Serialize) -> io::Result<()> {
        let Some(trace) = &mut self.trace else { return Ok(()) };
        serde_json::to_writer(&mut *trace, line)?;
        trace.write_all(b"\n")
    }

    pub(super) fn end(mut self) -> io::Result<()> {
        self.write(&Line::End)?;
        self.trace.as_mut().map_or(Ok(()), Write::flush)?;
        self.page.map_or(Ok(()), Page::finish)
    }
}
