//! Activity keys.

use std::fmt;

use crate::hash::name_hash;

/// A mode that a brain can be in. Only the behaviors of active activities start.
///
/// Two activities are the same when their names are.
#[derive(Clone, Copy, Eq)]
pub struct Activity {
    name: &'static str,
    id: u64,
}

impl Activity {
    /// Always active, beside one other.
    pub const CORE: Self = Self::new("core");
    /// The default activity, unless a table names another.
    pub const IDLE: Self = Self::new("idle");

    /// An activity of one's own: `const NAP: Activity = Activity::new("cats:nap");`
    pub const fn new(name: &'static str) -> Self {
        Self { name, id: name_hash(name) }
    }

    /// A hash of a list, which the compiler works out for a constant one.
    #[inline]
    pub(crate) fn hash_of_all(activities: &[Self]) -> u64 {
        activities.iter().fold(0, |hash: u64, activity| hash.rotate_left(7) ^ activity.id)
    }

    /// Its name.
    pub const fn name(self) -> &'static str {
        self.name
    }
}

impl PartialEq for Activity {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl std::hash::Hash for Activity {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.id.hash(state);
    }
}

impl fmt::Debug for Activity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

impl fmt::Display for Activity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name)
    }
}
