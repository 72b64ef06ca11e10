//! The type of one cell for a walker, from its own block and those around it.

use brain_host::BlockPos;

use crate::terrain::{PathType, Terrain, TerrainExt};

/// The own types of a block and of the two that it lies between. Nine of these hold all that a cell's type needs.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Column {
    pub(crate) below: PathType,
    pub(crate) own: PathType,
    pub(crate) above: PathType,
    hazardous: bool,
}

impl Column {
    pub(crate) const AIR: Self =
        Self { below: PathType::Open, own: PathType::Open, above: PathType::Open, hazardous: false };

    #[inline]
    pub(crate) fn new(below: PathType, own: PathType, above: PathType) -> Self {
        let hazardous = (1 << below as u32 | 1 << own as u32 | 1 << above as u32) & HAZARDS != 0;
        Self { below, own, above, hazardous }
    }

    /// The cell's type for a walker. `column_at` gives the columns around it.
    #[inline]
    pub(crate) fn walking_type(self, pos: BlockPos, column_at: impl FnMut(BlockPos) -> Self) -> PathType {
        settled_type(self.own, self.below).unwrap_or_else(|| hazard_near(pos, column_at).unwrap_or(PathType::Walkable))
    }
}

/// A cell's type for a walker, read straight from the terrain.
pub(crate) fn walking_type<T: Terrain + ?Sized>(terrain: &T, pos: BlockPos) -> PathType {
    let own_type = |pos| terrain.at(pos).path_type();
    let column_at = |pos: BlockPos| Column::new(own_type(pos.below()), own_type(pos), own_type(pos.above()));
    column_at(pos).walking_type(pos, column_at)
}

/// A cell's type for a walker where its neighbors have no say, which is anywhere but on an ordinary floor.
#[inline]
pub(crate) fn settled_type(own: PathType, below: PathType) -> Option<PathType> {
    use PathType::*;
    if own != Open {
        return Some(own);
    }
    match below {
        Open | Water | Lava => Some(Open),
        Fire | Damaging | StickyHoney | DamageCautious => Some(below),
        PowderSnow => Some(OnTopOfPowderSnow),
        Trapdoor => Some(OnTopOfTrapdoor),
        _ => None,
    }
}

/// The warning of the first hazard in the eight columns around a cell, by x, then y, then z.
#[inline]
pub(crate) fn hazard_near(pos: BlockPos, mut column_at: impl FnMut(BlockPos) -> Column) -> Option<PathType> {
    let mut hazardous = false;
    for (x, z) in AROUND {
        hazardous |= column_at(pos.offset(x, 0, z)).hazardous;
    }
    if hazardous { first_warning(pos, &mut column_at) } else { None }
}

const AROUND: [(i32, i32); 8] = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

#[cold]
fn first_warning(pos: BlockPos, column_at: &mut dyn FnMut(BlockPos) -> Column) -> Option<PathType> {
    [-1, 0, 1].into_iter().find_map(|x| {
        let slice = [-1, 0, 1].map(|z| if (x, z) == (0, 0) { Column::AIR } else { column_at(pos.offset(x, 0, z)) });
        let layers = [slice.map(|c| c.below), slice.map(|c| c.own), slice.map(|c| c.above)];
        layers.into_iter().flatten().find_map(warning)
    })
}

/// The types that have a [`warning`], one bit each.
const HAZARDS: u32 = {
    let (mut bits, mut index) = (0, 0);
    while index < PathType::ALL.len() {
        bits |= (warning(PathType::ALL[index]).is_some() as u32) << index;
        index += 1;
    }
    bits
};

/// What a block makes of the cells beside it.
const fn warning(block: PathType) -> Option<PathType> {
    match block {
        PathType::Damaging => Some(PathType::DamagingInNeighbor),
        PathType::Fire | PathType::Lava => Some(PathType::FireInNeighbor),
        PathType::Water => Some(PathType::WaterBorder),
        PathType::DamageCautious => Some(PathType::DamageCautious),
        _ => None,
    }
}
