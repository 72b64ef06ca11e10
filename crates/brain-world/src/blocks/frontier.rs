//! The limit on how far blocks get by themselves. A level has no edge at which a flying machine would stop.

use brain_body::Change;
use brain_host::BlockPos;

use crate::world::World;

/// How much of the void the blocks have taken by themselves.
#[derive(Debug, Default)]
pub(crate) struct Frontier {
    opened_sections: u32,
    is_reported: bool,
}

impl World {
    /// Lets a block move by itself into a cell, unless that would open one section too many. The first refusal is
    /// reported.
    pub(crate) fn make_room_for(&mut self, pos: BlockPos) -> bool {
        if self.states.section(pos).is_some() {
            return true;
        }
        let has_room = self.frontier.opened_sections < self.level.rules.max_opened_sections;
        if has_room {
            self.frontier.opened_sections += 1;
            self.states.open_section(pos);
        } else if !std::mem::replace(&mut self.frontier.is_reported, true) {
            self.level.changes.push(Change::FrontierReached(pos));
        }
        has_room
    }
}
