//! What has changed in a level, for whoever tells clients or keeps a record.

use brain_data::{BlockState, DamageTypeId, EntityTypeId};
use brain_host::{BlockPos, Effect, EntityId, ItemId, Profession};

use crate::cue::Cue;
use crate::omissions::Omission;
use crate::sounds::SoundEvent;

/// One thing that has happened. Positions and other state that changes in every tick are read from the bodies.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Change {
    /// An entity has joined the level.
    Added(EntityId, EntityTypeId),
    /// An entity has left the level.
    Removed(EntityId, EntityTypeId),
    /// A living entity has died, or has left the level alive.
    LifeEnded(EntityId, EntityTypeId),
    /// A mob has turned into another, which has been added. The old one leaves the level next.
    Converted {
        /// The one that it was.
        old: EntityId,
        /// The one that it is now.
        new: EntityId,
    },
    /// A mob vanishes, on peaceful or far from players. It leaves the level next.
    Despawned(EntityId),
    /// A mob has been given a mind, new or loaded.
    Awakened(EntityId),
    /// One block has become another.
    Block {
        /// Where.
        pos: BlockPos,
        /// What was there.
        old: BlockState,
        /// What is there now.
        new: BlockState,
    },
    /// A block could not move by itself to this cell, since [`max_opened_sections`](crate::Rules::max_opened_sections)
    /// are open. Only the first is reported.
    FrontierReached(BlockPos),
    /// A rule that is not simulated would have acted here, so the level may differ from the game from now on.
    Omitted(Omission, BlockPos),
    /// Something has become of some items.
    Items {
        /// Their kind.
        item: ItemId,
        /// How many.
        count: u32,
        /// What became of them.
        fate: Fate,
    },
    /// A body has reached a milestone.
    Milestone(EntityId, Milestone),
    /// A mind has applied an effect, such as a sound. Only while the level
    /// [reports effects](crate::LevelState::reports_effects).
    Effect(EntityId, Effect),
    /// A body or block has made a sound. Only while the level reports effects.
    Sound(SoundEvent),
    /// A body or block has something to show to clients. Only while the level reports effects.
    Cue(Cue),
}

/// What became of some items. All but [`Dropped`](Self::Dropped) change how many there are in the level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fate {
    /// They have come into being, as loot does.
    Made,
    /// They were put on the ground, whether they are new or were held.
    Dropped,
    /// They were eaten, planted or otherwise spent.
    UsedUp,
    /// They expired, burned, or left the level with whoever held them.
    Lost,
}

/// A milestone in a body's life.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Milestone {
    /// It was born or hatched.
    WasBorn,
    /// It became an adult.
    GrewUp,
    /// A villager took up a profession, or lost one.
    Became(Profession),
    /// It went to bed.
    LayDown,
    /// It left its bed.
    GotUp,
    /// It bred, and a child was born.
    HadChild,
    /// It bred, and the young come later, from an egg or spawn.
    Mated,
    /// A villager summoned an iron golem.
    SummonedGolem,
    /// A farmer broke a ripe crop.
    Harvested,
    /// A farmer took bone meal from a composter.
    Composted,
    /// A villager renewed offers that had been used.
    Restocked,
    /// A piglin paid for gold.
    Bartered,
    /// It was in earshot of a bell.
    HeardBell,
    /// It died of this type of damage.
    Died(DamageTypeId),
}
