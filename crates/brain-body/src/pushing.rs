//! Bodies that are in each other's way.

use brain_core::Random;
use brain_data::damage_types;
use brain_host::{EntityFlag, EntityId, EntityKey, Vec3};

use crate::physics::ground;
use crate::state::EntityBody;
use crate::store::{Group, Store};
use crate::{damage, riding, species, vehicles};

/// Pushes a body and those that overlap it away from each other.
#[inline]
pub(crate) fn push_neighbors(store: &mut impl Store, id: EntityId) {
    if store.level().vehicles > 0 && meets_vehicle(store, id) {
        jostle_among_vehicles(store, id);
    } else if !store.is_alone(id) {
        jostle(store, id);
    }
}

fn meets_vehicle(store: &impl Store, id: EntityId) -> bool {
    let mut meets = false;
    store.for_each_overlapping(Group::Others, store.facts(id).bounds(), |other| {
        meets |= vehicles::is_vehicle(store.body(other));
    });
    meets
}

fn jostle(store: &mut impl Store, id: EntityId) {
    store.with_nearby(Group::Living, store.facts(id).bounds(), |store, others| {
        others.retain(|&other| other != id && is_pushable(store, other));
        endure_cramming(store, id, others);
        if !others.is_empty() {
            push_apart(store, id, others);
        }
    });
}

fn jostle_among_vehicles(store: &mut impl Store, id: EntityId) {
    let others = vehicles::pushable_in(store, id, store.facts(id).bounds());
    endure_cramming(store, id, &others);
    for other in others {
        if vehicles::is_vehicle(store.body(other)) {
            species::on_found(store, other, id);
        } else {
            push_apart(store, id, &[other]);
        }
    }
}

#[inline]
fn endure_cramming(store: &mut impl Store, id: EntityId, others: &[EntityId]) {
    const CRAMMING_DAMAGE: f32 = 6.0;
    let limit = store.level().rules.max_entity_cramming as usize;
    let is_tested = limit > 0 && others.len() >= limit && store.body_mut(id).random.one_in(4);
    if is_tested && others.iter().filter(|&&other| !store.facts(other).has(EntityFlag::Riding)).count() >= limit {
        damage::suffer(store, id, damage_types::CRAMMING, CRAMMING_DAMAGE);
    }
}

/// `others` are all pushable.
pub(crate) fn push_apart(store: &mut impl Store, id: EntityId, others: &[EntityId]) {
    const STRENGTH: f64 = 0.05_f32 as f64;
    const SAME_SPOT: f64 = 0.01_f32 as f64;
    let (position, ride) = (store.facts(id).position, riding::root_vehicle(store, id));
    let gives_way = |body: &EntityBody| body.ride.passengers.is_empty() && !body.facts.is(EntityKey::Player);
    let recoils = is_pushable(store, id) && gives_way(store.body(id));
    let mut velocity = store.body(id).steering.velocity;
    for &other in others {
        species::on_touch(store, id, other);
        let rides_along = riding::root_vehicle(store, other) == ride;
        let found = store.body_mut(other);
        let offset = (found.facts.position - position).horizontal();
        let gap = offset.x.abs().max(offset.z.abs());
        if gap < SAME_SPOT || found.facts.has(EntityFlag::Sleeping) || rides_along {
            continue;
        }
        let root = gap.sqrt();
        let push = Vec3::new(offset.x / root, 0.0, offset.z / root) * (1.0 / root).min(1.0) * STRENGTH;
        if gives_way(found) {
            found.steering.velocity += push;
        }
        velocity += -push;
    }
    if recoils {
        store.body_mut(id).steering.velocity = velocity;
    }
}

#[inline]
pub(crate) fn is_pushable(store: &impl Store, id: EntityId) -> bool {
    let body = store.body(id);
    !body.facts.flags.intersects([EntityFlag::Dying, EntityFlag::Spectator])
        && !body.posture().is_frozen
        && !body.posture().is_buried()
        && species::is_pushable(store, id)
        && !ground::is_climbing(body, store.blocks())
}
