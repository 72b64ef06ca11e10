//! Block events: what a block has asked to do in the phase before the entities.

use std::collections::VecDeque;

use brain_data::BlockId;
use brain_host::{BlockPos, Direction};
use rustc_hash::FxHashSet;

use crate::families::behavior_of;
use crate::families::piston::Stroke;
use crate::world::World;

/// The events that wait, first in first out. None waits twice.
#[derive(Debug, Default)]
pub(crate) struct BlockEvents {
    queue: VecDeque<(BlockPos, BlockId, BlockEvent)>,
    waiting: FxHashSet<(BlockPos, BlockId, BlockEvent)>,
    /// The game time at which the queue last ran dry.
    finished_at: Option<i64>,
}

/// What a block has asked to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum BlockEvent {
    Ring,
    PlayNote,
    /// With the way that the piston faces.
    Piston(Stroke, Direction),
}

impl World {
    /// Posts an event for the block that is at `pos` now.
    pub(crate) fn post_block_event(&mut self, pos: BlockPos, event: BlockEvent) {
        let entry = (pos, self.block(pos).block(), event);
        if self.block_events.waiting.insert(entry) {
            self.block_events.queue.push_back(entry);
        }
    }

    /// Events that are posted on the way run too.
    pub(crate) fn run_block_events(&mut self) {
        while let Some(entry @ (pos, block, event)) = self.block_events.queue.pop_front() {
            self.block_events.waiting.remove(&entry);
            let state = self.block(pos);
            if state.block() == block {
                behavior_of(state).on_event(self, pos, state, event);
            }
        }
        self.block_events.finished_at = Some(self.level.info.time);
    }

    /// Whether an event that is posted now will still run in this tick.
    pub(crate) fn are_events_still_due(&self) -> bool {
        self.is_stepping && self.block_events.finished_at != Some(self.level.info.time)
    }
}
