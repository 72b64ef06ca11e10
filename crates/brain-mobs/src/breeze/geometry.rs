//! Where a breeze wants to be.

use brain_host::{Attribute, Cx, EntityId, MobContext, Ray, Vec3, math};

/// A target nearer than this is too close: the breeze slides away, and does not jump.
pub const INNER_RADIUS: f32 = 4.0;
/// It likes to be between the inner radius and this from its target.
pub const MIDDLE_RADIUS: f32 = 8.0;

/// A random point at the target's back. A gaussian and a float from the body's stream.
pub(super) fn point_behind(cx: &mut Cx, target: EntityId) -> Option<Vec3> {
    const SPREAD_DEGREES: f32 = 45.0;
    let (feet, head_yaw) = (cx.host.entity(target)?.position, cx.host.detail(target)?.head_yaw);
    let yaw = head_yaw + 180.0 + cx.body_random().gaussian() as f32 * SPREAD_DEGREES;
    let radius = INNER_RADIUS + cx.body_random().float() * (MIDDLE_RADIUS - INNER_RADIUS);
    // The game looks up the opposite direction and negates it, which the sine table rounds differently.
    let opposite = f64::from(-yaw.to_radians() - std::f32::consts::PI);
    Some(feet - Vec3::new(math::sin(opposite).into(), 0.0, math::cos(opposite).into()) * radius.into())
}

/// Whether no block lies between the breeze's feet and a point.
pub(super) fn has_clear_line(cx: &Cx, point: Vec3) -> bool {
    const LEAST_LIMIT: f64 = 50.0;
    (point - cx.position()).length() <= cx.attribute(Attribute::FollowRange).max(LEAST_LIMIT)
        && cx.host.clip(Ray::new(cx.position(), point)).is_none()
}
