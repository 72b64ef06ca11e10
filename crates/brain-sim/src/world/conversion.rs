//! One mob turning into another.

use brain_host::{BodyFlag, EntityFlag, EntityId};

use super::World;
use crate::catalog::EntityKind;

impl World<'_> {
    /// Replaces a mob by a healthy adult of another type, which takes over its place, motion, labels and status effects.
    pub(super) fn convert(&mut self, old: EntityId, kind: EntityKind) -> EntityId {
        let facts = *self.entities.facts(old);
        let new = self.spawn(kind, facts.position);
        for flag in [EntityFlag::OnGround, EntityFlag::Invulnerable] {
            self.entities.set_flag(new, flag, facts.has(flag));
        }
        let was = &self.entities[old];
        let (steering, flags, is_weightless, ride) =
            (was.steering, was.flags, was.motion.is_weightless, was.ride.clone());
        let kept = (was.name.clone(), was.tags.clone(), was.effects.clone());
        let actor = &mut self.entities[new];
        (actor.name, actor.tags, actor.effects) = kept;
        (actor.steering.velocity, actor.motion.is_weightless) = (steering.velocity, is_weightless);
        actor.face(steering.yaw, steering.pitch);
        for flag in [BodyFlag::NoAi, BodyFlag::Persistent] {
            actor.flags.set(flag, flags.contains(flag));
        }
        self.refresh_body(new);
        ride.passengers.first().into_iter().for_each(|&rider| self.seat(rider, new));
        self.discard(old);
        ride.vehicle.into_iter().for_each(|vehicle| self.mount(new, vehicle));
        new
    }
}
