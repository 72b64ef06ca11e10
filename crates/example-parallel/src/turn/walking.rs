//! Paths from `brain-nav`, and the simplest physics that will follow them.

use brain_host::math::view_vector;
use brain_host::{Attribute, BlockPos, Event, Footing, Host, NavState, Navigation, PathInfo, PathRequest, Vec3};
use brain_nav::{Mover, NavContext};

use super::{Private, Turn};
use crate::snapshot::Facts;

/// The share of its velocity that a body keeps from one tick to the next.
const GRIP: f64 = 0.546;
/// The square of the speed below which a body stands.
const AT_REST: f64 = 0.003 * 0.003;

impl Turn<'_> {
    /// The host's part of a tick. Bodies do not push each other, so it needs nobody else's leave.
    pub(crate) fn move_body(&mut self) {
        self.grow_older();
        if let Some(vehicle) = self.me.detail.vehicle.and_then(|id| self.snapshot.entities.get(&id)) {
            self.me.entity.position = vehicle.entity.position;
        } else if self.me.bed.is_none() {
            self.walk();
        }
    }

    fn grow_older(&mut self) {
        let age = self.me.detail.age;
        self.me.set_age(age - age.signum());
        if age == -1 {
            self.post(self.own.id, Event::AgeChanged);
        }
    }

    fn walk(&mut self) {
        let (mover, blocks) = (mover(&self.me), &self.snapshot.blocks);
        let Facts { entity, steering, .. } = &mut self.me;
        self.own.controls.tick(steering, blocks, &mover, self.own.navigator.state(), &mut self.own.body_random);
        let ahead = view_vector(0.0, steering.yaw);
        let input =
            ahead * f64::from(steering.forward) + Vec3::new(ahead.z, 0.0, -ahead.x) * f64::from(steering.sideways);
        let step = steering.velocity.horizontal() + input * f64::from(steering.speed);
        steering.velocity = Vec3::ZERO;
        if step.length_squared() > AT_REST {
            let whole_or_sliding = [step, Vec3::new(step.x, 0.0, 0.0), Vec3::new(0.0, 0.0, step.z)];
            let is_free = |&step: &Vec3| !blocks.collide(entity.bounds().moved(step));
            let step = whole_or_sliding.into_iter().find(is_free).unwrap_or(Vec3::ZERO);
            (entity.position, steering.velocity) = (entity.position + step, step * GRIP);
        }
    }
}

fn mover(facts: &Facts) -> Mover {
    let mut mover = Mover::new(facts.entity.position, facts.entity.size.width, facts.entity.size.height);
    mover.movement_speed = facts.attribute(Attribute::MovementSpeed);
    mover
}

impl Navigation for Turn<'_> {
    fn find_path(&mut self, request: &PathRequest<'_>) -> Option<PathInfo> {
        let mover = &mover(self.facts(request.on_behalf_of.unwrap_or(self.own.id))?);
        let Private { navigator, body_random: random, .. } = self.own;
        let (terrain, time) = (&self.snapshot.blocks, self.snapshot.time);
        navigator.find_path(&mut NavContext { terrain, pathfinder: self.pathfinder, mover, random, time }, request)
    }

    fn follow(&mut self, speed: f64) -> bool {
        self.own.navigator.follow(&self.snapshot.blocks, &mover(&self.me), speed)
    }

    fn stop(&mut self) {
        self.own.navigator.stop();
    }

    fn set_speed(&mut self, speed: f64) {
        self.own.navigator.set_speed(speed);
    }

    fn state(&self) -> NavState {
        self.own.navigator.state()
    }

    fn is_stable(&mut self, pos: BlockPos) -> bool {
        self.own.navigator.is_stable(&self.snapshot.blocks, pos)
    }

    fn footing(&mut self, pos: BlockPos) -> Footing {
        self.own.navigator.footing(&self.snapshot.blocks, pos)
    }

    fn advance(&mut self) {
        let Private { navigator, controls, body_random: random, .. } = self.own;
        let (terrain, time, mover) = (&self.snapshot.blocks, self.snapshot.time, &mover(&self.me));
        let mut cx = NavContext { terrain, pathfinder: self.pathfinder, mover, random, time };
        navigator.advance(&mut cx, &self.me.steering, &mut controls.movement);
    }
}
