//! The level through its public API, as a server uses it.

mod bench;
mod changes;
mod chunks;
mod circuits;
mod containers;
mod fluids;
mod goal_mobs;
mod hazards;
mod hostile;
mod life;
mod light;
mod players;
mod registry;
mod sections;
mod shortcuts;
mod vehicles;
mod yard;
