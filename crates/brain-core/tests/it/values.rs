use brain_core::vanilla::*;

#[test]
fn a_point_lies_in_the_block_below_and_behind_it() {
    let block = Vec3::new(1.9, 64.2, -0.1).block();
    assert_eq!((block, block.center()), (BlockPos::new(1, 64, -1), Vec3::new(1.5, 64.5, -0.5)));
    assert_eq!(Vec3::new(-1.0, -0.0, 2.0).block(), BlockPos::new(-1, 0, 2));
}

#[test]
fn no_position_is_too_far_out() {
    let far = Vec3::new(f64::NAN, f64::INFINITY, -1e300).block();
    assert_eq!(far, BlockPos::new(0, i32::MAX, i32::MIN));
    assert_eq!(far.manhattan(far.offset(0, 1, -1)), u32::MAX);
}

#[test]
fn closer_than_is_strict_and_a_tiny_vector_has_no_direction() {
    let point = Vec3::new(3.0, 0.0, 4.0);
    assert_eq!([5.0, 5.01].map(|distance| point.closer_than(Vec3::ZERO, distance)), [false, true]);
    assert_eq!([point.unit(), (point * 1e-6).unit()], [Vec3::new(0.6, 0.0, 0.8), Vec3::ZERO]);
}

#[test]
fn keys_are_bound_by_name() {
    let keys = EntityKeys::matching(|name| ["minecraft:zombie", "#minecraft:undead", "mod:other"].contains(&name));
    assert_eq!(Vec::from_iter(keys.iter()), [EntityKey::Zombie, EntityKey::Undead]);
    assert!(keys.intersects([EntityKey::Husk, EntityKey::Undead]) && !keys.intersects(EntityKey::Husk));
    let named = ["goat", "minecraft:goat", "undead"].map(EntityKey::named);
    assert_eq!(named, [Some(EntityKey::Goat), Some(EntityKey::Goat), None]);
}
