use std::collections::BTreeMap;

use brain_body::sky_darkening;
use brain_data::BlockState;
use brain_host::{BlockPos, Direction};
use brain_world::{BlockGetter, Region, Store, World};
use proptest::prelude::*;

use super::stage::{at, build, edit, seeded};

const ROOM: &str = "fill -3 0 -3 3 4 3 stone hollow";

/// Sky and block light in the middle of the room.
#[track_caller]
fn check(commands: &str, expected: (u8, u8)) {
    let mut world = build(ROOM);
    assert_eq!(world.blocks().light(at(0, 1, 0)).brightness(0), 0);
    edit(&mut world, commands);
    let light = world.blocks().light(at(0, 1, 0));
    assert_eq!((light.sky, light.block), expected);
}

#[test]
fn light_enters_by_what_lets_it() {
    check("setblock 0 4 0 glass", (15, 0));
    check("setblock 0 4 0 tinted_glass", (0, 0));
    check("setblock 0 4 0 oak_leaves", (11, 0));
    check("setblock 0 4 0 water", (11, 0));
    check("setblock -3 1 0 glass_pane", (11, 0));
    check("setblock -2 1 -2 torch", (0, 10));
    check("setblock 0 0 0 furnace[lit=true]", (0, 12));
    check("setblock 0 0 0 furnace", (0, 0));
}

#[test]
fn slabs_and_stairs_shade_by_their_shape() {
    check("setblock 0 4 0 oak_slab", (0, 0));
    check("setblock 0 4 0 oak_stairs", (0, 0));
    check("setblock -3 1 0 oak_slab", (11, 0));
    // Neither slab closes the face between them, but the two together do.
    check("setblock -3 1 0 oak_slab; setblock -2 1 0 oak_slab[type=top]", (0, 0));
}

#[test]
fn a_roof_shades_all_the_way_down() {
    let world = build("fill -20 64 -20 20 64 20 stone");
    let sky = |x, y| world.blocks().light(at(x, y, 0)).sky;
    assert_eq!(
        [sky(0, 65), sky(0, 63), sky(20, 63), sky(10, i32::MIN), sky(0, i32::MAX), sky(i32::MAX, 0)],
        [15, 0, 14, 4, 15, 15]
    );
}

#[test]
fn the_sky_dims_from_dusk_to_dawn() {
    let times = [0, 6000, 12_000, 12_541, 13_000, 13_670, 18_000, 22_330, 23_000, 23_999, 42_000, -6000];
    assert_eq!(times.map(sky_darkening), [0, 0, 0, 4, 6, 11, 11, 11, 6, 0, 11, 11]);
}

/// Raises every cell to what its neighbors give it until nothing changes. Cells outside have the light `outside`.
fn relax(world: &World, region: Region, outside: u8, source: impl Fn(BlockPos) -> u8) -> BTreeMap<BlockPos, u8> {
    let mut levels: BTreeMap<_, _> = region.positions().map(|pos| (pos, source(pos))).collect();
    loop {
        let before = levels.clone();
        for (&pos, level) in &mut levels {
            let around = Direction::ALL.map(|side| before.get(&side.step(pos, 1)).copied().unwrap_or(outside));
            *level =
                (*level).max(around.into_iter().max().unwrap().saturating_sub(world.blocks().info(pos).opacity.max(1)));
        }
        if levels == before {
            return levels;
        }
    }
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn cached_light_equals_plain_light(edits in prop::collection::vec((-5..=5_i32, 1..=4, -5..=5_i32, 0..5_usize), 1..60)) {
        let mut world = build("fill -6 0 -6 6 4 6 stone hollow");
        let states = ["air", "stone", "water", "glowstone", "glass"].map(|name| name.parse::<BlockState>().unwrap());
        for (index, (x, y, z, state)) in edits.into_iter().enumerate() {
            if index % 16 == 0 {
                world.blocks().light(at(-x, y, -z));
            }
            world.set_block(at(x, y, z), states[state]);
        }
        let region = Region::between(at(-6, 0, -6), at(6, 6, 6));
        let sunlit = |pos: BlockPos| (pos.y..=4).all(|y| world.blocks().info(at(pos.x, y, pos.z)).opacity == 0);
        let sky = relax(&world, region, 15, |pos| if sunlit(pos) { 15 } else { 0 });
        let block = relax(&world, region, 0, |pos| world.blocks().info(pos).glow);
        for pos in region.positions() {
            let light = world.blocks().light(pos);
            prop_assert_eq!((light.sky, light.block), (sky[&pos], block[&pos]), "at {}", pos);
        }
    }
}
