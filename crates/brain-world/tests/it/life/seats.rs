//! Where riders sit.

use brain_host::Vec3;

use super::yard::{Yard, compound};

/// Where the riders' feet are after a tick, from the vehicle's.
fn seats(vehicle: &str, keys: &str, riders: &[&str]) -> Vec<Vec3> {
    let mut yard = Yard::new();
    yard.world.info_mut().time = 999;
    let riders: Vec<_> = riders.iter().map(|rider| format!(r#"{{id:"{rider}",NoAI:1b}}"#)).collect();
    let data = format!(r#"{{id:"{vehicle}",Pos:[0.5,64.0,0.5],NoAI:1b,{keys}Passengers:[{}]}}"#, riders.join(","));
    let id = yard.world.load_entity(&compound(&data)).unwrap();
    yard.run(1);
    let body = yard.body(id);
    body.ride.passengers().iter().map(|&rider| yard.body(rider).facts.position - body.facts.position).collect()
}

#[track_caller]
fn assert_near(found: Vec<Vec3>, expected: &[[f64; 3]]) {
    let is_near = found.iter().zip(expected).all(|(&found, &expected)| (found - Vec3::from(expected)).length() < 1e-3);
    assert!(is_near && found.len() == expected.len(), "{found:?}, not {expected:?}");
}

#[test]
fn each_vehicle_has_its_seat() {
    for (vehicle, height, forward) in [
        ("oak_boat", 0.1875, 0.0),
        ("oak_chest_boat", 0.1875, 0.15),
        ("bamboo_raft", 0.5, 0.0),
        ("bamboo_chest_raft", 0.5, 0.15),
        ("hopper_minecart", 0.0, 0.0),
        ("camel", 2.0, 0.5),
        ("goat", 1.1125, 0.0),
        ("frog", 0.375, -0.25),
        ("sniffer", 2.09375, 0.0),
        ("warden", 3.15, 0.0),
        ("drowned", 2.0125, 0.0),
        ("husk", 2.075, 0.0),
        ("zombie_villager", 2.125, 0.0),
        ("zombified_piglin", 2.0, 0.0),
        ("ravager", 2.2625, -0.0625),
        ("spider", 0.765, 0.0),
        ("horse", 1.44375, 0.0),
    ] {
        assert_near(seats(vehicle, "", &["villager"]), &[[0.0, height, forward]]);
    }
}

#[test]
fn riders_hang_below_the_seat() {
    for (rider, hangs) in [("parched", 0.7), ("wither_skeleton", 0.875), ("allay", -0.04), ("goat", 0.0)] {
        assert_near(seats("tnt_minecart", "", &[rider]), &[[0.0, 0.1875 - hangs, 0.0]]);
    }
}

#[test]
fn several_seats_turn_with_the_vehicle() {
    assert_near(seats("oak_boat", "", &["villager", "goat"]), &[[0.0, 0.1875, 0.2], [0.0, 0.1875, -0.4]]);
    assert_near(seats("camel", "Rotation:[90f,0f],", &["villager"; 2]), &[[-0.5, 2.0, 0.0], [0.7, 2.0, 0.0]]);
    let around = [[0.0, 4.0, 1.7], [-1.7, 4.0, 0.0], [0.0, 4.0, -1.7], [1.7, 4.0, 0.0]];
    assert_near(seats("happy_ghast", "", &["villager"; 4]), &around);
}

#[test]
fn a_camels_seats_follow_its_pose() {
    for (stamp, front, back) in
        [(-1000, 2.0, 2.0), (-972, 1.385, 1.877), (-960, 0.77, 0.77), (1000, 0.77, 0.77), (948, 2.0, 2.0)]
    {
        let found = seats("camel", &format!("LastPoseTick:{stamp}L,"), &["villager"; 2]);
        assert_near(found, &[[0.0, front, 0.5], [0.0, back, -0.7]]);
    }
    assert_near(seats("camel", "LastPoseTick:976L,", &["villager"]), &[[0.0, 1.508, 0.5]]);
    assert!((seats("camel", "LastPoseTick:968L,", &["villager"; 2])[1].y - 1.2005).abs() < 1e-3);
}
