//! What bodies and blocks show to clients, beside sounds and synced fields.

use brain_data::{BlockState, DamageTypeId};
use brain_host::{BlockPos, EntityEvent, EntityId, EquipmentSlot, LevelEvent, Particle, Vec3};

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
    /// A mob or a player swings the arm of a hand.
    Swing(EntityId, EquipmentSlot),
    /// A body flinches under a full hit.
    Hurt {
        /// Who is hit.
        victim: EntityId,
        /// The type of damage.
        kind: DamageTypeId,
        /// Who is to blame, such as the archer.
        cause: Option<EntityId>,
        /// What touched the victim, such as the arrow.
        direct: Option<EntityId>,
    },
    /// A hit, a ram or a gust gives a player this velocity, in blocks a tick. The level leaves the player where it is.
    Thrown(EntityId, Vec3),
    /// A mob or a player picks up some of a dropped item. It comes before that item is removed.
    PickedUp {
        /// The dropped item.
        item: EntityId,
        /// Who gets it.
        by: EntityId,
        /// How many.
        count: u32,
    },
    /// A block breaks into particles, with its sound.
    Broken(BlockPos, BlockState),
    /// A mob cracks a block that it is breaking.
    Cracks {
        /// Who does.
        breaker: EntityId,
        /// The block.
        pos: BlockPos,
        /// From 0 to 9. `None` clears the cracks.
        stage: Option<u8>,
    },
    /// One particle at a point.
    Particle(Vec3, Particle),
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
