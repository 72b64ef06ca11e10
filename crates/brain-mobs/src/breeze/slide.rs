//! Sliding along the ground.

use std::ops::RangeInclusive;

use brain_behaviors::{Acts, MoveToTargetSink, random_pos};
use brain_core::vanilla::memories::*;
use brain_core::{Behavior, Declaration, IntoTask, Task};
use brain_host::state::POSE;
use brain_host::{Cx, EntityFlag, EntityId, Minecraft, MobContext, Pose, Reach, Sound, Vec3, WalkTarget};

use super::geometry::{INNER_RADIUS, MIDDLE_RADIUS, has_clear_line, point_behind};
use super::shoot::SHOOT_WINDOW;

/// Its pace in a slide, as a multiple of its movement speed.
pub const SLIDE_SPEED: f32 = 0.6;

/// Picks a place to slide to: away from a target that is too close, and otherwise behind it or a short way before it.
#[derive(Clone, Copy, Debug)]
pub struct Slide;

impl Behavior<Minecraft> for Slide {
    type State = ();

    fn declare(&self) -> Declaration {
        Declaration::new("Slide").when([
            ATTACK_TARGET.present(),
            WALK_TARGET.absent(),
            BREEZE_JUMP_COOLDOWN.absent(),
            BREEZE_SHOOT.absent(),
        ])
    }

    fn can_start(&self, (): &mut (), cx: &mut Cx) -> bool {
        cx.require(cx.me().has(EntityFlag::OnGround), "is off the ground")
            && cx.require(!cx.me().has(EntityFlag::InWater), "is in water")
            && cx.require(cx.shown(POSE) == Pose::Standing, "is not standing")
    }

    fn start(&self, (): &mut (), cx: &mut Cx) {
        let Some(target) = cx.get(ATTACK_TARGET) else { return };
        let Some(feet) = cx.locate(target).map(|found| found.position) else { return };
        if let Some(point) = escape(cx, feet).or_else(|| vantage(cx, target, feet)) {
            cx.set(WALK_TARGET, WalkTarget::new(point.block(), SLIDE_SPEED).within(1));
        }
    }
}

fn escape(cx: &mut Cx, threat: Vec3) -> Option<Vec3> {
    const TOO_CLOSE: Reach = Reach { horizontal: INNER_RADIUS as u8, vertical: 10 };
    const STEP: Reach = Reach { horizontal: 5, vertical: 5 };
    if !TOO_CLOSE.cylinder_holds(threat - cx.own_block().center()) {
        return None;
    }
    random_pos::default_away(cx, STEP, threat).filter(|&point| {
        has_clear_line(cx, point) && threat.distance_squared(point) > threat.distance_squared(cx.position())
    })
}

fn vantage(cx: &mut Cx, target: EntityId, feet: Vec3) -> Option<Vec3> {
    if cx.body_random().boolean() {
        return point_behind(cx, target);
    }
    let gap = f64::from(MIDDLE_RADIUS) - cx.body_random().double() * f64::from(MIDDLE_RADIUS - INNER_RADIUS);
    let line = feet - cx.position();
    Some(cx.position() + line.unit() * (line.length() - gap))
}

/// [`MoveToTargetSink`] in the sliding pose. A slide in a fight ends in a shot.
#[derive(Clone, Debug)]
pub struct SlideToTargetSink {
    /// For how long it keeps to one slide.
    pub ticks: RangeInclusive<i32>,
}

impl IntoTask<Minecraft> for SlideToTargetSink {
    fn into_task(self) -> Task<Minecraft> {
        let set_off = |cx: &mut Cx| {
            cx.play(Sound::BreezeSlide, 1.0, 1.0);
            cx.set_shown(POSE, Pose::Sliding);
        };
        MoveToTargetSink { ticks: self.ticks }.on_setting_off(set_off).named("SlideToTargetSink").on_stop(|cx| {
            cx.set_shown(POSE, Pose::Standing);
            if cx.has(ATTACK_TARGET) {
                cx.set_for(BREEZE_SHOOT, (), SHOOT_WINDOW);
            }
        })
    }
}
