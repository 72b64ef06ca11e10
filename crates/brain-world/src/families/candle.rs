//! Candles, alone or on a cake.

use brain_body::vibrations;
use brain_data::BlockState;
use brain_data::property::LIT;
use brain_host::{BlockPos, GameEvent};

use super::BlockBehavior;
use crate::world::World;

pub(super) struct Candle;

impl BlockBehavior for Candle {
    fn gust(&self, world: &mut World, pos: BlockPos, state: BlockState) {
        if world.set_block(pos, state.with(LIT, false)) {
            vibrations::emit(world, GameEvent::BlockChange, pos.center(), None);
        }
    }
}
