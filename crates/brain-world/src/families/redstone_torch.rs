//! Redstone torches, standing and on walls.

use std::collections::VecDeque;

use brain_data::property::{FACING, LIT};
use brain_data::{BlockId, BlockState};
use brain_host::{BlockPos, Direction};
use rustc_hash::FxHashMap;

use super::BlockBehavior;
use crate::blocks::{UpdateFlags, signal_if};
use crate::world::World;

const DELAY: i32 = 2;
/// A torch burns out when it has gone out this often within the ticks that are remembered.
const MOST_TOGGLES: u32 = 8;
const REMEMBERED_TICKS: i64 = 60;
const RECOVERY_TICKS: i32 = 160;

pub(super) struct RedstoneTorch;

/// When and where the torches of a level have lately gone out.
#[derive(Debug, Default)]
pub(crate) struct TorchToggles {
    recent: VecDeque<(i64, BlockPos)>,
    counts: FxHashMap<BlockPos, u32>,
}

impl TorchToggles {
    fn forget_old(&mut self, now: i64) {
        while let Some(&(time, pos)) = self.recent.front()
            && now - time > REMEMBERED_TICKS
        {
            self.recent.pop_front();
            match self.counts.get_mut(&pos) {
                Some(count @ 2..) => *count -= 1,
                _ => _ = self.counts.remove(&pos),
            }
        }
    }

    fn add(&mut self, now: i64, pos: BlockPos) {
        self.recent.push_back((now, pos));
        *self.counts.entry(pos).or_default() += 1;
    }

    fn is_burnt_out(&self, pos: BlockPos) -> bool {
        self.counts.get(&pos).is_some_and(|&count| count >= MOST_TOGGLES)
    }
}

impl BlockBehavior for RedstoneTorch {
    fn on_place(&self, world: &mut World, pos: BlockPos, state: BlockState, _: BlockState) {
        world.notify_widely(pos, state.block());
    }

    fn on_remove(&self, world: &mut World, pos: BlockPos, state: BlockState, flags: UpdateFlags) {
        if !flags.has(UpdateFlags::MOVE_BY_PISTON) {
            world.notify_widely(pos, state.block());
        }
    }

    fn neighbor_changed(&self, world: &mut World, pos: BlockPos, state: BlockState, _: BlockId) {
        if state.is(LIT) == has_input(world, pos, state) && !world.scheduled.is_imminent(pos, state.block()) {
            world.schedule_tick(pos, state.block(), DELAY);
        }
    }

    fn tick(&self, world: &mut World, pos: BlockPos, state: BlockState) {
        let (now, has_input) = (world.level.info.time, has_input(world, pos, state));
        world.torch_toggles.forget_old(now);
        if state.is(LIT) && has_input {
            world.set_block(pos, state.with(LIT, false));
            world.torch_toggles.add(now, pos);
            if world.torch_toggles.is_burnt_out(pos) {
                world.schedule_tick(pos, state.block(), RECOVERY_TICKS);
            }
        } else if !has_input && !world.torch_toggles.is_burnt_out(pos) {
            world.set_block(pos, state.with(LIT, true));
        }
    }

    fn weak_signal(&self, _: &World, _: BlockPos, state: BlockState, towards: Direction) -> u8 {
        signal_if(state.is(LIT) && towards != support_of(state))
    }

    fn strong_signal(&self, _: &World, _: BlockPos, state: BlockState, towards: Direction) -> u8 {
        signal_if(state.is(LIT) && towards == Direction::Up)
    }
}

fn support_of(state: BlockState) -> Direction {
    state.get(FACING).map_or(Direction::Down, Direction::opposite)
}

fn has_input(world: &World, pos: BlockPos, state: BlockState) -> bool {
    world.signal_from(pos, support_of(state)) > 0
}
