//! A warden's body: its ear, and its sense of touch.

use brain_host::{EntityId, Event};

use super::Hooks;
use crate::minds;
use crate::store::Store;
use crate::vibrations::{self, Ear};

/// What only a warden has.
#[derive(Clone, Debug, Default)]
pub struct Warden {
    pub(super) ear: Ear,
}

impl Hooks for Warden {
    fn before_base_tick(store: &mut impl Store, id: EntityId) {
        vibrations::listen(store, id);
    }

    fn on_touch(store: &mut impl Store, id: EntityId, other: EntityId) {
        minds::tell(store, id, Event::Touched(other));
    }

    fn next_step(store: &impl Store, id: EntityId) -> f32 {
        store.body(id).motion.stride + 0.55
    }

    fn dampens_vibrations(_: &impl Store, _: EntityId) -> bool {
        true
    }
}
