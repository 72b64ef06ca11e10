//! What `/clone` does.

use brain_body::BlockGetter;
use brain_core::Compound;
use brain_data::{BlockFilter, BlockState, BlockTrait, blocks};
use brain_host::BlockPos;

use crate::blocks::{SavedTick, UpdateFlags};
use crate::editing::Updates;
use crate::region::Region;
use crate::world::World;

/// A `/clone`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct CloneBlocks {
    /// What is copied.
    pub source: Region,
    /// Where its low corner goes.
    pub destination: BlockPos,
    /// Which of its blocks.
    pub mask: CloneMask,
    /// What becomes of the source.
    pub mode: CloneMode,
    /// Whether blocks adapt to each other.
    pub updates: Updates,
}

/// Which blocks are cloned.
#[derive(Clone, Debug, PartialEq)]
pub enum CloneMask {
    /// All of them.
    Replace,
    /// All but air.
    Masked,
    /// Those that pass.
    Filtered(BlockFilter),
}

/// How a clone treats its source.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CloneMode {
    /// It stays, and the copy must not overlap it.
    Normal,
    /// It stays, but for what the copy overlaps.
    Force,
    /// The cloned blocks leave air behind.
    Move,
}

/// The copy of a [normal](CloneMode::Normal) clone would overlap its source.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the source and the destination overlap, which needs `force` or `move`")]
pub struct CloneOverlaps;

/// A block as it was read.
struct Original {
    pos: BlockPos,
    state: BlockState,
    data: Option<Box<Compound>>,
    /// What stood in the place of its copy.
    replaces: BlockState,
}

impl CloneBlocks {
    /// Copies all of a region, with the usual updates.
    pub fn new(source: Region, destination: BlockPos) -> Self {
        Self { source, destination, mask: CloneMask::Replace, mode: CloneMode::Normal, updates: Updates::Neighbors }
    }

    /// Where the copy goes.
    pub fn target(&self) -> Region {
        Region { min: self.destination, max: self.moved(self.source.max) }
    }

    /// Whether it can be carried out.
    ///
    /// # Errors
    /// Its mode forbids the overlap that it has.
    pub fn check(&self) -> Result<(), CloneOverlaps> {
        if self.mode == CloneMode::Normal && self.source.overlaps(self.target()) { Err(CloneOverlaps) } else { Ok(()) }
    }

    fn moved(&self, pos: BlockPos) -> BlockPos {
        let (from, to) = (self.source.min, self.destination);
        let shift = |at: i32, from: i32, to: i32| to.saturating_add(at.saturating_sub(from));
        BlockPos::new(shift(pos.x, from.x, to.x), shift(pos.y, from.y, to.y), shift(pos.z, from.z, to.z))
    }
}

impl World {
    /// Copies blocks with their block entities and the ticks that they wait for.
    ///
    /// # Errors
    /// The [check](CloneBlocks::check) fails. Nothing is changed then.
    pub fn clone_blocks(&mut self, clone: &CloneBlocks) -> Result<(), CloneOverlaps> {
        clone.check()?;
        let (firm, frail) = self.read_originals(clone);
        self.as_one_edit(|world| {
            if clone.mode == CloneMode::Move {
                world.clear_source(&firm, &frail, clone.updates);
            }
            world.write_copies(&in_writing_order(firm, frail), clone);
            let waiting: Vec<_> = world.scheduled_ticks().filter(|tick| clone.source.contains(tick.pos)).collect();
            waiting.into_iter().for_each(|tick| world.schedule(SavedTick { pos: clone.moved(tick.pos), ..tick }));
        });
        Ok(())
    }

    /// The full cubes and the blocks with a block entity, and then the others, which may hang on those.
    fn read_originals(&self, clone: &CloneBlocks) -> (Vec<Original>, Vec<Original>) {
        let (mut firm, mut frail) = (Vec::new(), Vec::new());
        for pos in clone.source.positions() {
            let (state, info) = (self.block(pos), self.states.info(pos));
            let is_taken = match &clone.mask {
                CloneMask::Replace => true,
                CloneMask::Masked => !info.is(BlockTrait::Air),
                CloneMask::Filtered(filter) => filter.accepts(state),
            };
            if is_taken {
                let data = self.save_block_entity(pos).map(Box::new);
                let is_firm = data.is_some() || info.is(BlockTrait::OpaqueCube) || info.is(BlockTrait::FullCube);
                let group = if is_firm { &mut firm } else { &mut frail };
                group.push(Original { pos, state, data, replaces: self.block(clone.moved(pos)) });
            }
        }
        (firm, frail)
    }

    /// Barriers come first, so that nothing breaks for want of support, and no container spills.
    fn clear_source(&mut self, firm: &[Original], frail: &[Original], updates: Updates) {
        let flags = if updates == Updates::Strict { UpdateFlags::STRICT } else { UpdateFlags::ALL };
        for (state, flags) in [(blocks::BARRIER.into(), UpdateFlags::STRICT), (BlockState::AIR, flags)] {
            frail.iter().rev().chain(firm).for_each(|original| _ = self.set_block_with(original.pos, state, flags));
        }
    }

    fn write_copies(&mut self, originals: &[Original], clone: &CloneBlocks) {
        let copies = || originals.iter().map(|original| (clone.moved(original.pos), original));
        let flags = if clone.updates == Updates::Strict { UpdateFlags::STRICT } else { UpdateFlags::CLIENTS };
        for (pos, _) in copies().rev() {
            self.set_block_with(pos, blocks::BARRIER.into(), UpdateFlags::STRICT);
        }
        for (pos, original) in copies() {
            self.set_block_with(pos, original.state, flags);
        }
        for (pos, original) in copies() {
            original.data.iter().for_each(|data| _ = self.merge_block_entity(pos, data));
        }
        if clone.updates == Updates::Neighbors {
            copies().rev().for_each(|(pos, original)| self.settle(pos, original.replaces));
        }
    }
}

/// Plain cubes, blocks with a block entity, and the rest, each as they were read.
fn in_writing_order(mut firm: Vec<Original>, frail: Vec<Original>) -> Vec<Original> {
    firm.sort_by_key(|original| original.data.is_some());
    firm.extend(frail);
    firm
}
