//! The allay, which collects more of the item that it holds, and brings that to a player or a note block.
//!
//! What it holds is only a sample. What it collects goes into an inventory of one slot.

mod aims;
mod dance;
mod delivery;
mod items;
mod life;
mod table;

pub use dance::{DUPLICATION_COOLDOWN, JUKEBOX};
pub use delivery::{
    GoAndGiveItemsToTarget, NOTE_BLOCK_RANGE, NOTE_BLOCK_TICKS, PLAYER_RANGE, THROW_DISTANCE, deposit_target,
};
pub use items::{INVENTORY_SLOTS, PICKUP_COOLDOWN};
pub(crate) use life::DEFINITION;
pub use table::*;
