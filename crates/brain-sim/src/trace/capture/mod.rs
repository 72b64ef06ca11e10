//! Being shown a level after each tick, and telling what has changed. It only reads, through the seam.

mod attacks;
mod blocks;
mod bodies;
mod cast;
mod containers;
mod events;
mod item_names;
mod memories;
mod minds;
mod reasons;
mod sight;

use std::sync::Arc;

use brain_core::Embeds;
use brain_data::{BlockState, Catalog};
use brain_host::{BlockPos, EntityId, Host, ItemId, Level, LevelInfo, Minecraft};
use brain_mobs::Mind;
use brain_world::Region;

use self::blocks::Blocks;
pub(super) use self::blocks::{cube_of, section_of};
use self::bodies::Bodies;
use self::cast::Cast;
use self::containers::Containers;
use self::events::Events;
use self::item_names::ItemNames;
use self::minds::Minds;
use super::format::Line;

/// A copy of all that the trace has said so far, and what the present frame has shown.
pub(super) struct Capture {
    catalog: Arc<Catalog>,
    /// The game time of tick 0, and the latest tick.
    time: Option<(i64, u32)>,
    /// Those of this frame that are ready.
    lines: Vec<Line>,
    blocks: Blocks,
    minds: Minds,
    names: ItemNames,
    pub(super) cast: Cast,
    pub(super) bodies: Bodies,
    containers: Containers,
    pub(super) events: Events,
    /// Why something of this frame was left out.
    pub(super) refusal: Option<String>,
}

impl Capture {
    pub(super) fn new(catalog: Arc<Catalog>) -> Self {
        let (time, lines, blocks, minds, names, cast, bodies, containers, events, refusal) = Default::default();
        Self { catalog, time, lines, blocks, minds, names, cast, bodies, containers, events, refusal }
    }

    pub(super) fn has_begun(&self) -> bool {
        self.time.is_some()
    }

    pub(super) fn begin(&mut self, info: &LevelInfo) {
        // A frame that was dropped without its end is ended now, so that every line finds what it refers to.
        if !self.lines.is_empty() {
            self.lines = self.end();
        }
        let (start, tick) = self.time.map_or((info.time, 0), |(start, last)| {
            let passed = u32::try_from(info.time.saturating_sub(start)).unwrap_or(0);
            (start, passed.max(last.saturating_add(1)))
        });
        if tick == 0 && start != 0 {
            self.lines.push(Line::Start { time: start });
        }
        self.time = Some((start, tick));
        self.lines.push(Line::Tick { tick, clock: info.clock });
    }

    pub(super) fn blocks(&mut self, region: Region, state_at: impl FnMut(BlockPos) -> BlockState) {
        if let Err(cause) = self.blocks.changes(&self.catalog, region, state_at, &mut self.lines) {
            self.refusal = Some(cause);
        }
    }

    pub(super) fn entity(&mut self, level: &dyn Level, id: EntityId) {
        self.bodies.show(level, &mut self.cast, &mut self.names, id);
    }

    pub(super) fn container(
        &mut self,
        level: &dyn Level,
        pos: BlockPos,
        stacks: impl IntoIterator<Item = (ItemId, u32)>,
    ) {
        self.containers.show(pos, self.names.learn(level, stacks));
    }

    pub(super) fn cargo(&mut self, level: &dyn Level, id: EntityId, stacks: impl IntoIterator<Item = (ItemId, u32)>) {
        self.bodies.edit(id, |look| look.inventory.extend(self.names.learn(level, stacks)));
    }

    pub(super) fn mind<G: Embeds<Minecraft>>(&mut self, host: &mut dyn Host, mind: &Mind<G>) {
        let id = host.body().id;
        self.entity(host, id);
        if let Some(career) = host.village().and_then(|village| village.career(id)) {
            self.bodies.edit(id, |look| look.profession = Some(career.profession));
        }
        if self.bodies.shown(id).is_some_and(|look| look.facts.is_alive()) {
            if mind.kind().has_brain() {
                self.cast.count_brain(id);
            }
            self.minds.changes(host, &self.cast, id, mind, &mut self.lines);
        }
    }

    /// The lines that bring the trace up to this frame.
    pub(super) fn end(&mut self) -> Vec<Line> {
        let mut lines = std::mem::take(&mut self.lines);
        self.containers.changes(&self.names, &mut lines);
        let mut turnover = self.bodies.changes(&mut self.cast, &self.names, &mut lines);
        turnover.attacks = std::mem::take(&mut self.minds.attacks);
        // What is there at the start has not happened in the recording.
        let has_past = self.time.is_some_and(|(_, tick)| tick > 0);
        let events = std::mem::take(&mut self.events);
        if has_past {
            lines.extend(events.tell(&turnover, &self.bodies, &self.cast, &self.names, &self.catalog));
        }
        lines.extend(self.minds.news.drain(..).map(Line::Mind));
        for &id in &turnover.gone {
            self.minds.forget(id);
            lines.push(Line::Gone { id: self.cast.number(id) });
        }
        self.bodies.move_on();
        lines
    }
}

/// Keeps a value, and gives it if it is news.
fn update<T: Clone + PartialEq>(known: &mut T, value: T) -> Option<T> {
    (*known != value).then(|| {
        known.clone_from(&value);
        value
    })
}
