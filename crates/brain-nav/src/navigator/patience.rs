//! When a mob gives up on its path.

use brain_host::{BlockPos, Vec3};

const WINDOW_TICKS: u32 = 100;
/// The share of its expected way that a mob must cover in a window.
const LEAST_PROGRESS: f32 = 0.25;
/// Ticks allowed for each block to a waypoint, at a speed value of 1.
const TICKS_PER_BLOCK: f64 = 60.0;

/// Two watches: one on the ground covered, one on the time spent at waypoints.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Patience {
    pub(super) stuck: bool,
    window_start: Vec3,
    window_ticks: u32,
    waypoint: Option<BlockPos>,
    /// Runs on from one waypoint to the next, as in the game.
    timer: i64,
    /// Zero for none.
    limit: f64,
    last_time: i64,
}

impl Patience {
    #[inline]
    pub(super) fn count_tick(&mut self) {
        self.window_ticks = self.window_ticks.saturating_add(1);
    }

    pub(super) fn begin_window(&mut self, here: Vec3) {
        (self.window_start, self.window_ticks) = (here, 0);
    }

    pub(super) fn clear_timer(&mut self) {
        (self.waypoint, self.timer, self.limit, self.stuck) = (None, 0, 0.0, false);
    }

    /// Whether a window has just ended with too little ground covered.
    #[inline]
    pub(super) fn got_stuck(&mut self, here: Vec3, speed: f32) -> bool {
        if self.window_ticks <= WINDOW_TICKS {
            return false;
        }
        let pace = if speed >= 1.0 { speed } else { speed * speed };
        self.stuck = here.closer_than(self.window_start, (pace * WINDOW_TICKS as f32 * LEAST_PROGRESS).into());
        self.begin_window(here);
        self.stuck
    }

    #[inline]
    pub(super) fn timed_out(&mut self, here: Vec3, waypoint: BlockPos, speed: f32, time: i64) -> bool {
        if self.waypoint.replace(waypoint) == Some(waypoint) {
            self.timer = self.timer.saturating_add(time.saturating_sub(self.last_time));
        } else {
            let distance = (waypoint.bottom_center() - here).length();
            self.limit = if speed > 0.0 { distance / f64::from(speed) * TICKS_PER_BLOCK } else { 0.0 };
        }
        self.last_time = time;
        let late = self.limit > 0.0 && self.timer as f64 > self.limit;
        if late {
            self.clear_timer();
        }
        late
    }
}
