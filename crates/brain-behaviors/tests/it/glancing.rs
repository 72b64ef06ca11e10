use brain_behaviors::*;
use brain_core::vanilla::memories::*;
use brain_host::{Level, Tracker, Vec3};
use brain_sensors::Among;

use crate::stage::*;

#[test]
fn a_glance_comes_on_the_drawn_try_that_finds_someone_even_a_passenger() {
    let mut rig = doing(SetEntityLookTargetSometimes::at_players());
    rig.world.random.always_int(0);
    let player = spawn(&mut rig, "player", 6.01);
    assert!(!rig.tick_through(100).started() && rig.world.random.draws.is_empty());

    rig.world[player].move_to(0.5, 64.0, 6.5);
    rig.world.mount(player, rig.id);
    assert!(!rig.tick_through(129).started() && rig.tick().started());
    assert_eq!((rig.get(LOOK_TARGET), rig.world.random.bounds()), (Some(Tracker::eyes(player)), vec![31]));
    assert!(!rig.erase(LOOK_TARGET).tick().started());
    assert_eq!(rig.world.random.bounds(), [31, 31]);
}

#[test]
fn a_filter_passes_over_nearer_entities() {
    let look = SetEntityLookTarget { among: Among::Any, max_distance: 8.0 };
    let mut rig = doing(look.filtered(|cx, id| cx.get(ATTACK_TARGET) == Some(id)));
    let [_, foe] = [2.0, 5.0].map(|south| spawn(&mut rig, "zombie", south));
    rig.set(ATTACK_TARGET, foe).tick();
    assert_eq!(rig.get(LOOK_TARGET), Some(Tracker::eyes(foe)));
}

#[test]
fn looking_around_draws_pitch_yaw_and_cooldown() {
    let half_root_3 = 0.75_f64.sqrt();
    let downwards = RandomLookAround { pitch: 0.0..=60.0, ..RandomLookAround::USUAL };
    for (look, floats, direction, tolerance) in [
        (RandomLookAround::USUAL, [0.9, 0.5], Vec3::new(0.0, 0.0, 1.0), 1e-6),
        // The game's table of sines is coarse between the axes.
        (RandomLookAround::USUAL, [0.9, 0.0], Vec3::new(0.5, 0.0, half_root_3), 2e-4),
        (downwards, [0.5, 0.5], Vec3::new(0.0, -0.5, half_root_3), 2e-4),
    ] {
        let mut rig = doing(look);
        rig.me_mut().random.floats(floats).ints([0]);
        rig.tick();
        let Some(Tracker::Point(point)) = rig.get(LOOK_TARGET) else { panic!("{}", rig.why()) };
        let eyes = rig.world.host(rig.id).entity(rig.id).unwrap().eyes();
        assert!(point.closer_than(eyes + direction, tolerance), "{point}");
        assert_eq!(rig.get(GAZE_COOLDOWN_TICKS), Some(150));
    }
}
