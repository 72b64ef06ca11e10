//! Bodies that sit on one another.

use brain_data::{EntityTrait, entity_type_tags};
use brain_host::{BodyFlag, EntityFlag, EntityId, EntityKey, GameEvent};

use crate::state::EntityBody;
use crate::store::Store;
use crate::{leashes, seats, species, vibrations};

/// The ticks after a dismount in which a body cannot mount.
const BOARDING_COOLDOWN: i32 = 60;

/// Mounts, if there is a free seat and the rider has not just dismounted.
pub fn mount(store: &mut impl Store, rider: EntityId, vehicle: EntityId) {
    let body = store.body(rider);
    let is_ready = body.ride.dismounted_at.is_none_or(|age| body.ticks_lived - age >= BOARDING_COOLDOWN);
    let has_seat = store.get(vehicle).is_some_and(|it| it.ride.passengers.len() < it.record.riders);
    if is_ready && has_seat && !body.record.is(EntityTrait::NeverRides) {
        seat(store, rider, vehicle);
        vibrations::emit(store, GameEvent::EntityMount, store.facts(vehicle).position, Some(rider));
    }
}

/// Mounts whatever the seats, as `Passengers` do. Nothing comes to carry itself.
pub fn seat(store: &mut impl Store, rider: EntityId, vehicle: EntityId) {
    let is_gone = store.get(vehicle).is_none() || store.get(rider).is_none();
    if is_gone || downwards(store, vehicle).any(|below| below == rider) {
        return;
    }
    unseat(store, rider);
    leashes::drop_lead(store, rider);
    let is_player = |id: EntityId| store.facts(id).is(EntityKey::Player);
    let seated = &store.body(vehicle).ride.passengers;
    // A player takes the first seat from a mob.
    let place = if is_player(rider) && !seated.first().copied().is_some_and(is_player) { 0 } else { seated.len() };
    store.body_mut(vehicle).ride.passengers.insert(place, rider);
    let body = store.body_mut(rider);
    body.ride.vehicle = Some(vehicle);
    body.facts.flags.set(EntityFlag::Riding, true);
    species::on_boarded(store, vehicle, rider);
}

/// A rider gets off. A living one is put down nearby.
pub fn dismount(store: &mut impl Store, rider: EntityId) {
    let Some(vehicle) = store.body(rider).ride.vehicle else { return };
    unseat(store, rider);
    species::on_left(store, vehicle);
    let below = *store.facts(vehicle);
    vibrations::emit(store, GameEvent::EntityDismount, below.position, Some(rider));
    if !store.facts(rider).has(EntityFlag::Living) {
        return;
    }
    let spot = species::dismount_spot(store, vehicle, rider);
    store.place(rider, spot.unwrap_or(below.position.up(below.size.height.into())));
    let body = store.body_mut(rider);
    body.motion.origin = body.facts.position;
}

/// The lowest of the ride that a body is part of, which may be itself.
#[inline]
pub fn root_vehicle(store: &impl Store, id: EntityId) -> EntityId {
    downwards(store, id).last().unwrap_or(id)
}

/// The mob in the first seat, if it steers this body.
#[inline(always)]
pub(crate) fn driver(store: &impl Store, vehicle: EntityId) -> Option<EntityId> {
    let body = store.body(vehicle);
    body.ride.passengers.first().copied().filter(|&rider| steers(store, rider, body))
}

#[cold]
fn steers(store: &impl Store, rider: EntityId, vehicle: &EntityBody) -> bool {
    store.facts(rider).has(EntityFlag::Mob)
        && !store.catalog().is(store.body(rider).record.id, entity_type_tags::NON_CONTROLLING_RIDER)
        && vehicle.facts.has(EntityFlag::Mob)
        && !vehicle.has(BodyFlag::NoAi)
}

/// The body that answers to a mob's navigation and move control: its own, or the mount that it steers.
#[inline]
pub fn driven(store: &impl Store, id: EntityId) -> EntityId {
    if store.body(id).ride.vehicle.is_none() { id } else { lowest_mount_steered(store, id) }
}

#[cold]
fn lowest_mount_steered(store: &impl Store, mut id: EntityId) -> EntityId {
    while let Some(vehicle) = store.body(id).ride.vehicle.filter(|&vehicle| driver(store, vehicle) == Some(id)) {
        id = vehicle;
    }
    id
}

/// Takes a rider off its vehicle, and leaves it where it is.
pub(crate) fn unseat(store: &mut impl Store, rider: EntityId) {
    let body = store.body_mut(rider);
    if let Some(vehicle) = body.ride.vehicle.take() {
        body.ride.dismounted_at = Some(body.ticks_lived);
        body.facts.flags.set(EntityFlag::Riding, false);
        store.body_mut(rider).motion.shelter = None;
        store.body_mut(vehicle).ride.passengers.retain(|seated| *seated != rider);
    }
}

/// Ends a rider's tick: it is put in its seat, unless water has washed it off.
#[inline]
pub(crate) fn settle_in_seat(store: &mut impl Store, rider: EntityId) {
    let body = store.body(rider);
    let Some(vehicle) = body.ride.vehicle else { return };
    let mount = &store.body(vehicle).record;
    let is_submerged = body.motion.water_depth > body.facts.size.eye_height.into();
    if is_submerged && store.catalog().is(mount.id, entity_type_tags::DISMOUNTS_UNDERWATER) {
        return dismount(store, rider);
    }
    store.body_mut(rider).motion.fall_distance = 0.0;
    store.place(rider, seats::position_of(store, vehicle, rider));
    species::carry(store, vehicle, rider);
}

fn downwards(store: &impl Store, id: EntityId) -> impl Iterator<Item = EntityId> {
    std::iter::successors(Some(id), |&rider| store.body(rider).ride.vehicle)
}
