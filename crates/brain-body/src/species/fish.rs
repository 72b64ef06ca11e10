//! The fish that swim in schools.

use brain_host::EntityId;

use super::Hooks;
use crate::chance::DrawKind;
use crate::store::Store;

/// A cod, salmon or tropical fish has no state of its own.
#[derive(Clone, Debug, Default)]
pub struct SchoolingFish {}

impl Hooks for SchoolingFish {
    /// The game draws when it will first look for a school, even if it has no AI.
    fn on_created(store: &mut impl Store, id: EntityId) {
        store.body_mut(id).random.discard(1, DrawKind::Int(200));
    }
}
