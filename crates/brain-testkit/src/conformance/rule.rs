//! One rule of the contract.

use super::stage::{Outcome, Stage};

/// One rule of the contract, and how to test it.
pub(super) struct Check {
    pub(super) subject: &'static str,
    pub(super) run: fn(&mut Stage<'_>) -> Outcome,
}
