//! The crops that farmers tend.

use brain_body::BlockGetter;
use brain_core::Random;
use brain_data::property::{AGE, MOISTURE};
use brain_data::{BlockState, BlockTrait, Family, blocks};
use brain_host::BlockPos;

use super::BlockBehavior;
use crate::blocks::{ShapeUpdate, UpdateFlags};
use crate::region::Region;
use crate::world::World;

const LIGHT_TO_STAND: u8 = 8;
const LIGHT_TO_GROW: u8 = 9;
/// The torchflower crop's last age: one more makes it a flower.
const TORCHFLOWER_BUD: u8 = 1;

pub(super) struct Crop;

impl BlockBehavior for Crop {
    /// The game's light lags behind commands, so a field may be set before its lamps are.
    fn update_shape(&self, world: &mut World, state: BlockState, update: ShapeUpdate) -> BlockState {
        let withers = world.is_stepping && world.states.light(update.pos).brightness(0) < LIGHT_TO_STAND;
        if withers { BlockState::AIR } else { state }
    }

    fn random_tick(&self, world: &mut World, pos: BlockPos, state: BlockState) {
        let is_slow = matches!(state.block(), blocks::BEETROOTS | blocks::TORCHFLOWER_CROP);
        if world.states.info(pos).is(BlockTrait::Ripe)
            || (is_slow && world.level.random.int_below(3) == 0)
            || world.states.light(pos).brightness(0) < LIGHT_TO_GROW
        {
            return;
        }
        let odds = (25.0 / growth_speed(world, pos)) as i32 + 1;
        if world.level.random.one_in(odds) {
            grow(world, pos, 1);
        }
    }
}

/// Applies bone meal, and says whether there was an unripe crop to use it up.
pub(crate) fn fertilize(world: &mut World, pos: BlockPos) -> bool {
    let state = world.block(pos);
    if !state.is_a(Family::Crop) || world.states.info(pos).is(BlockTrait::Ripe) {
        return false;
    }
    let stages = match state.block() {
        blocks::TORCHFLOWER_CROP => 1,
        blocks::BEETROOTS => world.level.random.between(2..=5) / 3,
        _ => world.level.random.between(2..=5),
    };
    grow(world, pos, stages);
    true
}

/// From 0.5 to 10: higher on wet farmland, and halved unless the crop stands alone or in a single row.
fn growth_speed(world: &World, pos: BlockPos) -> f32 {
    let worth = |soil: BlockPos| {
        let base = match world.block(soil).get(MOISTURE) {
            Some(1..) => 3.0,
            Some(0) => 1.0,
            None => 0.0,
        };
        if soil == pos.below() { base } else { base / 4.0 }
    };
    let speed = 1.0 + Region::between(pos.offset(-1, -1, -1), pos.offset(1, -1, 1)).positions().map(worth).sum::<f32>();
    let same = |x, z| world.block(pos.offset(x, 0, z)).block() == world.block(pos).block();
    let both_rows = (same(-1, 0) || same(1, 0)) && (same(0, -1) || same(0, 1));
    let diagonal = same(-1, -1) || same(-1, 1) || same(1, -1) || same(1, 1);
    if both_rows || diagonal { speed / 2.0 } else { speed }
}

fn grow(world: &mut World, pos: BlockPos, stages: i32) {
    let next = |state: BlockState, _| match state.get(AGE) {
        Some(TORCHFLOWER_BUD) if state.block() == blocks::TORCHFLOWER_CROP => blocks::TORCHFLOWER.into(),
        Some(age) => state.with(AGE, age + 1),
        None => state,
    };
    world.set_block_with(pos, (0..stages).fold(world.block(pos), next), UpdateFlags::CLIENTS);
}
