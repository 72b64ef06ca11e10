//! A mob of one's own in the test kit and the simulator.

use std::sync::Arc;

use brain_behaviors::AnimalMakeLove;
use brain_behaviors::goals::FloatGoal;
use brain_core::vanilla::memories::TEMPTING_PLAYER;
use brain_core::{Activity, ActivityTable, Table};
use brain_data::{Catalog, entity_type_tags, entity_types, items};
use brain_host::EntityFlag;
use brain_mobs::{GoalTable, MobDefinition, MobRegistry};
use brain_sensors::{Among, food_temptations, nearest_living_entities};
use brain_sim::Simulator;
use brain_testkit::{Crowd, TestEntity, TestWorld, conformance, stack};

/// It has a brain and a goal.
static DEER: MobDefinition = MobDefinition::new("forest:deer", |_| {
    Table::new()
        .sensors([nearest_living_entities(), food_temptations(items::APPLE)])
        .activity(ActivityTable::new(Activity::IDLE).then(AnimalMakeLove::WITH_OWN_KIND))
})
.with_goals(|| GoalTable::new().at(0, FloatGoal));

fn forest() -> (Arc<Catalog>, MobRegistry) {
    let (mut catalog, mut mobs) = (Catalog::new(), MobRegistry::vanilla());
    catalog.add_entity("forest:deer", entity_types::COW, |_| {}).unwrap();
    mobs.register(&DEER).unwrap();
    (Arc::new(catalog), mobs)
}

#[test]
fn stock_sensors_and_behaviors_serve_its_food_and_its_kind() {
    let (catalog, mobs) = forest();
    let mut crowd = Crowd::with_registry(TestWorld::new(), mobs);
    let body = TestEntity::in_catalog(&catalog, "forest:deer").unwrap().flagged(EntityFlag::InLove);
    let [doe, _] = [0.5, 2.5].map(|x| crowd.spawn(body.clone().at(x, 64.0, 0.5)));
    let player = crowd.spawn(TestEntity::player().at(6.5, 64.0, 0.5).holding(stack("apple", 1)));
    crowd.tick_through(140);
    assert_eq!((crowd.get(doe, TEMPTING_PLAYER), crowd.world.all("forest:deer").len()), (Some(player), 3));
}

#[test]
fn any_tag_of_types_makes_a_set() {
    let catalog = Catalog::vanilla();
    let members = catalog.entities.iter().filter(|record| catalog.is(record.id, entity_type_tags::SKELETONS));
    let skeletons = Among::types(members.map(|record| record.facts));
    let includes = |kind| skeletons.includes(catalog.entities[kind].facts);
    assert_eq!([entity_types::STRAY, entity_types::ZOMBIE].map(includes), [true, false]);
}

#[test]
fn the_conformance_suite_takes_it() {
    let (catalog, mobs) = forest();
    let new_world = || {
        let mut world = TestWorld::new();
        world.catalog = Arc::clone(&catalog);
        world
    };
    let findings = conformance::check_with(&mobs, new_world, &["forest:deer"]);
    assert!(findings.is_clean(), "{findings}");
}

#[test]
fn a_type_that_the_catalog_lacks_is_an_error_that_names_it() {
    let in_kit = TestEntity::in_catalog(&Catalog::vanilla(), "forest:deer").unwrap_err();
    let in_simulator = Simulator::with_mobs(forest().1, Catalog::vanilla()).unwrap_err();
    assert_eq!([in_kit, in_simulator].map(|error| error.to_string()), ["unknown entity type `forest:deer`"; 2]);
}
