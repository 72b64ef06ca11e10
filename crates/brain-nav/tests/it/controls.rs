//! Move, look and jump controls.

use brain_core::{Random, SeededRandom};
use brain_host::{Effect, Vec3};
use brain_nav::{Controls, Steering};

use crate::world::{FLOOR, Mob, at};

#[track_caller]
fn check<const N: usize>(actual: [f32; N], expected: [f32; N]) {
    assert!(actual.iter().zip(expected).all(|(a, e)| (a - e).abs() < 2e-3), "{actual:?} is not {expected:?}");
}

impl Mob {
    /// One tick towards a point given relative to the body.
    fn go(&mut self, x: f64, y: f64, z: f64) {
        self.controls.movement.move_to(self.body.position + Vec3::new(x, y, z), 0.5);
        self.steer();
    }

    fn look(&mut self, x: f64, y: f64, z: f64) {
        self.controls.look.look_at(self.body.position.up(self.body.eye_height.into()) + Vec3::new(x, y, z));
        self.steer();
    }
}

#[test]
fn a_walker_turns_90_degrees_a_tick_and_stops_pushing_without_a_request() {
    let mut mob = Mob::new("villager", &[FLOOR]);
    mob.go(1.0, 0.0, -1.0);
    check([mob.steering.yaw, mob.steering.speed, mob.steering.forward], [270.0, 0.25, 0.25]);
    mob.go(1.0, 0.0, -1.0);
    check([mob.steering.yaw], [225.0]);
    mob.steer();
    check([mob.steering.speed, mob.steering.forward], [0.25, 0.0]);
}

#[test]
fn a_walker_jumps_at_a_near_step_and_does_not_turn_until_it_lands() {
    let mut mob = Mob::new("villager", &[FLOOR]);
    for (rise, distance, jumps) in [(0.5, 0.9, false), (1.0, 1.0, false), (1.0, 0.9, true)] {
        mob.go(0.0, rise, distance);
        assert_eq!(mob.steering.jumping, jumps);
    }
    for (on_ground, yaw) in [(false, 0.0), (true, 0.0), (true, 90.0)] {
        mob.body.on_ground = on_ground;
        mob.go(-1.0, 0.0, 0.0);
        // The game's single-precision factor for degrees puts due south just short of a whole turn.
        check([mob.steering.yaw % 360.0, mob.steering.forward], [yaw, 0.25]);
        assert!(!mob.steering.jumping);
    }
}

#[test]
fn a_walker_jumps_out_of_a_block_but_not_out_of_a_door_or_fence() {
    for (block, jumps) in [("cauldron", true), ("oak_door", false), ("oak_fence", false)] {
        let mut mob = Mob::new("villager", &[&format!("setblock 0 64 0 {block}")]);
        mob.go(3.0, 0.0, 0.0);
        assert_eq!(mob.steering.jumping, jumps, "{block}");
    }
}

#[test]
fn a_jump_request_lasts_one_tick() {
    let mut mob = Mob::new("goat", &[]);
    mob.controls.jump();
    for jumping in [true, false] {
        mob.steer();
        assert_eq!(mob.steering.jumping, jumping);
    }
}

#[test]
fn a_strafe_off_walkable_ground_becomes_a_step_forwards() {
    for (scene, inputs) in [(&[FLOOR][..], [0.125, -0.75, 0.0]), (&[], [0.125, 1.0, 0.0])] {
        let mut mob = Mob::new("piglin", scene);
        mob.controls.movement.strafe(-0.75, 0.0);
        mob.steer();
        check([mob.steering.speed, mob.steering.forward, mob.steering.sideways], inputs);
    }
}

#[test]
fn a_swimmer_turns_and_pitches_slowly_and_only_along_a_path() {
    let mut mob = Mob::new("tadpole", &["fill -3 60 -3 3 68 3 water"]);
    mob.body.in_water = true;
    mob.go(-1.0, 1.0, 0.0);
    check([mob.steering.speed, mob.steering.yaw, mob.steering.velocity.y as f32 * 100.0], [0.0, 0.0, 0.5]);
    mob.head_for(at(-2, 64, 0));
    mob.go(-1.0, 1.0, 0.0);
    let s = mob.steering;
    check([s.yaw, s.body_yaw, s.pitch, s.speed * 100.0, s.forward, s.up], [10.0, 10.0, -5.0, 0.5, 0.249, 0.0218]);
}

#[test]
fn a_swimmer_on_land_slows_while_it_has_far_to_turn() {
    for (yaw, speed) in [(15.0, 0.125), (45.0, 0.0625), (80.0, 0.0)] {
        let mut mob = Mob::new("axolotl", &[FLOOR]);
        mob.head_for(at(0, 64, 3));
        mob.steering.yaw = yaw;
        mob.go(0.0, 0.0, 1.0);
        check([mob.steering.speed], [speed]);
    }
}

#[test]
fn a_flier_climbs_or_sinks_at_full_speed_and_hovers_without_a_request() {
    let mut mob = Mob::new("allay", &[]);
    (mob.body.on_ground, mob.body.flying_speed) = (false, 0.1);
    for (rise, up) in [(0.01, 0.05), (0.0, -0.05)] {
        mob.go(0.0, rise, 5.0);
        check([mob.steering.forward, mob.steering.up], [0.05, up]);
    }
    mob.steer();
    check([mob.steering.forward, mob.steering.up], [0.0, 0.0]);
}

fn ghast(commands: &[&str]) -> Mob {
    let mut mob = Mob::new("happy_ghast", commands);
    (mob.body.width, mob.body.height, mob.body.flying_speed) = (4.0, 4.0, 0.06);
    mob.go(-14.0, 0.0, 0.0);
    mob
}

#[test]
fn a_ghast_pushes_itself_every_two_to_six_ticks_and_faces_its_drift() {
    let mut mob = ghast(&[]);
    check([mob.steering.velocity.x as f32, mob.steering.yaw], [-0.1, 90.0]);
    let mut pushes = vec![0];
    for tick in 1..400 {
        mob.steering.velocity = Vec3::ZERO;
        mob.steer();
        pushes.extend((mob.steering.velocity != Vec3::ZERO).then_some(tick));
    }
    let gaps: std::collections::BTreeSet<_> = pushes.windows(2).map(|pair| pair[1] - pair[0]).collect();
    assert_eq!(Vec::from_iter(gaps), [2, 3, 4, 5, 6]);
}

#[test]
fn a_ghast_gives_up_when_its_way_or_its_goal_is_not_clear() {
    for (block, goes) in [
        ("setblock -6 67 2 stone", false),
        ("setblock -6 67 3 stone", true),
        ("setblock -6 65 0 water", false),
        ("setblock -14 63 0 stone", false),
        ("setblock -6 63 0 stone", true),
    ] {
        assert_eq!(ghast(&[block]).controls.movement.destination().is_some(), goes, "{block}");
    }
}

#[test]
fn a_ghast_that_holds_still_stops_and_squares_up() {
    let mut mob = ghast(&[]);
    mob.steering.yaw = 140.0;
    mob.controls.hold_still(&mut mob.steering);
    assert_eq!(
        (mob.steering.yaw, mob.steering.velocity, mob.controls.movement.destination()),
        (180.0, Vec3::ZERO, None)
    );
}

#[test]
fn a_look_lasts_two_ticks_and_then_the_head_returns() {
    let mut mob = Mob::new("breeze", &[]);
    mob.look(-1.0, -5.0, 0.0);
    check([mob.steering.head_yaw, mob.steering.pitch], [25.0, 40.0]);
    for expected in [[50.0, 40.0], [40.0, 0.0]] {
        mob.steer();
        check([mob.steering.head_yaw, mob.steering.pitch], expected);
    }
}

#[test]
fn the_head_stays_within_its_limit_on_a_path() {
    let mut mob = Mob::new("goat", &[FLOOR]);
    (0..3).for_each(|_| mob.look(-1.0, 0.0, 0.0));
    check([mob.steering.head_yaw], [30.0]);
    mob.head_for(at(0, 64, 5));
    mob.look(-1.0, 0.0, 0.0);
    check([mob.steering.head_yaw], [15.0]);
}

#[test]
fn a_swimmer_looks_aside_and_its_body_follows() {
    let mut mob = Mob::new("nautilus", &[]);
    for expected in [[10.0, 10.0, 0.0], [20.0, 10.0, 4.0]] {
        mob.look(0.0, 0.0, 1.0);
        check([mob.steering.head_yaw, mob.steering.pitch, mob.steering.body_yaw], expected);
    }
}

#[test]
fn the_body_follows_the_walk_or_lines_up_with_a_settled_head() {
    let Mob { mut controls, mut steering, .. } = Mob::new("villager", &[]);
    steering.head_yaw = 90.0;
    for (ticks, body_yaw) in [(1, 15.0), (10, 15.0), (5, 52.5), (5, 90.0)] {
        (0..ticks).for_each(|_| controls.turn_body(&mut steering, Vec3::ZERO));
        check([steering.body_yaw], [body_yaw]);
    }
    controls.turn_body(&mut steering, Vec3::new(0.0, 0.0, 0.1));
    check([steering.body_yaw, steering.head_yaw], [0.0, 75.0]);
}

#[test]
fn controls_obey_the_effects_that_steer_and_no_others() {
    let (mut controls, mut steering) = (Controls::vanilla("goat").unwrap(), Steering::default());
    let mut obey = |effect| controls.obey(effect, &mut steering, Vec3::ZERO);
    let (to, velocity) = (Vec3::new(3.0, 0.0, 4.0), Vec3::new(0.0, 1.0, 0.0));
    assert!(obey(Effect::Face(Vec3::new(2.0, -2.0, 0.0))));
    assert!(obey(Effect::Steer { to, speed: 1.0 }) && obey(Effect::LookAt(to)) && obey(Effect::SetVelocity(velocity)));
    assert!(!obey(Effect::Dismount));

    check([steering.yaw, steering.head_yaw, steering.body_yaw, steering.pitch], [-90.0, -90.0, -90.0, 45.0]);
    assert_eq!((controls.movement.destination(), controls.look.target()), (Some(to), Some(to)));
    assert_eq!(steering.velocity, velocity);
}

#[test]
fn a_hopper_turns_90_degrees_a_tick_towards_its_heading() {
    let mut slime = Mob::new("slime", &[FLOOR]);
    slime.steering.yaw = 10.0;
    slime.controls.movement.head(200.0, false);
    for yaw in [280.0, 200.0] {
        slime.steer();
        check([slime.steering.yaw, slime.steering.head_yaw, slime.steering.body_yaw], [yaw; 3]);
    }
}

#[test]
fn a_hopper_sits_out_its_drawn_number_of_requests() {
    for (id, is_eager, rest) in
        [("slime", false, 17), ("slime", true, 5), ("magma_cube", false, 68), ("magma_cube", true, 22)]
    {
        let mut cube = Mob::new(id, &[FLOOR]);
        cube.random = (0..).map(SeededRandom::new).find(|random| random.clone().int_below(20) == 7).unwrap();
        cube.controls.movement.head(0.0, is_eager);
        let mut jumps = (0..99).filter(|_| {
            // A tick with no request does not count.
            cube.steer();
            cube.go(0.0, 0.0, 0.0);
            cube.steering.jumping
        });
        assert_eq!([jumps.next(), jumps.next()], [Some(0), Some(rest + 1)], "{id}");
    }
}
