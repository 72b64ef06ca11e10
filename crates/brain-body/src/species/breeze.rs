//! The dust and the whirl around a breeze, which only clients show but which draw from its stream.

use brain_core::Random;
use brain_host::{EntityId, Pose};

use super::Hooks;
use crate::chance::DrawKind;
use crate::sounds;
use crate::store::Store;

/// What only a breeze has.
#[derive(Clone, Debug, Default)]
pub struct Breeze {
    /// The ticks until it next whirls.
    whirl_ticks: i32,
}

impl Hooks for Breeze {
    fn before_base_tick(store: &mut impl Store, id: EntityId) {
        let body = store.body_mut(id);
        if matches!(body.posture().pose, Pose::Standing | Pose::Shooting | Pose::Inhaling) && body.facts.is_alive() {
            body.random.discard(1, DrawKind::Int(1));
        }
        let Some(Self { whirl_ticks }) = body.own.get_mut() else { return };
        *whirl_ticks = if *whirl_ticks == 0 { body.random.between(1..=80) } else { *whirl_ticks - 1 };
        if *whirl_ticks == 0 {
            body.random.discard(2, DrawKind::Float);
        }
    }

    fn on_landing(store: &mut impl Store, id: EntityId, distance: f64) {
        const HEARD_FROM: f64 = 3.0;
        if distance > HEARD_FROM {
            sounds::plain(store, id, "entity.breeze.land");
        }
    }
}
