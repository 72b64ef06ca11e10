//! Running a scene while its trace and page are written.

use std::fmt;
use std::io::{self, BufWriter, Write};

use serde::Serialize;

use super::capture::Capture;
use super::format::{FORMAT, Header, Line, VERSION};
use super::page::Page;
use crate::record::{Figures, Record, Recorder};
use crate::report::Report;
use crate::running::Options;
use crate::scene::{Command, Scene};
use crate::simulation::Simulation;
use crate::simulator::Simulator;

impl Simulator {
    /// Like [`run_with_progress`](Self::run_with_progress), with the same report. It writes down every tick of the
    /// first run, and the main figures of each run.
    ///
    /// # Errors
    /// The first error of an output, which ends the run.
    pub fn record(
        &self,
        scene: &Scene,
        options: &Options,
        outputs: Outputs<'_>,
        progress: impl Fn(u64) + Sync,
    ) -> io::Result<Report> {
        if outputs.trace.is_none() && outputs.page.is_none() {
            return Ok(self.run_with_progress(scene, options, progress));
        }
        let header = Header {
            format: FORMAT.into(),
            version: VERSION,
            scene: scene.title(),
            ticks: scene.ticks() as u32,
            runs: options.runs.get(),
            seed: options.seed.to_string(),
        };
        let mut writers = Writers::begin(outputs, &header)?;
        let first = self.record_first_run(scene, options, &mut writers, &progress)?;
        let report = self.run_all(scene, options, Some(first), &progress, |run| writers.write(&main_figures(run)))?;
        for warning in report.warnings() {
            writers.write(&Line::Warning { text: warning.to_string() })?;
        }
        writers.end()?;
        Ok(report)
    }

    fn record_first_run(
        &self,
        scene: &Scene,
        options: &Options,
        writers: &mut Writers<'_>,
        progress: &dyn Fn(u64),
    ) -> io::Result<Record> {
        let seed = options.seeds().next().expect("there is at least one run");
        let recorder = Recorder::for_trace(options.watch.as_deref(), scene.ticks());
        let mut simulation = Simulation::new(self, seed, recorder);
        let mut capture = Capture::default();
        let mut write = |lines: Vec<Line>| lines.iter().try_for_each(|line| writers.write(line));
        for step in &scene.steps {
            let Command::Tick(ticks) = step.command else {
                simulation.execute(step, progress);
                continue;
            };
            simulation.recorder.begin_line(step.line);
            for _ in 0..ticks {
                if simulation.world.info().time == 0 {
                    write(capture.changes(&mut simulation))?;
                }
                simulation.tick();
                write(capture.changes(&mut simulation))?;
                progress(1);
            }
        }
        if scene.ticks() == 0 {
            write(capture.changes(&mut simulation))?;
        }
        Ok(simulation.recorder.finish(&simulation.world))
    }
}

/// Where [`Simulator::record`] writes. It does its own buffering.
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
}

impl fmt::Debug for Outputs<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Outputs").field("trace", &self.trace.is_some()).field("page", &self.page.is_some()).finish()
    }
}

struct Writers<'a> {
    trace: Option<BufWriter<Box<dyn Write + 'a>>>,
    page: Option<Page<Box<dyn Write + 'a>>>,
}

impl<'a> Writers<'a> {
    fn begin(outputs: Outputs<'a>, header: &Header) -> io::Result<Self> {
        let page = outputs.page.map(|writer| Page::begin(writer, header)).transpose()?;
        let mut writers = Self { trace: outputs.trace.map(BufWriter::new), page };
        writers.write_to_trace(header)?;
        Ok(writers)
    }

    fn write(&mut self, line: &Line) -> io::Result<()> {
        self.write_to_trace(line)?;
        self.page.as_mut().map_or(Ok(()), |page| page.add(line))
    }

    fn write_to_trace(&mut self, line: &impl Serialize) -> io::Result<()> {
        let Some(trace) = &mut self.trace else { return Ok(()) };
        serde_json::to_writer(&mut *trace, line)?;
        trace.write_all(b"\n")
    }

    fn end(mut self) -> io::Result<()> {
        self.write(&Line::End)?;
        self.trace.as_mut().map_or(Ok(()), Write::flush)?;
        self.page.map_or(Ok(()), Page::finish)
    }
}

/// All but the many figures of single behaviors, memories and blocks.
fn main_figures(run: &Figures) -> Line {
    let is_main = |path: &[String]| match path[0].as_str() {
        "mobs" => matches!(path[2].as_str(), "activity_share" | "distance"),
        section => matches!(section, "spawned" | "gone" | "items_dropped"),
    };
    let figures = run.iter().filter(|(path, (_, value))| is_main(path) && value.is_finite());
    Line::Run { figures: figures.map(|(path, &(_, value))| (path.join("."), value)).collect() }
}
