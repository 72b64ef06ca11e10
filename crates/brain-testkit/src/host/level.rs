//! Reading a test world.

use std::borrow::Cow;

use brain_host::{
    Aabb, Attribute, Block, BlockFlag, BlockPos, Class, Detail, Entity, EntityFlag, EntityId, EntityKey, Level,
    LevelInfo, Light, Obstacles, Ray, RayHit, Shapes, Slot, Stack, Status, StatusEffect, Summary, Uuid,
};

use super::TestHost;
use crate::entity::TestEntity;
use crate::terrain::{self, blocks_between, shape};

impl Level for TestHost<'_> {
    fn info(&self) -> LevelInfo {
        self.world.info
    }

    fn entity(&self, id: EntityId) -> Option<Entity> {
        self.world.get(id).map(|entity| entity.facts)
    }

    fn detail(&self, id: EntityId) -> Option<Detail> {
        self.world.get(id).map(|entity| entity.detail)
    }

    fn entities(&self, bounds: Aabb, class: Class, found: &mut Vec<EntityId>) {
        let is_of_class = |entity: &TestEntity| match class {
            Class::Living => entity.facts.has(EntityFlag::Living),
            Class::Items => entity.dropped.is_some(),
            Class::Players => entity.facts.is(EntityKey::Player),
            _ => false,
        };
        let inside = self.world.iter().filter(|(_, entity)| entity.facts.bounds().intersects(bounds));
        found.extend(inside.filter(|(_, entity)| is_of_class(entity)).map(|(id, _)| id));
    }

    fn by_uuid(&self, uuid: Uuid) -> Option<EntityId> {
        self.world.iter().find(|(_, entity)| entity.detail.uuid == uuid).map(|(id, _)| id)
    }

    fn attribute(&self, id: EntityId, attribute: Attribute) -> f64 {
        self.world.get(id).and_then(|entity| entity.attributes.get(&attribute)).copied().unwrap_or(0.0)
    }

    fn status(&self, id: EntityId, effect: StatusEffect) -> Option<Status> {
        self.world.get(id)?.statuses.get(&effect).copied()
    }

    fn stack(&self, slot: Slot) -> Option<Stack> {
        self.contents(slot).flatten()
    }

    fn block(&self, pos: BlockPos) -> Option<Block> {
        self.world.is_loaded(pos).then(|| self.world.block_at(pos))
    }

    fn light(&self, pos: BlockPos) -> Option<Light> {
        let by_rule = || {
            let mut light = Light::daylight(
                self.height(pos, |block| block.flags.intersects([BlockFlag::Solid, BlockFlag::AnyFluid])),
            );
            if pos.y < self.height(pos, |block| block.has(BlockFlag::OpaqueCube)) {
                (light.brightness, light.sky) = (0, 0);
            }
            light
        };
        self.world.is_loaded(pos).then(|| self.world.light.get(&pos).copied().unwrap_or_else(by_rule))
    }

    fn clip(&self, ray: Ray) -> Option<RayHit> {
        terrain::clip(ray, |pos| self.obstacle(pos, ray.shapes))
    }

    fn collides(&self, bounds: Aabb, obstacles: Obstacles) -> bool {
        let meets_block = || {
            let cells = blocks_between(bounds.min.block(), bounds.max.block());
            cells.filter_map(|pos| self.obstacle(pos, Shapes::Collision)).any(|shape| shape.intersects(bounds))
        };
        let mut inside = self.world.iter().filter(|(_, entity)| entity.facts.bounds().intersects(bounds));
        let is_boat = |entity: &TestEntity| entity.name().ends_with("boat");
        let is_tangible = |facts: Entity| facts.has(EntityFlag::Living) && !facts.has(EntityFlag::Spectator);
        match obstacles {
            Obstacles::Bodies => inside.any(|(_, entity)| is_boat(entity) || is_tangible(entity.facts)),
            Obstacles::Solids => {
                meets_block() || !self.world.info.border.encloses(bounds) || inside.any(|(_, entity)| is_boat(entity))
            }
            _ => meets_block(),
        }
    }

    fn peer(&self, id: EntityId) -> Option<Cow<'_, Summary>> {
        self.world.get(id)?.summary.as_ref().map(Cow::Borrowed)
    }

    fn allied(&self, a: EntityId, b: EntityId) -> bool {
        let (Some(first), Some(second)) = (self.world.get(a), self.world.get(b)) else { return false };
        let share_team = first.team.is_some() && first.team == second.team;
        share_team || first.detail.owner == Some(b) || second.detail.owner == Some(a)
    }
}

impl TestHost<'_> {
    fn obstacle(&self, pos: BlockPos, shapes: Shapes) -> Option<Aabb> {
        self.block(pos).map_or(Some(Aabb::of_block(pos)), |block| shape(block, pos, shapes))
    }

    /// The y just above the highest block in a column that passes a test.
    fn height(&self, column: BlockPos, counts: impl Fn(Block) -> bool) -> i32 {
        let LevelInfo { min_y, max_y, .. } = self.world.info;
        let highest = (min_y..=max_y).rev().find(|&y| counts(self.world.block_at(BlockPos { y, ..column })));
        highest.map_or(min_y, |y| y.saturating_add(1))
    }
}
