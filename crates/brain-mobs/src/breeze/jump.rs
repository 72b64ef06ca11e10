//! Leaping over the target.

use brain_behaviors::{Acts, Leap, Motion, is_submerged, jump_boost};
use brain_core::vanilla::memories::*;
use brain_core::{Behavior, Declaration};
use brain_host::state::POSE;
use brain_host::{
    Attribute, BlockFlag, BlockKey, BlockPos, Cx, Effect, EntityFlag, EntityId, FluidKey, Friction, Minecraft,
    MobContext, Pose, Ray, Sound, SoundCategory, Vec3,
};

use super::geometry::{INNER_RADIUS, has_clear_line, point_behind};
use crate::common::leave_pose;

/// How long it gathers itself. It takes off in the tick after.
pub const INHALE_TICKS: i64 = 10;
/// The ticks after a landing before it may jump or slide.
pub const JUMP_COOLDOWN: i64 = 10;
/// The ticks after a landing before it may jump or slide, if it has just been hurt.
pub const JUMP_COOLDOWN_WHEN_HURT: i64 = 2;
/// For how many ticks it wants to shoot after a landing.
pub const SHOOT_WINDOW_AFTER_JUMP: i64 = 100;
/// How many blocks of air or water it needs above its feet.
pub const JUMP_HEADROOM: i32 = 4;
/// The angles of take-off, in degrees, which it tries in a random order.
pub const JUMP_ANGLES: [f32; 5] = [40.0, 55.0, 60.0, 75.0, 80.0];
/// Its greatest speed at take-off, for each block of its follow range.
pub const JUMP_SPEED_PER_RANGE: f32 = 0.058_333_334;

/// Jumps to a spot behind the attack target, and calls for a shot on landing.
#[derive(Clone, Copy, Debug)]
pub struct LongJump;

impl Behavior<Minecraft> for LongJump {
    type State = ();

    fn declare(&self) -> Declaration {
        Declaration::new("LongJump")
            .when([ATTACK_TARGET.present(), BREEZE_JUMP_COOLDOWN.absent(), BREEZE_SHOOT.absent(), WALK_TARGET.absent()])
            .when([BREEZE_JUMP_INHALING, BREEZE_LEAVING_WATER].map(|memory| memory.registered()))
            .when([BREEZE_JUMP_TARGET.registered()])
            .lasting(200..=200)
    }

    fn can_start(&self, (): &mut (), cx: &mut Cx) -> bool {
        cx.require(cx.me().flags.intersects([EntityFlag::OnGround, EntityFlag::InWater]), "is in midair")
            && cx.require(!is_submerged(cx), "is swimming")
            && (cx.has(BREEZE_JUMP_TARGET) || cx.get(ATTACK_TARGET).is_some_and(|target| plan(cx, target)))
    }

    fn start(&self, (): &mut (), cx: &mut Cx) {
        if !cx.has(BREEZE_JUMP_INHALING) {
            cx.set_for(BREEZE_JUMP_INHALING, (), INHALE_TICKS);
        }
        cx.set_shown(POSE, Pose::Inhaling);
        let (sound, category) = (Sound::BreezeCharge, SoundCategory::Hostile);
        cx.host.apply(Effect::AttachedSound { sound, category, volume: 1.0, pitch: 1.0, except: None });
        if let Some(landing) = cx.get(BREEZE_JUMP_TARGET) {
            cx.host.apply(Effect::Face(landing.center()));
        }
    }

    fn can_continue(&self, (): &mut (), cx: &mut Cx) -> bool {
        cx.require(!cx.has(BREEZE_JUMP_COOLDOWN), "has landed")
            && cx.require(cx.shown(POSE) != Pose::Standing, "could not make the jump")
    }

    fn tick(&self, (): &mut (), cx: &mut Cx) {
        let is_in_water = cx.me().has(EntityFlag::InWater);
        if !is_in_water {
            cx.erase(BREEZE_LEAVING_WATER);
        }
        let is_down = cx.me().has(EntityFlag::OnGround) || is_in_water && !cx.has(BREEZE_LEAVING_WATER);
        match cx.shown(POSE) {
            Pose::Inhaling if !cx.has(BREEZE_JUMP_INHALING) => take_off(cx),
            Pose::LongJumping if is_down => land(cx),
            _ => {}
        }
    }

    fn stop(&self, (): &mut (), cx: &mut Cx) {
        leave_pose(cx, Pose::LongJumping);
        leave_pose(cx, Pose::Inhaling);
        cx.erase(BREEZE_JUMP_TARGET);
        cx.erase(BREEZE_JUMP_INHALING);
        cx.erase(BREEZE_LEAVING_WATER);
    }
}

/// Looks for a place to land, and writes `breeze_jump_target`.
fn plan(cx: &mut Cx, target: EntityId) -> bool {
    let distance_squared = cx.distance_squared_to(target);
    if distance_squared >= cx.attribute(Attribute::FollowRange).powi(2) {
        cx.erase(ATTACK_TARGET);
        return cx.refuse("has dropped a target beyond its follow range");
    }
    if (distance_squared as f32).sqrt() <= INNER_RADIUS {
        return cx.refuse_with(|| format!("is within {INNER_RADIUS} blocks of its target"));
    }
    if !has_room_to_jump(cx) {
        return cx.refuse("is stuck in honey, or under a ceiling");
    }
    let Some(landing) = point_behind(cx, target).and_then(|point| surface_near(cx, point)) else {
        return cx.refuse("found no ground behind its target");
    };
    if cx.block(landing.below()).has(BlockFlag::Dangerous) {
        return cx.refuse_with(|| format!("would land on something harmful at {landing}"));
    }
    if ![0, JUMP_HEADROOM].into_iter().any(|up| has_clear_line(cx, landing.offset(0, up, 0).center())) {
        return cx.refuse_with(|| format!("has no clear line to {landing}"));
    }
    cx.set(BREEZE_JUMP_TARGET, landing);
    true
}

fn has_room_to_jump(cx: &Cx) -> bool {
    let above = |up| cx.block(cx.own_block().offset(0, up, 0));
    !above(0).is(BlockKey::HoneyBlock)
        && (1..=JUMP_HEADROOM).map(above).all(|block| block.has(BlockFlag::Air) || block.holds(FluidKey::Water))
}

fn surface_near(cx: &Cx, point: Vec3) -> Option<BlockPos> {
    const SEARCH: f64 = 10.0;
    let hit = [-SEARCH, SEARCH].into_iter().find_map(|rise| cx.host.clip(Ray::new(point, point.up(rise))))?;
    Some(hit.point.block().above())
}

fn take_off(cx: &mut Cx) {
    let Some(velocity) = cx.get(BREEZE_JUMP_TARGET).and_then(|landing| launch_velocity(cx, landing)) else {
        cx.refuse("cannot jump that far");
        return cx.set_shown(POSE, Pose::Standing);
    };
    if cx.me().has(EntityFlag::InWater) {
        cx.set(BREEZE_LEAVING_WATER, ());
    }
    cx.play(Sound::BreezeJump, 1.0, 1.0);
    cx.set_shown(POSE, Pose::LongJumping);
    cx.host.apply(Effect::SetYaw(cx.body().body_yaw));
    cx.host.apply(Effect::SetFriction(Friction::Off));
    cx.set_velocity(velocity);
}

fn launch_velocity(cx: &mut Cx, landing: BlockPos) -> Option<Vec3> {
    let mut angles = JUMP_ANGLES;
    cx.body_random().shuffle(&mut angles);
    let max_speed = JUMP_SPEED_PER_RANGE * cx.attribute(Attribute::FollowRange) as f32;
    let leap = |angle| Leap { to: landing.bottom_center(), angle, max_speed, clearance: None };
    let velocity = angles.into_iter().find_map(|angle| leap(angle).velocity(cx))?;
    Some(velocity.up(velocity.unit().y * f64::from(jump_boost(cx))))
}

fn land(cx: &mut Cx) {
    cx.play(Sound::BreezeLand, 1.0, 1.0);
    cx.set_shown(POSE, Pose::Standing);
    cx.host.apply(Effect::SetFriction(Friction::On));
    cx.set_for(BREEZE_JUMP_COOLDOWN, (), if cx.has(HURT_BY) { JUMP_COOLDOWN_WHEN_HURT } else { JUMP_COOLDOWN });
    cx.set_for(BREEZE_SHOOT, (), SHOOT_WINDOW_AFTER_JUMP);
}
