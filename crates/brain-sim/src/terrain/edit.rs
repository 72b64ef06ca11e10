//! What `/setblock`, `/fill` and `/place` do to blocks.

use brain_host::BlockPos;

use super::{Cause, Terrain};
use crate::catalog::{BlockId, BlockPattern, BlockState, Blocks, Flag, FluidKind};

/// A `/fill`, or a `/setblock`, which is a fill of one block.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Fill {
    /// Where.
    pub(crate) region: Region,
    /// What. Properties that are not given adapt to the neighbors.
    pub(crate) block: BlockPattern,
    /// Only blocks that pass are touched.
    pub(crate) filter: Option<BlockFilter>,
    /// Which part of the region gets the block.
    pub(crate) mode: FillMode,
    /// Whether blocks adapt to each other.
    pub(crate) updates: Updates,
}

/// How a region is filled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FillMode {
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
pub(crate) enum Updates {
    /// They do.
    Neighbors,
    /// Every block stays exactly as given: the commands' `strict`.
    Strict,
}

/// A test like `#doors[open=true]`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct BlockFilter {
    /// The blocks that can pass.
    pub(crate) blocks: Vec<BlockId>,
    /// The values that their properties must have.
    pub(crate) properties: Vec<(String, String)>,
}

impl BlockFilter {
    fn accepts(&self, state: BlockState, blocks: &Blocks) -> bool {
        self.blocks.contains(&blocks[state].id)
            && self.properties.iter().all(|(name, value)| blocks.get(state, name) == Some(value))
    }
}

/// A box of blocks that includes both its corners.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Region {
    /// The low corner.
    pub(crate) min: BlockPos,
    /// The high corner.
    pub(crate) max: BlockPos,
}

impl Region {
    /// The box with these opposite corners.
    pub(crate) fn between(a: BlockPos, b: BlockPos) -> Self {
        Self {
            min: BlockPos::new(a.x.min(b.x), a.y.min(b.y), a.z.min(b.z)),
            max: BlockPos::new(a.x.max(b.x), a.y.max(b.y), a.z.max(b.z)),
        }
    }

    /// The number of blocks, saturating.
    pub(crate) fn volume(self) -> u64 {
        let Self { min, max } = self;
        let sides = [min.x.abs_diff(max.x), min.y.abs_diff(max.y), min.z.abs_diff(max.z)];
        sides.into_iter().fold(1, |volume, side| volume.saturating_mul(u64::from(side) + 1))
    }

    /// Every block, in the game's order: x fastest, then y, then z.
    pub(crate) fn positions(self) -> impl Iterator<Item = BlockPos> {
        let Self { min, max } = self;
        (min.z..=max.z)
            .flat_map(move |z| (min.y..=max.y).flat_map(move |y| (min.x..=max.x).map(move |x| BlockPos::new(x, y, z))))
    }

    fn has_on_shell(self, pos: BlockPos) -> bool {
        [self.min, self.max].iter().any(|corner| pos.x == corner.x || pos.y == corner.y || pos.z == corner.z)
    }
}

impl Terrain {
    /// Carries out a fill. `placed` hears of each position that is given the block, even if it had it already.
    pub(crate) fn fill(&mut self, fill: &Fill, mut placed: impl FnMut(BlockPos)) {
        let air = BlockPattern::from(BlockState::AIR);
        for pos in fill.region.positions() {
            if fill.filter.as_ref().is_some_and(|filter| !filter.accepts(self.get(pos), &self.catalog.blocks)) {
                continue;
            }
            match fill.mode {
                FillMode::Keep if !self.info(pos).is(Flag::Air) => continue,
                FillMode::Outline if !fill.region.has_on_shell(pos) => continue,
                FillMode::Hollow if !fill.region.has_on_shell(pos) => {
                    self.put(pos, &air, fill.updates);
                    continue;
                }
                FillMode::Destroy => drop(self.break_block(pos)),
                _ => {}
            }
            self.put(pos, &fill.block, fill.updates);
            placed(pos);
        }
    }

    /// Places a structure's blocks in the order given. Those that lack their support afterwards are removed.
    pub(crate) fn place(&mut self, blocks: &[(BlockPos, BlockState)], updates: Updates) {
        for &(pos, state) in blocks {
            let flooded = self.info(pos).fluid.is_some_and(|fluid| fluid.kind == FluidKind::Water && fluid.source);
            let can_flood = self.catalog.blocks.get(state, "type") != Some("double");
            let state =
                if flooded && can_flood { self.catalog.blocks.with_flag(state, "waterlogged", true) } else { state };
            self.write(pos, state, updates);
        }
        if updates == Updates::Neighbors {
            for &(pos, _) in blocks {
                let settled = self.settle(pos, self.get(pos)).unwrap_or(BlockState::AIR);
                self.store(pos, settled, Cause::Replaced);
            }
        }
    }

    /// A block that could not stand is placed all the same, which is how half a bed or door gets there.
    fn put(&mut self, pos: BlockPos, block: &BlockPattern, updates: Updates) {
        let settled = match updates {
            Updates::Neighbors => self.settle(pos, block.state).unwrap_or(block.state),
            Updates::Strict => block.state,
        };
        let state =
            block.given.iter().fold(settled, |state, (name, value)| self.catalog.blocks.with(state, name, value));
        self.write(pos, state, updates);
    }

    fn settle(&mut self, pos: BlockPos, state: BlockState) -> Option<BlockState> {
        if self.surroundings().is_smothered(pos, state) {
            self.schedule(pos, 1);
        }
        self.surroundings().settled(pos, state)
    }

    fn write(&mut self, pos: BlockPos, state: BlockState, updates: Updates) {
        match updates {
            Updates::Neighbors => self.set(pos, state),
            Updates::Strict => self.store(pos, state, Cause::Replaced),
        };
    }
}
