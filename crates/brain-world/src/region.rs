//! Boxes of blocks.

use brain_host::BlockPos;

/// A box of blocks that includes both its corners.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Region {
    /// The low corner.
    pub min: BlockPos,
    /// The high corner.
    pub max: BlockPos,
}

impl Region {
    /// The box with these opposite corners.
    pub fn between(a: BlockPos, b: BlockPos) -> Self {
        Self {
            min: BlockPos::new(a.x.min(b.x), a.y.min(b.y), a.z.min(b.z)),
            max: BlockPos::new(a.x.max(b.x), a.y.max(b.y), a.z.max(b.z)),
        }
    }

    /// The number of blocks, saturating.
    pub fn volume(self) -> u64 {
        let Self { min, max } = self;
        let sides = [min.x.abs_diff(max.x), min.y.abs_diff(max.y), min.z.abs_diff(max.z)];
        sides.into_iter().fold(1, |volume, side| volume.saturating_mul(u64::from(side) + 1))
    }

    /// Every block, in the game's order: x fastest, then y, then z.
    pub fn positions(self) -> impl Iterator<Item = BlockPos> {
        let Self { min, max } = self;
        (min.z..=max.z)
            .flat_map(move |z| (min.y..=max.y).flat_map(move |y| (min.x..=max.x).map(move |x| BlockPos::new(x, y, z))))
    }

    /// Whether a block is inside.
    pub fn contains(self, pos: BlockPos) -> bool {
        let Self { min, max } = self;
        (min.x..=max.x).contains(&pos.x) && (min.y..=max.y).contains(&pos.y) && (min.z..=max.z).contains(&pos.z)
    }

    /// Whether the two have a block in common.
    pub fn overlaps(self, other: Self) -> bool {
        let reaches = |high: BlockPos, low: BlockPos| high.x >= low.x && high.y >= low.y && high.z >= low.z;
        reaches(self.max, other.min) && reaches(other.max, self.min)
    }

    pub(crate) fn has_on_shell(self, pos: BlockPos) -> bool {
        [self.min, self.max].iter().any(|corner| pos.x == corner.x || pos.y == corner.y || pos.z == corner.z)
    }
}
