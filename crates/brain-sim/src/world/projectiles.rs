//! What all projectiles share: the launch, and the test of what one tick's flight hits.

use brain_core::Random;
use brain_host::{Aabb, Entity, EntityFlag, EntityId, Ray, RayHit, Vec3};

use super::World;
use super::collision::stretched;
use super::players::entry;
use super::store::Shelf;
use crate::catalog::EntityKind;
use crate::rulebook::{Missile, Noise};

/// How a projectile leaves its shooter.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Launch {
    pub(crate) from: Vec3,
    /// Of any length.
    pub(crate) direction: Vec3,
    pub(crate) speed: f64,
    pub(crate) inaccuracy: f64,
}

/// What a projectile has hit. It has moved to that point.
#[derive(Clone, Copy, Debug)]
pub(super) enum Impact {
    Entity(EntityId),
    Block(RayHit),
}

impl World<'_> {
    pub(crate) fn launch(&mut self, shooter: EntityId, kind: EntityKind, launch: Launch) -> EntityId {
        const SCATTER: f64 = 0.017_227_5;
        let id = self.spawn(kind, launch.from);
        let actor = &mut self.entities[id];
        let mut scatter = || actor.random.triangle(0.0, SCATTER * launch.inaccuracy);
        actor.steering.velocity = (launch.direction.unit() + Vec3::new(scatter(), scatter(), scatter())) * launch.speed;
        actor.flight.owner = Some(shooter);
        id
    }

    /// One tick of a projectile.
    pub(crate) fn tick_projectile(&mut self, id: EntityId, missile: Missile) {
        const VOID_DEPTH: f64 = 64.0;
        self.entities[id].ticks_lived += 1;
        if self.entities.facts(id).position.y < f64::from(self.info.min_y) - VOID_DEPTH {
            return self.entities.remove(id);
        }
        if self.entities[id].ticks_lived == 1 {
            self.emit(Noise::ProjectileShoot, self.entities.facts(id).position, self.entities[id].flight.owner);
        }
        match missile {
            Missile::Arrow => self.tick_arrow(id),
            Missile::WindCharge => self.tick_wind_charge(id),
        }
    }

    /// Moves a projectile by its velocity, or up to the first thing in its way.
    ///
    /// `meets` is given each body near the flight, the flight as far as any block, and the margin to allow around the
    /// body. It answers where that body is hit, and a rank of which the lowest wins.
    pub(super) fn fly(
        &mut self,
        id: EntityId,
        meets: impl Fn(&Self, &Entity, Ray, f64) -> Option<(Vec3, f64)>,
    ) -> Option<Impact> {
        const WIDEST_MARGIN: f64 = 0.3_f32 as f64;
        let (facts, actor) = (self.entities.facts(id), &self.entities[id]);
        let (from, velocity) = (facts.position, actor.steering.velocity);
        let margin = (f64::from(actor.ticks_lived - 2) / 20.0).clamp(0.0, WIDEST_MARGIN);
        let reach = stretched(facts.bounds(), velocity).grown(1.0, 1.0);
        let wall = brain_nav::clip(&self.terrain, Ray::new(from, from + velocity));
        let ray = Ray::new(from, wall.map_or(from + velocity, |wall| wall.point));

        let spared =
            actor.flight.owner.filter(|&owner| !actor.flight.has_left_owner && self.entities.get(owner).is_some());
        let spared = spared.map(|owner| self.root_vehicle(owner));
        let (mut is_by_owner, mut best) = (false, None::<(EntityId, Vec3, f64)>);
        self.entities.for_each_overlapping(Shelf::Living, reach, |other| {
            let body = self.entities.facts(other);
            if spared == Some(self.root_vehicle(other)) {
                is_by_owner = true;
            } else if !body.flags.intersects([EntityFlag::Spectator, EntityFlag::Dying, EntityFlag::Marker])
                && let Some((point, rank)) = meets(self, body, ray, margin)
                && best.is_none_or(|(.., lowest)| rank < lowest)
            {
                best = Some((other, point, rank));
            }
        });
        self.entities[id].flight.has_left_owner = !is_by_owner;
        self.entities.place(id, best.map_or(ray.to, |(_, point, _)| point));
        if let Some(point) = best.map(|(_, point, _)| point).or(wall.map(|wall| wall.block.center())) {
            let is_muffled = best.is_none() && self.book.response(self.terrain.info(point.block())).dampens;
            if !is_muffled {
                self.emit(Noise::ProjectileLand, point, Some(id));
            }
        }
        best.map(|(victim, ..)| Impact::Entity(victim)).or(wall.map(Impact::Block))
    }
}

/// Where a segment enters a box. One that starts inside does not.
pub(super) fn pierces(ray: Ray, bounds: Aabb) -> Option<Vec3> {
    let way = ray.to - ray.from;
    let share = entry(ray.from, way, bounds)?.distance;
    (share > 0.0 && share <= 1.0).then(|| ray.from + way * share)
}
