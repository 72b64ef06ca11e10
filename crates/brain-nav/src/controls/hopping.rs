//! The move control of a slime or magma cube.

use std::ops::RangeInclusive;

use brain_core::Random;

use super::angles::steer_towards;
use super::movement::MoveControl;
use super::steering::Steering;
use crate::mover::Mover;

const TURN: f32 = 90.0;
/// How many requests to move it sits out between two hops.
const REST: RangeInclusive<i32> = 10..=29;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Hopper {
    heading: f32,
    is_eager: bool,
    has_hopped: bool,
}

impl MoveControl {
    /// Gives a hopper its heading, in degrees. An eager one rests only a third as long.
    pub fn head(&mut self, heading: f32, is_eager: bool) {
        (self.hopper.heading, self.hopper.is_eager) = (heading, is_eager);
    }

    /// Whether a hopper has set off since this was last asked. Its body then makes the sound of that.
    pub fn take_hop(&mut self) -> bool {
        std::mem::take(&mut self.hopper.has_hopped)
    }

    /// Steers for one tick, in which it may have been asked to move at some speed. Says whether it jumps.
    pub(super) fn hop(
        &mut self,
        steering: &mut Steering,
        mover: &Mover,
        speed: Option<f64>,
        rest_factor: f32,
        random: &mut dyn Random,
    ) -> bool {
        let yaw = steer_towards(steering.yaw, self.hopper.heading, TURN);
        (steering.yaw, steering.head_yaw, steering.body_yaw) = (yaw, yaw, yaw);
        let Some(speed) = speed else {
            steering.forward = 0.0;
            return false;
        };
        steering.drive((speed * mover.movement_speed) as f32);
        if !mover.on_ground {
            return false;
        }
        if self.pause > 0 {
            self.pause -= 1;
            (steering.speed, steering.forward, steering.sideways) = (0.0, 0.0, 0.0);
            return false;
        }
        self.pause = (random.between(REST) as f32 * rest_factor) as i32 / if self.hopper.is_eager { 3 } else { 1 };
        self.hopper.has_hopped = true;
        true
    }
}
