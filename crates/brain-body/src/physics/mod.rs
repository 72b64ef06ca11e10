//! How one body moves among blocks. These functions change only that body, and return what happened to it.

mod collision;
pub mod fluids;
pub mod ground;
pub mod movement;
mod moving_block;
mod powder_snow;
mod ray;
mod room;
mod scaffolding;
pub(crate) mod sweep;
pub mod travel;
pub(crate) mod vicinity;

pub(crate) use collision::shrunk;
pub use collision::{Attempt, Colliders, for_each_cell, stretched};
pub use moving_block::MovingBlock;
pub(crate) use moving_block::for_each_moving_box;
pub use ray::{Entry, entry, pierces};
pub(crate) use room::{nearest_room, room_to_grow};
pub use sweep::Sweep;
