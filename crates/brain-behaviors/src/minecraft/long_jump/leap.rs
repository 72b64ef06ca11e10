//! The ballistics of a jump.

use std::cell::OnceCell;

use brain_host::{Attribute, Cx, MobContext, Obstacles, Size, StatusEffect, Vec3};

use super::flight::{Flight, Slope};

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

impl Leap {
    /// The velocity to launch with, if the jump can be made.
    pub fn velocity(self, cx: &Cx) -> Option<Vec3> {
        Course::new(cx, self.to, self.max_speed, self.clearance).velocity(cx, Slope::of(self.angle))
    }
}

/// All of a [`Leap`] that does not depend on its angle.
pub(super) struct Course {
    max_speed: f32,
    clearance: Option<Size>,
    from: Vec3,
    way: Vec3,
    range: f64,
    gravity: f64,
    /// The sine and cosine of its bearing, which only a jump that is slow enough needs.
    heading: OnceCell<(f64, f64)>,
}

impl Course {
    pub(super) fn new(cx: &Cx, to: Vec3, max_speed: f32, clearance: Option<Size>) -> Self {
        let from = cx.position();
        let way = to - (to - from).horizontal().unit() * 0.5 - from;
        let (range, gravity) = (way.horizontal().length(), cx.attribute(Attribute::Gravity));
        Self { max_speed, clearance, from, way, range, gravity, heading: OnceCell::new() }
    }

    pub(super) fn velocity(&self, cx: &Cx, slope: Slope) -> Option<Vec3> {
        const DAMPING: f64 = 0.95_f32 as f64;
        let &Self { from, way, range, gravity, .. } = self;
        let Slope { sin, cos, sin_of_double } = slope;
        let speed_squared =
            way.horizontal().length_squared() * gravity / (range * sin_of_double - 2.0 * way.y * (cos * cos));
        let speed = speed_squared.sqrt();
        if !(speed > 0.0 && speed <= self.max_speed.into()) {
            return None;
        }
        // `libm` has Java's `atan2`. That of the platform gives another last digit for one heading in six.
        let (north_south, east_west) = *self.heading.get_or_init(|| libm::atan2(way.z, way.x).sin_cos());
        let heading = Vec3::new(east_west, 0.0, north_south);
        let flight = Flight { from, heading, range, slope, speed_squared, gravity };
        let is_free = |bounds| !cx.host.collides(bounds, Obstacles::Solids);
        let is_clear = self.clearance.is_none_or(|size| flight.is_clear(size, is_free));
        is_clear.then(|| Vec3 { y: speed * sin, ..heading * (speed * cos) } * DAMPING)
    }
}

/// The speed that the body's Jump Boost adds to a jump.
pub fn jump_boost(cx: &Cx) -> f32 {
    cx.host.status(cx.id(), StatusEffect::JumpBoost).map_or(0.0, |boost| 0.1 * (f32::from(boost.amplifier) + 1.0))
}
