use brain_core::vanilla::memories::*;
use brain_host::EntityFlag::{Creative, InWater, Riding, Sneaking, Spectator, Sprinting};
use brain_host::state::{LAST_ATTACKER, Stamped};
use brain_host::{BodyFlag, EntityId, EquipmentSlot, ItemKey};
use brain_sensors::*;
use brain_testkit::{Rig, TestEntity, stack};

use crate::scene::*;

fn offering(item: &str) -> TestEntity {
    mob("player").equipped(EquipmentSlot::OffHand, stack(item, 1))
}

fn walled_in_goat() -> Rig {
    let mut rig = sensing_only(mob("goat"), [food_temptations(ItemKey::GoatFood)]);
    rig.build_wall();
    rig
}

#[test]
fn food_tempts_through_walls_within_the_tempt_range() {
    let tempts = |player, east| picks(walled_in_goat(), TEMPTING_PLAYER, player, east);
    assert_eq!([10.0, 10.1].map(|east| tempts(offering("wheat"), east)), [true, false]);
    assert_eq!([7.9, 8.1].map(|east| tempts(offering("wheat").flagged(Sneaking), east)), [true, false]);
    assert_eq!([Creative, Spectator].map(|flag| tempts(offering("wheat").flagged(flag), 3.0)), [true, false]);
}

#[test]
fn the_nearest_tempter_wins_unless_it_rides_the_body() {
    let mut rig = walled_in_goat();
    let [far, near] = [5.0, 3.0].map(|east| rig.add(mob("player").holding(stack("wheat", 1)), east));
    assert_eq!(rig.scan(TEMPTING_PLAYER), Some(near));
    rig.world[near].detail.vehicle = Some(rig.id);
    assert_eq!(rig.scan(TEMPTING_PLAYER), Some(far));
    rig.world[far].equipment.clear();
    assert_eq!(rig.scan(TEMPTING_PLAYER), None);
}

#[test]
fn each_temptation_sensor_has_its_own_food() {
    let sensors = [food_temptations(ItemKey::CamelFood), frog_temptations(), nautilus_temptations()];
    let foods = ["cactus", "slime_ball", "cod"];
    for (sensor, own) in sensors.into_iter().zip(foods) {
        let rig = sensing_only(mob("frog"), [sensor]);
        assert_eq!(
            foods.map(|food| picks(rig.clone(), TEMPTING_PLAYER, offering(food), 3.0)),
            foods.map(|it| it == own)
        );
    }
}

#[test]
fn the_nearest_adult_is_of_the_bodys_type_or_of_any_friendly_one() {
    for (sensor, expected) in [(nearest_adult(), 3), (nearest_adult_any_type(), 2)] {
        let mut rig = sensing(mob("goat"), sensor);
        let others = [(mob("goat").baby(), 2.0), (mob("zombie"), 3.0), (mob("cow"), 4.0), (mob("goat"), 5.0)];
        let others = others.map(|(other, east)| rig.add(other, east));
        assert_eq!(rig.scan(NEAREST_VISIBLE_ADULT), Some(others[expected]));
        rig.build_wall();
        assert_eq!(rig.scan(NEAREST_VISIBLE_ADULT), None);
    }
}

#[test]
fn with_no_view_the_nearest_adult_stays() {
    let mut rig = sensing_only(mob("goat"), [nearest_adult()]);
    assert_eq!(rig.set(NEAREST_VISIBLE_ADULT, EntityId(9)).scan(NEAREST_VISIBLE_ADULT), Some(EntityId(9)));
}

fn armadillo_beside(other: TestEntity, east: f64) -> (Rig, EntityId) {
    let mut rig = sensing(mob("armadillo"), armadillo_scare_detected());
    rig.build_wall();
    let other = rig.add(other, east);
    (rig, other)
}

#[test]
fn an_armadillo_is_scared_by_the_undead_and_by_players_in_a_hurry() {
    let scares = |other, east| armadillo_beside(other, east).0.scan(DANGER_DETECTED_RECENTLY).is_some();
    assert_eq!([7.6, 7.7].map(|east| scares(mob("zombie"), east)), [true, false]);
    assert_eq!([Sprinting, Riding, Sneaking].map(|flag| scares(mob("player").flagged(flag), 5.0)), [true, true, false]);
    assert!(!scares(mob("player").flagged(Sprinting).flagged(Spectator), 5.0));
    assert!(!scares(mob("cow").flagged(Sprinting), 5.0));
}

#[test]
fn an_armadillo_fears_its_last_attacker_and_the_fear_lingers() {
    let (mut rig, cow) = armadillo_beside(mob("cow"), 5.0);
    rig.set(LAST_ATTACKER, Stamped { value: cow, time: 0 }).tick();
    rig.world[cow].move_to(5.5, 66.7, 0.5);
    rig.tick();
    assert_eq!(rig.brain.memories().ttl(DANGER_DETECTED_RECENTLY), Some(79));
}

#[test]
fn an_armadillo_that_cannot_roll_up_forgets_the_danger() {
    let hindrances: [fn(&mut Rig); 6] = [
        |rig| rig.me_mut().body.flags.set(BodyFlag::Leashed, true),
        |rig| rig.me_mut().body.flags.set(BodyFlag::InLava, true),
        |rig| rig.me_mut().facts.flags.set(InWater, true),
        |rig| rig.me_mut().facts.flags.set(Riding, true),
        |rig| rig.me_mut().detail.first_passenger = Some(EntityId(9)),
        |rig| _ = rig.set(IS_PANICKING, true),
    ];
    for hinder in hindrances {
        let (mut rig, _) = armadillo_beside(mob("zombie"), 5.0);
        rig.tick();
        assert_eq!(rig.brain.memories().ttl(DANGER_DETECTED_RECENTLY), Some(80));
        hinder(&mut rig);
        assert_eq!(rig.scan(DANGER_DETECTED_RECENTLY), None);
    }
}
