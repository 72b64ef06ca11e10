//! Strolling, socializing, and children's games.

use brain_behaviors::random_pos;

use super::prelude::*;

const STROLL: Reach = Reach { horizontal: 10, vertical: 7 };

fn stroller(x: i32) -> Rig {
    let mut rig = rig(villager().in_block(pos(x, 64, 0)), VillageBoundRandomStroll { speed: 0.5, reach: STROLL });
    rig.world.add_claimed_poi(ORIGIN, PoiKind::Meeting);
    rig
}

#[test]
fn in_a_village_and_far_from_any_it_strolls_at_random() {
    for x in [31, 8 * 16] {
        let mut rig = stroller(x);
        always_offset(&mut rig, (10, 7), 3);
        rig.tick();
        assert_eq!(rig.get(WALK_TARGET), walk(pos(x + 3, 64, 3), 0.5, 0));
    }
}

#[test]
fn near_a_village_it_strolls_towards_the_first_best_section() {
    let mut rig = stroller(4 * 16);
    let mut twin = rig.clone();
    for _ in 0..10 {
        let middle = pos(40, 40, -24).bottom_center();
        let spread = f64::from(std::f32::consts::FRAC_PI_2);
        let expected = twin.with(|cx| random_pos::default_towards(cx, STROLL, middle, spread));
        assert!(rig.erase(WALK_TARGET).tick().started());
        assert_eq!(goal(&rig), expected.map(Vec3::block));
    }
}

const BED: BlockPos = pos(3, 64, 0);

fn bouncer(body: TestEntity) -> Rig {
    let mut rig = rig(body, JumpOnBed { speed: 0.5 });
    rig.world.add_poi(BED, PoiKind::Home);
    rig.set(NEAREST_BED, BED).world.random.always_below(4, 1);
    rig
}

#[test]
fn a_baby_on_a_bed_jumps_every_six_ticks() {
    let mut rig = bouncer(villager().baby().at(3.5, 64.5625, 0.5));
    let mut jumps = Vec::new();
    while !rig.tick().stopped() {
        jumps.extend(rig.me_mut().effects.pop().map(|effect| (effect, rig.world.info.time)));
    }
    assert_eq!(jumps, [1, 7, 13, 19].map(|time| (Effect::Jump, time)));
    assert_eq!((rig.world.info.time, rig.get(WALK_TARGET)), (20, walk(BED, 0.5, 0)));
}

#[test]
fn a_baby_gives_up_on_a_bed_that_it_does_not_reach_or_that_is_gone() {
    assert!(!bouncer(villager()).tick().started());
    let mut rig = bouncer(villager().baby());
    assert!(!rig.tick_through(100).stopped() && rig.tick().stopped());
    assert!(rig.erase(WALK_TARGET).tick().started() && rig.is_running());
    rig.world.remove_poi(BED);
    assert!(rig.tick().stopped() && rig.me().effects.is_empty());
}

/// A baby, and others in a row east of it.
fn playground(others: i32) -> (Rig, Vec<EntityId>) {
    let mut rig = rig(villager().baby(), PlayTagWithOtherKids);
    rig.world.random.always_below(10, 0);
    let others = (1..=others).map(|x| rig.world.spawn(villager().baby().in_block(pos(x, 64, 0)))).collect();
    (rig, others)
}

fn chase(rig: &mut Rig, chaser: EntityId, chased: EntityId) {
    rig.world[chaser].summary = Some(Summary::default().with(INTERACTION_TARGET, chased));
}

#[track_caller]
fn assert_chases(mut rig: Rig, chased: EntityId) {
    assert!(rig.tick().started());
    assert_eq!((rig.get(INTERACTION_TARGET), rig.get(LOOK_TARGET)), (Some(chased), Some(Tracker::eyes(chased))));
    assert_eq!(rig.get(WALK_TARGET), walk(Tracker::feet(chased), 0.6, 1));
}

#[test]
fn a_game_of_tag_begins_with_the_nearest_baby() {
    let (mut rig, others) = playground(2);
    rig.world.random.ints_below(10, [1]);
    assert!(!rig.tick().started());
    assert_chases(rig, others[0]);
}

#[test]
fn a_baby_joins_the_smallest_chase_of_at_most_five() {
    let (mut rig, others) = playground(8);
    others[..6].iter().for_each(|&chaser| chase(&mut rig, chaser, others[7]));
    assert_chases(rig.clone(), others[0]);
    chase(&mut rig, others[5], others[6]);
    assert_chases(rig, others[6]);
}

#[test]
fn a_chased_baby_flees_but_stays_in_the_village() {
    let (mut rig, others) = playground(1);
    let me = rig.id;
    chase(&mut rig, others[0], me);
    always_offset(&mut rig, (20, 8), -9);
    assert!(rig.tick().started() && !rig.has(WALK_TARGET));
    rig.world.add_claimed_poi(BED, PoiKind::Home);
    rig.tick();
    assert_eq!((rig.get(WALK_TARGET), rig.get(INTERACTION_TARGET)), (walk(pos(-9, 64, -9), 0.6, 0), None));
}

#[test]
fn at_the_bell_it_now_and_then_walks_up_to_a_neighbor() {
    let socialize = |draw, bell_x, neighbor_x| {
        let mut rig = rig(villager(), SocializeAtBell);
        let neighbor = rig.world.spawn(villager().in_block(pos(neighbor_x, 64, 4)));
        rig.set(MEETING_POINT, overworld(pos(bell_x, 64, 0))).world.random.ints([draw]);
        let succeeded = rig.tick().started();
        assert_eq!(rig.get(WALK_TARGET), rig.get(INTERACTION_TARGET).and(walk(Tracker::feet(neighbor), 0.3, 1)));
        (succeeded, rig.get(INTERACTION_TARGET) == Some(neighbor))
    };
    assert_eq!(socialize(0, 3, 4), (true, true));
    assert_eq!(socialize(0, 3, 5), (true, false));
    assert_eq!([socialize(1, 3, 4), socialize(0, 4, 4), socialize(0, 3, 20)], [(false, false); 3]);
}
