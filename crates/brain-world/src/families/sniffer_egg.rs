//! A sniffer's egg, which cracks twice and then hatches.

use brain_body::{Cue, Milestone, Store, age, sounds, spawning};
use brain_core::Random;
use brain_data::property::HATCH;
use brain_data::{BlockState, block_tags, entity_types};
use brain_host::{BlockPos, LevelEvent, SoundCategory, math};

use super::BlockBehavior;
use crate::blocks::{Drops, UpdateFlags};
use crate::world::World;

const STAGE_TICKS: i32 = 8000;
const SCATTER: i32 = 300;

pub(super) struct SnifferEgg;

impl BlockBehavior for SnifferEgg {
    fn on_place(&self, world: &mut World, pos: BlockPos, state: BlockState, _: BlockState) {
        let is_boosted = world.catalog().is(world.block(pos.below()), block_tags::SNIFFER_EGG_HATCH_BOOST);
        if is_boosted {
            world.level.cue(Cue::Level(pos, LevelEvent::EggBoosted));
        }
        let delay = if is_boosted { STAGE_TICKS / 2 } else { STAGE_TICKS } + world.level.random.int_below(SCATTER);
        world.schedule_tick(pos, state.block(), delay);
    }

    fn tick(&self, world: &mut World, pos: BlockPos, state: BlockState) {
        if let Some(cracks @ 0..2) = state.get(HATCH) {
            crack(world, pos, "block.sniffer_egg.crack");
            world.set_block_with(pos, state.with(HATCH, cracks + 1), UpdateFlags::CLIENTS);
            return;
        }
        crack(world, pos, "block.sniffer_egg.hatch");
        world.destroy_block(pos, Drops::Nothing, None);
        let hatchling = spawning::create(world, entity_types::SNIFFER, pos.center());
        let yaw = math::wrap_degrees(world.level.random.float() * 360.0);
        world.body_mut(hatchling).steering.yaw = yaw;
        age::set_age(world, hatchling, world.body(hatchling).record.newborn_age);
        world.level.note(hatchling, Milestone::WasBorn);
    }
}

fn crack(world: &mut World, pos: BlockPos, sound: &'static str) {
    let pitch = 0.9 + world.level.random.float() * 0.2;
    sounds::play_at(world, pos.center(), sound, SoundCategory::Blocks, 0.7, pitch);
}
