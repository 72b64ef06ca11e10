//! Slimes and magma cubes.

use brain_body::damage::{self, DamageSource};
use brain_body::species::{Cube, player};
use brain_body::{Store, StreamName};
use brain_core::{Random, Tag};
use brain_data::{blocks, damage_types, entity_types, items};
use brain_host::{Attribute, EntityId, Vec3};
use brain_world::{Fill, Region, World};

use super::{compound, count, draws, dropped, keys, night, rig, sounds, still, stream_of, summon};
use crate::yard::{all_of, cell, run, run_until, spot};

fn size_of(world: &World, id: EntityId) -> u8 {
    world.body(id).own.get::<Cube>().unwrap().size()
}

#[test]
fn a_large_magma_cube_has_the_figures_of_its_size() {
    let mut world = night();
    let cube = still(&mut world, entity_types::MAGMA_CUBE, keys([("Size", Tag::Int(3))]));
    let body = world.body(cube);
    let [armor, speed] = [Attribute::Armor, Attribute::MovementSpeed].map(|it| body.attribute(it) as f32);
    assert_eq!((body.facts.size.width, body.health(), armor, speed), (2.08, 16.0, 12.0, 0.6));
}

#[test]
fn a_large_slime_splits_into_two_to_four_of_half_its_size() {
    let mut world = night();
    let slime = still(&mut world, entity_types::SLIME, keys([("Size", Tag::Int(3))]));
    damage::kill(&mut world, slime);
    run(&mut world, 20);
    let children = all_of(&world, entity_types::SLIME);
    assert!((2..=4).contains(&children.len()));
    for (child, (x, z)) in children.into_iter().zip([(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)]) {
        let offset = Vec3::new(x * f64::from(0.52_f32), 0.5, z * f64::from(0.52_f32));
        assert_eq!((world.facts(child).position, world.body(child).health()), (spot(5, 5) + offset, 4.0));
    }
}

#[test]
fn a_large_magma_cube_leaps_high_bobs_in_lava_and_stings_for_six() {
    for (is_in_lava, rise) in [(false, 0.82), (true, 0.42)] {
        let mut world = World::new(1);
        world.fill(&Fill::new(Region::between(cell(0, 0).below(), cell(9, 9).below()), blocks::STONE));
        if is_in_lava {
            world.fill(&Fill::new(Region::between(cell(0, 0), cell(9, 9).offset(0, 3, 0)), blocks::LAVA));
        }
        let cube = summon(&mut world, entity_types::MAGMA_CUBE, "{Size:3}");
        run_until(&mut world, 9, |world| world.facts(cube).position.y > 64.0);
        assert!((world.facts(cube).position.y - 64.0 - rise).abs() < 1e-6);
        let position = world.facts(cube).position;
        let alex = player::join(&mut world, "Alex", position);
        world.step();
        assert_eq!(world.body(alex).health(), 14.0);
    }
}

#[test]
fn where_the_game_is_hard_a_new_one_may_be_twice_as_large() {
    for (doublings, size, floats) in [(1, 4, 2), (2, 4, 1), (0, 2, 2)] {
        let mut world = night();
        world.set_clock(1_536_000);
        rig(&mut world.level_mut().random, |level| level.int_below(3) == doublings && level.float() < 0.125);
        world.level_mut().log_draws();
        let slime = world.spawn(entity_types::SLIME, spot(5, 5));
        let drawn = draws(&mut world, StreamName::Level);
        assert_eq!((size_of(&world, slime), count(&drawn, "f")), (size, floats));
    }
}

#[test]
fn it_draws_its_first_hop_once_it_stands_and_lands_with_a_ring_of_particles() {
    for (size, floats) in [(0, 36), (1, 70), (3, 136)] {
        let mut world = night();
        world.level_mut().log_draws();
        let slime = summon(&mut world, entity_types::SLIME, &format!("{{Size:{size}}}"));
        let stream = stream_of(&world, slime);
        world.level_mut().take_draws();
        let ticks = [(); 4].map(|()| {
            world.step();
            draws(&mut world, stream)
        });
        assert_eq!((ticks[0].join(" "), count(&ticks[1], "f")), ("1000 5 5".into(), floats));
        assert!(ticks[2..].iter().any(|drawn| drawn.join(" ") == "1000 5 5 60 360 20 f f"), "{ticks:?}");
    }
}

#[test]
fn a_frog_gets_its_own_froglight_of_a_magma_cube_and_one_ball_of_a_slime() {
    for (kind, item) in [(entity_types::MAGMA_CUBE, items::VERDANT_FROGLIGHT), (entity_types::SLIME, items::SLIME_BALL)]
    {
        let mut world = night();
        let (frog, cube) =
            (summon(&mut world, entity_types::FROG, r#"{variant:"cold"}"#), summon(&mut world, kind, "{}"));
        damage::hurt(&mut world, cube, DamageSource::new(damage_types::MOB_ATTACK).by(frog), 10.0);
        assert_eq!((dropped(&world, item), all_of(&world, entity_types::ITEM).len()), (1, 1));
    }
}

#[test]
fn a_large_one_has_louder_sounds_of_its_own() {
    let mut world = night();
    world.report_to_clients();
    let slime = summon(&mut world, entity_types::SLIME, "{Size:3}");
    damage::suffer(&mut world, slime, damage_types::CACTUS, 1.0);
    let mut heard = sounds(&mut world);
    for _ in 0..4 {
        world.step();
        heard.extend(sounds(&mut world));
    }
    let expected = ["entity.slime.hurt", "entity.slime.squish", "entity.slime.jump"].map(|id| (id, 1.6));
    assert_eq!(heard, expected);
}

#[test]
fn a_merged_size_leaves_its_health_and_speed_alone() {
    let mut world = night();
    let slime = summon(&mut world, entity_types::SLIME, "{Size:1}");
    world.step();
    world.merge_entity(slime, &compound("{Size:3}"));
    let speed = world.body(slime).attribute(Attribute::MovementSpeed) as f32;
    assert_eq!((world.facts(slime).size.width, world.body(slime).health(), speed), (2.08, 4.0, 0.4));
}
