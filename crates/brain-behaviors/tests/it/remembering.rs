use brain_behaviors::*;
use brain_core::Table;
use brain_core::vanilla::memories::*;
use brain_host::state::{AGGRESSIVE, CAN_MOVE, POSE, show_all};
use brain_host::{Effect, EntityId, MobContext, Pose, Shown};

use crate::stage::*;

#[test]
fn a_cooldown_shows_zero_for_a_tick_and_draws_one_duration() {
    let mut rig = doing(CountDownCooldownTicks(RAM_COOLDOWN_TICKS));
    rig.set(RAM_COOLDOWN_TICKS, 2);
    let seen = [(); 3].map(|()| {
        rig.tick();
        rig.get(RAM_COOLDOWN_TICKS)
    });
    assert_eq!((seen, rig.world.random.bounds()), ([Some(1), Some(0), None], vec![1]));

    rig.set(RAM_COOLDOWN_TICKS, 500).tick_through(103);
    assert_eq!(rig.get(RAM_COOLDOWN_TICKS), Some(400), "it never times out");
}

#[test]
fn a_memory_is_erased_only_when_the_test_passes() {
    let mut rig = doing(EraseMemoryIf { memory: ATTACK_TARGET, test: is_breeding });
    assert!(!rig.set(ATTACK_TARGET, EntityId(7)).tick().started() && rig.has(ATTACK_TARGET));
    assert!(rig.set(BREED_TARGET, EntityId(8)).tick().started() && !rig.has(ATTACK_TARGET));
}

#[test]
fn a_copy_expires_and_may_wait_for_an_interval_that_counts_only_passed_tests() {
    for (interval, first_copy) in [(None, 11), (Some(200..=800), 210)] {
        let (from, to) = (NEAREST_VISIBLE_BABY_HOGLIN, RIDE_TARGET);
        let mut rig = doing(CopyMemoryWithExpiry { from, to, ticks: 100..=140, test: |cx| cx.is_baby(), interval });
        rig.world.random.always_below(601, 0).always_below(41, 5);
        assert!(!rig.set(from, EntityId(7)).tick_through(10).started() && rig.world.random.draws.is_empty());
        rig.me_mut().set_age(-1);
        assert!(!rig.tick_through(first_copy - 1).started() && rig.tick().started());
        assert_eq!((rig.get(to), rig.brain.memories().ttl(to)), (Some(EntityId(7)), Some(105)));
    }
}

#[test]
fn the_host_is_shown_each_change_and_on_request_all_that_is_registered() {
    let mut rig = staged(Table::new().memory(POSE).memory(CAN_MOVE));
    rig.with(|cx| [Pose::Standing, Pose::Sitting, Pose::Sitting].map(|pose| cx.set_shown(POSE, pose)));
    assert_eq!(rig.with(|cx| (cx.shown(POSE), cx.shown(CAN_MOVE))), (Pose::Sitting, true));
    rig.with(show_all);
    let sitting = Shown::Pose(Pose::Sitting);
    assert_eq!(rig.me().effects, [sitting, Shown::CanMove(true), sitting].map(Effect::Show));

    rig.world.clear_records();
    rig.with(|cx| [true, false].map(|flag| cx.set_shown(AGGRESSIVE, flag)));
    assert_eq!(rig.me().effects, [true, false].map(|flag| Effect::Show(Shown::Aggressive(flag))), "unregistered");
}
