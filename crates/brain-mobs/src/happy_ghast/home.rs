//! The area that a happy ghast keeps to.

use brain_host::{BodyFlag, Cx, Effect, EquipmentSlot, Home, MobContext, Slot};

/// The radius of the home of an adult without a harness.
pub const HOME_RADIUS: u32 = 64;
/// That of any other.
pub const SMALL_HOME_RADIUS: u32 = 32;
/// This far outside its home, it takes a new one.
pub const HOME_SLACK: u32 = 16;

pub(super) fn review(cx: &mut Cx) {
    let radius = if cx.is_baby() || is_harnessed(cx) { SMALL_HOME_RADIUS } else { HOME_RADIUS };
    let center = cx.own_block();
    let suits = |home: Home| home.radius == radius && Home { radius: radius + HOME_SLACK, ..home }.contains(center);
    let is_ridden = || cx.host.detail(cx.id()).is_some_and(|me| me.first_passenger.is_some());
    if !(cx.body().home.is_some_and(suits) || cx.body().has(BodyFlag::Leashed) || is_ridden()) {
        cx.host.apply(Effect::SetHome(Home { center, radius }));
    }
}

pub(super) fn is_harnessed(cx: &Cx) -> bool {
    cx.host.stack(Slot::Equipment(cx.id(), EquipmentSlot::Body)).is_some()
}
