//! Which activity belongs to which time.

use std::borrow::Cow;
use std::num::NonZeroU32;
use std::ops::Range;

use crate::activity::Activity;

/// Activities by the clock: each keyframe holds until the next.
#[derive(Clone, Debug, PartialEq)]
pub struct Schedule {
    track: Cow<'static, str>,
    period: Option<NonZeroU32>,
    keyframes: Cow<'static, [(u32, Activity)]>,
}

impl Schedule {
    /// A schedule that runs once. `track` names it, and the keyframes may come in any order.
    pub fn new(track: impl Into<Cow<'static, str>>, keyframes: impl IntoIterator<Item = (u32, Activity)>) -> Self {
        let mut keyframes = Vec::from_iter(keyframes);
        keyframes.sort_by_key(|&(tick, _)| tick);
        Self { track: track.into(), period: None, keyframes: keyframes.into() }
    }

    /// This schedule, starting over every `period` ticks. A period of 0 never starts over.
    pub fn repeating(self, period: u32) -> Self {
        Self { period: NonZeroU32::new(period), ..self }
    }

    pub(crate) const fn fixed(track: &'static str, period: u32, keyframes: &'static [(u32, Activity)]) -> Self {
        Self { track: Cow::Borrowed(track), period: NonZeroU32::new(period), keyframes: Cow::Borrowed(keyframes) }
    }

    /// The name by which a host can tell schedules apart, and replace one.
    pub fn track(&self) -> &str {
        &self.track
    }

    /// The stretches of the clock that belong to an activity. One that has no end ends at `u32::MAX`.
    pub(crate) fn stretches(&self, activity: Activity) -> Vec<Range<u32>> {
        let last_end = self.period.and(self.keyframes.first()).map_or(u32::MAX, |first| first.0);
        let ends = self.keyframes.iter().skip(1).map(|next| next.0).chain([last_end]);
        self.keyframes.iter().zip(ends).filter(|(own, _)| own.1 == activity).map(|(own, end)| own.0..end).collect()
    }

    /// The activity at a reading of the clock; idle if there are no keyframes.
    ///
    /// Before the first keyframe, a repeating schedule is still in its last activity and any other in its first.
    pub fn at(&self, clock: i64) -> Activity {
        let (tick, before_first) = match self.period {
            Some(period) => (clock.rem_euclid(period.get().into()), self.keyframes.last()),
            None => (clock, self.keyframes.first()),
        };
        let begun = self.keyframes.iter().rfind(|&&(start, _)| i64::from(start) <= tick);
        begun.or(before_first).map_or(Activity::IDLE, |&(_, activity)| activity)
    }
}
