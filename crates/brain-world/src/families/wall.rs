//! Walls.

use brain_body::Store;
use brain_data::property::{UP, WALL_SIDES, WallSide};
use brain_data::{BlockState, Family, Patch, block_tags};
use brain_host::Direction;

use super::{BlockBehavior, fence};
use crate::blocks::ShapeUpdate;
use crate::world::World;

pub(super) struct Wall;

impl BlockBehavior for Wall {
    fn update_shape(&self, world: &mut World, mut state: BlockState, update: ShapeUpdate) -> BlockState {
        if update.side == Direction::Down {
            return state;
        }
        let (catalog, above) = (world.catalog(), world.block(update.pos.above()));
        let is_covered = |patch| catalog.blocks.faces(above).covers(Direction::Down, patch);
        for (side, property) in Direction::HORIZONTAL.into_iter().zip(WALL_SIDES) {
            let is_joined = if side == update.side {
                fence::joins(catalog, state, side, update.neighbor)
            } else {
                state.get(property) != Some(WallSide::None)
            };
            let arm = match is_joined {
                false => WallSide::None,
                true if is_covered(Patch::Arm(side)) => WallSide::Tall,
                true => WallSide::Low,
            };
            state = state.with(property, arm);
        }
        let [north, east, south, west] = WALL_SIDES.map(|side| state.get(side) != Some(WallSide::None));
        let is_straight = north == south && west == east && (north || west);
        let [north, east, south, west] = WALL_SIDES.map(|side| state.get(side) == Some(WallSide::Tall));
        let is_tall_through = (north && south) || (west && east);
        let bears_load = catalog.is(above, block_tags::WALL_POST_OVERRIDE) || is_covered(Patch::Center);
        state.with(UP, (above.is_a(Family::Wall) && above.is(UP)) || !is_straight || (!is_tall_through && bears_load))
    }
}
