//! A yield as one page: its tables, its plots, and the replay of a run.

mod plots;

use std::io::{self, BufWriter, Write};

use base64::engine::general_purpose::STANDARD;
use base64::write::EncoderWriter;
use html_escape::encode_text;

use super::words::{label, length};
use super::{Comparison, DAY, Yield};
use crate::running::Options;
use crate::scene::Scene;
use crate::simulator::Simulator;
use crate::trace::Outputs;

const STYLE: &str = include_str!("yield.css");
const SCRIPT: &str = include_str!("yield.js");
/// A longer replay makes a page too large to share.
const LONGEST_REPLAY: u32 = 2 * DAY;

impl Simulator {
    /// Writes a page for one design or two, each with the scene that was [measured](Self::measure). It plots the main
    /// product over time and its spread over the runs, and replays the start of the first run. It needs no network.
    ///
    /// # Errors
    /// The first error of the output.
    pub fn write_yield_page(&self, designs: &[(&Scene, &Yield)], out: impl Write) -> io::Result<()> {
        let mut out = BufWriter::new(out);
        let title: Vec<_> = designs.iter().map(|(_, found)| found.scene.as_str()).collect();
        writeln!(out, "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">")?;
        writeln!(out, "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">")?;
        writeln!(out, "<title>Yield of {}</title>\n<style>\n{STYLE}</style>", encode_text(&title.join(" and ")))?;
        if let [(_, a), (_, b)] = designs {
            let comparison = Comparison::new(a, b);
            writeln!(out, "<section><h1>A: {} and B: {}</h1>", encode_text(&a.scene), encode_text(&b.scene))?;
            writeln!(out, "<p>{}</p>", encode_text(&comparison.conclusion()))?;
            write_table(&mut out, &comparison.table())?;
            writeln!(out, "</section>")?;
        }
        for (scene, found) in designs {
            write_account(&mut out, found)?;
            self.write_replay(&mut out, scene, found)?;
        }
        writeln!(out, "<script type=\"module\">\n{SCRIPT}</script>\n</html>")?;
        out.flush()
    }

    /// The replay is a whole page of its own, in Base64 so that none of it is markup here.
    fn write_replay(&self, out: &mut impl Write, scene: &Scene, found: &Yield) -> io::Result<()> {
        let ticks = found.plan.end().min(LONGEST_REPLAY);
        let scene = scene.in_fitting_dimension(&self.catalog).lasting(ticks);
        let options = Options { seed: found.seed, ..Options::default() };
        write!(out, "<section class=\"replay\"><h2>The first {} of the first run</h2>", length(ticks))?;
        write!(out, "<iframe title=\"Replay\"></iframe><script type=\"text/plain\">")?;
        {
            let mut encoder = EncoderWriter::new(&mut *out, &STANDARD);
            self.record(&scene, &options, Outputs::default().page(&mut encoder), |_| {})?;
            encoder.finish()?;
        }
        writeln!(out, "</script></section>")
    }
}

fn write_account(out: &mut impl Write, found: &Yield) -> io::Result<()> {
    writeln!(out, "<section><h1>{}: {}</h1>", encode_text(&found.scene), encode_text(&found.headline()))?;
    write_list(out, "Why", found.why.iter().cloned())?;
    found.tables().iter().try_for_each(|table| write_table(out, table))?;
    for line in found.remarks.iter().chain(&[found.method()]) {
        writeln!(out, "<p>{}</p>", encode_text(line))?;
    }
    // A page is shared, so it does not tell where its author keeps the scene.
    write_list(out, "Warnings", found.weighty_warnings().map(|note| note.message.clone()))?;
    if let Some(key) = &found.main {
        let product = encode_text(&label(key)).into_owned();
        let figures = [
            (format!("{product} so far, in each run"), plots::over_time(found)),
            (format!("{product} per hour in each run, with the mean and its interval"), plots::spread(found, key)),
        ];
        writeln!(out, "<div class=\"plots\">")?;
        for (caption, plot) in figures {
            writeln!(out, "<figure><figcaption>{caption}</figcaption>{plot}</figure>")?;
        }
        writeln!(out, "</div>")?;
    }
    writeln!(out, "</section>")
}

fn write_table(out: &mut impl Write, rows: &[Vec<String>]) -> io::Result<()> {
    write!(out, "<div class=\"table\"><table>")?;
    for (index, row) in rows.iter().enumerate() {
        let tag = if index == 0 { "th" } else { "td" };
        write!(out, "<tr>")?;
        row.iter().try_for_each(|cell| write!(out, "<{tag}>{}</{tag}>", encode_text(cell)))?;
        writeln!(out, "</tr>")?;
    }
    writeln!(out, "</table></div>")
}

fn write_list(out: &mut impl Write, title: &str, lines: impl Iterator<Item = String>) -> io::Result<()> {
    let items: Vec<_> = lines.map(|line| format!("<li>{}</li>", encode_text(&line))).collect();
    if items.is_empty() { Ok(()) } else { writeln!(out, "<h2>{title}</h2><ul>{}</ul>", items.concat()) }
}
