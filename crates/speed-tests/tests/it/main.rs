//! What minds allocate, and whether the benchmarks time what they claim to. Nothing here reads a clock.

use std::alloc::System;

use stats_alloc::{INSTRUMENTED_SYSTEM, StatsAlloc};

mod kernel;
mod minds;

#[global_allocator]
static ALLOCATOR: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

/// The allocator counts for the whole process, so this must be the binary's only test.
#[test]
fn allocations_stay_within_their_bounds() {
    minds::a_new_villager_takes_at_most_1500_bytes();
    kernel::the_port_does_what_the_kernel_does();
    minds::settled_mobs_allocate_nothing();
}
