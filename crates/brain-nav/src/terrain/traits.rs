//! The yes-or-no facts of a block state.

use std::ops::BitOr;

/// A set of yes-or-no facts about a block state. Combine them with `|`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BlockTraits(u16);

impl BlockTraits {
    /// The empty set.
    pub const NONE: Self = Self(0);
    /// Any kind of air.
    pub const AIR: Self = Self(1);
    /// The game's "pathfindable on land": as a rule, anything but a full cube.
    pub const LAND_PASSABLE: Self = Self(1 << 1);
    /// The game's "pathfindable in water".
    pub const WATER_PASSABLE: Self = Self(1 << 2);
    /// The game's legacy "solid" flag.
    pub const SOLID: Self = Self(1 << 3);
    /// A full cube that cannot be seen through.
    pub const OPAQUE_CUBE: Self = Self(1 << 4);
    /// Its collision boxes cover the whole top face.
    pub const FULL_TOP: Self = Self(1 << 5);
    /// In `#minecraft:doors`.
    pub const DOOR: Self = Self(1 << 6);
    /// In `#minecraft:fences`.
    pub const FENCE: Self = Self(1 << 7);
    /// In `#minecraft:cauldrons`.
    pub const CAULDRON: Self = Self(1 << 8);
    /// In `#minecraft:frog_prefer_jump_to`.
    pub const FROG_PREFERS: Self = Self(1 << 9);
    /// In `#minecraft:happy_ghast_avoids`.
    pub const HAPPY_GHAST_AVOIDS: Self = Self(1 << 10);

    /// The traits that come from block tags. `in_tag` gets names such as `minecraft:doors`.
    pub fn from_tags(in_tag: impl Fn(&str) -> bool) -> Self {
        [
            ("minecraft:doors", Self::DOOR),
            ("minecraft:fences", Self::FENCE),
            ("minecraft:cauldrons", Self::CAULDRON),
            ("minecraft:frog_prefer_jump_to", Self::FROG_PREFERS),
            ("minecraft:happy_ghast_avoids", Self::HAPPY_GHAST_AVOIDS),
        ]
        .into_iter()
        .fold(Self::NONE, |all, (tag, one)| all | one.when(in_tag(tag)))
    }

    /// These traits if `condition` holds, otherwise none.
    pub const fn when(self, condition: bool) -> Self {
        if condition { self } else { Self::NONE }
    }

    /// The union, for constants.
    pub const fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[inline]
    pub(crate) const fn intersects(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

impl BitOr for BlockTraits {
    type Output = Self;
    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.and(other)
    }
}
