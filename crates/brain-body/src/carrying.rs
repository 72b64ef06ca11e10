//! The blocks that set a body's vertical speed: bubble columns, and the sides of honey.

use brain_core::Random;
use brain_data::BlockTrait;
use brain_data::property::DRAG;
use brain_host::{BlockPos, EntityFlag, EntityId, Vec3};

use crate::blocks::BlockGetter;
use crate::chance::DrawKind;
use crate::store::{Parts, Store};
use crate::{species, vehicles};

/// Which way a bubble column flows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bubbles {
    Lifting,
    Dragging,
}

/// One cell of a column acts. The top one throws harder.
pub(crate) fn ride_bubbles(store: &mut impl Store, id: EntityId, pos: BlockPos) {
    const SPRAY_DOUBLES: u32 = 8;
    let above = store.blocks().info(pos.above());
    let is_top = above.fluid.is_none() && !above.is(BlockTrait::Collides);
    let bubbles = if store.blocks().state(pos).is(DRAG) { Bubbles::Dragging } else { Bubbles::Lifting };
    if is_top && species::rocks_on_bubbles(store, id, bubbles) {
        return;
    }
    let Parts { body, level, .. } = store.parts(id);
    let rise = &mut body.steering.velocity.y;
    *rise = match (bubbles, is_top) {
        (Bubbles::Lifting, false) => (*rise + 0.06).min(0.7),
        (Bubbles::Lifting, true) => (*rise + 0.1).min(1.8),
        (Bubbles::Dragging, false) => (*rise - 0.03).max(-0.3),
        (Bubbles::Dragging, true) => (*rise - 0.03).max(-0.9),
    };
    if is_top {
        level.random.discard(SPRAY_DOUBLES, DrawKind::Double);
    } else {
        body.motion.fall_distance = 0.0;
    }
}

/// A body that falls along the side of a honey block slides slowly.
pub(crate) fn slide_on_honey(Parts { body, level, .. }: Parts<'_, impl BlockGetter>, pos: BlockPos) {
    const HEIGHT: f64 = 15.0 / 16.0;
    const HALF_WIDTH: f64 = 7.0 / 16.0;
    const SLACK: f64 = 1e-7;
    const GRAVITY: f64 = 0.08;
    const AIR_DRAG: f64 = 0.98_f32 as f64;
    const SLIDE: f64 = -0.05;
    const FAST_FALL: f64 = -0.13;
    let (facts, velocity) = (&body.facts, body.steering.velocity);
    let rise_before_gravity = velocity.y / AIR_DRAG + GRAVITY;
    let offset = pos.bottom_center() - facts.position;
    let is_beside = offset.x.abs().max(offset.z.abs()) + SLACK > HALF_WIDTH + f64::from(facts.size.width / 2.0);
    let is_below_top = facts.position.y <= pos.corner().y + HEIGHT - SLACK;
    if facts.has(EntityFlag::OnGround) || !is_beside || !is_below_top || rise_before_gravity >= -GRAVITY {
        return;
    }
    let grip = if rise_before_gravity < FAST_FALL { SLIDE / rise_before_gravity } else { 1.0 };
    body.steering.velocity = Vec3::new(velocity.x * grip, (SLIDE - GRAVITY) * AIR_DRAG, velocity.z * grip);
    body.motion.fall_distance = 0.0;
    if facts.has(EntityFlag::Living) || vehicles::is_vehicle(body) {
        let _sound_and_drips = [level.random.one_in(5), level.random.one_in(5)];
    }
}
