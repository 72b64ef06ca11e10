//! The frog, which hops, croaks, eats small slimes and lays its spawn on water.

mod croak;
mod life;
mod spawn;
mod table;
mod tongue;

pub use croak::{CROAK_TICKS, Croak};
pub(crate) use life::DEFINITION;
pub use spawn::TryLaySpawnOnFluidNearLand;
pub use table::*;
pub use tongue::ShootTongue;
