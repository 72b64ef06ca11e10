//! The iron golem's toss, cracks and repair.

use brain_body::{Store, damage};
use brain_core::Tag;
use brain_data::{blocks, damage_types, entity_types, items};
use brain_host::Vec3;

use super::{click, compound, keys, night, sounds, still, summon};
use crate::yard::{cell, run_until, spot, yard};

#[test]
fn an_ingot_mends_only_a_golem_that_is_hurt() {
    for (health, left) in [(90.0, None), (100.0, Some(items::IRON_INGOT))] {
        let mut world = yard();
        let golem = still(&mut world, entity_types::IRON_GOLEM, keys([("Health", Tag::Float(health))]));
        assert_eq!((click(&mut world, golem, items::IRON_INGOT).1, world.body(golem).health()), (left, 100.0));
    }
}

#[test]
fn it_tosses_a_standing_victim_less_the_more_that_one_resists() {
    for (kind, rise) in [(entity_types::ZOMBIE, 0.7608), (entity_types::HOGLIN, 0.2808)] {
        let mut world = night();
        let victim = world.spawn_with(kind, spot(6, 5), &compound("{NoAI:1b,OnGround:1b,Motion:[0d,-0.0784d,0d]}"));
        let health = world.body(victim).health();
        summon(&mut world, entity_types::IRON_GOLEM, "{}");
        run_until(&mut world, 200, |world| world.body(victim).health() < health);
        let Vec3 { y, .. } = world.body(victim).steering.velocity;
        assert!((y - rise).abs() < 1e-4, "{y}");
    }
}

#[test]
fn lava_kills_it_with_the_25th_hit() {
    let mut world = yard();
    world.set_block(cell(5, 5), blocks::LAVA);
    let golem = summon(&mut world, entity_types::IRON_GOLEM, "{NoAI:1b}");
    run_until(&mut world, 9, |world| world.body(golem).health() < 100.0);
    let first_hit = world.info().time;
    run_until(&mut world, 300, |world| !world.is_alive(golem));
    assert_eq!(world.info().time, first_hit + 240);
}

#[test]
fn it_cracks_as_its_health_falls_below_three_quarters() {
    for (health, cracks) in [(76, false), (75, true), (74, false)] {
        let mut world = yard();
        world.report_to_clients();
        let golem = summon(&mut world, entity_types::IRON_GOLEM, &format!("{{Health:{health}f}}"));
        damage::suffer(&mut world, golem, damage_types::CACTUS, 1.0);
        assert_eq!(sounds(&mut world).contains(&("entity.iron_golem.damage", 1.0)), cracks);
    }
}
