//! What bodies, paths and minds know of a block.

use brain_host::{Block, PoiKind};
use serde::{Deserialize, Deserializer, de};

use super::property::Instrument;
use super::state::BlockId;
use crate::ids::Family;
use crate::loot::LootTableId;
use crate::tag_sets::Tag;

/// The facts of one block state that ticks read most.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct StateInfo {
    /// The block that this is a state of.
    pub id: BlockId,
    /// What minds are told of it.
    pub block: Block,
    /// The rules that it follows.
    pub family: Family,
    /// The fluid that it holds.
    pub fluid: Option<Fluid>,
    /// The point of interest that it is.
    pub poi: Option<PoiKind>,
    /// The top of its collision shape, or 0 without one.
    pub top: f32,
    /// How slippery it is underfoot: 0.6 for most.
    pub friction: f32,
    /// Multiplies level velocity after each move.
    pub speed_factor: f32,
    /// Multiplies jump strength.
    pub jump_factor: f32,
    /// The light that it gives, up to 15.
    pub glow: u8,
    /// The light that is lost on entering it, up to 15.
    pub opacity: u8,
    pub(super) traits: u32,
    pub(super) shape: u16,
    pub(super) mechanics: u16,
}

impl StateInfo {
    /// Whether the state has a trait.
    #[inline]
    pub fn is(&self, fact: BlockTrait) -> bool {
        self.traits >> fact as u32 & 1 != 0
    }

    /// Whether the state holds fluid of this kind.
    #[inline]
    pub fn holds(&self, kind: FluidKind) -> bool {
        self.fluid.is_some_and(|fluid| fluid.kind == kind)
    }

    pub(super) fn set(&mut self, fact: BlockTrait, holds: bool) {
        self.traits = self.traits & !(1 << fact as u32) | u32::from(holds) << fact as u32;
    }
}

/// The facts that all states of a block share.
#[derive(Debug)]
#[non_exhaustive]
pub struct BlockInfo {
    /// The number of item slots, or 0 if it is no container.
    pub slots: u8,
    /// What it breaks without.
    pub needs: Option<Support>,
    /// How long it takes to mine, or −1 if it cannot be broken.
    pub hardness: f32,
    /// What a note block on it plays.
    pub instrument: Instrument,
    /// The sound of a step on it.
    pub step_sound: &'static str,
    /// The type of its block entity.
    pub block_entity: Option<&'static str>,
    /// How readily fire starts beside it.
    pub ignite_odds: u8,
    /// How readily fire burns it away.
    pub burn_odds: u8,
    /// The loot table of its drops.
    pub loot_table: Option<LootTableId>,
    /// The id of the item that places it.
    pub item: Option<&'static str>,
}

/// A yes-or-no fact of a block state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum BlockTrait {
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
    /// It burns, pricks, withers or freezes.
    Dangerous,
    /// In this state or another, it harms, holds or feels a body that touches it.
    ActsOnTouch,
    /// No iron golem is summoned on it.
    BadGolemFloor,
    /// Fences, walls and panes do not join it, though it is a cube.
    ShunsFences,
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
    /// It drops nothing unless it is mined with the right tool.
    NeedsTool,
    /// Bone meal can act on it.
    Bonemealable,
}

/// What a block breaks without.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Support {
    /// Anything but air below.
    AnyFloor,
    /// Something under its center.
    CenterFloor,
    /// A sturdy top below.
    SturdyFloor,
    /// A whole face behind it.
    Wall,
    /// A block below that has the trait [`Solid`](BlockTrait::Solid), as even a sign has.
    SolidFloor,
    /// A block behind it that has the trait [`Solid`](BlockTrait::Solid).
    SolidWall,
    /// A block of this tag below.
    Soil(#[serde(deserialize_with = "block_tag")] Tag<BlockId>),
}

fn block_tag<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Tag<BlockId>, D::Error> {
    Tag::named(Deserialize::deserialize(deserializer)?).ok_or_else(|| de::Error::custom("unknown block tag"))
}

/// The fluid in a block.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fluid {
    /// Water or lava.
    pub kind: FluidKind,
    /// From 1 to 8. The surface is at `amount / 9`, unless the same fluid is above.
    pub amount: u8,
    /// A source, as opposed to flowing fluid.
    pub source: bool,
}

/// The two fluids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FluidKind {
    /// Water.
    Water,
    /// Lava.
    Lava,
}
