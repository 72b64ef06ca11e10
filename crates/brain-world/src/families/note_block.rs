//! Note blocks.

use brain_body::aim::BlockHit;
use brain_body::{BlockGetter, vibrations};
use brain_data::property::NOTE;
use brain_data::{BlockState, BlockTrait};
use brain_host::{EntityId, GameEvent};

use super::BlockBehavior;
use crate::world::World;

const NOTES: u8 = 25;

pub(super) struct NoteBlock;

impl BlockBehavior for NoteBlock {
    fn use_block(
        &self,
        world: &mut World,
        state: BlockState,
        player: EntityId,
        BlockHit { pos, .. }: BlockHit,
    ) -> bool {
        world.set_block(pos, state.with(NOTE, state.get(NOTE).map_or(0, |note| (note + 1) % NOTES)));
        if world.states.info(pos.above()).is(BlockTrait::Air) {
            vibrations::emit(world, GameEvent::NoteBlockPlay, pos.center(), Some(player));
        }
        true
    }
}
