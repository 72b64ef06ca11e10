//! What the suite found.

use std::fmt;

use brain_host::{EffectKinds, Key};

use super::stage::Outcome;

/// The outcome of a [`check`](super::check). Its `Display` is a report to read.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Findings {
    /// How many checks passed.
    pub passed: usize,
    /// Each check that did not.
    pub faults: Vec<Fault>,
    /// Effects that the mobs need, and whose results the seam gives no way to read back. Test those yourself.
    pub unchecked: EffectKinds,
}

impl Findings {
    /// Whether no check failed.
    pub fn is_clean(&self) -> bool {
        self.faults.is_empty()
    }

    pub(super) fn add(&mut self, mob: &str, subject: &str, outcome: Outcome) {
        match outcome {
            Ok(()) => self.passed += 1,
            Err(problem) => self.faults.push(Fault { mob: mob.into(), subject: subject.into(), problem }),
        }
    }
}

/// One way in which a host breaks the contract.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// The mob that it was found with.
    pub mob: String,
    /// What was being checked.
    pub subject: String,
    /// What is wrong.
    pub problem: String,
}

impl fmt::Display for Findings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} checks passed and {} failed.", self.passed, self.faults.len())?;
        for Fault { mob, subject, problem } in &self.faults {
            writeln!(f, "- {subject} ({mob}): {problem}")?;
        }
        if !self.unchecked.is_empty() {
            let names: Vec<_> = self.unchecked.iter().map(Key::name).collect();
            writeln!(f, "Needed, but not to be seen through the seam: {}.", names.join(", "))?;
        }
        Ok(())
    }
}
