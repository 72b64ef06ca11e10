//! What a lead does to a mob in each tick.

use brain_host::{
    EntityFlag, EntityId, Event, Home, MindQueries, Navigation, PathRequest, SoundCategory, Urge, Vec3, math,
};

use super::{Holder, drop_item, drop_lead, holder_of, length, release, set_leash, tie};
use crate::host::BodyHost;
use crate::species::{self, LeashKnot};
use crate::store::Store;
use crate::{minds, moving, sounds};

/// For so many ticks a mob that was loaded waits for its holder.
const PATIENCE: i32 = 100;
/// The share of a rope's stretch that becomes velocity, along each axis.
const STIFFNESS: Vec3 = Vec3::new(0.8, 0.2, 0.8);
/// What is left of the pull on a mob that is on its way already.
const DAMPING: f64 = 0.3;
/// The share of its holder's lead in speed that a pulled mob gains.
const TOWING: f64 = 0.11;
/// Degrees a tick for each unit of the pull's torque.
const TWIST: f64 = 10.0;

#[inline]
pub(crate) fn tick(store: &mut impl Store, id: EntityId) {
    if let Some(leash) = store.body(id).living.as_ref().and_then(|living| living.leash) {
        find_holder(store, id, leash.holder);
        if let Some(holder) = holder_of(store.body(id)) {
            hold(store, id, holder);
        }
    }
}

fn find_holder(store: &mut impl Store, id: EntityId, holder: Holder) {
    let found = match holder {
        Holder::Present(_) => return,
        Holder::Fence(pos) => Some(LeashKnot::at(store, pos)),
        Holder::Awaited(uuid) => store.level().by_uuid(uuid).filter(|&holder| holder != id),
    };
    if let Some(holder) = found {
        tie(store, id, holder);
    } else if store.body(id).ticks_lived > PATIENCE {
        set_leash(store.body_mut(id), None);
        drop_item(store, id);
    }
}

fn hold(store: &mut impl Store, id: EntityId, holder: EntityId) {
    if !store.is_alive(id) || !store.is_alive(holder) || store.facts(holder).has(EntityFlag::Spectator) {
        return release(store, id);
    }
    let (tether, anchor) = (species::tether(store, id), *store.facts(holder));
    if let Some(living) = &mut store.body_mut(id).living {
        living.home = Some(Home { center: anchor.block(), radius: tether.elastic_from as u32 - 1 });
    }
    species::on_leading(store, holder, id);
    let length = length(store, id, holder);
    if length > tether.snaps_at {
        sounds::play_at(store, anchor.position, "item.lead.break", SoundCategory::Neutral, 1.0, 1.0);
        drop_lead(store, id);
        return minds::tell(store, id, Event::LeashSnapped);
    }
    let widths = f64::from(anchor.size.width) + f64::from(store.facts(id).size.width);
    if length > tether.elastic_from - widths && pull(store, id, holder, tether.elastic_from) {
        species::on_pulled(store, id);
        minds::tell(store, id, Event::Urged(Urge::Leash));
    } else if tether.follows && !store.body(id).summary().is_some_and(MindQueries::is_panicking) {
        follow(store, id, anchor.position);
    }
    turn(store, id);
}

/// The rope is a spring from the middle of the holder to the front of the mob. Says whether it is taut.
fn pull(store: &mut impl Store, id: EntityId, holder: EntityId, slack: f64) -> bool {
    let (body, anchor) = (store.body(id), store.body(holder));
    let lever = math::view_vector(0.0, body.steering.yaw) * f64::from(body.facts.size.width / 2.0);
    let rope = anchor.facts.bounds().center() - (body.facts.bounds().center() + lever);
    if rope.length() < slack {
        return false;
    }
    let stretch = rope.unit() * (rope.length() - slack);
    let torque = lever.z * stretch.x - lever.x * stretch.z;
    let velocity = body.steering.velocity;
    let force = if velocity.dot(stretch) >= 0.0 { stretch * DAMPING } else { stretch };
    let push = force.scaled(STIFFNESS) + (anchor.motion.last_move - velocity) * TOWING;
    moving::change_velocity(store, id, |velocity| velocity + push);
    let body = store.body_mut(id);
    if velocity.y > -0.5 {
        body.motion.fall_distance = body.motion.fall_distance.min(1.0);
    }
    if let Some(leash) = body.living.as_mut().and_then(|living| living.leash.as_mut()) {
        leash.spin += TWIST * torque;
    }
    true
}

fn follow(store: &mut impl Store, id: EntityId, holder: Vec3) {
    const GAP: f64 = 2.0;
    let position = store.facts(id).position;
    let way = holder - position;
    let goal = (position + way.unit() * f64::from(way.length() as f32 - GAP as f32).max(0.0)).block();
    let mut host = BodyHost::new(store, id);
    host.find_path(&PathRequest::to(&goal, 1));
    host.follow(1.0);
}

fn turn(store: &mut impl Store, id: EntityId) {
    const ON_THE_GROUND: f64 = 0.546;
    const IN_WATER: f64 = 0.8;
    const IN_THE_AIR: f64 = 0.91;
    let body = store.body_mut(id);
    let Some(leash) = body.living.as_mut().and_then(|living| living.leash.as_mut()) else { return };
    body.steering.yaw -= leash.spin as f32;
    leash.spin *= match body.facts {
        facts if facts.has(EntityFlag::OnGround) => ON_THE_GROUND,
        facts if facts.has(EntityFlag::InWater) => IN_WATER,
        _ => IN_THE_AIR,
    };
}
