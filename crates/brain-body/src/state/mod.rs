//! The state of one entity, in small parts.

mod belongings;
mod body;
mod living;
mod vitals;

pub use belongings::{Belongings, SURE_DROP, split_off, stow, top_up};
pub use body::{EntityBody, Motion, Ride};
pub use living::{ActiveEffect, Age, ItemUse, Living, Pilot, Posture};
pub use vitals::{Defenses, Vitals, Wound};

pub(crate) use body::Presence;
