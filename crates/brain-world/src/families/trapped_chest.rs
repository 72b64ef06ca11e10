//! Trapped chests, which emit the number of those who have them open.

use brain_body::aim::BlockHit;
use brain_data::{BlockState, blocks};
use brain_host::{BlockPos, Direction, EntityId};

use super::chest::{self, ChestBlock};
use super::{BlockBehavior, BlockData};
use crate::blocks::{FULL_SIGNAL, ShapeUpdate};
use crate::world::World;

/// A viewer can leave without closing it, so it looks again this often.
const RECHECK_TICKS: i32 = 5;

pub(super) struct TrappedChest;

impl BlockBehavior for TrappedChest {
    fn new_data(&self) -> BlockData {
        BlockData::Viewers(0)
    }

    fn update_shape(&self, world: &mut World, state: BlockState, update: ShapeUpdate) -> BlockState {
        ChestBlock.update_shape(world, state, update)
    }

    fn use_block(&self, world: &mut World, state: BlockState, player: EntityId, hit: BlockHit) -> bool {
        ChestBlock.use_block(world, state, player, hit)
    }

    fn comparator_reading(&self, world: &World, pos: BlockPos, state: BlockState) -> u8 {
        ChestBlock.comparator_reading(world, pos, state)
    }

    fn tick(&self, world: &mut World, pos: BlockPos, _: BlockState) {
        count_viewers(world, pos);
    }

    fn weak_signal(&self, world: &World, pos: BlockPos, _: BlockState, _: Direction) -> u8 {
        match world.block_entity(pos).map(|entity| &entity.data) {
            Some(&BlockData::Viewers(viewers)) => viewers,
            _ => 0,
        }
    }

    fn strong_signal(&self, world: &World, pos: BlockPos, state: BlockState, towards: Direction) -> u8 {
        if towards == Direction::Down { self.weak_signal(world, pos, state, towards) } else { 0 }
    }
}

/// Brings the level of one half up to date, if that is of a trapped chest.
pub(super) fn count_viewers(world: &mut World, pos: BlockPos) {
    let viewers = chest::openers(world, pos).take(FULL_SIGNAL.into()).count() as u8;
    let Some(BlockData::Viewers(kept)) = world.block_entity_mut(pos).map(|entity| &mut entity.data) else { return };
    if std::mem::replace(kept, viewers) != viewers {
        world.notify_around(pos, blocks::TRAPPED_CHEST);
        world.notify_around(pos.below(), blocks::TRAPPED_CHEST);
    }
    if viewers > 0 {
        world.schedule_tick(pos, blocks::TRAPPED_CHEST, RECHECK_TICKS);
    }
}
