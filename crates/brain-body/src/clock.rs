//! How the time of day runs against the game time.

/// What `/time pause` and `/time rate` set.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ClockPace {
    /// The clock stands still, whatever the game rules say.
    pub is_paused: bool,
    /// The ticks of the clock in one game tick.
    pub rate: f32,
    /// The part of a tick that has passed, and that the clock does not show yet.
    pub(crate) fraction: f32,
}

impl Default for ClockPace {
    fn default() -> Self {
        Self { is_paused: false, rate: 1.0, fraction: 0.0 }
    }
}

impl ClockPace {
    /// The whole ticks that the clock gains in this game tick.
    pub(crate) fn advance(&mut self) -> i64 {
        if self.is_paused {
            return 0;
        }
        let passed = self.fraction + self.rate;
        self.fraction = passed - passed.floor();
        (passed.floor() as i32).into()
    }
}
