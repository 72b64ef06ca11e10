//! Searches in small scenes.

use brain_core::SeededRandom;
use brain_host::{BlockPos, Vec3};
use brain_nav::{Path, PathType, Pathfinder, Profile, Search};
use proptest::prelude::*;

use crate::world::{FLOOR, Mob, at};

fn scene(id: &str, commands: &[&str]) -> Mob {
    Mob::new(id, &[&[FLOOR], commands].concat())
}

impl Mob {
    fn search(&mut self, targets: &[BlockPos], reach: u32) -> Path {
        let mut search = Search::new(targets);
        search.reach = reach;
        self.pathfinder
            .search(&self.world, &self.navigator.profile, &self.body, &search, &mut self.random)
            .unwrap()
            .clone()
    }

    fn path_to(&mut self, x: i32, y: i32, z: i32) -> Path {
        self.search(&[at(x, y, z)], 0)
    }
}

#[track_caller]
fn check(path: &Path, expected: &[(i32, i32)]) {
    let cells: Vec<_> = path.nodes().iter().map(|node| node.pos).collect();
    assert_eq!(cells, expected.iter().map(|&(x, z)| at(x, 64, z)).collect::<Vec<_>>());
}

#[test]
fn reach_ends_a_straight_search_early() {
    let mut mob = scene("villager", &[]);
    for (reach, end, taken) in [(0, 5, 6), (1, 4, 5), (2, 3, 4)] {
        let path = mob.search(&[at(5, 64, 0)], reach);
        check(&path, &(0..=end).map(|x| (x, 0)).collect::<Vec<_>>());
        assert_eq!((path.reaches(), mob.pathfinder.nodes_taken()), (true, taken));
    }
}

#[test]
fn a_target_within_reach_gives_the_start_alone() {
    let path = scene("villager", &[]).search(&[at(1, 64, 0)], 1);
    check(&path, &[(0, 0)]);
    assert_eq!((path.reaches(), path.distance_left()), (true, 1));
}

#[test]
fn ties_on_open_ground_fall_as_in_the_game() {
    check(&scene("villager", &[]).path_to(4, 64, 2), &[(0, 0), (1, 1), (2, 1), (3, 2), (4, 2)]);
}

#[test]
fn a_wall_is_passed_on_its_south_side() {
    let mut mob = scene("villager", &["fill 2 64 -1 2 65 1 stone"]);
    check(&mob.path_to(4, 64, 0), &[(0, 0), (1, 1), (1, 2), (2, 2), (3, 2), (4, 1), (4, 0)]);
    assert_eq!(mob.pathfinder.nodes_taken(), 11);
}

#[test]
fn one_block_is_climbed_unless_a_ceiling_is_in_the_way() {
    let path = scene("villager", &["setblock 2 64 0 stone"]).path_to(4, 64, 0);
    assert_eq!((path.nodes().len(), path.nodes()[2].pos), (5, at(2, 65, 0)));
    let path = scene("villager", &["setblock 2 64 0 stone", "setblock 1 66 0 white_carpet"]).path_to(4, 64, 0);
    assert_ne!(path.nodes()[2].pos, at(2, 65, 0));
}

#[test]
fn shores_are_avoided() {
    let path = scene("villager", &["setblock 3 63 0 water"]).path_to(6, 64, 0);
    check(&path, &[(0, 0), (1, 1), (2, 2), (3, 2), (4, 2), (5, 1), (6, 0)]);
}

#[test]
fn the_nearer_of_two_targets_wins_and_the_first_wins_a_tie() {
    let mut mob = scene("villager", &[]);
    let path = mob.search(&[at(6, 64, 0), at(0, 64, -3)], 0);
    assert_eq!((path.nodes().len(), path.target()), (4, at(0, 64, -3)));
    assert_eq!(mob.search(&[at(1, 64, 0), at(-1, 64, 0)], 1).target(), at(1, 64, 0));
}

#[test]
fn only_door_openers_plan_through_a_shut_door() {
    let wall = ["fill 2 64 -60 2 66 60 stone", "fill 2 64 0 2 65 0 oak_door"];
    check(&scene("villager", &wall).path_to(4, 64, 0), &[(0, 0), (1, 0), (2, 0), (3, 0), (4, 0)]);
    let path = scene("goat", &wall).path_to(4, 64, 0);
    check(&path, &[(0, 0), (1, 0)]);
    assert_eq!((path.reaches(), path.distance_left()), (false, 3));
}

#[test]
fn a_far_target_gives_a_partial_path_of_the_longest_length() {
    let path = scene("piglin", &[]).path_to(30, 64, 0);
    assert_eq!((path.nodes().len(), path.end(), path.reaches(), path.distance_left()), (16, at(15, 64, 0), false, 15));
}

#[test]
fn a_hopeless_search_stops_one_short_of_its_budget() {
    for (id, taken) in [("villager", 767), ("piglin", 255), ("piglin_brute", 191)] {
        let mut mob = scene(id, &[]);
        mob.navigator.profile.max_path_length = 100.0;
        assert!(!mob.path_to(0, 80, 0).reaches());
        assert_eq!(mob.pathfinder.nodes_taken(), taken, "{id}");
    }
}

#[test]
fn follow_range_sets_the_limits_but_not_below_the_required_length() {
    for (id, range, limits) in
        [("piglin_brute", 12.5, (16.0, 256)), ("goat", 17.5, (17.5, 280)), ("villager", 17.5, (48.0, 768))]
    {
        let mut profile = Profile::vanilla(id).unwrap();
        profile.set_follow_range(range);
        assert_eq!((profile.max_path_length, profile.node_budget), limits, "{id}");
    }
}

#[test]
fn only_camels_step_over_fences() {
    for (id, crosses) in [("camel", true), ("goat", false)] {
        let mut mob = scene(id, &["fill 2 64 -30 2 64 30 oak_fence"]);
        mob.body.step_height = 1.5;
        assert_eq!(mob.path_to(4, 64, 0).reaches(), crosses, "{id}");
    }
}

#[test]
fn a_mob_in_a_fence_block_leaves_only_on_its_own_side() {
    let mut mob = scene("villager", &["fill 0 64 -40 0 64 40 oak_fence"]);
    (mob.body.position.x, mob.body.width) = (0.85, 0.25);
    assert!(mob.path_to(3, 64, 0).reaches());
    assert!(!mob.path_to(-3, 64, 0).reaches());
}

#[test]
fn rails_stop_all_but_wardens_and_mobs_that_stand_on_one() {
    let line = "fill 2 64 -40 2 64 40 rail";
    assert!(!scene("piglin", &[line]).path_to(4, 64, 0).reaches());
    assert!(scene("piglin", &[line, "setblock 0 64 0 rail"]).path_to(4, 64, 0).reaches());
    assert!(scene("warden", &[line]).path_to(4, 64, 0).reaches());
}

#[test]
fn a_mob_that_does_not_float_walks_along_the_bottom() {
    let river = ["fill -9 60 -30 9 63 30 stone", "fill 2 62 -30 4 63 30 water"];
    assert!(scene("piglin", &river).path_to(3, 62, 0).reaches());
    assert!(!scene("goat", &river).path_to(3, 62, 0).reaches());
}

#[test]
fn a_sniffer_enters_water_only_when_it_burns() {
    let mut mob = scene("sniffer", &["fill 2 63 -30 4 63 30 water"]);
    assert!(!mob.path_to(3, 63, 0).reaches());
    mob.body.on_fire = true;
    assert!(mob.path_to(3, 63, 0).reaches());
}

#[test]
fn a_bound_creaking_plans_no_further_than_32_from_its_heart() {
    let mut mob = scene("creaking", &[]);
    mob.navigator.profile.bind_to_heart(at(-28, 64, 0));
    assert_eq!(mob.path_to(10, 64, 0).end(), at(3, 64, 0), "one further, its head would be too far");
}

#[test]
fn the_first_hazard_in_scan_order_decides_not_the_worst() {
    let start_type = |commands| scene("villager", commands).path_to(0, 64, 0).nodes()[0].path_type;
    assert_eq!(start_type(&["setblock -1 65 1 water", "setblock 0 63 -1 lava"]), PathType::WaterBorder);
    assert_eq!(start_type(&["setblock 1 65 -1 water", "setblock 1 63 1 lava"]), PathType::FireInNeighbor);
}

#[test]
fn a_wide_body_pays_less_for_a_hazard_at_its_edge() {
    let mut mob = scene("hoglin", &["setblock 2 63 0 water"]);
    mob.body.width = 1.4;
    assert_eq!(mob.path_to(0, 64, 0).nodes()[0].path_type, PathType::BigMobsCloseToDanger);
}

#[test]
fn a_search_starts_under_a_falling_mob_and_beside_one_on_an_edge() {
    let mut mob = scene("villager", &[]);
    (mob.body.position.y, mob.body.on_ground) = (70.2, false);
    assert_eq!(mob.path_to(3, 64, 0).nodes()[0].pos, at(0, 64, 0));
    let mut mob = scene("villager", &["setblock 0 63 0 air"]);
    mob.body.position.x = 0.9;
    assert_eq!(mob.path_to(3, 64, 0).nodes()[0].pos, at(1, 64, 0));
}

#[test]
fn a_small_flier_in_a_block_starts_from_a_free_cell_nearby() {
    let mut mob = scene("allay", &["setblock 0 64 0 stone"]);
    (mob.body.width, mob.body.height) = (0.35, 0.6);
    let start = mob.path_to(5, 66, 0).nodes()[0];
    assert!(start.penalty >= 0.0 && (1..=3).contains(&start.pos.manhattan(at(0, 64, 0))), "{start:?}");
}

#[test]
fn a_frog_pays_for_deep_water_and_an_axolotl_does_not() {
    for (id, pays) in [("frog", true), ("axolotl", false)] {
        let mut mob = scene(id, &["fill -5 40 -5 5 50 5 water"]);
        (mob.body.position.y, mob.body.in_water) = (45.0, true);
        assert_eq!(mob.path_to(3, 45, 0).nodes()[1].penalty > 0.0, pays, "{id}");
    }
}

#[test]
fn memory_is_clean_after_its_search_counter_wraps() {
    let (mut walled, mut open) = (scene("villager", &["fill 2 64 -1 2 65 1 stone"]), scene("villager", &[]));
    walled.path_to(4, 64, 0);
    walled.body.position.z = 16.5;
    for _ in 1..u16::MAX {
        walled.path_to(0, 64, 16);
    }
    open.pathfinder = walled.pathfinder;
    assert_eq!(open.path_to(4, 64, 0).nodes().len(), 5);
}

#[test]
fn absurd_bodies_and_targets_do_no_harm() {
    let extremes = [f64::NAN, f64::INFINITY, f64::NEG_INFINITY, 1e300, f64::from(i32::MAX), f64::from(i32::MIN), 0.5];
    for id in ["villager", "frog", "tadpole", "allay", "happy_ghast"] {
        let mut mob = scene(id, &[]);
        for (index, &value) in extremes.iter().cycle().take(4 * extremes.len()).enumerate() {
            mob.body.position = [Vec3::new(value, 64.0, 0.5), Vec3::new(0.5, value, value)][index % 2];
            (mob.body.step_height, mob.body.height) = (value as f32, value as f32);
            (mob.body.on_ground, mob.body.in_water) = (index % 4 < 2, index % 3 == 0);
            assert!(!mob.path_to(i32::MIN, i32::MAX, i32::MIN).reaches());
            mob.find(at(0, value as i32, 0));
            mob.follow();
            mob.time = value as i64;
            mob.advance();
            mob.recompute();
            mob.controls.look.look_at(Vec3::new(value, value, 0.0));
            mob.controls.movement.move_to(Vec3::new(value, value, 0.0), 1.0);
            mob.steer();
            assert!(mob.steering.yaw.is_finite() && mob.steering.head_yaw.is_finite());
        }
    }
}

const CLUTTER: [&str; 10] =
    ["stone", "air", "water", "lava", "oak_fence", "oak_door", "stone_slab", "rail", "honey_block", "wither_rose"];

proptest! {
    #![proptest_config(crate::seeded(48))]

    /// A shift changes which cells share a slot in the search's tables, and the used memory holds another scene.
    #[test]
    fn a_path_depends_on_neither_used_memory_nor_the_place_in_the_world(
        id in prop::sample::select(&["villager", "zoglin", "camel", "frog", "allay"][..]),
        blocks in prop::collection::vec((-9..9, 62..67, -9..9, prop::sample::select(&CLUTTER[..])), 0..200),
        target in (-12..12, 62..70, -12..12),
        (dx, dz) in (-500..500, -500..500),
    ) {
        let build = |dx: i32, dz: i32| {
            let mut mob = Mob::new(id, &[&format!("fill {} 63 {} {} 63 {} stone", dx - 20, dz - 20, dx + 20, dz + 20)]);
            for (x, y, z, block) in &blocks {
                mob.world.run(&format!("setblock {} {y} {} {block}", x + dx, z + dz));
            }
            mob.body.position += Vec3::new(dx.into(), 0.0, dz.into());
            mob
        };
        let expected = build(0, 0).path_to(target.0, target.1, target.2);

        let (mut shifted, mut used) = (build(dx, dz), Pathfinder::new());
        let (empty, far) = (Mob::new(id, &[]), [at(dx + 9, 70, dz)]);
        used.search(&empty.world, &empty.navigator.profile, &shifted.body, &Search::new(&far), &mut SeededRandom::new(0));
        shifted.pathfinder = used;
        let path = shifted.path_to(target.0 + dx, target.1, target.2 + dz);

        let steps = |path: &Path, dx: i32, dz: i32| -> Vec<_> {
            path.nodes().iter().map(|node| (node.pos.offset(-dx, 0, -dz), node.path_type, node.penalty)).collect()
        };
        prop_assert_eq!(steps(&path, dx, dz), steps(&expected, 0, 0));
    }
}
