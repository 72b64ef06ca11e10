//! Turtle eggs, which break under whoever walks or lands on them.

use brain_body::species::Zombie;
use brain_body::{Cue, Store, sounds, vibrations};
use brain_core::Random;
use brain_data::entity_types;
use brain_data::property::EGGS;
use brain_host::{BlockPos, EntityFlag, EntityId, EntityKey, GameEvent, SoundCategory};

use super::BlockBehavior;
use crate::blocks::{Drops, UpdateFlags};
use crate::world::World;

/// One in so many ticks of standing on them.
const STEP_ODDS: i32 = 100;
/// One in so many landings.
const LANDING_ODDS: i32 = 3;

pub(super) struct TurtleEgg;

impl BlockBehavior for TurtleEgg {
    fn step_on(&self, world: &mut World, pos: BlockPos, id: EntityId) {
        risk_breaking(world, pos, id, STEP_ODDS);
    }

    fn fall_on(&self, world: &mut World, pos: BlockPos, id: EntityId, _: f64) {
        // Zombies hop on eggs for a while before they are done with them.
        if world.body(id).own.get::<Zombie>().is_none() {
            risk_breaking(world, pos, id, LANDING_ODDS);
        }
    }
}

fn risk_breaking(world: &mut World, pos: BlockPos, id: EntityId, odds: i32) {
    let body = world.body(id);
    let is_harmful = body.facts.has(EntityFlag::Living)
        && !matches!(body.record.id, entity_types::TURTLE | entity_types::BAT)
        && (body.facts.is(EntityKey::Player) || world.level.allows_griefing());
    if is_harmful && world.level.random.one_in(odds) {
        break_one(world, pos);
    }
}

fn break_one(world: &mut World, pos: BlockPos) {
    let pitch = 0.9 + world.level.random.float() * 0.2;
    sounds::play_at(world, pos.center(), "entity.turtle.egg_break", SoundCategory::Blocks, 0.7, pitch);
    let state = world.block(pos);
    if let Some(eggs @ 2..) = state.get(EGGS) {
        world.set_block_with(pos, state.with(EGGS, eggs - 1), UpdateFlags::CLIENTS);
        vibrations::emit(world, GameEvent::BlockDestroy, pos.center(), None);
        world.level.cue(Cue::Broken(pos, state));
    } else {
        world.destroy_block(pos, Drops::Nothing, None);
    }
}
