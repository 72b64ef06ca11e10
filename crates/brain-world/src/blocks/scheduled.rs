//! The ticks that blocks have asked for.

use std::collections::BTreeMap;

use brain_data::BlockId;
use brain_host::BlockPos;
use rustc_hash::FxHashSet;

use crate::families::behavior_of;
use crate::world::World;

/// No more than this many run in one game tick. The rest stay due.
const LARGEST_BATCH: usize = 65_536;

/// The waiting ticks of a level: at most one for each cell and block.
#[derive(Debug, Default)]
pub(crate) struct ScheduledTicks {
    waiting: BTreeMap<Turn, (BlockPos, BlockId)>,
    taken: FxHashSet<(BlockPos, BlockId)>,
    serial: u64,
    batch: Vec<(Turn, (BlockPos, BlockId))>,
}

/// The fields are in the order in which they rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Turn {
    due: i64,
    priority: i8,
    serial: u64,
}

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
        let ticks = &mut self.scheduled;
        if ticks.taken.insert((pos, block)) {
            ticks.serial += 1;
            let due = self.level.info.time.saturating_add(delay.into());
            ticks.waiting.insert(Turn { due, priority, serial: ticks.serial }, (pos, block));
        }
    }

    /// Every waiting tick, in the order in which they will run.
    pub fn scheduled_ticks(&self) -> impl Iterator<Item = SavedTick> {
        self.scheduled.waiting.iter().map(|(turn, &(pos, block))| SavedTick {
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
        self.scheduled.waiting.retain(|_, &mut (pos, _)| !is_cancelled(pos));
        self.scheduled.taken.retain(|&(pos, _)| !is_cancelled(pos));
    }

    pub(crate) fn run_scheduled_ticks(&mut self) {
        let (ticks, now) = (&mut self.scheduled, self.level.info.time);
        let mut batch = std::mem::take(&mut ticks.batch);
        while let Some(first) =
            ticks.waiting.first_entry().filter(|it| it.key().due <= now && batch.len() < LARGEST_BATCH)
        {
            ticks.taken.remove(first.get());
            batch.push(first.remove_entry());
        }
        for (_, (pos, block)) in batch.drain(..) {
            let state = self.block(pos);
            if state.block() == block {
                behavior_of(state).tick(self, pos, state);
            }
        }
        self.scheduled.batch = batch;
    }
}
