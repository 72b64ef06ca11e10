//! An entity as the game's compound, and back.

mod keys;
mod load;
mod save;

use brain_host::{BodyFlag, EntityFlag};

pub(crate) use self::keys::set;
pub use self::keys::{Keys, plain_text};
pub use self::load::merge;
pub(crate) use self::load::{load, overlay};
pub(crate) use self::save::{flag, save_age, save_flags};
pub use self::save::{save, save_stack};

/// The keys of the flags that every entity has.
const ENTITY_FLAGS: [(&str, EntityFlag); 2] =
    [("OnGround", EntityFlag::OnGround), ("Invulnerable", EntityFlag::Invulnerable)];
/// The keys that a body keeps as they are.
const OTHER_KEYS: [&str; 6] =
    ["CustomNameVisible", "DeathLootTable", "DeathLootTableSeed", "Glowing", "PortalCooldown", "data"];
/// The keys of the flags that every mob has.
const MOB_FLAGS: [(&str, BodyFlag); 3] =
    [("NoAI", BodyFlag::NoAi), ("PersistenceRequired", BodyFlag::Persistent), ("CanPickUpLoot", BodyFlag::PicksUpLoot)];
