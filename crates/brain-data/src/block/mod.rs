//! Blocks: their states, their properties, and their facts.

mod facts;
mod file;
mod layout;
mod mechanics;
mod pattern;
pub mod property;
mod shape;
mod state;
mod table;

pub use facts::{BlockInfo, BlockTrait, Fluid, FluidKind, StateInfo, Support};
pub use mechanics::{Mechanic, Mechanics, PushReaction, Sturdiness};
pub use pattern::{BlockFilter, BlockPattern, StateError, split_state};
pub use shape::{Faces, Patch, SKIN};
pub use state::{BlockId, BlockState};
pub use table::Blocks;
