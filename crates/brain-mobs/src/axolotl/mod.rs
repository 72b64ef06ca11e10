//! The axolotl, which hunts in water, plays dead when it is hurt there, and rewards players who help it.

mod hunting;
mod life;
mod play_dead;
mod table;

pub use hunting::*;
pub(crate) use life::DEFINITION;
pub use play_dead::*;
pub use table::*;
