//! The sensors and targeting tests, in a test world.

mod animals;
mod attackables;
mod body;
mod nearby;
mod nether;
mod registry;
mod scene;
mod targeting;
mod village;
mod vision;
