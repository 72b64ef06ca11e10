//! The index of points of interest.

use brain_host::{BlockPos, Occupancy, Poi, PoiKind, PoiKinds, PoiQuery, Section};
use brain_nav::PoiIndex;
use proptest::prelude::*;

use crate::world::at;

const SPOT: BlockPos = BlockPos::new(0, 64, 0);

fn index_of(kind: PoiKind, places: &[BlockPos]) -> PoiIndex {
    let mut index = PoiIndex::new();
    places.iter().for_each(|&pos| index.set(pos, Some(kind)));
    index
}

fn scan(index: &PoiIndex, center: BlockPos, radius: u32, occupancy: Occupancy) -> Vec<BlockPos> {
    let mut found = Vec::new();
    index.scan(&PoiQuery::new(PoiKinds::from_iter(KINDS), center, radius, occupancy), &mut found);
    found.into_iter().map(|poi| poi.pos).collect()
}

/// Whether the record at `SPOT` has space, and whether it is occupied.
fn occupancy(index: &PoiIndex) -> [bool; 2] {
    [Occupancy::HasSpace, Occupancy::Occupied].map(|filter| scan(index, SPOT, 0, filter) == [SPOT])
}

#[test]
fn a_bell_has_32_tickets() {
    let mut index = index_of(PoiKind::Meeting, &[SPOT]);
    assert_eq!(occupancy(&index), [true, false]);
    assert!(index.take(SPOT));
    assert_eq!(occupancy(&index), [true, true]);
    assert_eq!((0..40).filter(|_| index.take(SPOT)).count(), 31);
    assert_eq!(occupancy(&index), [false, true]);
}

#[test]
fn a_bed_has_one_ticket() {
    let mut index = index_of(PoiKind::Home, &[SPOT]);
    assert_eq!(
        [index.release(SPOT), index.take(SPOT), index.take(SPOT), index.release(SPOT)],
        [false, true, false, true]
    );
    assert_eq!(occupancy(&index), [true, false]);
}

#[test]
fn a_beehive_has_none() {
    let mut index = index_of(PoiKind::Beehive, &[SPOT]);
    assert!(!index.take(SPOT));
    assert_eq!(occupancy(&index), [false, false]);
}

#[test]
fn tickets_outlast_a_change_of_state_but_not_of_kind() {
    let mut index = index_of(PoiKind::Leatherworker, &[SPOT]);
    index.take(SPOT);
    index.set(SPOT, Some(PoiKind::Leatherworker));
    assert_eq!(index.at(SPOT).unwrap().free_tickets, 0);
    index.set(SPOT, None);
    index.set(SPOT, Some(PoiKind::Leatherworker));
    assert_eq!(index.at(SPOT).unwrap().free_tickets, 1);
}

#[test]
fn range_is_a_ball_with_its_surface() {
    let index = index_of(PoiKind::Home, &[at(48, 64, 0), at(48, 65, 0), at(34, 64, 34), at(0, 112, 0)]);
    assert_eq!(scan(&index, SPOT, 48, Occupancy::Any), [at(0, 112, 0), at(48, 64, 0)]);
}

#[test]
fn scans_go_by_chunk_z_then_chunk_x_then_upwards() {
    let index = index_of(PoiKind::Home, &[at(9, 70, 8), at(9, 60, 8), at(20, 64, 8), at(8, 64, -4)]);
    for radius in [48, u32::MAX] {
        let found = scan(&index, at(8, 69, 8), radius, Occupancy::Any);
        assert_eq!(found, [at(8, 64, -4), at(9, 60, 8), at(9, 70, 8), at(20, 64, 8)]);
    }
}

#[test]
fn a_village_lasts_as_long_as_a_ticket_is_out() {
    let mut index = index_of(PoiKind::Home, &[SPOT]);
    assert_eq!(index.village_distance(Section::of(SPOT)), 7);
    index.take(SPOT);
    for (pos, distance) in [
        (SPOT, 0),
        (at(31, 64, 31), 1),
        (at(-16, 48, -16), 1),
        (at(32, 64, 0), 2),
        (at(-17, 64, 0), 2),
        (at(0, 96, 0), 2),
    ] {
        assert_eq!(index.village_distance(Section::of(pos)), distance, "{pos}");
    }
    assert_eq!(
        [(3, 6, -1), (5, 4, 5), (6, 4, 0)].map(|(x, y, z)| index.village_distance(Section::new(x, y, z))),
        [3, 5, 7]
    );
    index.release(SPOT);
    assert_eq!(
        [(0, 4, 0), (5, 4, 5), (6, 4, 0)].map(|(x, y, z)| index.village_distance(Section::new(x, y, z))),
        [6, 6, 7]
    );
}

#[test]
fn the_corners_of_the_world_hold_records_too() {
    for corner in [i32::MIN, i32::MAX].map(|c| at(c, c, c)) {
        let mut index = index_of(PoiKind::Home, &[corner]);
        assert!(index.take(corner));
        assert_eq!(scan(&index, corner, 48, Occupancy::Occupied), [corner]);
    }
}

const KINDS: [PoiKind; 4] = [PoiKind::Home, PoiKind::Meeting, PoiKind::Farmer, PoiKind::Beehive];

#[derive(Clone, Debug)]
enum Change {
    Set(Option<PoiKind>),
    Take,
    Release,
}

/// Applies a change to a plain list, and says whether a ticket moved.
fn apply(list: &mut Vec<Poi>, pos: BlockPos, change: &Change) -> bool {
    match (change, list.iter_mut().find(|poi| poi.pos == pos)) {
        (Change::Take, Some(poi)) if poi.free_tickets > 0 => poi.free_tickets -= 1,
        (Change::Release, Some(poi)) if poi.free_tickets < poi.kind.tickets() => poi.free_tickets += 1,
        (&Change::Set(kind), old) if old.as_ref().map(|poi| poi.kind) != kind => {
            list.retain(|poi| poi.pos != pos);
            list.extend(kind.map(|kind| Poi::new(pos, kind)));
            list.sort_by_key(|Poi { pos, .. }| (pos.z >> 4, pos.x >> 4, pos.y, pos.z, pos.x));
            return false;
        }
        _ => return false,
    }
    true
}

proptest! {
    #![proptest_config(crate::seeded(64))]

    #[test]
    fn the_index_answers_as_a_plain_list_does(
        places in prop::collection::vec(prop_oneof![(-70..70, 0..90, -70..70), (-3..3, 62..66, -3..3)], 12),
        steps in prop::collection::vec(
            (
                0..12_usize,
                prop_oneof![
                    prop::option::weighted(0.8, prop::sample::select(&KINDS[..])).prop_map(Change::Set),
                    Just(Change::Take),
                    Just(Change::Release),
                ],
                0..12_usize,
                prop_oneof![0..120_u32, 250..300_u32],
                prop::sample::subsequence(&KINDS[..], 0..=4),
                prop::sample::select(&[Occupancy::Any, Occupancy::HasSpace, Occupancy::Occupied][..]),
            ),
            0..120,
        ),
    ) {
        let places: Vec<_> = places.into_iter().map(|(x, y, z)| at(x, y, z)).collect();
        let (mut index, mut list, mut ever_occupied) = (PoiIndex::new(), Vec::new(), Vec::new());
        for (place, change, center, radius, kinds, occupancy) in steps {
            let (pos, center) = (places[place], places[center]);
            let moved = apply(&mut list, pos, &change);
            match change {
                Change::Set(kind) => index.set(pos, kind),
                Change::Take => prop_assert_eq!(index.take(pos), moved),
                Change::Release => prop_assert_eq!(index.release(pos), moved),
            }
            prop_assert_eq!(index.at(center), list.iter().copied().find(|poi| poi.pos == center));

            let mut found = Vec::new();
            let query = PoiQuery::new(PoiKinds::from_iter(kinds), center, radius, occupancy);
            index.scan(&query, &mut found);
            prop_assert_eq!(found, list.iter().copied().filter(|poi| query.matches(poi)).collect::<Vec<_>>());

            let apart = |a: i32, b: i32| (a >> 4).abs_diff(b >> 4);
            let distance = |Poi { pos, .. }: &Poi| {
                apart(pos.x, center.x).max(apart(pos.y, center.y)).max(apart(pos.z, center.z))
            };
            let occupied = list.iter().filter(|poi| poi.is_occupied());
            ever_occupied.extend(occupied.clone().copied());
            let far = if ever_occupied.iter().any(|poi| distance(poi) <= 5) { 6 } else { 7 };
            let expected = occupied.map(distance).min().filter(|&distance| distance <= 5).unwrap_or(far);
            prop_assert_eq!(u32::from(index.village_distance(Section::of(center))), expected);
        }
        let mut restored = PoiIndex::new();
        index.records().for_each(|poi| restored.restore(poi));
        prop_assert_eq!(restored.records().collect::<Vec<_>>(), list);
    }
}
