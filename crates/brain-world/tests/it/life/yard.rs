//! A stone floor with a player on it, and ways to look at what happens there.

use brain_body::species::Orb;
use brain_body::{Cue, DrawKind, StreamName, saving::Keys};
use brain_core::{Compound, Tag};
use brain_data::{BlockPattern, EntityTypeId, ItemStack, blocks};
use brain_host::{BlockPos, EntityId, EquipmentSlot, ItemId, Vec3};
use brain_world::{Change, EntityBody, Fill, Region, Store, World};
use valence_nbt::Value;

pub(super) const MIDDLE: Vec3 = Vec3::new(0.5, 64.0, 0.5);

pub(super) struct Yard {
    pub(super) world: World,
    pub(super) player: EntityId,
}

impl Yard {
    pub(super) fn new() -> Self {
        Self::seeded(1)
    }

    pub(super) fn seeded(seed: u64) -> Self {
        let mut world = World::new(seed);
        world.level_mut().reports_effects = true;
        world.level_mut().log_draws();
        world.fill(&Fill::new(Region::between(BlockPos::new(-20, 63, -20), BlockPos::new(20, 63, 20)), blocks::STONE));
        let player = world.add_player("Alex", Vec3::new(0.5, 64.0, 4.5));
        Self { world, player }
    }

    pub(super) fn summon(&mut self, kind: EntityTypeId, data: &str) -> EntityId {
        self.world.spawn_with(kind, MIDDLE, &compound(data))
    }

    pub(super) fn kind(&self, name: &str) -> EntityTypeId {
        self.world.catalog().entities.named(name).expect("a known type")
    }

    pub(super) fn body(&self, id: EntityId) -> &EntityBody {
        self.world.entity(id).expect("it is in the level")
    }

    pub(super) fn run(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.world.step());
    }

    pub(super) fn put_player(&mut self, x: f64, z: f64) {
        self.world.move_player(self.player, Vec3::new(x, 64.0, z), 0.0, 0.0);
    }

    pub(super) fn stack(&self, data: &str) -> ItemStack {
        Keys(&compound(data)).as_stack(&self.world.catalog().items).expect("a known item")
    }

    pub(super) fn hold(&mut self, stack: impl Into<Option<ItemStack>>) {
        self.world.equip(self.player, EquipmentSlot::MainHand, stack.into());
    }

    pub(super) fn held(&self) -> Option<&ItemStack> {
        self.body(self.player).equipped(EquipmentSlot::MainHand)
    }

    pub(super) fn held_item(&self) -> Option<ItemId> {
        self.held().map(|stack| stack.item)
    }

    /// Clicks with what is in the hand. What had changed before is forgotten.
    pub(super) fn click(&mut self, id: EntityId) -> bool {
        self.world.drain_changes().for_each(drop);
        self.world.use_entity(self.player, id)
    }

    /// Clicks with one of an item.
    pub(super) fn give(&mut self, id: EntityId, item: ItemId) -> bool {
        self.hold(ItemStack::new(item, 1));
        self.click(id)
    }

    pub(super) fn saved(&mut self, id: EntityId, key: &str) -> Option<Tag> {
        self.world.save_entity(id)?.get(key).cloned()
    }

    pub(super) fn number(&mut self, id: EntityId, key: &str) -> Option<i64> {
        self.saved(id, key)?.as_long()
    }

    /// Saves an entity, takes it out of the level, and loads it again.
    pub(super) fn reload(&mut self, id: EntityId) -> EntityId {
        let saved = self.world.save_entity(id).expect("it is in the level");
        self.world.remove(id);
        self.world.load_entity(&saved).expect("what was saved loads")
    }

    pub(super) fn all(&self, kind: EntityTypeId) -> Vec<EntityId> {
        self.world.entities().filter(|(_, body)| body.record.id == kind).map(|(id, _)| id).collect()
    }

    pub(super) fn lying(&self, item: ItemId) -> u32 {
        let stacks = self.world.entities().filter_map(|(_, body)| body.dropped_stack());
        stacks.filter(|stack| stack.item == item).map(|stack| stack.count).sum()
    }

    /// The value of each orb, as often as it can be picked up.
    pub(super) fn orbs(&self) -> Vec<i32> {
        let orbs = self.world.entities().filter_map(|(_, body)| body.own.get::<Orb>());
        orbs.flat_map(|orb| (0..orb.count()).map(|_| orb.value())).collect()
    }

    /// The sounds among the changes.
    pub(super) fn sounds(&self) -> Vec<&'static str> {
        let sound = |change: &Change| if let Change::Sound(sound) = change { Some(sound.id) } else { None };
        self.world.level().changes.iter().filter_map(sound).collect()
    }

    /// The sounds of so many ticks.
    pub(super) fn listen(&mut self, ticks: u32) -> Vec<&'static str> {
        self.world.drain_changes().for_each(drop);
        (0..ticks)
            .flat_map(|_| {
                self.world.step();
                self.sounds()
            })
            .collect()
    }

    /// What a stream draws during an act.
    pub(super) fn draws(&mut self, stream: StreamName, act: impl FnOnce(&mut Self)) -> Vec<DrawKind> {
        self.world.level_mut().take_draws();
        act(self);
        let draws = self.world.level_mut().take_draws().into_iter();
        draws.filter(|draw| draw.stream == stream).map(|draw| draw.kind).collect()
    }

    pub(super) fn stream_of(&self, id: EntityId) -> StreamName {
        StreamName::Body(self.body(id).made)
    }

    pub(super) fn fill(&mut self, from: [i32; 3], to: [i32; 3], block: impl Into<BlockPattern>) {
        let [from, to] = [from, to].map(|[x, y, z]| BlockPos::new(x, y, z));
        self.world.fill(&Fill::new(Region::between(from, to), block));
    }

    pub(super) fn has_cue(&self, cue: Cue) -> bool {
        self.world.level().changes.contains(&Change::Cue(cue))
    }
}

pub(crate) fn compound(snbt: &str) -> Compound {
    match tag(valence_nbt::snbt::from_snbt_str(snbt).expect("valid SNBT")) {
        Tag::Compound(compound) => compound,
        other => panic!("{other:?} is no compound"),
    }
}

fn tag(value: Value) -> Tag {
    match value {
        Value::Byte(number) => Tag::Byte(number),
        Value::Short(number) => Tag::Short(number),
        Value::Int(number) => Tag::Int(number),
        Value::Long(number) => Tag::Long(number),
        Value::Float(number) => Tag::Float(number),
        Value::Double(number) => Tag::Double(number),
        Value::String(text) => Tag::String(text),
        Value::IntArray(ints) => Tag::IntArray(ints),
        Value::List(list) => Tag::List(list.into_iter().map(tag).collect()),
        Value::Compound(inner) => Tag::Compound(inner.into_iter().map(|(key, value)| (key, tag(value))).collect()),
        other => panic!("no test needs {other:?}"),
    }
}
