//! Points, and the little geometry that the rules need.

use std::f32::consts::{FRAC_PI_6, TAU};
use std::fmt;

use brain_core::Random;
use serde::{Deserialize, Serialize};

use crate::units::Meters;

/// A point in meters, with `y` up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the axes")]
pub struct Position {
    pub x: f32,
    pub y: f32,
    pub z: f32,
}

impl Position {
    /// The point with these coordinates.
    pub const fn new(x: f32, y: f32, z: f32) -> Self {
        Self { x, y, z }
    }

    /// The length of the straight line to `other`.
    pub fn distance(self, other: Self) -> f32 {
        let (x, y, z) = (self.x - other.x, self.y - other.y, self.z - other.z);
        (x * x + y * y + z * z).sqrt()
    }

    /// False if either point is not a number.
    pub(crate) fn is_within(self, range: Meters, of: Self) -> bool {
        self.distance(of) <= range.0
    }

    /// Whether it stands at `spot`, whatever the height: the rules make up points without knowing the ground's.
    pub(crate) fn has_reached(self, spot: Self, tolerance: Meters) -> bool {
        Self { y: spot.y, ..self }.is_within(tolerance, spot)
    }

    pub(crate) fn is_finite(self) -> bool {
        self.x.is_finite() && self.y.is_finite() && self.z.is_finite()
    }

    /// The point `distance` further from `threat`, at the same height.
    pub(crate) fn away_from(self, threat: Self, distance: Meters) -> Self {
        self.step(threat.bearing(self), distance.0)
    }

    /// A point on the ring around `center`, a twelfth of a turn ahead.
    pub(crate) fn next_around(self, center: Self, radius: Meters) -> Self {
        center.step(center.bearing(self) + FRAC_PI_6, radius.0)
    }

    /// A point in any level direction, between two distances away.
    pub(crate) fn scatter(self, min: Meters, max: Meters, random: &mut dyn Random) -> Self {
        self.step(random.float() * TAU, min.0 + random.float() * (max.0 - min.0))
    }

    fn bearing(self, to: Self) -> f32 {
        (to.z - self.z).atan2(to.x - self.x)
    }

    fn step(self, bearing: f32, distance: f32) -> Self {
        // To a tenth of a millimeter, so that a step along an axis stays on it.
        let along = |share: f32| (share * distance * 1e4).round() / 1e4;
        Self { x: self.x + along(bearing.cos()), y: self.y, z: self.z + along(bearing.sin()) }
    }
}

impl From<[f32; 3]> for Position {
    fn from([x, y, z]: [f32; 3]) -> Self {
        Self { x, y, z }
    }
}

impl From<Position> for [f32; 3] {
    fn from(Position { x, y, z }: Position) -> Self {
        [x, y, z]
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({:.1}, {:.1}, {:.1})", self.x, self.y, self.z)
    }
}
