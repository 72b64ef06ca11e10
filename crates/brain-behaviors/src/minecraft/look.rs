//! Choosing what to look at, and looking.

use std::ops::RangeInclusive;

use brain_core::vanilla::memories::*;
use brain_core::{Behavior, Declaration, IntoTask, Task};
use brain_host::{Cx, Effect, Entity, EntityId, EntityKey, Minecraft, MobContext, Tracker, Vec3, math};
use brain_sensors::{Among, Vision};

use super::acts::{Acts, one_shot};
use super::words::none_in_sight;
use crate::combinators::Ticker;

/// Faces `look_target` for a while, or until it is out of sight, and then erases it.
#[derive(Clone, Debug)]
pub struct LookAtTargetSink {
    /// For how long. A new target does not restart the clock.
    pub ticks: RangeInclusive<i32>,
}

impl LookAtTargetSink {
    /// As every mob of the game has it.
    pub const USUAL: Self = Self { ticks: 45..=90 };
}

impl Behavior<Minecraft> for LookAtTargetSink {
    type State = ();

    fn declare(&self) -> Declaration {
        Declaration::new("LookAtTargetSink").when([LOOK_TARGET.present()]).lasting(self.ticks.clone())
    }

    fn can_continue(&self, (): &mut (), cx: &mut Cx) -> bool {
        match cx.get(LOOK_TARGET) {
            Some(Tracker::Entity(id, _)) => {
                cx.locate(id).is_some_and(|found| !found.is_living || cx.alive(id).is_some() && cx.sees(id))
                    || cx.refuse("has lost sight of what it looked at")
            }
            target => cx.require(target.is_some(), "has nothing to look at any more"),
        }
    }

    fn tick(&self, (): &mut (), cx: &mut Cx) {
        if let Some(point) = cx.get(LOOK_TARGET).and_then(|target| cx.aim_point(target)) {
            cx.host.apply(Effect::LookAt(point));
        }
    }

    fn stop(&self, (): &mut (), cx: &mut Cx) {
        cx.erase(LOOK_TARGET);
    }
}

/// Looks at the nearest visible entity of some types that is not riding the body.
#[derive(Clone, Copy, Debug)]
pub struct SetEntityLookTarget {
    /// Which types.
    pub among: Among,
    /// In blocks, itself included.
    pub max_distance: f32,
}

impl SetEntityLookTarget {
    /// This behavior, choosing only among the entities that pass a further test.
    pub fn filtered(self, filter: fn(&mut Cx, EntityId) -> bool) -> Task<Minecraft> {
        one_shot("SetEntityLookTarget").absent(LOOK_TARGET).needs(NEAREST_VISIBLE_LIVING_ENTITIES).run(move |cx| {
            let mut is_any_near = false;
            let found = cx.first_visible(self.among, |cx, id, entity| {
                let is_near = is_in_range(cx, entity, self.max_distance);
                is_any_near |= is_near;
                is_near && filter(cx, id) && cx.vehicle_of(id) != Some(cx.id())
            });
            let Some(found) = found else {
                return cx.require(!is_any_near, "takes no interest in those that it sees")
                    && cx.refuse_with(|| none_in_sight(self.among, self.max_distance));
            };
            cx.look_at(found);
            true
        })
    }
}

impl IntoTask<Minecraft> for SetEntityLookTarget {
    fn into_task(self) -> Task<Minecraft> {
        self.filtered(|_, _| true)
    }
}

fn is_in_range(cx: &Cx, entity: &Entity, max_distance: f32) -> bool {
    entity.position.distance_squared(cx.position()) <= (max_distance * max_distance).into()
}

/// Now and then, looks at the nearest visible entity of some types, even one that rides the body.
#[derive(Clone, Debug)]
pub struct SetEntityLookTargetSometimes {
    /// Which types.
    pub among: Among,
    /// In blocks, itself included.
    pub max_distance: f32,
    /// It succeeds once in so many of the tries that find someone. See [`Ticker`].
    pub interval: RangeInclusive<i32>,
}

impl SetEntityLookTargetSometimes {
    /// As most animals have it: at a player within 6 blocks, once in 30 to 60 tries.
    pub fn at_players() -> Self {
        Self { among: EntityKey::Player.into(), max_distance: 6.0, interval: 30..=60 }
    }

    /// At anything within a distance, once in 30 to 60 tries.
    pub const fn at_anything(max_distance: f32) -> Self {
        Self { among: Among::Any, max_distance, interval: 30..=60 }
    }
}

impl IntoTask<Minecraft> for SetEntityLookTargetSometimes {
    fn into_task(self) -> Task<Minecraft> {
        let begun = one_shot("SetEntityLookTargetSometimes").absent(LOOK_TARGET).needs(NEAREST_VISIBLE_LIVING_ENTITIES);
        begun.run_with(move |ticker: &mut Ticker, cx| {
            let found = cx.first_visible(self.among, |cx, _, entity| is_in_range(cx, entity, self.max_distance));
            let Some(found) = found else { return cx.refuse_with(|| none_in_sight(self.among, self.max_distance)) };
            if !ticker.step(&self.interval, cx.level_random()) {
                return cx.refuse("glances only now and then");
            }
            cx.look_at(found);
            true
        })
    }
}

/// Looks in a random direction ahead, and sets `gaze_cooldown_ticks`, which something else must count down.
#[derive(Clone, Debug)]
pub struct RandomLookAround {
    /// The cooldown is drawn from this.
    pub interval: RangeInclusive<i32>,
    /// How far it looks to either side, in degrees.
    pub max_yaw: f32,
    /// How far it looks up or down, in degrees, positive downwards.
    pub pitch: RangeInclusive<f32>,
}

impl RandomLookAround {
    /// As camels and armadillos have it.
    pub const USUAL: Self = Self { interval: 150..=250, max_yaw: 30.0, pitch: 0.0..=0.0 };
}

impl Behavior<Minecraft> for RandomLookAround {
    type State = ();

    fn declare(&self) -> Declaration {
        Declaration::new("RandomLookAround").when([LOOK_TARGET.absent(), GAZE_COOLDOWN_TICKS.absent()])
    }

    fn start(&self, (): &mut (), cx: &mut Cx) {
        let facing = cx.host.detail(cx.id()).map_or(0.0, |me| me.yaw);
        let (highest, lowest) = self.pitch.clone().into_inner();
        let random = cx.body_random();
        let pitch = (random.float() * (lowest - highest) + highest).clamp(-90.0, 90.0);
        let yaw = math::wrap_degrees(facing + 2.0 * random.float() * self.max_yaw - self.max_yaw);
        let cooldown = random.between(self.interval.clone());
        cx.set(LOOK_TARGET, Tracker::Point(cx.me().eyes() + direction(pitch, yaw)));
        cx.set(GAZE_COOLDOWN_TICKS, cooldown);
    }
}

/// Like [`math::view_vector`], but by way of the opposite yaw, which in the game's sine table rounds differently.
fn direction(pitch: f32, yaw: f32) -> Vec3 {
    use std::f32::consts::PI;
    let (pitch, yaw) = (f64::from(-pitch * (PI / 180.0)), f64::from(-yaw * (PI / 180.0) - PI));
    let level = -math::cos(pitch);
    Vec3::new((math::sin(yaw) * level).into(), math::sin(pitch).into(), (math::cos(yaw) * level).into())
}

/// Makes the nearest visible entity of a type the `interaction_target`, and looks at it.
#[derive(Clone, Copy, Debug)]
pub struct SetLookAndInteract {
    /// Which types.
    pub with: Among,
    /// In blocks, itself included.
    pub range: f64,
}

impl IntoTask<Minecraft> for SetLookAndInteract {
    fn into_task(self) -> Task<Minecraft> {
        one_shot("SetLookAndInteract")
            .writes(LOOK_TARGET)
            .absent(INTERACTION_TARGET)
            .needs(NEAREST_VISIBLE_LIVING_ENTITIES)
            .run(move |cx| {
                let found = cx.first_visible(self.with, |cx, _, entity| {
                    entity.position.distance_squared(cx.position()) <= self.range * self.range
                });
                let Some(found) = found else { return cx.refuse_with(|| none_in_sight(self.with, self.range)) };
                cx.set(INTERACTION_TARGET, found);
                cx.look_at(found);
                true
            })
    }
}
