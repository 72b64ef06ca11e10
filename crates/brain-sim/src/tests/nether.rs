//! Arrows, spears, riding, spawn equipment and zombification.

use brain_body::riding::{dismount, driven, mount};
use brain_host::{Attribute, EntityFlag, EntityId, EquipmentSlot, Level, StatusEffect, Vec3};
use brain_world::Store;

use super::play::{assert_near, on_floor, play};
use crate::simulation::Simulation;

const CALM: &str = "IsImmuneToZombification:1b";

fn worn(sim: &Simulation<'_>, id: EntityId, slot: EquipmentSlot) -> Option<&'static str> {
    sim.world.body(id).equipped(slot).map(|stack| sim.world.catalog().items[stack.item].name)
}

#[test]
fn an_arrow_slows_falls_sticks_and_is_gone_after_a_minute() {
    let mut sim = on_floor("summon arrow 0.5 66 0.5 {Motion:[1.0,0.0,0.0]}; tick step 2");
    let arrow = sim.first("arrow");
    assert_near(sim.position(arrow).x, 2.49);
    assert_near(sim.position(arrow).y, 65.95);
    sim.play("tick step 1200");
    assert_near(sim.position(arrow).y, 64.05);
    sim.play("tick step 10");
    assert_eq!(sim.all("arrow"), []);
}

#[test]
fn an_arrow_hurts_by_its_speed_and_knocks_along_its_flight() {
    let sim = on_floor("summon cow 2.5 64 0.9; summon arrow 0.5 65 0.5 {Motion:[1.6,0.0,0.0]}; tick step 1");
    let cow = sim.first("cow");
    assert_eq!((sim.health(cow), sim.all("arrow")), (6.0, vec![]));
    assert_near(sim.velocity(cow).x, 0.4);
    assert_near(sim.velocity(cow).z, 0.0);
}

#[test]
fn an_arrow_comes_back_off_a_breeze_and_drops_off_what_it_cannot_hurt() {
    for (target, speed) in [("breeze 1.5 64 0.5 {NoAI:1b}", -0.495), ("cow 1.5 64 0.5 {Invulnerable:1b}", -0.099)] {
        let sim = on_floor(&format!("summon {target}; summon arrow 0.5 65 0.5 {{Motion:[1.0,0.0,0.0]}}; tick step 1"));
        assert_near(sim.velocity(sim.first("arrow")).x, speed);
    }
}

#[test]
fn a_piglin_hurts_a_player_with_any_of_its_weapons_and_never_itself() {
    for (weapon, damage) in [("crossbow", 4.0..=4.0), ("golden_sword", 8.0..=8.0), ("golden_spear", 5.0..=9.0)] {
        let mut sim = on_floor(&format!(
            "summon piglin -5.5 64 0.5 {{{CALM},equipment:{{mainhand:{{id:\"{weapon}\"}}}}}}; player Alex spawn at 0.5 64 0.5"
        ));
        sim.play("effect clear @a");
        let (piglin, player) = (sim.first("piglin"), sim.first("player"));
        for _ in 0..300 {
            if sim.health(player) == 20.0 {
                sim.tick();
            }
        }
        assert!(damage.contains(&(20.0 - sim.health(player))), "{weapon} leaves {}", sim.health(player));
        assert_eq!(sim.health(piglin), 16.0);
    }
}

#[test]
fn a_rider_sits_in_its_seat_and_falls_off_when_its_mount_is_gone() {
    let mut sim = on_floor(&format!(
        "summon hoglin 0.5 64 0.5 {{{CALM},Passengers:[{{id:\"piglin\",{CALM},CannotHunt:1b}}]}}; tick step 200"
    ));
    let (hoglin, piglin) = (sim.first("hoglin"), sim.first("piglin"));
    assert_ne!(sim.position(hoglin), Vec3::new(0.5, 64.0, 0.5));
    assert_near((sim.position(piglin) - sim.position(hoglin).up(1.49375 - 0.7)).length(), 0.0);
    assert_eq!((driven(&sim.world, piglin), sim.world.body(piglin).ticks_lived), (hoglin, 200));
    sim.play("kill @e[type=hoglin]; tick step 40");
    assert!(!sim.world.facts(piglin).has(EntityFlag::Riding));
    assert_near(sim.position(piglin).y, 64.0);
}

#[test]
fn mounting_needs_a_free_seat_no_loop_and_a_rest() {
    let mut sim = on_floor("summon cow 0.5 64 0.5; summon pig 3.5 64 0.5; summon sheep 6.5 64 0.5");
    let [cow, pig, sheep] = ["cow", "pig", "sheep"].map(|kind| sim.first(kind));
    let mounts = |sim: &mut Simulation<'_>, rider, vehicle| {
        mount(&mut sim.world, rider, vehicle);
        sim.world.body(rider).ride.vehicle() == Some(vehicle)
    };
    assert_eq!(
        [(pig, cow), (sheep, cow), (cow, pig)].map(|(rider, on)| mounts(&mut sim, rider, on)),
        [true, false, false]
    );
    dismount(&mut sim.world, pig);
    sim.play("tick step 59");
    assert!(!mounts(&mut sim, pig, cow));
    sim.tick();
    assert!(mounts(&mut sim, pig, cow));
}

#[test]
fn the_overworld_turns_them_in_tick_301_with_what_they_hold() {
    for (kind, data, zombie) in [
        ("piglin", "IsBaby:1b", "zombified_piglin"),
        ("piglin_brute", "", "zombified_piglin"),
        ("hoglin", "Age:-9000", "zoglin"),
    ] {
        let mut sim = on_floor(&format!(
            "fill -2 63 -2 2 68 2 glass hollow; summon {kind} 0.5 64 0.5 {{equipment:{{mainhand:{{id:\"stick\"}}}},{data}}}; tick step 300"
        ));
        assert_eq!((sim.data(kind, "TimeInOverworld"), sim.all(zombie)), ("300".to_owned(), vec![]));
        sim.tick();
        let zombie = sim.first(zombie);
        assert_eq!((sim.all(kind), worn(&sim, zombie, EquipmentSlot::MainHand)), (vec![], Some("stick")));
        assert_eq!(sim.world.facts(zombie).has(EntityFlag::Baby), !data.is_empty());
        assert_eq!(sim.world.body(zombie).level_of(StatusEffect::Nausea), Some(1));
    }
}

#[test]
fn the_immune_and_those_without_ai_never_turn() {
    let sim = on_floor(&format!(
        "summon piglin 0.5 64 0.5 {{{CALM},TimeInOverworld:300}}; summon piglin 3.5 64 0.5 {{NoAI:1b,TimeInOverworld:300}}; tick step 2"
    ));
    assert_eq!(sim.all("piglin").len(), 2);
}

#[test]
fn a_baby_piglin_is_faster_and_a_piglet_weaker_until_it_grows() {
    let mut sim = on_floor("summon piglin 0.5 64 0.5 {IsBaby:1b}; summon hoglin 5.5 64 0.5 {Age:-2}");
    let (piglin, hoglin) = (sim.first("piglin"), sim.first("hoglin"));
    assert_near(sim.host(piglin).attribute(piglin, Attribute::MovementSpeed), 0.42);
    assert_near(sim.host(hoglin).attribute(hoglin, Attribute::AttackDamage), 0.5);
    sim.play("tick step 2");
    assert_near(sim.host(hoglin).attribute(hoglin, Attribute::AttackDamage), 6.0);
}

#[test]
fn new_piglins_come_armed_in_the_games_proportions() {
    let sim = play(&("summon piglin 0.5 64 0.5; ".repeat(1000) + "summon piglin_brute 0.5 64 0.5"));
    let expected = [(None, 200), (Some("crossbow"), 400), (Some("golden_sword"), 360), (Some("golden_spear"), 40)];
    let count = |slot, item| sim.all("piglin").into_iter().filter(|&id| worn(&sim, id, slot) == item).count();
    for (slot, (item, mean)) in expected
        .map(|one| (EquipmentSlot::MainHand, one))
        .into_iter()
        .chain([(EquipmentSlot::Feet, (Some("golden_boots"), 80))])
    {
        assert!(count(slot, item).abs_diff(mean) < 3 * mean.isqrt(), "{} with {item:?}", count(slot, item));
    }
    assert_eq!(worn(&sim, sim.first("piglin_brute"), EquipmentSlot::MainHand), Some("golden_axe"));
}

#[test]
fn opening_a_chest_angers_a_piglin_that_sees_it() {
    let mut sim = on_floor(&format!(
        "setblock 2 64 0 chest; summon piglin -3.5 64 0.5 {{{CALM}}}; player Alex spawn at 0.5 64 0.5; \
         item replace entity Alex armor.head with golden_helmet; player Alex look at 2.5 64.5 0.5; tick step 20"
    ));
    let grudge = |sim: &mut Simulation<'static>| sim.data("piglin", "Brain").contains("angry_at");
    assert!(!grudge(&mut sim));
    assert!(sim.world.right_click(sim.first("player")));
    sim.tick();
    assert!(grudge(&mut sim));
}
