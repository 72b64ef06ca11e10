//! Mobs that vanish far from players, and the count of idle ticks.

use brain_core::Random;
use brain_data::EntityTrait;
use brain_host::{BodyFlag, Difficulty, EntityFlag, EntityId};

use crate::store::{Parts, Store};
use crate::{species, surroundings};

const NEAR: f64 = 32.0;
const FAR: f64 = 128.0;
const PATIENCE: i32 = 600;
const ODDS: i32 = 800;

/// The despawn test. A player nearby clears the count of idle ticks.
#[inline]
pub(crate) fn is_due(store: &mut impl Store, id: EntityId) -> bool {
    let position = store.facts(id).position;
    let players = store.level().players.iter().map(|&player| store.facts(player));
    let present = players.filter(|player| !player.has(EntityFlag::Spectator));
    let squared = present.map(|player| player.position.distance_squared(position)).min_by(f64::total_cmp);
    let vanishes_when_far = squared.is_some() && species::vanishes_when_far(store, id);
    let Parts { body, level, .. } = store.parts(id);
    if level.info.difficulty == Difficulty::Peaceful && body.record.is(EntityTrait::VanishesOnPeaceful) {
        return true;
    }
    let Some(living) = body.living.as_mut().filter(|_| body.facts.has(EntityFlag::Mob)) else { return false };
    let is_kept = body.flags.intersects([BodyFlag::Persistent, BodyFlag::Leashed]) || body.ride.vehicle.is_some();
    if !is_kept
        && (living.is_from_bucket
            || body.record.is(EntityTrait::AlwaysFromBucket)
            || body.flags.contains(BodyFlag::Tame))
    {
        living.idle_ticks = 0;
        return false;
    }
    let Some(squared) = squared else { return false };
    let is_bored = !is_kept && living.idle_ticks > PATIENCE && body.random.one_in(ODDS);
    if squared < NEAR * NEAR {
        living.idle_ticks = 0;
    }
    let may_vanish = !is_kept && vanishes_when_far;
    may_vanish && (squared > FAR * FAR || (is_bored && squared > NEAR * NEAR))
}

/// Monsters tire of waiting three times as fast in bright light.
#[inline]
pub(crate) fn mind_the_light(store: &mut impl Store, id: EntityId) {
    let Parts { body, blocks, level } = store.parts(id);
    if body.record.is(EntityTrait::RestlessInLight)
        && surroundings::glare(blocks, &level.info, body.facts.eyes().block()) > 0.5
        && let Some(living) = &mut body.living
    {
        living.idle_ticks = living.idle_ticks.saturating_add(2);
    }
}
