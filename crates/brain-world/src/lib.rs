//! A whole Minecraft level with its mobs. A server puts blocks and players in, calls [`step`](World::step), and drains
//! what changed.
//!
//! ```
//! use brain_data::{blocks, entity_types};
//! use brain_host::{BlockPos, Profession, Vec3};
//! use brain_world::{Change, Fill, Milestone, Region, World};
//!
//! let mut world = World::new(1);
//! world.set_clock(2000);
//! world.fill(&Fill::new(Region::between(BlockPos::new(-8, 63, -8), BlockPos::new(8, 63, 8)), blocks::STONE));
//! world.set_block(BlockPos::new(3, 64, 3), blocks::LECTERN);
//! let villager = world.spawn(entity_types::VILLAGER, Vec3::new(0.5, 64.0, 0.5));
//!
//! let hired = Change::Milestone(villager, Milestone::Became(Profession::Librarian));
//! assert!((0..400).any(|_| {
//!     world.step();
//!     world.drain_changes().any(|change| change == hired)
//! }));
//! ```
//!
//! A [`World`] is a [`Store`], so every rule of [`brain_body`] can be called on it too.

mod biomes;
mod blocks;
mod chunk;
mod cloning;
mod editing;
mod entities;
mod families;
mod gaps;
mod host;
mod ledger;
mod mobs;
mod placing;
mod players;
mod region;
mod riders;
mod tick;
mod trades;
mod world;

pub use blocks::{BlockStates, FluidType, MAX_Y, MIN_Y, SavedFluidTick, SavedTick, UpdateFlags};
pub use brain_body::aim::BlockHit;
pub use brain_body::biome::{Biome, VillagerType};
pub use brain_body::sounds::SoundEvent;
pub use brain_body::species::player::GameMode;
pub use brain_body::species::synced::{Field, FieldName, ShownPose, SyncedField};
pub use brain_body::trading::{Payment, Trade, TradeSet};
pub use brain_body::{BlockGetter, Change, Click, Cue, EntityBody, Fate, Milestone, Omission, Seeds, Store};
pub use chunk::{ChunkPos, SavedChunk, SectionStates};
pub use cloning::{CloneBlocks, CloneMask, CloneMode, CloneOverlaps};
pub use editing::{Fill, FillMode, Updates};
pub use gaps::Gap;
pub use ledger::{Account, ItemCounts, Ledger};
pub use mobs::{MindTime, SpawnError};
pub use placing::Structure;
pub use region::Region;
pub use world::World;
