//! The facts of the level.

use std::borrow::Cow;

use brain_data::EntityTrait;
use brain_host::{
    Aabb, Attribute, Block, BlockKey, BlockPos, Class, Detail, Entity, EntityFlag, EntityId, EntityType, ItemId, Level,
    LevelInfo, Light, Obstacles, Ray, RayHit, Reach, Slot, Stack, Status, StatusEffect, Summary, Uuid, state,
};

use super::BodyHost;
use crate::blocks::{BlockGetter, sky_darkening};
use crate::marks::Marks;
use crate::species::{Cube, Nautilus};
use crate::state::EntityBody;
use crate::store::{Group, Store};
use crate::{seats, stacks};

impl<S: Store> Level for BodyHost<'_, S> {
    fn info(&self) -> LevelInfo {
        self.store.level().info
    }

    fn entity(&self, id: EntityId) -> Option<Entity> {
        self.store.get(id).map(|body| body.facts)
    }

    fn departed(&self, id: EntityId) -> Option<Entity> {
        self.store.level().departed.get(id)
    }

    fn detail(&self, id: EntityId) -> Option<Detail> {
        let body = self.store.get(id)?;
        let mut detail = Detail::new(body.uuid, body.health());
        (detail.yaw, detail.pitch, detail.head_yaw) = (body.steering.yaw, body.steering.pitch, body.steering.head_yaw);
        (detail.age, detail.cube_size) = (body.age(), body.own.get().map(Cube::size));
        let last_cause = body.living.as_ref().and_then(|living| living.vitals.last_cause);
        let recent = last_cause.filter(|&(_, time)| self.store.level().info.time - time <= state::DAMAGE_LINGERS);
        detail.last_hurt_by = recent.map(|(cause, _)| cause);
        (detail.vehicle, detail.first_passenger) = (body.ride.vehicle, body.ride.passengers.first().copied());
        detail.seat_height = body.ride.vehicle.map_or(0.0, |vehicle| seats::seat_of(self.store, vehicle, id).y);
        detail.owner = body.own.get().and_then(Nautilus::owner).and_then(|owner| self.by_uuid(owner));
        Some(detail)
    }

    fn entities(&self, bounds: Aabb, class: Class, found: &mut Vec<EntityId>) {
        let store = &*self.store;
        match class {
            Class::Living => store.for_each_overlapping(Group::Living, bounds, |id| found.push(id)),
            Class::Items => store.for_each_overlapping(Group::Items, bounds, |id| found.push(id)),
            Class::Players => {
                found.extend(store.level().players.iter().filter(|&&id| store.facts(id).bounds().intersects(bounds)));
            }
            _ => {}
        }
    }

    fn entities_with_facts(&self, bounds: Aabb, class: Class, found: &mut Vec<(EntityId, Entity)>) {
        let store = &*self.store;
        let with_facts = |id| (id, *store.facts(id));
        match class {
            Class::Living => store.for_each_overlapping(Group::Living, bounds, |id| found.push(with_facts(id))),
            Class::Items => store.for_each_overlapping(Group::Items, bounds, |id| found.push(with_facts(id))),
            Class::Players => {
                let players = store.level().players.iter().copied().map(with_facts);
                found.extend(players.filter(|(_, player)| player.bounds().intersects(bounds)));
            }
            _ => {}
        }
    }

    fn by_uuid(&self, uuid: Uuid) -> Option<EntityId> {
        self.store.level().by_uuid(uuid)
    }

    fn attribute(&self, id: EntityId, attribute: Attribute) -> f64 {
        self.store.get(id).map_or(0.0, |body| body.attribute(attribute))
    }

    fn status(&self, id: EntityId, effect: StatusEffect) -> Option<Status> {
        let active = self.store.get(id)?.living.as_ref()?.effects.iter().find(|active| active.effect == effect)?;
        Some(Status::new(active.amplifier, active.ticks))
    }

    fn stack(&self, slot: Slot) -> Option<Stack> {
        stacks::stack(self.store, slot).map(|stack| self.store.catalog().items.facts(stack))
    }

    fn block(&self, pos: BlockPos) -> Option<Block> {
        let blocks = self.store.blocks();
        blocks.is_loaded(pos).then(|| blocks.info(pos).block)
    }

    fn light(&self, pos: BlockPos) -> Option<Light> {
        let blocks = Some(self.store.blocks()).filter(|blocks| blocks.is_loaded(pos))?;
        let (levels, mut light) = (blocks.light(pos), Light::daylight(blocks.surface(pos.x, pos.z)));
        (light.brightness, light.sky) = (levels.brightness(sky_darkening(self.store.level().info.clock)), levels.sky);
        Some(light)
    }

    fn clip(&self, ray: Ray) -> Option<RayHit> {
        brain_nav::clip(&self.store.blocks().terrain(), ray)
    }

    fn collides(&self, bounds: Aabb, obstacles: Obstacles) -> bool {
        let (blocks, level) = (self.store.blocks(), self.store.level());
        match obstacles {
            Obstacles::Bodies => self.any_entity(bounds, |body| {
                body.record.is(EntityTrait::BlocksBuilding)
                    && !body.facts.flags.intersects([EntityFlag::Spectator, EntityFlag::Marker])
            }),
            Obstacles::Solids => {
                blocks.collides(bounds)
                    || !level.info.border.encloses(bounds)
                    || level.solid_entities > 0 && self.any_entity(bounds, |body| body.record.is(EntityTrait::Solid))
            }
            _ => blocks.collides(bounds),
        }
    }

    fn peer(&self, id: EntityId) -> Option<Cow<'_, Summary>> {
        self.store.get(id)?.summary().map(Cow::Borrowed)
    }

    fn line_of_sight(&self, viewer: EntityId, target: EntityId) -> bool {
        let pair = self.store.get(viewer).zip(self.store.get(target));
        pair.is_some_and(|(viewer, target)| self.store.blocks().line_of_sight(viewer.facts.eyes(), target.facts.eyes()))
    }

    fn type_name(&self, kind: EntityType) -> Option<&str> {
        self.store.catalog().entities.iter().nth(kind.number as usize).map(|record| record.name)
    }

    fn block_name(&self, pos: BlockPos) -> Option<&str> {
        Some(self.store.blocks().state(pos).name())
    }

    fn item_name(&self, item: ItemId) -> Option<&str> {
        Some(self.store.catalog().items[item].name)
    }

    fn is_clock_running(&self) -> bool {
        self.store.level().rules.advance_time && !self.store.level().pace.is_paused
    }

    fn may_hold(&self, center: BlockPos, reach: Reach, key: BlockKey) -> bool {
        let (level, vertical) = (i32::from(reach.horizontal), i32::from(reach.vertical));
        let (low, high) = (center.offset(-level, -vertical, -level), center.offset(level, vertical, level));
        self.store.blocks().may_hold(low, high, Marks::of_key(key))
    }
}

impl<S: Store> BodyHost<'_, S> {
    /// Whether an entity that is no item overlaps a box and passes a test.
    fn any_entity(&self, bounds: Aabb, test: impl Fn(&EntityBody) -> bool) -> bool {
        let mut found = false;
        for group in [Group::Living, Group::Others] {
            self.store.for_each_overlapping(group, bounds, |id| found |= test(self.store.body(id)));
        }
        found
    }
}
