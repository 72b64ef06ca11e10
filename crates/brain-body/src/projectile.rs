//! What all projectiles share: the launch, and the test of what one tick's flight hits.

use brain_core::Random;
use brain_data::{DamageTypeId, EntityTypeId, block_tags};
use brain_host::{Entity, EntityFlag, EntityId, GameEvent, Ray, RayHit, Shot, Vec3, math};

use crate::aim::{self, BlockHit};
use crate::blocks::BlockGetter;
use crate::damage::DamageSource;
use crate::physics::stretched;
use crate::state::EntityBody;
use crate::store::{Group, Store};
use crate::surroundings::VOID_DEPTH;
use crate::{riding, spawning, vibrations};

/// The state that every projectile has.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Flight {
    /// Who shot it.
    pub(crate) owner: Option<EntityId>,
    /// Until then it cannot hit its owner, or anyone of the same ride.
    has_left_owner: bool,
}

/// What a projectile has hit. It has moved to that point.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Impact {
    Entity(EntityId),
    Block(RayHit),
}

pub(crate) fn launch(store: &mut impl Store, shooter: EntityId, kind: EntityTypeId, shot: Shot) {
    const SCATTER: f64 = 0.017_227_5;
    let id = spawning::create(store, kind, shot.from);
    let body = store.body_mut(id);
    let mut scatter = || body.random.triangle(0.0, SCATTER * f64::from(shot.inaccuracy));
    body.steering.velocity = (shot.heading.unit() + Vec3::new(scatter(), scatter(), scatter())) * f64::from(shot.speed);
    (body.steering.yaw, body.steering.pitch) = angles_along(body.steering.velocity);
    if let Some(flight) = body.own.flight() {
        flight.owner = Some(shooter);
    }
}

/// The yaw and pitch of a projectile that points along its way.
pub(crate) fn angles_along(way: Vec3) -> (f32, f32) {
    let degrees = |y, x| math::degrees(math::atan2(y, x)) as f32;
    (degrees(way.x, way.z), degrees(way.y, way.horizontal().length()))
}

/// Turns a projectile a fifth of the way towards a yaw and a pitch.
pub(crate) fn ease_towards(body: &mut EntityBody, (yaw, pitch): (f32, f32)) {
    let ease = |mut from: f32, to: f32| {
        if !(-180.0..180.0).contains(&(to - from)) {
            from += 360.0 * ((to - from + 180.0) / 360.0).floor();
        }
        from + 0.2 * (to - from)
    };
    (body.steering.yaw, body.steering.pitch) = (ease(body.steering.yaw, yaw), ease(body.steering.pitch, pitch));
}

/// The start of a projectile's tick. False if it has left the level.
pub(crate) fn begin_tick(store: &mut impl Store, id: EntityId) -> bool {
    store.body_mut(id).ticks_lived += 1;
    if store.facts(id).position.y < f64::from(store.level().info.min_y) - VOID_DEPTH {
        spawning::remove(store, id);
        return false;
    }
    if store.body(id).ticks_lived == 1 {
        let owner = owner_of(store, id).filter(|&owner| store.contains(owner));
        vibrations::emit(store, GameEvent::ProjectileShoot, store.facts(id).position, owner);
    }
    true
}

pub(crate) fn owner_of(store: &mut impl Store, id: EntityId) -> Option<EntityId> {
    store.body_mut(id).own.flight()?.owner
}

/// The damage of a projectile that hits a victim, which is knocked along its flight.
pub(crate) fn damage_source(store: &mut impl Store, id: EntityId, kind: DamageTypeId) -> DamageSource {
    let mut source = DamageSource::new(kind).by(id);
    source.cause = owner_of(store, id).or(source.cause);
    source.heading = Some(store.body(id).steering.velocity);
    source
}

/// Moves a projectile by its velocity, or up to the first thing in its way.
///
/// `meets` is given each body near the flight, the flight as far as any block, and the margin to allow around the body.
/// It answers where that body is hit, and a rank of which the lowest wins.
pub(crate) fn fly<S: Store>(
    store: &mut S,
    id: EntityId,
    meets: impl Fn(&S::Blocks, &Entity, Ray, f64) -> Option<(Vec3, f64)>,
) -> Option<Impact> {
    const WIDEST_MARGIN: f32 = 0.3;
    let flight = *store.body_mut(id).own.flight()?;
    let body = store.body(id);
    let (from, velocity) = (body.facts.position, body.steering.velocity);
    let margin = f64::from(((body.ticks_lived - 2) as f32 / 20.0).clamp(0.0, WIDEST_MARGIN));
    let reach = stretched(body.facts.bounds(), velocity).grown(1.0, 1.0);
    let wall = brain_nav::clip(&store.blocks().terrain(), Ray::new(from, from + velocity));
    let ray = Ray::new(from, wall.map_or(from + velocity, |wall| wall.point));
    let spared = flight.owner.filter(|&owner| !flight.has_left_owner && store.get(owner).is_some());
    let spared = spared.map(|owner| riding::root_vehicle(store, owner));

    let (mut is_by_owner, mut best) = (false, None::<(EntityId, Vec3, f64)>);
    store.for_each_overlapping(Group::Living, reach, |other| {
        let facts = store.facts(other);
        if spared == Some(riding::root_vehicle(store, other)) {
            is_by_owner = true;
        } else if !facts.flags.intersects([EntityFlag::Spectator, EntityFlag::Dying, EntityFlag::Marker])
            && let Some((point, rank)) = meets(store.blocks(), facts, ray, margin)
            && best.is_none_or(|(.., lowest)| rank < lowest)
        {
            best = Some((other, point, rank));
        }
    });
    store.body_mut(id).own.flight()?.has_left_owner = !is_by_owner;
    store.place(id, best.map_or(ray.to, |(_, point, _)| point));
    if let Some(wall) = wall.filter(|_| best.is_none())
        && let Some(entry) = aim::block_entry(store.blocks(), wall.block, from, velocity)
    {
        store.projectile_hit(id, BlockHit { pos: wall.block, face: aim::face_met(entry, velocity), point: wall.point });
    }
    if let Some(point) = best.map(|(_, point, _)| point).or(wall.map(|wall| wall.block.center())) {
        let is_muffled = store.catalog().is(store.blocks().state(point.block()), block_tags::DAMPENS_VIBRATIONS);
        if best.is_some() || !is_muffled {
            vibrations::emit(store, GameEvent::ProjectileLand, point, Some(id));
        }
    }
    best.map(|(victim, ..)| Impact::Entity(victim)).or(wall.map(Impact::Block))
}
