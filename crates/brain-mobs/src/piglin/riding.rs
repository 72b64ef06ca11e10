//! Baby piglins on baby hoglins.

use std::ops::RangeInclusive;

use brain_behaviors::Acts;
use brain_core::vanilla::memories::{HURT_BY, RIDE_TARGET};
use brain_host::{Cx, EntityFlag, EntityId, EntityKey, MobContext};

/// For how many ticks an idle baby must see a baby hoglin before it wants a ride.
pub const RIDE_START_INTERVAL: RangeInclusive<i32> = 200..=800;
/// For how many ticks it then wants to ride.
pub const RIDE_TICKS: RangeInclusive<i32> = 200..=600;
/// How many babies stack up on one hoglin.
pub const MOST_RIDERS: usize = 3;

pub(super) fn top_of_stack(cx: &mut Cx, mount: EntityId) -> EntityId {
    let stacks = cx.is_baby() && cx.host.entity(mount).is_some_and(|mount| mount.is(EntityKey::Hoglin));
    let upwards = std::iter::successors(Some(mount), |&below| cx.host.detail(below)?.first_passenger);
    upwards.take(if stacks { MOST_RIDERS } else { 1 }).last().unwrap_or(mount)
}

pub(super) fn is_done_riding(cx: &mut Cx, vehicle: EntityId) -> bool {
    cx.host.entity(vehicle).filter(|mount| mount.has(EntityFlag::Mob)).is_some_and(|mount| {
        !mount.has(EntityFlag::Baby)
            || cx.has(HURT_BY)
            || cx.peer(vehicle, HURT_BY).is_some()
            || mount.is(EntityKey::Piglin) && !mount.has(EntityFlag::Riding)
    })
}

/// A baby gets off its playmate once it no longer wants to ride.
pub(super) fn end_play(cx: &mut Cx) {
    if !cx.me().has(EntityFlag::Riding) || !cx.is_baby() || cx.has(RIDE_TARGET) {
        return;
    }
    let mount = cx.vehicle_of(cx.id()).and_then(|vehicle| cx.host.entity(vehicle));
    if mount
        .is_some_and(|it| it.has(EntityFlag::Baby) && it.kind.keys.intersects([EntityKey::Piglin, EntityKey::Hoglin]))
    {
        cx.dismount();
    }
}
