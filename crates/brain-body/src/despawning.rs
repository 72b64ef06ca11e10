//! Mobs that vanish far from players, and the count of idle ticks.

use brain_core::Random;
use brain_data::EntityTrait;
use brain_host::{BodyFlag, Difficulty, EntityFlag, EntityId};

use crate::store::{Parts, Store};

const NEAR: f64 = 32.0;
const FAR: f64 = 128.0;
const PATIENCE: i32 = 600;
const ODDS: i32 = 800;

/// The despawn test, which also keeps the count of idle ticks.
#[inline]
pub(crate) fn is_due(store: &mut impl Store, id: EntityId) -> bool {
    let position = store.facts(id).position;
    let players = store.level().players.iter().map(|&player| store.facts(player));
    let present = players.filter(|player| !player.has(EntityFlag::Spectator));
    let distance = present.map(|player| (player.position - position).length()).min_by(f64::total_cmp);
    let Parts { body, level, .. } = store.parts(id);
    if level.info.difficulty == Difficulty::Peaceful && body.record.is(EntityTrait::VanishesOnPeaceful) {
        return true;
    }
    let Some(living) = &mut body.living else { return false };
    // As measured on 26.1.2, where persistent tadpoles keep swimming. 26.3 lets their count run.
    if body.flags.contains(BodyFlag::Persistent) || distance.is_some_and(|distance| distance < NEAR) {
        living.idle_ticks = 0;
    }
    let is_bored = living.idle_ticks > PATIENCE;
    living.idle_ticks += i32::from(!body.flags.contains(BodyFlag::NoAi));
    let may_vanish = body.record.is(EntityTrait::VanishesWhenFar)
        && !body.flags.intersects([BodyFlag::Persistent, BodyFlag::Tame])
        && !living.is_from_bucket
        && body.ride.vehicle.is_none();
    may_vanish && distance.is_some_and(|distance| distance > FAR || (is_bored && body.random.one_in(ODDS)))
}
