//! A living body's own motion: jumping, thrust, gravity and drag.

use brain_host::{BodyFlag, EntityFlag, EntityId, EntityKey, Vec3, math};

use super::World;
use crate::catalog::Flag;
use crate::rulebook::{Locomotion, Stat};
use crate::terrain::Marks;

const AIR_THRUST: f32 = 0.02;
const AIR_DRAG: f32 = 0.91;
const VERTICAL_DRAG: f32 = 0.98;
const WATER_DRAG: f32 = 0.8;
const LAVA_DRAG: f32 = 0.5;
const SWIMMERS_DRAG: f64 = 0.9;
const CLIMBING_SPEED: f64 = 0.2;

impl World<'_> {
    /// Acts on the jump control: a leap from the ground, or a stroke upwards in a fluid.
    pub(super) fn jump(&mut self, id: EntityId) {
        const FLOATERS_STROKE: f64 = 0.04_f32 as f64;
        const SINKERS_STROKE: f64 = 0.3;
        const DELAY: u8 = 10;
        const BOOST_PER_LEVEL: f32 = 0.1;
        if !self.entities[id].steering.jumping {
            self.entities[id].motion.jump_delay = 0;
            return;
        }
        let (threshold, grip) = (self.wading_depth(id), self.underfoot(id, |block| block.jump_factor));
        let (facts, actor) = self.entities.parts(id);
        let depth = if actor.has(BodyFlag::InLava) { actor.motion.lava_depth } else { actor.motion.water_depth };
        let is_on_ground = facts.has(EntityFlag::OnGround);
        if depth > 0.0 && (!is_on_ground || depth > threshold) {
            let floats = actor.pilot.as_ref().is_some_and(|pilot| pilot.navigator.profile.floats);
            actor.steering.velocity.y += if floats { FLOATERS_STROKE } else { SINKERS_STROKE };
        } else if is_on_ground && actor.motion.jump_delay == 0 {
            let boost = actor.level_of(self.book.effects.jump_boost).unwrap_or(0) as f32 * BOOST_PER_LEVEL;
            let power = actor.attributes[Stat::JumpStrength] as f32 * grip + boost;
            actor.steering.velocity.y = actor.steering.velocity.y.max(power.into());
            actor.motion.jump_delay = DELAY;
            self.lunge(id);
        }
    }

    /// Adds thrust, moves, and then applies gravity and drag.
    pub(super) fn travel(&mut self, id: EntityId) {
        const FISH_THRUST: f32 = 0.01;
        const FISH_SINKING: f64 = 0.005;
        const GHAST_THRUST: f32 = 5.0 / 3.0;
        let (facts, actor) = self.entities.parts(id);
        let (in_water, in_lava) = (facts.has(EntityFlag::InWater), actor.has(BodyFlag::InLava));
        let speed = actor.steering.speed;
        let flying_drag = f64::from(if in_water {
            WATER_DRAG
        } else if in_lava {
            LAVA_DRAG
        } else {
            AIR_DRAG
        });
        match actor.species.locomotion {
            Locomotion::Flies => self.glide(id, if in_water || in_lava { AIR_THRUST } else { speed }, flying_drag),
            Locomotion::Soars => {
                let thrust = actor.attributes[Stat::FlyingSpeed] as f32 * GHAST_THRUST;
                self.glide(id, thrust, flying_drag);
            }
            Locomotion::Swims if in_water => self.glide(id, speed, SWIMMERS_DRAG),
            Locomotion::Wriggles if in_water => {
                self.glide(id, FISH_THRUST, SWIMMERS_DRAG);
                self.entities[id].steering.velocity.y -= FISH_SINKING;
            }
            _ if in_water || in_lava => self.wade(id),
            _ => self.walk(id),
        }
    }

    #[inline]
    pub(super) fn is_climbing(&self, id: EntityId) -> bool {
        self.terrain.has_any(Marks::CLIMBABLE)
            && self.terrain.info(self.entities.facts(id).block()).is(Flag::Climbable)
            && self.entities[id].species.climbs
    }

    fn walk(&mut self, id: EntityId) {
        /// The cube of ordinary friction, at which thrust equals the speed value.
        const ORDINARY_GRIP: f32 = 0.216_000_02;
        const LADDER_SPEED: f64 = 0.15_f32 as f64;
        let friction = self.friction(id);
        let on_ground = self.entities.facts(id).has(EntityFlag::OnGround);
        let speed = self.entities[id].steering.speed;
        self.thrust(
            id,
            if on_ground { speed * (ORDINARY_GRIP / (friction * friction * friction)) } else { AIR_THRUST },
        );
        if self.is_climbing(id) {
            let actor = &mut self.entities[id];
            let (Vec3 { x, y, z }, cap) =
                (actor.steering.velocity, |speed: f64| speed.clamp(-LADDER_SPEED, LADDER_SPEED));
            (actor.steering.velocity, actor.motion.fall_distance) =
                (Vec3::new(cap(x), y.max(-LADDER_SPEED), cap(z)), 0.0);
        }
        self.move_entity(id);

        let actor = &self.entities[id];
        let climbs = (actor.motion.hit_wall || actor.steering.jumping) && self.is_climbing(id);
        let rise = if climbs { CLIMBING_SPEED } else { actor.steering.velocity.y };
        let rise = match actor.level_of(self.book.effects.levitation) {
            Some(level) => rise + (0.05 * f64::from(level) - rise) * 0.2,
            None => rise - self.gravity(id),
        };
        let (drag, vertical_drag) =
            if actor.motion.is_frictionless { (1.0, 1.0) } else { (friction * AIR_DRAG, VERTICAL_DRAG) };
        let velocity = &mut self.entities[id].steering.velocity;
        *velocity = (velocity.horizontal() * f64::from(drag)).up(rise * f64::from(vertical_drag));
    }

    fn wade(&mut self, id: EntityId) {
        const LEDGE: f64 = 0.6_f32 as f64;
        const CLAMBER: f64 = 0.3_f32 as f64;
        let (before, gravity) = (*self.entities.facts(id), self.gravity(id));
        self.thrust(id, AIR_THRUST);
        self.move_entity(id);

        let actor = &self.entities[id];
        let (mut velocity, water, lava) = (actor.steering.velocity, f64::from(WATER_DRAG), f64::from(LAVA_DRAG));
        velocity = if before.has(EntityFlag::InWater) {
            if actor.motion.hit_wall && self.is_climbing(id) {
                velocity.y = CLIMBING_SPEED;
            }
            (velocity * water).up(-gravity / 16.0)
        } else if actor.motion.lava_depth <= self.wading_depth(id) {
            velocity.scaled(Vec3::new(lava, water, lava)).up(-gravity / 16.0 - gravity / 4.0)
        } else {
            (velocity * lava).up(-gravity / 4.0)
        };
        let facts = self.entities.facts(id);
        let ashore = facts.bounds().moved(velocity.up(LEDGE + before.position.y - facts.position.y));
        if actor.motion.hit_wall && !self.terrain.collides(ashore) && !self.reaches_fluid(ashore) {
            velocity.y = CLAMBER;
        }
        self.entities[id].steering.velocity = velocity;
    }

    fn glide(&mut self, id: EntityId, thrust: f32, drag: f64) {
        self.thrust(id, thrust);
        self.move_entity(id);
        let actor = &mut self.entities[id];
        (actor.steering.velocity, actor.motion.fall_distance) = (actor.steering.velocity * drag, 0.0);
    }

    /// Adds the inputs, turned by the yaw, to the velocity.
    #[inline]
    fn thrust(&mut self, id: EntityId, thrust: f32) {
        let steering = &mut self.entities[id].steering;
        let input = Vec3::new(steering.sideways.into(), steering.up.into(), steering.forward.into());
        if input.length_squared() < 1e-7 {
            return;
        }
        let push = if input.length_squared() > 1.0 { input.unit() } else { input } * f64::from(thrust);
        let yaw = f64::from(steering.yaw.to_radians());
        let (sin, cos) = (f64::from(math::sin(yaw)), f64::from(math::cos(yaw)));
        steering.velocity += Vec3::new(push.x * cos - push.z * sin, push.y, push.z * cos + push.x * sin);
    }

    fn gravity(&self, id: EntityId) -> f64 {
        const SLOW_FALL: f64 = 0.01;
        let actor = &self.entities[id];
        let gravity = if actor.motion.is_weightless { 0.0 } else { actor.attributes[Stat::Gravity] };
        let falls_slowly = actor.steering.velocity.y <= 0.0 && actor.level_of(self.book.effects.slow_falling).is_some();
        if falls_slowly { gravity.min(SLOW_FALL) } else { gravity }
    }

    /// The depth of fluid up to which a body still jumps off the bottom.
    fn wading_depth(&self, id: EntityId) -> f64 {
        const USUAL: f64 = 0.4;
        let facts = self.entities.facts(id);
        match f64::from(facts.size.eye_height) {
            eyes if facts.is(EntityKey::Breeze) => eyes,
            eyes if eyes < USUAL => 0.0,
            _ => USUAL,
        }
    }
}
