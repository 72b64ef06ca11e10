//! A tadpole's body: flopping, and growing into a frog.

use brain_core::{Compound, Random};
use brain_data::{entity_types, items};
use brain_host::{BodyFlag, EntityFlag, EntityId, SpawnReason, Vec3};

use super::Hooks;
use crate::change::Milestone;
use crate::saving::{self, Keys, set};
use crate::state::EntityBody;
use crate::store::Store;
use crate::{conversion, feeding, shape, spawning, stacks};

/// A tadpole's age counts up from 0 to this.
const FROG_AGE: i32 = 24000;
/// The ticks between two golden dandelions.
const DANDELION_TICKS: i32 = 40;

/// What only a tadpole has.
#[derive(Clone, Debug, Default)]
pub struct Tadpole {
    /// Its `ticks_lived` when it last took a golden dandelion.
    dandelion_at: Option<i32>,
}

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
        }
    }

    fn after_tick(store: &mut impl Store, id: EntityId) {
        grow(store, id, 1);
    }

    fn interact(store: &mut impl Store, id: EntityId, player: EntityId) -> bool {
        if stacks::held_item(store, player) == Some(items::GOLDEN_DANDELION) {
            let is_taken = toggle_growth(store.body_mut(id));
            if is_taken {
                feeding::spend_held_item(store, player);
            }
            return is_taken;
        }
        let ticks_left = FROG_AGE.saturating_sub(store.body(id).age()).max(0);
        feeding::offer_food(store, id, player, |store, _| grow(store, id, feeding::growth_from_food(ticks_left)))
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

/// A golden dandelion locks its age at 0, or frees it. Says whether it took the flower.
fn toggle_growth(body: &mut EntityBody) -> bool {
    let Some((tadpole, living)) = body.own.get_mut::<Tadpole>().zip(body.living.as_mut()) else { return false };
    let is_ready = tadpole.dandelion_at.is_none_or(|tick| body.ticks_lived - tick >= DANDELION_TICKS);
    if is_ready {
        (living.age.is_locked, living.age.ticks, tadpole.dandelion_at) =
            (!living.age.is_locked, 0, Some(body.ticks_lived));
    }
    is_ready
}

fn become_frog(store: &mut impl Store, tadpole: EntityId) {
    let size = store.facts(tadpole).size;
    let frog = conversion::convert(store, tadpole, entity_types::FROG);
    shape::make_room(store, frog, size);
    store.body_mut(frog).flags.set(BodyFlag::Persistent, true);
    spawning::set_up(store, frog, SpawnReason::Natural);
    store.level_mut().note(frog, Milestone::GrewUp);
}
