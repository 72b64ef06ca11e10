//! Doors, trapdoors and fence gates.

use brain_body::aim::BlockHit;
use brain_body::vibrations;
use brain_data::property::{DOUBLE_BLOCK_HALF, DoubleBlockHalf, OPEN, POWERED};
use brain_data::{BlockState, Family, blocks};
use brain_host::{BlockPos, EntityId, GameEvent};

use super::{BlockBehavior, double_plant};
use crate::blocks::ShapeUpdate;
use crate::world::World;

pub(super) struct Door;
/// A trapdoor or a fence gate.
pub(super) struct Flap;

impl BlockBehavior for Door {
    fn update_shape(&self, _: &mut World, state: BlockState, update: ShapeUpdate) -> BlockState {
        double_plant::follow_other_half(state, update, |other| other.is_a(Family::Door))
    }

    fn use_block(&self, world: &mut World, state: BlockState, player: EntityId, hit: BlockHit) -> bool {
        swing(world, hit.pos, state, Some(player))
    }

    /// A door is swung by its lower half alone, and so only once.
    fn gust(&self, world: &mut World, pos: BlockPos, state: BlockState) {
        if state.get(DOUBLE_BLOCK_HALF) == Some(DoubleBlockHalf::Lower) {
            Flap.gust(world, pos, state);
        }
    }
}

impl BlockBehavior for Flap {
    fn use_block(&self, world: &mut World, state: BlockState, player: EntityId, hit: BlockHit) -> bool {
        swing(world, hit.pos, state, Some(player))
    }

    fn gust(&self, world: &mut World, pos: BlockPos, state: BlockState) {
        if !state.is(POWERED) {
            swing(world, pos, state, None);
        }
    }
}

/// Opens or shuts it, unless it is of iron. Says whether it moved.
fn swing(world: &mut World, pos: BlockPos, state: BlockState, mover: Option<EntityId>) -> bool {
    if matches!(state.block(), blocks::IRON_DOOR | blocks::IRON_TRAPDOOR) {
        return false;
    }
    world.set_block(pos, state.with(OPEN, !state.is(OPEN)));
    vibrations::emit(
        world,
        if state.is(OPEN) { GameEvent::BlockClose } else { GameEvent::BlockOpen },
        pos.center(),
        mover,
    );
    true
}
