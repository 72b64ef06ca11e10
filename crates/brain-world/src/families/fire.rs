//! Fire. It needs something to burn on, but neither spreads nor burns out.

use brain_body::{BlockGetter, Store};
use brain_core::Random;
use brain_data::property::joined;
use brain_data::{BlockState, Sturdiness, block_tags, blocks};
use brain_host::{BlockPos, Direction};

use super::{BlockBehavior, support};
use crate::blocks::ShapeUpdate;
use crate::world::World;

pub(super) struct Fire;

impl BlockBehavior for Fire {
    fn on_place(&self, world: &mut World, pos: BlockPos, state: BlockState, old: BlockState) {
        if old.block() != state.block() && !self.can_survive(world, pos, state) {
            world.remove_block(pos);
        }
        if state.block() == blocks::FIRE {
            schedule(world, pos);
        }
    }

    /// Far from players, this is all that the game's fire does too.
    fn tick(&self, world: &mut World, pos: BlockPos, _: BlockState) {
        schedule(world, pos);
    }

    fn update_shape(&self, world: &mut World, state: BlockState, update: ShapeUpdate) -> BlockState {
        if self.can_survive(world, update.pos, state) { clinging(world, update.pos, state) } else { BlockState::AIR }
    }

    fn can_survive(&self, world: &World, pos: BlockPos, state: BlockState) -> bool {
        if state.block() == blocks::SOUL_FIRE {
            return is_on_soul_block(world, pos);
        }
        is_on_floor(world, pos) || Direction::ALL.into_iter().any(|side| burns(world, side.step(pos, 1)))
    }
}

/// Sets the kind of fire that suits a cell.
pub(super) fn light(world: &mut World, pos: BlockPos) {
    world.set_block(pos, state_for(world, pos));
}

pub(super) fn can_stand(world: &World, pos: BlockPos) -> bool {
    Fire.can_survive(world, pos, state_for(world, pos))
}

fn schedule(world: &mut World, pos: BlockPos) {
    let delay = 30 + world.level.random.int_below(10);
    world.schedule_tick(pos, blocks::FIRE, delay);
}

fn state_for(world: &World, pos: BlockPos) -> BlockState {
    if is_on_soul_block(world, pos) { blocks::SOUL_FIRE.into() } else { clinging(world, pos, blocks::FIRE.into()) }
}

/// Fire without a floor clings to the sides that burn.
fn clinging(world: &World, pos: BlockPos, state: BlockState) -> BlockState {
    let hangs = !is_on_floor(world, pos) && !burns(world, pos.below());
    let cling = |state: BlockState, side: Direction| state.with(joined(side), hangs && burns(world, side.step(pos, 1)));
    Direction::ALL.into_iter().fold(state, cling)
}

fn is_on_floor(world: &World, pos: BlockPos) -> bool {
    support::is_held(&world.states, pos, Direction::Down, Sturdiness::Full)
}

fn is_on_soul_block(world: &World, pos: BlockPos) -> bool {
    world.catalog().is(world.block(pos.below()), block_tags::SOUL_FIRE_BASE_BLOCKS)
}

fn burns(world: &World, pos: BlockPos) -> bool {
    let info = world.states.info(pos);
    info.fluid.is_none() && world.catalog().blocks[info.id].ignite_odds > 0
}
