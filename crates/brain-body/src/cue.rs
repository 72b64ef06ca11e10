//! What bodies and blocks show to clients, beside sounds and synced fields.

use brain_data::BlockState;
use brain_host::{BlockPos, EntityEvent, EntityId, EquipmentSlot, LevelEvent, Vec3};

use crate::change::Change;
use crate::level::LevelState;

/// Something that only players notice.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Cue {
    /// An entity's event, for the clients that see it.
    Entity(EntityId, EntityEvent),
    /// A block's event, for the clients near it.
    Level(BlockPos, LevelEvent),
    /// The server swings the arm of a player's hand.
    Swing(EntityId, EquipmentSlot),
    /// A mob's lead has another holder, or none.
    Leash(EntityId, Option<EntityId>),
    /// A player is shown the inventory of a mount.
    Inventory {
        /// Who looks.
        player: EntityId,
        /// Whose it is.
        mount: EntityId,
    },
    /// A player is shown a villager's offers, for the first time or because they have changed.
    Offers {
        /// Who trades.
        player: EntityId,
        /// Whose they are.
        villager: EntityId,
    },
    /// A villager has ended its trade with this player.
    TradeClosed(EntityId),
    /// Animals that this player has fed have bred, which counts for its statistics.
    AnimalsBred(EntityId),
    /// One `trail` particle.
    Trail {
        /// Where it starts.
        from: Vec3,
        /// Where it ends.
        to: Vec3,
        /// As `0xRRGGBB`.
        color: u32,
        /// How long it is on its way.
        ticks: i32,
    },
    /// `block_crumble` particles.
    Crumbs {
        /// What they are crumbs of.
        block: BlockState,
        /// How many.
        count: u32,
        /// Their middle.
        at: Vec3,
        /// How far they scatter along each axis.
        spread: Vec3,
    },
}

impl LevelState {
    /// Reports a cue, if the level [reports effects](Self::reports_effects).
    pub fn cue(&mut self, cue: Cue) {
        if self.reports_effects {
            self.changes.push(Change::Cue(cue));
        }
    }
}
