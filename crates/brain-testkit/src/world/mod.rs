//! A level as plain data.

mod entities;
mod places;

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::sync::Arc;

use brain_data::Catalog;
use brain_host::{
    Block, BlockPos, Capabilities, Chest, Contest, Dimension, EntityId, Event, Gear, GlobalPos, Hit, Intent, ItemId,
    LevelInfo, Light, Raid, Section, Stack,
};
use brain_nav::PoiIndex;

use crate::entity::TestEntity;
use crate::palette::blocks;
use crate::palette::items;
use crate::random::ScriptedRandom;
use crate::terrain::Floor;

/// A level that a test writes, and then reads to see what happened. `world[id]` is one of its entities.
///
/// [`host`](Self::host) binds it to a body.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TestWorld {
    /// Time, difficulty, rules and bounds.
    pub info: LevelInfo,
    /// The entity types that the [conformance suite](crate::conformance) can spawn here. The game's, at first.
    pub catalog: Arc<Catalog>,
    /// The ground, under which `blocks` has the last word. Without it the world is air.
    pub floor: Option<Floor>,
    /// The blocks that have been set.
    pub blocks: BTreeMap<BlockPos, Block>,
    /// Sections whose blocks, light and points of interest cannot be read.
    pub unloaded: BTreeSet<Section>,
    /// Replaces the rule that there is daylight, except under an opaque cube, where it is dark.
    pub light: BTreeMap<BlockPos, Light>,
    /// The points of interest of each dimension.
    pub pois: BTreeMap<Dimension, PoiIndex>,
    /// The chests.
    pub chests: BTreeMap<BlockPos, TestChest>,
    /// The raids, each with its center.
    pub raids: Vec<(BlockPos, Raid)>,
    /// What kinds of item are as weapons or armor. At first they are as in the game. One that is not
    /// listed has the default.
    pub gear: BTreeMap<ItemId, Gear>,
    /// The level's stream.
    pub random: ScriptedRandom,
    /// The capabilities that its hosts do not offer.
    pub withheld: Capabilities,
    /// What its hosts say no to.
    pub refuses: Refusals,
    /// How every strike at an entity in the level goes. By default it lands.
    pub hit: Hit,
    /// Whether a strike that lands [hurts](Self::hurt) its victim. By default it does no damage.
    pub strikes_hurt: bool,
    /// Every event posted, with its receiver.
    pub posted: Vec<(EntityId, Event)>,
    /// Every bell rung.
    pub bells_rung: Vec<BlockPos>,
    entities: Vec<TestEntity>,
    mail: VecDeque<(EntityId, Event)>,
}

/// What the hosts of a [`TestWorld`] say no to, as a server's plugins or other threads might. By default, nothing.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Refusals {
    /// Contests that someone else has always claimed.
    pub contests: Vec<Contest>,
    /// Intents that are vetoed.
    pub intents: Vec<Intent>,
    /// Changes of profession.
    pub professions: bool,
    /// Lying down.
    pub sleep: bool,
    /// Births.
    pub children: bool,
    /// Summoned golems.
    pub golems: bool,
}

/// A chest and what is in it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TestChest {
    /// Its facts.
    pub facts: Chest,
    /// Its slots.
    pub stacks: Vec<Option<Stack>>,
    /// The bodies that have it open.
    pub openers: BTreeSet<EntityId>,
}

impl TestWorld {
    /// An overworld at time 0 with nobody in it: stone up to y = 63, and air above.
    pub fn new() -> Self {
        Self { floor: Some(Floor { block: blocks::stone(), top: 63 }), ..Self::void() }
    }

    /// A world with no blocks at all, not even a floor.
    pub fn void() -> Self {
        let mut hit = Hit::default();
        hit.landed = true;
        Self {
            info: LevelInfo::new(0),
            floor: None,
            blocks: BTreeMap::new(),
            unloaded: BTreeSet::new(),
            light: BTreeMap::new(),
            pois: BTreeMap::new(),
            chests: BTreeMap::new(),
            raids: Vec::new(),
            catalog: Catalog::vanilla(),
            gear: items::gear(),
            random: ScriptedRandom::seeded(0),
            withheld: Capabilities::EMPTY,
            refuses: Refusals::default(),
            hit,
            strikes_hurt: false,
            posted: Vec::new(),
            bells_rung: Vec::new(),
            entities: Vec::new(),
            mail: VecDeque::new(),
        }
    }

    /// This world, with its game time [set](Self::set_time).
    #[must_use]
    pub fn at_time(mut self, time: i64) -> Self {
        self.set_time(time);
        self
    }

    /// Sets the game time, and moves the clock by as much.
    pub fn set_time(&mut self, time: i64) {
        self.info.clock = self.info.clock.wrapping_add(time.wrapping_sub(self.info.time));
        self.info.time = time;
    }

    /// A block of this world's dimension.
    pub fn here(&self, pos: BlockPos) -> GlobalPos {
        GlobalPos::new(self.info.dimension, pos)
    }

    /// Empties the records of draws, effects, strikes, path requests, events and bells.
    pub fn clear_records(&mut self) {
        self.random.draws.clear();
        self.posted.clear();
        self.bells_rung.clear();
        for entity in &mut self.entities {
            entity.random.draws.clear();
            entity.effects.clear();
            entity.strikes.clear();
            entity.navigation.requests.clear();
            entity.navigation.follows.clear();
            entity.navigation.stops = 0;
        }
    }
}

impl Default for TestWorld {
    fn default() -> Self {
        Self::new()
    }
}
