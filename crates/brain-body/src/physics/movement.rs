//! One move of a body: collision, falling, and what the floor does to it.

use brain_data::property::{THICKNESS, Thickness, VERTICAL_DIRECTION};
use brain_data::{BlockState, Family, blocks};
use brain_host::{Attribute, Direction, EntityFlag, Vec3};

use super::collision::{Attempt, Colliders, NEGLIGIBLE_MOVE, stretched};
use super::ground;
use super::powder_snow::SnowHold;
use super::sweep::Sweep;
use super::vicinity::Rest;
use crate::blocks::BlockGetter;
use crate::marks::Marks;
use crate::state::EntityBody;

/// No move is longer than this along an axis, which bounds the blocks that it must look at.
pub(crate) const LONGEST_MOVE: f64 = 10.0;
/// A move that is cut short by this much along an axis has hit a wall.
const BLOCKED: f64 = 1e-5_f32 as f64;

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
    let (start, size) = (body.facts.position, body.facts.size);
    let is_crowded = colliders.has_more_than_blocks(blocks, stretched(size.bounds_at(start), wanted));
    (colliders.snow, colliders.feet) = (SnowHold::on(body, blocks), Some(start.y));
    let is_simple = !is_crowded && colliders.snow.is_none();
    let easy = if is_simple { body.vicinity.foresee(blocks, start, size, wanted) } else { None };
    let made = easy.map_or_else(
        || {
            let step_height = body.attribute(Attribute::StepHeight) as f32;
            let is_on_ground = body.facts.has(EntityFlag::OnGround);
            colliders.resolve(blocks, Attempt { bounds: size.bounds_at(start), wanted, step_height, is_on_ground })
        },
        |(made, _)| made,
    );
    let is_made =
        made.length_squared() > NEGLIGIBLE_MOVE || wanted.length_squared() - made.length_squared() < NEGLIGIBLE_MOVE;
    let feet = if is_made { start + made } else { start };

    let moved = Moved { wanted, made };
    let is_on_ground = wanted.y < 0.0 && made.y != wanted.y;
    let motion = &mut body.motion;
    motion.hit_wall = moved.free_axes() != Vec3::new(1.0, 1.0, 1.0);
    motion.support = match easy {
        Some((_, support)) => support,
        None if is_on_ground => {
            // A body that has just walked off an edge still stands on what it left.
            let bounds = size.bounds_at(feet);
            let left = (!motion.is_unsupported).then(|| bounds.moved(-made.horizontal()));
            [Some(bounds), left].into_iter().flatten().find_map(|bounds| colliders.support(blocks, bounds, feet))
        }
        None => None,
    };
    (colliders.snow, colliders.feet) = (None, None);
    let has_rested = is_simple && made == Vec3::ZERO && wanted.horizontal() == Vec3::ZERO;
    if let Some(support) = motion.support.filter(|_| has_rested) {
        body.vicinity.note_rest(blocks, Rest { feet, size, pressure: wanted.y, support });
    }
    motion.is_unsupported = is_on_ground && motion.support.is_none();
    motion.sweep.get_or_insert(Sweep { from: start, is_z_first: wanted.x.abs() < wanted.z.abs() });
    body.facts.position = feet;
    body.facts.flags.set(EntityFlag::OnGround, is_on_ground);
    moved
}

impl Moved {
    /// 0 for each level axis along which it hit a wall, and else 1.
    #[inline]
    fn free_axes(self) -> Vec3 {
        let is_free = |wanted: f64, made: f64| f64::from((wanted - made).abs() < BLOCKED);
        Vec3::new(is_free(self.wanted.x, self.made.x), 1.0, is_free(self.wanted.z, self.made.z))
    }
}

/// Counts a move towards a body's fall. If that has ended on the ground, gives its whole distance.
#[inline]
pub fn keep_falling(body: &mut EntityBody, moved: Moved) -> Option<f64> {
    if moved.made.y < 0.0 && !body.facts.has(EntityFlag::InWater) {
        body.motion.fall_distance -= f64::from(moved.made.y as f32);
    }
    let has_landed = body.facts.has(EntityFlag::OnGround) && body.motion.fall_distance > 0.0;
    has_landed.then(|| std::mem::take(&mut body.motion.fall_distance))
}

/// The damage of a fall onto a block. It is 0 or less if the fall is harmless.
pub fn fall_damage(body: &EntityBody, floor: BlockState, distance: f64) -> f64 {
    let (distance, hardness) = match floor.block().family() {
        _ if is_stalagmite(floor) => (distance + 2.5, 2.0),
        Family::Bed => (distance / 2.0, 1.0),
        Family::Hay | Family::Honey => (distance, 0.2),
        Family::Slime | Family::PowderSnow => (distance, 0.0),
        _ => (distance, 1.0),
    };
    let excess = distance + 1e-6 - body.attribute(Attribute::SafeFallDistance);
    (excess * hardness * body.attribute(Attribute::FallDamageMultiplier)).floor() - body.record.fall_allowance
}

/// Whether a block is a point of dripstone that faces up.
pub(crate) fn is_stalagmite(state: BlockState) -> bool {
    state.get(THICKNESS) == Some(Thickness::Tip) && state.get(VERTICAL_DIRECTION) == Some(Direction::Up)
}

/// Ends a move: a wall stops the body, a blocked fall stops dead or bounces, and a sticky floor slows it.
#[inline]
pub fn finish(body: &mut EntityBody, blocks: &impl BlockGetter, moved: Moved) {
    if body.motion.hit_wall {
        body.steering.velocity = body.steering.velocity.scaled(moved.free_axes());
    }
    if moved.made.y != moved.wanted.y {
        body.steering.velocity.y = rebound(body, blocks, moved);
    }
    if blocks.has_any(Marks::SLOWING)
        && !matches!(blocks.info(body.facts.block()).id, blocks::WATER | blocks::BUBBLE_COLUMN)
        && !(body.record.is(brain_data::EntityTrait::Minecart)
            && blocks.state(body.facts.block()).is_a(Family::BaseRail))
    {
        let slowing = ground::underfoot(body, blocks, |block| block.speed_factor).into();
        body.steering.velocity = body.steering.velocity.scaled(Vec3::new(slowing, 1.0, slowing));
    }
}

/// The vertical speed after a blocked move. The part of the fall that was made counts as time under gravity and drag.
#[inline]
fn rebound(body: &EntityBody, blocks: &impl BlockGetter, moved: Moved) -> f64 {
    const DRAG: f64 = 0.98_f32 as f64;
    const LIFELESS: f32 = 0.8;
    let (speed, gravity) = (-body.steering.velocity.y, body.gravity());
    if speed <= gravity {
        return 0.0;
    }
    let springiness: f32 = match blocks.info(ground::floor(body, blocks)).family {
        Family::Bed => 0.75,
        Family::Slime => 1.0,
        _ => return 0.0,
    };
    let springiness = if body.facts.has(EntityFlag::Living) { springiness } else { springiness * LIFELESS };
    let share = moved.made.y / moved.wanted.y;
    (speed + share * gravity) * (1.0 + share * (DRAG - 1.0)) * f64::from(springiness)
}
