//! The state that controls share with the body's physics.

use brain_host::Vec3;

/// Where a body faces and how it pushes itself along. Controls write it; the host's physics reads it.
///
/// Angles are in degrees. Yaw 0 faces south and 90 west; a positive pitch looks down.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Steering {
    /// The direction that the inputs are turned by.
    pub yaw: f32,
    /// The pitch of the head, and of a swimmer's body.
    pub pitch: f32,
    /// The direction of the head.
    pub head_yaw: f32,
    /// The direction that the body is drawn in.
    pub body_yaw: f32,
    /// The speed value: the thrust that travel multiplies the inputs by.
    pub speed: f32,
    /// The input to the left.
    pub sideways: f32,
    /// The input upwards.
    pub up: f32,
    /// The input forwards.
    pub forward: f32,
    /// Whether the body tries to jump in this tick.
    pub jumping: bool,
    /// In blocks per tick. Buoyancy and a ghast's thrust are added to it directly.
    pub velocity: Vec3,
}

impl Steering {
    /// A body at rest, all of it facing one way.
    pub fn facing(yaw: f32, pitch: f32) -> Self {
        Self { yaw, pitch, head_yaw: yaw, body_yaw: yaw, ..Self::default() }
    }

    /// Zeroes the speed value and the inputs. The velocity stays.
    pub fn release(&mut self) {
        (self.speed, self.sideways, self.up, self.forward) = (0.0, 0.0, 0.0, 0.0);
    }

    /// The game sets both together, which is why a walker's pace goes with the square of its speed.
    pub(super) fn drive(&mut self, speed: f32) {
        (self.speed, self.forward) = (speed, speed);
    }
}
