//! A sniffer's jump.

use brain_host::{EntityId, math};

use super::Hooks;
use crate::store::Store;
use crate::{feeding, sounds};

const LUNGE: f64 = 0.1;

/// A sniffer's body has no state of its own.
#[derive(Clone, Debug, Default)]
pub struct Sniffer {}

impl Hooks for Sniffer {
    /// The game plays its eating sound twice.
    fn interact(store: &mut impl Store, id: EntityId, player: EntityId) -> bool {
        let is_fed = feeding::feed(store, id, player);
        if is_fed {
            (0..2).for_each(|_| sounds::munch(store, id));
        }
        is_fed
    }

    /// One that jumps while it walks slowly throws itself forwards, or it would not clear the step.
    fn after_jump(store: &mut impl Store, id: EntityId) {
        let steering = &mut store.body_mut(id).steering;
        if steering.speed > 0.0 && steering.velocity.horizontal().length() < LUNGE {
            steering.velocity += math::view_vector(0.0, steering.yaw) * LUNGE;
        }
    }
}
