//! Light that is mended in place.

use brain_data::BlockState;
use brain_host::BlockPos;
use brain_world::{BlockGetter, Fill, Region, Store, UpdateFlags, World};

const STATES: [&str; 8] = [
    "air",
    "air",
    "stone",
    "water",
    "redstone_torch",
    "glowstone",
    "stone_slab[type=top]",
    "stone_stairs[facing=east]",
];

fn yard() -> World {
    let mut world = World::new(1);
    for (y, far) in [(60, 20), (66, 14)] {
        let region = Region::between(BlockPos::new(4, y, 4), BlockPos::new(far, y, far));
        world.fill(&Fill::new(region, brain_data::blocks::STONE));
    }
    world
}

#[test]
fn mended_light_is_that_of_a_world_built_afresh() {
    let mut seed = 7_u32;
    let mut below = |bound: u32| {
        seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        ((seed >> 16) % bound) as i32
    };
    let column = || Region::between(BlockPos::new(0, 50, 0), BlockPos::new(15, 75, 15)).positions();
    let (mut mended, mut edits) = (yard(), Vec::new());
    for round in 0..6 {
        for _ in 0..120 {
            let pos = BlockPos::new(12 + below(6), 60 + below(7), 12 + below(4));
            let state: BlockState = STATES[below(8) as usize].parse().unwrap();
            mended.set_block_with(pos, state, UpdateFlags::STRICT);
            mended.blocks().light(BlockPos::new(8, 62, 8));
            edits.push((pos, state));
        }
        let mut fresh = yard();
        edits.iter().for_each(|&(pos, state)| _ = fresh.set_block_with(pos, state, UpdateFlags::STRICT));
        for pos in column() {
            assert_eq!(mended.blocks().light(pos), fresh.blocks().light(pos), "at {pos} in round {round}");
        }
    }
}
