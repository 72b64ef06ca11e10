//! The kernel, through its public interface.

mod activities;
mod behaviors;
mod blueprints;
mod editing;
mod embedding;
mod explaining;
mod gates;
mod lab;
mod memories;
mod observing;
mod random;
mod rebuilding;
mod saving;
mod schedules;
mod sensors;
mod values;
