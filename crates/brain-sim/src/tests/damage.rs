//! Hits, hazards and death.

use brain_host::{Level, Vec3};
use brain_world::Store;

use super::play::{assert_near, on_floor};

#[test]
fn only_a_greater_hit_counts_during_the_cooldown() {
    let mut run = on_floor("summon villager 0 64 0 {NoAI:1b}");
    let id = run.first("villager");
    for (wait, amount, health, is_knocked) in
        [(1, 4, 16.0, true), (5, 3, 16.0, false), (1, 6, 14.0, false), (4, 2, 12.0, true)]
    {
        run.world.body_mut(id).steering.velocity = Vec3::ZERO;
        run.play(&format!("tick step {wait}; damage @n {amount} mob_attack at -5 64 0"));
        assert_eq!((run.health(id), run.velocity(id).x > 0.0), (health, is_knocked));
    }
}

#[test]
fn the_cause_of_damage_is_known_for_forty_ticks() {
    let mut run = on_floor("summon cow 0 64 0; summon pig 3 64 0; tick step 100");
    run.play("damage @n[type=cow] 1 mob_attack by @n[type=pig]; tick step 40");
    let (cow, pig) = (run.first("cow"), run.first("pig"));
    assert_eq!(run.host(cow).detail(cow).unwrap().last_hurt_by, Some(pig));
    run.tick();
    assert_eq!(run.host(cow).detail(cow).unwrap().last_hurt_by, None);
}

#[test]
fn a_hoglin_resists_part_of_a_knockback() {
    let mut run = on_floor("summon hoglin 0 64 0");
    let id = run.first("hoglin");
    (0..3).for_each(|_| run.drive(id, |_| {}));
    run.play("damage @n 1 mob_attack at -5 64 0");
    let Vec3 { x, y, z } = run.velocity(id);
    [(x, 0.16), (y, 0.1208), (z, 0.0)].into_iter().for_each(|(actual, expected)| assert_near(actual, expected));
}

/// The health that the last mob summoned has lost after some ticks.
#[track_caller]
fn check_loss(commands: &str, ticks: u32, expected: f32) {
    let mut run = on_floor(commands);
    let id = run.world.entities().next_back().unwrap().0;
    let before = run.health(id);
    run.play(&format!("tick step {ticks}"));
    assert_eq!(before - run.health(id), expected, "{commands}");
}

#[test]
fn a_fall_hurts_by_species_and_by_floor() {
    check_loss("summon villager 0 74 0", 40, 7.0);
    check_loss("summon camel 0 74 0", 40, 2.0);
    check_loss("summon goat 0 74 0", 40, 0.0);
    check_loss("summon iron_golem 0 94 0", 60, 0.0);
    check_loss("setblock 0 63 0 hay_block; summon cow 0 74 0", 40, 1.0);
    check_loss("setblock 0 64 0 water; summon cow 0 94 0", 60, 0.0);
}

/// A mooshroom has no AI here, so it stays where the harm is.
#[test]
fn hazards_land_one_hit_in_ten_ticks() {
    check_loss("setblock 0 64 0 lava; summon iron_golem 0 64 0", 30, 12.0);
    check_loss("setblock 0 63 0 magma_block; summon mooshroom 0 64 0", 30, 3.0);
    check_loss("setblock 0 65 0 stone; summon mooshroom 0 64 0", 30, 3.0);
    check_loss("setblock 0 65 0 glass; summon mooshroom 0 64 0", 30, 0.0);
    check_loss("setblock 0 64 0 lava; summon zoglin 0 64 0 {NoAI:1b}", 30, 0.0);
    check_loss("summon mooshroom 0 64 0 {Fire:60s}", 70, 3.0);
    check_loss("summon iron_golem 0 -130 0", 30, 12.0);
}

#[test]
fn lightning_makes_a_pig_an_armed_zombified_piglin() {
    let sim = on_floor("summon pig 0 64 0; summon lightning_bolt 0 64 0; tick step 1");
    let piglin = sim.world.entity(sim.first("zombified_piglin")).unwrap();
    assert!(piglin.equipped(brain_host::EquipmentSlot::MainHand).is_some());
    assert!(piglin.has(brain_host::BodyFlag::Persistent));
}

#[test]
fn breath_runs_out() {
    check_loss("fill 0 64 0 0 66 0 water; summon mooshroom 0 64 0", 319, 0.0);
    check_loss("fill 0 64 0 0 66 0 water; summon mooshroom 0 64 0", 340, 4.0);
    check_loss("fill 0 64 0 0 66 0 water; summon iron_golem 0 64 0", 340, 0.0);
    check_loss("summon cod 0 64 0", 320, 2.0);
}

#[test]
fn a_zombie_burns_only_in_daylight() {
    for (setting, burns) in
        [("time set noon", true), ("time set midnight", false), ("time set noon; setblock 0 70 0 stone", false)]
    {
        let run = on_floor(&format!("{setting}; summon zombie 0 64 0; tick step 300"));
        assert_eq!(run.health(run.first("zombie")) < 20.0, burns, "{setting}");
    }
}

#[test]
fn armor_and_effects_soften_a_hit() {
    for (protection, health) in [
        ("item replace entity @n armor.chest with iron_chestplate", 20.0 - 10.0 * (1.0 - 1.2 / 25.0)),
        ("effect give @n resistance 10 1", 14.0),
        ("effect give @n absorption", 14.0),
        ("data merge entity @n {Invulnerable:1b}", 20.0),
    ] {
        let run = on_floor(&format!("summon villager 0 64 0; {protection}; damage @n 10 mob_attack"));
        assert_near(run.health(run.first("villager")).into(), health);
    }
}

#[test]
fn a_corpse_stays_for_twenty_ticks() {
    let mut run = on_floor("summon cow 0 64 0 {Invulnerable:1b}; kill @e; tick step 19");
    assert!(!run.world.is_alive(run.first("cow")));
    run.tick();
    assert_eq!(run.all("cow"), []);
}

#[test]
fn a_crowd_is_crammed() {
    for (cows, is_hurt) in [(24, false), (25, true)] {
        let run = on_floor(&format!("{}tick step 5", "summon cow 0 64 0; ".repeat(cows)));
        assert_eq!(run.all("cow").into_iter().any(|cow| run.health(cow) < 10.0), is_hurt);
    }
}

#[test]
fn monsters_vanish_on_peaceful_and_far_from_players() {
    let mobs = "summon husk 0 64 0; summon husk 2 64 0 {PersistenceRequired:1b}; summon cow 4 64 0";
    for (setting, husks) in [("", 2), ("difficulty peaceful", 0), ("player Alex spawn at 200 64 0", 1)] {
        let run = on_floor(&format!("{mobs}; {setting}; tick step 1"));
        assert_eq!((run.all("husk").len(), run.all("cow").len()), (husks, 1), "{setting}");
    }
}

#[test]
fn an_armor_stand_takes_no_harm_from_a_mob() {
    let mut run = on_floor("summon armor_stand 0 64 0; summon goat 5 64 0");
    let stand = run.first("armor_stand");
    run.play("damage @n[type=armor_stand] 2 mob_attack by @n[type=goat]");
    assert_eq!(run.health(stand), 20.0);
    run.play("kill @n[type=armor_stand]");
    assert_eq!(run.health(stand), 0.0);
}

#[test]
fn a_cauldron_of_lava_burns_what_is_in_it_and_not_what_is_on_its_rim() {
    for (place, health) in [("0.5 64.25 0.5", 16.0), ("0.1 65 0.5", 20.0)] {
        let run = on_floor(&format!("setblock 0 64 0 lava_cauldron; summon villager {place}; tick step 1"));
        assert_eq!(run.health(run.first("villager")), health, "at {place}");
    }
}
