//! A frog's body.

use brain_host::EntityId;

use super::Hooks;
use crate::chance::DrawKind;
use crate::store::Store;

/// A frog's body has no state of its own.
#[derive(Clone, Debug, Default)]
pub struct Frog {}

impl Hooks for Frog {
    /// Its variant is picked among those that suit the biome, and one does.
    fn set_up(store: &mut impl Store, _: EntityId) {
        store.level_mut().random.discard(1, DrawKind::Int(1));
    }
}
