//! What a mind does to the world.

use brain_core::vanilla::{BlockPos, DamageKey, EntityId, Vec3};

use crate::cue::{Dye, EntityEvent, GameEvent, LevelEvent, LootTable, Sound};
use crate::facts::{EquipmentSlot, Slot};

/// Something for the host to do, as the body. It may be queued or refused, and no mind reads its result back.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Effect {
    /// Asks the look control to face a point.
    LookAt(Vec3),
    /// Asks the jump control to jump.
    Jump,
    /// Sets the chance that the body drops what is in a slot when it dies.
    SetDropChance(EquipmentSlot, f32),
    /// Plays a sound.
    Sound {
        /// Which one.
        sound: Sound,
        /// Where. `None` is at the body, unless that is silent.
        at: Option<Vec3>,
        /// 1 is normal.
        volume: f32,
        /// 1 is normal.
        pitch: f32,
    },
    /// Sends an entity's event to the clients that see it.
    EntityEvent(EntityId, EntityEvent),
    /// Sends a block's event to the clients near it.
    LevelEvent(BlockPos, LevelEvent),
    /// Emits a game event at a point, with the body as its source.
    GameEvent(Vec3, GameEvent),
    /// Opens both halves of a door, with its sound and game event. Nothing happens if it is open.
    OpenDoor(BlockPos),
    /// Closes both halves of a door, with its sound and game event. Nothing happens if it is closed.
    CloseDoor(BlockPos),
    /// Rolls a loot table and throws each stack.
    ThrowLoot(LootTable, Toss),
    /// Launches a firework with one burst of a dye's color.
    Firework {
        /// Where it starts.
        from: Vec3,
        /// Its color.
        dye: Dye,
        /// Its flight duration, from 0.
        flight: u8,
    },
}

/// How a thrown item leaves the body.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Toss {
    /// Where it appears.
    pub from: Vec3,
    /// In blocks a tick.
    pub velocity: Vec3,
}

/// An attack by the body, whose outcome a rule reads back.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Strike {
    /// The ordinary attack, with the body's damage, enchantments and knockback.
    Melee,
    /// Damage of a type and amount, followed by enchantments' effects. The key is always a type, never a tag.
    Exact(DamageKey, f32),
    /// No damage: only lets the victim block an attack of this amount.
    BlockOnly(f32),
}

/// The outcome of a [`Strike`]. The default is a miss.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hit {
    /// The victim took it.
    pub landed: bool,
    /// The victim blocked some or all of it.
    pub blocked: bool,
    /// The victim is dying.
    pub killed: bool,
}

/// What several minds can try at once, though only one may succeed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Contest {
    /// A pair having a child.
    Breed,
    /// Villagers settling who has a workstation.
    JobSite,
    /// A pair of villagers gossiping.
    Gossip,
    /// A group summoning an iron golem.
    Golem,
    /// A pack starting a hunt.
    Hunt,
}

/// What a mind is about to do, which a server's plugins may veto.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Intent {
    /// Take an entity as its attack target.
    Target(EntityId),
    /// Pick up a dropped item.
    PickUp(EntityId),
    /// Barter for what is in a slot.
    Barter(Slot),
}
