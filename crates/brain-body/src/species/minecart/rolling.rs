//! A minecart's move, on a rail and off it.

use brain_data::property::{POWERED, RailShape};
use brain_data::{Items, Mechanic, blocks};
use brain_host::{EntityFlag, EntityId, Vec3};

use crate::blocks::BlockGetter;
use crate::state::EntityBody;
use crate::store::{Parts, Store};
use crate::vehicles;
use crate::vehicles::track::{Rail, way};

const WATER_DRAG: f32 = 0.95;

pub(super) fn roll(store: &mut impl Store, id: EntityId, rail: Option<Rail>) {
    const GRAVITY_IN_WATER: f64 = 0.005;
    let body = store.body_mut(id);
    body.steering.velocity.y -= if is_in_water(body) { body.gravity().min(GRAVITY_IN_WATER) } else { body.gravity() };
    match rail {
        Some(rail) => follow(store, id, rail),
        None => coast(store, id),
    }
}

fn coast(store: &mut impl Store, id: EntityId) {
    const AIR_DRAG: f64 = 0.95;
    let body = store.body_mut(id);
    let limited = within_limit(body, body.steering.velocity).up(body.steering.velocity.y);
    let velocity = if body.facts.has(EntityFlag::OnGround) { limited * 0.5 } else { limited };
    body.steering.velocity = velocity;
    advance(store, id, velocity);
    let body = store.body_mut(id);
    if !body.facts.has(EntityFlag::OnGround) {
        body.steering.velocity = body.steering.velocity * AIR_DRAG;
    }
}

fn follow(store: &mut impl Store, id: EntityId, rail: Rail) {
    const WITH_RIDER: f64 = 0.75;
    const SPEED_PER_HEIGHT: f64 = 0.05;
    let body = store.body_mut(id);
    let (start, is_booster) = (body.facts.position, rail.state.block() == blocks::POWERED_RAIL);
    body.motion.fall_distance = 0.0;
    line_up(body, rail);
    if is_booster && !rail.state.is(POWERED) {
        brake(&mut body.steering.velocity);
    }
    let share = if body.ride.passengers.is_empty() { 1.0 } else { WITH_RIDER };
    let wanted = within_limit(body, body.steering.velocity * share);
    store.place(id, rail.nearest_to(start).up(f64::from(rail.rise().is_some())));
    advance(store, id, wanted);

    let Parts { body, blocks, .. } = store.parts(id);
    let mut position = body.facts.position;
    let left_by = (position.block().corner() - rail.pos.corner()).horizontal();
    if rail.rise().is_some_and(|high| left_by == way(high.opposite())) {
        position.y -= 1.0;
    }
    let mut velocity = dragged(body, &blocks.catalog().items);
    if let Some(height) = Rail::under(blocks, position).map(|next| next.height_at(position)) {
        let speed = velocity.length();
        if speed > 0.0 {
            velocity = velocity * ((speed + (rail.height_at(start) - height) * SPEED_PER_HEIGHT) / speed);
        }
        position.y = height;
    }
    if left_by != Vec3::ZERO {
        velocity = left_by * velocity.length();
    }
    body.steering.velocity =
        if is_booster && rail.state.is(POWERED) { boosted(blocks, rail, velocity) } else { velocity };
    store.place(id, position);
}

/// A slope pulls it downhill, and its velocity turns along the chord.
fn line_up(body: &mut EntityBody, rail: Rail) {
    const SLOPE_PULL: f64 = 0.007_812_5;
    const FASTEST: f64 = 2.0;
    let pull = if is_in_water(body) { SLOPE_PULL * 0.2 } else { SLOPE_PULL };
    let level = body.steering.velocity.horizontal() - rail.rise().map_or(Vec3::ZERO, way) * pull;
    let chord = rail.chord() * if level.dot(rail.chord()) < 0.0 { -2.0 } else { 2.0 };
    let (speed, length) = (level.length().min(FASTEST), chord.length());
    body.steering.velocity = Vec3::new(speed * chord.x / length, body.steering.velocity.y, speed * chord.z / length);
}

fn brake(velocity: &mut Vec3) {
    const STOPS_BELOW: f64 = 0.03;
    *velocity = if velocity.horizontal().length() < STOPS_BELOW { Vec3::ZERO } else { velocity.horizontal() * 0.5 };
}

/// One at rest sets off away from a conductor at either end.
fn boosted(blocks: &impl BlockGetter, rail: Rail, velocity: Vec3) -> Vec3 {
    const AT_REST: f64 = 0.01;
    const BOOST: f64 = 0.06;
    const KICK: f64 = 0.02;
    let speed = velocity.length();
    if speed > AT_REST {
        return velocity + Vec3::new(velocity.x / speed * BOOST, 0.0, velocity.z / speed * BOOST);
    }
    let conducts = |pos| blocks.catalog().blocks.mechanics(blocks.state(pos)).is(Mechanic::Conductor);
    match (rail.shape, rail.ends().into_iter().find(|end| conducts(end.step(rail.pos, 1))).map(way)) {
        (RailShape::EastWest, Some(wall)) => Vec3 { x: -wall.x * KICK, ..velocity },
        (RailShape::NorthSouth, Some(wall)) => Vec3 { z: -wall.z * KICK, ..velocity },
        _ => velocity,
    }
}

/// The level velocity after the drag of a rail. The fuller a chest or hopper, the greater that is.
fn dragged(body: &EntityBody, items: &Items) -> Vec3 {
    let (level, wet) = (body.steering.velocity.horizontal(), if is_in_water(body) { WATER_DRAG } else { 1.0 });
    if vehicles::cargo(body).is_empty() {
        level * if body.ride.passengers.is_empty() { 0.96 } else { 0.997 } * f64::from(wet)
    } else {
        level * f64::from((0.98 + f32::from(15 - vehicles::cargo_reading(body, items).min(15)) * 0.001) * wet)
    }
}

fn within_limit(body: &EntityBody, velocity: Vec3) -> Vec3 {
    let limit = if is_in_water(body) { 0.2 } else { 0.4 };
    Vec3::new(velocity.x.clamp(-limit, limit), 0.0, velocity.z.clamp(-limit, limit))
}

fn advance(store: &mut impl Store, id: EntityId, by: Vec3) {
    vehicles::advance(store, id, by);
    super::touch_blocks(store, id);
}

fn is_in_water(body: &EntityBody) -> bool {
    body.facts.has(EntityFlag::InWater)
}
