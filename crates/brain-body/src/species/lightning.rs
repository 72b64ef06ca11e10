//! A bolt of lightning, as far as mobs feel it.

use brain_data::damage_types;
use brain_host::{Aabb, EntityId, GameEvent, Vec3};

use super::Hooks;
use crate::store::{Group, Store};
use crate::{damage, spawning, species, surroundings, vibrations};

const REACH: f64 = 3.0;
const HEIGHT: f64 = 6.0;

/// A bolt has no state of its own: it strikes once, in its first tick.
#[derive(Clone, Debug, Default)]
pub struct LightningBolt {}

impl Hooks for LightningBolt {
    fn tick(store: &mut impl Store, id: EntityId) {
        let foot = store.facts(id).position;
        vibrations::emit_from(store, id, GameEvent::LightningStrike);
        spawning::remove(store, id);
        let bounds = Aabb::new(foot, foot + Vec3::new(0.0, HEIGHT, 0.0)).grown(REACH, REACH);
        for victim in store.overlapping(&Group::ALL, bounds) {
            if store.is_alive(victim) {
                species::on_lightning(store, victim);
            }
        }
    }
}

/// What lightning does to most: it burns and wounds.
pub(super) fn scorch(store: &mut impl Store, id: EntityId) {
    const FIRE_TICKS: i32 = 160;
    const DAMAGE: f32 = 5.0;
    surroundings::ignite(store.body_mut(id), FIRE_TICKS);
    damage::suffer(store, id, damage_types::LIGHTNING_BOLT, DAMAGE);
}
