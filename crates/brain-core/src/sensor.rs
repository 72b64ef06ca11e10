//! Sensors: scans that fill memories at a steady rate.

use std::fmt;

use crate::behavior::State;
use crate::context::Context;
use crate::erased::Action;
use crate::game::{Embeds, Game};
use crate::memory::AnyMemory;

/// The name of a kind of sensor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SensorType(&'static str);

impl SensorType {
    /// A kind of one's own: `const MICE: SensorType = SensorType::new("cats:mice");`
    pub const fn new(name: &'static str) -> Self {
        Self(name)
    }

    /// Its name.
    pub const fn name(self) -> &'static str {
        self.0
    }
}

/// The brain ticks between two scans of a sensor that is given no other rate.
pub const DEFAULT_SCAN_RATE: i32 = 20;

/// A scan that runs every so many brain ticks, before any behavior. Each brain draws its own phase for it.
pub struct Sensor<G: Game> {
    pub(crate) kind: SensorType,
    pub(crate) rate: i32,
    pub(crate) memories: Vec<AnyMemory>,
    pub(crate) scan: Action<G>,
}

impl<G: Game> Sensor<G> {
    /// A sensor that scans every [`DEFAULT_SCAN_RATE`] brain ticks.
    pub fn new(kind: SensorType, scan: impl Fn(&mut Context<G>) + Send + Sync + 'static) -> Self {
        Self::with_state(kind, move |(): &mut (), cx| scan(cx))
    }

    /// A sensor that keeps a state for each brain, and scans every [`DEFAULT_SCAN_RATE`] brain ticks.
    pub fn with_state<S: State>(
        kind: SensorType,
        scan: impl Fn(&mut S, &mut Context<G>) + Send + Sync + 'static,
    ) -> Self {
        let scan = Action::new(move |state: &mut S, cx| {
            scan(state, cx);
            true
        });
        Self { kind, rate: DEFAULT_SCAN_RATE, memories: Vec::new(), scan }
    }

    /// Sets the brain ticks from one scan to the next.
    pub fn every(self, ticks: i32) -> Self {
        Self { rate: ticks, ..self }
    }

    /// Registers a memory that it reads or writes.
    pub fn registers(mut self, memory: impl Into<AnyMemory>) -> Self {
        self.memories.push(memory.into());
        self
    }

    /// Its kind.
    pub fn kind(&self) -> SensorType {
        self.kind
    }

    /// This sensor, for a game that embeds this one.
    pub fn embed<Outer: Embeds<G>>(self) -> Sensor<Outer> {
        Sensor { kind: self.kind, rate: self.rate, memories: self.memories, scan: self.scan.embed() }
    }
}

impl<G: Game> Clone for Sensor<G> {
    fn clone(&self) -> Self {
        Self { memories: self.memories.clone(), scan: self.scan.clone(), ..*self }
    }
}

impl<G: Game> fmt::Debug for Sensor<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Sensor").field("kind", &self.kind).field("rate", &self.rate).finish_non_exhaustive()
    }
}
