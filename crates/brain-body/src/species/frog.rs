//! A frog's body.

use brain_host::EntityId;

use super::Hooks;
use crate::chance::DrawKind;
use crate::store::Store;

/// A frog's body has no state of its own.
#[derive(Clone, Debug, Default)]
pub struct Frog {}

impl Hooks for Frog {
    /// Its variant is picked among those that suit the biome, and one does.
    fn set_up(store: &mut impl Store, _: EntityId) {
        store.level_mut().random.discard(1, DrawKind::Int(1));
    }

    /// Its pitch carries over from tick to tick while its tongue's target is there.
    fn after_brain(store: &mut impl Store, id: EntityId) -> bool {
        let has_target = store.body(id).posture().tongue_target.is_some_and(|target| store.get(target).is_some());
        if let Some(pilot) = store.body_mut(id).pilot_mut() {
            pilot.controls.look.holds_pitch = has_target;
        }
        true
    }
}
