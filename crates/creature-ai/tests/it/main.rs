//! The rules, each at both sides of its thresholds.

mod actions;
mod aggro;
#[path = "../../examples/night_raid/arena.rs"]
mod arena;
mod files;
mod fleeing;
mod fuzz;
#[path = "../../examples/night_raid/raid.rs"]
mod raid;
mod saving;
mod skills;
mod stage;
mod stirring;
mod structures;
mod targeting;
mod whole;
