//! Angles in degrees, rounded as the game rounds them.

use brain_host::Vec3;
use brain_host::math::{atan2, cos, sin, wrap_degrees};

/// A direction shorter than this has no angle.
const LEAST_LENGTH: f64 = 1e-5_f32 as f64;

pub(super) fn degrees(radians: f64) -> f32 {
    brain_host::math::degrees(radians) as f32
}

pub(super) fn sin_cos(degrees: f32) -> (f32, f32) {
    let radians = degrees * (std::f32::consts::PI / 180.0);
    (sin(radians.into()), cos(radians.into()))
}

pub(super) fn yaw_of(direction: Vec3) -> f32 {
    degrees(atan2(direction.z, direction.x)) - 90.0
}

/// The yaw of a direction, unless it is straight up or down.
pub(super) fn clear_yaw_of(direction: Vec3) -> Option<f32> {
    (direction.x.abs() > LEAST_LENGTH || direction.z.abs() > LEAST_LENGTH).then(|| yaw_of(direction))
}

pub(super) fn pitch_of(direction: Vec3) -> Option<f32> {
    let level = direction.horizontal().length();
    (direction.y.abs() > LEAST_LENGTH || level > LEAST_LENGTH).then(|| -degrees(atan2(direction.y, level)))
}

/// The shorter way from one angle to another, but no further than `most`.
fn limited_turn(from: f32, to: f32, most: f32) -> f32 {
    let turn = to - from;
    if turn == 0.0 { 0.0 } else { wrap_degrees(turn).min(most).max(-most) }
}

pub(super) fn turn_towards(from: f32, to: f32, most: f32) -> f32 {
    from + limited_turn(from, to, most)
}

/// As [`turn_towards`], and back into 0..=360 if that leaves it.
pub(super) fn steer_towards(from: f32, to: f32, most: f32) -> f32 {
    match turn_towards(from, to, most) {
        angle if angle < 0.0 => angle + 360.0,
        angle if angle > 360.0 => angle - 360.0,
        angle => angle,
    }
}

/// The angle nearest to `angle` that is within `limit` of `anchor`.
pub(super) fn keep_within(angle: f32, anchor: f32, limit: f32) -> f32 {
    anchor - limited_turn(angle, anchor, limit)
}
