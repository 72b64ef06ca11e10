//! An armor stand, which is living but stands firm.

use brain_data::damage_type_tags;
use brain_host::{EntityId, EntityKey};

use super::Hooks;
use crate::damage::DamageSource;
use crate::store::Store;

/// An armor stand has no state of its own.
#[derive(Clone, Debug, Default)]
pub struct ArmorStand {}

impl Hooks for ArmorStand {
    /// Of all that mobs and the surroundings do, only fire breaks it.
    fn shrugs_off(store: &impl Store, _: EntityId, source: DamageSource) -> bool {
        let cause = source.cause.and_then(|cause| store.get(cause));
        !store.catalog().is(source.kind, damage_type_tags::IS_FIRE)
            && !cause.is_some_and(|cause| cause.facts.is(EntityKey::Player))
    }

    fn is_pushable(_: &impl Store, _: EntityId) -> bool {
        false
    }
}
