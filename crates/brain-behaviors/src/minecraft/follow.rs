//! Keeping near a player, a grown-up or a place.

use std::ops::RangeInclusive;

use brain_core::vanilla::memories::*;
use brain_core::{Behavior, Declaration, IntoTask, Memory, Task};
use brain_host::{Aim, BlockPos, Cx, EntityId, Minecraft, MobContext, Tracker};

use super::acts::{Acts, Approach, one_shot};
use super::per_body::PerBody;

/// For how many ticks a mob that has lost its tempter cannot be tempted.
pub const TEMPTATION_COOLDOWN: i32 = 100;
/// How near most mobs come to a player with food.
pub const TEMPTED_DISTANCE: f64 = 2.5;
/// The distances at which most babies set off after a grown-up.
pub const ADULT_FOLLOW_RANGE: RangeInclusive<u32> = 5..=16;

/// Follows `tempting_player`, until the mob breeds or panics.
#[derive(Clone, Copy, Debug)]
pub struct FollowTemptation<S = f32, D = f64> {
    /// A multiple of the movement speed.
    pub speed: S,
    /// Nearer than this, it only looks.
    pub stop_distance: D,
    /// Which part of the player it makes for: the feet, or for a flier the head.
    pub aim: Aim,
}

impl FollowTemptation {
    /// On foot, up to 2.5 blocks from the player.
    pub const fn at(speed: f32) -> Self {
        Self { speed, stop_distance: TEMPTED_DISTANCE, aim: Aim::Feet }
    }
}

impl<S: PerBody<f32>, D: PerBody<f64>> Behavior<Minecraft> for FollowTemptation<S, D> {
    type State = ();

    fn declare(&self) -> Declaration {
        Declaration::new("FollowTemptation")
            .when([LOOK_TARGET.registered(), WALK_TARGET.registered(), TEMPTATION_COOLDOWN_TICKS.absent()])
            .when([TEMPTING_PLAYER.present(), BREED_TARGET.absent(), IS_PANICKING.absent()])
            .never_timing_out()
    }

    fn can_continue(&self, (): &mut (), cx: &mut Cx) -> bool {
        cx.require(cx.has(TEMPTING_PLAYER), "no player near it holds its food any more")
            && cx.require(!cx.has(BREED_TARGET), "has found a mate")
            && cx.require(!cx.has(IS_PANICKING), "is panicking")
    }

    fn tick(&self, (): &mut (), cx: &mut Cx) {
        let Some(player) = cx.get(TEMPTING_PLAYER) else { return };
        cx.look_at(player);
        if cx.is_within(player, self.stop_distance.of(cx)) {
            cx.erase(WALK_TARGET);
        } else {
            let approach = Approach { speed: self.speed.of(cx), close_enough: 2 };
            cx.set(WALK_TARGET, approach.to(Tracker::Entity(player, self.aim)));
        }
    }

    fn stop(&self, (): &mut (), cx: &mut Cx) {
        cx.set(TEMPTATION_COOLDOWN_TICKS, TEMPTATION_COOLDOWN);
        cx.erase(WALK_TARGET);
        cx.erase(LOOK_TARGET);
    }
}

/// Has a baby walk up to a grown-up that is neither too near nor too far.
#[derive(Clone, Debug)]
pub struct BabyFollowAdult<S = f32> {
    /// Whom it follows.
    pub adult: Memory<EntityId>,
    /// The distances, rounded down, at which it sets off. It stops one block nearer than the least.
    pub range: RangeInclusive<u32>,
    /// A multiple of the movement speed.
    pub speed: S,
    /// Which part of the grown-up it makes for: the feet, or for a flier the head.
    pub aim: Aim,
}

impl<S: PerBody<f32>> BabyFollowAdult<S> {
    /// On foot, after `nearest_visible_adult` when that is 5 to 16 blocks away.
    pub const fn at(speed: S) -> Self {
        Self { adult: NEAREST_VISIBLE_ADULT, range: ADULT_FOLLOW_RANGE, speed, aim: Aim::Feet }
    }
}

impl<S: PerBody<f32>> IntoTask<Minecraft> for BabyFollowAdult<S> {
    fn into_task(self) -> Task<Minecraft> {
        let (least, greatest) = self.range.into_inner();
        one_shot("BabyFollowAdult").present(self.adult).writes(LOOK_TARGET).absent(WALK_TARGET).run(move |cx, adult| {
            if !cx.is_baby() {
                return cx.refuse("is not a baby");
            }
            if cx.is_within(adult, least.into()) {
                return cx.refuse_with(|| format!("is within {least} blocks of the one it follows"));
            }
            if !cx.is_within(adult, f64::from(greatest) + 1.0) {
                return cx.refuse_with(|| format!("is more than {greatest} blocks from the one it would follow"));
            }
            let approach = Approach { speed: self.speed.of(cx), close_enough: least.saturating_sub(1) };
            match self.aim {
                Aim::Feet => cx.follow(adult, approach),
                aim => cx.approach(Tracker::Entity(adult, aim), approach),
            }
            true
        })
    }
}

/// Goes back to something whenever that is too far away.
#[derive(Clone, Copy, Debug)]
pub struct StayCloseToTarget {
    /// What it keeps near. This is asked on every try, and may write memories.
    pub finder: fn(&mut Cx) -> Option<Tracker>,
    /// Asked once there is something.
    pub test: fn(&mut Cx) -> bool,
    /// It sets off at this distance.
    pub too_far: f64,
    /// How it goes back.
    pub approach: Approach,
}

impl IntoTask<Minecraft> for StayCloseToTarget {
    fn into_task(self) -> Task<Minecraft> {
        one_shot("StayCloseToTarget").writes(LOOK_TARGET).writes(WALK_TARGET).run(move |cx| {
            let Some(target) = (self.finder)(cx) else { return cx.refuse_unless_said("has nothing to stay close to") };
            if !(self.test)(cx) {
                return cx.refuse_unless_said("is busy with something else");
            }
            if cx.aim_point(target).is_none_or(|point| point.closer_than(cx.position(), self.too_far)) {
                return cx.refuse_with(|| format!("is within {} blocks already", self.too_far));
            }
            cx.approach(target, self.approach);
            true
        })
    }
}

/// Walks to a remembered block, give or take one. It succeeds, and does nothing, if the body is there already.
#[derive(Clone, Copy, Debug)]
pub struct GoToTargetLocation {
    /// The block.
    pub location: Memory<BlockPos>,
    /// How it walks there.
    pub approach: Approach,
}

impl IntoTask<Minecraft> for GoToTargetLocation {
    fn into_task(self) -> Task<Minecraft> {
        let begun = one_shot("GoToTargetLocation").present(self.location).absent(ATTACK_TARGET).absent(WALK_TARGET);
        begun.writes(LOOK_TARGET).run(move |cx, location| {
            if location.distance_squared(cx.own_block()) >= f64::from(self.approach.close_enough).powi(2) {
                let [x, z] = [(); 2].map(|()| cx.level_random().between(-1..=1));
                cx.approach(location.offset(x, 0, z), self.approach);
            }
            true
        })
    }
}
