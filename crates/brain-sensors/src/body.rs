//! The sensors that read the body itself.

use brain_core::Sensor;
use brain_core::vanilla::memories::{HURT_BY, HURT_BY_ENTITY, IS_IN_WATER};
use brain_core::vanilla::sensors;
use brain_host::state::{ATTACKER_LINGERS, DAMAGE_LINGERS, LAST_ATTACKER, LAST_DAMAGE};
use brain_host::{Cx, Damage, EntityFlag, EntityId, Minecraft, MobContext};

/// Writes `hurt_by` while the [last damage](last_damage) counts, and `hurt_by_entity` until that one dies or leaves.
pub fn hurt_by() -> Sensor<Minecraft> {
    let scan = |cx: &mut Cx| {
        let damage = last_damage(cx);
        cx.memories.set_or_erase(HURT_BY, damage);
        // A cause that has vanished, like a landed anvil or a creeper, was living if it counted as an attacker.
        let is_living = |&id: &EntityId| match cx.host.entity(id) {
            Some(entity) => entity.has(EntityFlag::Living),
            None => cx.get(LAST_ATTACKER).is_some_and(|last| last.value == id),
        };
        if let Some(attacker) = damage.and_then(|damage| damage.cause).filter(is_living) {
            cx.set(HURT_BY_ENTITY, attacker);
        }
        if cx.get(HURT_BY_ENTITY).is_some_and(|attacker| cx.alive(attacker).is_none()) {
            cx.erase(HURT_BY_ENTITY);
        }
    };
    Sensor::new(sensors::HURT_BY, scan)
        .registers(HURT_BY)
        .registers(HURT_BY_ENTITY)
        .registers(LAST_DAMAGE)
        .registers(LAST_ATTACKER)
}

/// The last damage that the body took, for 40 ticks.
pub fn last_damage(cx: &Cx) -> Option<Damage> {
    cx.get(LAST_DAMAGE).filter(|last| cx.since(last.time) <= DAMAGE_LINGERS).map(|last| last.value)
}

/// The last living entity that hurt the body, for 100 ticks and while it lives.
pub fn last_attacker(cx: &Cx) -> Option<EntityId> {
    let last = cx.get(LAST_ATTACKER).filter(|last| cx.since(last.time) <= ATTACKER_LINGERS)?;
    cx.alive(last.value).map(|_| last.value)
}

/// Keeps `is_in_water` present while the body is in water.
pub fn is_in_water() -> Sensor<Minecraft> {
    let scan = |cx: &mut Cx| cx.memories.set_or_erase(IS_IN_WATER, cx.me().has(EntityFlag::InWater).then_some(()));
    Sensor::new(sensors::IS_IN_WATER, scan).registers(IS_IN_WATER)
}

/// The game's placeholder, which senses nothing. No mob has it.
pub fn dummy() -> Sensor<Minecraft> {
    Sensor::new(sensors::DUMMY, |_| {})
}
