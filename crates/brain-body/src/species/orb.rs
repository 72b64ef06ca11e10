//! Experience orbs.

use brain_core::{Compound, Random, Tag};
use brain_data::{FluidKind, entity_types};
use brain_host::{Aabb, EntityFlag, EntityId, Vec3};

use super::Hooks;
use crate::blocks::BlockGetter;
use crate::damage::DamageSource;
use crate::physics::{fluids, ground};
use crate::saving::{Keys, set};
use crate::store::{Group, Parts, Store};
use crate::{moving, spawning, surroundings, touching};

const LIFETIME: i32 = 6000;
/// Orbs fall into so many classes by their ids, and join only their own class.
const CLASSES: i32 = 40;
const GRAVITY: f64 = 0.03;
const FOLLOW_RANGE: f64 = 8.0;

/// What only an experience orb has.
#[derive(Clone, Debug)]
pub struct Orb {
    value: i32,
    count: i32,
    age: i32,
    health: f32,
}

impl Default for Orb {
    fn default() -> Self {
        Self { value: 0, count: 1, age: 0, health: 5.0 }
    }
}

impl Orb {
    /// The experience that it gives each time it is picked up.
    pub fn value(&self) -> i32 {
        self.value
    }

    /// How often it can be picked up: orbs of one value join.
    pub fn count(&self) -> i32 {
        self.count
    }

    /// Adds one orb, which hops in a random direction.
    pub(crate) fn add(store: &mut impl Store, position: Vec3, value: i32) {
        let id = spawning::create(store, entity_types::EXPERIENCE_ORB, position);
        let body = store.body_mut(id);
        body.steering.yaw = body.random.float() * 360.0;
        let [x, y, z] = [(); 3].map(|()| body.random.double() * 0.2);
        body.steering.velocity = Vec3::new(x - 0.1, y, z - 0.1) * 2.0;
        if let Some(orb) = body.own.get_mut::<Self>() {
            orb.value = value;
        }
    }

    /// Draws a class, and counts one more into an orb of that class and value at a point. Says whether there was one.
    pub(crate) fn join_any(store: &mut impl Store, position: Vec3, value: i32) -> bool {
        let class = store.level_mut().random.int_below(CLASSES);
        store.with_nearby(Group::Others, Aabb::new(position, position).grown(0.5, 0.5), |store, found| {
            let Some(&id) = found.iter().find(|&&id| is_like(store, id, class, value)) else { return false };
            if let Some(orb) = store.body_mut(id).own.get_mut::<Self>() {
                (orb.count, orb.age) = (orb.count.saturating_add(1), 0);
            }
            true
        })
    }

    /// Picks an entity up once, if it is an orb, and gives its value.
    pub(crate) fn take(store: &mut impl Store, id: EntityId) -> Option<i32> {
        let orb = store.body_mut(id).own.get_mut::<Self>()?;
        orb.count -= 1;
        let value = orb.value;
        if orb.count <= 0 {
            spawning::remove(store, id);
        }
        Some(value)
    }
}

impl Hooks for Orb {
    fn load(store: &mut impl Store, id: EntityId, keys: Keys<'_>) {
        let Some(orb) = store.body_mut(id).own.get_mut::<Self>() else { return };
        set(&mut orb.value, keys.short("Value"));
        set(&mut orb.count, keys.int("Count").filter(|&count| count > 0));
        set(&mut orb.age, keys.short("Age"));
        set(&mut orb.health, keys.float("Health"));
    }

    fn save(store: &impl Store, id: EntityId, saved: &mut Compound) {
        let Some(orb) = store.body(id).own.get::<Self>() else { return };
        for (key, number) in [("Value", orb.value), ("Age", orb.age), ("Health", orb.health as i32)] {
            saved.insert(key.into(), Tag::Short(number as i16));
        }
        saved.insert("Count".into(), Tag::Int(orb.count));
    }

    fn tick(store: &mut impl Store, id: EntityId) {
        const MERGE_INTERVAL: i32 = 20;
        store.body_mut(id).ticks_lived += 1;
        moving::feel_fluids(store, id);
        surroundings::endure(store, id);
        if store.get(id).is_none() {
            return;
        }
        float_or_fall(store, id);
        if store.body(id).ticks_lived % MERGE_INTERVAL == 1 {
            absorb_neighbors(store, id);
        }
        follow_player(store, id);
        roll(store, id);
        let Some(orb) = store.body_mut(id).own.get_mut::<Self>() else { return };
        orb.age += 1;
        if orb.age >= LIFETIME {
            spawning::remove(store, id);
        }
    }

    fn hurt_lifeless(store: &mut impl Store, id: EntityId, _: DamageSource, amount: f32) -> bool {
        let Some(orb) = store.body_mut(id).own.get_mut::<Self>() else { return false };
        orb.health -= amount;
        if orb.health <= 0.0 {
            spawning::remove(store, id);
        }
        true
    }
}

fn is_like(store: &impl Store, id: EntityId, class: i32, value: i32) -> bool {
    let body = store.body(id);
    body.own.get::<Orb>().is_some_and(|orb| orb.value == value) && body.number.wrapping_sub(class) % CLASSES == 0
}

fn float_or_fall(store: &mut impl Store, id: EntityId) {
    const WATER_DRAG: f64 = 0.99_f32 as f64;
    const LIFT: f64 = 0.0005_f32 as f64;
    const FASTEST_RISE: f64 = 0.06_f32 as f64;
    const LEAP: f32 = 0.2;
    let Parts { body, blocks, .. } = store.parts(id);
    let velocity = &mut body.steering.velocity;
    if body.facts.has(EntityFlag::InWater) && fluids::is_under_water(blocks, body.facts.eyes()) {
        *velocity = (velocity.horizontal() * WATER_DRAG).up((velocity.y + LIFT).min(FASTEST_RISE));
    } else if !body.motion.is_weightless && !blocks.collides(body.facts.bounds()) {
        velocity.y -= GRAVITY;
    }
    if blocks.info(body.facts.block()).holds(FluidKind::Lava) {
        let [x, z] = [(); 2].map(|()| f64::from((body.random.float() - body.random.float()) * LEAP));
        *velocity = Vec3::new(x, LEAP.into(), z);
    }
}

fn absorb_neighbors(store: &mut impl Store, id: EntityId) {
    let Some(value) = store.body(id).own.get().map(Orb::value) else { return };
    let class = store.body(id).number;
    store.with_nearby(Group::Others, store.facts(id).bounds().grown(0.5, 0.5), |store, found| {
        found.retain(|&other| other != id && is_like(store, other, class, value));
        for &other in &*found {
            let gone = store.body(other).own.get::<Orb>().cloned();
            if let Some((orb, gone)) = store.body_mut(id).own.get_mut::<Orb>().zip(gone) {
                (orb.count, orb.age) = (orb.count.saturating_add(gone.count), orb.age.min(gone.age));
            }
            spawning::remove(store, other);
        }
    });
}

fn follow_player(store: &mut impl Store, id: EntityId) {
    const PULL: f64 = 0.1;
    let position = store.facts(id).position;
    let players = store.level().players.iter().map(|&player| store.facts(player));
    let nearest = players
        .filter(|player| player.is_alive() && !player.has(EntityFlag::Spectator))
        .filter(|player| player.position.closer_than(position, FOLLOW_RANGE))
        .min_by(|a, b| a.position.distance_squared(position).total_cmp(&b.position.distance_squared(position)));
    if let Some(way) = nearest.map(|player| player.position.up(f64::from(player.size.eye_height) / 2.0) - position) {
        let nearness = 1.0 - way.length() / FOLLOW_RANGE;
        store.body_mut(id).steering.velocity += way.unit() * (nearness * nearness * PULL);
    }
}

fn roll(store: &mut impl Store, id: EntityId) {
    const DRAG: f32 = 0.98;
    const FRICTION_DEPTH: f32 = 0.999_999;
    const BOUNCE: f64 = 0.4;
    let fall = store.body(id).steering.velocity.y;
    moving::move_entity(store, id);
    touching::touch_blocks(store, id);
    let Parts { body, blocks, .. } = store.parts(id);
    body.steering.velocity = body.steering.velocity * f64::from(ground::friction(body, blocks, FRICTION_DEPTH) * DRAG);
    if body.facts.has(EntityFlag::OnGround) && fall < -GRAVITY {
        body.steering.velocity.y = -fall * BOUNCE;
    }
}
