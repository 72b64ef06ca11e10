//! Behavior combinators for any game, and the behaviors that several of Minecraft's mobs share.
//!
//! A behavior with parameters is a struct, so that a table reads with named arguments:
//!
//! ```
//! use brain_behaviors::{DoNothing, LookAtTargetSink, MoveToTargetSink, RunOne, SetWalkTargetFromLookTarget};
//! use brain_core::{Activity, ActivityTable, Blueprint, Table};
//!
//! let core = ActivityTable::new(Activity::CORE).then(LookAtTargetSink::USUAL).then(MoveToTargetSink::USUAL);
//! let idle = ActivityTable::new(Activity::IDLE).then(
//!     RunOne::new()
//!         .or(2, SetWalkTargetFromLookTarget { speed: 1.0, close_enough: 3 })
//!         .or(1, DoNothing { ticks: 30..=60 }),
//! );
//! Blueprint::new(Table::new().activity(core).activity(idle))?;
//! # Ok::<(), brain_core::BlueprintError>(())
//! ```
//!
//! Any behavior takes the chained modifiers of [`Task`](brain_core::Task) after
//! [`into_task`](brain_core::IntoTask::into_task). Without the default feature `minecraft`, only the combinators remain.

mod combinators;
#[cfg(feature = "minecraft")]
pub mod goals;
#[cfg(feature = "minecraft")]
mod minecraft;

pub use combinators::*;
#[cfg(feature = "minecraft")]
pub use minecraft::*;
