//! A minecart and the bodies around it: picking up, and pushing.

use brain_data::{EntityTrait, entity_types};
use brain_host::{EntityFlag, EntityId, Vec3, math};

use crate::store::Store;
use crate::vehicles::{self, REACH};
use crate::{moving, pushing, riding, species};

/// A plain cart that is fast enough seats or pushes all that it brushes. Any cart bumps into other carts.
pub(super) fn look_around(store: &mut impl Store, id: EntityId) {
    const FAST_SQUARED: f64 = 0.01;
    let body = store.body(id);
    let is_scooping = body.record.id == entity_types::MINECART
        && body.steering.velocity.horizontal().length_squared() >= FAST_SQUARED;
    for other in vehicles::pushable_in(store, id, body.facts.bounds().grown(REACH, 0.0)) {
        let found = store.body(other);
        let may_board = !found.facts.has(EntityFlag::Riding)
            && !matches!(found.record.id, entity_types::PLAYER | entity_types::IRON_GOLEM)
            && store.body(id).ride.passengers.is_empty();
        match (found.record.is(EntityTrait::Minecart), is_scooping) {
            (true, _) => be_found(store, other, id),
            (false, true) if may_board => riding::mount(store, other, id),
            (false, true) if found.record.is(EntityTrait::Boat) => species::on_found(store, other, id),
            (false, true) => pushing::push_apart(store, id, &[other]),
            (false, false) => {}
        }
    }
}

/// A mob or another cart has found this one in its way.
pub(super) fn be_found(store: &mut impl Store, id: EntityId, finder: EntityId) {
    const STRENGTH: f64 = 0.1_f32 as f64;
    const IN_LINE: f64 = 0.8_f32 as f64;
    let (cart, other) = (store.body(id), store.body(finder));
    let offset = (other.facts.position - cart.facts.position).horizontal();
    if other.ride.vehicle == Some(id) || offset.length_squared() < 1e-4_f32.into() {
        return;
    }
    let push = offset.unit() * (1.0 / offset.length()).min(1.0) * STRENGTH * 0.5;
    if !other.record.is(EntityTrait::Minecart) {
        moving::change_velocity(store, id, |velocity| velocity - push);
        return moving::change_velocity(store, finder, |velocity| velocity + push * 0.25);
    }
    let yaw = f64::from(cart.steering.yaw.to_radians());
    let axis = Vec3::new(math::cos(yaw).into(), 0.0, math::sin(yaw).into()).unit();
    if offset.unit().dot(axis).abs() >= IN_LINE {
        let mean = (other.steering.velocity + cart.steering.velocity).horizontal() * 0.5;
        for (one, gain) in [(id, mean - push), (finder, mean + push)] {
            moving::change_velocity(store, one, |velocity| velocity.scaled(Vec3::new(0.2, 1.0, 0.2)) + gain);
        }
    }
}
