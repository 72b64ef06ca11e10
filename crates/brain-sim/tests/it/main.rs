//! The simulator, tested from outside.

mod commands;
mod companions;
mod files;
mod program;
mod scenes;
mod trace;
mod why;
mod yields;
