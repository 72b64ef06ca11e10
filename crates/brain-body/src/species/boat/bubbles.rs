//! A boat over a bubble column rocks for three seconds, and is then thrown up or dragged down.

use brain_core::Random;
use brain_host::{EntityId, EntityKey, GameEvent};

use super::{Boat, is_submerged};
use crate::carrying::Bubbles;
use crate::chance::DrawKind;
use crate::store::Store;
use crate::{vehicles, vibrations};

const ROCKING_TICKS: u8 = 60;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Rocking {
    ticks_left: u8,
    /// The column whose top it has touched in this tick.
    over: Option<Bubbles>,
}

pub(super) fn touch_top(store: &mut impl Store, id: EntityId, bubbles: Bubbles) {
    let Some(Boat { rocking, .. }) = store.body_mut(id).own.get_mut() else { return };
    rocking.over = Some(bubbles);
    if rocking.ticks_left == 0 {
        rocking.ticks_left = ROCKING_TICKS;
    }
    if !is_submerged(store, id) && store.body_mut(id).random.one_in(100) {
        store.body_mut(id).random.discard(3, DrawKind::Float);
        vibrations::emit_from(store, id, GameEvent::Splash);
    }
}

pub(super) fn tick(store: &mut impl Store, id: EntityId) {
    let Some(Boat { rocking, .. }) = store.body_mut(id).own.get_mut() else { return };
    let over = rocking.over.take();
    rocking.ticks_left = if over.is_some() { rocking.ticks_left.saturating_sub(1) } else { 0 };
    match over.filter(|_| rocking.ticks_left == 0) {
        Some(Bubbles::Dragging) => {
            store.body_mut(id).steering.velocity.y -= 0.7;
            vehicles::eject(store, id);
        }
        Some(Bubbles::Lifting) => {
            let has_player = store.body(id).ride.passengers.iter().any(|&it| store.facts(it).is(EntityKey::Player));
            store.body_mut(id).steering.velocity.y = if has_player { 2.7 } else { 0.6 };
        }
        None => {}
    }
}
