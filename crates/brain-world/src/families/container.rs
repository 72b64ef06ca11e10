//! What containers share: piglins guard them, and they spill when they break.

use brain_body::aim::BlockHit;
use brain_body::{Group, Store, minds};
use brain_data::BlockState;
use brain_host::{EntityId, EntityKey, Event};

use super::BlockBehavior;
use crate::world::World;

/// How far from a player piglins notice that it opens something.
const GUARD_RANGE: f64 = 16.0;

/// A barrel, an ender chest or a shulker box.
pub(super) struct Guarded;

impl BlockBehavior for Guarded {
    fn use_block(&self, world: &mut World, _: BlockState, player: EntityId, _: BlockHit) -> bool {
        alert_guards(world, player);
        true
    }
}

/// Tells the piglins around a player that it has looked into something.
pub(super) fn alert_guards(world: &mut World, player: EntityId) {
    let around = world.facts(player).bounds().grown(GUARD_RANGE, GUARD_RANGE);
    world.with_nearby(Group::Living, around, |world, bodies| {
        bodies.retain(|&id| world.facts(id).is(EntityKey::Piglin));
        bodies.iter().for_each(|&id| minds::tell(world, id, Event::GuardedDisturbed { player, needs_sight: true }));
    });
}
