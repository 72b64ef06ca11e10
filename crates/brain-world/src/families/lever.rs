//! Levers.

use brain_body::aim::BlockHit;
use brain_data::property::POWERED;
use brain_data::{BlockState, Sturdiness};
use brain_host::{BlockPos, Direction, EntityId};

use super::{BlockBehavior, support, switch};
use crate::blocks::{UpdateFlags, signal_if};
use crate::world::World;

pub(super) struct Lever;

impl BlockBehavior for Lever {
    fn support_side(&self, state: BlockState) -> Option<Direction> {
        Some(switch::support_of(state))
    }

    fn can_survive(&self, world: &World, pos: BlockPos, state: BlockState) -> bool {
        support::is_held(&world.states, pos, switch::support_of(state), Sturdiness::Full)
    }

    fn use_block(&self, world: &mut World, state: BlockState, _: EntityId, hit: BlockHit) -> bool {
        self.gust(world, hit.pos, state);
        true
    }

    fn gust(&self, world: &mut World, pos: BlockPos, state: BlockState) {
        world.set_block(pos, state.with(POWERED, !state.is(POWERED)));
        switch::notify_support(world, pos, state);
        switch::announce(world, pos, !state.is(POWERED), None);
    }

    fn on_remove(&self, world: &mut World, pos: BlockPos, state: BlockState, flags: UpdateFlags) {
        switch::on_remove(world, pos, state, flags);
    }

    fn weak_signal(&self, _: &World, _: BlockPos, state: BlockState, _: Direction) -> u8 {
        signal_if(state.is(POWERED))
    }

    fn strong_signal(&self, _: &World, _: BlockPos, state: BlockState, towards: Direction) -> u8 {
        switch::strong_signal(state, towards)
    }
}
