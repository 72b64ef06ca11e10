//! Draining what has changed.

use brain_data::{BlockState, blocks, damage_types, entity_types};
use brain_host::Effect;
use brain_world::{Change, Milestone, Store, World};

use crate::yard::{cell, run, run_until, spot, yard};

fn drained(world: &mut World) -> Vec<Change> {
    world.drain_changes().collect()
}

#[test]
fn changes_come_once_and_in_order() {
    let mut world = yard();
    world.set_block(cell(3, 3), blocks::STONE);
    world.set_block(cell(3, 3), blocks::STONE);
    let stand = world.spawn(entity_types::ARMOR_STAND, spot(5, 5));
    world.remove(stand);
    let expected = [
        Change::Block { pos: cell(3, 3), old: BlockState::AIR, new: blocks::STONE.into() },
        Change::Added(stand, entity_types::ARMOR_STAND),
        Change::LifeEnded(stand, entity_types::ARMOR_STAND),
        Change::Removed(stand, entity_types::ARMOR_STAND),
    ];
    assert_eq!(drained(&mut world), expected);
    assert_eq!(drained(&mut world), []);
}

#[test]
fn an_edit_between_steps_is_kept_through_the_next_and_no_longer() {
    let mut world = yard();
    let placed = |x| Change::Block { pos: cell(x, 3), old: BlockState::AIR, new: blocks::STONE.into() };
    world.set_block(cell(3, 3), blocks::STONE);
    world.step();
    world.set_block(cell(5, 3), blocks::STONE);
    world.step();
    assert_eq!(drained(&mut world), [placed(5)]);
}

#[test]
fn a_death_is_reported_before_the_corpse_goes() {
    let mut world = yard();
    let goat = world.spawn(entity_types::GOAT, spot(5, 5));
    brain_body::damage::kill(&mut world, goat);
    assert!(drained(&mut world).contains(&Change::Milestone(goat, Milestone::Died(damage_types::GENERIC_KILL))));
    run(&mut world, 19);
    assert!(world.entity(goat).is_some());
    world.step();
    assert!(drained(&mut world).contains(&Change::Removed(goat, entity_types::GOAT)));
    assert!(world.entity(goat).is_none());
}

#[test]
fn effects_are_reported_only_on_request() {
    let mut world = yard();
    let goat = world.spawn(entity_types::GOAT, spot(5, 5));
    world.add_player("Alex", spot(7, 5));
    for _ in 0..300 {
        world.step();
        assert!(!world.drain_changes().any(|change| matches!(change, Change::Effect(..))));
    }
    world.level_mut().reports_effects = true;
    let is_glance = |change| matches!(change, Change::Effect(id, Effect::LookAt(_)) if id == goat);
    run_until(&mut world, 600, |world| world.drain_changes().any(is_glance));
}
