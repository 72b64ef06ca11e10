//! How a body gets about: `brain-nav`'s navigator and controls, and just enough physics to walk, jump and fall.

use brain_core::SeededRandom;
use brain_host::{Attribute, Body, Detail, Effect, Entity, EntityFlag, EntityId, Friction, Shown, Uuid, Vec3, math};
use brain_nav::{
    Controls, LookControl, LookStyle, MoveControl, MoveStyle, Mover, Navigator, Profile, Steering, Travel,
};

use crate::blocks::Blocks;
use crate::figure::Figure;

/// The moving parts of one body.
#[derive(Clone, Debug)]
pub struct Legs {
    /// Its path.
    pub navigator: Navigator,
    /// They turn wishes into steering.
    pub controls: Controls,
    /// Its angles, inputs and velocity.
    pub steering: Steering,
    friction: Friction,
}

impl Legs {
    /// At rest. A type that has no brain gets a plain walker's, which nothing ever steers.
    pub fn new(figure: &Figure) -> Self {
        let plain = || Controls::new(MoveControl::new(MoveStyle::Ground), LookControl::new(LookStyle::Ordinary));
        Self {
            navigator: Navigator::new(
                Profile::vanilla(figure.breed.id).unwrap_or_else(|| Profile::new(Travel::Ground)),
            ),
            controls: Controls::vanilla(figure.breed.id).unwrap_or_else(plain),
            steering: Steering::default(),
            friction: Friction::On,
        }
    }

    /// The answer to `Host::body`.
    pub fn body(&self, id: EntityId, figure: &Figure) -> Body {
        let mut body = Body::new(id);
        (body.number, body.ticks_lived, body.flags) = (id.0 as i32, figure.ticks_lived, figure.flags);
        (body.velocity, body.speed) = (self.steering.velocity, self.steering.speed);
        (body.body_yaw, body.destination) = (self.steering.body_yaw, self.controls.movement.destination());
        body
    }

    /// The answer to `Level::detail`. Nothing here outlasts its level, so an id can serve as a UUID.
    pub fn detail(&self, id: EntityId, figure: &Figure) -> Detail {
        let mut detail = Detail::new(Uuid::from_bits(id.0.into()), figure.health);
        (detail.yaw, detail.head_yaw, detail.pitch) = (self.steering.yaw, self.steering.head_yaw, self.steering.pitch);
        detail.age = figure.age;
        detail
    }

    /// Carries out an effect on the body itself. Any other is ignored.
    pub fn obey(&mut self, effect: Effect, figure: &mut Figure) {
        match effect {
            Effect::SetFriction(friction) => self.friction = friction,
            Effect::Show(Shown::Pose(pose)) => figure.take_pose(pose),
            Effect::DropHorn(horn, _) => figure.lose_horn(horn),
            _ => _ = self.controls.obey(effect, &mut self.steering, figure.entity.eyes()),
        }
    }

    /// Is knocked along `heading`, and off the ground.
    pub fn knock_back(&mut self, strength: f64, heading: Vec3) {
        let halved = self.steering.velocity * 0.5;
        self.steering.velocity =
            (halved.horizontal() + heading.horizontal().unit() * strength).up((halved.y + strength).min(0.4));
    }

    /// One tick of the controls and of physics. A body that `stays_put` only falls.
    pub fn walk(&mut self, figure: &mut Figure, blocks: &Blocks, random: &mut SeededRandom, stays_put: bool) {
        const AIR_THRUST: f32 = 0.02;
        const INPUT_DECAY: f64 = 0.98;
        let (mover, steering) = (mover(figure), &mut self.steering);
        self.controls.tick(steering, blocks, &mover, self.navigator.state(), random);

        if steering.jumping && mover.on_ground {
            steering.velocity.y = figure.attribute(Attribute::JumpStrength);
        }
        let (ahead, left) = (math::view_vector(0.0, steering.yaw), math::view_vector(0.0, steering.yaw - 90.0));
        let input = (ahead * steering.forward.into() + left * steering.sideways.into()) * INPUT_DECAY;
        let thrust = if mover.on_ground { steering.speed } else { AIR_THRUST };
        if !stays_put {
            steering.velocity += input * thrust.into();
        }

        let Vec3 { x, y, z } = steering.velocity;
        let moves = [Vec3::new(0.0, y, 0.0), Vec3::new(x, 0.0, 0.0), Vec3::new(0.0, 0.0, z)];
        let [up, east, south] = moves.map(|by| slide(&mut figure.entity, blocks, by));
        figure.entity.flags.set(EntityFlag::OnGround, y < 0.0 && up == Vec3::ZERO);

        let drag = match (self.friction, mover.on_ground) {
            (Friction::Off, _) => Vec3::new(1.0, 1.0, 1.0),
            (Friction::On, true) => Vec3::new(0.546, 0.98, 0.546),
            (Friction::On, false) => Vec3::new(0.91, 0.98, 0.91),
        };
        steering.velocity = (up + east + south).up(-figure.attribute(Attribute::Gravity)).scaled(drag);
        self.controls.turn_body(steering, figure.entity.position - mover.position);
    }
}

/// The body as paths and controls see it.
pub fn mover(figure: &Figure) -> Mover {
    Mover::of(&figure.entity, figure.attribute(Attribute::MovementSpeed))
}

/// Moves along one axis until a block is in the way, and gives what is left of the velocity.
fn slide(entity: &mut Entity, blocks: &Blocks, by: Vec3) -> Vec3 {
    const STRIDE: f64 = 0.1;
    let strides = (by.length() / STRIDE).ceil();
    for _ in 0..strides as u32 {
        let next = entity.position + by * (1.0 / strides);
        if brain_nav::collides(blocks, entity.size.bounds_at(next)) {
            if by.y < 0.0 {
                entity.position.y = entity.position.y.floor();
            }
            return Vec3::ZERO;
        }
        entity.position = next;
    }
    by
}
