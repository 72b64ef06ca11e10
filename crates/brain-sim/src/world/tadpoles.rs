//! A tadpole's body: flopping, and growing into a frog.

use brain_core::Random;
use brain_host::{BodyFlag, EntityFlag, EntityId, SpawnReason, Vec3};

use super::feeding::growth_from_food;
use super::{Deed, World};

/// A tadpole's age counts up from 0 to this.
const FROG_AGE: i32 = 24000;
/// The ticks between two golden dandelions.
const DANDELION_TICKS: i32 = 40;

impl World<'_> {
    /// A stranded tadpole leaps about.
    pub(super) fn flop(&mut self, id: EntityId) {
        const LEAP: f64 = 0.4_f32 as f64;
        const SCATTER: f32 = 0.05;
        let (facts, actor) = self.entities.parts(id);
        if facts.has(EntityFlag::OnGround) && !facts.has(EntityFlag::InWater) {
            let [x, z] = [(); 2].map(|()| ((actor.random.float() * 2.0 - 1.0) * SCATTER).into());
            actor.steering.velocity += Vec3::new(x, LEAP, z);
            self.entities.set_flag(id, EntityFlag::OnGround, false);
        }
    }

    /// Adds to a tadpole's age, unless that is locked. Says whether it did.
    pub(super) fn age_tadpole(&mut self, id: EntityId, ticks: i32) -> bool {
        let actor = &mut self.entities[id];
        if actor.is_age_locked {
            return false;
        }
        actor.age = actor.age.saturating_add(ticks);
        if actor.age >= FROG_AGE && self.entities.is_alive(id) {
            self.become_frog(id);
        }
        true
    }

    /// Says whether it took the food.
    pub(super) fn feed_tadpole(&mut self, id: EntityId) -> bool {
        self.age_tadpole(id, growth_from_food(FROG_AGE.saturating_sub(self.entities[id].age).max(0)))
    }

    /// A golden dandelion locks a tadpole's age at 0, or frees it. Says whether it took the flower.
    pub(super) fn toggle_tadpole_growth(&mut self, id: EntityId) -> bool {
        let actor = &mut self.entities[id];
        let is_ready = actor.dandelion_at.is_none_or(|tick| actor.ticks_lived - tick >= DANDELION_TICKS);
        if is_ready {
            (actor.is_age_locked, actor.age, actor.dandelion_at) = (!actor.is_age_locked, 0, Some(actor.ticks_lived));
        }
        is_ready
    }

    fn become_frog(&mut self, tadpole: EntityId) {
        let size = self.entities.facts(tadpole).size;
        let frog = self.convert(tadpole, self.book.kinds.frog);
        self.make_room(frog, size);
        self.entities[frog].flags.set(BodyFlag::Persistent, true);
        self.set_up_spawn(frog, SpawnReason::Natural);
        self.note(frog, Deed::GrewUp);
    }
}
