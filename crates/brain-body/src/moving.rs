//! Moving a body in its level: the physics, and what follows from it for the store, the blocks and the body's health.

use brain_data::{BlockState, EntityTrait, Locomotion, damage_types};
use brain_host::{Aabb, BlockPos, EntityFlag, EntityId, EntityKey, GameEvent, Vec3};
use brain_nav::{NavContext, Navigator};

use crate::blocks::{BlockGetter, TerrainView};
use crate::cue::Cue;
use crate::marks::Marks;
use crate::physics::{fluids, ground, movement, travel};
use crate::state::EntityBody;
use crate::store::{Parts, Store};
use crate::{damage, riding, sleeping, sounds, species, steps, trading, vehicles, vibrations};

/// Moves an entity by its velocity, as far as blocks allow.
#[inline]
pub(crate) fn move_entity(store: &mut impl Store, id: EntityId) {
    let Parts { body, blocks, level } = store.parts(id);
    let start = body.facts.position;
    let moved = movement::advance(body, blocks, &mut level.colliders);
    finish_move(store, id, start, moved);
}

/// Moves an entity among these bodies, in place of those that stop everyone.
pub(crate) fn move_among(store: &mut impl Store, id: EntityId, by: Vec3, obstacles: Vec<(EntityId, Aabb)>) {
    let Parts { body, blocks, level } = store.parts(id);
    let (start, usual) = (body.facts.position, std::mem::replace(&mut level.colliders.solids, obstacles));
    let by = Vec3::from(by.to_array().map(|length| length.clamp(-movement::LONGEST_MOVE, movement::LONGEST_MOVE)));
    let moved = movement::advance_by(body, blocks, &mut level.colliders, by);
    level.colliders.solids = usual;
    finish_move(store, id, start, moved);
}

/// Moves an entity by a piston's push, which no cobweb slows.
pub(crate) fn move_by_piston(store: &mut impl Store, id: EntityId, by: Vec3) {
    let Parts { body, blocks, level } = store.parts(id);
    let start = body.facts.position;
    if body.motion.snare.take().is_some() {
        body.steering.velocity = Vec3::ZERO;
    }
    let moved = movement::advance_by(body, blocks, &mut level.colliders, by);
    finish_move(store, id, start, moved);
    vehicles::renew_obstacle(store, id);
}

#[inline]
fn finish_move(store: &mut impl Store, id: EntityId, start: Vec3, moved: movement::Moved) {
    let Parts { body, blocks, .. } = store.parts(id);
    let (is_dry, minds_falls) = (!body.facts.has(EntityFlag::InWater), !is_flier(body));
    let feels_again = body.facts.has(EntityFlag::Living) && is_dry && minds_falls && blocks.has_any(Marks::FLUID);
    if body.facts.position != start && body.is_in_level() {
        store.on_moved(id);
    }
    if feels_again {
        feel_fluids_again(store, id);
    }
    if minds_falls && let Some(distance) = movement::keep_falling(store.body_mut(id), moved) {
        land(store, id, distance);
    }
    steps::stride(store, id, moved.made);
    let Parts { body, blocks, .. } = store.parts(id);
    movement::finish(body, blocks, moved);
}

/// Finds how deep an entity is in water and lava as its tick begins, and lets the current push it. One that begins its
/// life in water makes no splash.
#[inline]
pub(crate) fn feel_fluids(store: &mut impl Store, id: EntityId) {
    feel_and_splash(store, id, Splashes::FromSecondTick);
}

/// [Feels fluids](feel_fluids) once more, later in a tick. Entering water by then splashes even in the first.
#[inline]
pub(crate) fn feel_fluids_again(store: &mut impl Store, id: EntityId) {
    feel_and_splash(store, id, Splashes::FromFirstTick);
}

/// The earliest tick of a body's life in which entering water makes a splash.
#[derive(Clone, Copy)]
enum Splashes {
    FromFirstTick = 1,
    FromSecondTick = 2,
}

#[inline]
fn feel_and_splash(store: &mut impl Store, id: EntityId, splashes: Splashes) {
    let Parts { body, blocks, level } = store.parts(id);
    if fluids::feel(body, blocks, level.info.dimension) && body.ticks_lived >= splashes as i32 {
        sounds::splash(store, id);
        vibrations::emit_from(store, id, GameEvent::Splash);
    }
}

/// Puts an entity somewhere, at rest, out of its bed and its seat, with no path.
pub fn teleport(store: &mut impl Store, id: EntityId, position: Vec3) {
    sleeping::rouse(store, id);
    trading::close(store, id);
    riding::dismount(store, id);
    store.place(id, position);
    vehicles::renew_obstacle(store, id);
    let body = store.body_mut(id);
    body.facts.flags.set(EntityFlag::OnGround, true);
    (body.steering.velocity, body.steering.head_yaw, body.motion.support) = (Vec3::ZERO, body.steering.yaw, None);
    body.motion.sweep = None;
    if let Some(pilot) = body.pilot_mut() {
        pilot.navigator.stop();
    }
}

/// Changes an entity's velocity from outside. Players stay where they are put, and so does a frozen body.
pub(crate) fn change_velocity(store: &mut impl Store, id: EntityId, change: impl FnOnce(Vec3) -> Vec3) {
    if store.get(id).is_some_and(|body| !body.posture().is_frozen) {
        let Parts { body, level, .. } = store.parts(id);
        let velocity = change(body.steering.velocity);
        if body.facts.is(EntityKey::Player) {
            level.cue(Cue::Thrown(id, velocity));
        } else {
            body.steering.velocity = velocity;
        }
    }
}

/// Has a mob find its path anew if a block whose collision shape has changed is near that path. Says whether a further
/// change could still matter to it.
pub fn reconsider_path(store: &mut impl Store, id: EntityId, changed: BlockPos) -> bool {
    let Some((body, pilot)) = store.get(id).and_then(|body| Some((body, body.pilot()?))) else { return false };
    let is_sensitive = pilot.navigator.sensitive_range(body.facts.position).is_some();
    if pilot.navigator.is_affected_by(changed, body.facts.position) {
        navigate(store, id, |navigator, cx| navigator.recompute(cx));
    }
    is_sensitive
}

/// A living body's jump, thrust and move, and then gravity and drag.
#[inline]
pub(crate) fn jump_and_travel(store: &mut impl Store, id: EntityId) {
    let Parts { body, blocks, .. } = store.parts(id);
    if travel::jump(body, blocks) {
        species::after_jump(store, id);
    }
    species::before_travel(store, id);
    let Parts { body, blocks, level } = store.parts(id);
    // A move also has it feel fluids again, and take a step that is overdue.
    let is_undisturbed = body.motion.stride <= body.motion.next_step && fluids::is_known_dry(body, blocks);
    if is_undisturbed && travel::stay_at_rest(body, blocks, &level.colliders) {
        return;
    }
    let gait = travel::set_off(body, blocks);
    move_entity(store, id);
    let Parts { body, blocks, .. } = store.parts(id);
    travel::slow_down(body, blocks, gait);
}

/// Lends `with` a mob's navigator, and what it needs to search.
#[inline]
pub(crate) fn navigate<S: Store, R>(
    store: &mut S,
    id: EntityId,
    with: impl FnOnce(&mut Navigator, &mut NavContext<'_, TerrainView<'_, S::Blocks>>) -> R,
) -> Option<R> {
    let mover = &store.get(id)?.mover();
    let Parts { body, blocks, level } = store.parts(id);
    let (terrain, pathfinder, time) = (&blocks.terrain(), &mut level.pathfinder, level.info.time);
    let mut cx = NavContext { terrain, pathfinder, mover, random: &mut body.random, time };
    let navigator = &mut body.living.as_mut()?.pilot.as_mut()?.navigator;
    let result = with(navigator, &mut cx);
    level.allow_for_path(navigator.sensitive_range(body.facts.position));
    Some(result)
}

/// One tick along a mob's path.
#[inline]
pub(crate) fn advance_on_path(store: &mut impl Store, id: EntityId) {
    let Parts { body, blocks, level } = store.parts(id);
    if body.posture().is_frozen || body.pilot_mut().is_none_or(|pilot| pilot.navigator.advance_if_idle()) {
        return;
    }
    let mover = &body.mover();
    let Some(pilot) = body.living.as_mut().and_then(|living| living.pilot.as_mut()) else { return };
    let (terrain, pathfinder, time) = (&blocks.terrain(), &mut level.pathfinder, level.info.time);
    let mut cx = NavContext { terrain, pathfinder, mover, random: &mut body.random, time };
    pilot.navigator.advance(&mut cx, &body.steering, &mut pilot.controls.movement);
    level.allow_for_path(pilot.navigator.sensitive_range(body.facts.position));
}

/// No block feels the landing of a boat.
fn land(store: &mut impl Store, id: EntityId, distance: f64) {
    if store.body(id).record.is(EntityTrait::Boat) {
        return;
    }
    let floor = ground::floor(store.body(id), store.blocks());
    let state = store.blocks().state(floor);
    store.fall_on(floor, id, distance);
    if store.facts(id).has(EntityFlag::Living) {
        bear_fall(store, id, floor, state, distance);
    } else if store.body(id).record.is(EntityTrait::Minecart) {
        for rider in store.body(id).ride.passengers.clone() {
            if store.facts(rider).has(EntityFlag::Living) {
                bear_fall(store, rider, floor, state, distance);
            }
        }
    } else {
        species::on_landing(store, id, distance);
    }
    vibrations::emit_on_floor(store, id, GameEvent::HitGround);
}

fn bear_fall(store: &mut impl Store, id: EntityId, floor: BlockPos, state: BlockState, distance: f64) {
    let harm = movement::fall_damage(store.body(id), state, distance);
    species::on_landing(store, id, distance);
    if harm > 0.0 {
        sounds::hard_landing(store, id, floor, harm as f32);
        let kind = if movement::is_stalagmite(state) { damage_types::STALAGMITE } else { damage_types::FALL };
        damage::suffer(store, id, kind, harm as f32);
    }
}

fn is_flier(body: &EntityBody) -> bool {
    matches!(body.record.locomotion, Locomotion::Flies | Locomotion::Soars)
}
