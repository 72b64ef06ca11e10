//! What other blocks know of a block: redstone, pistons, fluids and support.

use brain_host::Direction;
use serde::Deserialize;

use super::facts::{Fluid, FluidKind};
use super::file::MechanicsRow;

/// The facts of a block state that the rules of blocks read.
#[derive(Clone, Copy, Debug)]
pub struct Mechanics {
    /// What a piston does to it, unless the piston's own rules say otherwise.
    pub push_reaction: PushReaction,
    facts: u16,
    /// By [`Sturdiness`], one bit for each face.
    sturdy: [u8; 3],
    admitted: u8,
    pub(super) light_shape: u16,
    pub(super) outline: u16,
}

/// A yes-or-no fact among a state's [`Mechanics`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Mechanic {
    /// It passes a strong redstone signal on.
    Conductor,
    /// It can give a redstone signal.
    SignalSource,
    /// A comparator can read it.
    ComparatorReading,
    /// A block that is placed or falls there takes its place.
    Replaceable,
    /// It is a fluid's own block, or a bubble column.
    Liquid,
    /// Lava sets fire to it.
    IgnitedByLava,
    /// It takes random ticks.
    RandomTicks,
    /// Its block entity ticks.
    BlockEntityTicks,
    /// Full sky light goes down through it undimmed.
    SkyPasses,
    /// A zombie may spawn on it.
    SpawnFloor,
}

/// How much of a face must be there to hold something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sturdiness {
    /// All of it, as for a door.
    Full,
    /// Its middle, as for a torch.
    Center,
    /// Its rim, as for a rail.
    Rigid,
}

/// What a piston does to a block.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PushReaction {
    /// It is pushed and pulled.
    #[default]
    Normal,
    /// It breaks.
    Destroy,
    /// It stops the piston.
    Block,
    /// It is pushed, and never pulled.
    PushOnly,
}

impl Mechanics {
    /// Whether a fact holds.
    #[inline]
    pub fn is(&self, fact: Mechanic) -> bool {
        self.facts >> fact as u16 & 1 != 0
    }

    /// Whether the face on `side` can hold something.
    #[inline]
    pub fn is_sturdy(&self, side: Direction, needed: Sturdiness) -> bool {
        self.sturdy[needed as usize] >> side as u8 & 1 != 0
    }

    /// Whether a fluid can flow into it, or be held by it.
    pub fn admits(&self, fluid: Fluid) -> bool {
        let bit = 2 * u8::from(fluid.kind == FluidKind::Lava) + u8::from(!fluid.source);
        self.admitted >> bit & 1 != 0
    }

    pub(super) fn new(row: &MechanicsRow) -> Self {
        Self {
            push_reaction: row.push,
            facts: row.is.iter().fold(0, |bits, &fact| bits | 1 << fact as u16),
            sturdy: row.sturdy,
            admitted: row.admits,
            light_shape: row.light_shape,
            outline: row.outline,
        }
    }
}
