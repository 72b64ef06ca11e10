//! Dying, and what the dead drop.

use brain_core::Random;
use brain_host::{EntityFlag, EntityId, EntityKey, EquipmentSlot, Event, GameEvent, Key};

use crate::change::{Change, Milestone};
use crate::damage::DamageSource;
use crate::store::{Parts, Store};
use crate::{minds, species, stacks, vibrations};

/// A body's health has reached 0. It stays in the level as a corpse for a second.
pub fn die(store: &mut impl Store, id: EntityId, source: DamageSource) {
    store.body_mut(id).facts.flags.set(EntityFlag::Dying, true);
    vibrations::emit_from(store, id, GameEvent::EntityDie);
    minds::tell(store, id, Event::Died { killer: source.cause });
    let Parts { body, level, .. } = store.parts(id);
    level.changes.push(Change::LifeEnded(id, body.record.id));
    level.note(id, Milestone::Died(source.kind));
    species::drop_belongings(store, id);
    if store.level().rules.mob_drops && store.facts(id).has(EntityFlag::Mob) {
        drop_equipment(store, id, source);
    }
}

fn drop_equipment(store: &mut impl Store, id: EntityId, source: DamageSource) {
    let killer = source.cause.and_then(|cause| store.get(cause));
    let is_by_player = killer.is_some_and(|killer| killer.facts.is(EntityKey::Player));
    for &slot in EquipmentSlot::ALL {
        let body = store.body_mut(id);
        let Some(belongings) = body.living.as_mut().map(|living| &mut living.belongings) else { return };
        let (chance, may_drop) = (belongings.drop_chances[slot.index()], is_by_player || belongings.is_sure_drop(slot));
        if let Some(stack) = belongings.equipment_mut(slot).take_if(|_| may_drop && body.random.float() < chance) {
            stacks::drop_at_feet(store, id, stack);
        }
    }
}
