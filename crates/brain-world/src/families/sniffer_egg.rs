//! A sniffer's egg, which cracks twice and then hatches.

use brain_body::{Milestone, Store, age, spawning};
use brain_core::Random;
use brain_data::property::HATCH;
use brain_data::{BlockState, block_tags, entity_types};
use brain_host::{BlockPos, math};

use super::BlockBehavior;
use crate::blocks::{Drops, UpdateFlags};
use crate::world::World;

const STAGE_TICKS: i32 = 8000;
const SCATTER: i32 = 300;

pub(super) struct SnifferEgg;

impl BlockBehavior for SnifferEgg {
    fn on_place(&self, world: &mut World, pos: BlockPos, state: BlockState, _: BlockState) {
        let is_boosted = world.catalog().is(world.block(pos.below()), block_tags::SNIFFER_EGG_HATCH_BOOST);
        let delay = if is_boosted { STAGE_TICKS / 2 } else { STAGE_TICKS } + world.level.random.int_below(SCATTER);
        world.schedule_tick(pos, state.block(), delay);
    }

    fn tick(&self, world: &mut World, pos: BlockPos, state: BlockState) {
        if let Some(cracks @ 0..2) = state.get(HATCH) {
            world.set_block_with(pos, state.with(HATCH, cracks + 1), UpdateFlags::CLIENTS);
            return;
        }
        world.destroy_block(pos, Drops::Nothing, None);
        let hatchling = spawning::create(world, entity_types::SNIFFER, pos.center());
        let yaw = math::wrap_degrees(world.level.random.float() * 360.0);
        world.body_mut(hatchling).face(yaw, 0.0);
        age::set_age(world, hatchling, world.body(hatchling).record.newborn_age);
        world.level.note(hatchling, Milestone::WasBorn);
    }
}
