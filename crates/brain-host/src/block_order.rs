//! The orders in which the game visits blocks. They decide ties.

use brain_core::vanilla::{BlockPos, Vec3};

use crate::geometry::Direction;

/// How far a box reaches from its middle block.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reach {
    /// Along x and z, each way.
    pub horizontal: u8,
    /// Along y, each way.
    pub vertical: u8,
}

impl Reach {
    /// A reach that is equal on all three axes.
    pub const fn cube(reach: u8) -> Self {
        Self { horizontal: reach, vertical: reach }
    }

    /// Whether an offset is strictly inside the upright cylinder of this radius and half height.
    pub fn cylinder_holds(self, offset: Vec3) -> bool {
        offset.horizontal().length_squared() < f64::from(self.horizontal).powi(2)
            && offset.y.abs() < self.vertical.into()
    }

    /// The whole box by Manhattan distance; then by x, by y, and with +z before −z.
    pub fn nearest_first(self, center: BlockPos) -> impl Iterator<Item = BlockPos> {
        let (horizontal, vertical) = (i32::from(self.horizontal), i32::from(self.vertical));
        (0..=2 * horizontal + vertical).flat_map(move |distance| {
            let x_reach = horizontal.min(distance);
            (-x_reach..=x_reach).flat_map(move |x| {
                let y_reach = vertical.min(distance - x.abs());
                (-y_reach..=y_reach).flat_map(move |y| {
                    let z = distance - x.abs() - y.abs();
                    let sides = if z > horizontal { 0 } else { 1 + usize::from(z != 0) };
                    [z, -z].into_iter().take(sides).map(move |z| center.offset(x, y, z))
                })
            })
        })
    }

    /// The whole box with x changing fastest, then y, then z.
    pub fn x_fastest(self, center: BlockPos) -> impl Iterator<Item = BlockPos> {
        self.offsets().map(move |[z, y, x]| center.offset(x, y, z))
    }

    /// The whole box with z changing fastest, then y, then x.
    pub fn z_fastest(self, center: BlockPos) -> impl Iterator<Item = BlockPos> {
        self.offsets().map(move |[x, y, z]| center.offset(x, y, z))
    }

    fn offsets(self) -> impl Iterator<Item = [i32; 3]> {
        let (horizontal, vertical) = (i32::from(self.horizontal), i32::from(self.vertical));
        let span = |reach: i32| -reach..reach + 1;
        span(horizontal)
            .flat_map(move |slow| span(vertical).flat_map(move |y| span(horizontal).map(move |fast| [slow, y, fast])))
    }
}

/// A square of blocks from the middle outwards, in a spiral that sets off one way and first turns the other.
pub fn spiral(center: BlockPos, radius: u8, first: Direction, second: Direction) -> impl Iterator<Item = BlockPos> {
    let headings = [first, second, first.opposite(), second.opposite()];
    let steps = (0..).flat_map(move |leg: usize| std::iter::repeat_n(headings[leg % 4], leg / 2 + 1));
    let blocks = steps.scan(center, |at, heading| Some(std::mem::replace(at, heading.step(*at, 1))));
    blocks.take((2 * usize::from(radius) + 1).pow(2))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn offsets(blocks: impl Iterator<Item = BlockPos>) -> Vec<[i32; 3]> {
        blocks.map(|block| [block.x, block.y, block.z]).collect()
    }

    #[test]
    fn nearest_first_begins_as_the_game_does() {
        let ring_0_and_1 = [[0, 0, 0], [-1, 0, 0], [0, -1, 0], [0, 0, 1], [0, 0, -1], [0, 1, 0], [1, 0, 0]];
        let blocks = offsets(Reach::cube(1).nearest_first(BlockPos::default()));
        assert_eq!(blocks[..7], ring_0_and_1);
        assert_eq!(blocks[7..11], [[-1, -1, 0], [-1, 0, 1], [-1, 0, -1], [-1, 1, 0]]);
    }

    #[test]
    fn nearest_first_is_the_sorted_box() {
        let reach = Reach { horizontal: 5, vertical: 1 };
        let mut sorted = offsets(reach.x_fastest(BlockPos::default()));
        sorted.sort_by_key(|&[x, y, z]| (x.abs() + y.abs() + z.abs(), x, y, -z));
        assert_eq!(offsets(reach.nearest_first(BlockPos::default())), sorted);
        assert_eq!((sorted.len(), sorted[362]), (363, [5, 1, -5]));
    }

    #[test]
    fn a_spiral_winds_outwards() {
        let blocks: Vec<_> =
            spiral(BlockPos::default(), 1, Direction::East, Direction::South).map(|b| (b.x, b.z)).collect();
        assert_eq!(blocks, [(0, 0), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)]);
    }
}
