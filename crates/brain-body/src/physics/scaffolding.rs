//! Scaffolding, which holds only what is on top of it.

use brain_data::BlockState;
use brain_data::property::{BOTTOM, DISTANCE};
use brain_host::{Aabb, BlockPos, Vec3};

const TOLERANCE: f64 = 1e-5_f32 as f64;
const BASE_HEIGHT: f64 = 0.125;

/// Whether feet at this height meet its whole shape.
pub(super) fn carries(pos: BlockPos, feet: f64) -> bool {
    feet > f64::from(pos.y) + 1.0 - TOLERANCE
}

/// The floor that overhanging scaffolding has for feet inside it.
pub(super) fn base(state: BlockState, pos: BlockPos, feet: f64) -> Option<Aabb> {
    let has_base = state.is(BOTTOM) && state.get(DISTANCE) != Some(0) && feet > f64::from(pos.y) - TOLERANCE;
    has_base.then(|| Aabb::new(pos.corner(), pos.corner() + Vec3::new(1.0, BASE_HEIGHT, 1.0)))
}
