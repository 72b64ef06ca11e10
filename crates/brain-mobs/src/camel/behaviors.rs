//! The behaviors that only camels have.

use brain_behaviors::AnimalPanic;
use brain_core::vanilla::memories::{HURT_BY, IS_PANICKING};
use brain_core::{Behavior, Declaration};
use brain_host::{BodyFlag, Cx, EntityFlag, Minecraft, MobContext};

use super::life::is_mob_controlled;
use super::pose::{self, PoseStamp};

/// Sits down or stands up on a whim.
#[derive(Clone, Copy, Debug)]
pub struct RandomSitting {
    /// How long the present pose must have lasted.
    pub least_pose_ticks: i64,
}

impl Behavior<Minecraft> for RandomSitting {
    type State = ();

    fn declare(&self) -> Declaration {
        Declaration::new("RandomSitting")
    }

    fn can_start(&self, (): &mut (), cx: &mut Cx) -> bool {
        let is_steered = cx.body().flags.intersects([BodyFlag::SteeredByPlayer, BodyFlag::SteeredByMob]);
        cx.require(!cx.me().has(EntityFlag::InWater), "is in water")
            && (PoseStamp::of(cx).pose_ticks(cx.now()) >= self.least_pose_ticks
                || cx.refuse_with(|| format!("sat down or stood up less than {} ticks ago", self.least_pose_ticks)))
            && cx.require(!cx.body().has(BodyFlag::Leashed), "is on a leash")
            && cx.require(cx.me().has(EntityFlag::OnGround), "is not on the ground")
            && cx.require(!is_steered, "is steered by its rider")
            && cx.require(pose::has_room_to_change(cx), "has no room for the other pose")
    }

    fn start(&self, (): &mut (), cx: &mut Cx) {
        if PoseStamp::of(cx).is_sitting() {
            pose::stand_up(cx);
        } else if !cx.has(IS_PANICKING) {
            pose::sit_down(cx);
        }
    }
}

/// A panic that has the camel on its feet at once. A husk that a mob rides keeps calm.
#[derive(Clone, Copy, Debug)]
pub struct CamelPanic(pub AnimalPanic);

impl Behavior<Minecraft> for CamelPanic {
    type State = ();

    fn declare(&self) -> Declaration {
        Declaration::new("CamelPanic").when([IS_PANICKING.registered(), HURT_BY.registered()]).lasting(100..=120)
    }

    fn can_start(&self, state: &mut (), cx: &mut Cx) -> bool {
        self.0.can_start(state, cx) && cx.require(!is_mob_controlled(cx), "is ridden by a mob")
    }

    fn start(&self, state: &mut (), cx: &mut Cx) {
        pose::stand_instantly(cx);
        self.0.start(state, cx);
    }

    fn can_continue(&self, state: &mut (), cx: &mut Cx) -> bool {
        self.0.can_continue(state, cx)
    }

    fn tick(&self, state: &mut (), cx: &mut Cx) {
        self.0.tick(state, cx);
    }

    fn stop(&self, state: &mut (), cx: &mut Cx) {
        self.0.stop(state, cx);
    }
}
