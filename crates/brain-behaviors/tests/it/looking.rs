use brain_behaviors::*;
use brain_core::vanilla::memories::*;
use brain_host::{Effect, EntityFlag, EntityKey, MobCategory, Tracker, Vec3};
use brain_testkit::blocks;

use crate::stage::*;

#[test]
fn a_look_lasts_its_time_even_if_the_target_is_replaced() {
    let mut rig = doing(LookAtTargetSink::USUAL);
    rig.world.random.ints_below(46, [0]);
    rig.set(LOOK_TARGET, block(3, 0, 0).into()).tick_at(100);
    rig.set(LOOK_TARGET, Tracker::Point(Vec3::ZERO)).tick_at(145);
    assert_eq!(rig.me().effects, [Vec3::new(3.5, 64.5, 0.5), Vec3::ZERO].map(Effect::LookAt));
    assert!(rig.tick().stopped() && !rig.has(LOOK_TARGET));
}

#[test]
fn a_look_follows_an_entitys_eyes_until_it_is_hidden() {
    let mut rig = doing(LookAtTargetSink::USUAL);
    let cow = spawn(&mut rig, "cow", 4.0);
    rig.set(LOOK_TARGET, Tracker::eyes(cow)).tick();
    rig.world[cow].move_to(0.5, 64.0, 6.0);
    rig.tick();
    assert_eq!(rig.me().effects[1], Effect::LookAt(rig.world[cow].facts.eyes()));
    rig.world.fill(block(0, 0, 2), block(0, 2, 2), blocks::glass());
    assert!(rig.tick().stopped() && !rig.has(LOOK_TARGET));
}

#[test]
fn a_removed_entity_stays_remembered_but_only_a_lifeless_one_is_still_looked_at() {
    for (name, looks) in [("zombie", 1), ("oak_boat", 2)] {
        let mut rig = doing(LookAtTargetSink::USUAL);
        let target = spawn(&mut rig, name, 4.0);
        rig.set(ATTACK_TARGET, target).set(LOOK_TARGET, Tracker::feet(target)).tick();
        rig.world.remove(target);
        rig.tick();
        assert_eq!(rig.me().effects, vec![Effect::LookAt(Vec3::new(0.5, 64.0, 4.5)); looks]);
        assert_eq!(rig.get(ATTACK_TARGET), Some(target));
    }
}

#[test]
fn the_look_target_is_the_nearest_of_its_kind_in_range_that_is_no_passenger() {
    let mut rig = doing(SetEntityLookTarget { among: MobCategory::Creature.into(), max_distance: 8.0 });
    spawn(&mut rig, "zombie", 1.0);
    spawn(&mut rig, "cow", 8.01);
    let rider = spawn(&mut rig, "cat", 0.1);
    rig.world[rider].facts.flags.set(EntityFlag::Riding, true);
    rig.world[rider].detail.vehicle = Some(rig.id);
    assert!(!rig.tick().started());

    let sheep = spawn(&mut rig, "sheep", 8.0);
    assert!(rig.tick().started());
    spawn(&mut rig, "goat", 2.0);
    assert!(!rig.tick().started(), "it is already looking");
    assert_eq!(rig.get(LOOK_TARGET), Some(Tracker::eyes(sheep)));
}

#[test]
fn a_new_interaction_target_takes_over_the_look() {
    let mut rig = doing(SetLookAndInteract { with: EntityKey::Player.into(), range: 4.0 });
    spawn(&mut rig, "cow", 1.0);
    spawn(&mut rig, "player", 4.01);
    assert!(!rig.set(LOOK_TARGET, block(0, 0, 0).into()).tick().started());

    let player = spawn(&mut rig, "player", 4.0);
    assert!(rig.tick().started());
    assert_eq!((rig.get(INTERACTION_TARGET), rig.get(LOOK_TARGET)), (Some(player), Some(Tracker::eyes(player))));
    assert!(!rig.tick().started(), "it already has one");
}
