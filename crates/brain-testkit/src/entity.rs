//! An entity as plain data.

use std::collections::BTreeMap;
use std::sync::Arc;

use brain_core::{Memory, MemoryValue};
use brain_data::{Catalog, EntityRecord, EntityTrait, UnknownName};
use brain_host::{
    Attribute, BlockPos, Body, BodyFlag, Career, Detail, Effect, Entity, EntityFlag, EntityId, EntityKey,
    EquipmentSlot, Friction, ItemId, Key, Pose, Profession, Size, Sound, Stack, Status, StatusEffect, Strike, Summary,
    Vec3,
};

use crate::navigation::TestNavigation;
use crate::random::ScriptedRandom;

const INVENTORY_SLOTS: usize = 8;
const NEWBORN_AGE: i32 = -24_000;
const SLEEPING_SIZE: Size = Size { width: 0.2, height: 0.2, eye_height: 0.2 };

/// Everything that a [`TestWorld`](crate::TestWorld) knows of one entity, and what that entity has done.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TestEntity {
    /// Its position, size, type and flags.
    pub facts: Entity,
    /// Its health, rotation, age and so on. Spawning gives it a UUID, unless it has one.
    pub detail: Detail,
    /// What only its own mind asks.
    pub body: Body,
    /// It has left the level, so that look-ups no longer find it.
    pub is_removed: bool,
    /// Its attributes. A missing one reads 0.
    pub attributes: BTreeMap<Attribute, f64>,
    /// Its status effects.
    pub statuses: BTreeMap<StatusEffect, Status>,
    /// Entities of one team are allied.
    pub team: Option<String>,
    /// What it holds and wears.
    pub equipment: BTreeMap<EquipmentSlot, Stack>,
    /// Its inventory, of eight slots at first.
    pub inventory: Vec<Option<Stack>>,
    /// For a dropped item, its stack.
    pub dropped: Option<Stack>,
    /// For a villager, its career.
    pub career: Option<Career>,
    /// For a villager, its trade offers.
    pub offers: Vec<TestOffer>,
    /// For a villager, the player that it is trading with.
    pub customer: Option<EntityId>,
    /// The head of the bed that it lies in.
    pub bed: Option<BlockPos>,
    /// The pose that its mind last showed.
    pub pose: Pose,
    /// As its mind last set it.
    pub friction: Friction,
    /// What its mind has published, or what a test makes up for it.
    pub summary: Option<Summary>,
    /// Its navigation.
    pub navigation: TestNavigation,
    /// Its own stream. Spawning seeds it afresh, so script it after that.
    pub random: ScriptedRandom,
    /// Every effect that its mind has applied.
    pub effects: Vec<Effect>,
    /// Every attack that its mind has made, with the victim.
    pub strikes: Vec<(EntityId, Strike)>,
    record: Arc<EntityRecord>,
}

impl TestEntity {
    /// A healthy adult of a type that brains know, standing at (0.5, 64, 0.5).
    ///
    /// # Panics
    /// If the key is a tag.
    #[track_caller]
    pub fn of(key: EntityKey) -> Self {
        Self::named(key.path())
    }

    /// A healthy adult of any of the game's types, by name, standing at (0.5, 64, 0.5).
    ///
    /// # Panics
    /// If there is no such type. [`in_catalog`](Self::in_catalog) gives an error instead.
    #[track_caller]
    pub fn named(name: &str) -> Self {
        let Ok(entity) = Self::in_catalog(&Catalog::vanilla(), name) else {
            panic!("the test kit has no entity type `{name}`")
        };
        entity
    }

    /// Like [`named`](Self::named), for a type of any catalog, such as one with [types of your own](Catalog::add_entity).
    ///
    /// # Errors
    /// The catalog has no such type.
    pub fn in_catalog(catalog: &Catalog, name: &str) -> Result<Self, UnknownName> {
        Ok(Self::of_record(Arc::clone(&catalog.entities[catalog.entities.named(name)?])))
    }

    /// A healthy adult of its type.
    pub(crate) fn another(&self) -> Self {
        Self::of_record(Arc::clone(&self.record))
    }

    fn of_record(record: Arc<EntityRecord>) -> Self {
        let mut facts = Entity::new(record.facts, Vec3::new(0.5, 64.0, 0.5), record.adult.size);
        facts.flags.set(EntityFlag::OnGround, true);
        facts.flags.set(EntityFlag::Living, record.is(EntityTrait::Living));
        facts.flags.set(EntityFlag::Mob, record.is(EntityTrait::Mob));
        facts.flags.set(EntityFlag::Hostile, record.is(EntityTrait::Monster));
        let attributes = Attribute::ALL.iter().filter_map(|&it| Some((it, record.attributes.base(it)?))).collect();
        let mut detail = Detail::default();
        detail.health = record.attributes[Attribute::MaxHealth] as f32;
        detail.cube_size = facts.is(EntityKey::FrogFood).then_some(1);
        let mut body = Body::default();
        // A villager that is born has this flag, and an allay that holds an item acts as if it had.
        let collects = record.is(EntityTrait::PicksUpLoot)
            || record.facts.keys.intersects([EntityKey::Allay, EntityKey::Villager]);
        body.flags.set(BodyFlag::PicksUpLoot, collects);
        Self {
            facts,
            detail,
            body,
            is_removed: false,
            attributes,
            statuses: BTreeMap::new(),
            team: None,
            equipment: BTreeMap::new(),
            inventory: vec![None; INVENTORY_SLOTS],
            dropped: None,
            career: facts.is(EntityKey::Villager).then_some(Career::new(Profession::None)),
            offers: Vec::new(),
            customer: None,
            bed: None,
            pose: Pose::Standing,
            friction: Friction::On,
            summary: None,
            navigation: TestNavigation::default(),
            random: ScriptedRandom::seeded(0),
            effects: Vec::new(),
            strikes: Vec::new(),
            record,
        }
    }

    /// A player in survival mode.
    pub fn player() -> Self {
        Self::of(EntityKey::Player)
    }

    /// A villager that is a novice of a profession.
    pub fn villager(profession: Profession) -> Self {
        Self { career: Some(Career::new(profession)), ..Self::of(EntityKey::Villager) }
    }

    /// A dropped item that can be picked up.
    pub fn item(stack: Stack) -> Self {
        Self { dropped: Some(stack), ..Self::named("item") }
    }

    /// The name of its type, without `minecraft:`.
    pub fn name(&self) -> &'static str {
        self.record.name
    }

    /// How many of an item are in its inventory.
    pub fn count(&self, item: &str) -> u32 {
        let item = crate::stack(item, 1).item;
        self.inventory.iter().flatten().filter(|stack| stack.item == item).map(|stack| stack.count).sum()
    }

    /// The sounds among its [effects](Self::effects), oldest first.
    pub fn sounds(&self) -> Vec<Sound> {
        let sound_of = |effect: &Effect| match *effect {
            Effect::Sound { sound, .. } | Effect::AttachedSound { sound, .. } => Some(sound),
            _ => None,
        };
        self.effects.iter().filter_map(sound_of).collect()
    }

    /// Moves its feet.
    pub fn move_to(&mut self, x: f64, y: f64, z: f64) {
        self.facts.position = Vec3::new(x, y, z);
    }

    /// Sets its age, with the flag and size that go with it. No event is posted.
    pub fn set_age(&mut self, age: i32) {
        self.detail.age = age;
        self.facts.flags.set(EntityFlag::Baby, age < 0);
        self.fit_size();
    }

    pub(crate) fn live_one_tick(&mut self) {
        self.body.ticks_lived += 1;
        self.body.item_use_ticks = self.body.item_use_ticks.map(|ticks| ticks + 1);
    }

    pub(crate) fn set_bed(&mut self, bed: Option<BlockPos>) {
        self.bed = bed;
        self.facts.flags.set(EntityFlag::Sleeping, bed.is_some());
        self.fit_size();
    }

    fn fit_size(&mut self) {
        let baby = self.record.baby.as_ref().filter(|_| self.facts.has(EntityFlag::Baby));
        let awake = baby.unwrap_or(&self.record.adult).size;
        self.facts.size = if self.facts.has(EntityFlag::Sleeping) { SLEEPING_SIZE } else { awake };
    }
}

/// Builders.
impl TestEntity {
    /// With its feet at a point.
    #[must_use]
    pub fn at(mut self, x: f64, y: f64, z: f64) -> Self {
        self.move_to(x, y, z);
        self
    }

    /// Standing in the middle of a block.
    #[must_use]
    pub fn in_block(mut self, block: BlockPos) -> Self {
        self.facts.position = block.bottom_center();
        self
    }

    /// Newly born.
    #[must_use]
    pub fn baby(mut self) -> Self {
        self.set_age(NEWBORN_AGE);
        self
    }

    /// With a flag set.
    #[must_use]
    pub fn flagged(mut self, flag: EntityFlag) -> Self {
        self.facts.flags.set(flag, true);
        self
    }

    /// With a flag of its body set.
    #[must_use]
    pub fn body_flagged(mut self, flag: BodyFlag) -> Self {
        self.body.flags.set(flag, true);
        self
    }

    /// With an attribute's value.
    #[must_use]
    pub fn with_attribute(mut self, attribute: Attribute, value: f64) -> Self {
        self.attributes.insert(attribute, value);
        self
    }

    /// With an endless status effect of level I.
    #[must_use]
    pub fn with_status(mut self, effect: StatusEffect) -> Self {
        self.statuses.insert(effect, Status::new(0, None));
        self
    }

    /// On a team.
    #[must_use]
    pub fn on_team(self, team: &str) -> Self {
        Self { team: Some(team.to_owned()), ..self }
    }

    /// With a stack in its main hand.
    #[must_use]
    pub fn holding(self, stack: Stack) -> Self {
        self.equipped(EquipmentSlot::MainHand, stack)
    }

    /// With a stack in a hand or armor slot.
    #[must_use]
    pub fn equipped(mut self, slot: EquipmentSlot, stack: Stack) -> Self {
        self.equipment.insert(slot, stack);
        self
    }

    /// With these stacks in the first slots of its inventory.
    #[must_use]
    pub fn carrying(mut self, stacks: impl IntoIterator<Item = Stack>) -> Self {
        self.inventory = stacks.into_iter().map(Some).collect();
        self.inventory.resize(self.inventory.len().max(INVENTORY_SLOTS), None);
        self
    }

    /// With one more trade offer.
    #[must_use]
    pub fn offering(mut self, offer: TestOffer) -> Self {
        self.offers.push(offer);
        self
    }

    /// With a memory in its summary, as if its mind had shared that.
    #[must_use]
    pub fn sharing<T: MemoryValue>(self, memory: Memory<T>, value: T) -> Self {
        Self { summary: Some(self.summary.unwrap_or_default().with(memory, value)), ..self }
    }
}

/// A villager's trade offer.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct TestOffer {
    /// The item that it costs.
    pub cost: ItemId,
    /// A second item that it costs.
    pub second_cost: Option<ItemId>,
    /// What it gives.
    pub result: Stack,
    /// Its uses since it was last restocked.
    pub uses: i32,
    /// With so many uses it is out of stock.
    pub most_uses: i32,
    /// Its demand.
    pub demand: i32,
}

impl TestOffer {
    /// An unused offer that lasts for 12 uses.
    pub fn new(cost: Stack, result: Stack) -> Self {
        Self { cost: cost.item, second_cost: None, result, uses: 0, most_uses: 12, demand: 0 }
    }

    /// This item, worn by so many uses.
    #[must_use]
    pub fn used(self, uses: i32) -> Self {
        Self { uses, ..self }
    }
}
