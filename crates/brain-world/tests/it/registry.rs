//! A level with mobs that its server has changed or made.

use std::sync::Arc;

use brain_behaviors::{DoNothing, MoveToTargetSink, RandomStroll};
use brain_core::{Activity, ActivityTable, Table};
use brain_data::{Catalog, EntityTypeId, entity_types};
use brain_mobs::{MobDefinition, MobRegistry};
use brain_world::{ChunkPos, Store, World};

use crate::yard::{all_of, furnish, run, spot};

fn world_of(mobs: MobRegistry) -> World {
    furnish(World::with(Catalog::vanilla(), Arc::new(mobs), 1))
}

/// Whether a mob leaves its block within half a minute, after its chunk was put away and brought back.
fn strolls(mut world: World, kind: EntityTypeId) -> bool {
    world.spawn(kind, spot(8, 8));
    let saved = world.unload_chunk(ChunkPos::default()).unwrap();
    assert_eq!(world.load_chunk(&saved), []);
    let mob = all_of(&world, kind)[0];
    (0..30).any(|_| {
        run(&mut world, 19);
        world.facts(mob).block() != spot(8, 8).block()
    })
}

#[test]
fn an_edited_table_runs() {
    let mut mobs = MobRegistry::vanilla();
    mobs.edit("goat", |table, _| table.replace_behavior("RandomStroll", DoNothing { ticks: 20..=40 })).unwrap();
    assert!(strolls(world_of(MobRegistry::vanilla()), entity_types::GOAT));
    assert!(!strolls(world_of(mobs), entity_types::GOAT));
}

#[test]
fn a_definition_gives_a_mind_to_a_type_that_has_none() {
    static LLAMA: MobDefinition = MobDefinition::new("minecraft:llama", |_| {
        let core = ActivityTable::new(Activity::CORE).then(MoveToTargetSink::USUAL);
        Table::new().activity(core).activity(ActivityTable::new(Activity::IDLE).then(RandomStroll::stroll(1.0)))
    });
    let mut mobs = MobRegistry::vanilla();
    mobs.register(&LLAMA).unwrap();
    assert!(!strolls(world_of(MobRegistry::vanilla()), entity_types::LLAMA));
    assert!(strolls(world_of(mobs), entity_types::LLAMA));
}
