//! The fast ways of looking at blocks give what the plain ways do.

use std::sync::Arc;

use brain_body::physics::{Attempt, Colliders, fluids, movement, travel};
use brain_body::{EntityBody, Marks, for_each_between};
use brain_core::{Random, SeededRandom};
use brain_data::{BlockId, BlockState, BlockTrait, Catalog, Family, blocks, entity_types};
use brain_host::{BlockKey, BlockPos, Dimension, EntityFlag, Size, Vec3};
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

/// The same blocks with no marks and no revisions, so that nothing about them can be remembered or ruled out.
struct Plain<'a>(&'a World);

impl BlockGetter for Plain<'_> {
    fn catalog(&self) -> &Arc<Catalog> {
        self.0.catalog()
    }

    fn state(&self, pos: BlockPos) -> BlockState {
        self.0.block(pos)
    }
}

#[test]
fn a_body_that_remembers_its_vicinity_moves_and_feels_as_the_plain_way_has_it() {
    use blocks::{AIR, OAK_FENCE, OAK_TRAPDOOR, POPPY, SOUL_SAND, STONE, STONE_SLAB, WATER, WHITE_CARPET};
    let (mut world, mut random) = (World::new(1), SeededRandom::new(1));
    let odd = [AIR, OAK_FENCE, STONE_SLAB, WHITE_CARPET, STONE, OAK_TRAPDOOR, POPPY, SOUL_SAND, WATER];
    let scatter = |world: &mut World, random: &mut SeededRandom, pos: BlockPos, odds| {
        let usual = if pos.y < 64 {
            STONE
        } else if pos.x > 0 {
            WATER
        } else {
            AIR
        };
        put(world, pos, if random.one_in(odds) { odd[random.index(odd.len()).unwrap()] } else { usual });
    };
    for_each_between(BlockPos::new(-12, 62, -12), BlockPos::new(12, 70, 12), |pos| {
        scatter(&mut world, &mut random, pos, 40)
    });
    let (mut colliders, record) = (Colliders::default(), Arc::clone(&world.catalog().entities[entity_types::GOAT]));
    let mut body = EntityBody::outside_store(record, Vec3::ZERO, 1);
    for step in 0..30_000 {
        let mut some = |most: f64| match random.int_below(4) {
            0 => (f64::from(random.between(-8..=8)) / 8.0 * most * 10.0).round() / 10.0,
            1 => [0.0, 0.0, 1e-8, -1e-4][random.index(4).unwrap()],
            _ => (random.double() * 2.0 - 1.0) * most,
        };
        if step % 30 == 0 {
            body.facts.position = Vec3::new(some(10.0), 64.0 + some(2.0).max(0.0), some(10.0));
            body.facts.size = Size { width: 0.7 + some(0.6) as f32, height: 1.5 + some(1.0) as f32, eye_height: 0.4 };
        }
        let wanted =
            if step % 30 > 20 { Vec3::ZERO.up(-0.4) } else { Vec3::new(some(0.2), some(0.2) - 0.1, some(0.2)) };
        if random.one_in(10) {
            let [x, y, z] = [(); 3].map(|()| random.between(-1..=1));
            scatter(&mut world, &mut random, body.facts.block().offset(x, y, z), 2);
        }
        let (plain, is_on_ground) = (Plain(&world), body.facts.has(EntityFlag::OnGround));
        let attempt = Attempt { bounds: body.facts.bounds(), wanted, step_height: 0.6, is_on_ground };
        let made = movement::advance_by(&mut body, world.blocks(), &mut colliders, wanted).made;
        assert_eq!(made, colliders.resolve(&plain, attempt), "{attempt:?}");
        let under = colliders.support(&plain, body.facts.bounds(), body.facts.position);
        assert!(
            !body.facts.has(EntityFlag::OnGround) || under.is_none() || body.motion.support == under,
            "{attempt:?}"
        );

        let mut twin = body.clone();
        fluids::feel(&mut body, world.blocks(), Dimension::OVERWORLD);
        fluids::feel(&mut twin, &plain, Dimension::OVERWORLD);
        let felt = |body: &EntityBody| (body.motion.water_depth, body.steering.velocity);
        assert_eq!(felt(&body), felt(&twin), "{attempt:?}");
    }
}

#[test]
fn a_body_at_rest_ends_its_step_as_the_plain_way_has_it() {
    use blocks::{AIR, COBWEB, HONEY_BLOCK, ICE, LADDER, OAK_FENCE, SLIME_BLOCK, SOUL_SAND, STONE, STONE_SLAB};
    let (mut world, mut random) = (World::new(1), SeededRandom::new(1));
    let kinds = [AIR, COBWEB, HONEY_BLOCK, ICE, LADDER, OAK_FENCE, SLIME_BLOCK, SOUL_SAND, STONE, STONE_SLAB];
    let (mut colliders, record) = (Colliders::default(), Arc::clone(&world.catalog().entities[entity_types::GOAT]));
    let (mut body, mut rests) = (EntityBody::outside_store(record, Vec3::ZERO, 1), 0);
    for step in 0..30_000 {
        if step % 40 == 0 {
            for_each_between(BlockPos::new(-1, 62, -1), BlockPos::new(2, 64, 2), |pos| {
                let usual = if pos.y < 64 { STONE } else { AIR };
                put(&mut world, pos, if random.one_in(3) { kinds[random.index(kinds.len()).unwrap()] } else { usual });
            });
            body.facts.position = Vec3::new(f64::from(random.int_below(8)) / 4.0, 65.0, random.double());
        }
        match random.int_below(60) {
            0 => put(&mut world, body.facts.block().below(), kinds[random.index(kinds.len()).unwrap()]),
            1 => body.steering.velocity = Vec3::new(0.01, -random.double(), 0.0),
            2 => body.motion.snare = Some(Vec3::new(0.25, 0.05, 0.25)),
            _ => {}
        }
        travel::decay(&mut body);
        let (mut quick, mut plain) = (body.clone(), body.clone());
        let is_at_rest = travel::stay_at_rest(&mut quick, world.blocks(), &colliders);
        walk(&mut plain, &Plain(&world), &mut colliders);
        walk(&mut body, world.blocks(), &mut colliders);
        let state = |body: &EntityBody| format!("{:?}", (body.facts, body.steering, body.motion));
        assert_eq!(state(if is_at_rest { &quick } else { &body }), state(&plain), "step {step}");
        (rests, body.motion.sweep) = (rests + usize::from(is_at_rest), None);
    }
    assert!(rests > 10_000, "it rested only {rests} times");
}

fn walk(body: &mut EntityBody, blocks: &impl BlockGetter, colliders: &mut Colliders) {
    let gait = travel::set_off(body, blocks);
    let moved = movement::advance(body, blocks, colliders);
    movement::keep_falling(body, moved);
    movement::finish(body, blocks, moved);
    travel::slow_down(body, blocks, gait);
}

#[test]
fn light_that_is_kept_through_flickers_is_that_of_a_new_level() {
    let (mut world, mut random, mut placed) = (World::new(1), SeededRandom::new(1), Vec::new());
    let mut somewhere = || BlockPos::new(random.between(0..=15), random.between(64..=66), random.between(0..=15));
    for block in [blocks::REDSTONE_TORCH, blocks::AIR, blocks::TORCH, blocks::STONE, blocks::REDSTONE_TORCH].repeat(2) {
        let pos = if block == blocks::AIR { placed.last().map_or(somewhere(), |&(pos, _)| pos) } else { somewhere() };
        put(&mut world, pos, block);
        placed.push((pos, block));
        let mut fresh = World::new(1);
        placed.iter().for_each(|&(pos, block)| put(&mut fresh, pos, block));
        let mut asked = [(); 40].map(|()| somewhere());
        // The first one within a flicker's reach renews the light, so the farthest come first.
        asked.sort_by_key(|other| std::cmp::Reverse(other.manhattan(pos)));
        assert_eq!(asked.map(|pos| world.blocks().light(pos)), asked.map(|pos| fresh.blocks().light(pos)));
    }
}
