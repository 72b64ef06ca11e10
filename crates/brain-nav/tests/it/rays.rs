//! Rays and line of sight.

use brain_host::{Ray, Shapes, Vec3};
use brain_nav::{clip, line_of_sight};
use proptest::prelude::*;

use crate::world::{EDGE, World, at};

fn along_x(x: f64, y: f64) -> Vec3 {
    Vec3::new(x, y, 0.5)
}

#[test]
fn only_collision_boxes_in_crossed_cells_stop_sight() {
    for (block, y, visible) in [
        ("oak_fence", 65.2, true),
        ("oak_fence", 64.9, false),
        ("glass", 64.5, false),
        ("oak_door", 64.5, false),
        ("water", 64.5, true),
        ("stone_slab", 64.6, true),
        ("stone_slab", 64.5, false),
    ] {
        let world = World::new(&[&format!("setblock 2 64 0 {block}")]);
        assert_eq!(line_of_sight(&world, along_x(0.5, y), along_x(4.5, y)), visible, "{block} at {y}");
    }
}

#[test]
fn sight_ends_at_128_blocks_and_at_what_is_not_loaded() {
    let (world, edge) = (World::default(), f64::from(EDGE));
    for (from, to, visible) in
        [(0.0, 128.0, true), (0.0, 128.1, false), (edge - 5.0, edge + 5.0, false), (0.0, f64::NAN, false)]
    {
        assert_eq!(line_of_sight(&world, along_x(from, 64.0), along_x(to, 64.0)), visible, "{from} to {to}");
    }
}

#[test]
fn a_hit_gives_the_nearest_face_and_its_block() {
    let world = World::new(&["setblock 2 64 0 oak_stairs"]);
    for (from, to, x) in [(0.0, 4.0, 2.5), (4.0, 0.0, 3.0)] {
        let hit = clip(&world, Ray::new(along_x(from, 64.75), along_x(to, 64.75))).unwrap();
        assert_eq!((hit.point, hit.block), (along_x(x, 64.75), at(2, 64, 0)));
    }
}

#[test]
fn the_ends_of_a_ray_count_only_inside_a_box() {
    let world = World::new(&["setblock 2 64 0 stone"]);
    for (from, to, hits) in [(0.0, 2.0, false), (3.0, 5.0, false), (2.5, 5.0, true), (2.5, 2.5, false)] {
        assert_eq!(clip(&world, Ray::new(along_x(from, 64.5), along_x(to, 64.5))).is_some(), hits, "{from} to {to}");
    }
}

#[test]
fn a_ray_through_a_corner_steps_along_z_first() {
    for (block, visible) in [("setblock 0 64 1 stone", false), ("setblock 1 64 0 stone", true)] {
        assert_eq!(line_of_sight(&World::new(&[block]), Vec3::new(0.5, 64.5, 0.5), Vec3::new(1.5, 64.5, 1.5)), visible);
    }
}

#[test]
fn a_visual_ray_passes_through_glass() {
    let world = World::new(&["setblock 2 64 0 glass", "setblock 3 64 0 stone"]);
    let mut ray = Ray::new(along_x(0.5, 64.5), along_x(5.5, 64.5));
    ray.shapes = Shapes::Visual;
    assert_eq!(clip(&world, ray).unwrap().block, at(3, 64, 0));
}

#[test]
fn endless_rays_end() {
    for far in [-1e9, -1e300, f64::NEG_INFINITY, f64::NAN] {
        assert!(clip(&World::default(), Ray::new(along_x(0.5, 64.5), along_x(far, 64.5))).is_some());
    }
}

proptest! {
    #![proptest_config(crate::seeded(200))]

    #[test]
    fn a_ray_stops_where_small_steps_first_land_in_a_block(
        blocks in prop::collection::vec((-4..4, -4..4, -4..4), 0..80),
        from in [-5.0..5.0, 4.5..6.0, -5.0..5.0],
        to in [-5.0..5.0, -5.0..5.0, -5.0..5.0],
    ) {
        let mut world = World::default();
        blocks.iter().for_each(|(x, y, z)| world.run(&format!("setblock {x} {y} {z} stone")));
        let [from, to] = [from, to].map(|[x, y, z]| Vec3::new(x, y, z));
        let is_filled = |point: &Vec3| blocks.iter().any(|&(x, y, z)| point.block() == at(x, y, z));
        let hit = clip(&world, Ray::new(from, to));
        let clear = hit.map_or(to, |hit| hit.point) - from;
        prop_assert!(!(0..500).any(|step| is_filled(&(from + clear * (f64::from(step) / 500.0)))));
        prop_assert!(hit.is_none_or(|hit| is_filled(&(hit.point + clear * 1e-9))));
    }
}
