//! The seam between a Minecraft mob's mind and the server that it lives in.
//!
//! The host owns bodies, space and stacks; a mind owns every decision. A server implements [`Level`] to answer facts,
//! [`Host`] to act as one body, and the capabilities that its mobs need, such as [`Navigation`] and [`Pois`].
//!
//! No string is compared in a tick. Tags, types and sounds are closed sets, which a host binds by name once:
//!
//! ```
//! use brain_host::{Block, BlockFlag, BlockKey, BlockKeys};
//!
//! let names = ["minecraft:oak_door", "#minecraft:doors", "#minecraft:mob_interactable_doors"];
//! let oak_door = Block::new(BlockKeys::matching(|name| names.contains(&name)), BlockFlag::Solid.into());
//! assert!(oak_door.is(BlockKey::MobInteractableDoors));
//! ```

mod any_key;
mod block_order;
mod capability;
mod context;
mod cue;
mod effect;
mod effect_kind;
mod event;
mod facts;
mod game;
mod geometry;
mod host;
mod level;
pub mod math;
mod nearest;
mod own_keys;
mod peer;
mod queries;
mod scratch;
mod shown;
mod sound;
pub mod state;
mod think;

pub use any_key::AnyKey;
pub use block_order::{Reach, spiral};
pub use brain_core::vanilla::{
    Aim, BlockPos, Damage, DamageKey, DamageKeys, Dimension, EntityId, EntityKey, EntityKeys, EntityType, GlobalPos,
    Key, KeySet, MobCategory, Tracker, Uuid, Vec3, WalkTarget,
};
pub use brain_core::{Random, Stream};
pub use capability::*;
pub use context::MobContext;
pub use cue::{Advancement, Dye, EntityEvent, GameEvent, LevelEvent, LootTable, Particle};
pub use effect::{Breakage, Contest, Effect, Friction, Hit, Horn, Intent, Projectile, Removal, Shot, Strike, Toss};
pub use effect_kind::{EffectKind, EffectKinds};
pub use event::{Birth, Event, Hurt, HurtOutcome, Looks, SpawnReason, Urge, Vibration};
pub use facts::*;
pub use game::{Cx, Habits, Minecraft, MobCache, Whereabouts};
pub use geometry::{Aabb, Direction, Ray, RayHit, Section, Shapes};
pub use host::Host;
pub use level::{Level, Obstacles};
pub use nearest::Nearest;
pub use own_keys::{DefineError, OwnKey};
pub use peer::{Message, MessageKind, Payload, Summary, Words};
pub use queries::{ANSWERS, Answers, MindQueries};
pub use shown::{GolemState, Pose, ShellState, Shown, SnifferState};
pub use sound::{Sound, SoundCategory};
pub use think::{Interaction, Think};
