//! The nautilus and the zombie nautilus, which charge at whoever hurts them, and now and then at a pufferfish.
//!
//! The zombie neither panics nor breeds. Taming is the host's: a mind reads it as a
//! [fact of its body](brain_host::BodyFlag::Tame).

mod charge;
mod life;
mod table;
mod target;

pub use charge::ChargeAttack;
pub(crate) use life::{DEFINITION, ZOMBIE_DEFINITION};
pub use table::*;
pub use target::{ANGER_TICKS, HUNT_CHANCE, TIME_BETWEEN_HUNTS, choose_target, resent};
