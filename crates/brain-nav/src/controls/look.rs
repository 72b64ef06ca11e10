//! Look controls: from a point to look at to the head's yaw and pitch.

use brain_host::Vec3;
use brain_host::math::{atan2, wrap_degrees};

use super::angles::{clear_yaw_of, degrees, keep_within, pitch_of, turn_towards};
use super::steering::Steering;
use crate::mover::Mover;

/// How a kind of mob turns its head.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum LookStyle {
    /// The head turns by itself, and its pitch starts from level in every tick.
    Ordinary,
    /// The head aims a little aside, and the body follows it.
    Swimming {
        /// How far the head may be from the body before the body turns, in degrees.
        slack: f32,
    },
    /// The whole body faces its target, or else the way that it drifts.
    Ghast,
}

/// Turns a body's wish to look somewhere into the direction of its head.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct LookControl {
    /// The most that the head's yaw changes in a tick, in degrees.
    pub yaw_rate: f32,
    /// The most that its pitch changes in a tick, in degrees.
    pub pitch_rate: f32,
    /// How far the head may turn from the body, in degrees. Set it to 0 while an armadillo is rolled up.
    pub head_limit: f32,
    /// The pitch carries over from tick to tick. Set it while a frog has a tongue target.
    pub holds_pitch: bool,
    style: LookStyle,
    request: Request,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Request {
    target: Vec3,
    yaw_rate: f32,
    pitch_rate: f32,
    ticks_left: u8,
}

const REQUEST_TICKS: u8 = 2;
const RETURN_RATE: f32 = 10.0;
const SWIM_YAW_OFFSET: f32 = 20.0;
const SWIM_PITCH_OFFSET: f32 = 10.0;
const SWIM_LEVELING_RATE: f32 = 5.0;
const SWIM_BODY_RATE: f32 = 4.0;

impl LookControl {
    /// A control with the game's defaults: 10° of yaw and 40° of pitch in a tick, and a head limit of 75°.
    pub fn new(style: LookStyle) -> Self {
        Self {
            yaw_rate: 10.0,
            pitch_rate: 40.0,
            head_limit: 75.0,
            holds_pitch: false,
            style,
            request: Request::default(),
        }
    }

    /// Asks to look at a point for two ticks.
    #[inline]
    pub fn look_at(&mut self, target: Vec3) {
        self.look_at_rates(target, self.yaw_rate, self.pitch_rate);
    }

    /// As [`look_at`](Self::look_at), with other limits in degrees per tick.
    #[inline]
    pub fn look_at_rates(&mut self, target: Vec3, yaw_rate: f32, pitch_rate: f32) {
        self.request = Request { target, yaw_rate, pitch_rate, ticks_left: REQUEST_TICKS };
    }

    /// The point that it has been asked to look at, while that request stands.
    pub fn target(&self) -> Option<Vec3> {
        (self.request.ticks_left > 0).then_some(self.request.target)
    }

    #[inline]
    pub(super) fn tick(&mut self, steering: &mut Steering, mover: &Mover, has_path: bool) {
        let gaze = self.target().map(|target| target - mover.position.up(mover.eye_height.into()));
        let gaze = gaze.filter(|gaze| gaze.length_squared().is_finite());
        self.request.ticks_left = self.request.ticks_left.saturating_sub(1);
        match self.style {
            LookStyle::Ordinary => {
                if !self.holds_pitch {
                    steering.pitch = 0.0;
                }
                self.turn_head(steering, gaze, (0.0, 0.0));
                if has_path {
                    steering.head_yaw = keep_within(steering.head_yaw, steering.body_yaw, self.head_limit);
                }
            }
            LookStyle::Swimming { slack } => {
                if gaze.is_none() && !has_path {
                    steering.pitch = turn_towards(steering.pitch, 0.0, SWIM_LEVELING_RATE);
                }
                self.turn_head(steering, gaze, (SWIM_YAW_OFFSET, SWIM_PITCH_OFFSET));
                let apart = wrap_degrees(steering.head_yaw - steering.body_yaw);
                if apart.abs() > slack {
                    steering.body_yaw += SWIM_BODY_RATE.copysign(apart);
                }
            }
            LookStyle::Ghast => {
                let heading = gaze.unwrap_or(steering.velocity);
                // Unlike other headings, this one is rounded to 32 bits before it becomes degrees.
                steering.yaw = -(atan2(heading.x, heading.z) as f32) * degrees(1.0);
                steering.body_yaw = steering.yaw;
                if gaze.is_some() {
                    steering.head_yaw = steering.yaw;
                }
            }
        }
    }

    #[inline]
    fn turn_head(&self, steering: &mut Steering, gaze: Option<Vec3>, (yaw_offset, pitch_offset): (f32, f32)) {
        let Some(gaze) = gaze else {
            steering.head_yaw = turn_towards(steering.head_yaw, steering.body_yaw, RETURN_RATE);
            return;
        };
        if let Some(yaw) = clear_yaw_of(gaze) {
            steering.head_yaw = turn_towards(steering.head_yaw, yaw + yaw_offset, self.request.yaw_rate);
        }
        if let Some(pitch) = pitch_of(gaze) {
            steering.pitch = turn_towards(steering.pitch, pitch + pitch_offset, self.request.pitch_rate);
        }
    }
}
