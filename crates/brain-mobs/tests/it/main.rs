//! The mobs, tested in a plain-data world.

mod breeze;
mod creaking;
mod registry;
mod solo;
mod villager;
mod warden;
mod warden_anger;
