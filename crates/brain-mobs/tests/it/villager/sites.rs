//! Claiming, checking and walking to beds, bells and workstations.

use super::prelude::*;

const BED: BlockPos = pos(5, 64, 0);

fn bed_seeker() -> Rig {
    rig(villager(), AcquirePoi(Claim::Home))
}

/// Makes the first try, which only sets the time of the first scan, and then scans at `time`.
fn first_scan_at(rig: &mut Rig, time: i64) {
    rig.world.random.always_below(20, 0);
    assert!(!rig.tick_at(time - 1).started());
    assert!(rig.tick().started(), "{}", rig.why());
}

fn asked(rig: &Rig) -> Vec<Vec<BlockPos>> {
    rig.me().navigation.requests.iter().map(|request| request.targets.clone()).collect()
}

#[test]
fn scans_are_spread_by_draws() {
    let mut rig = bed_seeker();
    rig.world.random.ints([7, 3]);
    let scans: Vec<_> = (100..=130).filter(|&time| rig.tick_at(time).started()).collect();
    assert_eq!(scans, [107, 130]);
}

#[test]
fn a_reachable_bed_is_claimed() {
    let mut rig = bed_seeker();
    rig.world.add_claimed_poi(pos(2, 64, 0), PoiKind::Home);
    rig.world.add_poi(BED, PoiKind::Home);
    rig.world.add_poi(pos(49, 64, 0), PoiKind::Home);
    first_scan_at(&mut rig, 100);
    assert_eq!(asked(&rig), [[BED]]);
    assert_eq!((rig.get(HOME), free_tickets(&rig.world, BED)), (Some(overworld(BED)), 0));
    assert_eq!(shown(rig.me()), [(rig.id, EntityEvent::VillagerHappy)]);
}

#[test]
fn beds_equally_far_are_tried_in_the_order_of_the_scan() {
    let mut rig = bed_seeker();
    rig.me_mut().move_to(8.5, 64.0, 8.5);
    let [near, east, north] =
        [pos(9, 64, 8), pos(20, 64, 8), pos(8, 64, -4)].map(|bed| rig.world.add_poi(bed, PoiKind::Home).pos);
    first_scan_at(&mut rig, 100);
    assert_eq!(asked(&rig), [[near, north, east]]);
}

#[test]
fn an_unreachable_bed_is_retried_ever_less_often() {
    let retries = |times: &[i64]| {
        let mut rig = bed_seeker();
        rig.world.add_poi(BED, PoiKind::Home);
        rig.me_mut().navigation.answer = PathAnswer::Partial;
        rig.world.random.ints_below(40, [10, 0]);
        first_scan_at(&mut rig, 107);
        times.iter().for_each(|&time| assert!(rig.tick_at(time).started()));
        assert_eq!((rig.get(HOME), free_tickets(&rig.world, BED)), (None, 1));
        asked(&rig).len() - 1
    };
    assert_eq!([retries(&[156]), retries(&[157])], [0, 1]);
    assert_eq!([retries(&[157, 246]), retries(&[157, 247])], [1, 2]);
}

#[test]
fn five_occupied_beds_hide_a_sixth() {
    let mut rig = bed_seeker();
    (1..=6).for_each(|x| _ = rig.world.add_poi(pos(x, 64, 0), PoiKind::Home));
    rig.world.fill(pos(1, 64, 0), pos(5, 64, 0), blocks::occupied_bed());
    first_scan_at(&mut rig, 100);
    assert!(asked(&rig).is_empty() && !rig.has(HOME));
}

#[test]
fn every_marker_is_touched_though_only_the_nearest_five_beds_are_tried() {
    let mut rig = bed_seeker();
    let beds = [2, -3, 4, -5, 6, -7, 8].map(|z| rig.world.add_poi(pos(0, 64, z), PoiKind::Home).pos);
    rig.me_mut().navigation.answer = PathAnswer::NoPath;
    rig.world.random.always_below(40, 0);
    first_scan_at(&mut rig, 100);
    rig.tick_at(120);
    rig.world.random.draws.clear();
    rig.tick_at(160);
    assert_eq!(asked(&rig), [&beds[..5], &beds[5..], &beds[..5]]);
    assert_eq!(rig.world.random.count_below(40), 7);
}

#[test]
fn a_path_must_come_within_six_of_a_bell_and_one_of_a_bed() {
    for (task, kind, reach) in
        [(AcquirePoi(Claim::MeetingPoint), PoiKind::Meeting, 6), (AcquirePoi(Claim::Home), PoiKind::Home, 1)]
    {
        let mut rig = rig(villager(), task);
        rig.world.add_poi(pos(20, 64, 0), kind);
        first_scan_at(&mut rig, 100);
        assert_eq!(rig.me().navigation.requests[0].reach, reach);
    }
}

#[test]
fn a_baby_claims_a_bed_but_no_bell_or_workstation() {
    let (mut crowd, id) = alone(villager().baby(), 100);
    let kinds = [(3, PoiKind::Home), (4, PoiKind::Meeting), (5, PoiKind::Mason)];
    let sites = kinds.map(|(x, kind)| crowd.world.add_poi(pos(x, 64, 0), kind));
    crowd.tick_through(200);
    assert_eq!([HOME, MEETING_POINT, POTENTIAL_JOB_SITE].map(|site| crowd.get(id, site)), [Some(sites[0]), None, None]);
}

#[test]
fn professions_look_only_for_their_own_workstations() {
    let claims = |profession, kind| {
        let (mut crowd, id) = alone(experienced(TestEntity::villager(profession), 1), 100);
        crowd.world.add_poi(BED, kind);
        crowd.tick_through(150);
        assert_eq!(crowd.has(id, POTENTIAL_JOB_SITE), free_tickets(&crowd.world, BED) == 0);
        crowd.has(id, POTENTIAL_JOB_SITE)
    };
    assert!(claims(Profession::None, PoiKind::Mason) && claims(Profession::Cleric, PoiKind::Cleric));
    assert!(!claims(Profession::Nitwit, PoiKind::Mason) && !claims(Profession::Cleric, PoiKind::Mason));
}

#[test]
fn the_unemployed_hold_no_workstation() {
    let (mut crowd, id) = alone(villager(), 100);
    let site = crowd.world.add_claimed_poi(BED, PoiKind::Mason);
    crowd.set(id, JOB_SITE, site).tick();
    assert_eq!((crowd.get(id, JOB_SITE), free_tickets(&crowd.world, BED)), (None, 0));
}

fn home_checker(home: GlobalPos) -> Rig {
    let mut rig = rig(villager(), ValidateNearbyPoi { kinds: PoiKind::Home.into(), site: HOME });
    rig.set(HOME, home);
    rig
}

#[test]
fn a_lost_site_is_noticed_only_from_nearby() {
    let forgets = |home| {
        let mut rig = home_checker(home);
        rig.tick();
        !rig.has(HOME)
    };
    assert_eq!([overworld(pos(15, 64, 0)), overworld(pos(16, 64, 0)), nether(BED)].map(forgets), [true, false, false]);
}

#[test]
fn a_site_that_is_not_loaded_is_kept() {
    let mut rig = home_checker(overworld(pos(-2, 64, 0)));
    rig.world.unloaded.insert(Section::of(pos(-2, 64, 0)));
    rig.tick();
    assert!(rig.has(HOME));
}

#[test]
fn a_bed_that_another_lies_in_is_given_up_and_released_unless_that_is_a_villager() {
    for (sleeper, tickets) in [(TestEntity::player(), 1), (villager(), 0)] {
        let mut rig = home_checker(overworld(BED));
        rig.world.add_claimed_poi(BED, PoiKind::Home);
        rig.tick();
        assert!(rig.has(HOME));
        let sleeper = rig.world.spawn(sleeper);
        rig.world.host(sleeper).lie_down(BED).unwrap();
        rig.tick();
        assert_eq!((rig.get(HOME), free_tickets(&rig.world, BED)), (None, tickets));
    }
}

fn commuter(site: BlockPos) -> Rig {
    let task =
        SetWalkTargetFromBlockMemory { site: JOB_SITE, speed: 0.5, close_enough: 9, too_far: 100, patience: 1200 };
    let mut rig = rig(farmer(), task);
    let site = rig.world.add_claimed_poi(site, PoiKind::Farmer);
    rig.set(JOB_SITE, site);
    rig
}

#[test]
fn it_walks_to_a_site_that_is_not_close_enough() {
    for (site, walks) in [(pos(5, 64, 4), false), (pos(5, 64, 5), true), (pos(100, 64, 0), true)] {
        let mut rig = commuter(site);
        assert!(rig.tick().started());
        assert_eq!(rig.get(WALK_TARGET), walk(site, 0.5, 9).filter(|_| walks));
    }
}

#[test]
fn it_gives_up_a_site_when_its_patience_ends() {
    let mut rig = commuter(BED);
    rig.set(CANT_REACH_WALK_TARGET_SINCE, 1000).tick_at(2200);
    assert!(rig.has(JOB_SITE));
    rig.tick();
    assert_eq!((rig.get(JOB_SITE), free_tickets(&rig.world, BED)), (None, 1));
    assert_eq!(rig.get(CANT_REACH_WALK_TARGET_SINCE), Some(2201));
}

#[test]
fn it_gives_up_a_site_in_another_dimension() {
    let mut rig = commuter(BED);
    rig.world.info.dimension = Dimension::NETHER;
    rig.tick();
    rig.world.info.dimension = Dimension::OVERWORLD;
    assert_eq!((rig.get(JOB_SITE), free_tickets(&rig.world, BED)), (None, 1));
}

#[test]
fn a_far_site_is_approached_in_stages_or_given_up() {
    let site = pos(101, 64, 0);
    let mut rig = commuter(site);
    rig.tick();
    let stage = goal(&rig).unwrap();
    assert!((0..=15).contains(&stage.x), "{stage}");
    assert_eq!(rig.get(WALK_TARGET), walk(stage, 0.5, 9));

    let mut rig = commuter(site);
    rig.world.floor = None;
    rig.tick();
    assert_eq!((rig.get(JOB_SITE), free_tickets(&rig.world, site)), (None, 1));
    let tries = rig.me().random.draws.iter().filter(|draw| matches!(draw, Draw::Float(_))).count();
    assert_eq!(tries, 10 * 1000);
}
