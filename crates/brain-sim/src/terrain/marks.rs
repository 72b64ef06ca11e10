//! What each section has ever held, so that most looks for something rare end before they read a block.

use std::ops::BitOr;

use brain_host::{BlockKey, Key};

use crate::catalog::{Flag, StateInfo};

/// A set of things that a block can be: each [`BlockKey`], and the few that bodies look for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Marks(u64);

impl Marks {
    pub(crate) const FLUID: Self = Self(1 << 63);
    /// It may harm or hold a body that is in it or on it.
    pub(crate) const HAZARD: Self = Self(1 << 62);
    pub(crate) const CLIMBABLE: Self = Self(1 << 61);
    pub(crate) const SLOWING: Self = Self(1 << 60);
    pub(super) const ALL: Self = Self(u64::MAX);

    #[inline]
    pub(crate) fn of_key(key: BlockKey) -> Self {
        const { assert!(BlockKey::ALL.len() <= 60) };
        Self(1 << key.index())
    }

    pub(super) fn of(block: &StateInfo, name: &str) -> Self {
        let own = [
            (Self::FLUID, block.fluid.is_some()),
            (Self::HAZARD, block.is(Flag::Dangerous) || name == "cobweb" || name.ends_with("campfire")),
            (Self::CLIMBABLE, block.is(Flag::Climbable)),
            (Self::SLOWING, block.speed_factor != 1.0),
        ];
        let own = own.into_iter().filter_map(|(mark, applies)| applies.then_some(mark));
        own.chain(block.block.keys.iter().map(Self::of_key)).fold(Self::default(), Self::bitor)
    }

    #[inline]
    pub(super) fn intersects(self, other: Self) -> bool {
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
