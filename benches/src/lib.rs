//! What the benchmarks run. `cargo bench -p benches` times it, and the crate `speed-tests` checks it.

pub mod kernel;
mod pens;

pub use pens::pen;
