//! The files that players have: worlds, regions, structures, schematics, pasted SNBT and data packs.
//!
//! ```no_run
//! let found = brain_sim::files::inspect("world/entities/r.0.0.mca".as_ref())?;
//! println!("{found}");
//! # Ok::<(), brain_sim::Note>(())
//! ```

pub(crate) mod binary;
pub(crate) mod build;
pub(crate) mod component;
pub(crate) mod datapack;
mod inspect;
pub(crate) mod limits;
pub(crate) mod lists;
pub(crate) mod nbt;
mod passages;
pub(crate) mod problem;
mod region;
pub(crate) mod save;
pub(crate) mod snbt;
pub(crate) mod text;
pub(crate) mod tree;
pub(crate) mod upgrade;

pub use inspect::{Inspection, inspect, inspect_world};
pub use save::WorldPart;
