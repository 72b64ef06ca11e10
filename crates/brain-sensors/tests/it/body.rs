use brain_core::vanilla::memories::{HURT_BY, HURT_BY_ENTITY, IS_IN_WATER};
use brain_host::state::{LAST_ATTACKER, LAST_DAMAGE, Stamped};
use brain_host::{Damage, DamageKey, EntityFlag, EntityId};
use brain_sensors::*;
use brain_testkit::Rig;

use crate::scene::*;

fn hit(rig: &mut Rig, cause: Option<EntityId>) -> Damage {
    let (mut value, time) = (Damage::new(DamageKey::PanicCauses.into(), 1.0), rig.world.info.time);
    value.cause = cause;
    rig.set(LAST_DAMAGE, Stamped { value, time });
    if let Some(value) = cause.filter(|&cause| rig.world[cause].facts.has(EntityFlag::Living)) {
        rig.set(LAST_ATTACKER, Stamped { value, time });
    }
    value
}

/// Hit by a zombie at time 100.
fn bitten() -> (Rig, EntityId, Damage) {
    let mut rig = sensing_only(mob("goat"), [hurt_by()]);
    let zombie = rig.add(mob("zombie"), 1.0);
    rig.world.set_time(100);
    let damage = hit(&mut rig, Some(zombie));
    (rig, zombie, damage)
}

#[test]
fn damage_is_sensed_for_forty_ticks_and_the_attacker_while_it_lives() {
    let (mut rig, zombie, damage) = bitten();
    for (time, expected) in [(140, Some(damage)), (141, None)] {
        rig.tick_at(time);
        assert_eq!((rig.get(HURT_BY), rig.get(HURT_BY_ENTITY)), (expected, Some(zombie)));
    }
    rig.world[zombie].facts.flags.set(EntityFlag::Dying, true);
    assert_eq!(rig.scan(HURT_BY_ENTITY), None);
}

#[test]
fn only_a_living_attacker_replaces_the_last_even_if_it_is_gone_by_the_scan() {
    let (mut rig, zombie, _) = bitten();
    rig.tick();
    hit(&mut rig, None);
    assert_eq!(rig.scan(HURT_BY_ENTITY), Some(zombie));
    for (name, expected) in [("oak_boat", Some(zombie)), ("creeper", None)] {
        let cause = rig.add(mob(name), 2.0);
        hit(&mut rig, Some(cause));
        rig.world.remove(cause);
        assert_eq!(rig.scan(HURT_BY_ENTITY), expected, "{name}");
    }
}

#[test]
fn the_last_attacker_is_known_for_a_hundred_ticks() {
    let (mut rig, zombie, _) = bitten();
    for (time, expected) in [(200, Some(zombie)), (201, None)] {
        rig.world.set_time(time);
        assert_eq!(rig.with(|cx| last_attacker(cx)), expected);
    }
}

#[test]
fn being_in_water_is_remembered_only_while_it_lasts() {
    let mut rig = sensing_only(mob("frog"), [is_in_water()]);
    for is_wet in [true, false] {
        rig.me_mut().facts.flags.set(EntityFlag::InWater, is_wet);
        assert_eq!(rig.scan(IS_IN_WATER).is_some(), is_wet);
    }
}
