//! What all bodies of a level share.

use std::collections::VecDeque;

use brain_core::LoadProblem;
use brain_data::{ItemStack, RandomSequences};
use brain_host::{EntityId, Event, GameEvent, GameRule, KeySet, LevelInfo, Uuid};
use brain_nav::Pathfinder;
use rustc_hash::FxHashMap;

use crate::chance::{Draw, DrawLog, RandomStream, Seeds, StreamName};
use crate::change::{Change, Fate, Milestone};
use crate::clock::ClockPace;
use crate::departed::Departed;
use crate::job_sites::JobSites;
use crate::physics::Colliders;
use crate::spawning::Pack;

/// The clocks, rules, chance and scratch space of one level. A [`Store`](crate::Store) holds one.
#[derive(Debug)]
pub struct LevelState {
    /// The time, and the rules that minds read.
    pub info: LevelInfo,
    /// The rules that only bodies and blocks heed.
    pub rules: Rules,
    /// How the clock runs.
    pub pace: ClockPace,
    /// The level's random stream.
    pub random: RandomStream,
    /// The stream that all mobs share for shuffling lists.
    pub shuffle_random: RandomStream,
    /// What all its streams are seeded from.
    pub seeds: Seeds,
    /// The saved memories that minds could not take. Whoever loads entities clears it.
    pub load_problems: Vec<LoadProblem>,
    /// The streams that loot tables draw from.
    pub sequences: RandomSequences,
    /// What has changed, oldest first. Whoever owns the level drains it.
    pub changes: Vec<Change>,
    /// Whether each effect that a mind applies is among the changes, as clients need it to be.
    pub reports_effects: bool,
    pub(crate) entities_made: u64,
    pub(crate) draw_log: Option<DrawLog>,
    /// How many minds are running, one inside the call of another.
    pub(crate) calls_on_minds: u32,
    pub(crate) players: Vec<EntityId>,
    pub(crate) by_uuid: FxHashMap<Uuid, EntityId>,
    pub(crate) departed: Departed,
    pub(crate) job_sites: JobSites,
    /// How many entities are boats and the like.
    pub(crate) solid_entities: usize,
    /// How many are boats and minecarts.
    pub(crate) vehicles: usize,
    /// Events that wait for their minds to stop running.
    pub(crate) mail: VecDeque<(EntityId, Event)>,
    /// The bodies that vibrations can reach, and every game event that one ever listened for.
    pub(crate) listeners: Vec<EntityId>,
    pub(crate) listened_for: KeySet<GameEvent>,
    /// [`Slot::Carry`](brain_host::Slot::Carry)
    pub(crate) carry: Option<ItemStack>,
    /// The group that is being spawned.
    pub(crate) pack: Option<Pack>,
    pub(crate) pathfinder: Pathfinder,
    /// The greatest range within which a block has ever mattered to a path.
    path_range: Option<f64>,
    pub(crate) colliders: Colliders,
    pub(crate) nearby: Vec<EntityId>,
}

/// The game rules that only bodies and blocks heed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rules {
    /// The time of day runs.
    pub advance_time: bool,
    /// Broken blocks drop items.
    pub block_drops: bool,
    /// Leads, broken vehicles, and falling blocks that cannot land drop as items.
    pub entity_drops: bool,
    /// How near a player must be for lava to start fires. `None` if none is needed.
    pub fire_spread_radius_around_player: Option<u32>,
    /// Lava between two sources becomes a source.
    pub lava_source_conversion: bool,
    /// Dying mobs drop items.
    pub mob_drops: bool,
    /// Mobs may spawn of themselves. Here only a zombie's reinforcements and a heart's creaking do.
    pub spawn_mobs: bool,
    /// Monsters are among those that may.
    pub spawn_monsters: bool,
    /// How many mobs may overlap unharmed, or 0 for any number.
    pub max_entity_cramming: u32,
    /// How many empty sections blocks may move into by themselves, as water or a flying machine does. The game has no such rule:
    /// its chunks end.
    pub max_opened_sections: u32,
    /// Random ticks for each section and tick.
    pub random_tick_speed: u32,
    /// Water between two sources becomes a source.
    pub water_source_conversion: bool,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            advance_time: true,
            block_drops: true,
            entity_drops: true,
            fire_spread_radius_around_player: Some(128),
            lava_source_conversion: false,
            mob_drops: true,
            spawn_mobs: true,
            spawn_monsters: true,
            max_entity_cramming: 24,
            max_opened_sections: 4096,
            random_tick_speed: 3,
            water_source_conversion: true,
        }
    }
}

impl LevelState {
    /// The overworld of a new game, at game time 0.
    pub fn new(seeds: impl Into<Seeds>) -> Self {
        let seeds = seeds.into();
        Self {
            info: LevelInfo::new(0),
            rules: Rules::default(),
            pace: ClockPace::default(),
            sequences: RandomSequences::new(seeds.world()),
            random: RandomStream::seeded(seeds.level(), StreamName::Level, None),
            shuffle_random: RandomStream::seeded(seeds.shuffles(), StreamName::Shuffle, None),
            seeds,
            load_problems: Vec::new(),
            draw_log: None,
            calls_on_minds: 0,
            changes: Vec::new(),
            reports_effects: false,
            entities_made: 0,
            players: Vec::new(),
            by_uuid: FxHashMap::default(),
            departed: Departed::new(),
            job_sites: JobSites::default(),
            solid_entities: 0,
            vehicles: 0,
            mail: VecDeque::new(),
            listeners: Vec::new(),
            listened_for: KeySet::EMPTY,
            carry: None,
            pack: None,
            pathfinder: Pathfinder::new(),
            path_range: None,
            colliders: Colliders::default(),
            nearby: Vec::new(),
        }
    }

    /// From now on logs every draw of the level's streams, and of the bodies that are made. Gates' draws are among them
    /// if their minds are observed. [Take](Self::take_draws) them in every tick.
    pub fn log_draws(&mut self) {
        let log = self.draw_log.get_or_insert_default();
        self.random.log_to(StreamName::Level, log);
        self.shuffle_random.log_to(StreamName::Shuffle, log);
    }

    /// The draws that were logged since the last call, in order.
    pub fn take_draws(&mut self) -> Vec<Draw> {
        self.draw_log.as_ref().map(|log| std::mem::take(&mut *log.draws())).unwrap_or_default()
    }

    /// Moves the game time and the clock on. Call it first in each tick.
    pub fn advance_time(&mut self) {
        self.info.time += 1;
        if self.rules.advance_time {
            self.info.clock += self.pace.advance();
        }
    }

    /// Sets the clock, in ticks. It keeps counting past 24000.
    pub fn set_clock(&mut self, clock: i64) {
        (self.info.clock, self.pace.fraction) = (clock, 0.0);
    }

    /// Moves the clock forward until it is this tick of a day, unless it is that already.
    pub fn skip_clock_to(&mut self, tick_of_day: i64) {
        const DAY: i64 = 24_000;
        let clock = self.info.clock;
        self.set_clock(clock.saturating_add((tick_of_day % DAY - clock % DAY).rem_euclid(DAY)));
    }

    /// The players, in the order in which they joined.
    pub fn players(&self) -> &[EntityId] {
        &self.players
    }

    /// Whether it has any boat or minecart.
    pub fn has_vehicles(&self) -> bool {
        self.vehicles > 0
    }

    /// The entity that has a UUID.
    pub fn by_uuid(&self, uuid: Uuid) -> Option<EntityId> {
        self.by_uuid.get(&uuid).copied()
    }

    /// How far from a mob a block can be and still [matter to its path](crate::moving::reconsider_path). `None` until a
    /// mob has had one.
    pub fn path_reach(&self) -> Option<f64> {
        /// A mob moves on after its range is noted, and half of that move adds to the range.
        const ONE_MOVE: f64 = 16.0;
        self.path_range.map(|range| range + ONE_MOVE)
    }

    #[inline]
    pub(crate) fn allow_for_path(&mut self, range: Option<f64>) {
        if range > self.path_range {
            self.path_range = range;
        }
    }

    /// Whether mobs may change blocks.
    pub fn allows_griefing(&self) -> bool {
        self.info.allows(GameRule::MobGriefing)
    }

    /// Reports a milestone.
    pub fn note(&mut self, id: EntityId, milestone: Milestone) {
        self.changes.push(Change::Milestone(id, milestone));
    }

    /// Reports what became of a stack.
    pub fn book(&mut self, stack: &ItemStack, fate: Fate) {
        if stack.count > 0 {
            self.changes.push(Change::Items { item: stack.item, count: stack.count, fate });
        }
    }
}
