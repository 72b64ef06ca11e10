//! What a creature checks in every tick. Searches are rarer, and are behaviors that wait on a memory.

use brain_core::{Sensor, SensorType};

use super::mind::{command, has_any_target, perceive, stand_down, zone_near};
use crate::memories::*;
use crate::scene::{Creatures, Cx};
use crate::situation::Situation;
use crate::standing::{Command, Origin};
use crate::units::Meters;
use crate::world::Attitude;

const FIRE_IS_NEAR: Meters = Meters(3.0);
/// From the zone's edge.
const ZONE_IS_NEAR: Meters = Meters(15.0);

fn each_tick(name: &'static str, scan: fn(&mut Cx)) -> Sensor<Creatures> {
    Sensor::new(SensorType::new(name), scan).every(1)
}

/// Whether it is in hunt mode.
pub(crate) fn hunt() -> Sensor<Creatures> {
    each_tick("hunt", |cx| {
        let is_raiding = cx.get(ORIGIN) == Some(Origin::Event) && !cx.host.world.is_event_over();
        let hunts = (cx.host.kind.boss || is_raiding) && command(cx).is_none();
        let has_stopped = cx.has(HUNTING) && !hunts;
        cx.refresh(HUNTING, hunts.then_some(()));
        if has_stopped && !cx.has(TARGET) {
            cx.erase(ALERTED);
        }
    })
}

/// What has become of its target and its structure.
pub(crate) fn targets() -> Sensor<Creatures> {
    each_tick("targets", |cx| {
        if let Some(known) = cx.get(TARGET) {
            match cx.host.world.other(known.id) {
                Some(target) if target.attitude == Attitude::Hostile && target.position.is_finite() => {
                    perceive(cx, target);
                }
                _ => cx.set(TARGET_GONE, ()),
            }
        }
        if let Some(known) = cx.get(TARGET_STRUCTURE) {
            let structure = cx.host.world.structure(known.id);
            cx.refresh(TARGET_STRUCTURE, structure.filter(|found| found.position.is_finite() && command(cx).is_none()));
            if !has_any_target(cx) {
                stand_down(cx);
            }
        }
    })
}

/// Fire, and no-monster zones.
pub(crate) fn hazards() -> Sensor<Creatures> {
    each_tick("hazards", |cx| {
        if cx.host.kind.fleeing.fears_fire {
            let fire = cx.host.world.nearest_fire(FIRE_IS_NEAR.0);
            cx.refresh(FIRE_NEARBY, fire.filter(|&fire| cx.is_near(fire, FIRE_IS_NEAR)));
        }
        cx.refresh(ZONE_NEARBY, zone_near(cx, cx.here(), ZONE_IS_NEAR));
    })
}

/// Whether the food that it is going to is still there.
pub(crate) fn meal() -> Sensor<Creatures> {
    each_tick("meal", |cx| {
        if let Some(known) = cx.get(MEAL) {
            cx.refresh(MEAL, cx.host.world.food(known.id).filter(|food| food.position.is_finite()));
        }
    })
}

/// Where the player that it follows is.
pub(crate) fn leader() -> Sensor<Creatures> {
    each_tick("leader", |cx| {
        let leader = if let Some(Command::Follow(id)) = command(cx) { cx.host.world.other(id) } else { None };
        cx.refresh(LEADER, leader.map(|leader| leader.position).filter(|position| position.is_finite()));
    })
}
