//! Where a box that has grown fits.

use brain_host::{Aabb, Size, Vec3};
use smallvec::SmallVec;

use crate::blocks::{BlockGetter, for_each_between};

/// What a box may move beyond what it has gained.
const LEEWAY: f64 = 1e-6;

/// Where the feet go of a body that has grown: the nearest place, within what it has gained, at which it meets no block.
/// Under a ceiling that is too low it still keeps out of the walls.
pub(crate) fn room_to_grow(blocks: &impl BlockGetter, feet: Vec3, old: Size, new: Size) -> Option<Vec3> {
    let center = feet.up(f64::from(old.height) / 2.0);
    let gain = |old: f32, new: f32| f64::from((new - old).max(0.0)) + LEEWAY;
    let (across, upwards) = (gain(old.width, new.width), gain(old.height, new.height));
    let fit = |upwards: f64, height: f32| {
        let allowed = Aabb::new(center, center).grown(across / 2.0, upwards / 2.0);
        let found = nearest_free(blocks, center, allowed, Size { height, ..new })?;
        Some(found.up(-f64::from(height) / 2.0))
    };
    let has_grown_both_ways = new.width > old.width && new.height > old.height;
    fit(upwards, new.height).or_else(|| Some(has_grown_both_ways.then(|| fit(LEEWAY, old.height))??.up(LEEWAY)))
}

/// The nearest place within half its own size at which a body meets no block.
pub(crate) fn nearest_room(blocks: &impl BlockGetter, feet: Vec3, size: Size) -> Option<Vec3> {
    let half_height = f64::from(size.height) / 2.0;
    Some(nearest_free(blocks, feet.up(half_height), size.bounds_at(feet), size)?.up(-half_height))
}

/// The point of `allowed` nearest to `wanted` on which a box of this size can be centered.
fn nearest_free(blocks: &impl BlockGetter, wanted: Vec3, allowed: Aabb, size: Size) -> Option<Vec3> {
    let (half_width, half_height) = (f64::from(size.width) / 2.0, f64::from(size.height) / 2.0);
    let mut barred = SmallVec::<[Aabb; 16]>::new();
    if let Some((low, high)) = blocks.cells_that_may_collide(allowed.grown(2.0 * half_width, 2.0 * half_height)) {
        for_each_between(low, high, |pos| {
            let parts = blocks.catalog().blocks.shape(blocks.state(pos)).iter();
            let grown = parts.map(|part| part.moved(pos.corner()).grown(half_width, half_height));
            barred.extend(grown.filter(|part| part.intersects(allowed)));
        });
    }
    // The nearest free point has, on each axis, the wanted value or that of a face.
    let [xs, ys, zs] = [0, 1, 2].map(|axis| {
        let on_axis = |point: Vec3| point.to_array()[axis];
        let faces = barred.iter().flat_map(|part| [on_axis(part.min), on_axis(part.max)]);
        let mut values: SmallVec<[f64; 8]> =
            faces.filter(|face| (on_axis(allowed.min)..=on_axis(allowed.max)).contains(face)).collect();
        values.push(on_axis(wanted));
        values.sort_unstable_by(f64::total_cmp);
        values.dedup();
        values
    });
    let (ys, zs) = (&ys, &zs);
    let points = xs.iter().flat_map(|&x| ys.iter().flat_map(move |&y| zs.iter().map(move |&z| Vec3::new(x, y, z))));
    points
        .filter(|&point| !is_walled_in(point, &barred))
        .min_by(|a, b| a.distance_squared(wanted).total_cmp(&b.distance_squared(wanted)))
}

/// A point on a seam between two boxes is in neither, and yet has no room: it is free only if some corner of space at it is.
fn is_walled_in(point: Vec3, barred: &[Aabb]) -> bool {
    const NUDGES: [f64; 2] = [-1e-9, 1e-9];
    let mut corners = NUDGES.into_iter().flat_map(|x| NUDGES.map(|y| NUDGES.map(|z| Vec3::new(x, y, z)))).flatten();
    corners.all(|nudge| barred.iter().any(|part| part.intersects(Aabb::new(point + nudge, point + nudge))))
}
