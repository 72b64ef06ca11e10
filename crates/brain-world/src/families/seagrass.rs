//! The seagrass that bone meal sows under water. No biome here grows coral.

use brain_body::{BlockGetter, Store};
use brain_core::Random;
use brain_data::property::{DOUBLE_BLOCK_HALF, DoubleBlockHalf};
use brain_data::{BlockState, BlockTrait, Sturdiness, block_tags, blocks};
use brain_host::{BlockPos, Direction};

use super::support;
use crate::blocks::UpdateFlags;
use crate::world::World;

const TRIES: i32 = 128;
/// After so many tries, each further one wanders a step more.
const TRIES_PER_STEP: i32 = 16;

/// Applies bone meal, and says whether there was a full block of water to use it up.
pub(super) fn sow(world: &mut World, pos: BlockPos) -> bool {
    if !is_full_water(world, pos) {
        return false;
    }
    for attempt in 0..TRIES {
        let spot = (0..attempt / TRIES_PER_STEP).try_fold(pos, |from, _| wander(world, from));
        if let Some(spot) = spot.filter(|&spot| has_bed(world, spot)) {
            sprout(world, spot);
        }
    }
    true
}

/// `None` if the step ends in a full cube.
fn wander(world: &mut World, from: BlockPos) -> Option<BlockPos> {
    let [x, way, rise, z] = [(); 4].map(|()| world.level.random.int_below(3));
    Some(from.offset(x - 1, (way - 1) * rise / 2, z - 1)).filter(|&to| !world.states.info(to).is(BlockTrait::FullCube))
}

fn sprout(world: &mut World, pos: BlockPos) {
    if is_full_water(world, pos) {
        world.set_block(pos, blocks::SEAGRASS);
    } else if world.block(pos).block() == blocks::SEAGRASS
        && world.block(pos.above()).block() == blocks::WATER
        && world.level.random.one_in(10)
    {
        let lower = BlockState::from(blocks::TALL_SEAGRASS);
        world.set_block_with(pos, lower, UpdateFlags::CLIENTS);
        world.set_block_with(pos.above(), lower.with(DOUBLE_BLOCK_HALF, DoubleBlockHalf::Upper), UpdateFlags::CLIENTS);
    }
}

fn has_bed(world: &World, pos: BlockPos) -> bool {
    support::is_held(&world.states, pos, Direction::Down, Sturdiness::Full)
        && !world.catalog().is(world.block(pos.below()), block_tags::CANNOT_SUPPORT_SEAGRASS)
}

fn is_full_water(world: &World, pos: BlockPos) -> bool {
    let info = world.states.info(pos);
    info.id == blocks::WATER && info.fluid.is_some_and(|water| water.amount == 8)
}
