//! The scheduler, from the outside.

mod editing;
mod passes;
mod properties;
mod stage;
