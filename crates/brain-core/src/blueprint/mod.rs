//! A table, checked and laid out for speed.

mod check;
mod compile;
mod outline;
mod placing;
mod plan;
mod storage;

use std::fmt;
use std::sync::Arc;

pub use check::BlueprintError;
pub use outline::{ActivityOutline, BehaviorOutline, Outline, SensorOutline};
pub(crate) use plan::{Children, Detail, Node, Plan, Work};

use crate::game::Game;
use crate::memory::AnyMemory;
use crate::table::Table;

/// A kind of brain: built once, immutable, and shared by every brain of the kind. Cloning it is cheap.
pub struct Blueprint<G: Game>(pub(crate) Arc<Plan<G>>);

impl<G: Game> Blueprint<G> {
    /// Checks a table and lays it out.
    ///
    /// # Errors
    /// The first mistake in the table, by name.
    pub fn new(table: Table<G>) -> Result<Self, BlueprintError> {
        let memories = check::registered_memories(&table)?;
        Ok(Self(Arc::new(compile::compile(table, memories))))
    }

    /// What is in it, for showing and testing.
    pub fn outline(&self) -> &Outline {
        &self.0.outline
    }

    /// Every key that its brains have, [state](crate::Memory::state) included.
    pub fn registered(&self) -> &[AnyMemory] {
        &self.0.layout.keys
    }
}

impl<G: Game> Clone for Blueprint<G> {
    fn clone(&self) -> Self {
        Self(Arc::clone(&self.0))
    }
}

impl<G: Game> fmt::Debug for Blueprint<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Blueprint").finish_non_exhaustive()
    }
}
