//! Typed memories: their keys, their slots in a blueprint, and one brain's values.

mod cells;
mod key;
mod layout;
mod saving;
mod snapshot;
mod store;
mod value;

pub(crate) use cells::Cells;
pub use key::{AnyMemory, Condition, Memory, Presence};
pub(crate) use layout::{Layout, Masks, Test};
pub use saving::{LoadProblem, Loaded};
pub use snapshot::Snapshot;
pub(crate) use store::Change;
pub use store::Memories;
pub use value::MemoryValue;
