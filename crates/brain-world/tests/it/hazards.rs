//! What bubble columns, powder snow, honey, stalagmites and lava do to bodies.

use brain_body::{Store, stacks, touching};
use brain_data::{EntityTypeId, ItemStack, entity_types, items};
use brain_host::{EntityId, EquipmentSlot, ItemId, Toss, Vec3};

use crate::bench::{Bench, at, state};

/// Glass around the column of cells above the origin.
fn shaft(height: i32) -> Bench {
    let mut bench = Bench::new();
    bench.fill([-1, 0, -1], [1, height, 1], "glass");
    bench.fill([0, 0, 0], [0, height - 1, 0], "air");
    bench
}

fn enter(bench: &mut Bench, kind: EntityTypeId, y: f64) -> EntityId {
    bench.0.spawn(kind, Vec3::new(0.5, y, 0.5))
}

fn lay(bench: &mut Bench, item: ItemId, y: f64) -> EntityId {
    stacks::throw_item(
        &mut bench.0,
        Toss { from: Vec3::new(0.5, y, 0.5), velocity: Vec3::ZERO },
        ItemStack::new(item, 1),
    )
}

#[test]
fn a_bubble_column_lifts_an_item_as_fast_as_in_the_game() {
    let mut bench = shaft(20);
    bench.set([0, 0, 0], "soul_sand");
    bench.fill([0, 1, 0], [0, 19, 0], "water");
    bench.run_to(40);
    let item = lay(&mut bench, items::STONE, 1.5);
    bench.run_to(70);
    let height = bench.0.facts(item).position.y;
    assert!((height - 18.3).abs() < 0.05, "{height}");
}

#[test]
fn each_cell_of_a_column_that_a_body_is_in_lifts_it() {
    let mut bench = shaft(5);
    bench.set([0, -1, 0], "soul_sand");
    bench.fill([0, 0, 0], [0, 4, 0], "bubble_column[drag=false]");
    let villager = enter(&mut bench, entity_types::VILLAGER, 1.0);
    touching::touch_blocks(&mut bench.0, villager);
    assert_eq!(bench.0.body(villager).steering.velocity.y, 0.12);
}

#[test]
fn a_villager_freezes_to_death_in_powder_snow_unless_it_wears_leather() {
    for (hat, survives) in [(None, false), (Some(ItemStack::new(items::LEATHER_HELMET, 1)), true)] {
        let mut bench = shaft(4);
        bench.fill([0, 0, 0], [0, 1, 0], "powder_snow");
        let villager = enter(&mut bench, entity_types::VILLAGER, 0.0);
        bench.0.equip(villager, EquipmentSlot::Head, hat);
        bench.run_to(159);
        assert_eq!(bench.0.body(villager).health(), 20.0);
        bench.run_to(1200);
        assert_eq!(bench.0.is_alive(villager), survives);
    }
}

#[test]
fn leather_boots_walk_on_powder_snow() {
    for (boots, height) in [(None, 0.0), (Some(ItemStack::new(items::LEATHER_BOOTS, 1)), 1.0)] {
        let mut bench = shaft(4);
        bench.set([0, 0, 0], "powder_snow");
        let stand = enter(&mut bench, entity_types::ARMOR_STAND, 1.5);
        bench.0.equip(stand, EquipmentSlot::Feet, boots);
        bench.run_to(60);
        assert_eq!(bench.0.facts(stand).position.y, height);
    }
}

#[test]
fn a_stalagmite_doubles_a_fall() {
    let mut bench = shaft(16);
    bench.set([0, 0, 0], "pointed_dripstone");
    let villager = enter(&mut bench, entity_types::VILLAGER, 9.0);
    bench.run_to(30);
    assert_eq!(bench.0.body(villager).health(), 5.0);
}

#[test]
fn a_mob_slides_down_the_side_of_honey() {
    let mut bench = Bench::new();
    bench.set([0, 5, 0], "honey_block");
    let villager = bench.0.spawn(entity_types::VILLAGER, Vec3::new(1.25, 5.0, 0.5));
    bench.0.body_mut(villager).steering.velocity = Vec3::new(0.0, -0.5, 1.0);
    touching::touch_blocks(&mut bench.0, villager);
    let velocity = bench.0.body(villager).steering.velocity;
    assert!((velocity - Vec3::new(0.0, -0.1274, 0.116_224)).length() < 1e-5, "{velocity:?}");
}

#[test]
fn lava_destroys_an_item_with_its_second_touch_and_spares_netherite() {
    let mut bench = shaft(4);
    bench.set([0, 0, 0], "lava");
    let ingots = [items::IRON_INGOT, items::NETHERITE_INGOT].map(|item| lay(&mut bench, item, 0.5));
    for (tick, are_left) in [(1, [true, true]), (2, [false, true]), (100, [false, true])] {
        bench.run_to(tick);
        assert_eq!(ingots.map(|id| bench.0.entity(id).is_some()), are_left);
    }
}

#[test]
fn a_cauldron_gives_a_level_to_put_out_a_mob() {
    let mut bench = shaft(4);
    bench.set([0, 0, 0], "water_cauldron[level=3]");
    let villager = enter(&mut bench, entity_types::VILLAGER, 0.25);
    bench.0.body_mut(villager).fire_ticks = 99;
    bench.run_to(5);
    assert_eq!(bench.0.body(villager).fire_ticks, 0);
    assert_eq!(bench.0.block(at([0, 0, 0])).to_string(), "water_cauldron[level=2]");
}

#[test]
fn scaffolding_holds_only_what_is_on_top_of_it() {
    let mut bench = Bench::new();
    bench.set([0, 0, 0], "scaffolding[distance=0]");
    let feet = [at([0, 2, 0]).bottom_center(), at([-1, 0, 0]).bottom_center().up(0.2)];
    let [on_top, walker] = feet.map(|feet| bench.0.spawn(entity_types::ARMOR_STAND, feet));
    for tick in 1..=20 {
        bench.0.body_mut(walker).steering.velocity.x = 0.15;
        bench.run_to(tick);
    }
    assert_eq!(bench.0.facts(on_top).position.y, 1.0);
    assert!(bench.0.facts(walker).position.x > 2.0);
}

#[test]
fn lava_kills_an_iron_golem_with_25_hits() {
    let mut bench = shaft(4);
    bench.0.set_block_with(at([0, 2, 0]), state("lava"), brain_world::UpdateFlags::STRICT);
    let golem = bench.summon(entity_types::IRON_GOLEM, [0.5, 0.0, 0.5], "{NoAI:1b}");
    for (tick, health) in [(1, 96.0), (240, 4.0), (241, 0.0)] {
        bench.run_to(tick);
        assert_eq!(bench.0.body(golem).health(), health);
    }
}

#[test]
fn a_resting_item_touches_again_what_its_last_move_went_through() {
    let mut bench = Bench::new();
    let data = r#"{Item:{id:"wheat"},Health:100s,Motion:[0d,-3d,0d]}"#;
    bench.0.set_block_with(at([0, 2, 0]), state("fire"), brain_world::UpdateFlags::STRICT);
    let item = bench.summon(entity_types::ITEM, [0.5, 2.5, 0.5], data);
    bench.0.body_mut(item).number = 0;
    bench.run_to(6);
    assert_eq!(bench.position(item).y, 0.0);
    assert_eq!(
        bench.0.save_entity(item).unwrap()["Health"],
        brain_core::Tag::Short(94),
        "three touches, and a burn after each"
    );
}
