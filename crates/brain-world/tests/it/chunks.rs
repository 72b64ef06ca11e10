//! Unloading a chunk, and loading it again.

use brain_body::{riding, stacks};
use brain_core::Tag;
use brain_core::vanilla::memories::{HOME, JOB_SITE};
use brain_data::property::{BED_PART, BedPart, LEVEL, OCCUPIED};
use brain_data::{BlockState, ItemStack, blocks, entity_types, items};
use brain_host::{BlockPos, EntityFlag, EntityId, EquipmentSlot};
use brain_world::{BlockGetter, Change, ChunkPos, Region, SpawnError, Store, World};

use crate::yard::{all_of, cell, run, run_until, spot, yard};

const WEST: ChunkPos = ChunkPos { x: 0, z: 0 };

/// Unloads the western chunk for a while, and loads it again.
fn reload(world: &mut World) {
    let saved = world.unload_chunk(WEST).unwrap();
    run(world, 50);
    assert_eq!(world.load_chunk(&saved), []);
}

fn only(world: &World, kind: brain_data::EntityTypeId) -> EntityId {
    let [id] = all_of(world, kind)[..] else { panic!("there is not exactly one") };
    id
}

fn free_tickets(world: &World, pos: BlockPos) -> Option<u8> {
    world.points_of_interest().at(pos).map(|poi| poi.free_tickets)
}

fn job_site(world: &World, villager: EntityId) -> Option<BlockPos> {
    world.mind(villager)?.brain().memories().get(JOB_SITE).map(|site| site.pos)
}

#[test]
fn an_unloaded_chunk_is_empty_and_cannot_be_set() {
    let mut world = yard();
    let (goat, player) = (world.spawn(entity_types::GOAT, spot(5, 5)), world.add_player("Alex", spot(7, 7)));
    let neighbor = world.spawn(entity_types::COW, spot(20, 5));
    world.unload_chunk(WEST).unwrap();
    assert_eq!(world.entities().map(|(id, _)| id).collect::<Vec<_>>(), [player, neighbor]);
    assert!(world.entity(goat).is_none() && !world.blocks().is_loaded(cell(15, 15)));
    assert!(!world.set_block(cell(3, 3), blocks::STONE));
    assert_eq!([15, 16].map(|x| world.block(cell(x, 3).below()).block()), [blocks::AIR, blocks::STONE]);
    assert!(world.unload_chunk(WEST).is_none());
}

#[test]
fn blocks_and_light_return() {
    let mut world = yard();
    world.set_block(cell(14, 3), blocks::GLOWSTONE);
    world.set_block(BlockPos::new(1, -64, 1), blocks::BEDROCK);
    world.set_block(BlockPos::new(1, 319, 1), blocks::STONE);
    let survey = |world: &World| {
        let room = Region::between(BlockPos::new(0, 62, 0), BlockPos::new(20, 66, 5)).positions();
        let cells = room.chain([-64, 319].map(|y| BlockPos::new(1, y, 1)));
        Vec::from_iter(cells.map(|pos| (world.block(pos), world.blocks().light(pos))))
    };
    let before = survey(&world);
    reload(&mut world);
    assert!(survey(&world) == before);
}

#[test]
fn every_entity_returns_as_it_was_saved() {
    let catalog = brain_data::Catalog::vanilla();
    let mut world = yard();
    for record in catalog.entities.iter().filter(|record| record.is(brain_data::EntityTrait::Living)) {
        if record.id == entity_types::PLAYER {
            continue;
        }
        let id = world.spawn(record.id, spot(8, 8));
        run(&mut world, 3);
        let before = world.save_entity(id).unwrap();
        let saved = world.unload_chunk(WEST).unwrap();
        assert_eq!(world.load_chunk(&saved), []);
        let id = only(&world, record.id);
        assert_eq!(world.save_entity(id).unwrap(), before, "{}", record.name);
        world.remove(id);
    }
}

#[test]
fn riders_keep_their_seats_and_a_player_gets_off() {
    let mut world = yard();
    let [hoglin, piglin, camel] =
        [entity_types::HOGLIN, entity_types::PIGLIN, entity_types::CAMEL].map(|kind| world.spawn(kind, spot(8, 8)));
    let player = world.add_player("Alex", spot(8, 8));
    riding::seat(&mut world, piglin, hoglin);
    riding::seat(&mut world, player, camel);
    reload(&mut world);
    let (hoglin, piglin) = (only(&world, entity_types::HOGLIN), only(&world, entity_types::PIGLIN));
    assert_eq!(world.body(hoglin).ride.passengers(), [piglin]);
    assert_eq!(world.body(only(&world, entity_types::CAMEL)).ride.passengers(), []);
    assert_eq!((only(&world, entity_types::PLAYER), world.body(player).ride.vehicle()), (player, None));
}

#[test]
fn no_item_is_lost_or_doubled() {
    let mut world = yard();
    let bread = ItemStack::new(items::BREAD, 3);
    world.set_block(cell(3, 3), blocks::CHEST);
    world.edit_container_slots(cell(3, 3), |slots| slots[26] = Some(bread.clone()));
    stacks::drop_item(&mut world, spot(5, 5), bread.clone());
    let stand = world.spawn(entity_types::ARMOR_STAND, spot(9, 9));
    world.equip(stand, EquipmentSlot::MainHand, Some(bread.clone()));
    world.drain_changes().for_each(drop);

    let saved = world.unload_chunk(WEST).unwrap();
    assert_eq!(world.containers().count(), 0);
    assert_eq!(world.load_chunk(&saved), []);
    assert_eq!(world.container(cell(3, 3)).unwrap()[26].as_ref(), Some(&bread));
    assert_eq!(Vec::from_iter(world.entities().flat_map(|(_, body)| body.stacks())), [&bread, &bread]);
    assert!(!world.drain_changes().any(|change| matches!(change, Change::Items { .. } | Change::LifeEnded(..))));
}

#[test]
fn a_scheduled_tick_waits_for_its_chunk() {
    let mut world = yard();
    world.set_block(cell(3, 3), BlockState::from(blocks::COMPOSTER).with(LEVEL, 7));
    run(&mut world, 5);
    reload(&mut world);
    run(&mut world, 14);
    assert_eq!(world.block(cell(3, 3)).get(LEVEL), Some(7));
    world.step();
    assert_eq!(world.block(cell(3, 3)).get(LEVEL), Some(8), "it ripens in its 20th loaded tick");
}

#[test]
fn a_villager_keeps_its_workstation_in_this_world_or_a_new_one() {
    let mut world = yard();
    let lectern = cell(5, 5);
    world.set_block(lectern, blocks::LECTERN);
    let villager = world.spawn(entity_types::VILLAGER, spot(6, 6));
    run_until(&mut world, 400, |world| job_site(world, villager).is_some());
    let saved = world.unload_chunk(WEST).unwrap();
    for mut world in [world, World::new(2)] {
        assert_eq!(world.load_chunk(&saved), []);
        run(&mut world, 20);
        assert_eq!(job_site(&world, only(&world, entity_types::VILLAGER)), Some(lectern));
        assert_eq!(free_tickets(&world, lectern), Some(0));
    }
}

#[test]
fn a_villager_outside_keeps_its_ticket_until_it_dies() {
    let mut world = yard();
    let lectern = cell(15, 5);
    world.set_block(lectern, blocks::LECTERN);
    let villager = world.spawn(entity_types::VILLAGER, spot(17, 5));
    run_until(&mut world, 400, |world| job_site(world, villager).is_some());
    brain_body::moving::teleport(&mut world, villager, spot(17, 5));
    reload(&mut world);
    assert_eq!((job_site(&world, villager), free_tickets(&world, lectern)), (Some(lectern), Some(0)));

    brain_body::moving::teleport(&mut world, villager, spot(17, 5));
    let saved = world.unload_chunk(WEST).unwrap();
    brain_body::damage::kill(&mut world, villager);
    world.step();
    assert_eq!(world.load_chunk(&saved), []);
    assert_eq!(free_tickets(&world, lectern), Some(1));
}

#[test]
fn a_sleeper_sleeps_on() {
    let mut world = yard();
    let (bed, head) = (BlockState::from(blocks::RED_BED), cell(5, 4));
    world.set_block(cell(5, 5), bed.with(BED_PART, BedPart::Foot));
    world.set_block(head, bed.with(BED_PART, BedPart::Head));
    world.set_clock(13_000);
    let villager = world.spawn(entity_types::VILLAGER, spot(7, 7));
    run_until(&mut world, 600, |world| world.facts(villager).has(EntityFlag::Sleeping));
    reload(&mut world);
    let villager = only(&world, entity_types::VILLAGER);
    run(&mut world, 150);
    assert!(world.facts(villager).has(EntityFlag::Sleeping) && world.block(head).is(OCCUPIED));
    assert_eq!(world.mind(villager).unwrap().brain().memories().get(HOME).map(|home| home.pos), Some(head));
}

#[test]
fn loading_twice_doubles_no_mob() {
    let mut world = yard();
    let goat = world.spawn(entity_types::GOAT, spot(5, 5));
    let uuid = world.body(goat).uuid();
    let saved = world.unload_chunk(WEST).unwrap();
    assert_eq!(world.load_chunk(&saved), []);
    assert_eq!(world.load_chunk(&saved), [SpawnError::Duplicate(uuid)]);
    assert_eq!(world.body(only(&world, entity_types::GOAT)).uuid(), uuid);
}

#[test]
fn a_bad_entity_is_reported_and_the_rest_load() {
    let mut world = yard();
    for kind in [entity_types::COW, entity_types::PIG, entity_types::GOAT] {
        world.spawn(kind, spot(5, 5));
    }
    let mut saved = world.unload_chunk(WEST).unwrap();
    saved.entities[0].insert("id".into(), Tag::String("mod:yak".into()));
    saved.entities[1].insert("Pos".into(), Tag::Int(0));
    let errors = Vec::from_iter(world.load_chunk(&saved).iter().map(SpawnError::to_string));
    assert_eq!(errors, ["unknown entity type `mod:yak`", "`Pos` is missing or malformed"]);
    assert_eq!(Vec::from_iter(world.entities().map(|(_, body)| body.record.id)), [entity_types::GOAT]);
}
