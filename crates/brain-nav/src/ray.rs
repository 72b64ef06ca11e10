//! Rays against the shapes of blocks.

use brain_host::{Aabb, BlockPos, Ray, RayHit, Shapes, Vec3};

use crate::shapes::{self};
use crate::terrain::{BlockFacts, Terrain};

const SIGHT_RANGE: f64 = 128.0;
/// A ray stops after this many cells, as it does at an unloaded one.
const MAX_CELLS: u32 = 8192;
const SLACK: f64 = 1e-7;
/// A box that holds the point this far along the ray is hit there.
const INSIDE_TEST: f64 = 0.001;

/// The first block that stops a ray: all that a host needs for [`Level::clip`](brain_host::Level::clip).
///
/// Only the cells that the ray crosses count. An unloaded one stops it, and so does the 8192nd. A ray that
/// is not finite is stopped in its first.
pub fn clip<T: Terrain + ?Sized>(terrain: &T, ray: Ray) -> Option<RayHit> {
    let segment = Segment::new(ray.from, ray.to);
    let hit = if ray.shapes == Shapes::Visual {
        segment.walk(terrain, |pos, _| segment.hit(terrain.visual_boxes(pos), pos))
    } else {
        segment.first_collision(terrain)
    };
    hit.map(|(along, block)| RayHit::new(segment.point(along), block))
}

/// Whether one eye sees another: they are at most 128 blocks apart, with no collision box between them.
pub fn line_of_sight<T: Terrain + ?Sized>(terrain: &T, eye: Vec3, other_eye: Vec3) -> bool {
    eye.distance_squared(other_eye) <= SIGHT_RANGE * SIGHT_RANGE
        && Segment::new(eye, other_eye).first_collision(terrain).is_none()
}

/// A ray. Places on it are fractions of its length.
#[derive(Clone, Copy)]
pub(crate) struct Segment {
    from: Vec3,
    span: Vec3,
}

impl Segment {
    pub(crate) fn new(from: Vec3, to: Vec3) -> Self {
        Self { from, span: to - from }
    }

    pub(crate) fn first_collision<T: Terrain + ?Sized>(self, terrain: &T) -> Option<(f64, BlockPos)> {
        self.walk(terrain, |pos, block| self.hit(shapes::boxes(terrain, pos, block), pos))
    }

    pub(crate) fn meets_fluid<T: Terrain + ?Sized>(self, terrain: &T) -> bool {
        self.walk(terrain, |pos, block| self.hit(shapes::fluid_box(terrain, pos, block).as_slice(), pos)).is_some()
    }

    fn point(self, along: f64) -> Vec3 {
        self.from + self.span * along
    }

    /// Visits the cells on the ray in order, until `test` gives a place.
    #[inline]
    fn walk<T: Terrain + ?Sized>(
        self,
        terrain: &T,
        test: impl Fn(BlockPos, BlockFacts) -> Option<f64>,
    ) -> Option<(f64, BlockPos)> {
        if self.span == Vec3::ZERO {
            return None;
        }
        if !self.span.length_squared().is_finite() {
            return Some((0.0, self.from.block()));
        }
        // A little longer at both ends, so that a ray that ends on a face visits the cell behind it.
        let start = self.point(-SLACK);
        let span = self.point(1.0 + SLACK) - start;
        let mut pos = start.block();
        let mut x = Crossings::new(start.x - f64::from(pos.x), span.x);
        let mut y = Crossings::new(start.y - f64::from(pos.y), span.y);
        let mut z = Crossings::new(start.z - f64::from(pos.z), span.z);
        let mut entered = 0.0;
        for _ in 0..MAX_CELLS {
            let Some(block) = terrain.facts(pos) else { break };
            if let Some(along) = test(pos, block) {
                return Some((along, pos));
            }
            if x.next < y.next && x.next < z.next {
                entered = x.cross(&mut pos.x);
            } else if y.next < z.next {
                entered = y.cross(&mut pos.y);
            } else {
                entered = z.cross(&mut pos.z);
            }
            if entered > 1.0 {
                return None;
            }
        }
        Some((entered, pos))
    }

    /// Where the ray first meets any of a block's boxes.
    #[inline]
    fn hit(self, boxes: &[Aabb], pos: BlockPos) -> Option<f64> {
        if boxes.is_empty() { None } else { self.hit_some(boxes, pos) }
    }

    fn hit_some(self, boxes: &[Aabb], pos: BlockPos) -> Option<f64> {
        if self.span.length_squared() < SLACK {
            return None;
        }
        let near = (self.point(INSIDE_TEST) - pos.corner()).to_array();
        let holds_near =
            |b: &Aabb| (0..3).all(|axis| (b.min.to_array()[axis]..b.max.to_array()[axis]).contains(&near[axis]));
        if boxes.iter().any(holds_near) {
            return Some(INSIDE_TEST);
        }
        boxes.iter().filter_map(|&part| self.entry(part.moved(pos.corner()))).reduce(f64::min)
    }

    /// Where the ray enters a box through a face, strictly between its own ends.
    pub(crate) fn entry(self, bounds: Aabb) -> Option<f64> {
        let (from, span, min, max) =
            (self.from.to_array(), self.span.to_array(), bounds.min.to_array(), bounds.max.to_array());
        let through_face = |axis: usize| {
            let face = if span[axis] > 0.0 { min[axis] } else { max[axis] };
            let along = (face - from[axis]) / span[axis];
            let within = |other: usize| {
                let crossing = from[other] + along * span[other];
                min[other] - SLACK < crossing && crossing < max[other] + SLACK
            };
            let enters = span[axis].abs() > SLACK && 0.0 < along && along < 1.0;
            (enters && within((axis + 1) % 3) && within((axis + 2) % 3)).then_some(along)
        };
        (0..3).filter_map(through_face).reduce(f64::min)
    }
}

/// Where a ray crosses the cell borders of one axis.
struct Crossings {
    next: f64,
    interval: f64,
    step: i32,
}

impl Crossings {
    #[inline]
    fn new(within_cell: f64, span: f64) -> Self {
        if span == 0.0 {
            return Self { next: f64::MAX, interval: 0.0, step: 0 };
        }
        let interval = 1.0 / span.abs();
        let (to_border, step) = if span > 0.0 { (1.0 - within_cell, 1) } else { (within_cell, -1) };
        Self { next: interval * to_border, interval, step }
    }

    #[inline]
    fn cross(&mut self, coordinate: &mut i32) -> f64 {
        let along = self.next;
        *coordinate = coordinate.wrapping_add(self.step);
        self.next += self.interval;
        along
    }
}
