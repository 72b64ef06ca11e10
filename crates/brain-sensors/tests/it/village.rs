use brain_core::vanilla::memories::*;
use brain_host::{BlockPos, PoiKind, Profession};
use brain_sensors::*;
use brain_testkit::{PathAnswer, Rig, TestEntity, blocks};

use crate::scene::*;

#[test]
fn each_hostile_is_feared_within_its_own_distance() {
    let is_feared = |name, east| picks(sensing(mob("villager"), villager_hostiles()), NEAREST_HOSTILE, mob(name), east);
    for (range, names) in [
        (8.0, "drowned husk vex zombie zombie_villager"),
        (10.0, "vindicator zoglin"),
        (12.0, "evoker illusioner ravager"),
        (15.0, "pillager"),
    ] {
        names.split(' ').for_each(|name| assert!(is_feared(name, range) && !is_feared(name, range + 0.01), "{name}"));
    }
    assert!(!is_feared("zombified_piglin", 2.0) && !is_feared("witch", 2.0));
}

#[test]
fn a_far_pillager_is_feared_before_a_nearer_zombie_but_not_through_a_wall() {
    let mut rig = sensing(mob("villager"), villager_hostiles());
    rig.add(mob("zombie"), 9.0);
    let pillager = rig.add(mob("pillager"), 14.0);
    assert_eq!(rig.scan(NEAREST_HOSTILE), Some(pillager));
    rig.build_wall();
    assert_eq!(rig.scan(NEAREST_HOSTILE), None);
}

#[test]
fn visible_baby_villagers_are_listed_nearest_first() {
    let mut rig = sensing(mob("villager"), villager_babies());
    let [far, near] = [6.0, 3.0].map(|east| rig.add(mob("villager").baby(), east));
    rig.add(mob("villager"), 2.0);
    rig.add(mob("zombie").baby(), 2.0);
    assert_eq!(rig.scan(VISIBLE_VILLAGER_BABIES).unwrap(), [near, far]);
    rig.build_wall();
    assert_eq!(rig.scan(VISIBLE_VILLAGER_BABIES), None);
}

#[test]
fn only_a_farmer_lists_farmland_and_by_x_then_y_then_z() {
    let inside = [(-4, 2, -4), (-1, -1, 3), (1, -2, 4), (1, -1, -1), (1, -1, 0)];
    let outside = [(5, 0, 0), (0, -3, 0), (0, 0, -5)];
    for profession in [Profession::Farmer, Profession::Mason] {
        let mut rig = sensing_only(TestEntity::villager(profession), [secondary_pois()]);
        for &(x, y, z) in inside.iter().chain(&outside) {
            rig.world.set_block(ORIGIN.offset(x, y, z), blocks::farmland());
        }
        let sites = inside.map(|(x, y, z)| rig.world.here(ORIGIN.offset(x, y, z))).to_vec();
        assert_eq!(rig.scan(SECONDARY_JOB_SITE), (profession == Profession::Farmer).then_some(sites));
    }
}

#[test]
fn a_golem_is_detected_through_a_wall_and_remembered_when_it_is_gone() {
    let mut rig = sensing(mob("villager"), golem_detected());
    rig.build_wall();
    assert_eq!(rig.scan(GOLEM_DETECTED_RECENTLY), None);
    let golem = rig.add(mob("iron_golem"), 5.0);
    assert_eq!(rig.scan(GOLEM_DETECTED_RECENTLY), Some(true));
    assert_eq!(rig.brain.memories().ttl(GOLEM_DETECTED_RECENTLY), Some(599));
    rig.world.remove(golem);
    rig.tick();
    assert_eq!(rig.brain.memories().ttl(GOLEM_DETECTED_RECENTLY), Some(598));
}

/// Six beds, one to a chunk so that their order is defined, and one that is out of range.
fn among_beds(body: TestEntity) -> (Rig, [BlockPos; 6]) {
    let mut rig = sensing_only(body, [nearest_bed()]);
    let beds = [-48, -32, -16, 5, 16, 32].map(|east| ORIGIN.offset(east, 0, 0));
    beds.iter().for_each(|&bed| _ = rig.world.add_claimed_poi(bed, PoiKind::Home));
    rig.world.add_poi(ORIGIN.offset(49, 0, 0), PoiKind::Home);
    rig.world.random.always_below(20, 0);
    (rig, beds)
}

#[test]
fn a_baby_tries_four_beds_at_a_time_and_starts_over_when_they_have_expired() {
    let (mut rig, beds) = among_beds(mob("villager").baby());
    rig.me_mut().navigation.answer = PathAnswer::Partial;
    let asked = [0, 20, 40, 41, 42].map(|time| {
        rig.tick_at(time);
        rig.me_mut().navigation.requests.pop().map(|asked| (asked.targets, asked.reach))
    });
    let batch = |beds: &[BlockPos]| Some((beds.to_vec(), 1));
    assert_eq!(asked, [batch(&beds[..4]), batch(&beds[4..]), None, None, batch(&beds[..4])]);
    assert!(!rig.has(NEAREST_BED));
}

#[test]
fn the_bed_reached_is_remembered_and_never_erased() {
    let (mut rig, beds) = among_beds(mob("villager").baby());
    assert_eq!(rig.scan(NEAREST_BED), Some(beds[3]));
    rig.world.pois.clear();
    assert_eq!(rig.scan(NEAREST_BED), Some(beds[3]));
}

#[test]
fn an_adult_looks_for_no_bed_and_draws_nothing() {
    let (mut rig, _) = among_beds(mob("villager"));
    assert_eq!((rig.scan(NEAREST_BED), rig.world.random.draws.len()), (None, 0));
}
