//! The goals that several of Minecraft's mobs share.
//!
//! Each is [`Declared`]: it knows its name, flags and pace, so a mob's list gives only priorities. Speeds are multiples
//! of the movement speed, and intervals are in game ticks. A goal's own state is never saved.

pub mod anger;
mod break_door;
mod common;
mod family;
mod flee;
mod hunt;
mod idle;
mod melee;
mod remove_block;
mod spear;
mod stroll;
pub mod target;
mod tempt;
mod terms;
mod village;

pub use anger::ResetUniversalAngerTargetGoal;
pub use break_door::BreakDoorGoal;
pub use common::{Quarry, go_to, look_at, turn_to};
pub use family::{BreedGoal, FollowParentGoal};
pub use flee::{AvoidEntityGoal, PanicGoal};
pub use hunt::{HurtByTargetGoal, NearestAttackableTargetGoal};
pub use idle::{FloatGoal, LookAtPlayerGoal, RandomLookAroundGoal};
pub use melee::{MeleeAttackGoal, MoveTowardsTargetGoal, ZombieAttackGoal};
pub use remove_block::RemoveBlockGoal;
pub use spear::SpearUseGoal;
pub use stroll::{MoveTowardsRestrictionGoal, RandomStrollGoal};
pub use tempt::TemptGoal;
pub use terms::{Declared, Terms};
pub use village::MoveThroughVillageGoal;
