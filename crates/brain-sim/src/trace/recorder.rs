//! Recording any host's level.

use std::sync::Arc;
use std::{fmt, io};

use brain_core::Embeds;
use brain_data::{BlockState, Catalog};
use brain_host::{BlockPos, EntityId, Host, ItemId, Level, LevelInfo, Minecraft, Profession};
use brain_mobs::Mind;
use brain_world::{Milestone, Region};

use super::capture::Capture;
use super::format::{FORMAT, Header, Line, VERSION};
use super::writers::{Outputs, Writers};

/// Writes a trace or a page of a level, whatever hosts it. It only reads, so it changes no run.
///
/// After each tick, show it what should be seen in a [`Frame`]. It keeps only what has changed, and writes as it goes.
/// A mind has reasons to show from the moment at which its brain [observes](brain_core::Observe::Reasons) them.
///
/// ```
/// use brain_core::Observe;
/// use brain_mobs::MobRegistry;
/// use brain_sim::trace::{Outputs, Recorder};
/// use brain_testkit::{TestEntity, TestWorld};
///
/// let mut world = TestWorld::new();    // Stands in for your server.
/// let goat = world.spawn(TestEntity::named("goat"));
/// let mut mind = MobRegistry::vanilla().create("minecraft:goat", 1, &mut world.host(goat))?;
/// mind.brain_mut().observe(Observe::Reasons);
///
/// let mut page = Vec::new();
/// let mut recorder = Recorder::new("my server", Outputs::default().page(&mut page))?;
/// for time in 0..20 {
///     world.set_time(time);
///     let host = &mut world.host(goat);
///     mind.begin_tick(host);
///     mind.think(host);
///     mind.end_tick(host);
///
///     let mut frame = recorder.frame(&brain_host::Level::info(host));
///     frame.mind(host, &mind);
///     frame.end()?;
/// }
/// recorder.finish()?;
/// assert!(page.starts_with(b"<!doctype html>"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Recorder<'a> {
    writers: Writers<'a>,
    capture: Capture,
}

impl<'a> Recorder<'a> {
    /// Begins a recording. The page has `title` as its heading.
    ///
    /// # Errors
    /// An output cannot be written.
    pub fn new(title: &str, outputs: Outputs<'a>) -> io::Result<Self> {
        let (format, scene) = (FORMAT.into(), title.to_owned());
        let header = Header { format, version: VERSION, scene, ticks: 0, runs: 1, seed: String::new() };
        Self::begin(&header, Catalog::vanilla(), outputs)
    }

    /// Begins the picture of the level at the time in `info`. The first frame is the recording's tick 0. Ticks may be
    /// left out, and a frame whose time is no later than that of the last counts as the next tick.
    pub fn frame(&mut self, info: &LevelInfo) -> Frame<'_, 'a> {
        self.capture.begin(info);
        Frame { recorder: self }
    }

    /// Writes the end. A page is of no use without it, and a trace opens as one that was cut off.
    ///
    /// # Errors
    /// An output cannot be written.
    pub fn finish(self) -> io::Result<()> {
        self.writers.end()
    }

    pub(super) fn begin(header: &Header, catalog: Arc<Catalog>, outputs: Outputs<'a>) -> io::Result<Self> {
        Ok(Self { writers: Writers::begin(outputs, header)?, capture: Capture::new(catalog) })
    }

    pub(super) fn has_begun(&self) -> bool {
        self.capture.has_begun()
    }

    pub(super) fn write(&mut self, line: &Line) -> io::Result<()> {
        self.writers.write(line)
    }
}

impl fmt::Debug for Recorder<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Recorder").finish_non_exhaustive()
    }
}

/// The level at the end of one tick.
///
/// Blocks stay as they were last shown. An entity that a frame does not show is gone, and a container is empty.
/// Spawns, deaths, attacks and barters are found by comparing frames.
#[derive(Debug)]
#[must_use = "a frame is written by `end`"]
pub struct Frame<'r, 'a> {
    recorder: &'r mut Recorder<'a>,
}

impl Frame<'_, '_> {
    /// Shows the blocks of a region: all of the place in the first frame, and later those that may have changed.
    /// A host with blocks of its own parses their names, such as `"oak_door[open=true]"`, into states.
    pub fn blocks(&mut self, region: Region, state_at: impl FnMut(BlockPos) -> BlockState) {
        self.recorder.capture.blocks(region, state_at);
    }

    /// Shows what is in a chest, a hopper or another container, as items and their counts. Here and everywhere, an
    /// item has the name that [`Level::item_name`] gives.
    pub fn container(&mut self, level: &dyn Level, pos: BlockPos, stacks: impl IntoIterator<Item = (ItemId, u32)>) {
        self.recorder.capture.container(level, pos, stacks);
    }

    /// Shows an entity's body with its equipment and inventory, if the level has it.
    pub fn entity(&mut self, level: &dyn Level, id: EntityId) {
        self.recorder.capture.entity(level, id);
    }

    /// Shows the [entity](Self::entity) that a host is bound to, and its mind.
    pub fn mind<G: Embeds<Minecraft>>(&mut self, host: &mut dyn Host, mind: &Mind<G>) {
        self.recorder.capture.mind(host, mind);
    }

    /// Gives its custom name to an entity that this frame has shown.
    pub fn name(&mut self, id: EntityId, name: &str) {
        self.recorder.capture.cast.christen(id, name);
    }

    /// Gives its profession to a villager that this frame has shown. [`mind`](Self::mind) asks the host for it.
    pub fn profession(&mut self, id: EntityId, profession: Profession) {
        self.recorder.capture.bodies.edit(id, |look| look.profession = Some(profession));
    }

    /// Adds to the inventory of an entity that this frame has shown, for what no [`Slot`](brain_host::Slot) reaches,
    /// such as the load of a minecart.
    pub fn cargo(&mut self, level: &dyn Level, id: EntityId, stacks: impl IntoIterator<Item = (ItemId, u32)>) {
        self.recorder.capture.cargo(level, id, stacks);
    }

    /// Tells of a milestone among the changes of `brain-body`. It becomes an event, or the cause of a spawn or a death.
    pub fn milestone(&mut self, id: EntityId, milestone: Milestone) {
        self.recorder.capture.events.milestones.push((id, milestone));
    }

    /// Tells what became of a mob that has died or gone since the last frame, such as `"despawned"`, and why. Without
    /// this, its event says that it died or vanished.
    pub fn fate(&mut self, id: EntityId, text: impl Into<String>, reason: Option<String>) {
        self.recorder.capture.events.fates.insert(id, (text.into(), reason));
    }

    /// Tells of an event of the server's own, in words that follow the entity's name, such as `"was sold"`.
    pub fn event(&mut self, id: EntityId, text: impl Into<String>) {
        self.recorder.capture.events.remarks.push((id, text.into()));
    }

    /// Writes what has changed since the last frame.
    ///
    /// # Errors
    /// An output cannot be written, or a region was left out since it lies outside any world or would bring the
    /// recording's blocks to more than 32,768 cubes of 16. After the latter the recording can go on.
    pub fn end(self) -> io::Result<()> {
        let Recorder { writers, capture } = self.recorder;
        capture.end().iter().try_for_each(|line| writers.write(line))?;
        capture.refusal.take().map_or(Ok(()), |cause| Err(io::Error::new(io::ErrorKind::InvalidInput, cause)))
    }
}
