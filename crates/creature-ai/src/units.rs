//! Numbers that are checked when they are made.

use serde::{Deserialize, Serialize};

/// A number that its unit does not allow.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[error("must be {allowed}, not {found}")]
pub struct OutOfRange {
    allowed: &'static str,
    found: f32,
}

macro_rules! unit {
    ($(#[$doc:meta])* $name:ident, $range:expr, $allowed:literal) => {
        $(#[$doc])*
        ///
        /// Make one with `try_from`.
        #[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Serialize, Deserialize)]
        #[serde(try_from = "f32", into = "f32")]
        pub struct $name(pub(crate) f32);

        impl $name {
            /// The bare number.
            pub const fn get(self) -> f32 {
                self.0
            }
        }

        impl TryFrom<f32> for $name {
            type Error = OutOfRange;

            fn try_from(found: f32) -> Result<Self, OutOfRange> {
                if $range.contains(&found) { Ok(Self(found)) } else { Err(OutOfRange { allowed: $allowed, found }) }
            }
        }

        impl From<$name> for f32 {
            fn from(value: $name) -> Self {
                value.0
            }
        }
    };
}

unit! {
    /// A length of time, from 0.001 to 86,400 seconds.
    Seconds, 0.001..=86_400.0, "from 0.001 to 86400 seconds"
}
unit! {
    /// A distance, from 0 to 100,000 meters.
    Meters, 0.0..=100_000.0, "from 0 to 100000 meters"
}
unit! {
    /// A share of a whole, from 0 to 1.
    Fraction, 0.0..=1.0, "from 0 to 1"
}
unit! {
    /// How often the host ticks a creature, from 1 to 1,000 times a second.
    TickRate, 1.0..=1_000.0, "from 1 to 1000 ticks a second"
}

impl TickRate {
    /// The nearest whole number of ticks, and at least one.
    pub(crate) fn ticks(self, time: Seconds) -> i64 {
        ((f64::from(time.0) * f64::from(self.0)).round() as i64).max(1)
    }

    /// How long some ticks take, unless there are none.
    pub(crate) fn seconds(self, ticks: i64) -> Option<Seconds> {
        (ticks > 0).then(|| Seconds(((ticks as f64 / f64::from(self.0)) as f32).clamp(0.001, 86_400.0)))
    }
}
