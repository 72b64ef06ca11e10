//! What containers share: piglins guard them, and they spill when they break.

use brain_body::aim::BlockHit;
use brain_body::species::item;
use brain_body::state::split_off;
use brain_body::{Group, Store, minds, stacks};
use brain_core::Random;
use brain_data::{BlockState, ItemStack};
use brain_host::{BlockPos, EntityId, EntityKey, Event, Toss, Vec3};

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

/// Scatters what a container held, in heaps of 10 to 30. Even an empty slot draws its place.
pub(super) fn spill(world: &mut World, pos: BlockPos, slots: Vec<Option<ItemStack>>) {
    const SPREAD: f64 = 0.114_850_001_711_398_36;
    const MARGIN: Vec3 = Vec3::new(0.125, 0.0, 0.125);
    for mut held in slots {
        let from = pos.corner() + Vec3::from([(); 3].map(|()| world.level.random.double() * 0.75)) + MARGIN;
        while held.is_some()
            && let Some(heap) = split_off(&mut held, world.level.random.between(10..=30) as u32)
        {
            let velocity = Vec3::from([0.0, 0.2, 0.0].map(|mean| world.level.random.triangle(mean, SPREAD)));
            let id = stacks::throw_item(world, Toss { from, velocity }, heap);
            item::set_pickup_delay(world.body_mut(id), 0);
        }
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
