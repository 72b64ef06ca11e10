//! One block state's row of facts.

use brain_host::Aabb;

use super::{BlockTraits, PathType};

/// What paths, controls and rays need to know about one block state. Eight bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BlockFacts {
    path_type: PathType,
    shape: Shape,
    fluid: Fluid,
    traits: BlockTraits,
    top: i16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Shape {
    Empty,
    Cube,
    Other,
}

/// The fluid in a block, waterlogging included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fluid {
    /// Dry.
    #[default]
    None,
    /// Water, with its amount from 1 to 8. A source has 8.
    Water(u8),
    /// Lava, with its amount from 1 to 8. A source has 8.
    Lava(u8),
}

impl BlockFacts {
    /// Any kind of air.
    pub const AIR: Self = Self {
        path_type: PathType::Open,
        shape: Shape::Empty,
        fluid: Fluid::None,
        traits: BlockTraits::AIR.and(BlockTraits::LAND_PASSABLE),
        top: 0,
    };

    /// A plain opaque cube, such as stone.
    pub const STONE: Self = Self {
        path_type: PathType::Blocked,
        shape: Shape::Cube,
        fluid: Fluid::None,
        traits: BlockTraits::SOLID.and(BlockTraits::OPAQUE_CUBE).and(BlockTraits::FULL_TOP),
        top: Self::UNIT,
    };

    /// A source block of water.
    pub const WATER: Self = Self {
        path_type: PathType::Water,
        shape: Shape::Empty,
        fluid: Fluid::Water(8),
        traits: BlockTraits::LAND_PASSABLE.and(BlockTraits::WATER_PASSABLE),
        top: 0,
    };

    /// Heights are kept in these parts of a block, which is exact for every shape in the game.
    pub(crate) const UNIT: i16 = 4096;

    /// The facts of a state. `path_type` is the block's own, before its neighbors count; [`PlainBlock`] derives it.
    ///
    /// [`PlainBlock`]: crate::PlainBlock
    pub fn new(path_type: PathType, traits: BlockTraits, fluid: Fluid, collision_boxes: &[Aabb]) -> Self {
        let is_cube = |b: &Aabb| [b.min.x, b.min.y, b.min.z] == [0.0; 3] && [b.max.x, b.max.y, b.max.z] == [1.0; 3];
        let shape = match collision_boxes {
            [] => Shape::Empty,
            [only] if is_cube(only) => Shape::Cube,
            _ => Shape::Other,
        };
        let top = collision_boxes.iter().map(|b| b.max.y).fold(0.0, f64::max).min(4.0);
        Self { path_type, shape, fluid, traits, top: (top * f64::from(Self::UNIT)).round() as i16 }
    }

    /// The block's own path type.
    #[inline]
    pub fn path_type(self) -> PathType {
        self.path_type
    }

    /// The fluid that it holds.
    #[inline]
    pub fn fluid(self) -> Fluid {
        self.fluid
    }

    /// Whether it has any of these traits.
    #[inline]
    pub fn is(self, traits: BlockTraits) -> bool {
        self.traits.intersects(traits)
    }

    /// Whether it has any collision box.
    #[inline]
    pub fn has_collision(self) -> bool {
        self.shape != Shape::Empty
    }

    /// The top of its collision boxes above its own bottom, or 0 if it has none.
    #[inline]
    pub fn top(self) -> f64 {
        f64::from(self.top) / f64::from(Self::UNIT)
    }

    #[inline]
    pub(crate) fn top_in_units(self) -> i16 {
        self.top
    }

    #[inline]
    pub(crate) fn is_cube(self) -> bool {
        self.shape == Shape::Cube
    }

    #[inline]
    pub(crate) fn holds_water(self) -> bool {
        matches!(self.fluid, Fluid::Water(_))
    }
}
