//! The facts of the level.

use std::borrow::Cow;

use brain_host::{
    Aabb, Attribute, Block, BlockKey, BlockPos, Class, Detail, Entity, EntityFlag, EntityId, Level, LevelInfo, Light,
    Obstacles, Ray, RayHit, Reach, Slot, Stack, Status, StatusEffect, Summary, Uuid, state,
};

use super::BodyHost;
use crate::rulebook::Stat;
use crate::terrain::{Marks, sky_darkening};
use crate::world::{Actor, Shelf};

impl Level for BodyHost<'_, '_> {
    fn info(&self) -> LevelInfo {
        self.world.info
    }

    fn entity(&self, id: EntityId) -> Option<Entity> {
        self.world.entities.get(id).copied()
    }

    fn detail(&self, id: EntityId) -> Option<Detail> {
        let actor = self.world.entities.actor(id)?;
        let mut detail = Detail::new(actor.uuid, actor.vitals.health);
        (detail.yaw, detail.pitch, detail.head_yaw) =
            (actor.steering.yaw, actor.steering.pitch, actor.steering.head_yaw);
        (detail.age, detail.cube_size) = (actor.age, actor.cube_size);
        let recent = actor.vitals.last_cause.filter(|&(_, time)| self.world.info.time - time <= state::DAMAGE_LINGERS);
        detail.last_hurt_by = recent.map(|(cause, _)| cause);
        (detail.vehicle, detail.first_passenger) = (actor.ride.vehicle, actor.ride.passengers.first().copied());
        detail.seat_height = actor.ride.vehicle.map_or(0.0, |vehicle| self.world.seat_of(vehicle).y);
        detail.owner = actor.owner.and_then(|owner| self.by_uuid(owner));
        Some(detail)
    }

    fn entities(&self, bounds: Aabb, class: Class, found: &mut Vec<EntityId>) {
        let entities = &self.world.entities;
        match class {
            Class::Living => entities.overlapping(Shelf::Living, bounds, found),
            Class::Items => entities.overlapping(Shelf::Items, bounds, found),
            Class::Players => {
                found.extend(entities.players().iter().filter(|&&id| entities.facts(id).bounds().intersects(bounds)));
            }
            _ => {}
        }
    }

    fn by_uuid(&self, uuid: Uuid) -> Option<EntityId> {
        self.world.entities.by_uuid(uuid)
    }

    fn attribute(&self, id: EntityId, attribute: Attribute) -> f64 {
        let found = self.world.entities.actor(id).zip(Stat::asked_as(attribute));
        found.map_or(0.0, |(actor, stat)| actor.attributes[stat])
    }

    fn status(&self, id: EntityId, effect: StatusEffect) -> Option<Status> {
        let mut effects = self.world.entities.actor(id)?.effects.iter();
        let active = effects.find(|active| self.world.book.catalog.afflictions[active.effect].seam == Some(effect))?;
        Some(Status::new(active.amplifier, active.ticks))
    }

    fn stack(&self, slot: Slot) -> Option<Stack> {
        self.world.stack(slot).map(|stack| self.world.book.catalog.items.seam(stack))
    }

    fn block(&self, pos: BlockPos) -> Option<Block> {
        Some(self.world.terrain.info(pos).block)
    }

    fn light(&self, pos: BlockPos) -> Option<Light> {
        let levels = self.world.terrain.light(pos);
        let mut light = Light::daylight(self.world.terrain.motion_blocking_height(pos.x, pos.z));
        (light.brightness, light.sky) = (levels.brightness(sky_darkening(self.world.info.clock)), levels.sky);
        Some(light)
    }

    fn clip(&self, ray: Ray) -> Option<RayHit> {
        brain_nav::clip(&self.world.terrain, ray)
    }

    fn collides(&self, bounds: Aabb, obstacles: Obstacles) -> bool {
        let world = &*self.world;
        match obstacles {
            Obstacles::Bodies => self.any_entity(bounds, |facts, actor| {
                actor.species.blocks_building && !facts.flags.intersects([EntityFlag::Spectator, EntityFlag::Marker])
            }),
            Obstacles::Solids => {
                world.terrain.collides(bounds)
                    || !world.info.border.encloses(bounds)
                    || world.entities.has_solids() && self.any_entity(bounds, |_, actor| actor.species.is_solid)
            }
            _ => world.terrain.collides(bounds),
        }
    }

    fn peer(&self, id: EntityId) -> Option<Cow<'_, Summary>> {
        self.world.entities.actor(id)?.summary.as_ref().map(Cow::Borrowed)
    }

    fn line_of_sight(&self, viewer: EntityId, target: EntityId) -> bool {
        let pair = self.world.entities.get(viewer).zip(self.world.entities.get(target));
        pair.is_some_and(|(viewer, target)| self.world.terrain.line_of_sight(viewer.eyes(), target.eyes()))
    }

    fn may_hold(&self, center: BlockPos, reach: Reach, key: BlockKey) -> bool {
        let (level, vertical) = (i32::from(reach.horizontal), i32::from(reach.vertical));
        let (low, high) = (center.offset(-level, -vertical, -level), center.offset(level, vertical, level));
        self.world.terrain.may_hold(low, high, Marks::of_key(key))
    }
}

impl BodyHost<'_, '_> {
    /// Whether an entity that is no item overlaps a box and passes a test.
    fn any_entity(&self, bounds: Aabb, test: impl Fn(&Entity, &Actor<'_>) -> bool) -> bool {
        let (entities, mut found) = (&self.world.entities, false);
        for shelf in [Shelf::Living, Shelf::Others] {
            entities.for_each_overlapping(shelf, bounds, |id| found |= test(entities.facts(id), &entities[id]));
        }
        found
    }
}
