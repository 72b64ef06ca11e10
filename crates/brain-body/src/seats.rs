//! Where riders sit.

use brain_data::EntityTrait;
use brain_host::{EntityId, Vec3, math};

use crate::species;
use crate::state::EntityBody;
use crate::store::Store;

/// Of two who ride one behind the other, an animal sits this much further forward.
pub(crate) const ANIMAL_LEAD: f32 = 0.2;

/// The point on which a rider of a vehicle sits. Seats turn with the vehicle.
pub(crate) fn seat_of(store: &impl Store, vehicle: EntityId, rider: EntityId) -> Vec3 {
    const RADIANS: f32 = std::f32::consts::PI / 180.0;
    let (body, Vec3 { x, y, z }) = (store.body(vehicle), species::seat(store, vehicle, rider));
    let angle = f64::from(-body.steering.yaw * RADIANS);
    let (sin, cos) = (f64::from(math::sin(angle)), f64::from(math::cos(angle)));
    body.facts.position + Vec3::new(x * cos + z * sin, y, z * cos - x * sin)
}

/// Where a rider's feet are, when it is in its seat.
pub(crate) fn position_of(store: &impl Store, vehicle: EntityId, rider: EntityId) -> Vec3 {
    let body = store.body(rider);
    seat_of(store, vehicle, rider).up(-body.stature().hangs * scale_of(body))
}

/// A rider's seat by the vehicle's record, from its feet at yaw 0.
pub(crate) fn listed(store: &impl Store, vehicle: EntityId, rider: EntityId) -> Vec3 {
    const IN_A_BOAT: [f32; 2] = [0.2, -0.6];
    let (body, sitter) = (store.body(vehicle), &store.body(rider).record);
    let (place, seats) = (place_of(body, rider), &body.stature().seats);
    let Some(&seat) = seats.get(place).or(seats.last()) else { return Vec3::ZERO.up(body.facts.size.height.into()) };
    if body.record.is(EntityTrait::Minecart) && sitter.is(EntityTrait::SitsInMinecarts) {
        Vec3::ZERO
    } else if body.record.is(EntityTrait::Boat) && body.ride.passengers.len() > 1 {
        let lead = if sitter.is(EntityTrait::Animal) { ANIMAL_LEAD } else { 0.0 };
        Vec3 { z: (IN_A_BOAT[place.min(1)] + lead).into(), ..seat }
    } else {
        seat * scale_of(body)
    }
}

/// The mean of a body's seats, from its feet at yaw 0.
pub(crate) fn mean_offset(body: &EntityBody) -> Vec3 {
    match body.stature().seats.as_slice() {
        [] => Vec3::ZERO.up(body.facts.size.height.into()),
        seats => seats.iter().fold(Vec3::ZERO, |sum, &seat| sum + seat) * (scale_of(body) / seats.len() as f64),
    }
}

/// A rider's place in the order of the seats, from 0.
pub(crate) fn place_of(vehicle: &EntityBody, rider: EntityId) -> usize {
    vehicle.ride.passengers.iter().position(|&seated| seated == rider).unwrap_or(0)
}

/// How much taller than its record says a body is, by its pose, its size and its `scale`.
fn scale_of(body: &EntityBody) -> f64 {
    let usual = body.stature().size.height;
    if usual > 0.0 { (body.facts.size.height / usual).into() } else { 1.0 }
}
