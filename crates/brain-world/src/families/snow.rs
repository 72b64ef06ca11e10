//! Layers of snow, and the soils that turn white under it.

use brain_body::Store;
use brain_data::property::{LAYERS, SNOWY};
use brain_data::{BlockState, Patch, block_tags};
use brain_host::Direction;

use super::BlockBehavior;
use crate::blocks::ShapeUpdate;
use crate::world::World;

const FULL_HEIGHT: u8 = 8;

pub(super) struct SnowLayer;
pub(super) struct SnowySoil;

impl BlockBehavior for SnowLayer {
    fn update_shape(&self, world: &mut World, state: BlockState, update: ShapeUpdate) -> BlockState {
        let (catalog, floor) = (world.catalog(), world.block(update.pos.below()));
        let is_level = catalog.blocks.faces(floor).covers(Direction::Up, Patch::Whole)
            || floor.get(LAYERS) == Some(FULL_HEIGHT)
            || catalog.is(floor, block_tags::SUPPORT_OVERRIDE_SNOW_LAYER);
        if is_level && !catalog.is(floor, block_tags::CANNOT_SUPPORT_SNOW_LAYER) { state } else { BlockState::AIR }
    }
}

impl BlockBehavior for SnowySoil {
    fn update_shape(&self, world: &mut World, state: BlockState, update: ShapeUpdate) -> BlockState {
        match update.side {
            Direction::Up => state.with(SNOWY, world.catalog().is(update.neighbor, block_tags::SNOW)),
            _ => state,
        }
    }
}
