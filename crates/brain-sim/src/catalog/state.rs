//! One row of facts for each block state.

use brain_host::{Block, PoiKind};
use serde::Deserialize;

use super::shape::Faces;

/// A block with a value for each of its properties.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct BlockState(pub(super) u16);

impl BlockState {
    /// Plain air.
    pub(crate) const AIR: Self = Self(0);

    /// A dense number, for tables by state.
    #[inline]
    pub(crate) fn index(self) -> usize {
        self.0.into()
    }
}

/// A block, whatever its state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct BlockId(pub(super) u16);

impl BlockId {
    /// A dense number, for tables by block.
    #[inline]
    pub(crate) fn index(self) -> usize {
        self.0.into()
    }
}

/// The facts of one block state.
#[derive(Clone, Copy, Debug)]
pub(crate) struct StateInfo {
    /// The block that this is a state of.
    pub(crate) id: BlockId,
    /// What minds are told of it.
    pub(crate) block: Block,
    /// Its yes-or-no facts.
    pub(crate) flags: Flags,
    /// The rules that it follows, beyond standing there.
    pub(crate) family: Family,
    /// The fluid that it holds.
    pub(crate) fluid: Option<Fluid>,
    /// The point of interest that it is.
    pub(crate) poi: Option<PoiKind>,
    /// The top of its collision shape, or 0 without one.
    pub(crate) top: f32,
    /// How slippery it is underfoot: 0.6 for most.
    pub(crate) friction: f32,
    /// Multiplies level velocity after each move.
    pub(crate) speed_factor: f32,
    /// Multiplies jump strength.
    pub(crate) jump_factor: f32,
    /// The light that it gives, up to 15.
    pub(crate) glow: u8,
    /// The light that is lost on entering it, up to 15.
    pub(crate) opacity: u8,
    pub(super) shape: u16,
}

/// A yes-or-no fact of a block state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Flag {
    /// Any of the three kinds of air.
    Air,
    /// Water, lava or a bubble column, as opposed to a waterlogged block.
    Liquid,
    /// It has a collision shape.
    Collides,
    /// Its collision shape reaches beyond its own cube, as a fence's does.
    Oversized,
    /// Its collision shape is exactly the cube.
    FullCube,
    /// A full cube that cannot be seen through.
    OpaqueCube,
    /// The game's legacy solid flag.
    Solid,
    /// Things can be placed on it.
    SturdyTop,
    /// It counts for the motion-blocking heightmap.
    BlocksMotion,
    /// Eyes inside it suffocate.
    Suffocating,
    /// Walkers may path through it.
    LandPassable,
    /// Swimmers may path through it.
    WaterPassable,
    /// Fliers may path through it.
    AirPassable,
    /// It can give a redstone signal.
    SignalSource,
    /// It would make or obey redstone signals in the game.
    Redstone,
    /// It burns, pricks, withers or freezes.
    Dangerous,
    /// In this state or another, it harms or holds a body that touches it.
    ActsOnTouch,
    /// No iron golem is summoned on it.
    BadGolemFloor,
    /// Fences, walls and panes do not join it, though it is a cube.
    ShunsFences,
    /// Light cannot cross the parts of its faces that its shape covers.
    ShadesByShape,
    /// It collides but hides nothing, like glass.
    SeeThrough,
    /// It is in `#climbable`.
    Climbable,
    /// Its `open` property is true.
    Open,
    /// Its `lit` property is true.
    Lit,
    /// Its `occupied` property is true.
    Occupied,
    /// A crop that is fully grown.
    Ripe,
}

/// A set of [`Flag`]s.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(from = "Vec<Flag>")]
pub(crate) struct Flags(u32);

impl Flags {
    /// Whether `flag` is in the set.
    #[inline]
    pub(crate) fn has(self, flag: Flag) -> bool {
        self.0 >> flag as u32 & 1 != 0
    }

    pub(super) fn set(&mut self, flag: Flag, on: bool) {
        self.0 = self.0 & !(1 << flag as u32) | u32::from(on) << flag as u32;
    }

    pub(super) fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl From<Vec<Flag>> for Flags {
    fn from(flags: Vec<Flag>) -> Self {
        Self(flags.into_iter().fold(0, |bits, flag| bits | 1 << flag as u32))
    }
}

impl StateInfo {
    /// Whether the state has `flag`.
    #[inline]
    pub(crate) fn is(&self, flag: Flag) -> bool {
        self.flags.has(flag)
    }

    /// Whether the state holds fluid of this kind.
    #[inline]
    pub(crate) fn holds(&self, kind: FluidKind) -> bool {
        self.fluid.is_some_and(|fluid| fluid.kind == kind)
    }
}

/// Blocks that follow the same rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Family {
    /// No rules.
    #[default]
    Plain,
    /// Either half of a bed.
    Bed,
    /// A chest that can pair with another.
    Chest,
    /// The composter.
    Composter,
    /// A crop that farmers tend.
    Crop,
    /// The dirt path.
    DirtPath,
    /// Either half of a door.
    Door,
    /// Farmland.
    Farmland,
    /// A fence.
    Fence,
    /// A fence gate.
    FenceGate,
    /// A glass pane or bars.
    Pane,
    /// Stairs.
    Stairs,
    /// Either half of a plant two blocks tall.
    TallPlant,
    /// A wall.
    Wall,
}

/// What a block breaks without.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Support {
    /// Anything but air below.
    AnyFloor,
    /// Something under its center.
    CenterFloor,
    /// A sturdy top below.
    SturdyFloor,
    /// A whole face behind it.
    Wall,
    /// A block of this tag below.
    Soil(&'static str),
}

/// The fluid in a block.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fluid {
    /// Water or lava.
    pub(crate) kind: FluidKind,
    /// From 1 to 8. The surface is at `amount / 9`, unless the same fluid is above.
    pub(crate) amount: u8,
    /// A source, as opposed to flowing fluid.
    pub(crate) source: bool,
}

/// The two fluids.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FluidKind {
    /// Water.
    Water,
    /// Lava.
    Lava,
}

/// A collision shape.
#[derive(Debug)]
pub(super) struct Shape {
    pub(super) boxes: Box<[brain_host::Aabb]>,
    pub(super) faces: Faces,
}
