//! The blocks of a level: where they are kept, how a change spreads, and when they tick.

mod block_entities;
mod events;
mod grid;
mod light;
mod random_ticks;
mod scheduled;
mod setting;
mod states;
mod updates;

pub(crate) use block_entities::{BlockEntities, BlockEntity};
pub(crate) use events::{BlockEvent, BlockEvents};
pub(crate) use grid::VOLUME;
pub use grid::{MAX_Y, MIN_Y};
pub(crate) use random_ticks::RandomTicks;
pub use scheduled::SavedTick;
pub(crate) use scheduled::ScheduledTicks;
pub(crate) use setting::Drops;
pub use setting::UpdateFlags;
pub use states::BlockStates;
pub(crate) use updates::{ShapeUpdate, UpdateQueue};
