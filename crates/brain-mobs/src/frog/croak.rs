//! Croaking.

use brain_core::vanilla::memories::WALK_TARGET;
use brain_core::{Behavior, Declaration};
use brain_host::state::POSE;
use brain_host::{Cx, Minecraft, MobContext, Pose};

/// For how many ticks a frog croaks.
pub const CROAK_TICKS: i32 = 60;

/// Puffs up the frog's throat for [`CROAK_TICKS`], unless it is in a liquid. It makes no sound.
#[derive(Clone, Copy, Debug)]
pub struct Croak;

impl Behavior<Minecraft> for Croak {
    /// Ticks since it last began on land.
    type State = i32;

    fn declare(&self) -> Declaration {
        Declaration::new("Croak").when([WALK_TARGET.absent()]).lasting(100..=100)
    }

    fn can_start(&self, _: &mut i32, cx: &mut Cx) -> bool {
        cx.require(cx.shown(POSE) == Pose::Standing, "is not in its standing pose")
    }

    fn start(&self, ticks: &mut i32, cx: &mut Cx) {
        if !cx.is_in_liquid() {
            cx.set_shown(POSE, Pose::Croaking);
            *ticks = 0;
        }
    }

    fn can_continue(&self, ticks: &mut i32, cx: &mut Cx) -> bool {
        cx.require(*ticks < CROAK_TICKS, "has finished its croak")
    }

    fn tick(&self, ticks: &mut i32, _: &mut Cx) {
        *ticks += 1;
    }

    fn stop(&self, _: &mut i32, cx: &mut Cx) {
        cx.set_shown(POSE, Pose::Standing);
    }
}
