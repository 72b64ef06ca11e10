//! The rules, each at both sides of its thresholds.

mod actions;
mod aggro;
#[path = "../../examples/night_raid/arena.rs"]
mod arena;
mod files;
mod fleeing;
#[path = "../../examples/night_raid/raid.rs"]
mod raid;
mod skills;
mod stage;
mod structures;
mod targeting;
mod whole;
