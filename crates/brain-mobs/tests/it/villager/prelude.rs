//! What the villager's tests have in common.

use std::sync::LazyLock;

pub(crate) use brain_core::vanilla::activities::*;
pub(crate) use brain_core::vanilla::memories::*;
use brain_core::vanilla::schedules;
pub(crate) use brain_core::{Activity, Compound, IntoTask, Tag};
use brain_core::{ActivityTable, AnyMemory, Memory, MemoryValue, Table};
pub(crate) use brain_host::*;
pub(crate) use brain_mobs::villager::*;
use brain_mobs::{Mind, MobRegistry};
use brain_sensors::{nearest_living_entities, nearest_players, villager_babies};
pub(crate) use brain_testkit::*;

/// The block that a test's entities stand in, unless it moves them.
pub(crate) const ORIGIN: BlockPos = pos(0, 64, 0);

pub(crate) const fn pos(x: i32, y: i32, z: i32) -> BlockPos {
    BlockPos::new(x, y, z)
}

pub(crate) const fn overworld(pos: BlockPos) -> GlobalPos {
    GlobalPos::new(Dimension::OVERWORLD, pos)
}

pub(crate) const fn nether(pos: BlockPos) -> GlobalPos {
    GlobalPos::new(Dimension::NETHER, pos)
}

pub(crate) fn villager() -> TestEntity {
    TestEntity::villager(Profession::None)
}

pub(crate) fn farmer() -> TestEntity {
    TestEntity::villager(Profession::Farmer)
}

pub(crate) fn zombie() -> TestEntity {
    TestEntity::of(EntityKey::Zombie)
}

/// A body with one behavior, the state of a villager, and eyes that scan in every tick.
pub(crate) fn rig<Kind>(body: TestEntity, task: impl IntoTask<Minecraft, Kind>) -> Rig {
    let mut world = TestWorld::new();
    let id = world.spawn(body);
    Rig::table(world, id, table_with(task))
}

/// An adult that also has the schedule, and last consulted it at `time`.
pub(crate) fn scheduled_rig<Kind>(time: i64, task: impl IntoTask<Minecraft, Kind>) -> Rig {
    let mut world = TestWorld::new().at_time(time);
    let id = world.spawn(villager());
    Rig::table(world, id, table_with(task).schedule(schedules::VILLAGER))
}

pub(crate) fn table_with<Kind>(task: impl IntoTask<Minecraft, Kind>) -> Table<Minecraft> {
    static REGISTERED: LazyLock<Vec<AnyMemory>> = LazyLock::new(|| {
        let (crowd, id) = alone(villager(), 0);
        crowd.mind(id).brain().memories().registered().to_vec()
    });
    let eyes = [nearest_living_entities(), nearest_players(), villager_babies()].map(|sensor| sensor.every(1));
    let table = REGISTERED.iter().copied().fold(open_table(), Table::memory);
    table.sensors(eyes).activity(ActivityTable::new(CORE).at(0, task))
}

/// A whole mind, made at `time`.
pub(crate) fn alone(body: TestEntity, time: i64) -> (Crowd, EntityId) {
    let mut crowd = Crowd::new(TestWorld::new().at_time(time));
    let id = crowd.spawn(body);
    (crowd, id)
}

/// A villager beside a rig. It reacts to its mail, but never thinks.
pub(crate) struct Bystander {
    pub(crate) id: EntityId,
    pub(crate) mind: Mind,
}

impl Bystander {
    pub(crate) fn new(rig: &mut Rig, body: TestEntity, saved: &Compound) -> Self {
        static MOBS: LazyLock<MobRegistry> = LazyLock::new(MobRegistry::vanilla);
        let id = rig.world.spawn(body);
        let (mind, _) = MOBS.load("villager", saved, 1, &mut rig.world.host(id)).unwrap();
        Self { id, mind }
    }

    /// Handles the events that were posted to it, and takes them off the record.
    pub(crate) fn read_mail(&mut self, rig: &mut Rig) {
        let mail: Vec<_> = rig.world.posted.extract_if(.., |(receiver, _)| *receiver == self.id).collect();
        for (_, event) in mail {
            self.mind.handle(&mut rig.world.host(self.id), event);
        }
    }

    pub(crate) fn get<T: MemoryValue + Copy>(&self, memory: Memory<T>) -> Option<T> {
        self.mind.brain().memories().get(memory).copied()
    }

    pub(crate) fn save(&self, rig: &mut Rig) -> Compound {
        self.mind.save(&rig.world.host(self.id))
    }
}

pub(crate) fn compound<'a>(entries: impl IntoIterator<Item = (&'a str, Tag)>) -> Compound {
    entries.into_iter().map(|(name, tag)| (name.to_owned(), tag)).collect()
}

/// A save with one memory.
pub(crate) fn remembering(name: &str, value: Tag) -> Compound {
    let memories = Tag::compound([(name, Tag::compound([("value", value)]))]);
    compound([("Brain", Tag::compound([("memories", memories)]))])
}

pub(crate) fn site_tag(site: BlockPos) -> Tag {
    let dimension = Tag::String("minecraft:overworld".into());
    Tag::compound([("dimension", dimension), ("pos", Tag::IntArray(vec![site.x, site.y, site.z]))])
}

/// Gives a rig's villager some saved state.
pub(crate) fn restore(rig: &mut Rig, saved: &Compound) {
    assert_eq!(rig.brain.memories_mut().load(saved, &()).problems, []);
}

pub(crate) fn saved(rig: &Rig) -> Compound {
    rig.brain.memories().save(&())
}

pub(crate) fn walk(goal: impl Into<Tracker>, speed: f32, close_enough: u32) -> Option<WalkTarget> {
    Some(WalkTarget::new(goal, speed).within(close_enough))
}

/// The block that a rig's villager means to walk to.
pub(crate) fn goal(rig: &Rig) -> Option<BlockPos> {
    if let Tracker::Block(block) = rig.get(WALK_TARGET)?.tracker { Some(block) } else { None }
}

/// The entity events that a body has sent, each with its subject.
pub(crate) fn shown(body: &TestEntity) -> Vec<(EntityId, EntityEvent)> {
    let events = body.effects.iter();
    events
        .filter_map(|effect| if let Effect::EntityEvent(id, event) = *effect { Some((id, event)) } else { None })
        .collect()
}

pub(crate) fn free_tickets(world: &TestWorld, site: BlockPos) -> u8 {
    world.poi(site).unwrap().free_tickets
}

pub(crate) fn in_hand(body: &TestEntity) -> Option<Stack> {
    body.equipment.get(&EquipmentSlot::MainHand).copied()
}

pub(crate) fn profession(body: &TestEntity) -> Profession {
    body.career.unwrap().profession
}

pub(crate) fn experienced(mut body: TestEntity, experience: i32) -> TestEntity {
    body.career.as_mut().unwrap().experience = experience;
    body
}

pub(crate) fn punch(attacker: EntityId, amount: f32) -> Damage {
    Damage::new(DamageKey::MobAttack.into(), amount).by(attacker)
}

/// Has every try at a random position give this offset, in a box of the given reach.
pub(crate) fn always_offset(rig: &mut Rig, (level, vertical): (i32, i32), offset: i32) {
    rig.me_mut().random.always_below(2 * level + 1, level + offset).always_below(2 * vertical + 1, vertical);
}
