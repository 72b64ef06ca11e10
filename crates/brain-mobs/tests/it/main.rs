//! The mobs, tested in a plain-data world.

mod axolotl;
mod breeze;
mod camel;
mod creaking;
mod frog;
mod goals;
mod goat;
mod happy_ghast;
mod nautilus;
mod registry;
mod solo;
mod tadpole;
mod villager;
mod warden;
mod warden_anger;
