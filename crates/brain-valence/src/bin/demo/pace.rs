//! How long the server's ticks take.

use std::time::{Duration, Instant};

use valence::prelude::*;

pub(crate) struct PacePlugin;

/// The ticks since the last report.
#[derive(Resource)]
pub(crate) struct Pace {
    since: Instant,
    tick_began: Instant,
    ticks: u32,
    busy: Duration,
    longest: Duration,
}

impl Plugin for PacePlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<Pace>()
            .add_systems(First, |mut pace: ResMut<Pace>| pace.tick_began = Instant::now())
            .add_systems(Last, |mut pace: ResMut<Pace>| pace.end_tick());
    }
}

impl Default for Pace {
    fn default() -> Self {
        let now = Instant::now();
        Self { since: now, tick_began: now, ticks: 0, busy: Duration::ZERO, longest: Duration::ZERO }
    }
}

impl Pace {
    fn end_tick(&mut self) {
        let took = self.tick_began.elapsed();
        (self.ticks, self.busy, self.longest) =
            (self.ticks.saturating_add(1), self.busy + took, self.longest.max(took));
    }

    /// Starts the count anew.
    pub(crate) fn report(&mut self) -> String {
        let Self { since, ticks, busy, longest, .. } = std::mem::take(self);
        let rate = f64::from(ticks) / since.elapsed().as_secs_f64();
        format!(
            "{ticks} ticks at {rate:.2} a second; a tick took {:.1?} on average and {longest:.1?} at most.",
            busy / ticks.max(1)
        )
    }
}
