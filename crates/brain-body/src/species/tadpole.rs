//! A tadpole's body: flopping, and growing into a frog.

use brain_core::{Compound, Random};
use brain_data::entity_types;
use brain_host::{BodyFlag, EntityFlag, EntityId, SpawnReason, Vec3};

use super::Hooks;
use crate::chance::DrawKind;
use crate::change::Milestone;
use crate::click::Click;
use crate::saving::{self, Keys, set};
use crate::sounds::{self, BodySound};
use crate::store::Store;
use crate::{buckets, conversion, feeding, shape, spawning};

/// A tadpole's age counts up from 0 to this.
const FROG_AGE: i32 = 24000;

/// A tadpole has no state of its own.
#[derive(Clone, Debug, Default)]
pub struct Tadpole {}

impl Hooks for Tadpole {
    fn load(store: &mut impl Store, id: EntityId, keys: Keys<'_>) {
        if let Some(living) = &mut store.body_mut(id).living {
            set(&mut living.age.ticks, keys.int("Age"));
        }
    }

    fn save(store: &impl Store, id: EntityId, saved: &mut Compound) {
        store.body(id).living.as_ref().inspect(|living| saving::save_age(living.age, saved));
    }

    /// A stranded tadpole leaps about.
    fn before_ai_step(store: &mut impl Store, id: EntityId) {
        const LEAP: f64 = 0.4_f32 as f64;
        const SCATTER: f32 = 0.05;
        let body = store.body_mut(id);
        if body.facts.has(EntityFlag::OnGround) && !body.facts.has(EntityFlag::InWater) {
            let [x, z] = [(); 2].map(|()| ((body.random.float() * 2.0 - 1.0) * SCATTER).into());
            body.steering.velocity += Vec3::new(x, LEAP, z);
            body.facts.flags.set(EntityFlag::OnGround, false);
            sounds::voice(store, id, "entity.tadpole.flop");
        }
    }

    fn after_aging(store: &mut impl Store, id: EntityId) {
        grow(store, id, 1);
    }

    fn interact(store: &mut impl Store, id: EntityId, click: Click) -> bool {
        let ticks_left = FROG_AGE.saturating_sub(store.body(id).age()).max(0);
        if feeding::holds_food(store, id, click) && grow(store, id, feeding::growth_from_food(ticks_left)) {
            click.spend(store);
            // The place of a green spark.
            store.body_mut(id).random.discard(3, DrawKind::Double);
            return true;
        }
        if !feeding::toggle_age_lock(store, id, click) {
            return buckets::catch(store, id, click);
        }
        if let Some(living) = &mut store.body_mut(id).living {
            living.age.ticks = 0;
        }
        true
    }

    fn leave_bucket(store: &mut impl Store, id: EntityId, _: Keys<'_>) {
        spawning::set_up(store, id, SpawnReason::Natural);
    }

    fn own_sound(_: &impl Store, _: EntityId, sound: BodySound) -> Option<&'static str> {
        (sound == BodySound::Swim).then_some("entity.fish.swim")
    }
}

/// Adds to its age, unless that is locked. Says whether it did.
fn grow(store: &mut impl Store, id: EntityId, ticks: i32) -> bool {
    let Some(living) = store.body_mut(id).living.as_mut().filter(|living| !living.age.is_locked) else { return false };
    living.age.ticks = living.age.ticks.saturating_add(ticks);
    if living.age.ticks >= FROG_AGE && store.is_alive(id) {
        become_frog(store, id);
    }
    true
}

fn become_frog(store: &mut impl Store, tadpole: EntityId) {
    let size = store.facts(tadpole).size;
    let frog = conversion::convert(store, tadpole, entity_types::FROG);
    shape::make_room(store, frog, size);
    store.body_mut(frog).flags.set(BodyFlag::Persistent, true);
    spawning::set_up(store, frog, SpawnReason::Natural);
    sounds::play_with(store, frog, "entity.tadpole.grow_up", 0.15, 1.0);
    store.level_mut().note(frog, Milestone::GrewUp);
}
