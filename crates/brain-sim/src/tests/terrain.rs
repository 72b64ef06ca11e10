use std::collections::BTreeMap;

use brain_body::Chests;
use brain_body::sleeping::stand_up_spot;
use brain_data::{BlockState, blocks, property};
use brain_host::{BlockPos, Size, Vec3};
use brain_world::{BlockGetter, Change, MAX_Y, MIN_Y, Region, Store, World};
use proptest::prelude::*;

use super::stage::{assert_block, at, build, edit};

const DOOR: &str = "setblock 0 -1 0 stone; setblock 0 0 0 oak_door[facing=east]; setblock 0 1 0 oak_door[half=upper]";
const BED: &str = "setblock 0 0 -1 red_bed[facing=south,part=foot]; setblock 0 0 0 red_bed[facing=south,part=head]";

/// Checks the block at the origin.
#[track_caller]
fn check(commands: &str, expected: &str) {
    assert_block(&build(commands), at(0, 0, 0), expected);
}

fn changed_blocks(world: &mut World) -> Vec<BlockPos> {
    let place = |change| if let Change::Block { pos, .. } = change { Some(pos) } else { None };
    world.drain_changes().filter_map(place).collect()
}

#[test]
fn fences_panes_and_walls_join() {
    check("fill -1 0 0 1 0 0 oak_fence", "oak_fence[east=true,west=true]");
    check("setblock 0 0 0 oak_fence; setblock 0 0 1 glass; setblock 1 0 0 pumpkin", "oak_fence[south=true]");
    check("setblock 0 0 0 oak_fence; setblock 0 0 1 nether_brick_fence", "oak_fence");
    check("fill 0 0 0 1 0 0 oak_fence; setblock 1 0 0 air", "oak_fence");
    check("fill 0 0 -1 1 0 0 oak_fence_gate[facing=east]; setblock 0 0 0 oak_fence", "oak_fence[north=true]");
    check("setblock 1 0 0 iron_bars; setblock -1 0 0 oak_slab; setblock 0 0 0 glass_pane", "glass_pane[east=true]");
    check("fill -1 0 0 1 0 0 mud_brick_wall", "mud_brick_wall[east=low,west=low,up=false]");
    check("fill 0 0 0 1 0 0 mud_brick_wall", "mud_brick_wall[east=low,up=true]");
    check("fill -1 0 0 1 1 0 mud_brick_wall", "mud_brick_wall[east=tall,west=tall,up=false]");
    check("fill -1 0 0 1 0 0 mud_brick_wall; setblock 0 1 0 torch", "mud_brick_wall[east=low,west=low,up=true]");
}

#[test]
fn spelled_out_properties_and_strict_blocks_do_not_adapt() {
    check("setblock 1 0 0 stone; setblock 0 0 0 oak_fence[east=false,north=true]", "oak_fence[north=true]");
    check("fill -1 0 0 1 0 0 oak_fence strict", "oak_fence");
}

#[test]
fn stairs_turn_corners() {
    let stairs = "setblock 0 0 0 oak_stairs[facing=north]";
    check(&format!("{stairs}; setblock 0 0 -1 oak_stairs[facing=west]"), "oak_stairs[shape=outer_left]");
    check(&format!("{stairs}; setblock 0 0 1 stone_stairs[facing=east]"), "oak_stairs[shape=inner_right]");
    check(&format!("{stairs}; setblock 0 0 1 oak_stairs[facing=east,half=top]"), "oak_stairs");
    check(&format!("{stairs}; setblock 0 0 1 oak_stairs[facing=east]; setblock 1 0 0 oak_stairs"), "oak_stairs");
}

#[test]
fn a_chest_pairs_with_one_that_invites_it() {
    let pair = "setblock 0 0 0 chest; setblock -1 0 0 chest[type=left]";
    check(pair, "chest[type=right]");
    assert_eq!(build(pair).chest(at(0, 0, 0)).unwrap().other_half, Some(at(-1, 0, 0)));
    check(&format!("{pair}; setblock -1 0 0 air"), "chest");
}

#[test]
fn door_halves_move_together_and_both_are_reported() {
    let mut world = build(DOOR);
    let mut open = |pos| world.set_block(pos, world.block(pos).with(property::OPEN, true));
    assert_eq!([open(at(0, 1, 0)), open(at(0, 0, 0))], [true, false]);
    assert_block(&world, at(0, 0, 0), "oak_door[facing=east,open=true]");
    assert_eq!(changed_blocks(&mut world), [at(0, 1, 0), at(0, 0, 0)]);
}

#[test]
fn halves_stand_alone_until_their_partner_changes() {
    check("setblock 0 0 0 red_bed[facing=south]; setblock 1 0 0 stone", "red_bed[facing=south]");
    check("setblock 0 0 0 red_bed[facing=south]; setblock 0 0 1 stone", "air");
    check(&format!("{BED}; setblock 0 0 -1 air"), "air");
    check(&format!("{DOOR}; setblock 0 1 0 air"), "air");
    assert_block(&build(&format!("{DOOR}; setblock 0 -1 0 air")), at(0, 1, 0), "air");
    let mut world = build(BED);
    world.set_block(at(0, 0, 0), world.block(at(0, 0, 0)).with(property::OCCUPIED, true));
    assert_block(&world, at(0, 0, -1), "red_bed[facing=south,occupied=true]");
}

#[test]
fn blocks_break_without_their_support() {
    check("fill 0 0 0 1 0 0 wheat", "air");
    check("fill 0 -1 0 1 -1 0 farmland; fill 0 0 0 1 0 0 wheat", "wheat");
    check("setblock 0 -1 0 stone; setblock 0 0 0 torch; setblock 0 -1 0 oak_fence", "torch");
    check("setblock 0 -1 0 stone; setblock 0 0 0 torch; setblock 0 -1 0 oak_slab", "air");
    check("setblock 0 0 1 stone; setblock 0 0 0 ladder[waterlogged=true]; setblock 0 0 1 air", "water");
    let mut world = build("setblock 0 -1 0 farmland; setblock 0 0 0 wheat");
    world.set_block(at(0, -1, 0), blocks::DIRT);
    assert_eq!(changed_blocks(&mut world), [at(0, -1, 0), at(0, 0, 0)]);
    let drops = Vec::from_iter(world.entities().filter_map(|(_, body)| Some(body.dropped_stack()?.item)));
    assert_eq!(drops, [brain_data::items::WHEAT_SEEDS]);
}

#[test]
fn fill_modes_choose_their_blocks() {
    let count = |mode: &str| {
        let world = build(&format!("fill 0 1 0 2 1 2 oak_log[axis=x]; fill 0 0 0 2 2 2 glass {mode}"));
        let named = |name| {
            let cube = Region::between(at(0, 0, 0), at(2, 2, 2)).positions();
            cube.filter(|&pos| world.block(pos).name() == name).count()
        };
        (named("glass"), named("oak_log"))
    };
    assert_eq!(count("replace"), (27, 0));
    assert_eq!(count("destroy"), (27, 0));
    assert_eq!(count("hollow"), (26, 0));
    assert_eq!(count("outline"), (26, 1));
    assert_eq!(count("keep"), (18, 9));
    assert_eq!(count("replace #logs"), (9, 0));
    assert_eq!(count("replace #logs[axis=x] outline"), (8, 1));
    assert_eq!(count("replace oak_log[axis=y]"), (0, 9));
}

#[test]
fn a_sleeper_stands_up_at_the_first_safe_spot() {
    let spot = |extra: &str, yaw| {
        let world = build(&format!("fill -3 -1 -3 3 -1 3 stone; {BED}; {extra}"));
        stand_up_spot(world.blocks(), at(0, 0, 0), yaw, Size { width: 0.6, height: 1.95, eye_height: 1.62 })
    };
    assert_eq!(spot("", -90.0), Some(Vec3::new(-0.5, 0.0, 0.5)));
    assert_eq!(spot("", 90.0), Some(Vec3::new(1.5, 0.0, 0.5)));
    assert_eq!(spot("setblock -1 0 0 oak_slab", -90.0), Some(Vec3::new(-0.5, 0.5, 0.5)));
    assert_eq!(spot("setblock -1 1 0 stone", -90.0), Some(Vec3::new(-0.5, 0.0, -0.5)));
    assert_eq!(spot("setblock -1 -1 0 magma_block", -90.0), Some(Vec3::new(-0.5, 0.0, -0.5)));
    assert_eq!(spot("fill -3 0 -3 3 0 3 stone keep", 0.0), Some(Vec3::new(0.5, 0.5625, 0.5)));
    assert_eq!(spot("fill -3 0 -3 3 1 3 stone keep", 0.0), Some(Vec3::new(0.5, 1.1, 0.5)));
    assert_eq!(spot("setblock 0 0 0 air", 0.0), None);
}

#[test]
fn the_heightmap_counts_solid_blocks_and_fluid() {
    let mut world = build("setblock 0 5 0 glass; setblock 0 6 0 torch; setblock 1 9 0 water");
    assert_eq!([0, 1, 2, 999].map(|x| world.blocks().surface(x, 0)), [6, 10, MIN_Y, MIN_Y]);
    edit(&mut world, "setblock 0 5 0 air");
    assert_eq!(world.blocks().surface(0, 0), MIN_Y);
}

fn coordinate() -> impl Strategy<Value = i32> {
    prop_oneof![-20..20, 230..290, -290..-230, any::<i32>(), Just(i32::MAX), Just(i32::MIN)]
}

proptest! {
    #![proptest_config(super::stage::seeded(64))]

    #[test]
    fn the_grid_is_a_map(writes in prop::collection::vec((coordinate(), -70..330, coordinate(), 0..3_usize), 1..40)) {
        let states = ["air", "stone", "glass"].map(|name| name.parse::<BlockState>().unwrap());
        let (mut world, mut plain) = (build(""), BTreeMap::new());
        for &(x, y, z, state) in &writes {
            world.set_block(at(x, y, z), states[state]);
            if (MIN_Y..=MAX_Y).contains(&y) {
                plain.insert(at(x, y, z), states[state]);
            }
        }
        for (x, y, z, _) in writes {
            for pos in [(0, 0, 0), (16, 0, 0), (0, 512, 0), (0, 0, 512), (0, -1, 1)].map(|(a, b, c)| at(x, y, z).offset(a, b, c)) {
                prop_assert_eq!(world.block(pos), plain.get(&pos).copied().unwrap_or(BlockState::AIR));
            }
        }
    }
}
