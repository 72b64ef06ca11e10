//! The game's approximate trigonometry, which gives its results exactly.

mod tables;

use std::f64::consts::{FRAC_PI_2, PI};

use brain_core::vanilla::Vec3;

use self::tables::{STEPS, nearest_arcsine, sine_of_step};

/// The sine of an angle in radians, from a table of 65,536 entries.
#[inline]
pub fn sin(radians: f64) -> f32 {
    entry(radians * STEPS)
}

/// The cosine, from the same table.
#[inline]
pub fn cos(radians: f64) -> f32 {
    entry(radians * STEPS + 16384.0)
}

#[inline]
fn entry(index: f64) -> f32 {
    sine_of_step(index as i64 as u16)
}

/// An angle in degrees. The game works out its factor in 32 bits.
#[inline]
pub fn degrees(radians: f64) -> f64 {
    radians * 57.295_776_367_187_5
}

/// The angle of (x, y) in radians, within about 0.00001 of the true one.
#[inline]
pub fn atan2(y: f64, x: f64) -> f64 {
    let square = x * x + y * y;
    if square.is_nan() {
        return f64::NAN;
    }
    let is_steep = y.abs() > x.abs();
    let (short, long) = if is_steep { (x.abs(), y.abs()) } else { (y.abs(), x.abs()) };
    let guess = f64::from_bits(0x5FE6_EB50_C7B5_37AA_u64.wrapping_sub(square.to_bits() >> 1));
    let inverse_length = guess * (1.5 - 0.5 * square * guess * guess);
    let (sine, cosine) = (short * inverse_length, long * inverse_length);
    let near = nearest_arcsine(sine);
    let rest = sine * near.cos - cosine * near.sin;
    let mut angle = near.radians + (6.0 + rest * rest) * rest * (1.0 / 6.0);
    if is_steep {
        angle = FRAC_PI_2 - angle;
    }
    if x < 0.0 {
        angle = PI - angle;
    }
    if y < 0.0 { -angle } else { angle }
}

/// An angle in degrees, brought into the range from −180 up to but not including 180.
#[inline]
pub fn wrap_degrees(degrees: f32) -> f32 {
    let within_a_turn = match degrees.abs() {
        ..360.0 => degrees,
        // The difference is exact here, and spares a library call.
        size @ ..720.0 => (size - 360.0).copysign(degrees),
        _ => degrees % 360.0,
    };
    match within_a_turn {
        wrapped if wrapped >= 180.0 => wrapped - 360.0,
        wrapped if wrapped < -180.0 => wrapped + 360.0,
        wrapped => wrapped,
    }
}

/// The unit vector of a view, from its angles in degrees.
pub fn view_vector(pitch: f32, yaw: f32) -> Vec3 {
    const RADIANS: f32 = std::f32::consts::PI / 180.0;
    let (pitch, yaw) = (f64::from(pitch * RADIANS), f64::from(-yaw * RADIANS));
    Vec3::new((sin(yaw) * cos(pitch)).into(), (-sin(pitch)).into(), (cos(yaw) * cos(pitch)).into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn atan2_has_the_games_error() {
        for (y, x, expected) in
            [(1.0, 1.0, 0.785_398_136_641_139_8), (3.0, 4.0, 0.643_496_565_744_362_1), (0.0, 0.0, 0.0)]
        {
            assert!((atan2(y, x) - expected).abs() < 1e-12, "atan2({y}, {x}) = {}", atan2(y, x));
        }
    }

    #[test]
    fn approximations_stay_near_the_truth() {
        for step in -310..=310 {
            let angle = f64::from(step) / 100.0;
            assert!((f64::from(sin(angle)) - angle.sin()).abs() < 2e-4);
            assert!((f64::from(cos(angle)) - angle.cos()).abs() < 2e-4);
            assert!((atan2(3.0 * angle.sin(), 3.0 * angle.cos()) - angle).abs() < 2e-5);
        }
    }

    #[test]
    fn degrees_wrap_into_a_half_open_turn() {
        assert_eq!([180.0, -180.0, 540.0, -181.0, 725.0].map(wrap_degrees), [-180.0, -180.0, -180.0, 179.0, 5.0]);
        for degrees in [360.0, -360.0, 360.000_03, -400.123, 719.999_94, -720.0_f32] {
            assert_eq!(wrap_degrees(degrees).to_bits(), wrap_degrees(degrees % 360.0).to_bits());
        }
    }
}
