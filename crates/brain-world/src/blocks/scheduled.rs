//! The ticks that blocks have asked for.

use brain_data::BlockId;
use brain_host::BlockPos;

use super::tick_queue::TickQueue;
use crate::families::behavior_of;
use crate::world::World;

/// The waiting block ticks of a level.
pub(crate) type ScheduledTicks = TickQueue<BlockId>;

/// A tick that a block waits for, as a chunk or a schematic keeps it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SavedTick {
    /// The cell.
    pub pos: BlockPos,
    /// It runs only if this block is there then.
    pub block: BlockId,
    /// The ticks that it has yet to wait.
    pub delay: i32,
    /// From −3, which runs first, to 3.
    pub priority: i8,
}

impl World {
    /// Asks for a tick of a block, unless that cell waits for one of that block already.
    pub fn schedule(&mut self, SavedTick { pos, block, delay, priority }: SavedTick) {
        self.scheduled.add(pos, block, self.level.info.time.saturating_add(delay.into()), priority);
    }

    /// Every waiting tick, in the order in which they will run.
    pub fn scheduled_ticks(&self) -> impl Iterator<Item = SavedTick> {
        self.scheduled.iter().map(|(turn, pos, block)| SavedTick {
            pos,
            block,
            delay: (turn.due - self.level.info.time) as i32,
            priority: turn.priority,
        })
    }

    /// Asks for a tick of ordinary priority.
    pub(crate) fn schedule_tick(&mut self, pos: BlockPos, block: BlockId, delay: i32) {
        self.schedule(SavedTick { pos, block, delay, priority: 0 });
    }

    pub(crate) fn cancel_ticks(&mut self, is_cancelled: impl Fn(BlockPos) -> bool) {
        self.scheduled.cancel(&is_cancelled);
        self.fluid_ticks.cancel(is_cancelled);
    }

    pub(crate) fn run_scheduled_ticks(&mut self) {
        self.scheduled.form_batch(self.level.info.time);
        while let Some((pos, block)) = self.scheduled.next_in_batch() {
            let state = self.block(pos);
            if state.block() == block {
                behavior_of(state).tick(self, pos, state);
            }
        }
    }
}
