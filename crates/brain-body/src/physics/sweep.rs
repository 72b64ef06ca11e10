//! The blocks that a moving box passes through, in the order in which they act on it.

use brain_host::{Aabb, BlockPos, Size, Vec3};
use smallvec::SmallVec;

use super::collision::{for_each_cell, shrunk, stretched};

/// A box must reach this far into a block to touch it.
const GRAZE: f64 = 1e-5_f32 as f64;
/// Of a move that is longer along an axis, only the end counts.
const LONGEST_LEG: f64 = 16.0;

/// Where a body's moves began, since blocks last acted on it.
#[derive(Clone, Copy, Debug)]
pub struct Sweep {
    pub(crate) from: Vec3,
    /// The collision took z before x.
    pub(super) is_z_first: bool,
}

/// One block that a box has been in.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Touch {
    pub(crate) pos: BlockPos,
    /// How many borders between blocks its leg had crossed by then.
    pub(crate) step: u32,
    /// All that the box covered on that leg.
    pub(crate) bounds: Aabb,
    /// The box has not merely left it with a short move.
    pub(crate) is_firm: bool,
}

pub(crate) type Touches = SmallVec<[Touch; 16]>;

/// Retraces a move that ended at `end`, one axis after the other. Each block comes once.
pub(crate) fn touches(sweep: Option<Sweep>, end: Vec3, size: Size) -> Touches {
    let mut all = Touches::new();
    let is_short = |sweep: &Sweep| (end - sweep.from).to_array().iter().all(|length| length.abs() <= LONGEST_LEG);
    let Some(Sweep { mut from, is_z_first }) = sweep.filter(|sweep| sweep.from != end).filter(is_short) else {
        let bounds = size.bounds_at(end);
        for_each_cell(shrunk(bounds, GRAZE), |pos| all.push(Touch { pos, step: 0, bounds, is_firm: true }));
        all.sort_by_key(|touch| (touch.pos.z, touch.pos.y, touch.pos.x));
        return all;
    };
    for axis in if is_z_first { [1, 2, 0] } else { [1, 0, 2] } {
        let mut leg = [0.0; 3];
        leg[axis] = (end - from).to_array()[axis];
        if leg[axis] != 0.0 {
            add_leg(&mut all, size.bounds_at(from), leg.into());
            from += Vec3::from(leg);
        }
    }
    all
}

fn add_leg(all: &mut Touches, start: Aabb, leg: Vec3) {
    let (inner, bounds, known) = (shrunk(start, GRAZE), stretched(start, leg), all.len());
    let (low, high) = (inner.min.block(), inner.max.block());
    let beyond = |at: i32, low: i32, high: i32| at.abs_diff(at.max(low).min(high));
    for_each_cell(stretched(inner, leg), |pos| {
        if all[..known].iter().all(|earlier| earlier.pos != pos) {
            let step = beyond(pos.x, low.x, high.x) + beyond(pos.y, low.y, high.y) + beyond(pos.z, low.z, high.z);
            let is_firm = leg.length() > 1.0 - GRAZE || inner.moved(leg).intersects(Aabb::of_block(pos));
            all.push(Touch { pos, step, bounds, is_firm });
        }
    });
    let along = |at: i32, motion: f64| if motion < 0.0 { -at } else { at };
    all[known..].sort_by_key(|&Touch { pos, step, .. }| {
        let (x, y, z) = (along(pos.x, leg.x), along(pos.y, leg.y), along(pos.z, leg.z));
        if leg.z == 0.0 { (step, y, x, z) } else { (step, y, z, x) }
    });
}
