use brain_behaviors::*;
use brain_core::vanilla::SpearStatus;
use brain_core::vanilla::memories::*;
use brain_host::EquipmentSlot::MainHand;
use brain_host::state::AGGRESSIVE;
use brain_host::{Effect, EntityId, MobContext, Projectile, Shown, Vec3};
use brain_testkit::{PathAnswer, Rig};

use crate::fighting::{arm, attacking};
use crate::stage::*;

fn effects_at(rig: &mut Rig, time: i64) -> Vec<Effect> {
    rig.tick_at(time);
    std::mem::take(&mut rig.me_mut().effects)
}

fn with_crossbow(south: f64) -> (Rig, EntityId) {
    let (mut rig, zombie) = attacking(CrossbowAttack::USUAL, south);
    arm(&mut rig, MainHand, "crossbow");
    rig.me_mut().random.always_int(0);
    (rig, zombie)
}

#[test]
fn a_crossbow_is_loaded_held_fired_and_charged_again() {
    let (mut rig, _) = with_crossbow(5.0);
    let log = (0..=47).map(|time| (time, effects_at(&mut rig, time)));
    let (times, effects): (Vec<_>, Vec<_>) = log.filter(|(_, effects)| !effects.is_empty()).unzip();
    assert_eq!(times, [0, 25, 46, 47]);
    let charging = [Effect::UseItem(MainHand), Effect::Show(Shown::Charging(true))];
    assert_eq!([&effects[0], &effects[3]], [&charging; 2]);
    assert_eq!(effects[1], [Effect::ReleaseItem, Effect::Show(Shown::Charging(false))]);
    let [Effect::Shoot(shot)] = effects[2][..] else { panic!("{effects:?}") };
    assert_eq!((shot.projectile, shot.speed, shot.inaccuracy), (Projectile::FromCrossbow(MainHand), 1.6, 6.0));
    assert!(shot.from.closer_than(Vec3::new(0.5, 65.52, 0.5), 1e-6));
    assert!(shot.heading.closer_than(Vec3::new(0.0, 0.65 - 1.52 + 1.0, 5.0).unit(), 1e-6));
}

#[test]
fn a_charge_is_broken_off_out_of_range_and_takes_a_tick_to_begin_again() {
    assert!(!with_crossbow(8.0).0.tick().started());
    let (mut rig, zombie) = with_crossbow(7.99);
    effects_at(&mut rig, 1);
    rig.world[zombie].move_to(0.5, 64.0, 8.5);
    assert_eq!(effects_at(&mut rig, 2), [Effect::StopUsingItem, Effect::Show(Shown::Charging(false))]);
    rig.world[zombie].move_to(0.5, 64.0, 5.5);
    assert_eq!([3, 4].map(|time| effects_at(&mut rig, time).len()), [0, 2]);
}

const CHARGE: SpearAttack = SpearAttack { charge_speed: 1.0, reposition_speed: 0.5, radius: 2.0 };

#[test]
fn a_spear_approach_steers_at_the_target_until_it_is_near() {
    for (mount, speed) in [(None, 1.0), (Some("camel_husk"), 4.0), (Some("zombie_horse"), 1.4_f32.into())] {
        let (mut rig, zombie) = attacking(SpearApproach { speed: 1.0, distance: 10.0 }, 10.01);
        assert!(!rig.tick().started(), "it has no spear");
        arm(&mut rig, MainHand, "golden_spear");
        if let Some(mount) = mount.map(|name| spawn(&mut rig, name, 0.0)) {
            rig.world.mount(rig.id, mount);
        }
        rig.tick();
        rig.me_mut().navigation.answer = PathAnswer::NoPath;
        rig.tick();
        assert_eq!((rig.get(SPEAR_STATUS), rig.with(|cx| cx.shown(AGGRESSIVE))), (Some(SpearStatus::Approach), true));
        assert_eq!(rig.me().navigation.follows, [speed]);
        assert_eq!(rig.me().navigation.nodes().last(), Some(&block(0, 0, 9)), "the old path is kept");

        rig.world[zombie].move_to(0.5, 64.0, 10.5);
        assert!(rig.tick().stopped() && rig.me().navigation.state().is_done());
        assert_eq!(rig.get(SPEAR_STATUS), Some(SpearStatus::Charging));
    }
}

#[test]
fn a_spear_charge_turns_away_when_close_and_lasts_as_long_as_the_spear_does() {
    let (mut rig, zombie) = attacking(CHARGE, -4.0);
    arm(&mut rig, MainHand, "golden_spear");
    assert!(!rig.set(SPEAR_STATUS, SpearStatus::Approach).tick_at(0).started());
    rig.set(SPEAR_STATUS, SpearStatus::Charging).tick_at(1);
    assert_eq!((rig.get(SPEAR_ENGAGE_TIME), rig.get(SPEAR_CHARGE_POSITION)), (Some(288), None));
    assert_eq!(rig.me().body.item_use_ticks, Some(0));

    // Between 5 and 6 away, an attempt drawn at 45 degrees falls 5.5 along each axis.
    rig.world[zombie].move_to(0.5, 64.0, -0.5);
    rig.me_mut().random.always_float(0.25).always_double(0.25).always_int(7);
    rig.tick();
    assert_eq!(rig.get(SPEAR_CHARGE_POSITION), Some(block(5, 0, 5).bottom_center()));
    rig.tick();
    assert_eq!(rig.me().navigation.follows, [1.0, 1.0, 0.5]);
    rig.me_mut().navigation.answer = PathAnswer::NoPath;
    rig.tick();
    assert!(!rig.has(SPEAR_CHARGE_POSITION));

    assert!(!rig.tick_through(289).stopped() && rig.tick().stopped());
    assert_eq!((rig.get(SPEAR_STATUS), rig.me().body.item_use_ticks), (Some(SpearStatus::Retreat), None));
    assert!(!rig.has(SPEAR_ENGAGE_TIME) && !rig.has(SPEAR_CHARGE_POSITION));
}

#[test]
fn a_spear_retreat_ends_at_once_unless_a_path_is_being_followed() {
    for (has_path, last_tick) in [(false, 1), (true, 101)] {
        let (mut rig, _) = attacking(SpearRetreat { speed: 0.7 }, -2.0);
        arm(&mut rig, MainHand, "golden_spear");
        rig.me_mut().random.always_float(0.25).always_double(0.0625).always_int(7);
        if has_path {
            rig.with(|cx| cx.navigate_to(block(9, 0, 0).center(), 1.0));
        }
        assert!(!rig.set(SPEAR_STATUS, SpearStatus::Retreat).tick_through(last_tick - 1).stopped());
        assert_eq!(rig.get(SPEAR_FLEEING_POSITION), has_path.then_some(block(7, 0, 7).bottom_center()));
        assert_eq!(rig.me().navigation.follows.last(), has_path.then_some(&0.7));
        assert!(rig.tick().stopped());
        assert!(!rig.has(SPEAR_STATUS) && !rig.has(SPEAR_FLEEING_TIME) && !rig.has(SPEAR_FLEEING_POSITION));
        assert_eq!(rig.me().effects, [true, false].map(|flag| Effect::Show(Shown::Aggressive(flag))));
    }
}
