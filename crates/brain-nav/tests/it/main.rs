//! Tests of the public interface.

mod controls;
mod following;
mod measured;
mod pois;
mod rays;
mod searches;
mod world;

/// The same cases in every run.
fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1);
    proptest::test_runner::Config { cases, rng_seed, failure_persistence: None, ..Default::default() }
}
