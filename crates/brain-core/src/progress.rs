//! How far one brain's sensors and behaviors have got.

use crate::bits::Bits;
use crate::blueprint::Plan;
use crate::erased::States;
use crate::game::Game;
use crate::random::Random;
use crate::record::{Field, Record};

/// Laid out as its plan's `storage` says.
#[derive(Clone, Debug)]
pub(crate) struct Progress {
    pub(crate) running: Bits<3>,
    pub(crate) states: States,
    pub(crate) record: Record,
    /// The time from which the record's end times count, so that they fit into 32 bits.
    epoch: i64,
    /// The brain tick of the earliest scan to come.
    pub(crate) next_scan: i64,
}

impl Progress {
    pub(crate) fn new<G: Game>(plan: &Plan<G>, body_random: &mut dyn Random) -> Self {
        let mut record = plan.storage.first_record.clone();
        for sensor in &plan.sensors {
            record.set(sensor.due, body_random.int_below(sensor.rate).clamp(1, sensor.rate));
        }
        Self {
            running: Bits::with_capacity(plan.nodes.len()),
            states: States::new(plan.storage.cells),
            record,
            epoch: 0,
            next_scan: 1,
        }
    }

    #[inline]
    pub(crate) fn is_past(&self, end: Field<i32>, now: i64) -> bool {
        now.saturating_sub(self.epoch) > self.record.get(end).into()
    }

    /// `ends` are all the end times of the record.
    #[inline]
    pub(crate) fn set_end(&mut self, end: Field<i32>, now: i64, duration: i32, ends: &[Field<i32>]) {
        let since_epoch = i32::try_from(now.saturating_sub(self.epoch).saturating_add(duration.into()));
        let since_epoch = since_epoch.unwrap_or_else(|_| {
            self.move_epoch(now, ends);
            duration
        });
        self.record.set(end, since_epoch);
    }

    /// An end that is more than three years past stays three years past.
    #[cold]
    fn move_epoch(&mut self, now: i64, ends: &[Field<i32>]) {
        let shift = std::mem::replace(&mut self.epoch, now).saturating_sub(now);
        for &end in ends {
            let moved = shift.saturating_add(self.record.get(end).into());
            self.record.set(end, moved.clamp(i32::MIN.into(), i32::MAX.into()) as i32);
        }
    }
}
