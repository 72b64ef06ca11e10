//! Whether a golem can get at a chest.

use brain_behaviors::Motion;
use brain_host::{BlockPos, Chest, Cx, Direction, MobContext, Ray, Vec3};

/// Whether the body, standing at `feet`, is within a level distance of a chest's box.
pub(super) fn is_within(cx: &Cx, feet: Vec3, chest: &Chest, distance: f64) -> bool {
    const VERTICAL_SLACK: f64 = 0.5;
    chest.bounds.grown(distance, VERTICAL_SLACK).intersects(cx.me().size.bounds_at(feet))
}

/// It stretches farther once it has walked as far as it can.
pub(super) fn arms_length(cx: &mut Cx) -> f64 {
    let walk = cx.nav_state();
    if walk.path.is_some() && walk.is_done() { 1.0 } else { 0.5 }
}

/// Whether its path ends within reach and sight of a chest. With no path, a distant chest is still worth a try.
pub(super) fn can_get_at(cx: &mut Cx, pos: BlockPos, chest: &Chest) -> bool {
    let path = cx.nav_state().path.or_else(|| cx.path_to(pos, 0));
    let feet = path.map_or(cx.position(), |path| path.end.bottom_center());
    let reach = arms_length(cx);
    if is_within(cx, feet, chest, reach) { sees_a_face(cx, feet, pos) } else { path.is_none() }
}

fn sees_a_face(cx: &Cx, feet: Vec3, pos: BlockPos) -> bool {
    let middle = feet.up(f64::from(cx.me().size.height) / 2.0);
    Direction::ALL.into_iter().any(|side| {
        let face = (pos.center() + side.step(pos, 1).center()) * 0.5;
        cx.host.clip(Ray::new(middle, face)).is_some_and(|hit| hit.block == pos)
    })
}
