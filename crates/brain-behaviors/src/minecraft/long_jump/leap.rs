//! The ballistics of a jump.

use brain_host::{Attribute, Cx, MobContext, Obstacles, Size, StatusEffect, Vec3};

/// An arc that needs more samples than this, or a stretch more probes, is no jump. The game's need some thirty.
const MOST_SAMPLES: f64 = 1024.0;

/// A jump from where the body stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Leap {
    /// Where it is headed. It aims half a block short.
    pub to: Vec3,
    /// Of the launch, in degrees above level.
    pub angle: f32,
    /// The greatest launch speed, in blocks a tick.
    pub max_speed: f32,
    /// If set, a body of this size must pass along the arc.
    pub clearance: Option<Size>,
}

/// A launch angle with its sines, for a search that tries it on hundreds of blocks.
#[derive(Clone, Copy)]
pub(super) struct Slope {
    pub(super) degrees: f32,
    sin: f64,
    cos: f64,
    sin_of_double: f64,
}

impl Slope {
    pub(super) fn of(degrees: f32) -> Self {
        let angle = f64::from(degrees * std::f32::consts::PI / 180.0);
        let (sin, cos) = angle.sin_cos();
        Self { degrees, sin, cos, sin_of_double: (2.0 * angle).sin() }
    }
}

impl Leap {
    /// The velocity to launch with, if the jump can be made.
    pub fn velocity(self, cx: &Cx) -> Option<Vec3> {
        self.velocity_on(cx, Slope::of(self.angle))
    }

    /// `slope` must be that of its angle.
    pub(super) fn velocity_on(self, cx: &Cx, Slope { sin, cos, sin_of_double, .. }: Slope) -> Option<Vec3> {
        const DAMPING: f64 = 0.95_f32 as f64;
        let from = cx.position();
        let way = self.to - (self.to - from).horizontal().unit() * 0.5 - from;
        let range = way.horizontal().length();
        let gravity = cx.attribute(Attribute::Gravity);
        let speed_squared =
            way.horizontal().length_squared() * gravity / (range * sin_of_double - 2.0 * way.y * cos * cos);
        let speed = speed_squared.sqrt();
        if !(speed > 0.0 && speed <= self.max_speed.into()) {
            return None;
        }
        let (north_south, east_west) = way.z.atan2(way.x).sin_cos();
        let along = |level: f64, rise: f64| Vec3::new(level * east_west, rise, level * north_south);

        if let Some(size) = self.clearance {
            let samples = 2.0 * (range / (speed * cos)).ceil();
            if samples > MOST_SAMPLES {
                return None;
            }
            let mut arc = (1..samples as u32).scan(0.0, |level, _| {
                *level += range / samples;
                let rise = sin / cos * *level - level.powi(2) * gravity / (2.0 * speed_squared * cos * cos);
                Some(from + along(*level, rise))
            });
            if let Some(first) = arc.next() {
                arc.try_fold(first, |last, next| is_clear(cx, size, last, next).then_some(next))?;
            }
        }
        Some(along(speed * cos, speed * sin) * DAMPING)
    }
}

/// Whether a body fits at the end of a stretch, and at points along it that are a little closer than it is thick.
fn is_clear(cx: &Cx, size: Size, from: Vec3, to: Vec3) -> bool {
    let thickness = f64::from(size.width.min(size.height));
    let probes = ((to - from).length() / thickness).ceil();
    let step = || (to - from).unit() * (thickness * f64::from(0.9_f32));
    let fits = |feet| !cx.host.collides(size.bounds_at(feet), Obstacles::Solids);
    probes <= MOST_SAMPLES && (1..probes as u32).all(|probe| fits(from + step() * probe.into())) && fits(to)
}

/// The speed that the body's Jump Boost adds to a jump.
pub fn jump_boost(cx: &Cx) -> f32 {
    cx.host.status(cx.id(), StatusEffect::JumpBoost).map_or(0.0, |boost| 0.1 * (f32::from(boost.amplifier) + 1.0))
}
