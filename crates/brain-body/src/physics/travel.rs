//! A living body's own motion: jumping, thrust, gravity and drag.

use brain_data::{EntityTrait, Locomotion, entity_type_tags};
use brain_host::{Attribute, BlockKey, BodyFlag, Entity, EntityFlag, StatusEffect, Vec3, math};
use brain_nav::Steering;

use super::collision::{Colliders, stretched};
use super::sweep::Sweep;
use super::{fluids, ground};
use crate::blocks::BlockGetter;
use crate::marks::Marks;
use crate::state::EntityBody;

const AIR_THRUST: f32 = 0.02;
const AIR_DRAG: f32 = 0.91;
const VERTICAL_DRAG: f32 = 0.98;
const WATER_DRAG: f32 = 0.8;
const LAVA_DRAG: f32 = 0.5;
const SWIMMERS_DRAG: f64 = 0.9;
const CLIMBING_SPEED: f64 = 0.2;

/// How a body travels in this tick. [`set_off`] chooses it before the move, and [`slow_down`] takes it after.
#[derive(Clone, Copy, Debug)]
pub struct Gait(Medium);

#[derive(Clone, Copy, Debug)]
enum Medium {
    Air { friction: f32 },
    Fluid { is_water: bool, start_y: f64, gravity: f64 },
    Weightless { drag: f64, sinking: f64 },
}

/// Begins a body's step: its jump delay runs down, a crawl comes to a stop, and its inputs fade.
#[inline]
pub fn decay(body: &mut EntityBody) {
    const STANDSTILL: f64 = 0.003;
    const INPUT_DECAY: f32 = 0.98;
    let steering = &mut body.steering;
    body.motion.jump_delay = body.motion.jump_delay.saturating_sub(1);
    steering.velocity =
        Vec3::from(steering.velocity.to_array().map(|speed| if speed.abs() < STANDSTILL { 0.0 } else { speed }));
    (steering.sideways, steering.forward) = (steering.sideways * INPUT_DECAY, steering.forward * INPUT_DECAY);
}

/// Acts on the jump control: a leap from the ground, or a stroke upwards in a fluid. Says whether it was a leap.
#[inline]
pub fn jump(body: &mut EntityBody, blocks: &impl BlockGetter) -> bool {
    const FLOATERS_STROKE: f64 = 0.04_f32 as f64;
    const SINKERS_STROKE: f64 = 0.3;
    const DELAY: u8 = 10;
    if !body.steering.jumping {
        body.motion.jump_delay = 0;
        return false;
    }
    let is_on_ground = body.facts.has(EntityFlag::OnGround);
    if is_afloat(body) {
        let floats = body.pilot().is_some_and(|pilot| pilot.navigator.profile.floats);
        body.steering.velocity.y += if floats { FLOATERS_STROKE } else { SINKERS_STROKE };
        return false;
    }
    let leaps = is_on_ground && body.motion.jump_delay == 0;
    if leaps {
        body.steering.velocity.y = body.steering.velocity.y.max(jump_power(body, blocks).into());
        body.motion.jump_delay = DELAY;
    }
    leaps
}

/// Whether a body is in a fluid in which a jump is a stroke upwards, and no leap.
#[inline]
pub fn is_afloat(body: &EntityBody) -> bool {
    let depth = if body.has(BodyFlag::InLava) { body.motion.lava_depth } else { body.motion.water_depth };
    depth > 0.0 && (!body.facts.has(EntityFlag::OnGround) || depth > wading_depth(body))
}

/// The upward speed of a body's leap from where it stands.
pub fn jump_power(body: &EntityBody, blocks: &impl BlockGetter) -> f32 {
    const BOOST_PER_LEVEL: f32 = 0.1;
    let grip = ground::underfoot(body, blocks, |block| block.jump_factor);
    let boost = body.level_of(StatusEffect::JumpBoost).unwrap_or(0) as f32 * BOOST_PER_LEVEL;
    body.attribute(Attribute::JumpStrength) as f32 * grip + boost
}

/// Does at once all that [`set_off`], a move and [`slow_down`] would do to a walker that stands still where it is known
/// to rest. For any other body it does nothing, and gives false.
#[inline]
pub fn stay_at_rest(body: &mut EntityBody, blocks: &impl BlockGetter, colliders: &Colliders) -> bool {
    let (Steering { velocity, sideways, up, forward, .. }, Entity { position, size, .. }) = (body.steering, body.facts);
    if [sideways, up, forward] != [0.0; 3] {
        return false;
    }
    let Some(support) = body.vicinity.support_at_rest(blocks, position, size, velocity) else { return false };
    let (motion, gravity) = (&body.motion, body.gravity());
    let is_plain = matches!(body.record.locomotion, Locomotion::Walks | Locomotion::Swims)
        && body.facts.has(EntityFlag::OnGround)
        && !(body.facts.has(EntityFlag::InWater) || body.has(BodyFlag::InLava) || motion.is_frictionless)
        && -velocity.y <= gravity
        && motion.snare.is_none()
        && motion.fall_distance == 0.0
        && body.level_of(StatusEffect::Levitation).is_none()
        && !ground::is_climbing(body, blocks)
        && !blocks.has_any(Marks::of_key(BlockKey::PowderSnow))
        && !colliders.has_more_than_blocks(blocks, stretched(size.bounds_at(position), velocity));
    if is_plain {
        let motion = &mut body.motion;
        (motion.support, motion.hit_wall, motion.is_unsupported) = (Some(support), false, false);
        motion.sweep.get_or_insert(Sweep { from: position, is_z_first: false });
        body.steering.velocity.y = -gravity * f64::from(VERTICAL_DRAG);
    }
    is_plain
}

/// Adds a body's thrust to its velocity.
#[inline]
pub fn set_off(body: &mut EntityBody, blocks: &impl BlockGetter) -> Gait {
    const FISH_THRUST: f32 = 0.01;
    const FISH_SINKING: f64 = 0.005;
    let (in_water, in_lava) = (body.facts.has(EntityFlag::InWater), body.has(BodyFlag::InLava));
    let flying = || {
        let drag = match (in_water, in_lava) {
            (true, _) => WATER_DRAG,
            (false, true) => LAVA_DRAG,
            (false, false) => AIR_DRAG,
        };
        Medium::Weightless { drag: drag.into(), sinking: 0.0 }
    };
    let (power, medium) = match body.record.locomotion {
        Locomotion::Flies => (if in_water || in_lava { AIR_THRUST } else { body.steering.speed }, flying()),
        Locomotion::Soars => (body.attribute(Attribute::FlyingSpeed) as f32 * 5.0 / 3.0, flying()),
        Locomotion::Swims if in_water => {
            (body.steering.speed, Medium::Weightless { drag: SWIMMERS_DRAG, sinking: 0.0 })
        }
        Locomotion::Wriggles if in_water => {
            (FISH_THRUST, Medium::Weightless { drag: SWIMMERS_DRAG, sinking: FISH_SINKING })
        }
        _ if in_water || in_lava => {
            (AIR_THRUST, Medium::Fluid { is_water: in_water, start_y: body.facts.position.y, gravity: body.gravity() })
        }
        _ => return set_off_walking(body, blocks),
    };
    thrust(&mut body.steering, power);
    Gait(medium)
}

/// Applies gravity and drag to a body that has moved.
#[inline]
pub fn slow_down(body: &mut EntityBody, blocks: &impl BlockGetter, Gait(medium): Gait) {
    match medium {
        Medium::Air { friction } => slow_down_in_air(body, blocks, friction),
        Medium::Fluid { is_water, start_y, gravity } => {
            let velocity =
                if is_water { dragged_in_water(body, blocks, gravity) } else { dragged_in_lava(body, gravity) };
            body.steering.velocity = velocity;
            clamber_ashore(body, blocks, start_y);
            if is_water && !body.ride.passengers.is_empty() {
                keep_riders_afloat(body, blocks);
            }
        }
        Medium::Weightless { drag, sinking } => {
            (body.steering.velocity, body.motion.fall_distance) = ((body.steering.velocity * drag).up(-sinking), 0.0);
        }
    }
}

/// The level way that a yaw points, as thrust and knockback have it. The sine table gives a view other last digits.
pub(crate) fn heading(yaw: f32) -> Vec3 {
    let yaw = f64::from(yaw.to_radians());
    Vec3::new((-math::sin(yaw)).into(), 0.0, math::cos(yaw).into())
}

/// Adds the inputs, turned by the yaw and times `power`, to the velocity.
#[inline]
pub fn thrust(steering: &mut Steering, power: f32) {
    let input = Vec3::new(steering.sideways.into(), steering.up.into(), steering.forward.into());
    if input.length_squared() < 1e-7 {
        return;
    }
    let push = if input.length_squared() > 1.0 { input.unit() } else { input } * f64::from(power);
    let yaw = f64::from(steering.yaw.to_radians());
    let (sin, cos) = (f64::from(math::sin(yaw)), f64::from(math::cos(yaw)));
    steering.velocity += Vec3::new(push.x * cos - push.z * sin, push.y, push.z * cos + push.x * sin);
}

#[inline]
fn set_off_walking(body: &mut EntityBody, blocks: &impl BlockGetter) -> Gait {
    /// The cube of ordinary friction, at which thrust equals the speed value.
    const ORDINARY_GRIP: f32 = 0.216_000_02;
    const LADDER_SPEED: f64 = 0.15_f32 as f64;
    let friction = ground::friction(body, blocks, ground::FRICTION_DEPTH);
    let on_foot = body.steering.speed * (ORDINARY_GRIP / (friction * friction * friction));
    thrust(&mut body.steering, if body.facts.has(EntityFlag::OnGround) { on_foot } else { AIR_THRUST });
    if ground::is_climbing(body, blocks) {
        let (Vec3 { x, y, z }, cap) = (body.steering.velocity, |speed: f64| speed.clamp(-LADDER_SPEED, LADDER_SPEED));
        (body.steering.velocity, body.motion.fall_distance) = (Vec3::new(cap(x), y.max(-LADDER_SPEED), cap(z)), 0.0);
    }
    Gait(Medium::Air { friction })
}

#[inline]
fn slow_down_in_air(body: &mut EntityBody, blocks: &impl BlockGetter, friction: f32) {
    let climbs = (body.motion.hit_wall || body.steering.jumping) && ground::is_climbing(body, blocks);
    let rise = if climbs { CLIMBING_SPEED } else { body.steering.velocity.y };
    let rise = match body.level_of(StatusEffect::Levitation) {
        Some(level) => rise + (0.05 * f64::from(level) - rise) * 0.2,
        None => rise - body.gravity(),
    };
    let (drag, vertical_drag) =
        if body.motion.is_frictionless { (1.0, 1.0) } else { (friction * AIR_DRAG, VERTICAL_DRAG) };
    let velocity = &mut body.steering.velocity;
    *velocity = (velocity.horizontal() * f64::from(drag)).up(rise * f64::from(vertical_drag));
}

fn dragged_in_water(body: &EntityBody, blocks: &impl BlockGetter, gravity: f64) -> Vec3 {
    let mut velocity = body.steering.velocity;
    if body.motion.hit_wall && ground::is_climbing(body, blocks) {
        velocity.y = CLIMBING_SPEED;
    }
    (velocity * f64::from(WATER_DRAG)).up(-gravity / 16.0)
}

fn dragged_in_lava(body: &EntityBody, gravity: f64) -> Vec3 {
    let (velocity, drag) = (body.steering.velocity, f64::from(LAVA_DRAG));
    if body.motion.lava_depth <= wading_depth(body) {
        velocity.scaled(Vec3::new(drag, WATER_DRAG.into(), drag)).up(-gravity / 16.0).up(-gravity / 4.0)
    } else {
        (velocity * drag).up(-gravity / 4.0)
    }
}

/// A body that swims against a low bank hops onto it.
fn clamber_ashore(body: &mut EntityBody, blocks: &impl BlockGetter, start_y: f64) {
    const LEDGE: f64 = 0.6_f32 as f64;
    const CLAMBER: f64 = 0.3_f32 as f64;
    let ashore = body.facts.bounds().moved(body.steering.velocity.up(LEDGE + start_y - body.facts.position.y));
    if body.motion.hit_wall && !blocks.collides(ashore) && !fluids::reaches_fluid(blocks, ashore) {
        body.steering.velocity.y = CLAMBER;
    }
}

/// A camel or horse that is ridden does not sink.
fn keep_riders_afloat(body: &mut EntityBody, blocks: &impl BlockGetter) {
    const LIFT: f64 = 0.04_f32 as f64;
    let floats = blocks.catalog().is(body.record.id, entity_type_tags::CAN_FLOAT_WHILE_RIDDEN);
    if floats && body.motion.water_depth > wading_depth(body) {
        body.steering.velocity.y += LIFT;
    }
}

/// The depth of fluid up to which a body still jumps off the bottom.
fn wading_depth(body: &EntityBody) -> f64 {
    const USUAL: f64 = 0.4;
    match f64::from(body.facts.size.eye_height) {
        eyes if body.record.is(EntityTrait::WadesToItsEyes) => eyes,
        eyes if eyes < USUAL => 0.0,
        _ => USUAL,
    }
}
