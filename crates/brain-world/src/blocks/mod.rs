//! The blocks of a level: where they are kept, how a change spreads, and when they tick.

mod block_entities;
mod events;
mod fluid_ticks;
mod frontier;
mod grid;
mod hash_order;
mod light;
mod local_revisions;
mod path_changes;
mod random_ticks;
mod scheduled;
mod setting;
mod signals;
mod states;
mod tick_queue;
mod updates;
mod walkers;

pub(crate) use block_entities::{BlockEntities, BlockEntity};
pub(crate) use events::{BlockEvent, BlockEvents};
pub(crate) use fluid_ticks::FluidTicks;
pub use fluid_ticks::{FluidType, SavedFluidTick};
pub(crate) use frontier::Frontier;
pub(crate) use grid::VOLUME;
pub use grid::{MAX_Y, MIN_Y};
pub(crate) use hash_order::sort_in_hash_order;
pub(crate) use random_ticks::RandomTicks;
pub use scheduled::SavedTick;
pub(crate) use scheduled::ScheduledTicks;
pub use setting::UpdateFlags;
pub(crate) use setting::{DEEPEST, Drops};
pub(crate) use signals::{FULL_SIGNAL, signal_if};
pub use states::BlockStates;
pub(crate) use updates::{ShapeUpdate, UpdateQueue};
pub(crate) use walkers::Walkers;
