//! The types that the game's memories hold.

mod damage;
mod entity;
mod key_set;
mod movement;
mod pos_set;
mod saving;
mod space;
mod visible;

pub use damage::{Damage, DamageKey, DamageKeys};
pub use entity::{EntityId, EntityKey, EntityKeys, EntityType, MobCategory, Uuid};
pub use key_set::{Key, KeySet};
pub use movement::{Aim, PathProgress, SpearStatus, Tracker, WalkTarget};
pub use pos_set::PosSet;
pub use space::{BlockPos, Dimension, GlobalPos, Vec3};
pub use visible::{Sighting, VisibleEntities, make_room};

use crate::MemoryValue;

impl MemoryValue for BlockPos {}
impl MemoryValue for Damage {}
impl MemoryValue for EntityId {}
impl MemoryValue for GlobalPos {}
impl MemoryValue for PathProgress {}
impl MemoryValue for SpearStatus {}
impl MemoryValue for Tracker {}
impl MemoryValue for Uuid {}
impl MemoryValue for Vec3 {}
impl MemoryValue for VisibleEntities {}
impl MemoryValue for WalkTarget {}

impl MemoryValue for PosSet {
    fn is_nothing(&self) -> bool {
        self.is_empty()
    }
}
