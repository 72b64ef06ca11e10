//! The tick of one entity, in the game's order.

use brain_host::{BodyFlag, EntityEvent, EntityFlag, EntityId, Think, Vec3};

use crate::blocks::BlockGetter;
use crate::change::Change;
use crate::cue::Cue;
use crate::physics::travel;
use crate::state::EntityBody;
use crate::store::{Parts, Store};
use crate::{
    age, despawning, effects, freezing, leashes, minds, mounts, moving, pushing, riding, sleeping, sounds, spawning,
    species, surroundings, touching, weapons,
};

/// The square of the longest move after which a body still counts as at rest.
pub(crate) const AT_REST: f64 = 2.500_000_3e-7_f32 as f64;
/// A corpse is removed on this tick after its death.
const DEATH_TICKS: u8 = 20;

/// Ticks an entity with its mind, and then its riders. Call it for every entity, in the order in which they were added;
/// it passes over riders and the removed.
pub fn tick_entity(store: &mut impl Store, id: EntityId) {
    if !store.facts(id).has(EntityFlag::Riding) {
        tick_with_riders(store, id);
    }
}

/// Gives each player its turn, which comes after the entities and the block entities.
pub fn tick_players(store: &mut impl Store) {
    let mut turn = 0;
    while let Some(&player) = store.level().players.get(turn) {
        species::player::take_turn(store, player);
        turn += usize::from(store.get(player).is_some());
    }
}

/// A rider has its whole tick right after its vehicle's, and is then put back in its seat.
fn tick_with_riders(store: &mut impl Store, id: EntityId) {
    // One that mounts in its own tick is first put in its seat when its vehicle has ticked.
    let was_riding = store.facts(id).has(EntityFlag::Riding);
    if store.get(id).is_some() {
        species::tick(store, id);
    }
    if was_riding {
        riding::settle_in_seat(store, id);
    }
    if !store.body(id).ride.passengers.is_empty() {
        for rider in store.body(id).ride.passengers.clone() {
            store.body_mut(rider).steering.velocity = Vec3::ZERO;
            tick_with_riders(store, rider);
        }
    }
}

pub(crate) fn tick_living(store: &mut impl Store, id: EntityId) {
    if despawning::is_due(store, id) {
        store.level_mut().changes.push(Change::Despawned(id));
        return spawning::discard(store, id);
    }
    let body = store.body_mut(id);
    body.motion.origin = body.facts.position;
    if !base_tick(store, id) {
        return;
    }
    weapons::use_item(store, id);
    sleeping::check_bed(store, id);
    despawning::mind_the_light(store, id);
    species::before_ai_step(store, id);
    mounts::note_steering(store, id);
    let is_mobile = !species::is_immobile(store, id);
    decay_inputs(store, id, is_mobile);
    if store.mind_slot(id).as_deref().is_some_and(Think::needs_begin_tick) {
        minds::call(store, id, |mind, host| mind.begin_tick(host));
    }
    if has_ai_step(store, id) {
        if let Some(living) = &mut store.body_mut(id).living {
            living.idle_ticks = living.idle_ticks.saturating_add(1);
        }
        minds::call(store, id, |mind, host| mind.think(host));
        species::after_brain(store, id);
        run_controls(store, id);
    }
    if moves_itself(store.body(id)) {
        moving::jump_and_travel(store, id);
    }
    touching::touch_blocks(store, id);
    freezing::tick(store, id);
    pushing::push_neighbors(store, id);
    surroundings::bear_sunlight(store, id);
    if store.mind_slot(id).as_deref().is_some_and(Think::needs_end_tick) {
        minds::call(store, id, |mind, host| mind.end_tick(host));
    }
    age::tick(store, id);
    species::after_aging(store, id);
    turn_body(store, id);
    species::after_tick(store, id);
}

/// Whether a body takes its AI step in this tick.
#[inline]
pub fn has_ai_step(store: &impl Store, id: EntityId) -> bool {
    !species::is_immobile(store, id) && moves_itself(store.body(id))
}

/// A mount that a player steers is moved by that player's client.
#[inline]
fn moves_itself(body: &EntityBody) -> bool {
    !body.flags.intersects([BodyFlag::NoAi, BodyFlag::SteeredByPlayer])
}

/// The damage cooldown, the death timer and status effects. False once the corpse is removed.
#[inline]
pub(crate) fn run_timers(store: &mut impl Store, id: EntityId) -> bool {
    let body = store.body_mut(id);
    let Some(living) = &mut body.living else { return true };
    living.vitals.cooldown = living.vitals.cooldown.saturating_sub(1);
    living.vitals.death_ticks += u8::from(!body.facts.is_alive());
    if living.vitals.death_ticks >= DEATH_TICKS {
        species::before_corpse_goes(store, id);
        store.level_mut().cue(Cue::Entity(id, EntityEvent::Poof));
        spawning::remove(store, id);
        return false;
    }
    effects::tick(store, id);
    true
}

/// What a body undergoes before it acts. False if it has left the level.
#[inline]
fn base_tick(store: &mut impl Store, id: EntityId) -> bool {
    let body = store.body_mut(id);
    body.ticks_lived += 1;
    if let Some(living) = &mut body.living {
        (living.previous_head_yaw, living.previous_pitch) = (body.steering.head_yaw, body.steering.pitch);
    }
    species::before_base_tick(store, id);
    if store.body(id).is_removed() {
        return false;
    }
    moving::feel_fluids(store, id);
    surroundings::endure(store, id);
    leashes::tick(store, id);
    if !run_timers(store, id) {
        return false;
    }
    sounds::tick_ambient(store, id);
    surroundings::dry_out(store, id);
    true
}

#[inline]
fn decay_inputs(store: &mut impl Store, id: EntityId, is_mobile: bool) {
    let body = store.body_mut(id);
    travel::decay(body);
    if !is_mobile {
        let steering = &mut body.steering;
        (steering.sideways, steering.forward, steering.jumping) = (0.0, 0.0, false);
    }
}

/// The end of the AI step: the move, look and jump controls.
#[inline]
fn run_controls(store: &mut impl Store, id: EntityId) {
    let keeps_gaze = species::keeps_gaze(store, id);
    // A rider that steers goes by its vehicle's path.
    let Some(navigation) = store.body(riding::driven(store, id)).pilot().map(|pilot| pilot.navigator.state()) else {
        return;
    };
    let Parts { body, blocks, .. } = store.parts(id);
    let (mover, posture) = (body.mover(), body.posture());
    let Some(pilot) = body.living.as_mut().and_then(|living| living.pilot.as_mut()) else { return };
    if posture.is_frozen || posture.is_playing_dead {
        return;
    }
    if body.flags.contains(BodyFlag::HoldingStill) && !body.facts.has(EntityFlag::Baby) {
        return pilot.controls.hold_still(&mut body.steering);
    }
    let gaze = (body.steering.head_yaw, body.steering.pitch);
    pilot.controls.tick(&mut body.steering, &blocks.terrain(), &mover, navigation, &mut body.random);
    if keeps_gaze {
        (body.steering.head_yaw, body.steering.pitch) = gaze;
    }
}

/// Turns a body after its head or its way.
#[inline]
fn turn_body(store: &mut impl Store, id: EntityId) {
    let first_rider = store.body(id).ride.passengers.first();
    let carries_mob = first_rider.is_some_and(|&rider| store.facts(rider).has(EntityFlag::Mob));
    let keeps_heading = species::keeps_heading(store, id);
    let body = store.body_mut(id);
    body.motion.last_move = body.facts.position - body.motion.origin;
    let is_held = keeps_heading || (carries_mob && body.motion.last_move.horizontal().length_squared() <= AT_REST);
    let posture = body.posture();
    if let Some(pilot) = body.living.as_mut().and_then(|living| living.pilot.as_mut())
        && !(posture.is_frozen || posture.is_rolled_up || is_held)
    {
        pilot.controls.turn_body(&mut body.steering, body.motion.last_move);
    }
    if body.facts.has(EntityFlag::Sleeping) {
        body.steering.pitch = 0.0;
    }
}
