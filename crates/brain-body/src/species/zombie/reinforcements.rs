//! On hard, a zombie that is hurt may call another.

use brain_core::Random;
use brain_data::{BlockTrait, Mechanic, Operation, block_tags, blocks, entity_types};
use brain_host::{
    Attribute, BlockFlag, BlockPos, Difficulty, Dimension, EntityFlag, EntityId, Event, Level, MindQueries, Obstacles,
    SpawnReason,
};

use crate::blocks::{BlockGetter, sky_darkening};
use crate::damage::DamageSource;
use crate::host::BodyHost;
use crate::physics::for_each_cell;
use crate::shape::refresh_body;
use crate::store::{Parts, Store};
use crate::{minds, spawning};

const TRIES: u32 = 50;
/// No player may be nearer than this to the newcomer.
const CLEARANCE: f64 = 7.0;
const CALLER_CHARGE: &str = "minecraft:reinforcement_caller_charge";
const CALLEE_CHARGE: &str = "minecraft:reinforcement_callee_charge";

pub(super) fn call(store: &mut impl Store, id: EntityId, source: DamageSource) {
    let is_fair_game = |&target: &EntityId| {
        let shields = [EntityFlag::Creative, EntityFlag::Spectator, EntityFlag::Invulnerable];
        store.is_alive(target) && !store.facts(target).flags.intersects(shields)
    };
    let target = store.body(id).summary().and_then(MindQueries::target).filter(is_fair_game);
    let attacker = source.cause.filter(|&cause| store.get(cause).is_some_and(|it| it.facts.has(EntityFlag::Living)));
    let Some(foe) = target.or(attacker) else { return };
    let Parts { body, level, .. } = store.parts(id);
    let is_heard = level.info.difficulty == Difficulty::Hard
        && f64::from(body.random.float()) < body.attribute(Attribute::SpawnReinforcements)
        && level.rules.spawn_mobs
        && level.rules.spawn_monsters;
    if !is_heard {
        return;
    }
    let (kind, facts) = (body.record.id, body.facts);
    let newcomer = spawning::make(store, kind, facts.position);
    for _ in 0..TRIES {
        let random = &mut store.body_mut(id).random;
        let [x, y, z] = [(); 3].map(|()| random.between(7..=40) * random.between(-1..=1));
        let pos = facts.block().offset(x, y, z);
        if has_footing(store, newcomer, pos) && suits_its_kind(store, newcomer, pos) && fits(store, newcomer, pos) {
            minds::tell(store, newcomer, Event::Rallied(foe));
            spawning::set_up(store, newcomer, SpawnReason::Natural);
            spawning::add(store, newcomer);
            charge(store, id, CALLER_CHARGE, 0.05);
            return charge(store, newcomer, CALLEE_CHARGE, 0.05_f32.into());
        }
    }
    spawning::remove(store, newcomer);
}

fn has_footing(store: &impl Store, id: EntityId, pos: BlockPos) -> bool {
    let (blocks, is_fireproof) = (store.blocks(), store.body(id).record.is(brain_data::EntityTrait::Fireproof));
    let is_clear = |pos| {
        let block = blocks.info(pos);
        let is_harmless =
            !block.is(BlockTrait::Dangerous) || is_fireproof && store.catalog().is(block.id, block_tags::FIRE);
        let is_taken = block.is(BlockTrait::FullCube)
            || block.block.has(BlockFlag::SignalSource)
            || block.fluid.is_some()
            || store.catalog().is(block.id, block_tags::PREVENT_MOB_SPAWNING_INSIDE);
        is_harmless && !is_taken
    };
    let floor = blocks.state(pos.below());
    let is_spawnable = store.catalog().blocks.mechanics(floor).is(Mechanic::SpawnFloor)
        || is_fireproof && floor.block() == blocks::MAGMA_BLOCK;
    store.level().info.border.contains(pos) && is_spawnable && is_clear(pos) && is_clear(pos.above())
}

fn suits_its_kind(store: &mut impl Store, id: EntityId, pos: BlockPos) -> bool {
    let Parts { body, blocks, level } = store.parts(id);
    if body.record.id == entity_types::ZOMBIFIED_PIGLIN {
        return blocks.info(pos.below()).id != blocks::NETHER_WART_BLOCK;
    }
    let light = blocks.light(pos);
    let brightness = i32::from(light.brightness(sky_darkening(level.info.clock)));
    i32::from(light.sky) <= level.random.int_below(32)
        && match level.info.dimension {
            Dimension::NETHER => brightness <= 7,
            Dimension::END => light.block == 0,
            _ => light.block == 0 && brightness <= level.random.int_below(8),
        }
        && (body.record.id != entity_types::HUSK || light.sky == 15)
}

/// Puts the newcomer at a block's low corner, and says whether it may stay there.
fn fits(store: &mut impl Store, id: EntityId, pos: BlockPos) -> bool {
    store.place(id, pos.corner());
    let mut players = store.level().players.iter().map(|&player| store.facts(player));
    let is_watched = players
        .any(|it| it.is_alive() && !it.has(EntityFlag::Spectator) && it.position.closer_than(pos.corner(), CLEARANCE));
    let (bounds, mut is_wet) = (store.facts(id).bounds(), false);
    for_each_cell(bounds, |cell| is_wet |= store.blocks().info(cell).fluid.is_some());
    let host = BodyHost::new(store, id);
    !(is_watched || is_wet || host.collides(bounds, Obstacles::Solids) || host.collides(bounds, Obstacles::Bodies))
}

/// Lowers a zombie's chance of calling another.
fn charge(store: &mut impl Store, id: EntityId, name: &str, amount: f64) {
    let Some(living) = &mut store.body_mut(id).living else { return };
    let modifiers = &mut living.attributes.permanent;
    match modifiers.iter_mut().find(|(known, _)| known == name) {
        Some((_, modifier)) => modifier.amount -= amount,
        None => modifiers.push((name.to_owned(), Operation::Add.of(Attribute::SpawnReinforcements, -amount))),
    }
    refresh_body(store, id);
}
