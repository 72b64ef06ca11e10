//! Lying down and getting up.

use brain_data::property::{BED_PART, BedPart, FACING, OCCUPIED};
use brain_data::{BlockTrait, Family};
use brain_host::{BlockPos, Direction, EntityFlag, EntityId, Event, Size, Vec3, math};

use crate::blocks::BlockGetter;
use crate::change::Milestone;
use crate::footing::standing_room;
use crate::shape::refresh_body;
use crate::store::{Parts, Store};
use crate::{minds, riding};

/// How far a sleeper lies above its bed's own y.
pub const LYING_HEIGHT: f64 = 0.6875;
/// Steps to the side of a bed and towards its head, in the order that a waking sleeper tries them.
const BESIDE_BED: [(i32, i32); 10] =
    [(1, 0), (1, -1), (1, -2), (0, -2), (-1, -2), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1)];
const ON_BED: [(i32, i32); 2] = [(0, 0), (0, -1)];
/// How far above the head block a sleeper is put when there is no room anywhere.
const LAST_RESORT_HEIGHT: f64 = 1.1;

/// Lies down in a free bed, whose head is at `bed`. Says whether there was one.
pub fn lie_down(store: &mut impl Store, id: EntityId, bed: BlockPos) -> bool {
    let state = store.blocks().state(bed);
    if !state.is_a(Family::Bed) || state.is(OCCUPIED) || !set_occupied(store, bed, true) {
        return false;
    }
    take_lying_pose(store, id, bed);
    store.level_mut().note(id, Milestone::LayDown);
    true
}

/// Gets a sleeper up and frees its bed. Says whether it was asleep.
pub fn get_up(store: &mut impl Store, id: EntityId) -> bool {
    let Parts { body, blocks, .. } = store.parts(id);
    let Some(bed) = body.living.as_mut().and_then(|living| living.bed.take()) else { return false };
    if let Some(spot) = stand_up_spot(blocks, bed, body.steering.yaw, body.record.adult.size) {
        let way = (bed.bottom_center() - spot).unit();
        let yaw = (math::degrees(math::atan2(way.z, way.x)) - 90.0) % 360.0;
        (body.steering.yaw, body.steering.pitch) = (if yaw < -180.0 { yaw + 360.0 } else { yaw } as f32, 0.0);
        store.place(id, spot);
        set_occupied(store, bed, false);
    }
    store.body_mut(id).facts.flags.set(EntityFlag::Sleeping, false);
    // Unlike any other that grows, it stays where it was put.
    let spot = store.facts(id).position;
    refresh_body(store, id);
    store.place(id, spot);
    store.level_mut().note(id, Milestone::GotUp);
    true
}

/// Wakes a sleeper from outside, and tells its mind.
pub fn rouse(store: &mut impl Store, id: EntityId) {
    if get_up(store, id) {
        minds::tell(store, id, Event::Woke);
    }
}

/// Where a sleeper with this yaw and adult size stands up from the bed whose head is at `head`, if it is a bed.
pub fn stand_up_spot(blocks: &impl BlockGetter, head: BlockPos, yaw: f32, size: Size) -> Option<Vec3> {
    let is_bed = |pos| blocks.info(pos).family == Family::Bed;
    let facing = blocks.state(head).get(FACING).filter(|_| is_bed(head))?;
    let step = |side: Direction| side.step(BlockPos::default(), 1);
    let (sin, cos) = f64::from(yaw).to_radians().sin_cos();
    let looks_right = step(facing.clockwise()).corner().dot(Vec3::new(-sin, 0.0, cos)) > 0.0;
    let side = step(if looks_right { facing.clockwise().opposite() } else { facing.clockwise() });
    let forward = step(facing);
    let cell =
        |y: i32| move |(s, f): (i32, i32)| head.offset(s * side.x + f * forward.x, y, s * side.z + f * forward.z);

    let beside_lower_bunk = BESIDE_BED.map(cell(-1)).into_iter().filter(|_| is_bed(head.below()));
    let cells = BESIDE_BED.map(cell(0)).into_iter().chain(beside_lower_bunk).chain(ON_BED.map(cell(0)));
    let spots = cells.filter_map(|cell| standing_room(blocks, cell, size));
    let safe = spots.clone().find(|&spot| !hurts_to_stand(blocks, spot));
    Some(safe.or_else(|| spots.clone().next()).unwrap_or(head.bottom_center().up(LAST_RESORT_HEIGHT)))
}

#[inline]
pub(crate) fn check_bed(store: &mut impl Store, id: EntityId) {
    let bed = store.body(id).living.as_ref().and_then(|living| living.bed);
    if bed.is_some_and(|bed| store.blocks().info(bed).family != Family::Bed) {
        rouse(store, id);
    }
}

pub(crate) fn take_lying_pose(store: &mut impl Store, id: EntityId, bed: BlockPos) {
    riding::unseat(store, id);
    let body = store.body_mut(id);
    let Some(living) = &mut body.living else { return };
    (living.bed, body.steering.velocity) = (Some(bed), Vec3::ZERO);
    body.facts.flags.set(EntityFlag::Sleeping, true);
    store.place(id, bed.bottom_center().up(LYING_HEIGHT));
    refresh_body(store, id);
}

/// Sets both halves, for a store whose blocks do not follow each other.
fn set_occupied(store: &mut impl Store, pos: BlockPos, is_occupied: bool) -> bool {
    let state = store.blocks().state(pos);
    let has_changed = store.set_block(pos, state.with(OCCUPIED, is_occupied));
    let to_head = if state.get(BED_PART) == Some(BedPart::Foot) { 1 } else { -1 };
    if let Some(other) = state.get(FACING).map(|facing| facing.step(pos, to_head)) {
        store.set_block(other, store.blocks().state(other).with(OCCUPIED, is_occupied));
    }
    has_changed
}

fn hurts_to_stand(blocks: &impl BlockGetter, spot: Vec3) -> bool {
    let (cell, hurts) = (spot.block(), |pos| blocks.info(pos).is(BlockTrait::Dangerous));
    hurts(cell) || (spot.y == f64::from(cell.y) && hurts(cell.below()))
}
