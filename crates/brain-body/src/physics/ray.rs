//! Where a ray meets a box.

use brain_host::{Aabb, Ray, Vec3};

/// Where a ray enters a box.
#[derive(Clone, Copy, Debug)]
pub struct Entry {
    /// From the ray's origin, in lengths of its direction.
    pub distance: f64,
    /// The axis that the face is square to: 0 for x, 1 for y and 2 for z.
    pub axis: usize,
}

/// Where the ray from `origin` along `way` enters a box. From inside, that is at once.
pub fn entry(origin: Vec3, way: Vec3, bounds: Aabb) -> Option<Entry> {
    let (mut enters, mut leaves, mut face) = (0.0, f64::INFINITY, 1);
    for axis in 0..3 {
        let distance_to = |corner: Vec3| (corner - origin).to_array()[axis] / way.to_array()[axis];
        let (a, b) = (distance_to(bounds.min), distance_to(bounds.max));
        if a.min(b) > enters {
            (enters, face) = (a.min(b), axis);
        }
        leaves = leaves.min(a.max(b));
    }
    (enters <= leaves && enters.is_finite()).then_some(Entry { distance: enters, axis: face })
}

/// Where a segment enters a box. One that starts inside does not.
pub fn pierces(ray: Ray, bounds: Aabb) -> Option<Vec3> {
    let way = ray.to - ray.from;
    let share = entry(ray.from, way, bounds)?.distance;
    (share > 0.0 && share <= 1.0).then(|| ray.from + way * share)
}
