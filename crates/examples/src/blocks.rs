//! A small level's blocks, in one array. `brain-data` knows what each state is like.

use std::sync::Arc;

use brain_body::{BlockGetter, for_each_between};
use brain_data::{BlockState, Catalog, blocks};
use brain_host::BlockPos;

/// The height at which mobs stand on a [`Blocks::yard`].
pub const GROUND: i32 = 64;
/// How far the level reaches from the origin's ground. Further out it is not loaded, and above and below it is air.
pub const REACH: i32 = 32;
const SIDE: usize = 2 * REACH as usize + 1;

/// The blocks of one dimension.
#[derive(Clone, Debug)]
pub struct Blocks {
    catalog: Arc<Catalog>,
    states: Vec<BlockState>,
}

impl BlockGetter for Blocks {
    fn catalog(&self) -> &Arc<Catalog> {
        &self.catalog
    }

    fn state(&self, pos: BlockPos) -> BlockState {
        index(pos).map_or(BlockState::AIR, |index| self.states[index])
    }

    fn is_loaded(&self, pos: BlockPos) -> bool {
        index(BlockPos::new(pos.x, GROUND, pos.z)).is_some()
    }
}

impl Blocks {
    /// Nothing but air.
    pub fn void() -> Self {
        Self { catalog: Catalog::vanilla(), states: vec![BlockState::AIR; SIDE.pow(3)] }
    }

    /// A stone floor that reaches `radius` blocks from the origin, inside a wall too high to leap.
    pub fn yard(radius: i32) -> Self {
        let mut yard = Self::void();
        let (low, high) = (BlockPos::new(-radius, GROUND, -radius), BlockPos::new(radius, GROUND + 7, radius));
        yard.fill(low.offset(-1, -1, -1), high.offset(1, 0, 1), blocks::STONE.into());
        yard.fill(low, high, BlockState::AIR);
        yard
    }

    /// Sets a block, and says whether it changed.
    pub fn set(&mut self, pos: BlockPos, state: BlockState) -> bool {
        index(pos).is_some_and(|index| std::mem::replace(&mut self.states[index], state) != state)
    }

    /// Sets a box of blocks, from its least corner to its greatest.
    pub fn fill(&mut self, low: BlockPos, high: BlockPos, state: BlockState) {
        for_each_between(low, high, |pos| _ = self.set(pos, state));
    }
}

fn index(pos: BlockPos) -> Option<usize> {
    let (x, y, z) = (cell(pos.x, 0)?, cell(pos.y, GROUND)?, cell(pos.z, 0)?);
    Some((y * SIDE + z) * SIDE + x)
}

fn cell(coordinate: i32, middle: i32) -> Option<usize> {
    (middle - REACH <= coordinate && coordinate <= middle + REACH).then(|| (coordinate - middle + REACH) as usize)
}
