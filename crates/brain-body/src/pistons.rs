//! Being moved by a piston.

use brain_host::{Direction, EntityId, EntityKey, Vec3};

use crate::species::item;
use crate::store::{Parts, Store};
use crate::{moving, touching};

/// The most that pistons move a body along one axis in one tick.
const MOST_PER_TICK: f64 = 0.51;
const NEGLIGIBLE: f64 = 1e-5_f32 as f64;

/// How far pistons have moved a body in one tick.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Shoved {
    time: i64,
    sum: Vec3,
}

/// Moves a body along one axis, as far as blocks allow, for a block that slides along `motion`. It gains no velocity.
/// An item that is stuck in a block goes all the way, through whatever is there.
pub fn shove(store: &mut impl Store, id: EntityId, by: Vec3, motion: Direction) {
    let Some(body) = store.get(id) else { return };
    if item::is_stuck(body) {
        return store.place(id, body.facts.position + by);
    }
    let Parts { body, level, .. } = store.parts(id);
    let (time, shoved) = (level.info.time, &mut body.motion.shoved);
    let before = if shoved.time == time { shoved.sum } else { Vec3::ZERO };
    let sum = Vec3::from((before + by).to_array().map(|way| way.clamp(-MOST_PER_TICK, MOST_PER_TICK)));
    *shoved = Shoved { time, sum };
    if (sum - before).length() > NEGLIGIBLE {
        level.colliders.shove = Some(motion);
        moving::move_by_piston(store, id, sum - before);
        store.level_mut().colliders.shove = None;
    }
    // Blocks act on it even if it has had all of this tick's way already.
    if store.get(id).is_some_and(|body| !body.facts.is(EntityKey::Player)) {
        touching::touch_blocks(store, id);
    }
}
