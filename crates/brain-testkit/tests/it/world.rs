//! A test world as a host.

use brain_core::{LegacyRandom, Random};
use brain_host::*;
use brain_testkit::{PathAnswer, ScriptedRandom, TestEntity, TestWorld, blocks, stack};

const fn pos(x: i32, y: i32, z: i32) -> BlockPos {
    BlockPos::new(x, y, z)
}

fn world_with(entity: TestEntity) -> (TestWorld, EntityId) {
    let mut world = TestWorld::new();
    let id = world.spawn(entity);
    (world, id)
}

#[test]
fn every_type_that_brains_know_is_ready_made() {
    for &key in EntityKey::ALL.iter().filter(|key| !key.name().starts_with('#')) {
        let entity = TestEntity::of(key);
        assert!(entity.facts.is(key) && entity.facts.has(EntityFlag::Living), "{key:?}");
    }
    assert!(TestEntity::of(EntityKey::Husk).facts.is(EntityKey::Undead));
    assert!(!TestEntity::item(stack("bread", 1)).facts.has(EntityFlag::Living));
}

#[test]
fn scripted_draws_leave_the_stream_underneath_alone() {
    let mut random = ScriptedRandom::legacy(42);
    random.ints([3]);
    assert_eq!([random.int_below(10), random.int_below(1000)], [3, LegacyRandom::new(42).int_below(1000)]);
    random.always_int(7).always_below(9, 2);
    assert_eq!([4, 9, 20].map(|bound| random.int_below(bound)), [3, 2, 7]);
}

#[test]
#[should_panic = "the script gives 5 for a draw below 5"]
fn an_impossible_draw_is_a_mistake() {
    ScriptedRandom::seeded(0).ints([5]).int_below(5);
}

#[test]
fn rays_stop_at_the_shapes_of_blocks() {
    let hit = |block, height, shapes| {
        let (mut world, id) = world_with(TestEntity::player());
        world.set_block(pos(-3, 64, 0), block);
        let mut ray = Ray::new(Vec3::new(0.5, height, 0.5), Vec3::new(-7.5, height, 0.5));
        ray.shapes = shapes;
        world.host(id).clip(ray).map(|hit| hit.point.x)
    };
    assert_eq!(hit(blocks::stone(), 64.7, Shapes::Collision), Some(-2.0));
    assert_eq!(hit(blocks::stone(), 65.1, Shapes::Collision), None);
    assert_eq!(hit(blocks::slab(), 64.2, Shapes::Collision), Some(-2.0));
    assert_eq!(hit(blocks::slab(), 64.7, Shapes::Collision), None);
    assert_eq!(hit(blocks::glass(), 64.7, Shapes::Collision), Some(-2.0));
    assert_eq!(hit(blocks::glass(), 64.7, Shapes::Visual), None);
    assert_eq!(hit(blocks::water(), 64.7, Shapes::Collision), None);
}

#[test]
fn opening_a_door_opens_both_halves_and_the_view() {
    let (mut world, id) = world_with(TestEntity::player());
    let other = world.spawn(TestEntity::player().at(4.5, 64.0, 2.5));
    world.fill(pos(2, 64, 1), pos(2, 65, 1), blocks::door());
    let mut host = world.host(id);
    assert!(!host.line_of_sight(id, other));
    host.apply(Effect::OpenDoor(pos(2, 64, 1)));
    assert!(host.line_of_sight(id, other));
}

#[test]
fn it_is_dark_under_stone_but_not_under_glass() {
    let (mut world, id) = world_with(TestEntity::player());
    world.set_block(pos(0, 70, 0), blocks::stone());
    world.set_block(pos(1, 70, 0), blocks::glass());
    let lights = [0, 1, 2].map(|x| world.host(id).light(pos(x, 64, 0)).map(|light| (light.sky, light.surface)));
    assert_eq!(lights, [Some((0, 71)), Some((15, 71)), Some((15, 64))]);
}

#[test]
fn picking_up_tops_up_stacks_before_it_fills_slots() {
    let full = std::iter::repeat_n(stack("dirt", 64), 6);
    let (mut world, id) = world_with(TestEntity::villager(Profession::None).carrying(full));
    world[id].inventory[7] = Some(stack("wheat", 60));
    let heaps = [10, 64].map(|count| world.spawn(TestEntity::item(stack("wheat", count))));
    let mut pick_up = |heap| world.host(id).transfer(Source::Slot(Slot::Dropped(heap)), Sink::Inventory, 64);
    assert_eq!(heaps.map(&mut pick_up), [10, 58]);
    assert_eq!(world[id].count("wheat"), 128);
    assert_eq!(world.dropped(), [stack("wheat", 6)]);
}

#[test]
fn items_move_through_chests_and_hands() {
    let (mut world, id) = world_with(TestEntity::of(EntityKey::CopperGolem));
    let chest = pos(1, 64, 0);
    world.add_chest(chest, [stack("dirt", 20), stack("wheat", 1)]);
    let hand = Slot::Equipment(id, EquipmentSlot::MainHand);
    let mut host = world.host(id);
    host.open(chest);
    assert!(host.chest(chest).is_some_and(|chest| chest.has_openers));
    assert_eq!(host.transfer(Source::Slot(Slot::Container(chest, 0)), Sink::Slot(hand), 16), 16);
    assert_eq!(host.transfer(Source::Slot(hand), Sink::Slot(Slot::Container(chest, 1)), 16), 0);
    assert_eq!(host.transfer(Source::Slot(hand), Sink::Slot(Slot::Container(chest, 200)), 16), 0);
    assert_eq!([hand, Slot::Container(chest, 0)].map(|slot| host.stack(slot)), [16, 4].map(|n| Some(stack("dirt", n))));
}

#[test]
fn a_path_goes_straight_to_the_nearest_target_that_can_be_reached() {
    let (mut world, id) = world_with(TestEntity::of(EntityKey::Goat));
    let targets = [pos(2, 64, 0), pos(0, 64, 9), pos(0, 64, -4)];
    world[id].navigation.answers.insert(targets[0], PathAnswer::Partial);
    world[id].navigation.walks = true;
    let mut host = world.host(id);
    let path = host.find_path(&PathRequest::to_any(&targets, 1));
    assert_eq!(path, Some(PathInfo::reaching(1, targets[2], pos(0, 64, -3))));
    assert!(host.follow(0.5));
    (0..3).for_each(|_| host.advance());
    assert_eq!((host.state().previous, host.state().next), (Some(pos(0, 64, -2)), Some(pos(0, 64, -3))));
    host.advance();
    assert!(host.state().is_done());
    assert_eq!(world[id].facts.block(), pos(0, 64, -3));

    world[id].navigation.answer = PathAnswer::NoPath;
    let mut host = world.host(id);
    assert_eq!(host.find_path(&PathRequest::to(&targets[1], 0)), None);
    assert!(!host.follow(0.5));
    assert_eq!(host.state().path, None);
}

#[test]
fn a_withheld_capability_is_not_offered() {
    let (mut world, id) = world_with(TestEntity::player());
    world.withheld = Capability::Raids.into();
    let offered = (&mut world.host(id) as &mut dyn Host).capabilities();
    assert_eq!(offered, Capabilities::matching(|name| name != "Raids"));
}
