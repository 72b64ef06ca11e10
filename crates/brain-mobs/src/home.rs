//! The area that a mount keeps to while nobody leads or rides it.

use brain_host::{BodyFlag, Cx, Effect, Home, MobContext};

/// Makes a new home around the body, unless it has one of this radius that it is less than `slack` outside of.
pub(crate) fn keep_home(cx: &mut Cx, radius: u32, slack: u32) {
    let center = cx.own_block();
    let suits = |home: Home| home.radius == radius && Home { radius: radius + slack, ..home }.contains(center);
    let is_ridden = || cx.host.detail(cx.id()).is_some_and(|me| me.first_passenger.is_some());
    if !(cx.body().home.is_some_and(suits) || cx.body().has(BodyFlag::Leashed) || is_ridden()) {
        cx.host.apply(Effect::SetHome(Home { center, radius }));
    }
}
