//! The fast ways of looking at blocks give what the plain ways do.

use brain_body::physics::{Attempt, Colliders};
use brain_body::{Marks, for_each_between};
use brain_core::{Random, SeededRandom};
use brain_data::{BlockId, BlockState, BlockTrait, Family, blocks};
use brain_host::{BlockKey, BlockPos, Size, Vec3};
use brain_world::{BlockGetter, Store, UpdateFlags, World};

fn put(world: &mut World, pos: BlockPos, state: impl Into<BlockState>) {
    world.set_block_with(pos, state.into(), UpdateFlags::STRICT);
}

#[test]
fn what_the_marks_rule_out_is_not_there() {
    let (mut world, mut random) = (World::new(1), SeededRandom::new(1));
    let mut somewhere = |reach: i32| [(); 3].map(|()| random.between(-reach..=reach));
    for block in [blocks::STONE, blocks::OAK_FENCE, blocks::WATER, blocks::SOUL_TORCH, blocks::GLASS].repeat(60) {
        let [x, y, z] = somewhere(24);
        put(&mut world, BlockPos::new(x, y, z), block);
    }
    let (blocks, mut ruled_out) = (world.blocks(), 0);
    for _ in 0..3000 {
        let ([x, y, z], [east, up, south]) = (somewhere(24), somewhere(7));
        let (low, key) = (BlockPos::new(x, y, z), BlockKey::PiglinRepellents);
        let high = low.offset(east.abs(), up.abs() / 3, south.abs());
        let (is_clear, may_hold) = (blocks.is_clear(low, high), |marks| blocks.may_hold(low, high, marks));
        let (may_be_wet, may_repel) = (may_hold(Marks::FLUID), may_hold(Marks::of_key(key)));
        ruled_out += usize::from(is_clear);
        for_each_between(low, high, |pos| {
            let block = blocks.info(pos);
            assert!(!(is_clear && block.is(BlockTrait::Collides)), "{pos}");
            assert!((may_be_wet || block.fluid.is_none()) && (may_repel || !block.block.is(key)), "{pos}");
        });
        let (eye, other) = (low.center(), high.corner() + Vec3::new(0.25, 0.0, 0.0));
        assert_eq!(blocks.line_of_sight(eye, other), brain_nav::line_of_sight(&blocks.terrain(), eye, other));
    }
    assert!(ruled_out > 500, "only {ruled_out} boxes were known to be clear");
}

#[test]
fn every_block_that_acts_on_touch_is_marked_as_a_hazard() {
    use Family::*;
    let harmful = [Cactus, Campfire, Fire, LavaCauldron, Magma, SoulFire, SweetBerryBush, WitherRose];
    let (holding, feeling) = ([PowderSnow, Slime, Web], [BasePressurePlate, Button, Tripwire]);
    let (mut world, pos) = (World::new(1), BlockPos::new(-1, 64, 16));
    let families = [&harmful[..], &holding, &feeling].concat();
    let acts = |block: &BlockId| *block == blocks::LAVA || families.iter().any(|&family| block.family().is_a(family));
    for state in BlockId::all().filter(acts).flat_map(BlockId::states) {
        // Marks may outlast their block, so each state gets a section of its own.
        let pos = pos.offset(0, 0, 32 * state.index() as i32);
        put(&mut world, pos, state);
        assert!(world.blocks().may_hold(pos, pos, Marks::HAZARD), "{state}");
        assert!(!world.blocks().may_hold(pos.offset(1, 0, 0), pos.offset(9, 9, 9), Marks::HAZARD));
    }
}

#[test]
fn a_box_collides_with_what_a_look_at_every_block_finds() {
    for pair in [[blocks::STONE, blocks::OAK_SLAB], [blocks::STONE, blocks::OAK_FENCE]] {
        let (mut world, mut random) = (World::new(1), SeededRandom::new(1));
        let mut somewhere = |reach: i32| [(); 3].map(|()| random.between(-reach..=reach));
        for block in pair.repeat(150) {
            let [x, y, z] = somewhere(8);
            put(&mut world, BlockPos::new(x, y * 2, z), block);
        }
        let (blocks, mut hits) = (world.blocks(), 0);
        for _ in 0..3000 {
            let feet = Vec3::from(somewhere(32).map(f64::from)) * 0.25;
            let bounds = Size { width: 1.0, height: 0.75, eye_height: 0.5 }.bounds_at(feet);
            assert_eq!(blocks.collides(bounds), brain_nav::collides(&blocks.terrain(), bounds), "{bounds:?}");
            hits += usize::from(blocks.collides(bounds));
        }
        assert!(hits > 100, "only {hits} boxes collided");
    }
}

#[test]
fn a_move_over_an_open_floor_ends_as_the_plain_way_has_it() {
    use blocks::{AIR, OAK_FENCE, OAK_TRAPDOOR, POPPY, SOUL_SAND, STONE, STONE_SLAB, WHITE_CARPET};
    let (mut world, mut random) = (World::new(1), SeededRandom::new(1));
    let odd = [AIR, OAK_FENCE, STONE_SLAB, WHITE_CARPET, STONE, OAK_TRAPDOOR, POPPY, SOUL_SAND];
    for_each_between(BlockPos::new(-12, 62, -12), BlockPos::new(12, 66, 12), |pos| {
        let usual = if pos.y < 64 { STONE } else { AIR };
        put(&mut world, pos, if random.one_in(25) { odd[random.index(odd.len()).unwrap()] } else { usual });
    });
    let (blocks, mut colliders, mut shortcuts) = (world.blocks(), Colliders::default(), 0);
    for _ in 0..20_000 {
        let mut some = |most: f64| match random.int_below(4) {
            0 => (f64::from(random.between(-8..=8)) / 8.0 * most * 10.0).round() / 10.0,
            1 => [0.0, 0.0, 1e-8, -1e-4][random.index(4).unwrap()],
            _ => (random.double() * 2.0 - 1.0) * most,
        };
        let feet = Vec3::new(some(10.0), 64.0, some(10.0));
        let wanted = Vec3::new(some(0.4), some(0.8) - 0.1, some(0.4));
        let size = Size { width: 0.6 + some(0.6) as f32, height: 2.0 + some(1.0) as f32, eye_height: 1.0 };
        let attempt = Attempt { bounds: size.bounds_at(feet), wanted, step_height: 0.6, is_on_ground: true };
        if let Some((made, support)) = colliders.over_open_floor(blocks, attempt, feet) {
            assert_eq!(colliders.resolve(blocks, attempt), made, "{attempt:?}");
            let found = colliders.support(blocks, size.bounds_at(feet + made), feet + made);
            assert_eq!(found, Some(support), "{attempt:?}");
            shortcuts += 1;
        }
    }
    assert!(shortcuts > 2000, "only {shortcuts} moves took the shortcut");
}
