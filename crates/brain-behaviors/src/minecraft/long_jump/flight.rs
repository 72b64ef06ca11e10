//! Whether a body fits along the arc of a jump.

use brain_host::{Aabb, Size, Vec3};

/// An arc that needs more samples than this, or a stretch more probes, is no jump. The game's need some thirty.
const MOST_SAMPLES: f64 = 1024.0;
/// No wider or higher a box is asked about at once, in blocks. A host's answer may cost as much as its volume.
const LARGEST_HULL: f64 = 8.0;
/// More than rounding can move a probe.
const SLACK: f64 = 1e-6;

/// A launch angle with its sines, for a search that tries it on hundreds of blocks.
#[derive(Clone, Copy)]
pub(super) struct Slope {
    pub(super) sin: f64,
    pub(super) cos: f64,
    pub(super) sin_of_double: f64,
}

impl Slope {
    pub(super) fn of(degrees: f32) -> Self {
        let angle = f64::from(degrees * std::f32::consts::PI / 180.0);
        let (sin, cos) = angle.sin_cos();
        Self { sin, cos, sin_of_double: (2.0 * angle).sin() }
    }
}

/// The way that a body's feet take.
pub(super) struct Flight {
    pub(super) from: Vec3,
    /// Level, and one block long.
    pub(super) heading: Vec3,
    pub(super) range: f64,
    pub(super) slope: Slope,
    pub(super) speed_squared: f64,
    pub(super) gravity: f64,
}

impl Flight {
    /// Most arcs lie in open air, which one question about a box around the whole shows.
    pub(super) fn is_clear(&self, size: Size, is_free: impl Fn(Aabb) -> bool) -> bool {
        let samples = self.samples();
        if samples > MOST_SAMPLES {
            return false;
        }
        self.hull(size, samples).is_some_and(&is_free) || self.probe(size, samples, is_free)
    }

    /// Two for each tick in the air.
    fn samples(&self) -> f64 {
        2.0 * (self.range / (self.speed_squared.sqrt() * self.slope.cos)).ceil()
    }

    fn probe(&self, size: Size, samples: f64, is_free: impl Fn(Aabb) -> bool) -> bool {
        let mut points = (1..samples as u32).scan(0.0, |level, _| {
            *level += self.range / samples;
            Some(self.at(*level))
        });
        let Some(first) = points.next() else { return true };
        points.try_fold(first, |last, next| is_stretch_clear(size, last, next, &is_free).then_some(next)).is_some()
    }

    /// A box around all that [`probe`](Self::probe) would ask about, unless that is large.
    fn hull(&self, size: Size, samples: f64) -> Option<Aabb> {
        let stride = self.range / samples;
        let (first, last) = (self.at(stride), self.at(self.range - stride));
        let apex = self.from.y + self.speed_squared * self.slope.sin.powi(2) / (2.0 * self.gravity);
        let low = Vec3::new(first.x.min(last.x), first.y.min(last.y), first.z.min(last.z));
        let high = Vec3::new(first.x.max(last.x), apex, first.z.max(last.z));
        let is_small = (high - low).to_array().iter().all(|&length| length <= LARGEST_HULL);
        let needs_few_probes = 2.0 * LARGEST_HULL <= MOST_SAMPLES * thickness(size);
        (self.gravity > 0.0 && is_small && needs_few_probes)
            .then(|| Aabb::new(size.bounds_at(low).min, size.bounds_at(high).max).grown(SLACK, SLACK))
    }

    /// Where it is when it has come so far along the ground.
    fn at(&self, level: f64) -> Vec3 {
        let Slope { sin, cos, .. } = self.slope;
        let rise = sin / cos * level - level.powi(2) * self.gravity / (2.0 * self.speed_squared * cos * cos);
        self.from + Vec3 { y: rise, ..self.heading * level }
    }
}

/// Whether a body fits at the end of a stretch, and at points along it that are a little closer than it is thick.
fn is_stretch_clear(size: Size, from: Vec3, to: Vec3, is_free: impl Fn(Aabb) -> bool) -> bool {
    let probes = ((to - from).length() / thickness(size)).ceil();
    let step = || (to - from).unit() * (thickness(size) * f64::from(0.9_f32));
    let fits = |feet| is_free(size.bounds_at(feet));
    probes <= MOST_SAMPLES && (1..probes as u32).all(|probe| fits(from + step() * probe.into())) && fits(to)
}

fn thickness(size: Size) -> f64 {
    size.width.min(size.height).into()
}

#[cfg(test)]
mod tests {
    use brain_core::{Random, SeededRandom};

    use super::*;

    #[test]
    fn an_arc_is_sampled_twice_a_tick() {
        let (from, heading) = (Vec3::new(0.5, 64.0, 0.5), Vec3::new(1.0, 0.0, 0.0));
        let flight = Flight { from, heading, range: 3.5, slope: Slope::of(65.0), speed_squared: 0.3916, gravity: 0.08 };
        assert_eq!(flight.samples(), 28.0);
    }

    #[test]
    fn the_hull_holds_every_probe() {
        let (mut random, mut hulls) = (SeededRandom::new(1), 0);
        for _ in 0..2000 {
            let (sin, cos) = (random.double() * std::f64::consts::TAU).sin_cos();
            let flight = Flight {
                from: Vec3::new(random.triangle(0.0, 3e7), random.triangle(64.0, 64.0), random.triangle(0.0, 9.0)),
                heading: Vec3::new(cos, 0.0, sin),
                range: 0.1 + 8.0 * random.double(),
                slope: Slope::of(random.triangle(50.0, 70.0) as f32),
                speed_squared: 0.01 + 2.0 * random.double(),
                gravity: random.triangle(0.08, 0.1),
            };
            let size = Size { width: 2.0 * random.float(), height: 2.0 * random.float(), eye_height: 0.0 };
            let samples = 2.0 * f64::from(random.between(1..=20));
            let Some(hull) = flight.hull(size, samples) else { continue };
            let is_ordered = |low: Vec3, high: Vec3| (high - low).to_array().iter().all(|&gap| gap >= 0.0);
            assert!(
                flight.probe(size, samples, |body| is_ordered(hull.min, body.min) && is_ordered(body.max, hull.max))
            );
            hulls += 1;
        }
        assert!(hulls > 500, "only {hulls} arcs had a hull");
    }
}
