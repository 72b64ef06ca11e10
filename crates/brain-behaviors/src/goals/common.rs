//! What many goals do: seek someone out, look at them and go to them.

use brain_host::{BlockPos, BodyFlag, Class, Cx, Effect, Entity, EntityId, EntityKey, MobContext, Vec3, math};
use brain_sensors::{Among, Targeting};
use goal_scheduler::Pace;

use crate::Motion;

/// The game's limits on the turn of a head in a fight, in degrees a tick.
pub(super) const QUICK_TURN: f32 = 30.0;

/// Whom a goal seeks or shuns.
#[derive(Clone, Copy, Debug)]
pub struct Quarry {
    /// Its word in the goal's name and reasons, such as `villager`.
    pub noun: &'static str,
    /// Their types.
    pub among: Among,
    /// What else each must pass. It is asked before range and sight are, and for reasons, so it must not draw or write.
    pub filter: fn(&mut Cx, EntityId, &Entity) -> bool,
}

impl Quarry {
    /// All of some types.
    pub fn new(noun: &'static str, among: impl Into<Among>) -> Self {
        Self { noun, among: among.into(), filter: |_, _, _| true }
    }

    /// All players.
    pub fn players() -> Self {
        Self::new("player", EntityKey::Player)
    }

    /// Only those that pass a test.
    #[must_use]
    pub fn only(self, filter: fn(&mut Cx, EntityId, &Entity) -> bool) -> Self {
        Self { filter, ..self }
    }

    /// Of those that overlap the body's box grown by so much and pass `targeting`, the one whose feet are nearest to a
    /// point. The first listed wins a tie.
    pub fn nearest(
        self,
        cx: &mut Cx,
        (level, vertical): (f64, f64),
        targeting: Targeting,
        to: Vec3,
    ) -> Option<EntityId> {
        let class = if self.is_players() { Class::Players } else { Class::Living };
        cx.with_entities(cx.me().bounds().grown(level, vertical), class, |cx, found| {
            let mut best = None;
            for &id in &*found {
                let Some(entity) = cx.host.entity(id).filter(|it| self.among.includes(it.kind)) else { continue };
                let distance = entity.position.distance_squared(to);
                if best.is_none_or(|(_, least)| distance < least)
                    && targeting.test_if(cx, id, |cx, entity| (self.filter)(cx, id, entity))
                {
                    best = Some((id, distance));
                }
            }
            best.map(|(id, _)| id)
        })
    }

    pub(super) fn is_players(self) -> bool {
        matches!(self.among, Among::Keys(keys) if keys == EntityKey::Player.into())
    }
}

/// The growth of a box that takes in every player.
pub(super) const EVERYWHERE: (f64, f64) = (f64::INFINITY, f64::INFINITY);

/// Follows a path to within 1 of an entity, and says whether any of it is left. With no path, the present one stays.
pub fn go_to(cx: &mut Cx, entity: EntityId, speed: f64) -> bool {
    let Some(found) = cx.locate(entity) else { return false };
    cx.path_to(found.position.block(), 1).is_some() && cx.follow_path(speed)
}

/// Asks the look control to face an entity's eyes, by at most so many degrees a tick.
pub fn look_at(cx: &mut Cx, entity: EntityId, yaw_rate: f32, pitch_rate: f32) {
    if let Some(found) = cx.locate(entity) {
        let point = found.position.up(found.eye_height.into());
        cx.host.apply(Effect::LookAtQuickly { point, yaw_rate, pitch_rate });
    }
}

/// Turns the body's own yaw and pitch at once towards an entity's eyes, each by at most `limit` degrees. Gives the yaw.
pub fn turn_to(cx: &mut Cx, entity: EntityId, limit: f32) -> Option<f32> {
    const DEGREES: f64 = 57.295_776_f32 as f64;
    let (other, me) = (cx.host.entity(entity)?, cx.host.detail(cx.id())?);
    let way = other.eyes() - cx.me().eyes();
    let turn = |from: f32, to: f32| from + math::wrap_degrees(to - from).min(limit).max(-limit);
    let yaw = turn(me.yaw, (math::atan2(way.z, way.x) * DEGREES) as f32 - 90.0);
    let pitch = turn(me.pitch, -(math::atan2(way.y, way.horizontal().length()) * DEGREES) as f32);
    cx.host.apply(Effect::SetPitch(pitch));
    cx.host.apply(Effect::SetYaw(yaw));
    Some(yaw)
}

/// How many full passes make up so many game ticks.
pub(super) const fn passes(ticks: i32) -> i32 {
    Pace::FullPasses.delay(ticks.unsigned_abs()) as i32
}

pub(super) fn is_under_way(cx: &mut Cx) -> bool {
    !cx.nav_state().is_done() || cx.refuse("has come to the end of its path")
}

pub(super) fn is_its_own_master(cx: &mut Cx) -> bool {
    let is_steered = cx.body().flags.intersects([BodyFlag::SteeredByPlayer, BodyFlag::SteeredByMob]);
    cx.require(!is_steered, "is steered by a rider")
}

/// Whether a block is inside the body's home, or it has none.
pub(super) fn is_at_home(cx: &Cx, pos: BlockPos) -> bool {
    cx.body().home.is_none_or(|home| home.contains(pos))
}
