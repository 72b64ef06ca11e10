//! A sniffer's jump, and its meals.

use brain_host::EntityId;

use super::Hooks;
use crate::click::Click;
use crate::physics::travel;
use crate::store::Store;
use crate::{feeding, sounds};

const LUNGE: f32 = 0.1;
/// The square of the level speed below which it lunges.
const SLOW: f64 = 0.01;

/// A sniffer's body has no state of its own.
#[derive(Clone, Debug, Default)]
pub struct Sniffer {}

impl Hooks for Sniffer {
    /// One that jumps while it walks slowly throws itself forwards, or it would not clear the step.
    fn after_jump(store: &mut impl Store, id: EntityId) {
        let steering = &mut store.body_mut(id).steering;
        if steering.speed > 0.0 && steering.velocity.horizontal().length_squared() < SLOW {
            steering.velocity += travel::heading(steering.yaw) * f64::from(LUNGE);
        }
    }

    fn interact(store: &mut impl Store, id: EntityId, click: Click) -> bool {
        let is_food = feeding::holds_food(store, id, click);
        let is_taken = feeding::feed(store, id, click);
        // The game plays it twice.
        if is_taken && is_food {
            Self::play_eating_sound(store, id);
        }
        is_taken
    }

    fn play_eating_sound(store: &mut impl Store, id: EntityId) {
        sounds::munch(store, id, "entity.sniffer.eat");
    }
}
