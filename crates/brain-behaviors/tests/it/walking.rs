use brain_behaviors::*;
use brain_core::vanilla::memories::*;
use brain_host::{BodyFlag, EntityFlag, EntityId, EntityKey, MobContext, Tracker, WalkTarget};
use brain_testkit::Rig;

use crate::stage::*;

fn targets(rig: &Rig) -> Option<(Tracker, WalkTarget)> {
    rig.get(LOOK_TARGET).zip(rig.get(WALK_TARGET))
}

fn following(entity: EntityId, close_enough: u32) -> Option<(Tracker, WalkTarget)> {
    Some((Tracker::eyes(entity), WalkTarget::new(Tracker::feet(entity), 0.5).within(close_enough)))
}

#[test]
fn a_mob_with_no_walk_sets_off_for_what_it_looks_at() {
    let mut rig = doing(SetWalkTargetFromLookTarget { speed: 0.5, close_enough: 2 });
    let eyes = Tracker::eyes(EntityId(9));
    assert!(!rig.tick().started());
    assert!(rig.set(LOOK_TARGET, eyes).tick().started());
    assert!(!rig.set(LOOK_TARGET, block(1, 0, 0).into()).tick().started());
    assert_eq!(rig.get(WALK_TARGET), Some(WalkTarget::new(eyes, 0.5).within(2)));
}

/// With a zombie so far to the north.
fn threatened(walking: Walking, north: f64) -> Rig {
    let mut rig = doing(SetWalkTargetAwayFrom { threat: NEAREST_HOSTILE, speed: 0.5, distance: 6.0, walking });
    let zombie = spawn(&mut rig, "zombie", -north);
    draw_straight_ahead(rig.set(NEAREST_HOSTILE, zombie));
    rig
}

#[test]
fn a_mob_flees_an_entity_or_block_that_is_too_close() {
    let refuge = Some(WalkTarget::new(block(0, 0, 11), 0.5));
    for (north, expected) in [(5.99, refuge), (6.0, None)] {
        let mut rig = threatened(Walking::Wait, north);
        assert_eq!((rig.tick().started(), rig.get(WALK_TARGET)), (expected.is_some(), expected));
    }
    let from_block =
        SetWalkTargetAwayFrom { threat: NEAREST_REPELLENT, speed: 0.5, distance: 5.01, walking: Walking::Wait };
    let mut rig = doing(from_block);
    draw_straight_ahead(rig.set(NEAREST_REPELLENT, block(0, 0, -5)));
    rig.tick();
    assert_eq!(rig.get(WALK_TARGET), refuge);
}

#[test]
fn a_walk_is_interrupted_unless_it_already_leads_away_at_this_speed() {
    let (away, back) = (block(0, 0, 3), block(0, 0, -3));
    for (walking, goal, speed, is_replaced) in [
        (Walking::Wait, back, 0.5, false),
        (Walking::Interrupt, back, 0.5, true),
        (Walking::Interrupt, away, 0.5, false),
        (Walking::Interrupt, away, 0.6, true),
    ] {
        let mut rig = threatened(walking, 3.0);
        let report = rig.set(WALK_TARGET, WalkTarget::new(goal, speed)).tick();
        assert_eq!([report.started(), report.wrote(WALK_TARGET)], [is_replaced; 2], "{walking:?} {goal} {speed}");
    }
}

#[test]
fn with_nowhere_to_flee_it_tries_ten_times_succeeds_and_keeps_its_walk() {
    let mut rig = threatened(Walking::Interrupt, 3.0);
    rig.world.floor = None;
    assert!(rig.set(WALK_TARGET, WalkTarget::new(block(1, 0, 0), 1.0)).tick().started() && rig.has(WALK_TARGET));
    assert_eq!(rig.me().random.count_below(15), 10 * 10);
}

fn wanting(walking: Walking, south: f64) -> (Rig, EntityId) {
    let mut rig = doing(GoToWantedItem { speed: 0.5, max_distance: 4.0, walking });
    let item = spawn(&mut rig, "item", south);
    rig.set(NEAREST_VISIBLE_WANTED_ITEM, item);
    (rig, item)
}

#[test]
fn a_mob_goes_right_up_to_a_wanted_item() {
    let (mut rig, item) = wanting(Walking::Interrupt, 3.99);
    assert!(rig.set(WALK_TARGET, WalkTarget::new(block(1, 0, 0), 1.0)).tick().started());
    assert_eq!(targets(&rig), following(item, 0));
}

#[test]
fn a_mob_leaves_an_item_that_it_cannot_go_for() {
    let hindrances: [fn(&mut Rig); 5] = [
        |rig| rig.me_mut().move_to(0.5, 64.0, -0.5),
        |rig| _ = rig.set(ITEM_PICKUP_COOLDOWN_TICKS, 0),
        |rig| _ = rig.set(WALK_TARGET, WalkTarget::new(block(1, 0, 0), 1.0)),
        |rig| rig.me_mut().body.flags.set(BodyFlag::PicksUpLoot, false),
        |rig| rig.world.info.border.radius = 3.0,
    ];
    assert!(wanting(Walking::Wait, 3.0).0.tick().started());
    for hinder in hindrances {
        let (mut rig, _) = wanting(Walking::Wait, 3.0);
        hinder(&mut rig);
        assert!(!rig.tick().started() && !rig.has(LOOK_TARGET));
    }
}

fn meet() -> InteractWith {
    InteractWith {
        with: EntityKey::Villager.into(),
        range: 8.0,
        remember_as: BREED_TARGET,
        approach: Approach { speed: 0.5, close_enough: 2 },
        both_must: None,
    }
}

#[test]
fn seeing_a_partner_is_a_success_but_only_one_in_range_is_approached() {
    let mut rig = doing(meet());
    spawn(&mut rig, "cow", 2.0);
    assert!(!rig.tick().started());
    spawn(&mut rig, "villager", 9.0);
    assert!(rig.tick().started());
    assert!(!rig.has(BREED_TARGET) && !rig.has(LOOK_TARGET) && !rig.has(WALK_TARGET));
    let partner = spawn(&mut rig, "villager", 8.0);
    assert!(rig.tick().started());
    assert_eq!((rig.get(BREED_TARGET), targets(&rig)), (Some(partner), following(partner, 2)));
}

#[test]
fn both_partners_must_pass_the_test() {
    let mut rig = doing(InteractWith {
        both_must: Some(|cx, id| cx.alive(id).is_some_and(|entity| entity.has(EntityFlag::InLove))),
        ..meet()
    });
    let (me, [_, willing]) = (rig.id, [2.0, 4.0].map(|south| spawn(&mut rig, "villager", south)));
    for in_love in [&[me][..], &[willing], &[me, willing]] {
        [me, willing]
            .into_iter()
            .for_each(|id| rig.world[id].facts.flags.set(EntityFlag::InLove, in_love.contains(&id)));
        assert_eq!(rig.tick().started(), in_love.len() == 2);
    }
    assert_eq!(rig.get(BREED_TARGET), Some(willing));
}
