//! The long jumps of goats and frogs.

mod candidates;
mod flight;
mod leap;

use std::ops::RangeInclusive;

use brain_core::vanilla::memories::{LONG_JUMP_COOLDOWN_TICKS, LONG_JUMP_MID_JUMP, LOOK_TARGET};
use brain_core::{Behavior, Declaration};
use brain_host::state::POSE;
use brain_host::{
    Attribute, BlockFlag, BlockKey, BlockPos, Cx, Effect, EntityFlag, Friction, Minecraft, MobContext, Pose, Reach,
    Size, Sound, Vec3,
};

use self::candidates::Candidates;
use self::flight::Slope;
use self::leap::Course;
pub use self::leap::{Leap, jump_boost};
use super::acts::Acts;
use super::motion::{Motion, is_free};
use super::per_body::PerBody;

/// The launch angles that are tried, in degrees.
const ANGLES: [f32; 4] = [65.0, 70.0, 75.0, 80.0];
/// A block that a path no longer than this reaches is not worth a jump.
const WALKING_DISTANCE: f32 = 8.0;
/// For how many ticks the mob eyes its landing before it jumps.
const PREPARATION: i64 = 40;
const NOWHERE_TO_JUMP: &str = "found no block that it can jump to and cannot just walk to";

/// Picks a block that the body can jump to but not walk to, favoring far ones, and jumps after two seconds.
///
/// If it cannot start, finds nothing or is moved meanwhile, it sets half a cooldown.
#[derive(Clone, Debug)]
pub struct LongJumpToRandomPos<S = Sound> {
    /// The ticks between two jumps.
    pub cooldown: RangeInclusive<i32>,
    /// Where it looks for a landing. More than 16 counts as 16.
    pub reach: Reach,
    /// The greatest launch speed, as a multiple of the jump strength.
    pub velocity_factor: f32,
    /// The body's size in the air, as a multiple of its size on the ground.
    pub airborne_scale: f32,
    /// What it plays at take-off.
    pub sound: S,
    /// Whether it would land in a block. The usual rule is [`is_firm_landing`].
    pub can_land: fn(&mut Cx, BlockPos) -> bool,
}

/// A [`LongJumpToRandomPos`] that in some of its runs looks first at the blocks above a favorite kind.
#[derive(Clone, Debug)]
pub struct LongJumpToPreferredBlock<S = Sound> {
    /// The jump.
    pub jump: LongJumpToRandomPos<S>,
    /// What it likes to land on.
    pub preferred: BlockKey,
    /// That a run insists on it.
    pub chance: f32,
}

/// Whether a block lies on an opaque full cube, and has no path penalty.
pub fn is_firm_landing(cx: &mut Cx, pos: BlockPos) -> bool {
    cx.block(pos.below()).has(BlockFlag::OpaqueCube) && is_free(cx, pos)
}

/// The jump in hand.
#[derive(Clone, Debug, Default)]
pub struct Attempt {
    origin: Vec3,
    candidates: Candidates,
    insists_on: Option<BlockKey>,
    /// The launch velocity, and when it was chosen.
    chosen: Option<(Vec3, i64)>,
}

impl<S: PerBody<Sound>> Behavior<Minecraft> for LongJumpToRandomPos<S> {
    type State = Attempt;

    fn declare(&self) -> Declaration {
        declaration("LongJumpToRandomPos")
    }

    fn can_start(&self, _: &mut Attempt, cx: &mut Cx) -> bool {
        let has_footing = cx.me().has(EntityFlag::OnGround)
            && !cx.is_in_liquid()
            && !cx.block(cx.own_block()).is(BlockKey::HoneyBlock);
        if !has_footing {
            self.half_cooldown(cx);
        }
        cx.require(has_footing, "has no firm ground to jump from")
    }

    fn start(&self, attempt: &mut Attempt, cx: &mut Cx) {
        (attempt.origin, attempt.insists_on, attempt.chosen) = (cx.position(), None, None);
        attempt.candidates.fill(cx.own_block(), self.reach);
    }

    fn can_continue(&self, attempt: &mut Attempt, cx: &mut Cx) -> bool {
        let moved = if cx.has(LONG_JUMP_MID_JUMP) { "has jumped" } else { "was moved before it could jump" };
        let goes_on = cx.require(cx.position() == attempt.origin, moved)
            && cx.require(!cx.me().has(EntityFlag::InWater), "is in water")
            && cx.require(attempt.chosen.is_some() || !attempt.candidates.is_empty(), NOWHERE_TO_JUMP);
        if !goes_on && !cx.has(LONG_JUMP_MID_JUMP) {
            self.half_cooldown(cx);
            cx.erase(LOOK_TARGET);
        }
        goes_on
    }

    fn tick(&self, attempt: &mut Attempt, cx: &mut Cx) {
        match attempt.chosen {
            None => attempt.chosen = self.search(attempt, cx).map(|velocity| (velocity, cx.now())),
            Some((velocity, time)) if cx.since(time) >= PREPARATION => self.take_off(cx, velocity),
            Some(_) => {}
        }
    }
}

fn declaration(name: &'static str) -> Declaration {
    let conditions = [LOOK_TARGET.registered(), LONG_JUMP_COOLDOWN_TICKS.absent(), LONG_JUMP_MID_JUMP.absent()];
    Declaration::new(name).when(conditions).lasting(200..=200)
}

impl<S: PerBody<Sound>> LongJumpToRandomPos<S> {
    fn half_cooldown(&self, cx: &mut Cx) {
        let ticks = cx.level_random().between(self.cooldown.clone()) / 2;
        cx.set(LONG_JUMP_COOLDOWN_TICKS, ticks);
    }

    fn search(&self, attempt: &mut Attempt, cx: &mut Cx) -> Option<Vec3> {
        let (mut reserve, slopes) = (None, ANGLES.map(Slope::of));
        while let Some(drawn) = attempt.candidates.draw(cx.level_random()) {
            let mut landing = drawn;
            if attempt.insists_on.is_some_and(|preferred| !cx.block(drawn.below()).is(preferred)) {
                // The first that was passed over gets its turn only if the very last is passed over too.
                landing = *reserve.get_or_insert(drawn);
                if !attempt.candidates.is_empty() {
                    continue;
                }
            }
            if let Some(velocity) = self.velocity_to(cx, landing, slopes) {
                return Some(velocity);
            }
        }
        cx.remark(|| NOWHERE_TO_JUMP.into());
        None
    }

    fn velocity_to(&self, cx: &mut Cx, landing: BlockPos, mut slopes: [Slope; 4]) -> Option<Vec3> {
        let me = cx.own_block();
        if (landing.x, landing.z) == (me.x, me.z) || !(self.can_land)(cx, landing) {
            return None;
        }
        cx.shuffle_random().shuffle(&mut slopes);
        let max_speed = (cx.attribute(Attribute::JumpStrength) * f64::from(self.velocity_factor)) as f32;
        let Size { width, height, eye_height } = cx.me().size;
        let [width, height, eye_height] = [width, height, eye_height].map(|length| length * self.airborne_scale);
        let clearance = Some(Size { width, height, eye_height });
        let course = Course::new(cx, landing.center(), max_speed, clearance);
        let velocity = slopes.into_iter().find_map(|slope| course.velocity(cx, slope))?;

        cx.set(LOOK_TARGET, landing.into());
        let mut walk = cx.path_request(&landing, 0);
        (walk.max_length, walk.snaps_target) = (Some(WALKING_DISTANCE), false);
        cx.find_path(&walk).is_none_or(|path| !path.reaches).then_some(velocity)
    }

    fn take_off(&self, cx: &mut Cx, velocity: Vec3) {
        cx.host.apply(Effect::SetYaw(cx.body().body_yaw));
        cx.host.apply(Effect::SetFriction(Friction::Off));
        let speed = velocity.length();
        cx.set_velocity(velocity * ((speed + f64::from(jump_boost(cx))) / speed));
        cx.set(LONG_JUMP_MID_JUMP, true);
        cx.broadcast(self.sound.of(cx), 1.0, 1.0);
    }
}

impl<S: PerBody<Sound>> Behavior<Minecraft> for LongJumpToPreferredBlock<S> {
    type State = Attempt;

    fn declare(&self) -> Declaration {
        declaration("LongJumpToPreferredBlock")
    }

    fn can_start(&self, attempt: &mut Attempt, cx: &mut Cx) -> bool {
        self.jump.can_start(attempt, cx)
    }

    fn start(&self, attempt: &mut Attempt, cx: &mut Cx) {
        self.jump.start(attempt, cx);
        attempt.insists_on = (cx.body_random().float() < self.chance).then_some(self.preferred);
    }

    fn can_continue(&self, attempt: &mut Attempt, cx: &mut Cx) -> bool {
        self.jump.can_continue(attempt, cx)
    }

    fn tick(&self, attempt: &mut Attempt, cx: &mut Cx) {
        self.jump.tick(attempt, cx);
    }
}

/// Sees a long jump through to the ground, and sets the cooldown.
#[derive(Clone, Debug)]
pub struct LongJumpMidJump {
    /// The ticks between two jumps.
    pub cooldown: RangeInclusive<i32>,
    /// What it plays on landing.
    pub landing_sound: Sound,
}

impl Behavior<Minecraft> for LongJumpMidJump {
    type State = ();

    fn declare(&self) -> Declaration {
        let conditions = [LOOK_TARGET.registered(), LONG_JUMP_MID_JUMP.present()];
        Declaration::new("LongJumpMidJump").when(conditions).lasting(100..=100)
    }

    fn start(&self, (): &mut (), cx: &mut Cx) {
        cx.host.apply(Effect::SetFriction(Friction::Off));
        cx.set_shown(POSE, Pose::LongJumping);
    }

    fn can_continue(&self, (): &mut (), cx: &mut Cx) -> bool {
        cx.require(!cx.me().has(EntityFlag::OnGround), "has landed")
    }

    fn stop(&self, (): &mut (), cx: &mut Cx) {
        const SKID: f64 = 0.1_f32 as f64;
        if cx.me().has(EntityFlag::OnGround) {
            cx.set_velocity(cx.body().velocity.scaled(Vec3::new(SKID, 1.0, SKID)));
            cx.broadcast(self.landing_sound, 2.0, 1.0);
        }
        cx.host.apply(Effect::SetFriction(Friction::On));
        cx.set_shown(POSE, Pose::Standing);
        cx.erase(LONG_JUMP_MID_JUMP);
        let ticks = cx.level_random().between(self.cooldown.clone());
        cx.set(LONG_JUMP_COOLDOWN_TICKS, ticks);
    }
}
