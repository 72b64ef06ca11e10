use brain_host::*;
use brain_testkit::{Rig, TestEntity, TestWorld, blocks};

fn goat_and_cow() -> (Rig, EntityId) {
    let mut world = TestWorld::new();
    let [goat, cow] =
        [TestEntity::named("goat"), TestEntity::named("cow").at(3.5, 64.0, 4.5)].map(|it| world.spawn(it));
    (Rig::sensors(world, goat, []), cow)
}

#[test]
fn each_tracker_has_a_point_to_look_at_and_a_block_to_walk_to() {
    let (mut rig, cow) = goat_and_cow();
    let Entity { position: feet, .. } = rig.world[cow].facts;
    let (eyes, point) = (feet.up(1.3_f32.into()), Vec3::new(1.9, 64.2, -0.1));
    for (tracker, aim, goal) in [
        (WalkTarget::new(point.block(), 1.0).tracker, Vec3::new(1.5, 64.5, -0.5), BlockPos::new(1, 64, -1)),
        (Tracker::Point(point), point, BlockPos::new(1, 64, -1)),
        (Tracker::feet(cow), feet, BlockPos::new(3, 64, 4)),
        (Tracker::eyes(cow), eyes, BlockPos::new(3, 64, 4)),
        (Tracker::Entity(cow, Aim::Head), eyes, BlockPos::new(3, 65, 4)),
    ] {
        assert_eq!(rig.with(|cx| (cx.aim_point(tracker), cx.goal_block(tracker))), (Some(aim), Some(goal)));
    }
}

#[test]
fn a_vanished_entity_is_not_alive_and_stays_where_it_was_last_located() {
    let (mut rig, cow) = goat_and_cow();
    // However many others pass by, one that is located again and again is not forgotten.
    for _ in 0..20 {
        let passer = rig.world.spawn(TestEntity::named("sheep"));
        rig.with(|cx| [cow, passer].map(|id| cx.locate(id)));
    }
    rig.world.remove(cow);
    assert_eq!(rig.with(|cx| (cx.alive(cow), cx.distance_squared_to(cow))), (None, 25.0));
    assert_eq!(rig.with(|cx| cx.distance_squared_to(EntityId(99))), f64::INFINITY);
}

#[test]
fn a_vanished_body_is_dying_where_it_stood() {
    let (mut rig, _) = goat_and_cow();
    rig.tick();
    rig.world.remove(rig.id);
    assert_eq!(rig.with(|cx| (cx.me().is_alive(), cx.own_block())), (false, BlockPos::new(0, 64, 0)));
}

#[test]
fn sight_passes_through_water_and_ends_at_128_blocks() {
    let (mut rig, _) = goat_and_cow();
    rig.world.fill(BlockPos::new(5, 64, 0), BlockPos::new(5, 66, 0), blocks::water());
    let others = [128.5, 128.6].map(|x| rig.world.spawn(TestEntity::named("goat").at(x, 64.0, 0.5)));
    assert_eq!(others.map(|other| rig.with(|cx| cx.has_line_of_sight(other))), [true, false]);
}

#[test]
fn an_unloaded_block_is_nothing_not_even_air() {
    let (mut rig, pos) = (goat_and_cow().0, BlockPos::new(0, 70, 0));
    assert_eq!(rig.with(|cx| cx.block(pos)), Block::air());
    rig.world.unloaded.insert(Section::of(pos));
    assert!(rig.with(|cx| cx.block(pos)).flags.is_empty());
}

#[test]
fn lent_buffers_start_empty_even_when_nested() {
    let (mut rig, cow) = goat_and_cow();
    let around_cow = rig.world[cow].facts.bounds();
    for _ in 0..2 {
        let inner = |cx: &mut Cx| cx.with_entities(around_cow, Class::Living, |_, found| found.clone());
        let lists = rig.with(|cx| cx.with_entities(around_cow, Class::Living, |cx, outer| [inner(cx), outer.clone()]));
        assert_eq!(lists, [[cow]; 2]);
    }
}

#[test]
fn a_missing_capability_is_not_listed_and_finds_nothing() {
    for &capability in Capability::ALL {
        let (mut rig, _) = goat_and_cow();
        let bed = rig.world.add_poi(BlockPos::new(2, 64, 0), PoiKind::Home);
        rig.world.withheld = capability.into();
        rig.with(|cx| {
            assert_eq!(cx.host.capabilities(), Capabilities::matching(|name| name != capability.name()));
            let query = PoiQuery::new(PoiKind::Home, bed.pos, 1, Occupancy::Any);
            let has_pois = [cx.poi_at(bed).kind().is_some(), cx.with_pois(query, |_, found| !found.is_empty())];
            assert_eq!(has_pois, [capability != Capability::Pois; 2]);
            assert_eq!(cx.find_path(&PathRequest::to(&bed.pos, 0)).is_some(), capability != Capability::Navigation);
        });
    }
}
