//! What the suite found.

use std::fmt;
use std::panic::{AssertUnwindSafe, catch_unwind};

use brain_host::{EffectKinds, Key};
use brain_mobs::{MobKind, MobRegistry};

use super::stage::Outcome;

/// The outcome of a [`check`](super::check) or a [`play`](super::play()). Its `Display` is a report to read.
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

    /// A name that is no mob's is a fault, and so is an empty list.
    pub(super) fn kinds_named<'r>(&mut self, registry: &'r MobRegistry, mobs: &[&str]) -> Vec<&'r MobKind> {
        if mobs.is_empty() {
            self.add("nobody", "the list of mobs", Err("it is empty, so nothing was checked".into()));
        }
        for mob in mobs.iter().filter(|mob| registry.get(mob).is_none()) {
            self.add(mob, "the list of mobs", Err("there is no such mob with a brain or goals".into()));
        }
        mobs.iter().filter_map(|mob| registry.get(mob)).collect()
    }

    /// Runs one check, for which a panic is a fault too. Says whether it passed.
    pub(super) fn attempt(&mut self, mob: &str, subject: &str, check: impl FnOnce() -> Outcome) -> bool {
        let outcome = catch_unwind(AssertUnwindSafe(check)).unwrap_or_else(|panic| {
            let words = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
            Err(format!("the host panicked: {}", words.unwrap_or("no message")))
        });
        let has_passed = outcome.is_ok();
        self.add(mob, subject, outcome);
        has_passed
    }

    fn add(&mut self, mob: &str, subject: &str, outcome: Outcome) {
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
