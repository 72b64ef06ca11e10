//! How far one brain's sensors and behaviors have got.

use crate::bits::Bits;
use crate::blueprint::Plan;
use crate::erased::States;
use crate::game::Game;
use crate::gate_stream::GateStream;
use crate::random::Random;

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
    pub(crate) fn new<G: Game>(plan: &Plan<G>, body_random: &mut dyn Random) -> Self {
        let storage = &plan.storage;
        let mut numbers = vec![0; storage.numbers].into_boxed_slice();
        for (first_scan, sensor) in numbers.iter_mut().zip(&plan.sensors) {
            *first_scan = body_random.int_below(sensor.rate).clamp(1, sensor.rate).into();
        }
        for &stream in &storage.shufflers {
            numbers[stream] = GateStream::NONE.0;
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
