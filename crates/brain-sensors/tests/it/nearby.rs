use brain_core::vanilla::memories::*;
use brain_core::{Random, SeededRandom};
use brain_host::EntityFlag::{Creative, Dying, PickupDelayed, Spectator};
use brain_host::{Difficulty, Habits, ItemKey};
use brain_sensors::*;
use brain_testkit::{TestEntity, stack};

use crate::scene::*;

#[test]
fn with_nothing_near_there_is_no_list_but_there_is_a_view() {
    let mut rig = sensing(mob("goat"), dummy());
    let cow = rig.add(mob("cow"), 3.0);
    rig.tick();
    rig.world.remove(cow);
    assert_eq!(rig.scan(NEAREST_LIVING_ENTITIES), None);
    assert_eq!(rig.get(NEAREST_VISIBLE_LIVING_ENTITIES).unwrap().sightings().len(), 0);
}

#[test]
fn the_living_are_listed_nearest_first_with_ties_in_the_hosts_order() {
    let mut rig = sensing(mob("villager"), dummy());
    let edge = rig.add(mob("zombie"), 16.59);
    let tied = [4.0, -4.0].map(|east| rig.add(mob("armor_stand"), east));
    let spectator = rig.add(mob("player").flagged(Spectator), 2.0);
    rig.add(mob("zombie"), 16.61);
    rig.add(mob("cow").flagged(Dying), 1.0);
    rig.add(mob("oak_boat"), 1.0);
    assert_eq!(rig.scan(NEAREST_LIVING_ENTITIES).unwrap(), [spectator, tied[0], tied[1], edge]);
}

#[test]
fn a_crowd_is_ranked_as_a_stable_sort_by_distance_would() {
    let (mut rig, mut random) = (sensing(mob("villager"), dummy()), SeededRandom::new(1));
    let places = [(); 200].map(|()| f64::from(random.between(-30..=30)) / 2.0);
    let mut crowd = places.map(|east| (east.abs(), rig.add(mob("cow"), east)));
    crowd.sort_by(|a, b| a.0.total_cmp(&b.0));
    assert_eq!(rig.scan(NEAREST_LIVING_ENTITIES).unwrap(), crowd.map(|(_, id)| id));
}

#[test]
fn the_list_is_a_box_and_visibility_a_sphere() {
    let mut rig = sensing(mob("goat"), dummy());
    let cow = rig.world.spawn(mob("cow").at(15.5, 64.0, 15.5));
    assert_eq!(rig.scan(NEAREST_LIVING_ENTITIES).unwrap(), [cow]);
    assert!(!rig.with(|cx| cx.sees(cow)));
}

#[test]
fn players_are_sorted_into_near_visible_and_attackable() {
    let mut rig = sensing_only(mob("goat"), [nearest_players()]);
    rig.build_wall();
    let [far, near] = [-15.9, -5.0].map(|east| rig.add(mob("player"), east));
    let creative = rig.add(mob("player").flagged(Creative), -3.0);
    let hidden = rig.add(mob("player"), 2.0);
    let dead = rig.add(mob("player").flagged(Dying), -1.0);
    rig.add(mob("player"), -16.0);
    rig.add(mob("player").flagged(Spectator), -1.0);
    assert_eq!(rig.scan(NEAREST_PLAYERS).unwrap(), [dead, hidden, creative, near, far]);
    assert_eq!(rig.get(NEAREST_VISIBLE_PLAYER), Some(creative));
    assert_eq!(rig.get(NEAREST_VISIBLE_ATTACKABLE_PLAYER), Some(near));
    assert_eq!(rig.get(NEAREST_VISIBLE_ATTACKABLE_PLAYERS).unwrap(), [near, far]);

    rig.world.info.difficulty = Difficulty::Peaceful;
    rig.world.remove(creative);
    assert_eq!(rig.scan(NEAREST_VISIBLE_PLAYER), Some(near));
    assert!(!rig.has(NEAREST_VISIBLE_ATTACKABLE_PLAYER) && !rig.has(NEAREST_VISIBLE_ATTACKABLE_PLAYERS));
}

fn item(name: &str) -> TestEntity {
    TestEntity::item(stack(name, 1))
}

#[test]
fn the_wanted_item_is_the_nearest_in_sight_that_the_mob_wants() {
    static BREAD_ONLY: Habits = {
        let mut habits = Habits::PLAIN;
        habits.wants = |cx, slot| cx.host.stack(slot).is_some_and(|stack| stack.is(ItemKey::Bread));
        habits
    };
    let mut rig = sensing_only(mob("villager"), [nearest_items()]);
    rig.brain.cache_mut().set_habits(BREAD_ONLY);
    rig.build_wall();
    let [far, near] = [-31.9, -5.0].map(|east| rig.add(item("bread").flagged(PickupDelayed), east));
    rig.add(item("bread"), 3.0);
    rig.add(item("dirt"), -1.0);
    rig.add(item("bread"), -32.0);
    rig.world.spawn(item("bread").at(0.5, 82.0, 0.5));
    for wanted in [near, far] {
        assert_eq!(rig.scan(NEAREST_VISIBLE_WANTED_ITEM), Some(wanted));
        rig.world.remove(wanted);
    }
    assert_eq!(rig.scan(NEAREST_VISIBLE_WANTED_ITEM), None);
}
