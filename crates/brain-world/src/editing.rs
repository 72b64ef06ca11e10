//! What `/setblock` and `/fill` do to blocks.

use brain_body::BlockGetter;
use brain_core::Compound;
use brain_data::{BlockFilter, BlockPattern, BlockState, BlockTrait, Mechanic};
use brain_host::BlockPos;

use crate::blocks::UpdateFlags;
use crate::region::Region;
use crate::world::World;

/// A `/fill`, or a `/setblock`, which is a fill of one block.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Fill {
    /// Where.
    pub region: Region,
    /// What. Properties that are not given adapt to the neighbors.
    pub block: BlockPattern,
    /// The keys that each block entity gets.
    pub data: Option<Compound>,
    /// Only blocks that pass are touched.
    pub filter: Option<BlockFilter>,
    /// Which part of the region gets the block.
    pub mode: FillMode,
    /// Whether blocks adapt to each other.
    pub updates: Updates,
}

/// How a region is filled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FillMode {
    /// All of it.
    Replace,
    /// All of it, breaking what was there.
    Destroy,
    /// Only where there is air.
    Keep,
    /// The shell, with air inside.
    Hollow,
    /// The shell, leaving the inside alone.
    Outline,
}

/// Whether placed blocks and their neighbors adapt to each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Updates {
    /// They do.
    Neighbors,
    /// Every block stays exactly as given: the commands' `strict`.
    Strict,
}

impl Fill {
    /// Fills all of a region, with the usual updates.
    pub fn new(region: Region, block: impl Into<BlockPattern>) -> Self {
        Self {
            region,
            block: block.into(),
            data: None,
            filter: None,
            mode: FillMode::Replace,
            updates: Updates::Neighbors,
        }
    }
}

impl World {
    /// Carries out a fill. The neighbors are notified once all of its blocks are there.
    pub fn fill(&mut self, fill: &Fill) {
        self.as_one_edit(|world| {
            let changed: Vec<_> = fill.region.positions().filter_map(|pos| world.fill_cell(fill, pos)).collect();
            if fill.updates == Updates::Neighbors {
                changed.into_iter().for_each(|(pos, old)| world.settle(pos, old));
            }
        });
    }

    /// What a command does for a cell that it has changed from `old`, once all its cells are set.
    pub(crate) fn settle(&mut self, pos: BlockPos, old: BlockState) {
        let new = self.block(pos);
        if old.block() != new.block() {
            crate::families::behavior_of(old).on_remove(self, pos, old, UpdateFlags::ALL);
        }
        self.notify_around(pos, new.block());
        if self.mechanics(new).is(Mechanic::ComparatorReading) {
            self.alert_comparators(pos);
        }
    }

    /// Gives the cell with its old state, if it has changed.
    fn fill_cell(&mut self, fill: &Fill, pos: BlockPos) -> Option<(BlockPos, BlockState)> {
        let old = self.block(pos);
        if fill.filter.as_ref().is_some_and(|filter| !filter.accepts(old)) {
            return None;
        }
        match fill.mode {
            FillMode::Keep if !self.states.info(pos).is(BlockTrait::Air) => return None,
            FillMode::Outline if !fill.region.has_on_shell(pos) => return None,
            FillMode::Hollow if !fill.region.has_on_shell(pos) => {
                return self.put(pos, &BlockState::AIR.into(), fill.updates).then_some((pos, old));
            }
            FillMode::Destroy => _ = self.break_block(pos),
            _ => {}
        }
        let is_set = self.put(pos, &fill.block, fill.updates);
        let is_loaded = fill.data.as_ref().is_some_and(|data| {
            let before = self.save_block_entity(pos);
            self.load_block_entity(pos, data) && self.save_block_entity(pos) != before
        });
        if is_loaded {
            self.alert_comparators(pos);
        }
        (is_set || is_loaded).then_some((pos, old))
    }

    /// A block that could not stand is placed all the same, which is how half a bed or door gets there.
    fn put(&mut self, pos: BlockPos, block: &BlockPattern, updates: Updates) -> bool {
        if updates == Updates::Strict {
            return self.set_block_with(pos, block.state, UpdateFlags::STRICT);
        }
        let fitted = self.fit(pos, block.state);
        let state = block.impose_on(if fitted == BlockState::AIR { block.state } else { fitted });
        self.set_block_with(pos, state, UpdateFlags::CLIENTS | UpdateFlags::SKIP_BLOCK_ENTITY_SIDE_EFFECTS)
    }
}
