//! The simulator, tested from outside.

mod companions;
mod program;
mod scenes;
