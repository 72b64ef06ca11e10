use brain_core::vanilla::memories::*;
use brain_host::Difficulty;
use brain_host::EntityFlag::{Creative, InWater, Invisible, Invulnerable, Spectator};
use brain_sensors::*;
use brain_testkit::{Rig, TestEntity};

use crate::scene::*;

fn attacks(rig: &Rig, other: TestEntity, east: f64) -> bool {
    picks(rig.clone(), NEAREST_ATTACKABLE, other, east)
}

#[test]
fn an_axolotl_hunts_in_water_even_on_peaceful_and_on_its_cooldown_fights_only_foes() {
    let mut rig = sensing(mob("axolotl"), axolotl_attackables());
    rig.world.info.difficulty = Difficulty::Peaceful;
    let swimming = |name| mob(name).flagged(InWater);
    assert_eq!([3.0, 8.0, 8.01].map(|east| attacks(&rig, swimming("cod"), east)), [true, true, false]);
    for spared in [mob("cod"), swimming("cow"), swimming("cod").flagged(Invulnerable)] {
        assert!(!attacks(&rig, spared, 3.0));
    }
    rig.set(HAS_HUNTING_COOLDOWN, true);
    assert_eq!(["cod", "drowned"].map(|name| attacks(&rig, swimming(name), 3.0)), [false, true]);
}

#[test]
fn a_frog_picks_the_smallest_cubes_nearer_than_ten() {
    let rig = sensing(mob("frog"), frog_attackables());
    assert_eq!([9.9, 10.0].map(|east| attacks(&rig, mob("slime"), east)), [true, false]);
    let mut big = mob("magma_cube");
    big.detail.cube_size = Some(2);
    for spared in [big, mob("cod"), mob("slime").flagged(Invulnerable)] {
        assert!(!attacks(&rig, spared, 3.0));
    }
}

#[test]
fn a_frog_passes_over_prey_that_it_could_not_reach() {
    let mut rig = sensing(mob("frog"), frog_attackables());
    let [near, far] = [3.0, 5.0].map(|east| rig.add(mob("slime"), east));
    rig.set(UNREACHABLE_TONGUE_TARGETS, vec![rig.world[near].detail.uuid]);
    assert_eq!(rig.scan(NEAREST_ATTACKABLE), Some(far));
}

#[test]
fn a_warden_prefers_a_player_however_well_hidden() {
    let mut rig = sensing_only(mob("warden"), [warden_entity_sensor()]);
    rig.build_wall();
    let [player, cow] = [(mob("player").flagged(Invisible), 20.0), (mob("cow"), -2.0)].map(|(it, at)| rig.add(it, at));
    assert_eq!(rig.scan(NEAREST_LIVING_ENTITIES).unwrap(), [cow, player]);
    for target in [player, cow] {
        assert_eq!(rig.scan(NEAREST_ATTACKABLE), Some(target));
        rig.world.remove(target);
    }
    assert_eq!(rig.scan(NEAREST_ATTACKABLE), None);
}

#[test]
fn a_warden_spares_its_kind_its_allies_the_unhurtable_and_all_beyond_the_border() {
    let mut rig = sensing_only(mob("warden").on_team("deep"), [warden_entity_sensor()]);
    let players = [Creative, Spectator, Invulnerable].map(|flag| mob("player").flagged(flag));
    for spared in [mob("warden"), mob("armor_stand"), mob("cow").on_team("deep")].into_iter().chain(players) {
        assert!(!attacks(&rig, spared, 3.0));
    }
    rig.world.info.border.radius = 10.0;
    assert_eq!([9.0, 9.1].map(|east| attacks(&rig, mob("cow"), east)), [true, false]);
}

#[test]
fn a_breeze_picks_the_nearest_attackable_entity_in_sight() {
    let mut rig = sensing_only(mob("breeze"), [breeze_attack_entity_sensor()]);
    rig.build_wall();
    rig.add(mob("player"), 3.0);
    rig.add(mob("player").flagged(Creative), -2.0);
    assert_eq!([-24.0, -24.1].map(|east| attacks(&rig, mob("iron_golem"), east)), [true, false]);
}
