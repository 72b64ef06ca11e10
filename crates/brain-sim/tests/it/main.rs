//! The simulator, tested from outside.

mod block_rules;
mod catalog;
mod light;
mod scene;
mod stage;
mod templates;
mod terrain;
