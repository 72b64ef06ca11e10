//! Path types for hosts whose block data has none.

use super::{Fluid, PathType};

/// A block state in the terms that any server has, from which its [`PathType`] follows. Meant for start-up.
///
/// ```
/// use brain_nav::{PathType, PlainBlock};
///
/// let mut gate = PlainBlock::new("minecraft:oak_fence_gate");
/// let in_tag = |tag: &str| tag == "minecraft:fence_gates";
/// assert_eq!(gate.path_type(in_tag), PathType::Fence);
/// (gate.open, gate.land_passable) = (true, true);
/// assert_eq!(gate.path_type(in_tag), PathType::Open);
/// ```
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct PlainBlock<'a> {
    /// The block's id, with or without `minecraft:`.
    pub id: &'a str,
    /// Its `open` property.
    pub open: bool,
    /// Its `lit` property.
    pub lit: bool,
    /// As [`BlockTraits::LAND_PASSABLE`](crate::BlockTraits::LAND_PASSABLE).
    pub land_passable: bool,
    /// The fluid that it holds.
    pub fluid: Fluid,
}

impl<'a> PlainBlock<'a> {
    /// A dry, shut, unlit and impassable state of a block.
    pub fn new(id: &'a str) -> Self {
        Self { id, open: false, lit: false, land_passable: false, fluid: Fluid::None }
    }

    /// The state's own path type. `in_tag` gets names of block tags, with `minecraft:` before them: `trapdoors`,
    /// `speleothems`, `fire`, `campfires`, `doors`, `rails`, `leaves`, `fences`, `walls` and `fence_gates`.
    pub fn path_type(&self, in_tag: impl Fn(&str) -> bool) -> PathType {
        match self.id.strip_prefix("minecraft:").unwrap_or(self.id) {
            "air" | "cave_air" | "void_air" => PathType::Open,
            "lily_pad" | "big_dripleaf" => PathType::Trapdoor,
            _ if in_tag("minecraft:trapdoors") => PathType::Trapdoor,
            "powder_snow" => PathType::PowderSnow,
            "cactus" | "sweet_berry_bush" => PathType::Damaging,
            "honey_block" => PathType::StickyHoney,
            "cocoa" => PathType::Cocoa,
            "wither_rose" | "pointed_dripstone" => PathType::DamageCautious,
            _ if in_tag("minecraft:speleothems") => PathType::DamageCautious,
            _ if matches!(self.fluid, Fluid::Lava(_)) => PathType::Lava,
            "magma_block" | "lava_cauldron" => PathType::Fire,
            _ if in_tag("minecraft:fire") || self.lit && in_tag("minecraft:campfires") => PathType::Fire,
            _ if self.open && in_tag("minecraft:doors") => PathType::DoorOpen,
            "iron_door" => PathType::DoorIronClosed,
            _ if in_tag("minecraft:doors") => PathType::DoorWoodClosed,
            _ if in_tag("minecraft:rails") => PathType::Rail,
            _ if in_tag("minecraft:leaves") => PathType::Leaves,
            _ if in_tag("minecraft:fences") || in_tag("minecraft:walls") => PathType::Fence,
            _ if !self.open && in_tag("minecraft:fence_gates") => PathType::Fence,
            _ if !self.land_passable => PathType::Blocked,
            _ if matches!(self.fluid, Fluid::Water(_)) => PathType::Water,
            _ => PathType::Open,
        }
    }
}
