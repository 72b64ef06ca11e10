//! Arrows.

use brain_core::Random;
use brain_data::{damage_types, entity_type_tags};
use brain_host::{Aabb, Entity, EntityId, Ray, Vec3};

use super::Hooks;
use crate::blocks::BlockGetter;
use crate::chance::DrawKind;
use crate::physics::{fluids, pierces};
use crate::projectile::{self, Flight, Impact};
use crate::state::EntityBody;
use crate::store::{Parts, Store};
use crate::{damage, moving, spawning, touching};

const DAMAGE_PER_SPEED: f32 = 2.0;
const AIR_DRAG: f64 = 0.99_f32 as f64;
const WATER_DRAG: f64 = 0.6_f32 as f64;
/// How far short of a block's face it sticks, along each axis.
const STANDOFF: f64 = 0.05_f32 as f64;
const GRAVITY: f64 = 0.05;
/// The ticks after which an arrow in a block is removed.
const LIFETIME: u32 = 1200;

/// What only an arrow has.
#[derive(Clone, Debug, Default)]
pub struct Arrow {
    pub(super) flight: Flight,
    /// For how long it has been in a block.
    stuck_ticks: Option<u32>,
}

impl Hooks for Arrow {
    fn tick(store: &mut impl Store, id: EntityId) {
        let start = store.facts(id).position;
        if projectile::begin_tick(store, id) && !stays_stuck(store, id) {
            fly(store, id);
            moving::feel_fluids(store, id);
        }
        if store.get(id).is_some() {
            touching::weigh_on_blocks(store, id, start);
        }
    }
}

fn fly(store: &mut impl Store, id: EntityId) {
    let is_wet = fluids::touches_water(store.blocks(), store.facts(id).bounds());
    let velocity = store.body(id).steering.velocity;
    projectile::ease_towards(store.body_mut(id), projectile::angles_along(velocity));
    match projectile::fly(store, id, meets) {
        Some(Impact::Entity(victim)) => strike(store, id, victim),
        Some(Impact::Block(_)) => {
            let way = Vec3::from(velocity.to_array().map(|speed| if speed == 0.0 { 0.0 } else { speed.signum() }));
            store.place(id, store.facts(id).position - way * STANDOFF);
            let body = store.body_mut(id);
            body.steering.velocity = Vec3::ZERO;
            body.random.discard(1, DrawKind::Float);
            if let Some(arrow) = body.own.get_mut::<Arrow>() {
                arrow.stuck_ticks = Some(0);
            }
            return;
        }
        None => {}
    }
    let body = store.body_mut(id);
    let fall = if body.motion.is_weightless { 0.0 } else { GRAVITY };
    body.steering.velocity = (body.steering.velocity * if is_wet { WATER_DRAG } else { AIR_DRAG }).up(-fall);
}

/// An arrow falls when its block is gone.
fn stays_stuck(store: &mut impl Store, id: EntityId) -> bool {
    const GRIP: f64 = 0.06;
    let Parts { body, blocks, .. } = store.parts(id);
    let tip = Aabb::new(body.facts.position, body.facts.position).grown(GRIP, GRIP);
    let Some(arrow) = body.own.get_mut::<Arrow>() else { return false };
    let ticks = arrow.stuck_ticks.filter(|_| blocks.collides(tip)).map(|ticks| ticks + 1);
    arrow.stuck_ticks = ticks;
    if ticks >= Some(LIFETIME) {
        spawning::remove(store, id);
    }
    ticks.is_some()
}

/// A near miss counts, unless a block lies between it and the body. The nearest body wins.
fn meets(blocks: &impl BlockGetter, body: &Entity, ray: Ray, margin: f64) -> Option<(Vec3, f64)> {
    let bounds = body.bounds();
    let point = pierces(ray, bounds).or_else(|| {
        let graze = pierces(ray, bounds.grown(margin, margin))?;
        let inwards = Ray::new(graze, (bounds.min + bounds.max) * 0.5);
        pierces(brain_nav::clip(&blocks.terrain(), inwards).map_or(inwards, |wall| Ray::new(graze, wall.point)), bounds)
    })?;
    Some((point, body.position.distance_squared(ray.from)))
}

fn strike(store: &mut impl Store, id: EntityId, victim: EntityId) {
    const GLANCING: f64 = 0.2;
    let velocity = store.body(id).steering.velocity;
    let source = projectile::damage_source(store, id, damage_types::ARROW);
    let amount = (velocity.length() as f32 * DAMAGE_PER_SPEED).ceil();
    if store.catalog().is(store.body(victim).record.id, entity_type_tags::DEFLECTS_PROJECTILES) {
        turn_back(store.body_mut(id), 1.0);
    } else if damage::hurt(store, victim, source, amount) {
        store.body_mut(id).random.discard(1, DrawKind::Float);
        spawning::remove(store, id);
    } else {
        turn_back(store.body_mut(id), GLANCING);
    }
}

/// Reverses an arrow at half its speed, of which it keeps this share.
fn turn_back(body: &mut EntityBody, share: f64) {
    body.steering.yaw += 170.0 + body.random.float() * 20.0;
    body.steering.velocity = body.steering.velocity * -0.5 * share;
}
