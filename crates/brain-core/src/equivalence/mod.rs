//! Runs random tables on the kernel and on a plain one that takes no shortcut, and compares all that they do.

mod fast;
mod plain;
mod script;
mod strategies;
mod world;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::Observe;
use fast::Fast;
use plain::Plain;
use script::{Case, Step};
use world::Kernel;

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(26),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_kernel_does_what_the_plain_one_does(case in strategies::case()) {
        for level in [Observe::Off, Observe::Events, Observe::EventsAndReasons] {
            compare(&case, level)?;
        }
    }
}

fn compare(case: &Case, level: Observe) -> Result<(), TestCaseError> {
    let mut fast = Fast::new(case, level);
    let mut plain = Plain::new(case);
    prop_assert_eq!(fast.report(), plain.report(), "when made, {:?}", level);
    for (number, step) in case.steps.iter().enumerate() {
        take(step, &mut fast);
        take(step, &mut plain);
        prop_assert_eq!(fast.report(), plain.report(), "after step {}, {:?}", number, level);
    }
    Ok(())
}

fn take(step: &Step, kernel: &mut impl Kernel) {
    match step {
        Step::Tick => {
            kernel.world().time += 1;
            kernel.tick();
        }
        Step::Skip(ticks) => kernel.world().time += ticks,
        Step::Act(act) => kernel.act(act),
        Step::StopAll => kernel.stop_all(),
        Step::Duplicate => kernel.duplicate(),
    }
    if kernel.wants_rebuild() {
        kernel.rebuild();
    }
}
