//! Panic, bells and hiding.

use super::prelude::*;

#[test]
fn fear_switches_to_panic_and_restarts_every_62_ticks() {
    let mut rig = rig(villager(), VillagerPanicTrigger);
    let zombie = rig.world.spawn(zombie());
    let calm = rig.tick_at(999);
    assert!(calm.started() && calm.stopped() && rig.brain.activity() == IDLE);
    rig.set(WALK_TARGET, WalkTarget::new(ORIGIN, 0.5)).set(BREED_TARGET, zombie).set(NEAREST_HOSTILE, zombie).tick();
    assert!(rig.brain.activity() == PANIC && !rig.has(WALK_TARGET) && !rig.has(BREED_TARGET));
    assert!(!rig.tick_through(1060).stopped() && rig.tick().stopped());
    assert!(rig.set(WALK_TARGET, WalkTarget::new(ORIGIN, 0.75)).tick().started());
    assert!(rig.has(WALK_TARGET), "it is already fleeing");
}

#[test]
fn panic_outlasts_a_change_of_schedule_and_ends_with_the_threat() {
    let (mut crowd, id) = alone(villager(), 11_900);
    let zombie = crowd.spawn(zombie().at(4.5, 64.0, 0.5));
    crowd.tick_through(11_940);
    while crowd.world.info.time < 12_200 {
        crowd.tick();
        assert_eq!(crowd.activity(id), PANIC);
    }
    assert!(crowd.world[id].navigation.follows.contains(&0.75));
    crowd.world.remove(zombie);
    crowd.tick_through(12_240);
    assert_eq!(crowd.activity(id), REST);
}

#[test]
fn it_calms_down_more_than_six_blocks_from_its_attacker() {
    let mut rig = scheduled_rig(1000, VillagerCalmDown);
    let attacker = rig.world.spawn(TestEntity::player().at(6.5, 64.0, 0.5));
    rig.set(HURT_BY_ENTITY, attacker).with(|cx| cx.switch_if_possible(PANIC));
    rig.tick_at(1100);
    assert_eq!((rig.brain.activity(), rig.has(HURT_BY_ENTITY)), (PANIC, true));
    rig.world[attacker].move_to(0.5 + 36.1_f64.sqrt(), 64.0, 0.5);
    rig.tick();
    assert_eq!((rig.brain.activity(), rig.has(HURT_BY_ENTITY)), (IDLE, false));
}

#[test]
fn a_bell_is_heard_within_32_blocks_and_beats_panic() {
    let mut crowd = Crowd::new(TestWorld::new().at_time(1000));
    let hearers = [32.4, 32.5].map(|x| crowd.spawn(villager().at(x, 64.5, 0.5)));
    crowd.spawn(zombie().at(35.5, 64.0, 0.5));
    crowd.tick_through(1040);
    crowd.world.ring_bell(ORIGIN);
    crowd.deliver();
    assert_eq!(hearers.map(|id| crowd.get(id, HEARD_BELL_TIME)), [Some(1040), None]);
    crowd.tick();
    assert_eq!(hearers.map(|id| crowd.activity(id)), [HIDE, PANIC]);
}

#[test]
fn in_a_raid_the_bell_is_ignored() {
    let mut rig = rig(villager(), ReactToBell);
    rig.world.set_raid(ORIGIN, RaidStage::Gathering);
    rig.set(HEARD_BELL_TIME, 0).tick();
    assert_eq!(rig.brain.activity(), IDLE);
}

#[test]
fn hiding_ends_fifteen_seconds_after_the_bell() {
    let (mut crowd, id) = alone(villager(), 1000);
    let bed = crowd.world.add_claimed_poi(pos(9, 64, 0), PoiKind::Home);
    crowd.world[id].navigation.walks = true;
    crowd.send(id, Event::BellHeard);
    crowd.tick_through(1299);
    assert_eq!((crowd.get(id, HIDING_PLACE), crowd.get(id, HEARD_BELL_TIME)), (Some(bed), Some(1000)));
    assert!(crowd.activity(id) == HIDE && crowd.world[id].facts.block().manhattan(bed.pos) <= 2);
    crowd.tick();
    assert_eq!((crowd.get(id, HIDING_PLACE), crowd.get(id, HEARD_BELL_TIME)), (None, None));
    assert_eq!(crowd.activity(id), IDLE);
}

#[test]
fn ringing_again_does_not_keep_it_hidden_for_ever() {
    let ticks_hidden = |place| {
        let mut rig = rig(villager(), SetHiddenState { seconds: 15, close_enough: 3 });
        rig.set(HIDING_PLACE, overworld(place));
        (1..400).find(|&time| {
            rig.set(HEARD_BELL_TIME, time).tick();
            !rig.has(HIDING_PLACE)
        })
    };
    assert_eq!([pos(2, 64, 2), pos(3, 64, 0)].map(ticks_hidden), [Some(302), None]);
}

fn hider(beds: &[BlockPos]) -> Rig {
    let mut rig = rig(villager(), LocateHidingPlace { radius: 32, speed: 0.625, close_enough: 2 });
    beds.iter().for_each(|&bed| _ = rig.world.add_poi(bed, PoiKind::Home));
    rig
}

#[test]
fn a_hiding_place_is_drawn_by_shuffling_the_beds_in_scan_order() {
    let beds = [-20, -9, 9].map(|z| pos(0, 64, z));
    for (beds, draws, chosen) in
        [(&beds[..], &[0, 1][..], beds[2]), (&beds, &[2, 1], beds[0]), (&beds[1..2], &[], beds[1])]
    {
        let mut rig = hider(beds);
        rig.set(LOOK_TARGET, ORIGIN.into()).me_mut().random.ints(draws.iter().copied());
        rig.tick();
        assert_eq!((rig.get(HIDING_PLACE), rig.get(WALK_TARGET)), (Some(overworld(chosen)), walk(chosen, 0.625, 2)));
        assert_eq!((rig.me().random.draws.len(), rig.get(LOOK_TARGET)), (draws.len(), None));
    }
}

#[test]
fn a_bed_at_hand_will_do_only_if_it_is_the_first_nearby() {
    let at_hand = pos(1, 64, 0);
    let mut rig = hider(&[pos(0, 64, -4), at_hand]);
    rig.tick();
    assert_eq!((rig.get(HIDING_PLACE), rig.get(WALK_TARGET)), (Some(overworld(at_hand)), None));
    assert_eq!(rig.me().random.draws, []);

    let mut rig = hider(&[pos(0, 64, -3), at_hand]);
    rig.me_mut().random.ints([1]);
    rig.tick();
    assert_eq!(goal(&rig), Some(pos(0, 64, -3)));
}

#[test]
fn with_no_bed_in_range_it_hides_at_home() {
    let far = pos(33, 64, 0);
    let mut rig = hider(&[far]);
    assert!(rig.tick().started() && !rig.has(HIDING_PLACE));
    rig.set(HOME, nether(far)).tick();
    assert_eq!(rig.get(HIDING_PLACE), Some(overworld(far)));
}
