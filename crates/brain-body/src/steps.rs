//! Steps and strokes, which come each time that a body has gone far enough.

use brain_data::{BlockTrait, EntityTrait, Family};
use brain_host::{EntityFlag, EntityId, GameEvent, Vec3};

use crate::blocks::BlockGetter;
use crate::marks::Marks;
use crate::physics::ground;
use crate::sounds::{self, BodySound};
use crate::store::{Parts, Store};
use crate::{species, vibrations};

const STEPS_PER_BLOCK: f64 = 0.6_f32 as f64;

/// Counts a move towards a mob's next step.
#[inline]
pub(crate) fn stride(store: &mut impl Store, id: EntityId, moved: Vec3) {
    let Parts { body, blocks, .. } = store.parts(id);
    if !body.facts.has(EntityFlag::Mob) || body.facts.has(EntityFlag::Riding) {
        return;
    }
    let climbs = blocks.has_any(Marks::CLIMBABLE) && is_climbable(blocks, ground::tread(body));
    let way = if climbs { moved } else { moved.horizontal() };
    body.motion.stride += (way.length() * STEPS_PER_BLOCK) as f32;
    if body.motion.stride > body.motion.next_step {
        take_step(store, id);
    }
}

fn take_step(store: &mut impl Store, id: EntityId) {
    let (body, blocks) = (store.body(id), store.blocks());
    let (tread, floor) = (ground::tread(body), ground::floor(body, blocks));
    let is_air = |pos| blocks.info(pos).is(BlockTrait::Air);
    let carries = |pos| !is_air(pos) && (body.facts.has(EntityFlag::OnGround) || is_climbable(blocks, pos));
    let (is_trodden, is_on_floor) = (carries(tread), carries(floor));
    let is_step = is_trodden || is_on_floor;
    if is_air(tread) || !(is_step || body.facts.has(EntityFlag::InWater)) {
        return;
    }
    let is_heard = !body.record.is(EntityTrait::MovesSilently);
    if is_heard && is_step {
        let underfoot = if is_on_floor { floor } else { tread };
        sounds::step(store, id, underfoot);
    }
    if is_trodden {
        vibrations::emit_on_floor(store, id, GameEvent::Step);
    } else if !is_step {
        if is_heard {
            sounds::slosh(store, id, BodySound::Swim);
        }
        vibrations::emit_from(store, id, GameEvent::Swim);
    }
    store.body_mut(id).motion.next_step = species::next_step(store, id);
}

fn is_climbable(blocks: &impl BlockGetter, pos: brain_host::BlockPos) -> bool {
    let block = blocks.info(pos);
    block.is(BlockTrait::Climbable) || block.family == Family::PowderSnow
}
