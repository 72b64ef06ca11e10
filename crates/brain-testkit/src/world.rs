//! A level as plain data.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::ops::{Index, IndexMut};

use brain_host::{
    Aabb, Block, BlockFlag, BlockPos, Capabilities, Chest, Contest, Damage, Dimension, EntityFlag, EntityId, Event,
    Gear, GlobalPos, Hit, Hurt, HurtOutcome, Intent, ItemId, LevelInfo, Light, Poi, PoiKind, Raid, RaidId, RaidStage,
    Section, Stack, Uuid,
};
use brain_nav::PoiIndex;

use crate::entity::TestEntity;
use crate::palette::blocks;
use crate::palette::items::weapons;
use crate::random::ScriptedRandom;
use crate::terrain::{Floor, blocks_between};

/// A bell is heard by the living that are nearer than this.
const BELL_RANGE: f64 = 32.0;

/// A level that a test writes, and then reads to see what happened. `world[id]` is one of its entities.
///
/// [`host`](Self::host) binds it to a body.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TestWorld {
    /// Time, difficulty, rules and bounds.
    pub info: LevelInfo,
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
    /// What kinds of item are as weapons or armor. At first only the crossbow and the golden spear
    /// are listed. Any other has the default.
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

    /// The same without a floor.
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
            gear: weapons(),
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

    /// The same world, with its game time [set](Self::set_time).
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

/// Entities.
impl TestWorld {
    /// Adds an entity. Ids count up from 1.
    pub fn spawn(&mut self, mut entity: TestEntity) -> EntityId {
        let id = EntityId(self.entities.len() as u64 + 1);
        (entity.body.id, entity.body.number) = (id, id.0 as i32);
        if entity.detail.uuid == Uuid::default() {
            entity.detail.uuid = Uuid::from_bits(id.0.into());
        }
        entity.random = ScriptedRandom::seeded(id.0);
        self.entities.push(entity);
        id
    }

    /// Takes an entity out of the level. `world[id]` still shows how it ended.
    #[track_caller]
    pub fn remove(&mut self, id: EntityId) {
        self[id].is_removed = true;
    }

    /// An entity, if it is in the level.
    pub fn get(&self, id: EntityId) -> Option<&TestEntity> {
        self.entities.get(slot_of(id)).filter(|entity| !entity.is_removed)
    }

    /// The entities in the level, in the order in which they were spawned.
    pub fn iter(&self) -> impl Iterator<Item = (EntityId, &TestEntity)> {
        (1..).map(EntityId).zip(&self.entities).filter(|(_, entity)| !entity.is_removed)
    }

    /// The entities in the level whose type has this [name](TestEntity::name).
    pub fn all(&self, name: &str) -> Vec<EntityId> {
        self.iter().filter(|(_, entity)| entity.name() == name).map(|(id, _)| id).collect()
    }

    /// The stacks that lie in the level, oldest first.
    pub fn dropped(&self) -> Vec<Stack> {
        self.iter().filter_map(|(_, entity)| entity.dropped).collect()
    }

    /// Lands a full hit: wakes the victim, takes its health, and posts the events for all that.
    #[track_caller]
    pub fn hurt(&mut self, victim: EntityId, damage: Damage) {
        if self[victim].bed.is_some() {
            self.get_up(victim);
            self.post(victim, Event::Woke);
        }
        let entity = &mut self[victim];
        let health = entity.detail.health;
        let dies = damage.amount >= health;
        entity.detail.health = (health - damage.amount).max(0.0);
        entity.detail.last_hurt_by = damage.cause;
        entity.facts.flags.set(EntityFlag::Dying, dies);
        self.post(victim, Event::Hurt(Hurt::new(damage, health, HurtOutcome::FullHit)));
        if dies {
            self.post(victim, Event::Died { killer: damage.cause });
        }
    }

    /// Seats a rider on top of a vehicle that is in the level, in place of any other. Nobody moves.
    #[track_caller]
    pub fn mount(&mut self, rider: EntityId, vehicle: EntityId) {
        let Some(top) = self.get(vehicle).map(|vehicle| vehicle.facts.bounds().max.y) else { return };
        self.dismount(rider);
        self[vehicle].detail.first_passenger.get_or_insert(rider);
        let rider = &mut self[rider];
        (rider.detail.vehicle, rider.detail.seat_height) = (Some(vehicle), top);
        rider.facts.flags.set(EntityFlag::Riding, true);
    }

    /// Takes a rider off its vehicle, if it has one.
    #[track_caller]
    pub fn dismount(&mut self, rider: EntityId) {
        self[rider].facts.flags.set(EntityFlag::Riding, false);
        if let Some(vehicle) = self[rider].detail.vehicle.take() {
            self[vehicle].detail.first_passenger = self.riders_of(vehicle).first().copied();
        }
    }

    pub(crate) fn riders_of(&self, vehicle: EntityId) -> Vec<EntityId> {
        self.iter().filter(|(_, entity)| entity.detail.vehicle == Some(vehicle)).map(|(id, _)| id).collect()
    }

    /// Records an event, and queues it for [`next_event`](Self::next_event).
    pub fn post(&mut self, receiver: EntityId, event: Event) {
        self.posted.push((receiver, event));
        self.mail.push_back((receiver, event));
    }

    /// Takes the oldest event that has not been delivered.
    pub fn next_event(&mut self) -> Option<(EntityId, Event)> {
        self.mail.pop_front()
    }

    /// Rings a bell, which the living less than 32 blocks away hear.
    pub fn ring_bell(&mut self, bell: BlockPos) {
        self.bells_rung.push(bell);
        let hears = |entity: &TestEntity| {
            let facts = entity.facts;
            facts.has(EntityFlag::Living) && facts.is_alive() && bell.center().closer_than(facts.position, BELL_RANGE)
        };
        let hearers: Vec<_> = self.iter().filter(|(_, entity)| hears(entity)).map(|(id, _)| id).collect();
        hearers.into_iter().for_each(|hearer| self.post(hearer, Event::BellHeard));
    }

    /// A sleeper stands up east of its bed.
    pub(crate) fn get_up(&mut self, sleeper: EntityId) {
        if let Some(bed) = self[sleeper].bed {
            self.set_flag(bed, BlockFlag::Occupied, false);
            self[sleeper].facts.position = bed.offset(1, 0, 0).bottom_center();
        }
        self[sleeper].set_bed(None);
    }
}

/// Blocks and what stands in them.
impl TestWorld {
    /// The block at a position, loaded or not.
    pub fn block_at(&self, pos: BlockPos) -> Block {
        let ground = || self.floor.filter(|floor| (self.info.min_y..=floor.top).contains(&pos.y));
        self.blocks.get(&pos).copied().or_else(|| Some(ground()?.block)).unwrap_or_else(Block::air)
    }

    /// Sets a block. Points of interest stay as they are.
    pub fn set_block(&mut self, pos: BlockPos, block: Block) {
        self.blocks.insert(pos, block);
    }

    /// Sets every block from one corner to the other, both included.
    pub fn fill(&mut self, from: BlockPos, to: BlockPos, block: Block) {
        self.blocks.extend(blocks_between(from, to).map(|pos| (pos, block)));
    }

    /// Adds a point of interest with all its tickets free, and a block that suits it.
    pub fn add_poi(&mut self, pos: BlockPos, kind: PoiKind) -> GlobalPos {
        let block = match kind {
            PoiKind::Home => blocks::bed(),
            PoiKind::Meeting => blocks::bell(),
            PoiKind::Farmer => blocks::composter(0),
            _ => blocks::stone(),
        };
        self.set_block(pos, block);
        self.local_pois().restore(Poi::new(pos, kind));
        self.here(pos)
    }

    /// Like [`add_poi`](Self::add_poi), with one ticket taken.
    pub fn add_claimed_poi(&mut self, pos: BlockPos, kind: PoiKind) -> GlobalPos {
        let site = self.add_poi(pos, kind);
        self.local_pois().take(pos);
        site
    }

    /// Removes a point of interest and its block.
    pub fn remove_poi(&mut self, pos: BlockPos) {
        self.set_block(pos, Block::air());
        self.local_pois().set(pos, None);
    }

    /// The point of interest at a position of this world's dimension.
    pub fn poi(&self, pos: BlockPos) -> Option<Poi> {
        self.pois.get(&self.info.dimension)?.at(pos)
    }

    /// Adds a single chest with these stacks in its first slots, and its block.
    pub fn add_chest(&mut self, pos: BlockPos, stacks: impl IntoIterator<Item = Stack>) {
        let serial = self.chests.values().map(|chest| chest.facts.serial + 1).max().unwrap_or(0);
        let facts = Chest::new(serial, Aabb::of_block(pos));
        let mut stacks: Vec<_> = stacks.into_iter().map(Some).collect();
        stacks.resize(facts.slots.into(), None);
        self.chests.insert(pos, TestChest { facts, stacks, openers: BTreeSet::new() });
        self.set_block(pos, blocks::chest());
    }

    /// Starts a raid at a center, or moves the one that is there on to a stage.
    pub fn set_raid(&mut self, center: BlockPos, stage: RaidStage) {
        match self.raids.iter_mut().find(|(at, _)| *at == center) {
            Some((_, raid)) => raid.stage = stage,
            None => self.raids.push((center, Raid::new(RaidId(self.raids.len() as u32), stage))),
        }
    }

    pub(crate) fn local_pois(&mut self) -> &mut PoiIndex {
        self.pois.entry(self.info.dimension).or_default()
    }

    pub(crate) fn is_loaded(&self, pos: BlockPos) -> bool {
        !self.unloaded.contains(&Section::of(pos))
    }

    pub(crate) fn set_flag(&mut self, pos: BlockPos, flag: BlockFlag, is_set: bool) {
        if let Some(block) = self.blocks.get_mut(&pos) {
            block.flags.set(flag, is_set);
        }
    }
}

impl Default for TestWorld {
    fn default() -> Self {
        Self::new()
    }
}

impl Index<EntityId> for TestWorld {
    type Output = TestEntity;

    #[track_caller]
    fn index(&self, id: EntityId) -> &TestEntity {
        self.entities.get(slot_of(id)).expect("this entity was never spawned")
    }
}

impl IndexMut<EntityId> for TestWorld {
    #[track_caller]
    fn index_mut(&mut self, id: EntityId) -> &mut TestEntity {
        self.entities.get_mut(slot_of(id)).expect("this entity was never spawned")
    }
}

fn slot_of(id: EntityId) -> usize {
    usize::try_from(id.0.wrapping_sub(1)).unwrap_or(usize::MAX)
}
