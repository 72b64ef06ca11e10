//! Sleeping, and the night of a villager without a bed.

use super::prelude::*;

const BED: BlockPos = pos(1, 64, 0);

fn sleepy() -> Rig {
    let mut rig = rig(villager(), SleepInBed);
    let bed = rig.world.add_claimed_poi(BED, PoiKind::Home);
    rig.set(HOME, bed).with(|cx| cx.switch_if_possible(REST));
    rig
}

#[test]
fn it_stays_up_for_five_seconds_after_waking() {
    let lies_down = |time| sleepy().set(LAST_WOKEN, 5000).tick_at(time).started();
    assert_eq!([5000, 5001, 5099, 5100].map(lies_down), [true, false, false, true]);
}

#[test]
fn it_sleeps_until_rest_ends() {
    let mut rig = sleepy();
    rig.set(WALK_TARGET, WalkTarget::new(BED, 0.5)).set(CANT_REACH_WALK_TARGET_SINCE, 1).tick_at(100);
    assert!(!rig.has(WALK_TARGET) && !rig.has(CANT_REACH_WALK_TARGET_SINCE));
    assert!(!rig.tick_through(500).stopped());
    assert_eq!((rig.me().bed, rig.get(LAST_SLEPT)), (Some(BED), Some(100)));
    rig.with(|cx| cx.switch_if_possible(IDLE));
    assert!(rig.tick().stopped());
    assert_eq!((rig.me().bed, rig.get(LAST_WOKEN), rig.world.block_at(BED)), (None, Some(501), blocks::bed()));
}

#[test]
fn it_needs_a_free_bed_within_two_blocks_and_no_seat() {
    let spoilers: [fn(&mut Rig); 5] = [
        |rig| rig.me_mut().move_to(3.5, 64.5, 0.5),
        |rig| rig.me_mut().facts.flags.set(EntityFlag::Riding, true),
        |rig| rig.world.set_block(BED, blocks::occupied_bed()),
        |rig| rig.world.set_block(BED, blocks::stone()),
        |rig| rig.world.info.dimension = Dimension::END,
    ];
    for spoil in spoilers {
        let mut rig = sleepy();
        spoil(&mut rig);
        assert!(!rig.tick().started());
    }
}

#[test]
fn a_refused_bed_does_not_count_as_sleep() {
    let mut rig = sleepy();
    rig.world.refuses.sleep = true;
    assert!(rig.tick().stopped());
    assert!(!rig.has(LAST_SLEPT) && !rig.has(LAST_WOKEN));
}

#[test]
fn it_shuts_the_door_before_it_lies_down() {
    let mut rig = sleepy();
    let door = pos(-2, 64, 0);
    rig.world.set_block(door, blocks::open_door());
    rig.set(DOORS_TO_CLOSE, [overworld(door)].into_iter().collect()).tick();
    assert_eq!(rig.world.block_at(door), blocks::door());
}

#[test]
fn one_that_is_asleep_outside_rest_wakes() {
    let mut rig = rig(villager(), WakeUp);
    rig.world.add_poi(BED, PoiKind::Home);
    rig.world.host(rig.id).lie_down(BED).unwrap();
    rig.with(|cx| cx.switch_if_possible(REST));
    assert!(!rig.tick().started());
    rig.with(|cx| cx.switch_if_possible(IDLE));
    assert!(rig.tick().started());
    assert_eq!((rig.me().bed, rig.get(LAST_WOKEN)), (None, Some(2)));
    assert!(!rig.tick().started());
}

#[test]
fn one_that_is_loaded_asleep_stays_in_bed_until_morning() {
    let mut crowd = Crowd::new(TestWorld::new().at_time(23_900));
    let id = crowd.world.spawn(villager());
    crowd.world.add_claimed_poi(BED, PoiKind::Home);
    crowd.world.host(id).lie_down(BED).unwrap();
    crowd.load(id, &remembering("home", site_tag(BED)));
    crowd.tick_through(24_009);
    assert_eq!((crowd.world[id].bed, crowd.get(id, HOME)), (Some(BED), Some(overworld(BED))));
    crowd.tick_through(24_032);
    assert_eq!(crowd.world[id].bed, None);
}

fn homeless(beds: impl IntoIterator<Item = BlockPos>) -> Rig {
    let mut rig = rig(villager(), SetClosestHomeAsWalkTarget { speed: 0.5 });
    beds.into_iter().for_each(|bed| _ = rig.world.add_claimed_poi(bed, PoiKind::Home));
    rig.world.random.always_below(20, 0);
    rig
}

#[test]
fn the_homeless_walk_to_anyones_bed_unless_the_closest_is_at_hand() {
    let mut rig = homeless([pos(3, 64, 0), pos(0, 64, -9)]);
    assert!(!rig.tick_at(19).started() && rig.tick().started());
    assert_eq!((rig.get(WALK_TARGET), rig.get(HOME)), (walk(pos(3, 64, 0), 0.5, 1), None));
    assert!(!homeless([pos(2, 64, 0), pos(0, 64, -9)]).tick_at(100).started());
    assert!(!homeless([pos(49, 64, 0)]).tick_at(100).started());
}

#[test]
fn the_homeless_try_four_beds_at_a_time_in_scan_order() {
    let beds = [-33, -17, -5, 5, 16, 32].map(|z| pos(0, 64, z));
    let mut rig = homeless(beds);
    rig.me_mut().navigation.answer = PathAnswer::Partial;
    rig.tick_at(100);
    rig.tick_through(120);
    let asked: Vec<_> = rig.me().navigation.requests.iter().map(|request| &request.targets).collect();
    assert_eq!(asked, [&beds[..4], &beds[4..]]);
    assert!(!rig.has(WALK_TARGET));
}

#[test]
fn indoors_it_shuffles_onto_a_floor_block_under_the_roof() {
    let mut rig = rig(villager(), InsideBrownianWalk { speed: 0.5 });
    rig.world.light.extend((-1..=1).flat_map(|x| (-1..=1).map(move |z| (pos(x, 63, z), Light::daylight(64)))));
    assert!(!rig.tick().started());
    rig.world.fill(pos(0, 67, 0), pos(1, 67, 0), blocks::stone());
    rig.world.light.remove(&pos(1, 63, 0));
    assert!(rig.tick().started());
    assert_eq!(rig.get(WALK_TARGET), walk(pos(1, 63, 0), 0.5, 0));
    assert!(rig.world.random.draws.is_empty() && rig.me().random.draws.is_empty());

    rig.erase(WALK_TARGET).world.set_block(pos(0, 65, 0), blocks::stone());
    assert!(rig.tick().started() && !rig.has(WALK_TARGET), "it is stuck in a block");
}

#[test]
fn outside_a_village_it_heads_for_one_or_at_least_no_farther() {
    let walk_with_offset = |x: f64, offset| {
        let mut rig = rig(villager().at(x, 64.0, 8.5), GoToClosestVillage { speed: 0.5, close_enough: 4 });
        rig.world.add_claimed_poi(ORIGIN, PoiKind::Home);
        always_offset(&mut rig, (15, 7), offset);
        (rig.tick().started(), rig.get(WALK_TARGET), rig.me().random.count_below(15) / 10)
    };
    assert_eq!(walk_with_offset(31.5, -5), (false, None, 0));
    assert_eq!(walk_with_offset(50.5, -5), (true, walk(pos(45, 64, 3), 0.5, 4), 1));
    assert_eq!(walk_with_offset(50.5, 5), (true, walk(pos(55, 64, 13), 0.5, 4), 5));
    assert_eq!(walk_with_offset(60.5, 5), (true, None, 5));
}
