use brain_behaviors::*;
use brain_core::vanilla::PathProgress;
use brain_core::vanilla::memories::{DOORS_TO_CLOSE, PATH};
use brain_host::Effect::{self, CloseDoor, OpenDoor};
use brain_host::{Block, BlockPos, Dimension, GlobalPos};
use brain_testkit::{Rig, TestEntity, blocks};

use crate::stage::*;

const DOOR: BlockPos = block(0, 0, 2);

/// On a path that leads south, with this node next.
fn nearing(south: i32) -> PathProgress {
    PathProgress::new(1, Some(block(0, 0, south - 1)), Some(block(0, 0, south)))
}

fn before(door: Block) -> Rig {
    let mut rig = doing(InteractWithDoor);
    rig.world.set_block(DOOR, door);
    rig
}

/// One try with this node next, and its effects.
fn step(rig: &mut Rig, south: i32) -> Vec<Effect> {
    rig.set(PATH, nearing(south)).tick();
    std::mem::take(&mut rig.me_mut().effects)
}

#[test]
fn a_door_is_opened_ahead_and_closed_behind() {
    let mut rig = before(blocks::door());
    assert_eq!(
        [1, 2, 3, 4].map(|south| step(&mut rig, south)),
        [vec![], vec![OpenDoor(DOOR)], vec![], vec![CloseDoor(DOOR)]]
    );
    assert!(rig.get(DOORS_TO_CLOSE).unwrap_or_default().is_empty());
}

#[test]
fn a_door_found_open_is_closed_only_once_it_has_been_passed() {
    for (nodes, expected) in [([2, 9], vec![]), ([3, 4], vec![CloseDoor(DOOR)])] {
        let mut rig = before(blocks::open_door());
        assert_eq!(nodes.map(|south| step(&mut rig, south)).concat(), expected);
    }
}

#[test]
fn a_door_shut_on_the_body_is_opened_again_and_no_other_block_is() {
    assert_eq!(step(&mut before(blocks::door()), 3), [OpenDoor(DOOR)]);
    assert_eq!(step(&mut before(blocks::stone()), 3), []);
}

#[test]
fn nothing_is_done_at_either_end_of_a_path() {
    for ends in [PathProgress::new(1, None, Some(DOOR)), PathProgress::new(1, Some(DOOR), None)] {
        let mut rig = before(blocks::door());
        assert!(!rig.set(PATH, ends).tick().started() && rig.me().effects.is_empty());
    }
}

#[test]
fn after_two_tries_at_one_node_the_next_is_noticed_on_the_twentieth() {
    let mut rig = before(blocks::air());
    assert_eq!(rig.set(PATH, nearing(1)).tick_through(2).starts_of("InteractWithDoor"), 2);
    assert!(!rig.set(PATH, nearing(2)).tick_through(21).started());
    assert!(rig.tick().started());
}

/// Whether the door is closed after a change to the scene. Either way, it must be forgotten.
#[track_caller]
fn is_closed_if(change: impl FnOnce(&mut Rig)) -> bool {
    let mut rig = before(blocks::open_door());
    step(&mut rig, 3);
    change(&mut rig);
    let effects = step(&mut rig, 4);
    assert!(rig.get(DOORS_TO_CLOSE).unwrap_or_default().is_empty());
    effects == [CloseDoor(DOOR)]
}

#[test]
fn a_door_that_is_far_gone_shut_or_in_another_dimension_is_only_forgotten() {
    assert_eq!([5.4, 5.5].map(|z| is_closed_if(|rig| rig.me_mut().move_to(0.5, 64.5, z))), [true, false]);
    assert!(!is_closed_if(|rig| rig.world.set_block(DOOR, blocks::air())));
    assert!(!is_closed_if(|rig| rig.world.set_block(DOOR, blocks::door())));
    let elsewhere = [GlobalPos::new(Dimension::NETHER, DOOR)].into_iter().collect();
    assert!(!is_closed_if(|rig| _ = rig.set(DOORS_TO_CLOSE, elsewhere)));
}

#[test]
fn a_door_is_held_for_a_near_mob_of_the_same_type_that_is_coming_through() {
    for (name, z, path, is_held) in [
        ("villager", 0.6, nearing(2), true),
        ("villager", 3.0, nearing(3), true),
        ("villager", 0.5, nearing(2), false),
        ("villager", 1.0, nearing(1), false),
        ("villager", 1.0, PathProgress::new(1, None, Some(DOOR)), false),
        ("piglin", 1.0, nearing(2), false),
    ] {
        let comer = TestEntity::named(name).at(0.5, 64.5, z).sharing(PATH, path);
        assert_eq!(is_closed_if(|rig| _ = rig.world.spawn(comer)), !is_held, "{name} at {z} on {path:?}");
    }
}
