//! Wind charges.

use brain_host::{Effect, Host, Projectile, Shot, Vec3};

use super::play::{assert_near, on_floor};
use super::stage::{assert_block, at};

/// It meets the floor in its first tick, and bursts at (0.5, 64.25, 0.5).
const BURST: &str = "summon breeze_wind_charge 0.5 64.5 0.5 {Motion:[0.0,-0.7,0.0]}; tick step 1";

#[test]
fn a_charge_flies_straight_hurts_a_little_and_is_gone() {
    let mut sim = on_floor("summon breeze 0.5 64 0.5 {NoAI:1b}; summon cow 9.5 64 0.5 {NoAI:1b}");
    let (breeze, cow) = (sim.first("breeze"), sim.first("cow"));
    let (from, heading) = (Vec3::new(0.5, 65.0, 0.5), Vec3::new(1.0, 0.0, 0.0));
    let shot = Shot { projectile: Projectile::BreezeWindCharge, from, heading, speed: 0.7, inaccuracy: 0.0 };
    sim.host(breeze).apply(Effect::Shoot(shot));
    sim.play("tick step 10");
    let charge = sim.position(sim.first("breeze_wind_charge"));
    assert!(charge.closer_than(Vec3::new(7.5, 65.0, 0.5), 1e-4), "{charge}");
    sim.play("tick step 2");
    assert_eq!((sim.health(cow), sim.all("breeze_wind_charge")), (9.0, vec![]));

    sim.host(breeze).apply(Effect::Shoot(shot));
    sim.world.remove(breeze);
    sim.play("tick step 1");
    assert_eq!(sim.all("breeze_wind_charge"), [], "it goes with its breeze");
}

#[test]
fn a_burst_throws_back_what_is_near_and_in_the_open() {
    let golems = [(3.5, 0.5), (7.5, 0.5), (0.5, 4.5)].map(|(x, z)| format!("summon iron_golem {x} 64 {z} {{NoAI:1b}}"));
    let sim = on_floor(&format!("fill -2 64 2 2 68 2 stone; {}; {BURST}", golems.join("; ")));
    let [near, far, sheltered] = sim.all("iron_golem")[..] else { panic!("all three must live") };
    assert_near(sim.velocity(near).length(), 1.0 - 3.0_f64.hypot(0.25) / 6.0);
    assert!(sim.velocity(near).x > 0.0 && sim.velocity(near).y > 0.0);
    assert_eq!([sim.velocity(far), sim.velocity(sheltered)], [Vec3::ZERO; 2]);
    assert_eq!(sim.health(near), 100.0);
}

#[test]
fn a_burst_works_what_wind_can_move() {
    let cases = [
        ("", "oak_trapdoor", "oak_trapdoor[open=true]"),
        ("", "oak_fence_gate[open=true]", "oak_fence_gate"),
        ("", "iron_trapdoor", "iron_trapdoor"),
        ("", "oak_trapdoor[powered=true]", "oak_trapdoor[powered=true]"),
        ("", "lever[face=floor]", "lever[face=floor,powered=true]"),
        ("", "candle[lit=true]", "candle"),
        ("fill 1 64 -2 1 67 2 stone;", "oak_trapdoor", "oak_trapdoor[open=true]"),
        ("fill 1 64 -2 1 67 2 bedrock;", "oak_trapdoor", "oak_trapdoor"),
        ("gamerule mob_griefing false;", "oak_trapdoor", "oak_trapdoor"),
    ];
    for (setting, before, after) in cases {
        let sim = on_floor(format!("{setting} setblock 2 64 0 {before}; {BURST}").trim());
        assert_block(&sim.world, at(2, 64, 0), after);
    }
    let sim = on_floor(&format!("setblock 2 64 0 oak_door; setblock 2 65 0 oak_door[half=upper]; {BURST}"));
    assert_block(&sim.world, at(2, 65, 0), "oak_door[half=upper,open=true]");
}

#[test]
fn a_button_that_a_burst_has_pressed_comes_up_again() {
    let mut sim = on_floor(&format!("setblock 2 64 0 stone_button[face=floor]; {BURST}; tick step 19"));
    assert_block(&sim.world, at(2, 64, 0), "stone_button[face=floor,powered=true]");
    sim.tick();
    assert_block(&sim.world, at(2, 64, 0), "stone_button[face=floor]");
}
