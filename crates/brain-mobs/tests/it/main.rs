//! The mobs, tested in a plain-data world.

mod axolotl;
mod breeze;
mod creaking;
mod frog;
mod goat;
mod nautilus;
mod registry;
mod solo;
mod villager;
mod warden;
mod warden_anger;
