//! The mobs, tested in a plain-data world.

mod registry;
mod villager;
