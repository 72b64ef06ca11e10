//! A small level of stone and air.

use std::collections::HashSet;

use brain_host::{Aabb, Block, BlockFlag, BlockKeys, BlockPos, Light, Vec3};
use brain_nav::{BlockFacts, Terrain};

/// The height at which mobs stand on a [`Blocks::yard`].
pub const GROUND: i32 = 64;
/// How far from the origin the level is loaded.
pub const LOADED: i32 = 32;

/// The blocks of one dimension, as both the seam and `brain-nav` ask for them.
#[derive(Clone, Debug)]
pub struct Blocks {
    stones: HashSet<BlockPos>,
    /// A server has one of these for each block state.
    stone: Block,
}

impl Default for Blocks {
    fn default() -> Self {
        use BlockFlag::*;
        // Ids and tags are bound by name once, so that no tick compares a string.
        let keys = BlockKeys::matching(|name| ["minecraft:stone", "#minecraft:snaps_goat_horn"].contains(&name));
        Self {
            stones: HashSet::new(),
            stone: Block::new(keys, [Solid, OpaqueCube, FullCube, SturdyTop, FullTop].into()),
        }
    }
}

impl Blocks {
    /// A square floor that reaches `radius` blocks from the origin, inside a wall too high to leap.
    pub fn yard(radius: i32) -> Self {
        let mut blocks = Self::default();
        let (low, high) = (BlockPos::new(-radius, GROUND, -radius), BlockPos::new(radius, GROUND + 7, radius));
        blocks.fill(low.offset(-1, -1, -1), high.offset(1, 0, 1));
        for pos in between(low, high) {
            blocks.stones.remove(&pos);
        }
        blocks
    }

    /// Turns a box to stone, from its least corner to its greatest.
    pub fn fill(&mut self, low: BlockPos, high: BlockPos) {
        self.stones.extend(between(low, high));
    }

    /// The answer to `Level::block`.
    pub fn block(&self, pos: BlockPos) -> Option<Block> {
        self.is_stone(pos).map(|is_stone| if is_stone { self.stone } else { Block::air() })
    }

    /// The answer to `Level::light`: it is always noon, and nothing casts a shadow.
    pub fn light(&self, pos: BlockPos) -> Option<Light> {
        self.is_stone(pos).map(|_| Light::daylight(GROUND))
    }

    fn is_stone(&self, pos: BlockPos) -> Option<bool> {
        let loaded = -LOADED..=LOADED;
        (loaded.contains(&pos.x) && loaded.contains(&pos.z)).then(|| self.stones.contains(&pos))
    }
}

impl Terrain for Blocks {
    fn facts(&self, pos: BlockPos) -> Option<BlockFacts> {
        self.is_stone(pos).map(|is_stone| if is_stone { BlockFacts::STONE } else { BlockFacts::AIR })
    }

    fn collision_boxes(&self, pos: BlockPos) -> &[Aabb] {
        const CUBE: Aabb = Aabb::new(Vec3::ZERO, Vec3::new(1.0, 1.0, 1.0));
        if self.stones.contains(&pos) { &[CUBE] } else { &[] }
    }
}

fn between(low: BlockPos, high: BlockPos) -> impl Iterator<Item = BlockPos> {
    let columns = (low.x..=high.x).flat_map(move |x| (low.z..=high.z).map(move |z| (x, z)));
    columns.flat_map(move |(x, z)| (low.y..=high.y).map(move |y| BlockPos::new(x, y, z)))
}
