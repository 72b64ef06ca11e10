//! Boxes, rays, directions and sections.

use brain_core::vanilla::{BlockPos, Vec3};

/// A box along the axes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Aabb {
    /// The lowest, north-western corner.
    pub min: Vec3,
    /// The opposite corner.
    pub max: Vec3,
}

impl Aabb {
    /// A box between its least and greatest corner.
    pub const fn new(min: Vec3, max: Vec3) -> Self {
        Self { min, max }
    }

    /// A block's cube.
    #[inline]
    pub fn of_block(block: BlockPos) -> Self {
        Self::new(block.corner(), block.corner() + Vec3::new(1.0, 1.0, 1.0))
    }

    /// This box, extended on every side: by `horizontal` along x and z, and by `vertical` along y.
    #[inline]
    #[must_use]
    pub fn grown(self, horizontal: f64, vertical: f64) -> Self {
        let by = Vec3::new(horizontal, vertical, horizontal);
        Self::new(self.min - by, self.max + by)
    }

    /// This box, shifted.
    #[inline]
    #[must_use]
    pub fn moved(self, by: Vec3) -> Self {
        Self::new(self.min + by, self.max + by)
    }

    /// Its middle.
    #[inline]
    pub fn center(self) -> Vec3 {
        (self.min + self.max) * 0.5
    }

    /// The point of it that is nearest to another.
    pub fn nearest_to(self, point: Vec3) -> Vec3 {
        let Self { min, max } = self;
        Vec3::new(point.x.max(min.x).min(max.x), point.y.max(min.y).min(max.y), point.z.max(min.z).min(max.z))
    }

    /// The least box that holds both.
    #[must_use]
    pub fn union(self, other: Self) -> Self {
        let (low, high) = (self.min, self.max);
        Self::new(
            Vec3::new(low.x.min(other.min.x), low.y.min(other.min.y), low.z.min(other.min.z)),
            Vec3::new(high.x.max(other.max.x), high.y.max(other.max.y), high.z.max(other.max.z)),
        )
    }

    /// Whether two boxes overlap. Touching is not enough.
    #[inline]
    pub fn intersects(self, other: Self) -> bool {
        self.min.x < other.max.x
            && other.min.x < self.max.x
            && self.min.y < other.max.y
            && other.min.y < self.max.y
            && self.min.z < other.max.z
            && other.min.z < self.max.z
    }
}

/// A segment to test against blocks.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Ray {
    /// Its start.
    pub from: Vec3,
    /// Its end.
    pub to: Vec3,
    /// What stops it. Fluids never do.
    pub shapes: Shapes,
}

impl Ray {
    /// A ray that collision shapes stop.
    pub const fn new(from: Vec3, to: Vec3) -> Self {
        Self { from, to, shapes: Shapes::Collision }
    }

    /// A ray that only what cannot be seen through stops.
    pub const fn visual(from: Vec3, to: Vec3) -> Self {
        Self { from, to, shapes: Shapes::Visual }
    }
}

/// Which of a block's shapes count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shapes {
    /// What bodies bump into.
    Collision,
    /// What cannot be seen through: the same, but without glass and bars.
    Visual,
}

/// Where a ray was stopped.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct RayHit {
    /// The exact point.
    pub point: Vec3,
    /// The block that stopped it.
    pub block: BlockPos,
}

impl RayHit {
    /// A hit at a point of a block.
    pub const fn new(point: Vec3, block: BlockPos) -> Self {
        Self { point, block }
    }
}

/// One of the six faces of a block, in the game's order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// −y
    Down,
    /// +y
    Up,
    /// −z
    North,
    /// +z
    South,
    /// −x
    West,
    /// +x
    East,
}

impl Direction {
    /// All six.
    pub const ALL: [Self; 6] = [Self::Down, Self::Up, Self::North, Self::South, Self::West, Self::East];
    /// The four horizontal ones, clockwise from north.
    pub const HORIZONTAL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// The block that lies `steps` this way from `pos`.
    #[inline]
    pub const fn step(self, pos: BlockPos, steps: i32) -> BlockPos {
        match self {
            Self::Down => pos.offset(0, steps.wrapping_neg(), 0),
            Self::Up => pos.offset(0, steps, 0),
            Self::North => pos.offset(0, 0, steps.wrapping_neg()),
            Self::South => pos.offset(0, 0, steps),
            Self::West => pos.offset(steps.wrapping_neg(), 0, 0),
            Self::East => pos.offset(steps, 0, 0),
        }
    }

    /// A move of this length this way.
    pub fn vector(self, length: f64) -> Vec3 {
        self.with_component(Vec3::ZERO, length)
    }

    /// A vector, changed along this axis so that it goes `length` this way.
    pub fn with_component(self, vector: Vec3, length: f64) -> Vec3 {
        match self {
            Self::Down => Vec3 { y: -length, ..vector },
            Self::Up => Vec3 { y: length, ..vector },
            Self::North => Vec3 { z: -length, ..vector },
            Self::South => Vec3 { z: length, ..vector },
            Self::West => Vec3 { x: -length, ..vector },
            Self::East => Vec3 { x: length, ..vector },
        }
    }

    /// How far a box reaches this way from the origin.
    pub fn reach_of(self, bounds: Aabb) -> f64 {
        let way = self.vector(1.0);
        way.dot(bounds.min).max(way.dot(bounds.max))
    }

    /// The other way.
    #[must_use]
    pub const fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }

    /// A quarter turn clockwise, seen from above. Up and down stay.
    #[must_use]
    pub const fn clockwise(self) -> Self {
        match self {
            Self::North => Self::East,
            Self::East => Self::South,
            Self::South => Self::West,
            Self::West => Self::North,
            vertical => vertical,
        }
    }
}

/// A cube of 16 blocks, by its lowest block's coordinates over 16.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Section {
    /// Towards the east.
    pub x: i32,
    /// Upwards.
    pub y: i32,
    /// Towards the south.
    pub z: i32,
}

impl Section {
    /// A section from its coordinates.
    pub const fn new(x: i32, y: i32, z: i32) -> Self {
        Self { x, y, z }
    }

    /// The section that holds a block.
    #[inline]
    pub const fn of(block: BlockPos) -> Self {
        Self::new(block.x >> 4, block.y >> 4, block.z >> 4)
    }

    /// The block at (8, 8, 8) within it.
    pub const fn middle(self) -> BlockPos {
        BlockPos::new(self.x << 4, self.y << 4, self.z << 4).offset(8, 8, 8)
    }
}
