//! Arrows.

use brain_host::{Aabb, Entity, EntityId, Ray, Vec3};

use super::World;
use super::damage::Blow;
use super::projectiles::{Impact, pierces};

const DAMAGE_PER_SPEED: f64 = 2.0;
const AIR_DRAG: f64 = 0.99_f32 as f64;
const WATER_DRAG: f64 = 0.6_f32 as f64;
const GRAVITY: f64 = 0.05;
/// The ticks after which an arrow in a block is removed.
const LIFETIME: u32 = 1200;

impl World<'_> {
    pub(super) fn tick_arrow(&mut self, id: EntityId) {
        if self.stays_stuck(id) {
            return;
        }
        let is_wet = self.touches_water(self.entities.facts(id).bounds());
        match self.fly(id, Self::arrow_meets) {
            Some(Impact::Entity(victim)) => self.strike_with_arrow(id, victim),
            Some(Impact::Block(_)) => {
                let actor = &mut self.entities[id];
                (actor.flight.stuck_ticks, actor.steering.velocity) = (Some(0), Vec3::ZERO);
                return;
            }
            None => {}
        }
        let actor = &mut self.entities[id];
        let fall = if actor.motion.is_weightless { 0.0 } else { GRAVITY };
        actor.steering.velocity = (actor.steering.velocity * if is_wet { WATER_DRAG } else { AIR_DRAG }).up(-fall);
    }

    /// An arrow falls when its block is gone.
    fn stays_stuck(&mut self, id: EntityId) -> bool {
        const GRIP: f64 = 0.06;
        let (facts, actor) = self.entities.parts(id);
        let tip = Aabb::new(facts.position, facts.position).grown(GRIP, GRIP);
        let ticks = actor.flight.stuck_ticks.filter(|_| self.terrain.collides(tip)).map(|ticks| ticks + 1);
        actor.flight.stuck_ticks = ticks;
        if ticks >= Some(LIFETIME) {
            self.entities.remove(id);
        }
        ticks.is_some()
    }

    /// A near miss counts, unless a block lies between it and the body. The nearest body wins.
    fn arrow_meets(&self, body: &Entity, ray: Ray, margin: f64) -> Option<(Vec3, f64)> {
        let bounds = body.bounds();
        let point = pierces(ray, bounds).or_else(|| {
            let graze = pierces(ray, bounds.grown(margin, margin))?;
            let inwards = Ray::new(graze, (bounds.min + bounds.max) * 0.5);
            pierces(brain_nav::clip(&self.terrain, inwards).map_or(inwards, |wall| Ray::new(graze, wall.point)), bounds)
        })?;
        Some((point, body.position.distance_squared(ray.from)))
    }

    fn strike_with_arrow(&mut self, id: EntityId, victim: EntityId) {
        const DEFLECTED: f64 = -0.5;
        const GLANCING: f64 = -0.1;
        let (velocity, owner) = (self.entities[id].steering.velocity, self.entities[id].flight.owner);
        let mut blow = Blow::new(self.book.harms.arrow, (velocity.length() * DAMAGE_PER_SPEED).ceil() as f32).by(id);
        blow.damage.cause = owner.or(blow.damage.cause);
        blow.origin = Some(self.entities.facts(victim).position - velocity);
        if self.entities[victim].species.deflects_projectiles {
            self.entities[id].steering.velocity = velocity * DEFLECTED;
        } else if self.hurt(victim, blow) {
            self.entities.remove(id);
        } else {
            self.entities[id].steering.velocity = velocity * GLANCING;
        }
    }
}
