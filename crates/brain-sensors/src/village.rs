//! The villager's own sensors.

use brain_core::Sensor;
use brain_core::vanilla::memories::*;
use brain_core::vanilla::sensors;
use brain_host::{BlockKey, Cx, Entity, EntityFlag, EntityKey, Minecraft, MobContext, Profession, Reach};

use crate::causes::{not_yet_noticed, unseen};
use crate::nearby::refill;
use crate::vision::{Among, Vision};

/// Whom a villager fears, and within what distance.
pub const HOSTILE_DISTANCES: &[(EntityKey, f64)] = &[
    (EntityKey::Drowned, 8.0),
    (EntityKey::Husk, 8.0),
    (EntityKey::Vex, 8.0),
    (EntityKey::Zombie, 8.0),
    (EntityKey::ZombieVillager, 8.0),
    (EntityKey::Vindicator, 10.0),
    (EntityKey::Zoglin, 10.0),
    (EntityKey::Evoker, 12.0),
    (EntityKey::Illusioner, 12.0),
    (EntityKey::Ravager, 12.0),
    (EntityKey::Pillager, 15.0),
];

/// Writes `nearest_hostile`: the nearest visible zombie, illager or the like that is close enough to fear.
pub fn villager_hostiles() -> Sensor<Minecraft> {
    let hostiles = Among::Keys(HOSTILE_DISTANCES.iter().map(|&(hostile, _)| hostile).collect());
    let scan = move |cx: &mut Cx| {
        let hostile = cx.first_visible(hostiles, |cx, _, entity| {
            let distance_squared = entity.position.distance_squared(cx.position());
            HOSTILE_DISTANCES.iter().any(|&(hostile, range)| entity.is(hostile) && distance_squared <= range * range)
        });
        cx.memories.set_or_erase(NEAREST_HOSTILE, hostile);
        cx.explain_absence(NEAREST_HOSTILE, |cx| {
            let range = |entity: &Entity| HOSTILE_DISTANCES.iter().find(|it| entity.is(it.0)).map_or(0.0, |it| it.1);
            unseen(cx, hostiles, "zombie or illager", range).unwrap_or_else(not_yet_noticed)
        });
    };
    Sensor::new(sensors::VILLAGER_HOSTILES, scan).registers(NEAREST_HOSTILE).registers(NEAREST_VISIBLE_LIVING_ENTITIES)
}

/// Writes `visible_villager_babies`.
pub fn villager_babies() -> Sensor<Minecraft> {
    let scan = |cx: &mut Cx| {
        refill(cx, VISIBLE_VILLAGER_BABIES, |cx, babies| {
            // Most villagers have none near, which a plain pass over the list shows at half the cost.
            let is_baby = |id| cx.host.entity(id).is_none_or(|it| it.has(EntityFlag::Baby));
            let view = cx.memories.get(NEAREST_VISIBLE_LIVING_ENTITIES);
            if view.is_some_and(|view| view.sightings().any(|sighting| is_baby(sighting.id))) {
                cx.each_visible(EntityKey::Villager, |_, _, it| it.has(EntityFlag::Baby), |_, id, _| babies.push(id));
            }
        });
    };
    Sensor::new(sensors::VILLAGER_BABIES, scan).registers(VISIBLE_VILLAGER_BABIES)
}

/// How far a farmer looks for farmland.
pub const SECONDARY_POI_REACH: Reach = Reach { horizontal: 4, vertical: 2 };
/// The brain ticks between two such looks.
pub const SECONDARY_POI_SCAN_RATE: i32 = 40;

/// Every 40 ticks, writes the farmland around a farmer to `secondary_job_site`. Other professions have none.
pub fn secondary_pois() -> Sensor<Minecraft> {
    let scan = |cx: &mut Cx| {
        let (me, center) = (cx.id(), cx.own_block());
        let career = cx.host.village().and_then(|village| village.career(me));
        refill(cx, SECONDARY_JOB_SITE, |cx, sites| {
            if career.is_some_and(|career| career.profession == Profession::Farmer)
                && cx.host.may_hold(center, SECONDARY_POI_REACH, BlockKey::Farmland)
            {
                let farmland =
                    SECONDARY_POI_REACH.z_fastest(center).filter(|&pos| cx.block(pos).is(BlockKey::Farmland));
                farmland.for_each(|pos| sites.push(cx.here(pos)));
            }
        });
    };
    Sensor::new(sensors::SECONDARY_POIS, scan).every(SECONDARY_POI_SCAN_RATE).registers(SECONDARY_JOB_SITE)
}

/// For how many brain ticks a golem, seen or summoned, keeps a villager from wanting another.
pub const GOLEM_DETECTED_TICKS: i64 = 599;
/// The brain ticks between two looks for a golem.
pub const GOLEM_SCAN_RATE: i32 = 200;

/// Every 200 ticks, renews `golem_detected_recently` if the last scan of living entities found an iron golem.
pub fn golem_detected() -> Sensor<Minecraft> {
    let scan = |cx: &mut Cx| {
        // The view has the same entities as `mobs`, and still knows the type of one that has vanished.
        let view = cx.memories.get(NEAREST_VISIBLE_LIVING_ENTITIES);
        if view.is_some_and(|view| view.keys().contains(EntityKey::IronGolem)) {
            cx.set_for(GOLEM_DETECTED_RECENTLY, true, GOLEM_DETECTED_TICKS);
        }
    };
    Sensor::new(sensors::GOLEM_DETECTED, scan)
        .every(GOLEM_SCAN_RATE)
        .registers(NEAREST_LIVING_ENTITIES)
        .registers(GOLEM_DETECTED_RECENTLY)
}
