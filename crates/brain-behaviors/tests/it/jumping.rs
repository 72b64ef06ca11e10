use brain_behaviors::*;
use brain_core::vanilla::memories::*;
use brain_host::{
    Attribute, BlockKey, BlockPos, Cx, Effect, EntityFlag, Friction, Pose, Reach, Size, Sound, Status, StatusEffect,
    Vec3,
};
use brain_testkit::{PathAnswer, Rig, blocks};

use crate::stage::*;

const GOATS: LongJumpToRandomPos = LongJumpToRandomPos {
    cooldown: 600..=1200,
    reach: Reach::cube(5),
    velocity_factor: 3.571_428_8,
    airborne_scale: 0.7,
    sound: Sound::GoatLongJump,
    can_land: is_firm_landing,
};

const CLEARANCE: Option<Size> = Some(Size { width: 0.63, height: 0.91, eye_height: 0.77 });
const LEAP: Leap = Leap { to: Vec3::new(4.5, 64.5, 0.5), angle: 65.0, max_speed: 1.5, clearance: CLEARANCE };

#[test]
fn a_leap_has_the_games_velocity_or_none_if_it_is_too_steep_or_too_fast() {
    let mut rig = idle();
    let velocity = rig.with(|cx| LEAP.velocity(cx)).unwrap();
    assert!(velocity.closer_than(Vec3::new(0.251_243, 0.538_792, 0.0), 1e-6), "{velocity:?}");
    let [steep, overhead, nowhere] = [1.5, 1.0, f64::NAN].map(|x| Leap { to: Vec3::new(x, 69.5, 0.5), ..LEAP });
    for leap in [steep, overhead, nowhere, Leap { max_speed: 0.6, ..LEAP }] {
        assert_eq!(rig.with(|cx| leap.velocity(cx)), None);
    }
    for gravity in [0.0, 1e-30] {
        rig.me_mut().attributes.insert(Attribute::Gravity, gravity);
        assert_eq!(rig.with(|cx| LEAP.velocity(cx)), None);
    }
}

/// The velocities are those of the same formula in Java.
#[test]
fn a_leap_has_the_last_digits_of_javas_arithmetic() {
    for (to, angle, expected) in [
        ([2.5, 64.5, -2.5], 70.0, [0.115_485_380_308_400_28, 0.572_009_148_106_763_7, -0.173_228_070_462_600_47]),
        ([-2.5, 65.5, -0.5], 75.0, [-0.165_221_327_867_076_66, 0.649_968_886_578_920_8, -0.055_073_775_955_692_23]),
    ] {
        let leap = Leap { to: to.into(), angle, ..LEAP };
        assert_eq!(idle().with(|cx| leap.velocity(cx)), Some(expected.into()));
    }
}

#[test]
fn only_a_leap_with_a_clearance_minds_a_block_in_its_arc() {
    let mut rig = idle();
    rig.world.set_block(block(2, 2, 0), blocks::stone());
    let leaps = [LEAP, Leap { clearance: None, ..LEAP }];
    assert_eq!(leaps.map(|leap| rig.with(|cx| leap.velocity(cx)).is_some()), [false, true]);
}

/// Lands nowhere, and leaves the blocks that it was asked about among the effects.
fn note(cx: &mut Cx, pos: BlockPos) -> bool {
    cx.host.apply(Effect::OpenDoor(pos));
    false
}

#[test]
fn every_block_is_drawn_once_by_its_squared_distance() {
    for (draw, first) in [(74, block(-5, -5, -5)), (75, block(-4, -5, -5))] {
        let mut rig = doing(LongJumpToRandomPos { can_land: note, ..GOATS });
        rig.world.random.ints([draw]);
        rig.tick();
        let bounds = rig.world.random.bounds();
        assert_eq!((bounds.len() - 1, bounds[1]), (1330, 39_930));
        assert_eq!((rig.me().effects[0], rig.me().effects.len()), (Effect::OpenDoor(first), 1320));
    }
}

#[test]
fn half_a_cooldown_follows_a_try_in_mid_air_or_on_ground_that_can_be_walked() {
    for (is_on_ground, ticks) in [(false, 1), (true, 2)] {
        let mut rig = doing(GOATS);
        rig.me_mut().facts.flags.set(EntityFlag::OnGround, is_on_ground);
        rig.world.random.always_int(1);
        assert_eq!(rig.tick_through(ticks).started(), is_on_ground);
        assert_eq!((rig.get(LONG_JUMP_COOLDOWN_TICKS), rig.get(LOOK_TARGET)), (Some(300), None));
    }
}

/// With nothing to land on but these blocks, to which there is no path.
fn over_a_gap(mut rig: Rig, floors: &[(BlockPos, brain_host::Block)]) -> Rig {
    rig.world.floor = None;
    rig.world.blocks.extend(floors.iter().copied());
    rig.me_mut().navigation.answer = PathAnswer::Partial;
    rig
}

fn preparing() -> Rig {
    let mut rig = over_a_gap(doing(GOATS), &[(block(4, -1, 0), blocks::stone())]);
    rig.tick_through(40);
    assert_eq!((rig.get(LOOK_TARGET), &rig.me().effects[..]), (Some(block(4, 0, 0).into()), &[][..]));
    rig
}

#[test]
fn a_jump_over_a_gap_comes_after_forty_ticks_and_jump_boost_adds_to_it() {
    let [plain, boosted] = [None, Some(Status::new(1, None))].map(|boost| {
        let mut rig = preparing();
        rig.me_mut().statuses.extend(boost.map(|boost| (StatusEffect::JumpBoost, boost)));
        rig.tick();
        let (me, request) = (rig.me(), &rig.me().navigation.requests[0]);
        assert_eq!((request.max_length, request.snaps_target), (Some(8.0), false));
        assert_eq!((me.friction, me.sounds()), (Friction::Off, vec![Sound::GoatLongJump]));
        let velocity = me.body.velocity;
        rig.me_mut().move_to(0.7, 64.5, 0.5);
        assert!(rig.tick().stopped() && rig.has(LONG_JUMP_MID_JUMP) && !rig.has(LONG_JUMP_COOLDOWN_TICKS));
        velocity
    });
    assert!(plain.x > 0.1 && plain.y > 2.0 * plain.x && plain.z == 0.0, "{plain:?}");
    assert!(boosted.closer_than(plain + plain.unit() * 0.2, 1e-6));
}

#[test]
fn the_least_push_spoils_a_jump() {
    let mut rig = preparing();
    rig.me_mut().move_to(0.5 + 1e-9, 64.0, 0.5);
    assert!(rig.tick().stopped() && rig.has(LONG_JUMP_COOLDOWN_TICKS) && !rig.has(LOOK_TARGET));
}

#[test]
fn a_run_that_insists_tries_the_preferred_blocks_and_then_only_the_first_other() {
    let pad = blocks::cube(BlockKey::FrogPreferJumpTo);
    let (first, second, last) = (block(-2, 0, -2), block(-1, 0, -2), block(2, 0, 1));
    for (float, floors, expected) in [
        (0.5, [(first, blocks::stone()), (last, pad)], Some(first)),
        (0.49, [(first, blocks::stone()), (last, pad)], Some(last)),
        (0.49, [(first, blocks::stone()), (last, blocks::stone())], Some(first)),
        (0.49, [(second, blocks::stone()), (last, blocks::stone())], None),
    ] {
        let jump = LongJumpToRandomPos { reach: Reach { horizontal: 2, vertical: 0 }, ..GOATS };
        let frogs = LongJumpToPreferredBlock { jump, preferred: BlockKey::FrogPreferJumpTo, chance: 0.5 };
        let mut rig = over_a_gap(doing(frogs), &floors.map(|(pos, floor)| (pos.below(), floor)));
        rig.world.random.always_int(0);
        rig.me_mut().random.floats([float]);
        rig.tick();
        assert_eq!(rig.get(LOOK_TARGET), expected.map(Into::into));
    }
}

#[test]
fn a_landing_brakes_the_body_and_sets_the_whole_cooldown() {
    let mut rig = doing(LongJumpMidJump { cooldown: 600..=1200, landing_sound: Sound::GoatStep });
    rig.world.random.always_int(1);
    rig.me_mut().facts.flags.set(EntityFlag::OnGround, false);
    rig.set(LONG_JUMP_MID_JUMP, true).tick_through(10);
    assert_eq!((rig.me().pose, rig.me().friction), (Pose::LongJumping, Friction::Off));

    rig.me_mut().facts.flags.set(EntityFlag::OnGround, true);
    rig.me_mut().body.velocity = Vec3::new(1.0, -1.0, 2.0);
    rig.tick();
    assert_eq!(
        (rig.me().pose, rig.me().friction, rig.me().sounds()),
        (Pose::Standing, Friction::On, vec![Sound::GoatStep])
    );
    assert!(rig.me().body.velocity.closer_than(Vec3::new(0.1, -1.0, 0.2), 1e-6));
    assert_eq!((rig.get(LONG_JUMP_COOLDOWN_TICKS), rig.has(LONG_JUMP_MID_JUMP)), (Some(601), false));
}
