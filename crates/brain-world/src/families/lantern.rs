//! Lanterns, standing and hanging.

use brain_data::property::HANGING;
use brain_data::{BlockState, Sturdiness};
use brain_host::{BlockPos, Direction};

use super::{BlockBehavior, support};
use crate::world::World;

pub(super) struct Lantern;

impl BlockBehavior for Lantern {
    fn support_side(&self, state: BlockState) -> Option<Direction> {
        Some(if state.is(HANGING) { Direction::Up } else { Direction::Down })
    }

    fn can_survive(&self, world: &World, pos: BlockPos, state: BlockState) -> bool {
        if state.is(HANGING) {
            support::has_ceiling(&world.states, pos)
        } else {
            support::is_held(&world.states, pos, Direction::Down, Sturdiness::Center)
        }
    }
}
