//! Coming out of the ground, and going back.

use brain_behaviors::Acts;
use brain_core::vanilla::memories::*;
use brain_core::{Behavior, Declaration};
use brain_host::state::POSE;
use brain_host::{BodyFlag, Cx, Effect, EntityFlag, Minecraft, MobContext, Pose, Removal, Sound};

use crate::common::leave_pose;

pub(super) const BURROW_VOLUME: f32 = 5.0;

pub(super) fn is_buried(pose: Pose) -> bool {
    matches!(pose, Pose::Digging | Pose::Emerging)
}

/// Climbs out of the ground.
#[derive(Clone, Copy, Debug)]
pub struct Emerging {
    /// How long it takes.
    pub ticks: i32,
}

impl Behavior<Minecraft> for Emerging {
    type State = ();

    fn declare(&self) -> Declaration {
        Declaration::new("Emerging")
            .when([IS_EMERGING.present(), WALK_TARGET.absent(), LOOK_TARGET.registered()])
            .lasting(self.ticks..=self.ticks)
    }

    fn start(&self, (): &mut (), cx: &mut Cx) {
        cx.set_shown(POSE, Pose::Emerging);
        cx.play(Sound::WardenEmerge, BURROW_VOLUME, 1.0);
    }

    fn can_continue(&self, (): &mut (), _: &mut Cx) -> bool {
        true
    }

    fn stop(&self, (): &mut (), cx: &mut Cx) {
        leave_pose(cx, Pose::Emerging);
    }
}

/// Burrows, and is then removed without a death. Afloat, it vanishes at once. Nothing calls this off: being stopped
/// removes the body too.
#[derive(Clone, Copy, Debug)]
pub struct Digging {
    /// How long it takes.
    pub ticks: i32,
}

impl Behavior<Minecraft> for Digging {
    /// Whether the body has been removed.
    type State = bool;

    fn declare(&self) -> Declaration {
        Declaration::new("Digging")
            .when([ATTACK_TARGET.absent(), WALK_TARGET.absent()])
            .lasting(self.ticks..=self.ticks)
    }

    fn can_start(&self, is_gone: &mut bool, cx: &mut Cx) -> bool {
        let is_supported =
            cx.me().flags.intersects([EntityFlag::OnGround, EntityFlag::InWater]) || cx.body().has(BodyFlag::InLava);
        // A host that refused the removal is asked again after the next dig.
        *is_gone = false;
        cx.require(is_supported, "is in midair")
    }

    fn start(&self, is_gone: &mut bool, cx: &mut Cx) {
        if cx.me().has(EntityFlag::OnGround) {
            cx.set_shown(POSE, Pose::Digging);
            cx.play(Sound::WardenDig, BURROW_VOLUME, 1.0);
        } else {
            cx.play(Sound::WardenAgitated, BURROW_VOLUME, 1.0);
            self.stop(is_gone, cx);
        }
    }

    fn can_continue(&self, is_gone: &mut bool, cx: &mut Cx) -> bool {
        cx.require(!*is_gone, "has left the world")
    }

    fn stop(&self, is_gone: &mut bool, cx: &mut Cx) {
        if !std::mem::replace(is_gone, true) {
            cx.host.apply(Effect::Remove(cx.id(), Removal::Discarded));
        }
    }
}

/// Has a rider throw off its own passengers and dismount.
#[derive(Clone, Copy, Debug)]
pub struct ForceUnmount;

impl Behavior<Minecraft> for ForceUnmount {
    type State = ();

    fn declare(&self) -> Declaration {
        Declaration::new("ForceUnmount")
    }

    fn can_start(&self, (): &mut (), cx: &mut Cx) -> bool {
        cx.require(cx.me().has(EntityFlag::Riding), "is not riding")
    }

    fn start(&self, (): &mut (), cx: &mut Cx) {
        cx.host.apply(Effect::EjectPassengers);
        cx.dismount();
    }
}
