//! The parts of a level, and its clocks and rules.

use std::sync::Arc;

use brain_body::{Change, LevelState, Rules, Seeds};
use brain_data::Catalog;
use brain_host::{Dimension, LevelInfo};
use brain_mobs::MobRegistry;
use brain_nav::PoiIndex;

use crate::biomes::Biomes;
use crate::blocks::{
    BlockEntities, BlockEvents, BlockStates, FluidTicks, Frontier, RandomTicks, ScheduledTicks, UpdateQueue, Walkers,
};
use crate::entities::Entities;
use crate::families::redstone_torch::TorchToggles;
use crate::mobs::Minds;
use crate::trades::TradeSets;

/// One level: its blocks, its entities and their minds. It is an unbounded void at first, and all of it is loaded.
///
/// A method that is given the id of an entity which is gone does nothing.
#[derive(Debug)]
pub struct World {
    pub(crate) level: LevelState,
    pub(crate) states: BlockStates,
    pub(crate) entities: Entities,
    pub(crate) minds: Minds,
    pub(crate) pois: PoiIndex,
    pub(crate) block_entities: BlockEntities,
    pub(crate) block_events: BlockEvents,
    pub(crate) scheduled: ScheduledTicks,
    pub(crate) fluid_ticks: FluidTicks,
    pub(crate) random_ticks: RandomTicks,
    pub(crate) updates: UpdateQueue,
    pub(crate) walkers: Walkers,
    pub(crate) frontier: Frontier,
    pub(crate) biomes: Biomes,
    pub(crate) trade_sets: TradeSets,
    pub(crate) torch_toggles: TorchToggles,
    /// How many of the changes were there when the last step ended.
    pub(crate) stale_changes: usize,
    /// A tick is under way, as opposed to a command between two.
    pub(crate) is_stepping: bool,
}

impl World {
    /// A void at game time 0, with the game's facts and mobs. The same seed and the same calls give the same run.
    pub fn new(seeds: impl Into<Seeds>) -> Self {
        Self::with(Catalog::vanilla(), Arc::new(MobRegistry::vanilla()), seeds)
    }

    /// A void at game time 0, with these facts and mobs.
    pub fn with(catalog: Arc<Catalog>, mobs: Arc<MobRegistry>, seeds: impl Into<Seeds>) -> Self {
        let seeds = seeds.into();
        Self {
            level: LevelState::new(seeds),
            states: BlockStates::new(catalog),
            entities: Entities::default(),
            minds: Minds::new(mobs),
            pois: PoiIndex::new(),
            block_entities: BlockEntities::default(),
            block_events: BlockEvents::default(),
            scheduled: ScheduledTicks::default(),
            fluid_ticks: FluidTicks::default(),
            random_ticks: RandomTicks::new(seeds),
            updates: UpdateQueue::default(),
            is_stepping: false,
            walkers: Walkers::default(),
            frontier: Frontier::default(),
            biomes: Biomes::PLAINS,
            trade_sets: TradeSets::default(),
            torch_toggles: TorchToggles::default(),
            stale_changes: 0,
        }
    }

    /// Takes what has changed, oldest first. What one [`step`](Self::step) leaves is dropped when the next begins.
    pub fn drain_changes(&mut self) -> impl Iterator<Item = Change> {
        self.stale_changes = 0;
        self.level.changes.drain(..)
    }

    /// Has the changes include the [sounds](Change::Sound) and [cues](Change::Cue) that clients are sent.
    pub fn report_to_clients(&mut self) {
        self.level.reports_effects = true;
    }

    /// The clocks, the difficulty, and the game rules that minds read.
    pub fn info(&self) -> &LevelInfo {
        &self.level.info
    }

    /// The clocks, the difficulty, and the game rules that minds read, to change them.
    pub fn info_mut(&mut self) -> &mut LevelInfo {
        &mut self.level.info
    }

    /// The game rules that only bodies and blocks heed, to change them.
    pub fn rules_mut(&mut self) -> &mut Rules {
        &mut self.level.rules
    }

    /// Makes it the overworld, as it is at first, or the Nether: piglins and hoglins do not turn there, lava runs faster,
    /// buckets pour no water and the sky gives no light. The build height stays the overworld's.
    pub fn set_dimension(&mut self, dimension: Dimension) {
        const NETHER_GLOW: f32 = 0.1;
        let is_nether = dimension == Dimension::NETHER;
        (self.level.info.dimension, self.states.is_skyless) = (dimension, is_nether);
        self.level.info.ambient_light = if is_nether { NETHER_GLOW } else { 0.0 };
    }

    /// Sets the time of day, in ticks. It keeps counting past 24000.
    pub fn set_clock(&mut self, clock: i64) {
        self.level.set_clock(clock);
    }

    /// The beds, bells and workstations, with their tickets.
    pub fn points_of_interest(&self) -> &PoiIndex {
        &self.pois
    }

    /// The points of interest, to take or restore their tickets. Their kinds follow the blocks.
    pub fn points_of_interest_mut(&mut self) -> &mut PoiIndex {
        &mut self.pois
    }
}
