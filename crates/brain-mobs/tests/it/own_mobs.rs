//! Kinds of mob that a server registers.

use brain_behaviors::{DoNothing, SetActivity};
use brain_core::{Activity, ActivityTable, IntoTask, Memory, Table};
use brain_host::{Capability, EffectKind, EquipmentSlot, Event, Habits, Minecraft, Slot, SpawnReason};
use brain_mobs::{CreateError, EditError, Interaction, MobDefinition, MobRegistry, Variant};
use brain_testkit::{Crowd, TestEntity, TestWorld};

const GRAZE: Activity = Activity::new("forest:graze");
const FROLIC: Activity = Activity::new("forest:frolic");
const TICKS: Memory<i32> = Memory::saved("forest:ticks");
const PETTED: Memory<()> = Memory::new("forest:petted");

static DEER: MobDefinition = MobDefinition::new("forest:deer", deer)
    .needing(&[Capability::Navigation, Capability::Items])
    .needing_effects(&[EffectKind::Jump])
    .with_habits({
        let mut habits = Habits::PLAIN;
        habits.wants = |_, _| false;
        habits
    })
    .choosing_activity(|cx| cx.switch_to_first_possible(&[FROLIC, GRAZE]))
    .on_event(|cx, event| match event {
        Event::Spawned(_) => cx.set(TICKS, 0),
        _ => cx.request_rebuild(),
    })
    .on_interact(|cx, _, _| {
        cx.set(PETTED, ());
        Interaction::Consumed
    })
    .on_end_tick(|cx| cx.memories.set_or_erase(TICKS, cx.get(TICKS).map(|ticks| ticks + 1)));

fn deer(variant: Variant) -> Table<Minecraft> {
    let pastime = if variant.is_baby { FROLIC } else { GRAZE };
    Table::new().memory(TICKS).memory(PETTED).activity(ActivityTable::new(pastime))
}

fn with_deer() -> MobRegistry {
    let mut mobs = MobRegistry::vanilla();
    mobs.register(&DEER).unwrap();
    mobs
}

#[test]
fn a_registered_mob_runs_its_rules_grows_up_and_is_saved() {
    let (mobs, mut world) = (with_deer(), TestWorld::new());
    let fawn = world.spawn(TestEntity::named("cow").baby());
    let mut mind = mobs.create("forest:deer", 1, &mut world.host(fawn)).unwrap();
    let host = &mut world.host(fawn);
    mind.handle(host, Event::Spawned(SpawnReason::Natural));
    mind.think(host);
    mind.end_tick(host);
    assert_eq!(mind.brain().activity(), FROLIC);
    assert!(mind.brain().is_active(FROLIC) && mind.brain().is_active(Activity::CORE) && !mind.brain().is_active(GRAZE));
    assert!(!mind.wants(host, Slot::Carry));
    assert_eq!(mind.interact(host, fawn, EquipmentSlot::MainHand), Interaction::Consumed);
    assert!(mind.brain().memories().has(PETTED));

    world[fawn].set_age(0);
    let host = &mut world.host(fawn);
    mind.handle(host, Event::AgeChanged);
    mind.think(host);
    assert_eq!(mind.brain().activity(), GRAZE);

    let (loaded, problems) = mobs.load("forest:deer", &mind.save(host), 2, host).unwrap();
    assert_eq!((loaded.brain().memories().get(TICKS), problems.len()), (Some(&1), 0));
}

#[test]
fn a_registered_mob_says_what_it_needs() {
    let (mobs, mut world) = (with_deer(), TestWorld::new());
    assert_eq!(mobs.get("forest:deer").unwrap().needed_effects(), [EffectKind::LookAt, EffectKind::Jump].into());
    let deer = world.spawn(TestEntity::named("cow"));
    world.withheld = Capability::Items.into();
    let lack = CreateError::MissingCapability { mob: "forest:deer".into(), capability: Capability::Items };
    assert_eq!(mobs.create("forest:deer", 1, &mut world.host(deer)).unwrap_err(), lack);
}

#[test]
fn a_taken_id_or_a_faulty_table_is_refused() {
    static GOAT: MobDefinition = MobDefinition::new("minecraft:goat", deer);
    static FAULTY: MobDefinition = MobDefinition::new("forest:elk", |variant| deer(variant).remove_behavior("Swim"));
    let mut mobs = with_deer();
    assert_eq!(mobs.register(&DEER), Err(EditError::DuplicateMob("forest:deer".into())));
    assert_eq!(mobs.register(&GOAT), Err(EditError::DuplicateMob("minecraft:goat".into())));
    assert!(matches!(mobs.register(&FAULTY), Err(EditError::Table { mob, .. }) if mob == "forest:elk"));
    assert!(mobs.get("forest:elk").is_none());
}

#[test]
fn a_mob_of_the_games_namespace_is_found_with_and_without_it_and_can_be_edited() {
    static COW: MobDefinition = MobDefinition::new("minecraft:cow", deer);
    let (mut mobs, mut world) = (MobRegistry::vanilla(), TestWorld::new());
    mobs.register(&COW).unwrap();
    let graze = || SetActivity(GRAZE).into_task().when(PETTED.present());
    let idle = move || ActivityTable::new(Activity::IDLE).then(DoNothing { ticks: 1..=1 }).then(graze());
    mobs.edit("cow", move |table, _| table.activity(idle())).unwrap();

    let cow = world.spawn(TestEntity::named("cow"));
    let host = &mut world.host(cow);
    let mut mind = mobs.create("minecraft:cow", 1, host).unwrap();
    mind.think(host);
    assert_eq!(mind.brain().activity(), Activity::IDLE);
    mind.with_context(host, |cx| cx.set(PETTED, ()));
    mind.think(host);
    assert_eq!(mind.brain().activity(), GRAZE);
}

#[test]
fn an_owned_definition_keeps_what_it_captured() {
    let heard = std::sync::Arc::new(std::sync::Mutex::new(Vec::new()));
    let log = std::sync::Arc::clone(&heard);
    let cat = MobDefinition::named(String::from("cat"))
        .with_table_by(deer)
        .reacting(move |_, event| log.lock().unwrap().push(event));
    let mut mobs = MobRegistry::vanilla();
    mobs.register(cat).unwrap();
    let mut crowd = Crowd::with_registry(TestWorld::new(), mobs);
    let id = crowd.spawn(TestEntity::named("cat"));
    crowd.send(id, Event::BellHeard);
    assert_eq!(*heard.lock().unwrap(), [Event::BellHeard]);
}
