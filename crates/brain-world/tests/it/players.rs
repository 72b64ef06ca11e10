//! Players: joining, moving, clicking and leaving.

use brain_body::aim::BlockHit;
use brain_data::{ItemStack, blocks, entity_types, items};
use brain_host::{Direction, EntityFlag, EntityId, EquipmentSlot};
use brain_world::{Change, GameMode, Milestone, Store, World};

use crate::yard::{cell, run, run_until, spot, yard};

fn farmer(world: &mut World, x: i32) -> EntityId {
    let player = world.add_player("Alex", spot(x, 8));
    world.equip(player, EquipmentSlot::MainHand, Some(ItemStack::new(items::WHEAT, 5)));
    player
}

fn wheat_left(world: &World, player: EntityId) -> u32 {
    world.body(player).equipped(EquipmentSlot::MainHand).map_or(0, |stack| stack.count)
}

#[test]
fn a_goat_follows_wheat_wherever_its_holder_moves() {
    let mut world = yard();
    let (player, goat) = (farmer(&mut world, 12), world.spawn(entity_types::GOAT, spot(5, 8)));
    for x in [12, 18] {
        world.move_player(player, spot(x, 8), 90.0, 0.0);
        run_until(&mut world, 300, |world| world.facts(goat).position.closer_than(spot(x, 8), 3.0));
        assert_eq!(world.facts(player).position, spot(x, 8));
    }
}

#[test]
fn feeding_spends_wheat_unless_the_player_is_creative() {
    let mut world = yard();
    let player = farmer(&mut world, 6);
    let [first, second] = [5, 7].map(|x| world.spawn(entity_types::GOAT, spot(x, 8)));
    assert!(world.use_entity(player, first));
    assert!(world.facts(first).has(EntityFlag::InLove));
    assert!(!world.use_entity(player, first), "it is in love already");
    world.set_game_mode(player, GameMode::Creative);
    assert!(world.use_entity(player, second));
    assert_eq!(wheat_left(&world, player), 4);
}

#[test]
fn a_click_meets_what_the_player_looks_at() {
    let mut world = yard();
    let (player, villager) = (farmer(&mut world, 6), world.spawn(entity_types::VILLAGER, spot(8, 8)));
    let (east, west) = (-90.0, 90.0);
    world.move_player(player, spot(6, 8), west, 0.0);
    assert!(!world.left_click(player) && !world.body(villager).is_wounded());
    world.move_player(player, spot(6, 8), east, 0.0);
    assert!(world.left_click(player));
    assert_eq!(world.body(villager).health(), 19.0);
    assert!(!world.attack(player, villager), "a second hit comes within the cooldown");
}

#[test]
fn villagers_hear_a_bell_that_a_player_rings() {
    let mut world = yard();
    let (player, villager) = (farmer(&mut world, 6), world.spawn(entity_types::VILLAGER, spot(12, 8)));
    let pos = cell(6, 6);
    world.set_block(pos, blocks::BELL);
    assert!(world.use_block(player, BlockHit { pos, face: Direction::South, point: pos.center() }));
    let heard = Change::Milestone(villager, Milestone::HeardBell);
    run_until(&mut world, 2, |world| world.drain_changes().any(|change| change == heard));
}

#[test]
fn a_player_who_has_left_is_not_found_and_does_nothing() {
    let mut world = yard();
    let (player, goat) = (farmer(&mut world, 6), world.spawn(entity_types::GOAT, spot(7, 8)));
    assert_eq!(world.player_named("Alex"), Some(player));
    run(&mut world, 30);
    world.remove(player);
    for _ in 0..30 {
        assert_eq!(world.player_named("Alex"), None);
        assert!(!world.use_entity(player, goat) && !world.attack(player, goat));
        world.step();
    }
}

#[test]
fn only_a_player_in_the_game_acts_as_one() {
    let mut world = yard();
    let (spectator, goat) = (farmer(&mut world, 6), world.spawn(entity_types::GOAT, spot(7, 8)));
    let zombie = world.spawn(entity_types::ZOMBIE, spot(9, 8));
    world.set_game_mode(spectator, GameMode::Spectator);
    assert!(!world.use_entity(spectator, goat) && !world.attack(spectator, goat));
    assert!(!world.attack(zombie, goat));
    world.move_player(zombie, spot(2, 2), 0.0, 0.0);
    assert_eq!(world.facts(zombie).position, spot(9, 8));
}
