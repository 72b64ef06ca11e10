//! Which parts of a block's six faces its collision shape covers.

use brain_host::Direction;

/// A collision box as the data file has it: the low corner, then the high one.
pub(crate) type Bounds = [f64; 6];

/// The covered patches of each face.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Faces([u16; 6]);

/// A part of a face that some rule asks about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Patch {
    /// The whole face.
    Whole,
    /// The two by two sixteenths in the middle.
    Center,
    /// On a level face, the strip from the center to one edge.
    Arm(Direction),
}

/// Low and high on the face's first axis, then on its second, in sixteenths. The bits of [`Faces`] follow this order.
const PATCHES: [[f64; 4]; 9] = [
    [0.0, 8.0, 0.0, 8.0],
    [8.0, 16.0, 0.0, 8.0],
    [0.0, 8.0, 8.0, 16.0],
    [8.0, 16.0, 8.0, 16.0],
    [7.0, 9.0, 7.0, 9.0],
    [7.0, 9.0, 0.0, 9.0],
    [7.0, 9.0, 7.0, 16.0],
    [0.0, 9.0, 7.0, 9.0],
    [7.0, 16.0, 7.0, 9.0],
];
const QUARTERS: u16 = 0b1111;
const TOUCHED: u16 = 1 << PATCHES.len();
/// Boxes that overlap by less than this only touch.
pub const SKIN: f64 = 1e-7;

impl Faces {
    /// Whether the shape covers `patch` of the face on `side`.
    pub fn covers(self, side: Direction, patch: Patch) -> bool {
        let mask = match patch {
            Patch::Whole => QUARTERS,
            Patch::Center | Patch::Arm(Direction::Down | Direction::Up) => 1 << 4,
            Patch::Arm(Direction::North) => 1 << 5,
            Patch::Arm(Direction::South) => 1 << 6,
            Patch::Arm(Direction::West) => 1 << 7,
            Patch::Arm(Direction::East) => 1 << 8,
        };
        self.0[side as usize] & mask == mask
    }

    /// Whether any of the shape reaches the face on `side`.
    pub fn touches(self, side: Direction) -> bool {
        self.0[side as usize] & TOUCHED != 0
    }

    /// Whether this shape and that of the block on `side` close the face between them together.
    pub fn seals(self, side: Direction, neighbor: Self) -> bool {
        (self.0[side as usize] | neighbor.0[side.opposite() as usize]) & QUARTERS == QUARTERS
    }

    /// The boxes must not overlap.
    pub(crate) fn of(boxes: &[Bounds]) -> Self {
        let mut faces = Self::default();
        for side in Direction::ALL {
            let (axes, depth) = match side {
                Direction::Down => ([1, 0, 2], SKIN),
                Direction::Up => ([1, 0, 2], 1.0 - SKIN),
                Direction::North => ([2, 0, 1], SKIN),
                Direction::South => ([2, 0, 1], 1.0 - SKIN),
                Direction::West => ([0, 1, 2], SKIN),
                Direction::East => ([0, 1, 2], 1.0 - SKIN),
            };
            faces.0[side as usize] = slice(boxes, axes, depth);
        }
        faces
    }
}

fn slice(boxes: &[Bounds], [across, u, v]: [usize; 3], depth: f64) -> u16 {
    let cut = || boxes.iter().filter(|bounds| bounds[across] < depth && depth < bounds[across + 3]);
    let overlap = |bounds: &Bounds, axis: usize, low: f64, high: f64| {
        ((bounds[axis + 3] * 16.0).min(high) - (bounds[axis] * 16.0).max(low)).max(0.0)
    };
    let mut bits = if cut().next().is_some() { TOUCHED } else { 0 };
    for (bit, [u0, u1, v0, v1]) in PATCHES.into_iter().enumerate() {
        let area: f64 = cut().map(|bounds| overlap(bounds, u, u0, u1) * overlap(bounds, v, v0, v1)).sum();
        bits |= u16::from(area > (u1 - u0) * (v1 - v0) - SKIN) << bit;
    }
    bits
}
