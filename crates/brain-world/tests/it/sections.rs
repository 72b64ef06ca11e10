//! Setting a whole section.

use brain_data::{BlockState, ItemStack, blocks, entity_types, items};
use brain_host::{BlockPos, PoiKind, Section, Vec3};
use brain_world::{BlockGetter, SectionStates, Store, World};

use crate::yard::run;

const AIR: SectionStates = [BlockState::AIR; 4096];

#[test]
fn states_go_by_x_then_z_then_y_and_nothing_reacts() {
    let (mut world, mut states) = (World::new(1), AIR);
    // A torch in mid-air would break on any update.
    (states[1], states[16], states[256]) = (blocks::STONE.into(), blocks::DIRT.into(), blocks::TORCH.into());
    world.set_section(Section::new(-1, -4, 2), &states);
    let corner = BlockPos::new(-16, -64, 32);
    let found = [corner.offset(1, 0, 0), corner.offset(0, 0, 1), corner.above()].map(|pos| world.block(pos).block());
    assert_eq!(found, [blocks::STONE, blocks::DIRT, blocks::TORCH]);
    assert_eq!(world.drain_changes().count(), 0);
}

#[test]
fn containers_and_points_of_interest_come_and_go_with_a_section() {
    let (mut world, mut states) = (World::new(1), AIR);
    let (chest, lectern) = (BlockPos::new(0, 64, 0), BlockPos::new(2, 64, 0));
    (states[0], states[2]) = (blocks::CHEST.into(), blocks::LECTERN.into());
    world.set_section(Section::of(chest), &states);
    world.edit_container_slots(chest, |slots| slots[26] = Some(ItemStack::new(items::BREAD, 3))).unwrap();
    assert_eq!(world.points_of_interest().at(lectern).map(|poi| poi.kind), Some(PoiKind::Librarian));

    world.set_section(Section::of(chest), &AIR);
    assert!(world.container(chest).is_none() && world.points_of_interest().at(lectern).is_none());
    assert_eq!(world.entities().count(), 0, "the chest does not spill");
}

#[test]
fn a_section_bears_bodies_and_casts_a_shadow() {
    let mut world = World::new(1);
    let stone = [BlockState::from(blocks::STONE); 4096];
    world.set_section(Section::new(0, 3, 0), &stone);
    let cow = world.spawn(entity_types::COW, Vec3::new(8.5, 66.0, 8.5));
    run(&mut world, 20);
    assert_eq!(world.facts(cow).position.y, 64.0);

    assert_eq!(world.blocks().light(BlockPos::new(8, 64, 8)).sky, 15);
    world.set_section(Section::new(0, 5, 0), &stone);
    assert_eq!((world.blocks().light(BlockPos::new(8, 64, 8)).sky, world.blocks().surface(8, 8)), (7, 96));
}

#[test]
fn a_section_outside_the_world_is_not_set() {
    let mut world = World::new(1);
    for (x, y) in [(0, -5), (0, 20), (0, i32::MAX), (i32::MAX, 0), (i32::MIN, 0)] {
        world.set_section(Section::new(x, y, 0), &[blocks::STONE.into(); 4096]);
    }
    for (x, y) in [(0, -65), (0, 320), (0, -16), (-16, 0), (0, 0)] {
        assert_eq!(world.block(BlockPos::new(x, y, 0)), BlockState::AIR);
    }
}
