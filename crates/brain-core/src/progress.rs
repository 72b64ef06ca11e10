//! How far one brain's sensors and behaviors have got.

use crate::bits::Bits;
use crate::blueprint::Plan;
use crate::erased::States;
use crate::game::Game;
use crate::hash::mix;
use crate::observe::BehaviorId;
use crate::random::{LegacyRandom, Random};

/// Laid out as its plan's `storage` says.
#[derive(Clone, Debug)]
pub(crate) struct Progress {
    pub(crate) running: Bits<3>,
    pub(crate) states: States,
    pub(crate) numbers: Box<[i64]>,
    pub(crate) orders: Box<[u8]>,
    /// The brain tick of the earliest scan to come.
    pub(crate) next_scan: i64,
}

impl Progress {
    pub(crate) fn new<G: Game>(plan: &Plan<G>, seed: u64, body_random: &mut dyn Random) -> Self {
        let storage = &plan.storage;
        let mut numbers = vec![0; storage.numbers].into_boxed_slice();
        for (first_scan, sensor) in numbers.iter_mut().zip(&plan.sensors) {
            *first_scan = body_random.int_below(sensor.rate).clamp(1, sensor.rate).into();
        }
        for &(gate, stream) in &storage.shufflers {
            numbers[stream] = gate_stream(seed, gate).state() as i64;
        }
        Self {
            running: Bits::with_capacity(plan.nodes.len()),
            numbers,
            orders: storage.first_orders[..].into(),
            states: States::new(storage.cells),
            next_scan: 1,
        }
    }
}

#[inline]
pub(crate) fn gate_stream(seed: u64, gate: BehaviorId) -> LegacyRandom {
    LegacyRandom::resume(mix(mix(seed).wrapping_add(u64::from(gate.0) + 1)))
}
