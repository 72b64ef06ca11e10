use brain_host::*;

#[test]
fn boxes_that_only_touch_do_not_overlap() {
    let cube = Aabb::of_block(BlockPos::default());
    for direction in Direction::ALL {
        let neighbor = Aabb::of_block(direction.step(BlockPos::default(), 1));
        assert!(!cube.intersects(neighbor) && cube.grown(0.01, 0.01).intersects(neighbor), "{direction:?}");
    }
}

#[test]
fn directions_turn_and_reverse() {
    let origin = BlockPos::default();
    assert_eq!(
        Direction::HORIZONTAL.map(|way| way.step(origin, 2)).map(|pos| (pos.x, pos.z)),
        [(0, -2), (2, 0), (0, 2), (-2, 0)]
    );
    for direction in Direction::ALL {
        assert_eq!(direction.opposite().step(origin, 1), direction.step(origin, -1));
    }
    assert_eq!(Direction::HORIZONTAL.map(Direction::clockwise)[..3], Direction::HORIZONTAL[1..]);
}

#[test]
fn sections_round_down() {
    let section = Section::of(BlockPos::new(-1, 16, 15));
    assert_eq!((section, section.middle()), (Section::new(-1, 1, 0), BlockPos::new(-8, 24, 8)));
}

#[test]
fn the_border_includes_its_low_edge_only() {
    let border = Border { center_x: 100.0, center_z: 0.0, radius: 10.0 };
    let columns = [89, 90, 109, 110].map(|x| BlockPos::new(x, 0, 0));
    assert_eq!(columns.map(|column| border.contains(column)), [false, true, true, false]);
    assert_eq!(columns.map(|column| border.encloses(Aabb::of_block(column))), [false, true, true, false]);
}

#[test]
fn a_query_matches_by_kind_distance_and_tickets() {
    let center = BlockPos::default();
    for (kind, x, free_tickets, expected) in [
        (PoiKind::Home, 5, 1, [true, true, false]),
        (PoiKind::Home, 5, 0, [true, false, true]),
        (PoiKind::Meeting, 5, 31, [true; 3]),
        (PoiKind::Home, 6, 1, [false; 3]),
        (PoiKind::Mason, 5, 1, [false; 3]),
    ] {
        let mut poi = Poi::new(center.offset(x, 0, 0), kind);
        poi.free_tickets = free_tickets;
        let matches = |occupancy| PoiQuery::new([PoiKind::Home, PoiKind::Meeting], center, 5, occupancy).matches(&poi);
        assert_eq!([Occupancy::Any, Occupancy::HasSpace, Occupancy::Occupied].map(matches), expected, "{poi:?}");
    }
}

#[test]
fn a_view_faces_south_at_zero_and_down_with_a_positive_pitch() {
    for (pitch, yaw, [x, y, z]) in
        [(0.0, 0.0, [0.0, 0.0, 1.0]), (0.0, 90.0, [-1.0, 0.0, 0.0]), (90.0, 0.0, [0.0, -1.0, 0.0])]
    {
        assert!(math::view_vector(pitch, yaw).closer_than(Vec3::new(x, y, z), 2e-4), "{pitch} {yaw}");
    }
}

#[test]
fn level_events_have_the_protocols_numbers() {
    let events = [LevelEvent::ComposterFilled, LevelEvent::ComposterRose, LevelEvent::PlantGrowth];
    assert_eq!(events.map(LevelEvent::id_and_data), [(1500, 0), (1500, 1), (1505, 15)]);
}

#[test]
fn entity_events_have_the_protocols_numbers() {
    use EntityEvent::*;
    let events = [VillagerAngry, VillagerHappy, GoatLowersHead, GoatRaisesHead, ArmadilloPeeks];
    assert_eq!(events.map(EntityEvent::id), [13, 14, 58, 59, 64]);
}
