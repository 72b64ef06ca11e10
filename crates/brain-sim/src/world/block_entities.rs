//! The blocks that keep state of their own.

use brain_host::{BlockPos, EntityId};

use crate::catalog::ItemStack;

/// A block that holds items.
#[derive(Debug)]
pub(crate) struct Container {
    /// Tells it from an earlier one in the same place.
    pub(crate) serial: u64,
    pub(crate) slots: Vec<Option<ItemStack>>,
    pub(crate) openers: Vec<EntityId>,
}

/// A bell that has been rung.
#[derive(Debug, Default)]
pub(super) struct Bell {
    pub(super) is_swinging: bool,
    /// Who was near when it last looked, and when that was.
    pub(super) listeners: Vec<EntityId>,
    pub(super) looked_at: Option<i64>,
}

/// A jukebox that a player has put a disc in.
#[derive(Debug)]
pub(super) struct Jukebox {
    pub(super) pos: BlockPos,
    pub(super) disc: ItemStack,
    /// Of the song, until it is over.
    pub(super) ticks_left: Option<i64>,
}
