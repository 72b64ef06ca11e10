//! Reading, which takes no lock: the snapshot, with the mob's own writes laid over it.

use std::borrow::Cow;

use brain_body::{BlockGetter, Marks};
use brain_data::entity_types;
use brain_host::{
    Aabb, Attribute, Block, BlockKey, BlockPos, Class, Detail, Entity, EntityFlag, EntityId, Level, LevelInfo, Light,
    Obstacles, Ray, RayHit, Reach, Slot, Stack, Status, StatusEffect, Summary, Uuid,
};

use super::Turn;

const PICKUP_DELAY: i64 = 10;

impl Level for Turn<'_> {
    fn info(&self) -> LevelInfo {
        LevelInfo::new(self.snapshot.time)
    }

    fn entity(&self, id: EntityId) -> Option<Entity> {
        let facts = self.facts(id)?;
        let mut entity = facts.body.facts;
        let is_delayed = facts.is(entity_types::ITEM) && self.snapshot.time - facts.since < PICKUP_DELAY;
        entity.flags.set(EntityFlag::PickupDelayed, is_delayed);
        Some(entity)
    }

    fn detail(&self, id: EntityId) -> Option<Detail> {
        self.facts(id).map(|facts| facts.detail(id))
    }

    fn entities(&self, bounds: Aabb, class: Class, found: &mut Vec<EntityId>) {
        self.snapshot.find(bounds, class, found);
    }

    fn by_uuid(&self, uuid: Uuid) -> Option<EntityId> {
        u64::try_from(uuid.to_bits()).ok().map(EntityId).filter(|&id| self.facts(id).is_some())
    }

    fn attribute(&self, id: EntityId, attribute: Attribute) -> f64 {
        self.facts(id).map_or(0.0, |facts| facts.body.attribute(attribute))
    }

    fn status(&self, _: EntityId, _: StatusEffect) -> Option<Status> {
        None
    }

    fn stack(&self, slot: Slot) -> Option<Stack> {
        self.held(slot).map(|stack| self.snapshot.catalog().items.facts(&stack))
    }

    fn block(&self, pos: BlockPos) -> Option<Block> {
        Some(self.info_at(pos).block)
    }

    fn light(&self, _: BlockPos) -> Option<Light> {
        Some(Light::daylight(self.me.body.facts.block().y))
    }

    fn clip(&self, ray: Ray) -> Option<RayHit> {
        brain_nav::clip(&self.snapshot.blocks.terrain(), ray)
    }

    fn collides(&self, bounds: Aabb, obstacles: Obstacles) -> bool {
        if obstacles != Obstacles::Bodies {
            return self.snapshot.blocks.collides(bounds);
        }
        let mut bodies = Vec::new();
        self.snapshot.find(bounds, Class::Living, &mut bodies);
        !bodies.is_empty()
    }

    fn peer(&self, id: EntityId) -> Option<Cow<'_, Summary>> {
        self.snapshot.summaries.get(&id).map(Cow::Borrowed)
    }

    fn may_hold(&self, _: BlockPos, _: Reach, key: BlockKey) -> bool {
        self.snapshot.blocks.has_any(Marks::of_key(key))
    }
}
