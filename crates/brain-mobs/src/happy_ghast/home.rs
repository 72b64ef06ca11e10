//! The area that a happy ghast keeps to.

use brain_host::{Cx, EquipmentSlot, MobContext, Slot};

use crate::home::keep_home;

/// The radius of the home of an adult without a harness.
pub(crate) const HOME_RADIUS: u32 = 64;
/// That of any other.
pub(crate) const SMALL_HOME_RADIUS: u32 = 32;
/// This far outside its home, it takes a new one.
pub(crate) const HOME_SLACK: u32 = 16;

pub(super) fn review(cx: &mut Cx) {
    let radius = if cx.is_baby() || is_harnessed(cx) { SMALL_HOME_RADIUS } else { HOME_RADIUS };
    keep_home(cx, radius, HOME_SLACK);
}

pub(super) fn is_harnessed(cx: &Cx) -> bool {
    cx.host.stack(Slot::Equipment(cx.id(), EquipmentSlot::Body)).is_some()
}
