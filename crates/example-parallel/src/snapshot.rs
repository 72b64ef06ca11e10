//! The level as it stands between ticks. Every thread reads it, and none can write to it.

use brain_host::{
    Aabb, Attribute, BlockPos, Body, BodyFlag, Class, Detail, Entity, EntityFlag, EntityId, EntityKeys, EntityType,
    MobCategory, Profession, Size, Summary, Uuid, Vec3,
};
use brain_nav::{PoiIndex, Steering};
use rustc_hash::FxHashMap;

use crate::content::{BlockState, Blocks, Pack, Pile, Species};

#[derive(Debug, Default)]
pub(crate) struct Snapshot {
    pub(crate) time: i64,
    pub(crate) blocks: Blocks,
    pub(crate) pois: PoiIndex,
    pub(crate) entities: FxHashMap<EntityId, Facts>,
    pub(crate) summaries: FxHashMap<EntityId, Summary>,
    /// How many more minds the level takes.
    pub(crate) room: u32,
    /// The entities whose feet are in each cell, in the order of their arrival.
    cells: FxHashMap<Cell, Vec<EntityId>>,
    last_id: u64,
}

/// All that there is to know about an entity, but for its mind and its path.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Facts {
    /// `None` for a dropped item, whose stack is the first of its pack.
    pub(crate) species: Option<Species>,
    pub(crate) entity: Entity,
    pub(crate) detail: Detail,
    pub(crate) steering: Steering,
    pub(crate) pack: Pack,
    pub(crate) profession: Profession,
    pub(crate) bed: Option<BlockPos>,
    pub(crate) is_persistent: bool,
    pub(crate) uses_item_since: Option<i64>,
    /// When it appeared, or when it died.
    pub(crate) since: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Cell {
    x: i32,
    z: i32,
    is_for_items: bool,
}

const CELL_BITS: i32 = 6;
/// No box reaches further than this from its entity's feet.
const WIDEST: f64 = 0.75;

impl Snapshot {
    pub(crate) fn add(&mut self, mut facts: Facts) -> EntityId {
        self.last_id += 1;
        let id = EntityId(self.last_id);
        (facts.detail.uuid, facts.since) = (Uuid::from_bits(id.0.into()), self.time);
        self.cells.entry(facts.cell()).or_default().push(id);
        self.entities.insert(id, facts);
        id
    }

    pub(crate) fn update(&mut self, id: EntityId, facts: &Facts) {
        let Some(old) = self.entities.get_mut(&id) else { return };
        if old.cell() != facts.cell() {
            self.cells.entry(old.cell()).or_default().retain(|&other| other != id);
            self.cells.entry(facts.cell()).or_default().push(id);
        }
        *old = *facts;
    }

    pub(crate) fn remove(&mut self, id: EntityId) -> Option<Facts> {
        let facts = self.entities.remove(&id)?;
        self.cells.entry(facts.cell()).or_default().retain(|&other| other != id);
        self.summaries.remove(&id);
        Some(facts)
    }

    pub(crate) fn set_block(&mut self, pos: BlockPos, state: BlockState) {
        self.blocks.set(pos, state);
        self.pois.set(pos, state.poi());
    }

    pub(crate) fn find(&self, bounds: Aabb, class: Class, found: &mut Vec<EntityId>) {
        if !matches!(class, Class::Living | Class::Items) {
            return;
        }
        let (reach, is_for_items) = (bounds.grown(WIDEST, 0.0), class == Class::Items);
        let (min, max) = (reach.min.block(), reach.max.block());
        for z in min.z >> CELL_BITS..=max.z >> CELL_BITS {
            for x in min.x >> CELL_BITS..=max.x >> CELL_BITS {
                let there = self.cells.get(&Cell { x, z, is_for_items }).into_iter().flatten();
                found.extend(there.filter(|id| self.entities[id].entity.bounds().intersects(bounds)));
            }
        }
    }
}

impl Facts {
    pub(crate) fn mob(species: Species, at: Vec3) -> Self {
        let mut facts = Self::new(Entity::new(species.entity_type(), at, species.size()));
        facts.entity.flags = [EntityFlag::Living, EntityFlag::Mob, EntityFlag::OnGround].into();
        (facts.species, facts.detail.health) = (Some(species), species.attribute(Attribute::MaxHealth) as f32);
        facts
    }

    pub(crate) fn item(pile: Pile, at: Vec3) -> Self {
        let kind = EntityType::new(u32::MAX, MobCategory::Misc, EntityKeys::EMPTY);
        let mut facts = Self::new(Entity::new(kind, at, Size { width: 0.25, height: 0.25, eye_height: 0.2125 }));
        facts.pack.0[0] = Some(pile);
        facts
    }

    fn new(entity: Entity) -> Self {
        Self {
            species: None,
            entity,
            detail: Detail::default(),
            steering: Steering::default(),
            pack: Pack::default(),
            profession: Profession::None,
            bed: None,
            is_persistent: false,
            uses_item_since: None,
            since: 0,
        }
    }

    pub(crate) fn body(&self, id: EntityId, now: i64) -> Body {
        let mut body = Body::new(id);
        (body.number, body.ticks_lived) = (id.0 as i32, (now - self.since) as i32);
        (body.velocity, body.body_yaw, body.speed) = (self.steering.velocity, self.steering.yaw, self.steering.speed);
        body.item_use_ticks = self.uses_item_since.map(|since| (now - since) as u32);
        body.flags.set(BodyFlag::PicksUpLoot, true);
        body.flags.set(BodyFlag::Persistent, self.is_persistent);
        body
    }

    pub(crate) fn attribute(&self, attribute: Attribute) -> f64 {
        self.species.map_or(0.0, |species| species.attribute(attribute))
    }

    pub(crate) fn is_baby(&self) -> bool {
        self.detail.age < 0
    }

    pub(crate) fn set_age(&mut self, age: i32) {
        self.detail.age = age;
        self.entity.flags.set(EntityFlag::Baby, age < 0);
    }

    pub(crate) fn set_bed(&mut self, bed: Option<BlockPos>) {
        self.bed = bed;
        self.entity.flags.set(EntityFlag::Sleeping, bed.is_some());
    }

    fn cell(&self) -> Cell {
        let block = self.entity.block();
        Cell { x: block.x >> CELL_BITS, z: block.z >> CELL_BITS, is_for_items: self.species.is_none() }
    }
}
