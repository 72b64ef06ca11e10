//! A kind of creature, ready to run.

use std::sync::Arc;

use brain_core::Blueprint;

use crate::definition::{Definition, DefinitionError};
use crate::scene::Creatures;
use crate::table::table;
use crate::units::TickRate;

/// A checked [`Definition`] at a tick rate, shared by every creature of the kind. Cloning it is cheap.
#[derive(Clone, Debug)]
pub struct Species {
    definition: Arc<Definition>,
    rate: TickRate,
    pub(crate) blueprint: Blueprint<Creatures>,
}

impl Species {
    /// A kind whose creatures the host will tick at `rate`.
    ///
    /// # Errors
    /// The first mistake in the definition, with its field and cause.
    pub fn new(definition: Definition, rate: TickRate) -> Result<Self, DefinitionError> {
        definition.check()?;
        let blueprint = Blueprint::new(table()).expect("the table is the same for every definition");
        Ok(Self { definition: Arc::new(definition), rate, blueprint })
    }

    /// What it was made from.
    pub fn definition(&self) -> &Definition {
        &self.definition
    }

    /// How often its creatures must be ticked.
    pub fn tick_rate(&self) -> TickRate {
        self.rate
    }
}
