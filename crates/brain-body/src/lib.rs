//! The physics and the rules of life of Minecraft's mobs, over any entity store.
//!
//! A server keeps one [`EntityBody`] for each entity, and implements two traits: [`BlockGetter`] for its blocks and
//! [`Store`] for its entities. Then [`spawning::spawn`] adds a mob and [`tick::tick_entity`] runs it, with no physics,
//! block fact or attribute of the server's own. [`BodyHost`] makes any store a mind's [`Host`](brain_host::Host).
//!
//! The rules come in three layers:
//!
//! - [`physics`] and the methods of the [`state`] parts are functions of one body and the blocks. They return what
//!   happened.
//! - The modules beside them, such as [`damage`] and [`riding`], act on that through a store. None names a species.
//! - [`species`] has one file of hooks for each type whose body has rules of its own.
//!
//! The functions that take an entity's id expect one that the store [contains](Store::contains).

pub mod age;
pub mod aim;
pub mod biome;
mod blocks;
pub mod buckets;
mod carrying;
mod chance;
mod change;
mod click;
mod clock;
pub mod conversion;
mod cue;
pub mod damage;
pub mod death;
mod departed;
mod despawning;
pub mod effects;
pub mod experience;
pub mod feeding;
mod footing;
mod freezing;
pub mod gear;
mod host;
pub mod interaction;
mod job_sites;
pub mod leashes;
mod level;
pub mod loot;
mod marks;
pub mod minds;
pub mod mounts;
pub mod moving;
mod omissions;
pub mod physics;
pub mod pistons;
mod projectile;
mod pushing;
pub mod riding;
pub mod saving;
pub mod seats;
mod shape;
pub mod sleeping;
pub mod sounds;
pub mod spawning;
pub mod species;
pub mod stacks;
pub mod state;
mod steps;
mod store;
pub mod summoning;
pub mod surroundings;
pub mod tick;
pub mod touching;
pub mod trading;
pub mod vehicles;
pub mod vibrations;
mod weapons;

pub use blocks::{BlockGetter, LightLevels, REVISION_REACH, TerrainView, for_each_between, sky_darkening};
pub use chance::{Draw, DrawKind, RandomStream, Seeds, StreamName};
pub use change::{Change, Fate, Milestone};
pub use click::Click;
pub use clock::ClockPace;
pub use cue::Cue;
pub use host::BodyHost;
pub use level::{LevelState, Rules};
pub use marks::Marks;
pub use omissions::Omission;
pub use shape::refresh_body;
pub use state::EntityBody;
pub use store::{Chests, Fields, Group, Parts, Store};
