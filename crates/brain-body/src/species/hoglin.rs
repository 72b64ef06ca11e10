//! The bodies of hoglins and zoglins.

use brain_core::{Compound, Random};
use brain_host::{BodyFlag, EntityId};

use super::Hooks;
use crate::click::Click;
use crate::conversion::{self, Zombification};
use crate::saving::Keys;
use crate::store::Store;
use crate::{age, feeding};

const BABY_CHANCE: f32 = 0.2;

/// What only a hoglin has.
#[derive(Clone, Debug, Default)]
pub struct Hoglin {
    pub(super) zombification: Zombification,
}

/// A zoglin has no state of its own.
#[derive(Clone, Debug, Default)]
pub struct Zoglin {}

impl Hooks for Hoglin {
    fn on_created(store: &mut impl Store, id: EntityId) {
        conversion::load_zombification(store.body_mut(id), Keys(&Compound::new()));
    }

    fn set_up(store: &mut impl Store, id: EntityId) {
        Zoglin::set_up(store, id);
    }

    fn load(store: &mut impl Store, id: EntityId, keys: Keys<'_>) {
        conversion::load_zombification(store.body_mut(id), keys);
    }

    fn save(store: &impl Store, id: EntityId, saved: &mut Compound) {
        store.body(id).own.get::<Self>().inspect(|hoglin| hoglin.zombification.save(saved));
    }

    fn after_brain(store: &mut impl Store, id: EntityId) {
        conversion::zombify_if_due(store, id);
    }

    fn interact(store: &mut impl Store, id: EntityId, click: Click) -> bool {
        let is_fed = feeding::feed(store, id, click);
        if is_fed {
            store.body_mut(id).flags.set(BodyFlag::Persistent, true);
        }
        is_fed
    }

    fn experience(store: &mut impl Store, id: EntityId) -> i32 {
        store.body(id).stature().experience
    }
}

impl Hooks for Zoglin {
    fn set_up(store: &mut impl Store, id: EntityId) {
        if store.level_mut().random.float() < BABY_CHANCE {
            age::make_newborn(store, id);
        }
    }
}
