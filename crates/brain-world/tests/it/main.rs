//! The level through its public API, as a server uses it.

mod changes;
mod chunks;
mod circuits;
mod goal_mobs;
mod hostile;
mod life;
mod players;
mod registry;
mod sections;
mod shortcuts;
mod yard;
