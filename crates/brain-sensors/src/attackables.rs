//! The sensors that choose `nearest_attackable`.

use brain_core::vanilla::memories::*;
use brain_core::vanilla::sensors;
use brain_core::{Cause, CauseKind, Sensor, SensorType};
use brain_host::{Border, Cx, Entity, EntityFlag, EntityId, EntityKey, Level, Minecraft, MobContext};

use crate::causes::{entity_in_words, mobs_near, not_yet_noticed, unseen, unseen_if};
use crate::nearby::{find_nearby, scan_living};
use crate::targeting::is_attackable;
use crate::vision::Vision;

/// An axolotl notices foes and prey up to this distance.
pub const AXOLOTL_HUNTING_RANGE: f64 = 8.0;
/// A frog notices prey that is nearer than this.
pub const FROG_HUNTING_RANGE: f64 = 10.0;

/// The nearest visible foe in water within 8 blocks, or prey if the axolotl has not lately hunted.
pub fn axolotl_attackables() -> Sensor<Minecraft> {
    let scan = |cx: &mut Cx| {
        let among = [EntityKey::AxolotlAlwaysHostiles, EntityKey::AxolotlHuntTargets];
        let prey = cx.first_visible(among, |cx, id, entity| {
            entity.position.distance_squared(cx.position()) <= AXOLOTL_HUNTING_RANGE * AXOLOTL_HUNTING_RANGE
                && entity.has(EntityFlag::InWater)
                && (entity.is(EntityKey::AxolotlAlwaysHostiles) || !cx.has(HAS_HUNTING_COOLDOWN))
                && is_attackable(cx, id)
        });
        cx.memories.set_or_erase(NEAREST_ATTACKABLE, prey);
        cx.explain_absence(NEAREST_ATTACKABLE, |cx| {
            let is_prey = |_: &mut Cx, _, it: &Entity| it.kind.keys.intersects(among) && it.has(EntityFlag::InWater);
            unseen_if(cx, "prey in water", |_| AXOLOTL_HUNTING_RANGE, is_prey).unwrap_or_else(not_yet_noticed)
        });
    };
    Sensor::new(sensors::AXOLOTL_ATTACKABLES, scan)
        .registers(NEAREST_ATTACKABLE)
        .registers(NEAREST_VISIBLE_LIVING_ENTITIES)
        .registers(HAS_HUNTING_COOLDOWN)
}

/// The nearest visible small slime or magma cube less than 10 blocks away that the frog has not given up on.
pub fn frog_attackables() -> Sensor<Minecraft> {
    let scan = |cx: &mut Cx| {
        let prey = cx.first_visible(EntityKey::FrogFood, |cx, id, entity| {
            let Some(detail) = cx.host.detail(id) else { return false };
            is_attackable(cx, id)
                && frog_can_eat(cx, id)
                && !cx.memories.get(UNREACHABLE_TONGUE_TARGETS).is_some_and(|given_up| given_up.contains(&detail.uuid))
                && entity.position.closer_than(cx.position(), FROG_HUNTING_RANGE)
        });
        cx.memories.set_or_erase(NEAREST_ATTACKABLE, prey);
        cx.explain_absence(NEAREST_ATTACKABLE, explain_no_frog_food);
    };
    Sensor::new(sensors::FROG_ATTACKABLES, scan)
        .registers(NEAREST_ATTACKABLE)
        .registers(NEAREST_VISIBLE_LIVING_ENTITIES)
        .registers(UNREACHABLE_TONGUE_TARGETS)
}

fn explain_no_frog_food(cx: &mut Cx) -> Cause {
    let cubes = mobs_near(cx, FROG_HUNTING_RANGE, |entity| entity.is(EntityKey::FrogFood));
    match cubes.first().filter(|_| !cubes.iter().any(|&(id, _)| frog_can_eat(cx, id))) {
        Some(&(id, cube)) => {
            Cause::new(CauseKind::Trait, format!("{} is too big to eat", entity_in_words(cx.host, id))).at(cube.block())
        }
        None => unseen(cx, EntityKey::FrogFood, "slime or magma cube", |_| FROG_HUNTING_RANGE)
            .unwrap_or_else(not_yet_noticed),
    }
}

/// Whether an entity is in `#frog_food` and, if it comes in sizes, of the smallest.
pub fn frog_can_eat(cx: &Cx, prey: EntityId) -> bool {
    cx.host.entity(prey).is_some_and(|entity| entity.is(EntityKey::FrogFood))
        && cx.host.detail(prey).is_some_and(|detail| detail.cube_size.is_none_or(|size| size == 1))
}

/// Scans living entities, and picks the nearest player that the warden [can target](warden_can_target), or else the
/// nearest other entity. Walls do not matter.
pub fn warden_entity_sensor() -> Sensor<Minecraft> {
    scan_and_pick(sensors::WARDEN_ENTITY_SENSOR, |cx| {
        find_nearby(cx, |cx, id, entity| entity.is(EntityKey::Player) && warden_can_target(cx, id))
            .or_else(|| find_nearby(cx, |cx, id, _| warden_can_target(cx, id)))
    })
}

/// Whether a warden can target an entity: anything living that can be harmed, inside the world border, except allies,
/// armor stands and other wardens.
pub fn warden_can_target(cx: &Cx, target: EntityId) -> bool {
    is_warden_prey(cx.host, cx.level().border, cx.id(), target)
}

/// [`warden_can_target`], for a caller outside the warden's own tick.
pub fn is_warden_prey(level: &dyn Level, border: Border, warden: EntityId, target: EntityId) -> bool {
    level.entity(target).is_some_and(|entity| {
        entity.has(EntityFlag::Living)
            && entity.is_alive()
            && !entity.flags.intersects([EntityFlag::Creative, EntityFlag::Spectator, EntityFlag::Invulnerable])
            && !entity.kind.keys.intersects([EntityKey::ArmorStand, EntityKey::Warden])
            && !level.allied(warden, target)
            && border.encloses(entity.bounds())
    })
}

/// Scans living entities, and picks the nearest attackable one.
pub fn breeze_attack_entity_sensor() -> Sensor<Minecraft> {
    scan_and_pick(sensors::BREEZE_ATTACK_ENTITY_SENSOR, |cx| find_nearby(cx, |cx, id, _| is_attackable(cx, id)))
}

fn scan_and_pick(kind: SensorType, pick: fn(&mut Cx) -> Option<EntityId>) -> Sensor<Minecraft> {
    let scan = move |cx: &mut Cx| {
        scan_living(cx);
        let picked = pick(cx);
        cx.memories.set_or_erase(NEAREST_ATTACKABLE, picked);
    };
    Sensor::new(kind, scan)
        .registers(NEAREST_LIVING_ENTITIES)
        .registers(NEAREST_VISIBLE_LIVING_ENTITIES)
        .registers(NEAREST_ATTACKABLE)
}
