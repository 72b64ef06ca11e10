//! A creaking's heart, which spawns its creaking by night and keeps it from harm.

mod bleeding;

use brain_body::damage::DamageSource;
use brain_body::saving::Keys;
use brain_body::species::Creaking;
use brain_body::summoning::{self, Search};
use brain_body::{Cue, Store, experience, minds, sounds, vibrations};
use brain_core::{Compound, Random, Tag};
use brain_data::property::{AXIS, Axis, HEART_STATE, HeartState, NATURAL};
use brain_data::{BlockState, block_tags, damage_types, entity_types};
use brain_host::{
    BlockPos, BodyFlag, Difficulty, Direction, EntityEvent, EntityFlag, EntityId, GameEvent, SoundCategory, Uuid,
};

pub(crate) use self::bleeding::bleed;
use super::{BlockBehavior, BlockData};
use crate::blocks::{BlockEntity, ShapeUpdate};
use crate::world::World;

const DAY: i64 = 24_000;
/// The part of the day in which `gameplay/creaking_active` holds.
const NIGHT: std::ops::Range<i64> = 12_600..23_401;
const PLAYER_RANGE: f64 = 32.0;
/// A creaking that is further from its heart crumbles.
const LONGEST_BOND: f64 = 34.0;
/// For so many ticks a heart looks for a creaking that it knows only by its UUID.
const PATIENCE: u32 = 30;

pub(super) struct CreakingHeart;

/// What a heart keeps.
#[derive(Clone, Debug, Default)]
pub(crate) struct Heart {
    creaking: Option<Uuid>,
    /// For how long it has not found its creaking.
    missed_ticks: u32,
    /// It makes a check in the tick that finds this below 0.
    countdown: i32,
    /// What comparators were last told.
    signal: u8,
    bleeding: bleeding::Bleeding,
}

impl Heart {
    pub(super) fn save(&self, saved: &mut Compound) {
        saved.extend(self.creaking.map(|uuid| ("creaking".into(), Tag::IntArray(uuid.to_ints().into()))));
    }

    pub(super) fn load(&mut self, keys: Keys<'_>) {
        if let Some(uuid) = keys.uuid("creaking") {
            (self.creaking, self.missed_ticks) = (Some(uuid), 0);
        }
    }
}

impl World {
    /// The creaking of the heart at a position, if it is in the level.
    pub fn creaking_of(&self, pos: BlockPos) -> Option<EntityId> {
        let BlockData::Heart(heart) = &self.block_entity(pos)?.data else { return None };
        find(self, heart)
    }
}

impl BlockBehavior for CreakingHeart {
    fn new_data(&self) -> BlockData {
        BlockData::Heart(Heart::default())
    }

    fn update_shape(&self, world: &mut World, state: BlockState, update: ShapeUpdate) -> BlockState {
        world.schedule_tick(update.pos, state.block(), 1);
        state
    }

    fn tick(&self, world: &mut World, pos: BlockPos, state: BlockState) {
        if is_uprooted(state) && has_its_logs(world, pos, state) {
            world.set_block(pos, state.with(HEART_STATE, state_for_the_hour(world)));
        }
    }

    fn tick_block_entity(&self, world: &mut World, pos: BlockPos, state: BlockState) {
        if is_uprooted(state) {
            return;
        }
        let creaking = world.creaking_of(pos);
        let signal = signal_of(world, pos);
        if heart_at(world, pos).is_some_and(|heart| std::mem::replace(&mut heart.signal, signal) != signal) {
            world.alert_comparators(pos);
        }
        bleeding::tick(world, pos, creaking);
        let Some(heart) = heart_at(world, pos) else { return };
        heart.missed_ticks = if creaking.is_some() { 0 } else { heart.missed_ticks.saturating_add(1) };
        heart.creaking.take_if(|_| heart.missed_ticks >= PATIENCE);
        heart.countdown -= 1;
        if heart.countdown < -1 {
            check(world, pos, state);
        }
    }

    fn comparator_reading(&self, world: &World, pos: BlockPos, state: BlockState) -> u8 {
        if is_uprooted(state) { 0 } else { signal_of(world, pos) }
    }

    fn before_player_breaks(&self, world: &mut World, pos: BlockPos, state: BlockState, player: EntityId) {
        const EXPERIENCE: std::ops::RangeInclusive<i32> = 20..=24;
        if let Some(creaking) = world.creaking_of(pos) {
            Creaking::tear_down(world, creaking, DamageSource::new(damage_types::PLAYER_ATTACK).by(player));
            forget(world, pos);
        }
        if state.is(NATURAL) && !world.facts(player).has(EntityFlag::Creative) {
            let amount = world.level.random.between(EXPERIENCE);
            if world.level.rules.block_drops {
                experience::award(world, pos.center(), amount);
            }
        }
    }

    fn on_block_entity_removed(&self, world: &mut World, _: BlockPos, entity: BlockEntity) {
        if let BlockData::Heart(heart) = entity.data
            && let Some(creaking) = find(world, &heart)
        {
            Creaking::crumble(world, creaking);
        }
    }
}

fn check(world: &mut World, pos: BlockPos, state: BlockState) {
    let countdown = world.level.random.between(20..=24);
    let Some(heart) = heart_at(world, pos) else { return };
    heart.countdown = countdown;
    let has_creaking = heart.creaking.is_some();
    let is_rooted = has_creaking || has_its_logs(world, pos, state);
    let new = if is_rooted { state_for_the_hour(world) } else { HeartState::Uprooted };
    world.set_block(pos, state.with(HEART_STATE, new));
    if let Some(creaking) = world.creaking_of(pos) {
        if must_crumble(world, pos, creaking) {
            Creaking::crumble(world, creaking);
            forget(world, pos);
        }
    } else if !has_creaking && new == HeartState::Awake && may_spawn(world, pos) {
        spawn(world, pos);
    }
}

fn must_crumble(world: &mut World, pos: BlockPos, creaking: EntityId) -> bool {
    let is_out_by_day =
        state_for_the_hour(world) != HeartState::Awake && !world.body(creaking).has(BodyFlag::Persistent);
    is_out_by_day
        || distance(world, pos, creaking) > LONGEST_BOND
        || minds::call(world, creaking, |mind, host| mind.player_stuck(host)) == Some(true)
}

fn may_spawn(world: &World, pos: BlockPos) -> bool {
    let (rules, mut players) = (world.level.rules, world.level.players().iter().map(|&player| world.facts(player)));
    rules.spawn_mobs
        && rules.spawn_monsters
        && world.level.info.difficulty != Difficulty::Peaceful
        && players.any(|it| !it.has(EntityFlag::Spectator) && it.position.closer_than(pos.corner(), PLAYER_RANGE))
}

fn spawn(world: &mut World, pos: BlockPos) {
    let Some(id) = summoning::summon_near(world, entity_types::CREAKING, pos, Search::CREAKING) else { return };
    vibrations::emit_from(world, id, GameEvent::EntityPlace);
    world.level.cue(Cue::Entity(id, EntityEvent::Poof));
    Creaking::bind(world.body_mut(id), pos);
    let uuid = world.body(id).uuid();
    if let Some(heart) = heart_at(world, pos) {
        (heart.creaking, heart.missed_ticks) = (Some(uuid), 0);
    }
    sounds::voice(world, id, "entity.creaking.spawn");
    sounds::play_at(world, pos.center(), "block.creaking_heart.spawn", SoundCategory::Blocks, 1.0, 1.0);
}

/// The nearer its creaking, the stronger.
fn signal_of(world: &World, pos: BlockPos) -> u8 {
    const RANGE: f64 = 32.0;
    let share = |id| distance(world, pos, id).min(RANGE) / RANGE;
    world.creaking_of(pos).map_or(0, |id| 15 - (15.0 * share(id)) as u8)
}

fn has_its_logs(world: &World, pos: BlockPos, state: BlockState) -> bool {
    let along = match state.get(AXIS) {
        Some(Axis::X) => Direction::East,
        Some(Axis::Z) => Direction::South,
        _ => Direction::Up,
    };
    let logs = [-1, 1].map(|steps| world.block(along.step(pos, steps)));
    logs.into_iter().all(|log| world.catalog().is(log, block_tags::PALE_OAK_LOGS) && log.get(AXIS) == state.get(AXIS))
}

fn state_for_the_hour(world: &World) -> HeartState {
    if NIGHT.contains(&world.level.info.clock.rem_euclid(DAY)) { HeartState::Awake } else { HeartState::Dormant }
}

fn is_uprooted(state: BlockState) -> bool {
    state.get(HEART_STATE) == Some(HeartState::Uprooted)
}

fn distance(world: &World, pos: BlockPos, creaking: EntityId) -> f64 {
    (world.facts(creaking).position - pos.bottom_center()).length()
}

fn find(world: &World, heart: &Heart) -> Option<EntityId> {
    world.level.by_uuid(heart.creaking?).filter(|&id| world.body(id).own.get::<Creaking>().is_some())
}

fn forget(world: &mut World, pos: BlockPos) {
    if let Some(heart) = heart_at(world, pos) {
        heart.creaking = None;
    }
}

fn heart_at(world: &mut World, pos: BlockPos) -> Option<&mut Heart> {
    if let BlockData::Heart(heart) = &mut world.block_entity_mut(pos)?.data { Some(heart) } else { None }
}
