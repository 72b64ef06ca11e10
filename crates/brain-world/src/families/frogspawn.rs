//! Frogspawn, which hatches into tadpoles.

use std::ops::RangeInclusive;

use brain_body::{BlockGetter, Milestone, Store, sounds, spawning};
use brain_core::Random;
use brain_data::{BlockState, entity_types};
use brain_host::{BlockPos, BodyFlag, FluidKey, SoundCategory, Vec3};

use super::BlockBehavior;
use crate::blocks::{Drops, ShapeUpdate};
use crate::world::World;

const TICKS_TO_HATCH: RangeInclusive<i32> = 3600..=11_999;
const TADPOLES: RangeInclusive<i32> = 2..=5;
/// A tadpole appears at least this far inside the block, so that it is in no wall.
const MARGIN: f64 = 0.2_f32 as f64;

pub(super) struct Frogspawn;

impl BlockBehavior for Frogspawn {
    fn on_place(&self, world: &mut World, pos: BlockPos, state: BlockState, _: BlockState) {
        let delay = world.level.random.between(TICKS_TO_HATCH);
        world.schedule_tick(pos, state.block(), delay);
    }

    fn update_shape(&self, world: &mut World, state: BlockState, update: ShapeUpdate) -> BlockState {
        if floats(world, update.pos) { state } else { BlockState::AIR }
    }

    fn tick(&self, world: &mut World, pos: BlockPos, _: BlockState) {
        world.destroy_block(pos, Drops::Nothing, None);
        if floats(world, pos) {
            sounds::play_at(world, pos.center(), "block.frogspawn.hatch", SoundCategory::Blocks, 1.0, 1.0);
            (0..world.level.random.between(TADPOLES)).for_each(|_| add_tadpole(world, pos.below()));
        }
    }
}

fn floats(world: &World, pos: BlockPos) -> bool {
    world.states.info(pos.below()).block.holds(FluidKey::SupportsFrogspawn)
}

fn add_tadpole(world: &mut World, water: BlockPos) {
    let [x, z] = [(); 2].map(|()| world.level.random.double().clamp(MARGIN, 1.0 - MARGIN));
    let tadpole = spawning::create(world, entity_types::TADPOLE, water.corner() + Vec3::new(x, 0.5, z));
    let yaw = world.level.random.between(1..=360) as f32;
    let body = world.body_mut(tadpole);
    body.steering.yaw = yaw;
    body.flags.set(BodyFlag::Persistent, true);
    world.level.note(tadpole, Milestone::WasBorn);
}
