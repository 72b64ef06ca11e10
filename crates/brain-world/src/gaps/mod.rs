//! What acts in the game and not here. Only what is known to be harmless is left unnamed.

mod blocks;
mod entities;
mod families;

use brain_body::Omission;
use brain_host::BlockPos;

/// A block or an entity that would do something in the game, where it is now, and does not in a [`World`](crate::World).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Gap {
    /// The id of the block, item or entity type, without its namespace.
    pub name: &'static str,
    /// What is lacking, as a clause such as "nothing is smelted".
    pub lack: &'static str,
    /// Where it is.
    pub pos: BlockPos,
}

impl Gap {
    /// What a [`Change::Omitted`](crate::Change::Omitted) tells of.
    pub fn of_omission(omission: Omission, pos: BlockPos) -> Self {
        let (name, lack) = match omission {
            Omission::Enchantment(name) => (name, "the enchantment does nothing to a hit"),
            Omission::Loot(name) => (name, "its loot is not known, unless a data pack has its table"),
        };
        Self { name, lack, pos }
    }
}

const DOES_NOTHING: &str = "what it does is not simulated";
