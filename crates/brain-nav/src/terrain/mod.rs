//! What this crate asks about blocks.

mod facts;
mod path_type;
mod plain_block;
mod traits;

use brain_host::{Aabb, BlockPos};

pub use facts::{BlockFacts, Fluid};
pub use path_type::PathType;
pub use plain_block::PlainBlock;
pub use traits::BlockTraits;

/// The blocks of one dimension. Everything in this crate is generic over it, so mark the methods `#[inline]`.
///
/// Build one [`BlockFacts`] and one list of boxes for each block state at start-up, and look them up by state number.
pub trait Terrain {
    /// The block at `pos`: [`BlockFacts::AIR`] outside the build height, `None` where no chunk is loaded.
    fn facts(&self, pos: BlockPos) -> Option<BlockFacts>;

    /// The block's collision boxes, relative to its own corner. Not asked where its facts tell enough.
    fn collision_boxes(&self, pos: BlockPos) -> &[Aabb];

    /// The boxes that hide what is behind the block, relative to its own corner: none for glass.
    fn visual_boxes(&self, pos: BlockPos) -> &[Aabb] {
        self.collision_boxes(pos)
    }

    /// The dimension's build height and sea level.
    fn heights(&self) -> Heights {
        Heights::OVERWORLD
    }

    /// A number that changes whenever [`facts`](Self::facts) would answer differently anywhere, and that no other
    /// terrain searched by the same [`Pathfinder`](crate::Pathfinder) has. While it stays the same, a search starts
    /// from what earlier searches by like mobs have learned of the cells.
    fn revision(&self) -> Option<u64> {
        None
    }

    /// Every block whose facts have changed since an earlier [revision](Self::revision), if that is known. Searches
    /// then forget only what they had learned near those.
    fn changes_since(&self, _revision: u64) -> Option<&[BlockPos]> {
        None
    }
}

/// The vertical measures of a dimension.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Heights {
    /// The lowest layer that can hold a block.
    pub min_y: i32,
    /// The highest layer that can hold a block.
    pub max_y: i32,
    /// The sea level. Frogs keep within ten blocks of it.
    pub sea_level: i32,
}

impl Heights {
    /// From −64 to 319, with the sea at 63.
    pub const OVERWORLD: Self = Self::new(-64..=319, 63);

    /// The game allows no taller dimension, and this bounds every walk along a column.
    const LIMIT: i32 = 2048;

    /// Measures from the layers that can hold blocks, both ends included. Layers beyond ±2048 are ignored.
    pub const fn new(layers: std::ops::RangeInclusive<i32>, sea_level: i32) -> Self {
        Self { min_y: *layers.start(), max_y: *layers.end(), sea_level }
    }
}

/// Readings that the rest of the crate shares.
pub(crate) trait TerrainExt: Terrain {
    /// Paths and controls treat what is not loaded as air.
    #[inline(always)]
    fn at(&self, pos: BlockPos) -> BlockFacts {
        self.facts(pos).unwrap_or(BlockFacts::AIR)
    }

    fn bounded_heights(&self) -> Heights {
        let bound = |y: i32| y.clamp(-Heights::LIMIT, Heights::LIMIT);
        let heights = self.heights();
        Heights::new(bound(heights.min_y)..=bound(heights.max_y), bound(heights.sea_level))
    }

    /// The first block at or above `pos` that fails `test`, or the first above the build height.
    fn rise_while(&self, mut pos: BlockPos, test: impl Fn(BlockFacts) -> bool) -> BlockPos {
        let Heights { min_y, max_y, .. } = self.bounded_heights();
        while (min_y..=max_y).contains(&pos.y) && test(self.at(pos)) {
            pos = pos.above();
        }
        pos
    }
}

impl<T: Terrain + ?Sized> TerrainExt for T {}
