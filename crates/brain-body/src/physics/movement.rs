//! One move of a body: collision, falling, and what the floor does to it.

use brain_data::Family;
use brain_host::{Attribute, EntityFlag, Vec3};

use super::collision::{Attempt, Colliders, NEGLIGIBLE_MOVE};
use super::{fluids, ground};
use crate::blocks::BlockGetter;
use crate::marks::Marks;
use crate::state::EntityBody;

/// No move is longer than this along an axis, which bounds the blocks that it must look at.
const LONGEST_MOVE: f64 = 10.0;

/// What came of a move.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Moved {
    /// How far the body wanted to go.
    pub wanted: Vec3,
    /// How far blocks let it.
    pub made: Vec3,
}

/// Moves a body by its velocity, as far as blocks allow.
#[inline]
pub fn advance(body: &mut EntityBody, blocks: &impl BlockGetter, colliders: &mut Colliders) -> Moved {
    let mut wanted =
        Vec3::from(body.steering.velocity.to_array().map(|speed| speed.clamp(-LONGEST_MOVE, LONGEST_MOVE)));
    if let Some(snare) = body.motion.snare.take() {
        (wanted, body.steering.velocity) = (wanted.scaled(snare), Vec3::ZERO);
    }
    advance_by(body, blocks, colliders, wanted)
}

/// Moves a body by `wanted`, as far as blocks allow.
#[inline]
pub fn advance_by(body: &mut EntityBody, blocks: &impl BlockGetter, colliders: &mut Colliders, wanted: Vec3) -> Moved {
    const BLOCKED: f64 = 1e-5_f32 as f64;
    let (start, size) = (body.facts.position, body.facts.size);
    let attempt = Attempt {
        bounds: body.facts.bounds(),
        wanted,
        step_height: body.attribute(Attribute::StepHeight) as f32,
        is_on_ground: body.facts.has(EntityFlag::OnGround),
    };
    let easy = colliders.over_open_floor(blocks, attempt, start);
    let made = easy.map_or_else(|| colliders.resolve(blocks, attempt), |(made, _)| made);
    let is_made =
        made.length_squared() > NEGLIGIBLE_MOVE || wanted.length_squared() - made.length_squared() < NEGLIGIBLE_MOVE;
    let feet = if is_made { start + made } else { start };

    let (blocked_x, blocked_z) = ((wanted.x - made.x).abs() >= BLOCKED, (wanted.z - made.z).abs() >= BLOCKED);
    let is_on_ground = wanted.y < 0.0 && made.y != wanted.y;
    body.motion.hit_wall = blocked_x || blocked_z;
    body.motion.support = match easy {
        Some((_, support)) => Some(support),
        None => is_on_ground.then(|| colliders.support(size.bounds_at(feet), feet)).flatten(),
    };
    body.steering.velocity =
        body.steering.velocity.scaled(Vec3::new(f64::from(!blocked_x), 1.0, f64::from(!blocked_z)));
    body.facts.position = feet;
    body.facts.flags.set(EntityFlag::OnGround, is_on_ground);
    Moved { wanted, made }
}

/// Counts a move towards a body's fall. If that has ended on the ground, gives its whole distance.
#[inline]
pub fn keep_falling(body: &mut EntityBody, blocks: &impl BlockGetter, moved: Moved) -> Option<f64> {
    if moved.made.y < 0.0 && !body.facts.has(EntityFlag::InWater) {
        // A fast fall can end in water that the start of the tick did not see.
        if fluids::touches_water(blocks, body.facts.bounds()) {
            body.motion.fall_distance = 0.0;
        } else {
            body.motion.fall_distance -= moved.made.y;
        }
    }
    let has_landed = body.facts.has(EntityFlag::OnGround) && body.motion.fall_distance > 0.0;
    has_landed.then(|| std::mem::take(&mut body.motion.fall_distance))
}

/// The damage of a fall onto a block of this family. It is 0 or less if the fall is harmless.
pub fn fall_damage(body: &EntityBody, floor: Family, distance: f64) -> f64 {
    let (distance, hardness) = match floor {
        Family::Bed => (distance / 2.0, 1.0),
        Family::Hay | Family::Honey => (distance, 0.2),
        Family::Slime | Family::PowderSnow => (distance, 0.0),
        _ => (distance, 1.0),
    };
    let excess = distance + 1e-6 - body.attribute(Attribute::SafeFallDistance);
    (excess * hardness * body.attribute(Attribute::FallDamageMultiplier)).floor() - body.record.fall_allowance
}

/// Ends a move: a blocked fall stops dead or bounces, and a sticky floor slows the body.
#[inline]
pub fn finish(body: &mut EntityBody, blocks: &impl BlockGetter, moved: Moved) {
    if moved.made.y != moved.wanted.y {
        rebound(body, blocks);
    }
    if blocks.has_any(Marks::SLOWING) {
        let slowing = ground::underfoot(body, blocks, |block| block.speed_factor).into();
        body.steering.velocity = body.steering.velocity.scaled(Vec3::new(slowing, 1.0, slowing));
    }
}

#[inline]
fn rebound(body: &mut EntityBody, blocks: &impl BlockGetter) {
    const BED: f64 = 0.66_f32 as f64;
    const LIFELESS: f64 = 0.8;
    let springiness = match blocks.info(ground::floor(body)).family {
        Family::Bed => BED,
        Family::Slime => 1.0,
        _ => 0.0,
    };
    let share = if body.facts.has(EntityFlag::Living) { 1.0 } else { LIFELESS };
    body.steering.velocity.y = (-body.steering.velocity.y).max(0.0) * springiness * share;
}
