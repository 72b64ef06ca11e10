//! The geometry of rails.

use brain_data::property::{RAIL_SHAPE, RailShape};
use brain_data::{BlockState, Family};
use brain_host::Direction::{East, North, South, West};
use brain_host::{BlockPos, Direction, Vec3};

use crate::blocks::BlockGetter;

/// How far above a rail's own y a cart rides.
const RAIL_HEIGHT: f64 = 0.0625;

/// A rail in its place.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Rail {
    /// Where it is.
    pub pos: BlockPos,
    /// Its block's state.
    pub state: BlockState,
    /// Where it leads.
    pub shape: RailShape,
}

impl Rail {
    /// The rail in a cell, if there is one.
    pub fn at(blocks: &impl BlockGetter, pos: BlockPos) -> Option<Self> {
        Self::of(pos, blocks.state(pos))
    }

    /// A state in a place, if it is a rail.
    pub fn of(pos: BlockPos, state: BlockState) -> Option<Self> {
        Some(Self { pos, state, shape: state.get(RAIL_SHAPE).filter(|_| state.is_a(Family::BaseRail))? })
    }

    /// The rail that a cart at a point is on. One in the cell below comes first.
    pub fn under(blocks: &impl BlockGetter, point: Vec3) -> Option<Self> {
        Self::at(blocks, point.block().below()).or_else(|| Self::at(blocks, point.block()))
    }

    /// Its first end, and its second.
    pub fn ends(self) -> [Direction; 2] {
        match self.shape {
            RailShape::NorthSouth | RailShape::AscendingNorth | RailShape::AscendingSouth => [North, South],
            RailShape::EastWest | RailShape::AscendingEast | RailShape::AscendingWest => [West, East],
            RailShape::SouthEast => [South, East],
            RailShape::SouthWest => [South, West],
            RailShape::NorthWest => [North, West],
            RailShape::NorthEast => [North, East],
        }
    }

    /// Its high end, if it is a slope.
    pub fn rise(self) -> Option<Direction> {
        match self.shape {
            RailShape::AscendingEast => Some(East),
            RailShape::AscendingWest => Some(West),
            RailShape::AscendingNorth => Some(North),
            RailShape::AscendingSouth => Some(South),
            _ => None,
        }
    }

    /// The cell at one of its ends, which is one higher at the top of a slope.
    pub fn beyond(self, end: Direction) -> BlockPos {
        end.step(self.pos, 1).offset(0, i32::from(self.rise() == Some(end)), 0)
    }

    /// The level way from its first end to its second.
    pub(crate) fn chord(self) -> Vec3 {
        let [first, second] = self.ends().map(way);
        (second - first) * 0.5
    }

    /// The point on its chord's line that is nearest to another, at the height of its block.
    pub(crate) fn nearest_to(self, point: Vec3) -> Vec3 {
        self.first_end() + self.chord() * self.progress(point)
    }

    /// The y at which a cart rides at a point.
    pub(crate) fn height_at(self, point: Vec3) -> f64 {
        let base = f64::from(self.pos.y) + RAIL_HEIGHT;
        match self.rise() {
            None => base,
            Some(high) if high == self.ends()[1] => base - 0.5 + self.progress(point) + 0.5,
            Some(_) => base - self.progress(point) + 1.0,
        }
    }

    fn first_end(self) -> Vec3 {
        self.pos.bottom_center() + way(self.ends()[0]) * 0.5
    }

    /// 0 at the first end, and 1 at the second.
    fn progress(self, point: Vec3) -> f64 {
        let (chord, offset) = (self.chord(), point - self.first_end());
        match (chord.x == 0.0, chord.z == 0.0) {
            (true, _) => offset.z,
            (_, true) => offset.x,
            _ => (offset.x * chord.x + offset.z * chord.z) * 2.0,
        }
    }
}

/// One step in a direction.
pub(crate) fn way(side: Direction) -> Vec3 {
    side.step(BlockPos::default(), 1).corner()
}
