//! Before, during and after a raid.

use RaidStage::*;

use super::prelude::*;

#[test]
fn a_raid_sets_the_activity_and_the_default() {
    let after = |stage, center, draw| {
        let mut rig = rig(villager(), SetRaidStatus);
        rig.world.set_raid(center, stage);
        rig.world.random.ints_below(20, [draw]);
        rig.tick();
        assert_eq!(rig.brain.default_activity(), rig.brain.activity());
        rig.brain.activity()
    };
    let stages = [Gathering, Fighting, BetweenWaves, Won, Lost, Stopped];
    assert_eq!(stages.map(|stage| after(stage, ORIGIN, 0)), [PRE_RAID, RAID, PRE_RAID, RAID, RAID, IDLE]);
    assert_eq!([after(Fighting, ORIGIN, 1), after(Fighting, pos(96, 64, 0), 0)], [IDLE; 2]);
}

#[test]
fn the_day_resumes_when_a_raid_is_lost_or_over() {
    let after = |stage, draw| {
        let mut rig = scheduled_rig(1000, ResetRaidStatus);
        rig.with(|cx| cx.set_default_activity(RAID));
        rig.with(|cx| cx.switch_to_default());
        rig.world.set_raid(ORIGIN, stage);
        rig.world.random.ints_below(20, [draw]);
        rig.tick_at(13_000);
        (rig.brain.activity(), rig.brain.default_activity())
    };
    assert_eq!([after(Lost, 0), after(Stopped, 0)], [(REST, IDLE); 2]);
    assert_eq!([after(Fighting, 0), after(Won, 0), after(Lost, 1)], [(RAID, RAID); 3]);
}

#[test]
fn it_seldom_rings_the_bell_and_only_from_nearby() {
    let ring = |distance, block, draw| {
        let mut rig = rig(villager(), RingBell);
        let bell = pos(distance, 64, 0);
        rig.world.set_block(bell, block);
        rig.set(MEETING_POINT, overworld(bell)).world.random.floats([draw]);
        (rig.tick().started(), rig.world.bells_rung == [bell])
    };
    assert_eq!([ring(2, blocks::bell(), 0.95), ring(2, blocks::bell(), 0.96)], [(false, false), (true, true)]);
    assert_eq!([ring(3, blocks::bell(), 0.96), ring(2, blocks::stone(), 0.96)], [(true, false); 2]);
}

#[test]
fn under_a_roof_it_looks_for_open_sky() {
    let mut rig = rig(villager(), MoveToSkySeeingSpot { speed: 0.5 });
    assert!(!rig.tick().started());
    rig.world.fill(pos(-2, 67, -2), pos(2, 67, 2), blocks::stone());
    rig.world.set_block(pos(5, 67, 0), blocks::glass());
    rig.me_mut().random.ints([[11, 3, 10], [15, 3, 10], [4, 4, 13]].concat());
    assert!(rig.tick().started());
    assert_eq!(rig.get(WALK_TARGET), walk(pos(-6, 65, 3), 0.5, 0));
    assert_eq!(rig.me().random.bounds(), [20, 6, 20].repeat(3));
}

fn celebrant(stage: RaidStage) -> Rig {
    let mut rig = scheduled_rig(1000, CelebrateVillagersSurvivedRaid { ticks: 600..=600 });
    rig.world.set_raid(ORIGIN, stage);
    rig.me_mut().random.always_int(1);
    rig.with(|cx| cx.switch_if_possible(RAID));
    rig
}

#[test]
fn a_victory_is_celebrated_with_cheers_and_fireworks_until_the_raid_is_over() {
    let mut rig = celebrant(Won);
    assert!(rig.tick().started() && rig.me().effects.is_empty());
    rig.me_mut().random.ints([0, 0, 14, 2]).always_float(0.5);
    rig.tick();
    let cheer = Effect::Sound { sound: Sound::VillagerCelebrate, at: None, volume: 1.0, pitch: 1.0 };
    assert_eq!(rig.me().effects, [cheer, Effect::Firework { from: rig.me().facts.eyes(), dye: Dye::Red, flight: 2 }]);
    rig.me_mut().move_to(500.5, 64.0, 0.5);
    assert!(!rig.tick_through(1100).stopped());
    rig.world.set_raid(ORIGIN, Stopped);
    assert!(rig.tick().stopped());
    assert_eq!(rig.brain.activity(), IDLE);
}

#[test]
fn there_is_no_celebration_indoors_or_before_the_victory() {
    assert!(!celebrant(Fighting).tick().started());
    let mut rig = celebrant(Won);
    rig.world.set_block(pos(0, 70, 0), blocks::glass());
    assert!(!rig.tick().started());
}

#[test]
fn a_villager_lives_through_a_raid() {
    let (mut crowd, id) = alone(villager(), 100);
    let bell = crowd.world.add_poi(pos(1, 64, 0), PoiKind::Meeting);
    let bed = crowd.world.add_poi(pos(12, 64, 0), PoiKind::Home);
    crowd.tick_through(200);
    let stage = |crowd: &mut Crowd, stage| {
        crowd.world.clear_records();
        crowd.world.set_raid(ORIGIN, stage);
        let report = crowd.tick_through(crowd.world.info.time + 600);
        let sweats = shown(&crowd.world[id]).contains(&(id, EntityEvent::VillagerSweat));
        (crowd.activity(id), sweats, report.starts_of("CelebrateVillagersSurvivedRaid") > 0)
    };
    assert_eq!(stage(&mut crowd, Gathering), (PRE_RAID, true, false));
    assert!(crowd.world.bells_rung.contains(&bell.pos));
    crowd.world[id].navigation.walks = true;
    assert_eq!(stage(&mut crowd, Fighting), (RAID, true, false));
    assert_eq!(crowd.get(id, HIDING_PLACE), Some(bed));
    assert!(crowd.world[id].facts.block().manhattan(bed.pos) <= 1);
    assert_eq!(stage(&mut crowd, Won), (RAID, false, true));
    assert_eq!(stage(&mut crowd, Stopped), (IDLE, false, false));
}

#[test]
fn on_a_host_without_raids_or_trading_it_lives_as_usual() {
    let mut crowd = Crowd::new(TestWorld::new().at_time(3000));
    crowd.world.withheld = [Capability::Raids, Capability::Trading].into();
    crowd.world.set_raid(ORIGIN, Fighting);
    crowd.world.add_poi(pos(1, 64, 0), PoiKind::Mason);
    let id = crowd.spawn(villager());
    assert!(crowd.tick_through(3400).starts_of("WorkAtPoi") > 0);
    assert_eq!(crowd.activity(id), WORK);
}
