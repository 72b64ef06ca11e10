//! The plain, `Copy` answers that a host gives.

mod block;
mod body;
mod entity;
mod item;
mod level;

pub use block::{Block, BlockFlag, BlockFlags, BlockKey, BlockKeys, FluidKey, FluidKeys, Light};
pub use body::{Body, BodyFlag, BodyFlags, Home};
pub use entity::{Attribute, Class, Detail, Entity, EntityFlag, EntityFlags, Size, Status, StatusEffect};
pub use item::{EquipmentSlot, Gear, ItemId, ItemKey, ItemKeys, Slot, Stack};
pub use level::{Border, Difficulty, GameRule, GameRules, LevelInfo, LocalDifficulty};
