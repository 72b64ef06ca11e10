//! Minecraft's blocks, items, entity types, tags and loot, as typed tables.
//!
//! A server binds its own states and types by name, once, and gets the facts that minds, bodies and paths ask for.
//!
//! ```
//! use brain_data::{BlockState, Catalog, blocks, entity_types, property};
//! use brain_host::BlockKey;
//!
//! let catalog = Catalog::vanilla();
//! let door: BlockState = "oak_door[facing=east]".parse()?;
//! assert_eq!(door.block(), blocks::OAK_DOOR);
//! assert!(catalog.blocks[door].block.is(BlockKey::MobInteractableDoors));
//! assert!(door.with(property::OPEN, true).is(property::OPEN));
//! assert_eq!(catalog.entities[entity_types::GOAT].adult.size.height, 1.3);
//! # Ok::<(), brain_data::StateError>(())
//! ```
//!
//! Ids, such as [`blocks::OAK_DOOR`], and block states are the same everywhere. What a data pack can change, which is
//! tags, loot and all that follows from them, is in a [`Catalog`].

mod attributes;
mod binder;
mod block;
mod catalog;
mod damage;
mod entity;
mod files;
mod ids;
mod item;
mod loot;
mod names;
mod tag_sets;
mod tags;

pub use attributes::{Attributes, Modifier, Operation};
pub use binder::{Binder, MissingKeys};
pub use block::{
    BlockFilter, BlockId, BlockInfo, BlockPattern, BlockState, BlockTrait, Blocks, Faces, Fluid, FluidKind, Mechanic,
    Mechanics, Patch, PushReaction, SKIN, StateError, StateInfo, Sturdiness, Support, property, split_state,
};
pub use catalog::Catalog;
pub use damage::{DamageType, DamageTypeId, DamageTypes};
pub use entity::{
    AddEntityError, Breath, EntityRecord, EntityTrait, EntityTypeId, EntityTypes, Growth, Locomotion, Sounds, Stature,
    StepSound,
};
pub use ids::{
    Family, block_tags, blocks, damage_type_tags, damage_types, entity_type_tags, entity_types, item_tags, items,
    loot_tables,
};
pub use item::{Equippable, ItemInfo, ItemStack, Items, Spear};
pub use loot::{
    Climate, LootContext, LootEntity, LootError, LootStacks, LootTableId, RandomSequences, Wool, XoroshiroRandom,
};
pub use names::{UnknownName, bare, suggest};
pub use tag_sets::{Tag, Taggable};
pub use tags::{Name, Registry, TagDefinitions, TagEntry, TagError, TagFault, Tags, UnknownTag};
