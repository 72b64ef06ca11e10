//! What a part of the world may hold, so that most looks for something rare end before they read a block.

use std::ops::BitOr;

use brain_data::{BlockTrait, StateInfo};
use brain_host::{BlockKey, Key};

/// A set of things that a block can be: each [`BlockKey`], the few that bodies look for, and an obstacle in one
/// of the sixteen layers of its section.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Marks(u64);

const LOWEST_LAYER: usize = 44;

impl Marks {
    /// It holds water or lava.
    pub const FLUID: Self = Self(1 << 63);
    /// It may harm or hold a body that is in it or on it.
    pub const HAZARD: Self = Self(1 << 62);
    /// Bodies climb in it.
    pub const CLIMBABLE: Self = Self(1 << 61);
    /// It slows what walks on it.
    pub const SLOWING: Self = Self(1 << 60);
    /// Its shape reaches out of its own cube.
    pub const OVERSIZED: Self = Self(1 << (LOWEST_LAYER - 1));
    /// Every mark.
    pub const ALL: Self = Self(u64::MAX);

    /// The mark of the blocks that have an id or tag.
    #[inline]
    pub fn of_key(key: BlockKey) -> Self {
        const { assert!(BlockKey::ALL.len() < LOWEST_LAYER) };
        Self(1 << key.index())
    }

    /// Anything that collides, from the height `low` to `high`.
    #[inline]
    pub fn obstacles(low: i32, high: i32) -> Self {
        let layers = u16::MAX >> (15 - low.abs_diff(high).min(15));
        Self(u64::from(layers.rotate_left(low as u32)) << LOWEST_LAYER)
    }

    /// The marks of a block at the height `y`.
    pub fn of(block: &StateInfo, y: i32) -> Self {
        let own = [
            (Self::obstacles(y, y), block.is(BlockTrait::Collides)),
            (Self::FLUID, block.fluid.is_some()),
            (Self::HAZARD, block.is(BlockTrait::ActsOnTouch)),
            (Self::OVERSIZED, block.is(BlockTrait::Oversized)),
            (Self::CLIMBABLE, block.is(BlockTrait::Climbable)),
            (Self::SLOWING, block.speed_factor != 1.0),
        ];
        let own = own.into_iter().filter_map(|(mark, applies)| applies.then_some(mark));
        own.chain(block.block.keys.iter().map(Self::of_key)).fold(Self::default(), Self::bitor)
    }

    /// Whether the two have a mark in common.
    #[inline]
    pub fn intersects(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

impl BitOr for Marks {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}
