//! The state that only some kinds of body use.

use brain_host::{Pose, Vibration};

/// What a mind has last shown.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Display {
    pub(crate) pose: Pose,
    pub(crate) is_digging_for_seeds: bool,
    pub(crate) is_rolled_up: bool,
    pub(crate) is_playing_dead: bool,
    /// A creaking under a gaze.
    pub(crate) is_frozen: bool,
}

impl Display {
    pub(super) const PLAIN: Self = Self {
        pose: Pose::Standing,
        is_digging_for_seeds: false,
        is_rolled_up: false,
        is_playing_dead: false,
        is_frozen: false,
    };

    /// A warden that is partly in the ground.
    pub(crate) fn is_buried(self) -> bool {
        matches!(self.pose, Pose::Digging | Pose::Emerging)
    }
}

/// What only a happy ghast keeps.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Ghast {
    pub(super) still_timeout: i32,
    pub(super) has_baby_pilot: bool,
    /// As of its last tick.
    pub(super) passengers: usize,
}

/// What `next_weather_age` is before the first stage is scheduled, and under wax.
pub(super) const UNSCHEDULED: i64 = -1;
pub(super) const WAXED: i64 = -2;

/// How far a copper golem has oxidized.
#[derive(Clone, Copy, Debug)]
pub(super) struct Patina {
    /// From 0, unaffected, to 3.
    pub(super) stage: usize,
    /// The game time of the next stage.
    pub(super) next_age: i64,
}

impl Patina {
    pub(super) const NONE: Self = Self { stage: 0, next_age: UNSCHEDULED };
}

/// A body's ear.
#[derive(Clone, Copy, Debug, Default)]
pub(super) enum Ear {
    #[default]
    Free,
    /// The best of one tick's events, which sets off in a later tick.
    Choosing {
        signal: Signal,
        since: i64,
    },
    Awaiting {
        vibration: Vibration,
        ticks_left: u32,
    },
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Signal {
    pub(super) vibration: Vibration,
    pub(super) distance: f32,
    pub(super) frequency: u8,
}
