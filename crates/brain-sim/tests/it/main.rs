//! The simulator, tested from outside.

mod program;
mod scenes;
