//! What a server's own code can ask about a mob at any time.

use brain_core::vanilla::memories::IS_PANICKING;
use brain_host::{Summary, Uuid};

use crate::villager;

mod sealed {
    pub trait Sealed {}
    impl Sealed for super::Summary {}
}

/// Questions for a mob's published [`Summary`]. They need no access to its mind, so they are safe to ask in the middle
/// of any mob's tick.
pub trait MindQueries: sealed::Sealed {
    /// Whether an animal is fleeing in panic.
    fn is_panicking(&self) -> bool;

    /// What a villager thinks of someone. It sets prices, and at −100 iron golems attack.
    fn reputation(&self, subject: Uuid) -> i32;
}

impl MindQueries for Summary {
    fn is_panicking(&self) -> bool {
        self.get(IS_PANICKING).is_some()
    }

    fn reputation(&self, subject: Uuid) -> i32 {
        self.borrow(villager::GOSSIPS).map_or(0, |gossips| gossips.reputation(subject))
    }
}
