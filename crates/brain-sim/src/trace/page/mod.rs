//! Writing the page: its fixed parts, and a trace's lines packed for a quick start.
//!
//! The data goes into the page as it comes, in chunks of gzip in Base64, so no text of a user's is ever markup. Each
//! chunk belongs to a stream. The page unpacks `world` and `bodies` when it opens, and a mob's `mind-ID` when that mob
//! is chosen. A page carries the code that reads it, so this layout may change freely.

mod series;

use std::collections::BTreeMap;
use std::io::{self, BufWriter, Write};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::Compression;
use flate2::write::GzEncoder;
use serde::Serialize;

use self::series::Series;
use super::format::{Header, Line, Mind, without_folders};

const MARKUP: &str = include_str!("assets/page.html");
const STYLES: [&str; 6] = [
    include_str!("assets/theme.css"),
    include_str!("assets/layout.css"),
    include_str!("assets/views.css"),
    include_str!("assets/timeline.css"),
    include_str!("assets/inspector.css"),
    include_str!("assets/plots.css"),
];
/// They become one script, in which each uses only those before it.
const SCRIPTS: &[&str] = &[
    include_str!("assets/dom.js"),
    include_str!("assets/words.js"),
    include_str!("assets/geometry.js"),
    include_str!("assets/colors.js"),
    include_str!("assets/series.js"),
    include_str!("assets/terrain.js"),
    include_str!("assets/models.js"),
    include_str!("assets/recording.js"),
    include_str!("assets/extent.js"),
    include_str!("assets/player.js"),
    include_str!("assets/address.js"),
    include_str!("assets/camera.js"),
    include_str!("assets/gestures.js"),
    include_str!("assets/boxes.js"),
    include_str!("assets/labels.js"),
    include_str!("assets/marks.js"),
    include_str!("assets/view.js"),
    include_str!("assets/tiles.js"),
    include_str!("assets/map.js"),
    include_str!("assets/puppets.js"),
    include_str!("assets/scenery.js"),
    include_str!("assets/opening.js"),
    include_str!("assets/cutaway.js"),
    include_str!("assets/events.js"),
    include_str!("assets/chests.js"),
    include_str!("assets/tabs.js"),
    include_str!("assets/timeline.js"),
    include_str!("assets/inspector.js"),
    include_str!("assets/plots.js"),
    include_str!("assets/controls.js"),
    include_str!("assets/main.js"),
];
/// How much of a stream is held before it is written.
const CHUNK_BYTES: usize = 256 << 10;
/// The page has positions in these parts of a block, and headings in these parts of a turn.
const STEPS_PER_BLOCK: f64 = 32.0;
const STEPS_PER_TURN: i32 = 32;

pub(super) struct Page<W: Write> {
    out: BufWriter<W>,
    tick: u32,
    /// Records, each as `[tick, record]` on a line.
    world: Vec<u8>,
    bodies: Series,
    minds: BTreeMap<u32, Series>,
}

impl<W: Write> Page<W> {
    pub(super) fn begin(out: W, header: &Header) -> io::Result<Self> {
        let (world, bodies, minds) = Default::default();
        let mut page = Self { out: BufWriter::new(out), tick: 0, world, bodies, minds };
        let (head, _) = markup();
        let head = head.replace("<!-- styles -->", &format!("<style>\n{}</style>", STYLES.join("\n")));
        page.out.write_all(head.replace("<!-- title -->", &html_escape::encode_text(&header.scene)).as_bytes())?;
        page.add_to_world(header)?;
        Ok(page)
    }

    pub(super) fn add(&mut self, line: &Line) -> io::Result<()> {
        match line {
            &Line::Tick { tick, clock } => {
                self.tick = tick;
                self.bodies.set(tick, "clock", &clock);
            }
            Line::Body { id, body } => self.bodies.set(self.tick, &format!("body {id}"), body),
            Line::Moves { moves } => {
                for &(id, x, y, z, yaw) in moves {
                    let [x, y, z] = [x, y, z].map(|coordinate| (coordinate * STEPS_PER_BLOCK).round() as i64);
                    let heading = (i32::from(yaw) * STEPS_PER_TURN + 180) / 360;
                    self.bodies.set(self.tick, &format!("place {id}"), &(x, y, z, heading));
                }
            }
            Line::Container { at: [x, y, z], items } => {
                self.bodies.set(self.tick, &format!("container {x} {y} {z}"), items);
            }
            Line::Warning { text } => self.add_to_world(&Line::Warning { text: without_folders(text).to_owned() })?,
            Line::Mind(mind) => self.add_mind(mind)?,
            &Line::Gone { id } => {
                self.add_to_world(line)?;
                self.write_mind(id)?;
            }
            Line::Unknown => {}
            _ => self.add_to_world(line)?,
        }
        if self.bodies.size() > CHUNK_BYTES {
            write_chunk(&mut self.out, "bodies", &self.bodies.take())?;
        }
        Ok(())
    }

    pub(super) fn finish(mut self) -> io::Result<()> {
        write_chunk(&mut self.out, "world", &self.world)?;
        write_chunk(&mut self.out, "bodies", &self.bodies.take())?;
        while let Some(&id) = self.minds.keys().next() {
            self.write_mind(id)?;
        }
        let (_, tail) = markup();
        write!(self.out, "<script type=\"module\">\n{}</script>{tail}", SCRIPTS.join("\n"))?;
        self.out.flush()
    }

    fn add_to_world(&mut self, record: &impl Serialize) -> io::Result<()> {
        serde_json::to_writer(&mut self.world, &(self.tick, record))?;
        self.world.push(b'\n');
        if self.world.len() > CHUNK_BYTES {
            write_chunk(&mut self.out, "world", &std::mem::take(&mut self.world))?;
        }
        Ok(())
    }

    fn add_mind(&mut self, mind: &Mind) -> io::Result<()> {
        let Mind { id, table, activity, memories, behaviors, obstacles, goals, goal_reasons, path, sight, .. } = mind;
        let Mind { chains, setbacks, because, kept_out, .. } = mind;
        let (tick, series) = (self.tick, self.minds.entry(*id).or_default());
        activity.iter().for_each(|activity| self.bodies.set(tick, &format!("activity {id}"), activity));
        // These are drawn for every mob at once, so they cannot wait until one is chosen.
        sight.iter().for_each(|sight| self.bodies.set(tick, &format!("sight {id}"), sight));
        if let Some(target) = memories.get("attack_target") {
            self.bodies.set(tick, &format!("target {id}"), &target.as_ref().and_then(|target| target.entities.first()));
        }
        table.iter().for_each(|table| series.set(tick, "table", table));
        obstacles.iter().for_each(|obstacles| series.set(tick, "obstacles", obstacles));
        chains.iter().for_each(|chains| series.set(tick, "chains", chains));
        setbacks.iter().for_each(|setbacks| series.set(tick, "setbacks", setbacks));
        because.iter().for_each(|because| series.set(tick, "because", because));
        kept_out.iter().for_each(|(name, words)| series.set(tick, &format!("kept out {name}"), words));
        goals.iter().for_each(|goals| series.set(tick, "goals", goals));
        path.iter().for_each(|path| series.set(tick, "path", path));
        memories.iter().for_each(|(name, value)| series.set(tick, &format!("memory {name}"), value));
        for (index, status, reason) in behaviors {
            series.set(tick, &format!("behavior {index}"), &(status, reason));
        }
        for (index, name, reason) in goal_reasons {
            series.set(tick, &format!("goal {index}"), &(name, reason));
        }
        if series.size() > CHUNK_BYTES { self.write_mind(*id) } else { Ok(()) }
    }

    fn write_mind(&mut self, id: u32) -> io::Result<()> {
        let Some(mut series) = self.minds.remove(&id) else { return Ok(()) };
        write_chunk(&mut self.out, &format!("mind-{id}"), &series.take())
    }
}

/// What comes before the data, and after the script.
fn markup() -> (&'static str, &'static str) {
    MARKUP.split_once("<!-- data and script -->").expect("the markup has a place for them")
}

fn write_chunk(out: &mut impl Write, stream: &str, bytes: &[u8]) -> io::Result<()> {
    let mut packer = GzEncoder::new(Vec::new(), Compression::default());
    packer.write_all(bytes)?;
    writeln!(out, r#"<script type="text/plain" data-stream="{stream}">{}</script>"#, STANDARD.encode(packer.finish()?))
}
