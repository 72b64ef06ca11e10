//! The mobs, tested in a plain-data world.

mod allay;
mod armadillo;
mod axolotl;
mod breeze;
mod camel;
mod copper_golem;
mod creaking;
mod driving;
mod frog;
mod goal_mobs;
mod goals;
mod goat;
mod happy_ghast;
mod hostile;
mod nautilus;
mod nether;
mod own_mobs;
mod registry;
mod saving;
mod sniffer;
mod solo;
mod tadpole;
mod villager;
mod warden;
mod warden_anger;
