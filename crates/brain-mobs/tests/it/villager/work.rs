//! Working at a workstation: restocking, baking and composting.

use super::prelude::*;

const SITE: BlockPos = pos(1, 64, 0);

fn at_work<Kind>(body: TestEntity, task: impl IntoTask<Minecraft, Kind>) -> Rig {
    let mut rig = rig(body, task);
    let site = rig.world.add_claimed_poi(SITE, PoiKind::Farmer);
    rig.set(JOB_SITE, site).world.random.always_below(2, 0);
    rig
}

#[test]
fn a_check_away_from_the_site_still_delays_the_next() {
    let mut rig = at_work(farmer().at(6.5, 64.0, 0.5), WorkAtPoi::Plain);
    assert!(!rig.tick_at(1000).started());
    rig.me_mut().move_to(0.5, 64.0, 0.5);
    rig.world.clear_records();
    assert!(!rig.tick_at(1299).started() && rig.world.random.draws.is_empty());
    rig.me_mut().random.floats([0.75, 0.25]);
    assert!(rig.tick().started());
    assert_eq!(rig.get(LOOK_TARGET), Some(SITE.into()));
    assert_eq!(
        rig.me().effects,
        [Effect::Sound { sound: Sound::VillagerWorkFarmer, at: None, volume: 1.0, pitch: 1.1 }]
    );
    rig.me_mut().move_to(3.5, 64.0, 0.5);
    assert!(rig.tick().stopped());
}

#[test]
fn every_profession_has_its_own_work_sound() {
    for &profession in Profession::ALL.iter().filter(|profession| profession.workstation().is_some()) {
        let mut rig = at_work(TestEntity::villager(profession), WorkAtPoi::Plain);
        rig.tick_at(1000);
        let [Effect::Sound { sound, .. }] = rig.me().effects[..] else { panic!("{:?}", rig.me().effects) };
        assert_eq!(sound.path(), format!("entity.villager.work_{}", profession.path()));
    }
}

#[test]
fn the_time_of_work_is_never_remembered() {
    let (mut crowd, id) = alone(farmer(), 3000);
    let site = crowd.world.add_claimed_poi(SITE, PoiKind::Farmer);
    assert!(crowd.set(id, JOB_SITE, site).tick_through(3200).starts_of("WorkAtComposter") > 0);
    assert!(!crowd.has(id, LAST_WORKED_AT_POI));
}

fn composting(level: u8, stacks: impl IntoIterator<Item = Stack>, draw: f64) -> Rig {
    let mut rig = at_work(farmer().carrying(stacks), WorkAtPoi::Composter);
    rig.world.set_block(SITE, blocks::composter(level));
    rig.world.random.always_double(draw);
    assert!(rig.tick_at(1000).started());
    rig
}

fn level(rig: &Rig) -> u8 {
    rig.world.block_at(SITE).composter_level
}

#[test]
fn a_farmer_bakes_up_to_three_loaves_unless_it_has_plenty() {
    let baked = |bread, wheat| {
        let rig = composting(0, [stack("bread", bread), stack("wheat", wheat)], 0.9);
        (rig.me().count("bread"), rig.me().count("wheat"))
    };
    assert_eq!([baked(36, 11), baked(37, 11), baked(1, 64), baked(1, 5)], [(39, 2), (37, 11), (4, 55), (2, 2)]);
}

#[test]
fn wheat_is_taken_from_the_last_slot_and_bread_that_does_not_fit_is_dropped() {
    let rig = composting(0, [stack("wheat", 20); 8], 0.9);
    assert_eq!(rig.me().inventory[6..], [Some(stack("wheat", 20)), Some(stack("wheat", 11))]);
    assert_eq!(rig.world.dropped(), [stack("bread", 3)]);
    assert_eq!(rig.world[rig.world.all("item")[0]].facts.position, Vec3::new(0.5, 64.5, 0.5));
}

#[test]
fn seeds_beyond_ten_are_composted() {
    let rig = composting(0, [stack("wheat_seeds", 25)], 0.9);
    assert_eq!((rig.me().count("wheat_seeds"), level(&rig)), (10, 1));
    assert_eq!(rig.world.random.draws.iter().filter(|draw| matches!(draw, Draw::Double(_))).count(), 14);
    assert!(rig.me().effects.contains(&Effect::LevelEvent(SITE, LevelEvent::ComposterRose)));
}

#[test]
fn composting_takes_twenty_seeds_at_most_from_the_last_slot_on() {
    let rig = composting(1, [stack("wheat_seeds", 64), stack("beetroot_seeds", 8), stack("beetroot_seeds", 8)], 0.9);
    let counts: Vec<_> = rig.me().inventory.iter().flatten().map(|stack| stack.count).collect();
    assert_eq!(counts, [50, 2, 8]);
    assert!(rig.me().effects.contains(&Effect::LevelEvent(SITE, LevelEvent::ComposterFilled)));
}

#[test]
fn composting_ends_when_the_composter_is_full() {
    for (before, left) in [(5, 62), (7, 64)] {
        let rig = composting(before, [stack("wheat_seeds", 64)], 0.0);
        assert_eq!((rig.me().count("wheat_seeds"), level(&rig)), (left, 7));
    }
}

#[test]
fn a_ripe_composter_is_emptied_first() {
    let rig = composting(8, [stack("wheat_seeds", 11)], 0.9);
    assert_eq!((rig.world.dropped(), level(&rig)), (vec![stack("bone_meal", 1)], 1));
}

/// A worker with one offer, which has been used 5 of 12 times.
fn restocker(restocks_today: i32, last_restock: i64) -> Rig {
    let offer = TestOffer::new(stack("wheat", 20), stack("emerald", 1)).used(5);
    let mut rig = at_work(farmer().offering(offer), WorkAtPoi::Plain);
    restore(
        &mut rig,
        &compound([("RestocksToday", Tag::Int(restocks_today)), ("LastRestock", Tag::Long(last_restock))]),
    );
    rig
}

/// The offer's uses and demand, the restocks today and the time of the last, after work has begun at `time`.
fn stock_after_work(rig: &mut Rig, time: i64) -> (i32, i32, i64, i64) {
    rig.brain.turn(&mut rig.world.host(rig.id)).stop_all();
    assert!(rig.tick_at(time).started());
    let (offer, saved) = (rig.me().offers[0], saved(rig));
    (offer.uses, offer.demand, saved["RestocksToday"].as_long().unwrap(), saved["LastRestock"].as_long().unwrap())
}

#[test]
fn a_second_restock_waits_two_minutes_and_there_is_no_third() {
    assert_eq!(stock_after_work(&mut restocker(0, 10_000), 10_001), (0, -2, 1, 10_001));
    assert_eq!(stock_after_work(&mut restocker(1, 10_000), 12_400), (5, 0, 1, 10_000));
    assert_eq!(stock_after_work(&mut restocker(1, 10_000), 12_401), (0, -2, 2, 12_401));
    assert_eq!(stock_after_work(&mut restocker(2, 10_000), 22_000), (5, 0, 2, 10_000));
}

#[test]
fn a_new_day_makes_up_for_missed_restocks() {
    assert_eq!(stock_after_work(&mut restocker(0, 10_000), 22_001), (0, -24, 0, 22_001));
    assert_eq!(stock_after_work(&mut restocker(2, 10_000), 22_001), (0, -2, 1, 22_001));
}

#[test]
fn a_new_day_also_comes_by_the_clock() {
    let mut rig = restocker(2, 47_000);
    assert_eq!(stock_after_work(&mut rig, 47_500), (5, 0, 2, 47_000));
    assert_eq!(stock_after_work(&mut rig, 48_000), (0, -2, 1, 48_000));
}
